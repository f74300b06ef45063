//! Connections to a server that can be written to.

use std::{sync::Arc, time::Duration};

use tokio::{
    sync::{Mutex, Semaphore},
    task::JoinSet,
};
use tokio_postgres::{
    Client, Config, Row,
    config::TargetSessionAttrs,
    types::{ToSql, Type},
};
use tokio_postgres_rustls::MakeRustlsConnect;

use super::{StoreError, cause, failed, unusable, url};

const TIMEOUT: Duration = Duration::from_secs(4);

/// The encodings that keep any text. `SQL_ASCII` stores UTF-8 as it is given.
const ENCODINGS: [&str; 2] = ["UTF8", "SQL_ASCII"];

pub type Parameters<'a> = &'a [(&'a (dyn ToSql + Sync), Type)];

/// Each connection runs one statement at a time, since a pooler such as PgBouncer can hand its server to
/// another client between two that were sent together.
pub struct Pool {
    connector: Arc<Connector>,
    slots: Semaphore,
    idle: Mutex<Vec<Connection>>,
}

impl Pool {
    pub fn new(connector: Arc<Connector>, size: usize) -> Pool {
        Pool { connector, slots: Semaphore::new(size), idle: Mutex::default() }
    }

    /// A connection is used again only after a success. So whatever has become of its server, such as being
    /// made a read-only standby, the next statement looks for one afresh.
    pub async fn query(&self, statement: &str, parameters: Parameters<'_>) -> Result<Vec<Row>, StoreError> {
        in_time(async {
            let _slot = self.slots.acquire().await.map_err(StoreError::failed)?;
            let connection = match self.take_idle().await {
                Some(connection) => connection,
                None => self.connector.connect().await?,
            };
            let rows = connection.client.query_typed(statement, parameters).await.map_err(failed)?;
            self.idle.lock().await.push(connection);
            Ok(rows)
        })
        .await
    }

    async fn take_idle(&self) -> Option<Connection> {
        let mut idle = self.idle.lock().await;
        idle.retain(|connection| !connection.client.is_closed());
        idle.pop()
    }
}

pub struct Connection {
    pub client: Client,
    /// Owns the socket, which closes when this is dropped.
    _task: JoinSet<Result<(), tokio_postgres::Error>>,
}

pub struct Connector {
    /// The ways to connect, in the order to try them.
    attempts: Vec<Config>,
    tls: MakeRustlsConnect,
}

impl Connector {
    pub fn new(url: &str) -> Result<Arc<Connector>, StoreError> {
        let (mut config, tls) = url::parse(url)?;
        config.target_session_attrs(TargetSessionAttrs::ReadWrite);
        // A host that is down must leave time for the others.
        config.connect_timeout(TIMEOUT / (config.get_hosts().len() as u32 + 1));
        let attempts =
            tls.mode().attempts().iter().map(|&mode| config.clone().ssl_mode(mode).clone()).collect();
        Ok(Arc::new(Connector { attempts, tls: MakeRustlsConnect::new(tls.client_config()?) }))
    }

    pub async fn connect(&self) -> Result<Connection, StoreError> {
        let mut causes = Vec::new();
        for config in &self.attempts {
            match in_time(async { Ok(config.connect(self.tls.clone()).await) }).await? {
                Ok((client, socket)) => {
                    socket.parameter("server_encoding").map_or(Ok(()), check_encoding)?;
                    return Ok(Connection { client, _task: JoinSet::from_iter([socket]) });
                }
                Err(error) => causes.push(cause(&error)),
            }
        }
        causes.dedup();
        Err(unusable(causes.join("; then ")))
    }
}

fn check_encoding(encoding: &str) -> Result<(), StoreError> {
    if ENCODINGS.contains(&encoding) {
        return Ok(());
    }
    Err(unusable(format!(
        "the database's encoding is {encoding}, which cannot hold every name; make one with \
        `createdb -E UTF8 --locale C -T template0`, and move any games there with pg_dump and pg_restore"
    )))
}

async fn in_time<T>(work: impl Future<Output = Result<T, StoreError>>) -> Result<T, StoreError> {
    let answer = tokio::time::timeout(TIMEOUT, work).await;
    answer.map_err(|_| StoreError::failed("PostgreSQL did not answer in time"))?
}
