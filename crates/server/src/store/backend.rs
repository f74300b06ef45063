//! The two databases behind one call.

use std::sync::Arc;

use super::{StoreError, postgres::Postgres, sqlite::Sqlite};
use crate::Database;

#[derive(Clone)]
pub enum Backend {
    Sqlite(Arc<Sqlite>),
    Postgres(Arc<Postgres>),
}

impl Backend {
    pub async fn open(database: &Database, address: String) -> Result<Backend, StoreError> {
        Ok(match database {
            Database::Sqlite(path) => Backend::Sqlite(Sqlite::open(path)?.into()),
            Database::Postgres(url) => Backend::Postgres(Postgres::open(url, address).await?.into()),
        })
    }
}

/// Calls the same method of either backend; SQLite's on the blocking pool.
macro_rules! call {
    ($backend:expr, $method:ident($($argument:expr),*)) => {
        match &$backend {
            Backend::Postgres(postgres) => postgres.$method($($argument),*).await,
            Backend::Sqlite(sqlite) => {
                let sqlite = sqlite.clone();
                let done = tokio::task::spawn_blocking(move || sqlite.$method($($argument),*)).await;
                done.map_err(StoreError::failed).and_then(|done| done.map_err(StoreError::failed))
            }
        }
    };
}

pub(super) use call;
