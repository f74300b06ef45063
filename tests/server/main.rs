//! The server, as the real binary on loopback.

#[cfg(unix)]
mod cluster;
mod faults;
mod harness;
mod limits;
mod play;
mod secrets;
mod witness;
