//! What can go wrong.

use std::fmt::Display;
use std::path::{Path, PathBuf};

/// Why a measurement cannot be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// It was not given something that it needs.
    #[error("there is nothing to measure without {0}")]
    Missing(&'static str),
    /// The position of this name has no move to search for.
    #[error("the game is over in the position {0:?}, so there is nothing to search")]
    GameOver(String),
    /// A file cannot be read or written, or holds something else than it should.
    #[error("{}: {reason}", path.display())]
    #[non_exhaustive]
    File {
        /// The file.
        path: PathBuf,
        /// What is wrong, and on which line if it is the content.
        reason: String,
    },
}

impl Error {
    pub(crate) fn in_file(path: &Path, reason: impl Display) -> Self {
        Self::File {
            path: path.into(),
            reason: reason.to_string(),
        }
    }
}
