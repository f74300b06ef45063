//! Storage that several nodes share.
//!
//! A node holds a lease on the database's clock, and a table belongs to a node for as long as that lease
//! lasts. Taking a table raises its epoch, and an append must name the epoch and the log's end. Every write
//! is one statement, so a node that freezes holds no lock. Nothing is kept in a session, which a connection
//! pooler may change between statements.

mod certificate;
mod pool;
mod schema;
mod tls;
mod url;

use std::{
    collections::HashSet,
    sync::atomic::{AtomicBool, AtomicI64, Ordering::Relaxed},
    time::Duration,
};

use tokio::sync::watch;
use tokio_postgres::types::Type;

use self::pool::{Connector, Parameters, Pool};
use super::{Append, Claim, Lease, Log, StoreError};
use crate::code::TableCode;

pub const RENEW_EVERY: Duration = Duration::from_secs(1);
pub const LEASE: Duration = Duration::from_secs(5);

/// A column for a write to return, which makes its commit wait for the disk whatever the database's default.
const DURABLY: &str = "(SELECT set_config('synchronous_commit', 'on', true))";

/// Another node, which owns a table.
#[derive(Clone)]
pub struct Node {
    id: i64,
    /// Its `host:port`.
    pub address: String,
    /// What it takes as proof that a connection is relayed.
    pub pass: String,
}

pub struct Postgres {
    /// For opening, reading and deleting tables.
    tables: Pool,
    /// Apart, so that a long read never holds up a move.
    appends: Pool,
    /// Apart, so that nothing lets the lease lapse.
    leases: Pool,
    address: String,
    pass: String,
    /// This node's row. After a lapse it takes a new one, so a lease never comes back to life.
    node: AtomicI64,
    /// The nodes whose leases held at the last renewal.
    live: watch::Sender<Vec<i64>>,
    reachable: AtomicBool,
}

impl Postgres {
    pub async fn open(url: &str, address: String) -> Result<Postgres, StoreError> {
        let connector = Connector::new(url)?;
        schema::migrate(&connector.connect().await?.client).await?;
        let postgres = Postgres {
            tables: Pool::new(connector.clone(), 3),
            appends: Pool::new(connector.clone(), 1),
            leases: Pool::new(connector, 1),
            address,
            pass: format!("{:032x}", rand::random::<u128>()),
            node: AtomicI64::new(0),
            live: watch::Sender::default(),
            reachable: AtomicBool::new(true),
        };
        postgres.renew().await?;
        Ok(postgres)
    }

    pub async fn create(&self, code: TableCode, body: String) -> Result<bool, StoreError> {
        let insert = format!(
            "WITH new AS (INSERT INTO liars_tables (code) VALUES ($1) ON CONFLICT DO NOTHING RETURNING id)
            INSERT INTO liars_log SELECT id, 1, $2 FROM new RETURNING {DURABLY}"
        );
        let inserted =
            self.tables.query(&insert, &[(&code.as_str(), Type::TEXT), (&body, Type::TEXT)]).await?;
        Ok(!inserted.is_empty())
    }

    pub async fn claim(&self, code: TableCode) -> Result<Claim, StoreError> {
        let take = format!(
            "UPDATE liars_tables SET owner = $2, epoch = epoch + 1 WHERE code = $1 AND epoch = $3
            RETURNING id, epoch, seq, {DURABLY}"
        );
        let owner = "SELECT epoch, node.id, address, pass FROM liars_tables
            LEFT JOIN liars_nodes node ON node.id = owner AND until > now() WHERE code = $1";
        let text = code.as_str();
        let me = self.node.load(Relaxed);
        // A lost race shows the winner on the next look.
        loop {
            let Some(row) = self.tables.query(owner, &[(&text, Type::TEXT)]).await?.pop() else {
                return Ok(Claim::Missing);
            };
            if let Some(id) = row.get::<_, Option<i64>>(1).filter(|&id| id != me) {
                return Ok(Claim::Theirs(Node { id, address: row.get(2), pass: row.get(3) }));
            }
            let epoch: i64 = row.get(0);
            let parameters: Parameters = &[(&text, Type::TEXT), (&me, Type::INT8), (&epoch, Type::INT8)];
            if let Some(row) = self.tables.query(&take, parameters).await?.pop() {
                let lease = Lease { table: row.get(0), epoch: row.get(1), end: row.get(2) };
                return Ok(self.read(code).await?.map_or(Claim::Missing, |log| Claim::Ours(lease, log)));
            }
        }
    }

    pub async fn exists(&self, code: TableCode) -> Result<bool, StoreError> {
        let select = "SELECT id FROM liars_tables WHERE code = $1";
        Ok(!self.tables.query(select, &[(&code.as_str(), Type::TEXT)]).await?.is_empty())
    }

    pub async fn read(&self, code: TableCode) -> Result<Option<Log>, StoreError> {
        let select = "SELECT body FROM liars_log JOIN liars_tables ON id = table_id WHERE code = $1 ORDER BY liars_log.seq";
        let rows = self.tables.query(select, &[(&code.as_str(), Type::TEXT)]).await?;
        Ok((!rows.is_empty()).then(|| Log(rows.iter().map(|row| row.get(0)).collect())))
    }

