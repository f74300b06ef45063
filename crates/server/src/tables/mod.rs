//! The open tables, a task each, and the way from a new socket to one of them.
//!
//! A socket says `hello`, and the `registry` hands it to its table's `task`, or to a `relay` if another node
//! has the table. The task reads its `connections`, saves each change to its `log`, and only then `broadcast`s.

mod broadcast;
mod clock;
mod command;
mod connection;
mod connections;
mod hello;
mod jobs;
mod log;
mod registry;
mod relay;
mod task;
mod watchers;

pub use hello::await_hello;
pub use registry::OpenTables;
