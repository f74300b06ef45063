//! Slow work, kept off the message thread and within its share of the processor.

use std::sync::Arc;

use tokio::sync::Semaphore;

/// Runs slow work off the message thread. The work keeps its `turn`, even if the caller gives up. `None` if it
/// panicked.
pub async fn aside<T: Send + 'static>(turn: Turn, work: impl FnOnce() -> T + Send + 'static) -> Option<T> {
    tokio::task::spawn_blocking(move || (work(), turn).0).await.ok()
}

/// A share of the processor, for [`aside`].
pub type Turn = tokio::sync::OwnedSemaphorePermit;

pub struct Turns(Arc<Semaphore>);

impl Turns {
    pub fn new(count: usize) -> Turns {
        Turns(Arc::new(Semaphore::new(count)))
    }

    pub async fn next(&self) -> Turn {
        self.0.clone().acquire_owned().await.expect("it is never closed")
    }
}
