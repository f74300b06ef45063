//! The real binary on loopback, and clients of it. The server benchmark uses these too.
#![allow(dead_code, reason = "the tests and the benchmark each use a part")]

mod client;
mod party;
mod process;

pub use client::Client;
pub use party::Party;
#[allow(unused_imports)]
pub use process::{LIARS, Server, http};
