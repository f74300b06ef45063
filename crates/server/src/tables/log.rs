//! An open table's log: loading it, and appending within its limits.

use std::sync::Arc;

use liars_table::{Chance, Event, Table, protocol::Denied};

use super::clock;
use crate::{
    app::App,
    code::TableCode,
    denial::Denial,
    limits::{Address, LogSize, Purpose},
    store::{Lease, Log},
};

pub struct TableLog {
    app: Arc<App>,
    lease: Lease,
    size: LogSize,
    /// Whether storage may now differ from the table in memory, which must then reopen from it.
    diverged: bool,
}

impl TableLog {
    /// Replays a log into its table.
    pub async fn load(
        app: &Arc<App>,
        code: TableCode,
        lease: Lease,
        log: Log,
    ) -> Result<(TableLog, Table), Denied> {
        let replay = move || {
            let events = log.events()?;
            let mut size = LogSize::default();
            size.add(&events, log.bytes());
            Some((
                size,
                Table::open(code.as_str(), events, Chance::draw(&mut rand::rng()), clock::now()).ok()?,
            ))
        };
        let Some((size, table)) = app.bot_workers.worker().await.run(replay).await.flatten() else {
            tracing::error!(table = lease.table, "a table's log is damaged");
            return Err(Denial::DamagedTable.into());
        };
        tracing::debug!(table = lease.table, "opened a table");
        Ok((TableLog { app: app.clone(), lease, size, diverged: false }, table))
    }

    /// The table's number, which is safe to log.
    pub fn id(&self) -> i64 {
        self.lease.table
    }

    pub fn has_diverged(&self) -> bool {
        self.diverged
    }

    /// Refuses a request that this log, or its maker's address, has no room for.
    pub fn check_room(&self, address: Address, purpose: Purpose) -> Result<(), Denial> {
        self.size.check(purpose)?;
        self.app.limits.check_storage(address, purpose)
    }

    /// Returns once the events are durable, with the bytes that they took.
    pub async fn append(&mut self, events: &[Event], playing: bool) -> Result<usize, Denied> {
        self.size.check_events(events)?;
        match self.app.store.append(&mut self.lease, events, playing).await {
            Ok(Some(bytes)) => {
                self.size.add(events, bytes);
                let moves = events.iter().filter(|event| matches!(event, Event::Move(..)));
                self.app.metrics.moves.inc_by(moves.count() as u64);
                return Ok(bytes);
            }
            Ok(None) => {
                tracing::warn!(table = self.id(), "lost a table to another writer");
                self.diverged = true;
            }
            Err(_) => self.diverged |= self.app.store.failure_is_uncertain(),
        }
        Err(Denial::NotSaved.into())
    }

    /// Lets any node take the table at once.
    pub async fn release(&self) {
        if let Err(error) = self.app.store.release(self.lease).await {
            tracing::warn!(%error, table = self.id(), "cannot release a table");
        }
    }
}