    pub async fn append(&self, appends: Vec<Append>) -> Result<Vec<Option<i64>>, StoreError> {
        let append = format!(
            "WITH fenced AS (
                UPDATE liars_tables t SET seq = t.seq + 1, playing = new.playing, changed = now()
                FROM unnest($1, $2, $3, $4, $5) AS new (id, epoch, seq, playing, body)
                WHERE (t.id, t.epoch, t.seq) = (new.id, new.epoch, new.seq)
                RETURNING t.id, t.seq, new.body)
            INSERT INTO liars_log SELECT * FROM fenced RETURNING table_id, {DURABLY}"
        );
        let tables: Vec<i64> = appends.iter().map(|append| append.lease.table).collect();
        let epochs: Vec<i64> = appends.iter().map(|append| append.lease.epoch).collect();
        let ends: Vec<i64> = appends.iter().map(|append| append.lease.end).collect();
        let playing: Vec<bool> = appends.iter().map(|append| append.playing).collect();
        let bodies: Vec<String> = appends.into_iter().map(|append| append.body).collect();
        let columns: Parameters = &[
            (&tables, Type::INT8_ARRAY),
            (&epochs, Type::INT8_ARRAY),
            (&ends, Type::INT8_ARRAY),
            (&playing, Type::BOOL_ARRAY),
            (&bodies, Type::TEXT_ARRAY),
        ];
        let saved: HashSet<i64> =
            self.appends.query(&append, columns).await?.iter().map(|row| row.get(0)).collect();
        Ok(tables.iter().zip(ends).map(|(table, end)| saved.contains(table).then_some(end + 1)).collect())
    }

    pub async fn release(&self, lease: Lease) -> Result<(), StoreError> {
        let release = "UPDATE liars_tables SET owner = NULL WHERE id = $1 AND epoch = $2";
        self.tables.query(release, &[(&lease.table, Type::INT8), (&lease.epoch, Type::INT8)]).await.map(drop)
    }

    pub async fn sweep(&self, keep: Duration, most: u32) -> Result<u64, StoreError> {
        let sweep = "WITH nodes AS (DELETE FROM liars_nodes WHERE until < now() - interval '1 hour')
            DELETE FROM liars_tables WHERE id IN (
                SELECT id FROM liars_tables WHERE NOT playing AND changed < now() - make_interval(secs => $1)
                LIMIT $2 FOR UPDATE SKIP LOCKED) RETURNING id";
        let deleted = self
            .tables
            .query(sweep, &[(&keep.as_secs_f64(), Type::FLOAT8), (&i64::from(most), Type::INT8)])
            .await?;
        Ok(deleted.len() as u64)
    }

    /// Ends this node's lease, so that the others need not wait for it.
    pub async fn close(&self) -> Result<(), StoreError> {
        self.tables
            .query("DELETE FROM liars_nodes WHERE id = $1", &[(&self.node.load(Relaxed), Type::INT8)])
            .await
            .map(drop)
    }

    pub async fn renew(&self) -> Result<bool, StoreError> {
        let renew = format!(
            "WITH renewed AS (UPDATE liars_nodes SET until = now() + interval '{LEASE:?}' WHERE id = $1 AND until > now())
            SELECT id FROM liars_nodes WHERE until > now()"
        );
        let me = self.node.load(Relaxed);
        let live = self.leases.query(&renew, &[(&me, Type::INT8)]).await;
        self.reachable.store(live.is_ok(), Relaxed);
        let live: Vec<i64> = live?.iter().map(|row| row.get(0)).collect();
        let held = live.contains(&me);
        self.live.send_replace(live);
        if !held {
            let enrol = format!(
                "INSERT INTO liars_nodes (address, pass, until) VALUES ($1, $2, now() + interval '{LEASE:?}')
                RETURNING id, {DURABLY}"
            );
            let rows =
                self.leases.query(&enrol, &[(&self.address, Type::TEXT), (&self.pass, Type::TEXT)]).await?;
            self.node.store(rows[0].get(0), Relaxed);
        }
        Ok(held)
    }

    pub fn is_reachable(&self) -> bool {
        self.reachable.load(Relaxed)
    }

    pub async fn lapse_of(&self, node: &Node) {
        let mut live = self.live.subscribe();
        // The list in hand may be older than the node, so only later ones count.
        while live.changed().await.is_ok() && live.borrow().contains(&node.id) {}
    }

    pub fn is_pass(&self, pass: &[u8]) -> bool {
        subtle::ConstantTimeEq::ct_eq(pass, self.pass.as_bytes()).into()
    }
}

fn failed(error: tokio_postgres::Error) -> StoreError {
    unusable(cause(&error))
}

fn unusable(cause: impl std::fmt::Display) -> StoreError {
    StoreError::Failed(format!("PostgreSQL: {cause}"))
}

/// Leaves out the server's detail, which can quote a row.
fn cause(error: &tokio_postgres::Error) -> String {
    match (error.as_db_error(), std::error::Error::source(error)) {
        (Some(reported), _) => reported.message().to_owned(),
        (None, Some(source)) => format!("{error}: {source}"),
        (None, None) => error.to_string(),
    }
}
