//! Tables' logs. Each append is one JSON array of events, and appends from all tables share commits.

mod backend;
mod error;
mod group_commit;
mod log;
mod postgres;
mod sqlite;

use std::time::Duration;

pub use error::StoreError;
pub use group_commit::gather;
use liars_table::Event;
pub use log::{Claim, Lease, Log};
pub use postgres::{LEASE, Node, RENEW_EVERY};

use self::{
    backend::{Backend, call},
    group_commit::GroupCommit,
    log::Append,
    postgres::Postgres,
};
use crate::{Database, code::TableCode, metrics::Metrics};

/// The most old tables deleted at a time, so that a move never waits long behind them.
const SWEEP_BATCH: u32 = 50;

pub struct Store {
    backend: Backend,
    commits: GroupCommit,
}

impl Store {
    /// Opens and migrates the database. Other nodes will reach this one at `address`.
    pub async fn open(database: &Database, address: String, metrics: Metrics) -> Result<Store, StoreError> {
        let backend = Backend::open(database, address).await?;
        let commits = GroupCommit::start(backend.clone(), metrics);
        Ok(Store { backend, commits })
    }

    /// Starts a table's log, unless its code is taken.
    pub async fn create(&self, code: TableCode, events: &[Event]) -> Result<bool, StoreError> {
        let body = log::encode(events);
        call!(self.backend, create(code, body))
    }

    /// Takes a table over, unless a live node has it.
    pub async fn claim(&self, code: TableCode) -> Result<Claim, StoreError> {
        call!(self.backend, claim(code))
    }

    pub async fn exists(&self, code: TableCode) -> Result<bool, StoreError> {
        call!(self.backend, exists(code))
    }

    pub async fn read(&self, code: TableCode) -> Result<Option<Log>, StoreError> {
        call!(self.backend, read(code))
    }

    /// Returns once the events are durable, with the bytes that they took; `None` if the lease has been lost.
    pub async fn append(
        &self,
        lease: &mut Lease,
        events: &[Event],
        playing: bool,
    ) -> Result<Option<usize>, StoreError> {
        let append = Append { lease: *lease, body: log::encode(events), playing };
        let bytes = append.body.len();
        let end = self.commits.append(append).await?;
        lease.end = end.unwrap_or(lease.end);
        Ok(end.map(|_| bytes))
    }

    /// Deletes tables with no game in progress that have not changed for `keep`, and says how many.
    pub async fn sweep(&self, keep: Duration) -> Result<u64, StoreError> {
        let mut total = 0;
        loop {
            match call!(self.backend, sweep(keep, SWEEP_BATCH))? {
                0 => return Ok(total),
                deleted => total += deleted,
            }
            tokio::time::sleep(Duration::from_millis(100)).await;
        }
    }

    pub async fn close(&self) -> Result<(), StoreError> {
        call!(self.backend, close())
    }

    /// Renews this node's lease, and says whether it had held. A lone server's always does.
    pub async fn renew(&self) -> Result<bool, StoreError> {
        match self.cluster() {
            Some(postgres) => postgres.renew().await,
            None => Ok(true),
        }
    }

    /// Whether a failed append may yet have been saved, as when only its answer was lost on the network.
    pub fn failure_is_uncertain(&self) -> bool {
        self.cluster().is_some()
    }

    /// Whether the database answered the last renewal.
    pub fn is_reachable(&self) -> bool {
        self.cluster().is_none_or(Postgres::is_reachable)
    }

    /// Lets any node take the table at once.
    pub async fn release(&self, lease: Lease) -> Result<(), StoreError> {
        match self.cluster() {
            Some(postgres) => postgres.release(lease).await,
            None => Ok(()),
        }
    }

    /// Returns when `node`'s lease has lapsed.
    pub async fn lapse_of(&self, node: &Node) {
        if let Some(postgres) = self.cluster() {
            postgres.lapse_of(node).await;
        }
    }

    /// Whether `pass` is the one that other nodes show when they relay to this one.
    pub fn is_relay_pass(&self, pass: &[u8]) -> bool {
        self.cluster().is_some_and(|postgres| postgres.is_pass(pass))
    }

    fn cluster(&self) -> Option<&Postgres> {
        match &self.backend {
            Backend::Postgres(postgres) => Some(postgres),
            Backend::Sqlite(_) => None,
        }
    }
}
