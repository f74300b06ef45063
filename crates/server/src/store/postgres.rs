//! Storage that several nodes share.
//!
//! A node holds a lease on the database's clock, and a table belongs to a node for as long as that lease
//! lasts. Taking a table raises its epoch, and an append must name the epoch and the log's end. Every write
//! is one statement, so a node that freezes holds no lock.

use std::{
    collections::HashSet,
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicI64, Ordering::Relaxed},
    },
    time::Duration,
};

use tokio::sync::{Mutex, watch};
use tokio_postgres::{
    Client, Config, NoTls, Row,
    types::{ToSql, Type},
};

use super::{Append, Claim, Lease, Log, StoreError};
use crate::code::TableCode;

pub const RENEW_EVERY: Duration = Duration::from_secs(1);
pub const LEASE: Duration = Duration::from_secs(5);
const TIMEOUT: Duration = Duration::from_secs(4);

/// Step N takes a database from version N to N + 1. A released step never changes.
const MIGRATIONS: &[&str] = &["
    CREATE TABLE liars_nodes (
        id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
        address text NOT NULL,
        pass text NOT NULL,
        until timestamptz NOT NULL
    );
    CREATE TABLE liars_tables (
        id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
        code text NOT NULL UNIQUE,
        owner bigint,
        epoch bigint NOT NULL DEFAULT 0,
        seq bigint NOT NULL DEFAULT 1,
        playing boolean NOT NULL DEFAULT false,
        changed timestamptz NOT NULL DEFAULT now()
    );
    CREATE TABLE liars_log (
        table_id bigint REFERENCES liars_tables ON DELETE CASCADE,
        seq bigint,
        body text NOT NULL,
        PRIMARY KEY (table_id, seq)
    );
"];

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
    games: Link,
    /// Apart, so that a long read never lets the lease lapse.
    leases: Link,
    address: String,
    pass: String,
    /// This node's row. After a lapse it takes a new one, so a lease never comes back to life.
    node: AtomicI64,
    /// The nodes whose leases held at the last renewal.
    live: watch::Sender<Vec<i64>>,
    reachable: AtomicBool,
}

