//! Who is at the other end of a connection or a request.

use std::sync::Arc;

use tokio::sync::OwnedSemaphorePermit;

use crate::limits::{Address, ConnectionPermit};

/// Marks a request as another node's, so that it is neither limited as one address nor relayed again.
pub const RELAY_HEADER: &str = "x-liars-relay";
/// The addresses that a request has passed through, the client's first.
pub const FORWARDED_FOR: &str = "x-forwarded-for";

/// The other end of a TCP connection, which counts against the limits for as long as this lives.
pub struct Peer {
    pub address: Address,
    /// `None` for what may be a proxy, whose clients are counted instead.
    pub permit: Option<ConnectionPermit>,
    pub _slot: OwnedSemaphorePermit,
}

/// The maker of a request that no other site's page has forged.
pub struct Client {
    pub address: Address,
    /// Whether it says that another node is asking on a client's behalf. If so, it is never relayed again.
    pub relayed: bool,
    /// Whether it proved that, so that the other node has counted the connection and checked the code.
    pub vouched: bool,
    pub _permit: Option<ConnectionPermit>,
    pub _peer: Arc<Peer>,
}
