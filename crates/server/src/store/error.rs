use liars_table::protocol::Denied;

use crate::denial::Denial;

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
    pub(super) fn failed(error: impl ToString) -> StoreError {
        StoreError::Failed(error.to_string())
    }
}

/// The cause goes to the log, and the player learns what to do.
impl From<StoreError> for Denied {
    fn from(error: StoreError) -> Denied {
        tracing::error!(%error, "storage failed");
        Denial::StorageUnreachable.into()
    }
}