type Parameters<'a> = &'a [(&'a (dyn ToSql + Sync), Type)];

impl Postgres {
    pub async fn open(url: &str, address: String) -> Result<Postgres, StoreError> {
        let mut config: Config = url.parse().map_err(failed)?;
        config.options(format!("{} -c synchronous_commit=on", config.get_options().unwrap_or("")));
        let postgres = Postgres {
            games: Link { config: config.clone(), client: Mutex::default() },
            leases: Link { config, client: Mutex::default() },
            address,
            pass: format!("{:032x}", rand::random::<u128>()),
            node: AtomicI64::new(0),
            live: watch::Sender::default(),
            reachable: AtomicBool::new(true),
        };
        let client =
            tokio::time::timeout(TIMEOUT, postgres.games.client()).await.map_err(|_| no_answer())??;
        migrate(&client).await?;
        postgres.renew().await?;
        Ok(postgres)
    }

    pub async fn create(&self, code: TableCode, body: String) -> Result<bool, StoreError> {
        let insert =
            "WITH new AS (INSERT INTO liars_tables (code) VALUES ($1) ON CONFLICT DO NOTHING RETURNING id)
            INSERT INTO liars_log SELECT id, 1, $2 FROM new RETURNING seq";
        Ok(!self.games.query(insert, &[(&code.as_str(), Type::TEXT), (&body, Type::TEXT)]).await?.is_empty())
    }

    pub async fn claim(&self, code: TableCode) -> Result<Claim, StoreError> {
        let take = "UPDATE liars_tables SET owner = $2, epoch = epoch + 1 WHERE code = $1 AND epoch = $3
            RETURNING id, epoch, seq";
        let owner = "SELECT epoch, node.id, address, pass FROM liars_tables
            LEFT JOIN liars_nodes node ON node.id = owner AND until > now() WHERE code = $1";
        let (text, me) = (code.as_str(), self.node.load(Relaxed));
        // A lost race shows the winner on the next look.
        loop {
            let Some(row) = self.games.query(owner, &[(&text, Type::TEXT)]).await?.pop() else {
                return Ok(Claim::Missing);
            };
            if let Some(id) = row.get::<_, Option<i64>>(1).filter(|&id| id != me) {
                return Ok(Claim::Theirs(Node { id, address: row.get(2), pass: row.get(3) }));
            }
            let epoch: i64 = row.get(0);
            if let Some(row) = self
                .games
                .query(take, &[(&text, Type::TEXT), (&me, Type::INT8), (&epoch, Type::INT8)])
                .await?
                .pop()
            {
                let lease = Lease { table: row.get(0), epoch: row.get(1), end: row.get(2) };
                return Ok(self.read(code).await?.map_or(Claim::Missing, |log| Claim::Ours(lease, log)));
            }
        }
    }

    pub async fn exists(&self, code: TableCode) -> Result<bool, StoreError> {
        Ok(!self
            .games
            .query("SELECT id FROM liars_tables WHERE code = $1", &[(&code.as_str(), Type::TEXT)])
            .await?
            .is_empty())
    }

    pub async fn read(&self, code: TableCode) -> Result<Option<Log>, StoreError> {
        let select = "SELECT body FROM liars_log JOIN liars_tables ON id = table_id WHERE code = $1 ORDER BY liars_log.seq";
        let rows = self.games.query(select, &[(&code.as_str(), Type::TEXT)]).await?;
        Ok((!rows.is_empty()).then(|| Log(rows.iter().map(|row| row.get(0)).collect())))
    }

    pub async fn append(&self, appends: Vec<Append>) -> Result<Vec<Option<i64>>, StoreError> {
        let append = "WITH fenced AS (
                UPDATE liars_tables t SET seq = t.seq + 1, playing = new.playing, changed = now()
                FROM unnest($1, $2, $3, $4, $5) AS new (id, epoch, seq, playing, body)
                WHERE (t.id, t.epoch, t.seq) = (new.id, new.epoch, new.seq)
                RETURNING t.id, t.seq, new.body)
            INSERT INTO liars_log SELECT * FROM fenced RETURNING table_id";
        let (tables, epochs, ends, playing, bodies): (Vec<_>, Vec<_>, Vec<_>, Vec<_>, Vec<_>) = appends
            .into_iter()
            .map(|Append { lease, body, playing }| (lease.table, lease.epoch, lease.end, playing, body))
            .collect();
        let columns: Parameters = &[
            (&tables, Type::INT8_ARRAY),
            (&epochs, Type::INT8_ARRAY),
            (&ends, Type::INT8_ARRAY),
            (&playing, Type::BOOL_ARRAY),
            (&bodies, Type::TEXT_ARRAY),
        ];
        let saved: HashSet<i64> =
            self.games.query(append, columns).await?.iter().map(|row| row.get(0)).collect();
        Ok(tables.iter().zip(ends).map(|(table, end)| saved.contains(table).then_some(end + 1)).collect())
    }

    pub async fn release(&self, lease: Lease) -> Result<(), StoreError> {
        let release = "UPDATE liars_tables SET owner = NULL WHERE id = $1 AND epoch = $2";
        self.games.query(release, &[(&lease.table, Type::INT8), (&lease.epoch, Type::INT8)]).await.map(drop)
    }

    pub async fn sweep(&self, keep: Duration, most: u32) -> Result<u64, StoreError> {
        let sweep = "WITH nodes AS (DELETE FROM liars_nodes WHERE until < now() - interval '1 hour')
            DELETE FROM liars_tables WHERE id IN (
                SELECT id FROM liars_tables WHERE NOT playing AND changed < now() - make_interval(secs => $1)
                LIMIT $2 FOR UPDATE SKIP LOCKED) RETURNING id";
        let deleted = self
            .games
            .query(sweep, &[(&keep.as_secs_f64(), Type::FLOAT8), (&i64::from(most), Type::INT8)])
            .await?;
        Ok(deleted.len() as u64)
    }

    /// Ends this node's lease, so that the others need not wait for it.
    pub async fn close(&self) -> Result<(), StoreError> {
        self.games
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
                "INSERT INTO liars_nodes (address, pass, until) VALUES ($1, $2, now() + interval '{LEASE:?}') RETURNING id"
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

/// A connection on which statements are pipelined.
struct Link {
    config: Config,
    client: Mutex<Option<Arc<Client>>>,
}

impl Link {
    async fn query(&self, statement: &str, parameters: Parameters<'_>) -> Result<Vec<Row>, StoreError> {
        let query = async { self.client().await?.query_typed(statement, parameters).await.map_err(failed) };
        let answer = tokio::time::timeout(TIMEOUT, query).await;
        if let (Err(_), Ok(mut client)) = (&answer, self.client.try_lock()) {
            *client = None;
        }
        answer.map_err(|_| no_answer())?
    }

    /// The client, connected afresh if it has closed.
    async fn client(&self) -> Result<Arc<Client>, StoreError> {
        let mut client = self.client.lock().await;
        if let Some(open) = client.as_ref().filter(|client| !client.is_closed()) {
            return Ok(open.clone());
        }
        let (new, connection) = self.config.connect(NoTls).await.map_err(failed)?;
        tokio::spawn(connection);
        Ok(client.insert(new.into()).clone())
    }
}

/// Nodes that start together take turns, by an advisory lock.
async fn migrate(client: &Client) -> Result<(), StoreError> {
    let begin = "BEGIN; SET LOCAL client_min_messages = warning; SELECT pg_advisory_xact_lock(1279869266);
        CREATE TABLE IF NOT EXISTS liars_migrations (version integer PRIMARY KEY)";
    client.batch_execute(begin).await.map_err(failed)?;
    let latest = client
        .query_one("SELECT coalesce(max(version), 0) FROM liars_migrations", &[])
        .await
        .map_err(failed)?;
    let version = latest.get::<_, i32>(0) as usize;
    if version > MIGRATIONS.len() {
        return Err(StoreError::Newer("the PostgreSQL database".into()));
    }
    for (from, step) in MIGRATIONS.iter().enumerate().skip(version) {
        let step = format!("{step}; INSERT INTO liars_migrations VALUES ({})", from + 1);
        client.batch_execute(&step).await.map_err(failed)?;
    }
    client.batch_execute("COMMIT").await.map_err(failed)
}

/// Leaves out the server's detail, which can quote a row.
fn failed(error: tokio_postgres::Error) -> StoreError {
    let cause = match (error.as_db_error(), std::error::Error::source(&error)) {
        (Some(reported), _) => reported.message().to_owned(),
        (None, Some(source)) => format!("{error}: {source}"),
        (None, None) => error.to_string(),
    };
    StoreError::Failed(format!("PostgreSQL: {cause}"))
}

fn no_answer() -> StoreError {
    StoreError::failed("PostgreSQL did not answer in time")
}
