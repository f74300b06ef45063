//! Saves the appends of many tables in one commit.

use std::{
    cell::Cell,
    time::{Duration, Instant},
};

use tokio::sync::{mpsc, oneshot};

use super::{
    Append, StoreError,
    backend::{Backend, call},
};
use crate::metrics::Metrics;

/// The least time from one commit's start to the next. A commit costs as much processor time as dozens of
/// moves, so under load they are gathered for this long; a move at a quiet server does not wait.
const COMMIT_EVERY: Duration = Duration::from_millis(8);
const MAX_BATCH: usize = 4096;

/// The log's new end, or `None` if the lease no longer holds.
type Appended = Result<Option<i64>, StoreError>;
type Queued = (Append, oneshot::Sender<Appended>);

pub struct GroupCommit {
    /// Each table waits for its append before it makes another, which bounds this queue.
    queue: mpsc::UnboundedSender<Queued>,
}

impl GroupCommit {
    pub fn start(backend: Backend, metrics: Metrics) -> GroupCommit {
        let (queue, receiver) = mpsc::unbounded_channel();
        tokio::spawn(commit_in_groups(backend, receiver, metrics));
        GroupCommit { queue }
    }

    /// Returns once the append is durable.
    pub async fn append(&self, append: Append) -> Appended {
        let (done, appended) = oneshot::channel();
        self.queue.send((append, done)).map_err(StoreError::failed)?;
        appended.await.map_err(StoreError::failed)?
    }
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

async fn commit_in_groups(backend: Backend, mut queue: mpsc::UnboundedReceiver<Queued>, metrics: Metrics) {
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
