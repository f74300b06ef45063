//! Tables' logs. Each append is one JSON array of events, and appends from all tables share commits.

mod postgres;
mod sqlite;

use std::{
    cell::Cell,
    sync::Arc,
    time::{Duration, Instant},
};

use liars_table::{
    Event,
    protocol::{Code, Denied},
};
pub use postgres::{LEASE, Node, RENEW_EVERY};
use tokio::sync::{mpsc, oneshot};

use self::{postgres::Postgres, sqlite::Sqlite};
use crate::{Database, code::TableCode, metrics::Metrics};

/// The least time from one commit's start to the next. A commit costs as much processor time as dozens of
/// moves, so under load they are gathered for this long; a move at a quiet server does not wait.
const COMMIT_EVERY: Duration = Duration::from_millis(8);
const MAX_BATCH: usize = 4096;
/// The most old tables deleted at a time, so that a move never waits long behind them.
const SWEEP_BATCH: u32 = 50;

/// Why the database cannot be used.
#[derive(Clone, Debug, thiserror::Error)]
#[allow(missing_docs)]
pub enum StoreError {
    #[error("another server is using {0}")]
    InUse(String),
    #[error(
        "{0} is damaged or is not a Liars database ({1}); it has been left as it is, so restore a backup"
    )]
    Damaged(String, String),
    #[error("{0} was written by a newer version of Liars; it has been left as it is, so upgrade")]
    Newer(String),
    #[error("{0}")]
    Failed(String),
}

impl StoreError {
    fn failed(error: impl ToString) -> StoreError {
        StoreError::Failed(error.to_string())
    }
}

/// The cause goes to the log, and the player learns what to do.
impl From<StoreError> for Denied {
    fn from(error: StoreError) -> Denied {
        tracing::error!(%error, "storage failed");
        Denied::new(
            Code::Unavailable,
            "The server cannot reach its storage. Nothing is lost; try again shortly.",
        )
    }
}

/// The right to append to one table's log.
#[derive(Clone, Copy)]
pub struct Lease {
    /// The table's number, which is safe to log. Its code would let the reader in.
    pub table: i64,
    epoch: i64,
    /// Where the log ends. An append that does not start there is refused.
    end: i64,
}

/// Who may write to a table.
pub enum Claim {
    Ours(Lease, Log),
    Theirs(Node),
    Missing,
}

/// A table's appends, oldest first.
pub struct Log(Vec<String>);

impl Log {
    pub fn bytes(&self) -> usize {
        self.0.iter().map(String::len).sum()
    }

    /// `None` if the log is damaged. The parser's error is dropped, since it could quote a hidden die.
    pub fn events(&self) -> Option<Vec<Event>> {
        self.0.iter().try_fold(Vec::new(), |mut events, body| {
            events.extend(serde_json::from_str::<Vec<Event>>(body).ok()?);
            Some(events)
        })
    }
}

struct Append {
    lease: Lease,
    body: String,
    /// Whether a game is in progress after it, so that the table must be kept.
    playing: bool,
}

/// The log's new end, or `None` if the lease no longer holds.
type Appended = Result<Option<i64>, StoreError>;

enum Backend {
    Sqlite(Arc<Sqlite>),
    Postgres(Box<Postgres>),
}

pub struct Store {
    backend: Arc<Backend>,
    appends: mpsc::UnboundedSender<(Append, oneshot::Sender<Appended>)>,
}

/// Calls the same method of either backend; SQLite's on the blocking pool.
macro_rules! call {
    ($backend:expr, $method:ident($($argument:expr),*)) => {
        match &*$backend {
            Backend::Postgres(postgres) => postgres.$method($($argument),*).await,
            Backend::Sqlite(sqlite) => {
                let sqlite = sqlite.clone();
                let done = tokio::task::spawn_blocking(move || sqlite.$method($($argument),*)).await;
                done.map_err(StoreError::failed).and_then(|done| done.map_err(StoreError::failed))
            }
        }
    };
}

impl Store {
    /// Opens and migrates the database. Other nodes will reach this one at `address`.
    pub async fn open(database: &Database, address: String, metrics: Metrics) -> Result<Store, StoreError> {
        let backend = Arc::new(match database {
            Database::Sqlite(path) => Backend::Sqlite(Sqlite::open(path)?.into()),
            Database::Postgres(url) => Backend::Postgres(Postgres::open(url, address).await?.into()),
        });
        // Each table waits for its append before it makes another, which bounds this queue.
        let (appends, queue) = mpsc::unbounded_channel();
        tokio::spawn(commit_in_groups(backend.clone(), queue, metrics));
        Ok(Store { backend, appends })
    }

    /// Starts a table's log, unless its code is taken.
    pub async fn create(&self, code: TableCode, events: &[Event]) -> Result<bool, StoreError> {
        let body = body(events);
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
        let (done, appended) = oneshot::channel();
        let append = Append { lease: *lease, body: body(events), playing };
        let bytes = append.body.len();
        self.appends.send((append, done)).map_err(StoreError::failed)?;
        let end = appended.await.map_err(StoreError::failed)??;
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
        match &*self.backend {
            Backend::Postgres(postgres) => Some(postgres),
            Backend::Sqlite(_) => None,
        }
    }
}

fn body(events: &[Event]) -> String {
    serde_json::to_string(events).expect("events are plain data")
}

thread_local! {
    /// Whether the next commit is being held back.
    static GATHERING: Cell<bool> = const { Cell::new(false) };
}

/// For the message thread to call when it runs out of work. While the next commit is held back, a move gains
/// nothing from being read at once, so the thread naps and takes many together, instead of being woken for each.
pub fn gather() {
    if GATHERING.get() {
        std::thread::sleep(COMMIT_EVERY / 4);
    }
}

async fn commit_in_groups(
    backend: Arc<Backend>,
    mut queue: mpsc::UnboundedReceiver<(Append, oneshot::Sender<Appended>)>,
    metrics: Metrics,
) {
    let mut batch = Vec::new();
    while queue.recv_many(&mut batch, MAX_BATCH).await > 0 {
        let began = Instant::now();
        let (appends, waiting): (Vec<_>, Vec<_>) = batch.drain(..).unzip();
        let ends = call!(backend, append(appends));
        metrics.commit_seconds.observe(began.elapsed().as_secs_f64());
        if let Err(error) = &ends {
            tracing::error!(%error, changes = waiting.len(), "cannot save");
            metrics.failed_saves.inc_by(waiting.len() as u64);
        }
        let busy = waiting.len() > 1 || !queue.is_empty();
        for (at, table) in waiting.into_iter().enumerate() {
            // A table that has gone no longer needs its answer.
            let _ = table.send(ends.as_ref().map(|ends| ends[at]).map_err(StoreError::clone));
        }
        if busy {
            GATHERING.set(true);
            tokio::time::sleep_until((began + COMMIT_EVERY).into()).await;
            GATHERING.set(false);
        }
    }
}
