use std::{io, path::Path};

/// The result of anything that can end a game early.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a game cannot start or go on.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The terminal or a pipe failed.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// Anything else, in a sentence that names the cause.
    #[error("{0}")]
    Stopped(String),
}

impl Error {
    pub(crate) fn new(cause: impl ToString) -> Error {
        Error::Stopped(cause.to_string())
    }

    /// Names the file that could not be used: `Error::file("read", path)`.
    pub(crate) fn file(verb: &str, path: &Path) -> impl Fn(io::Error) -> Error {
        move |error| Error::Stopped(format!("cannot {verb} {}: {error}", path.display()))
    }
}
