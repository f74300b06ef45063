use std::{net::SocketAddr, sync::Arc, time::Duration};

use tokio::sync::Semaphore;

use crate::{
    config::Config,
    hall::Hall,
    limits::Limits,
    metrics::Metrics,
    store::{self, Store},
    workers::WorkerPool,
};

/// What every task shares.
pub struct App {
    pub config: Config,
    /// The address that other machines on the network can reach, if the server listens there.
    pub lan: Option<SocketAddr>,
    pub store: Store,
    pub hall: Hall,
    pub limits: Arc<Limits>,
    pub metrics: Metrics,
    /// For bots and hints.
    pub bot_workers: WorkerPool,
    /// For reviews and records, so that they never hold up a bot.
    pub slow_workers: WorkerPool,
    /// For odds and QR codes.
    pub quick_workers: WorkerPool,
    /// A permit for each byte of large HTTP answers that may wait to be read.
    pub unread_answers: Arc<Semaphore>,
}

impl App {
    /// Renews this node's lease. Once it has lapsed, other nodes may have taken any table, so all are closed.
    pub async fn keep_lease(&self) {
        let mut renewed = tokio::time::Instant::now();
        loop {
            tokio::time::sleep(store::RENEW_EVERY).await;
            let renewal = self
                .store
                .renew()
                .await
                .inspect_err(|error| tracing::warn!(%error, "cannot renew the lease"));
            if renewal.is_ok() {
                renewed = tokio::time::Instant::now();
            }
            if matches!(renewal, Ok(false)) || renewed.elapsed() > store::LEASE {
                tracing::warn!("the lease lapsed; closing every table");
                self.hall.ask_all_to_close();
            }
        }
    }

    /// Forgets quiet addresses, and deletes tables that have outlived their keep.
    pub async fn tidy(&self) {
        loop {
            tokio::time::sleep(Duration::from_secs(60)).await;
            self.limits.forget_quiet();
            match self.store.sweep(self.config.keep).await {
                Ok(0) => {}
                Ok(tables) => tracing::info!(tables, "deleted old tables"),
                Err(error) => tracing::warn!(%error, "cannot delete old tables"),
            }
        }
    }
}
