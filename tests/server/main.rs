//! The server, as the real binary on loopback.

#[cfg(unix)]
mod cluster;
mod crowds;
mod faults;
mod harness;
mod http;
mod limits;
mod play;
mod secrets;
mod storage;
mod witness;
