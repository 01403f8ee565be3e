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
    #[error("the game is over in the position {0:?}, so there is no move to choose")]
    GameOver(String),
    /// A setting has a value that it cannot have.
    #[error("{0}")]
    OutOfRange(&'static str),
    /// A player has said that it cannot play the game.
    #[error("{player} cannot play this game: {reason}")]
    #[non_exhaustive]
    Unplayable {
        /// Its name.
        player: String,
        /// What it said.
        reason: String,
    },
    /// A logbook has rounds of the match that were played by other players, or under other
    /// conditions. Nothing has been played or written.
    #[error("{}: its rounds cannot be reused, because {reason}. {}", path.display(), ways_on(*is_certain))]
    #[non_exhaustive]
    Changed {
        /// The logbook.
        path: PathBuf,
        /// What differs.
        reason: String,
        /// Whether the match is known to differ. If it only may, the logbook can be
        /// [trusted](crate::Contest::with_logbook_trusted).
        is_certain: bool,
    },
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

fn ways_on(is_certain: bool) -> &'static str {
    if is_certain {
        "Put that back to go on with them, or save to another file to start afresh"
    } else {
        "If the players are the same, trust the logbook to go on with them \
         (--trust-logbook, or Contest::with_logbook_trusted). If not, save to another file"
    }
}

/// Checks how many threads a measurement has been given.
pub(crate) fn check_threads(threads: usize) -> Result<(), Error> {
    if !(1..=game_ai::Options::MAX_THREADS).contains(&threads) {
        return Err(Error::OutOfRange("the threads must be from 1 to 256"));
    }
    Ok(())
}

impl Error {
    pub(crate) fn in_file(path: &Path, reason: impl Display) -> Self {
        Self::File {
            path: path.into(),
            reason: reason.to_string(),
        }
    }
}
