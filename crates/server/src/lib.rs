//! The Liars site: static pages, a small HTTP API, and a task for each open table.
//!
//! A move goes one way: a `socket`, its table's task in `hall`, the rules in [`liars_table::Table`], the group commit in
//! `store`, and only then everyone's sockets.
//!
//! ```
//! use liars_server::{Config, Database, Server};
//!
//! let folder = tempfile::tempdir()?;
//! let config = Config::new("127.0.0.1:0".parse()?, Database::Sqlite(folder.path().join("liars.db")));
//! let server = Server::start(config)?;
//! assert!(server.url().starts_with("http://localhost:"));
//! // `server.run()` would now serve until Ctrl-C or SIGTERM.
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![warn(missing_docs)]

mod app;
mod client;
mod code;
mod config;
mod hall;
mod http;
mod limits;
mod metrics;
mod origin;
mod socket;
mod stop;
mod store;
mod workers;

use std::{io, net::SocketAddr, sync::Arc, time::Duration};

pub use config::{Config, Database};
pub use ipnet::IpNet;
pub use origin::{Origin, OriginError};
pub use store::StoreError;
use tokio::{net::TcpListener, runtime::Runtime, sync::Semaphore};

use crate::{
    app::App, hall::Hall, limits::Limits, metrics::Metrics, stop::Stop, store::Store, workers::WorkerPool,
};

/// Why a server cannot start.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs)]
pub enum StartError {
    #[error("cannot listen on {0}: {1}")]
    Listen(SocketAddr, io::Error),
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// A server that is listening, with its database open.
pub struct Server {
    runtime: Runtime,
    app: Arc<App>,
    address: SocketAddr,
    listener: TcpListener,
    stop: Stop,
}

impl Server {
    /// Binds the address and opens the database.
    pub fn start(config: Config) -> Result<Server, StartError> {
        rlimit::increase_nofile_limit(config.max_connections as u64 * 2 + 256)?;
        // One thread moves every message: the kernel's share of the work is the larger, and it has no locks to
        // wait for. Bots, reviews and SQLite run on the blocking pool.
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .on_thread_park(store::gather)
            .build()?;
        let (app, address, listener, stop) = runtime.block_on(async {
            let listener = listen(config.listen)?;
            let address = listener.local_addr()?;
            let lan = config::lan_address(address);
            let advertised = config.advertise.clone().unwrap_or_else(|| lan.unwrap_or(address).to_string());
            let metrics = Metrics::default();
            let store = Store::open(&config.database, advertised, metrics.clone()).await?;
            if let Some(address) = config.metrics {
                tokio::spawn(metrics.clone().serve(listen(address)?));
            }
            let app = App {
                lan,
                store,
                metrics,
                hall: Hall::default(),
                limits: Arc::new(Limits::new(&config)),
                bot_workers: WorkerPool::new(std::thread::available_parallelism().map_or(1, usize::from)),
                slow_workers: WorkerPool::new(1),
                quick_workers: WorkerPool::new(1),
                unread_answers: Arc::new(Semaphore::new(limits::MAX_UNREAD_BYTES_IN_ALL)),
                config,
            };
            Ok::<_, StartError>((Arc::new(app), address, listener, Stop::new()?))
        })?;
        Ok(Server { runtime, app, address, listener, stop })
    }

    /// The site's address on this machine.
    pub fn url(&self) -> String {
        match self.address.ip() {
            ip if ip.is_unspecified() || ip == std::net::Ipv4Addr::LOCALHOST => {
                format!("http://localhost:{}", self.address.port())
            }
            _ => format!("http://{}", self.address),
        }
    }

    /// The site's address for other machines on the network, with its QR code as terminal text.
    pub fn lan_invite(&self) -> Option<(String, String)> {
        use qrcode::render::unicode::Dense1x2;
        let url = format!("http://{}", self.app.lan?);
        let code = qrcode::QrCode::new(&url).ok()?;
        Some((url, code.render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build()))
    }

    /// Serves until Ctrl-C or SIGTERM, then closes every table.
    pub fn run(self) {
        let Server { runtime, app, listener, stop, .. } = self;
        runtime.block_on(async {
            tracing::info!(address = %self.address, "serving");
            tokio::select! {
                _ = http::serve(listener, app.clone()) => {}
                _ = app.keep_lease() => {}
                _ = app.tidy() => {}
                _ = stop.wait() => {}
            }
            let closing = async {
                app.hall.close_all().await;
                app.store.close().await
            };
            match tokio::time::timeout(Duration::from_secs(5), closing).await {
                Ok(Ok(())) => tracing::info!("stopped"),
                Ok(Err(error)) => tracing::warn!(%error, "stopped without closing the database"),
                Err(_) => tracing::warn!("stopped without waiting for the database"),
            }
        });
        runtime.shutdown_background();
    }
}

fn listen(address: SocketAddr) -> Result<TcpListener, StartError> {
    http::listen(address).map_err(|error| StartError::Listen(address, error))
}
