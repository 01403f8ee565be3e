//! What can go wrong in drawing data or in training.

use crate::FileError;
use morris_rules::Position;
use morris_solver::TableId;
use std::io;
use std::path::PathBuf;

/// Why the data could not be drawn, or the networks not be trained.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// A file could not be read or written.
    #[error(transparent)]
    File(#[from] FileError),
    /// A result could not be written to this path, so the work was not begun.
    #[error("{} cannot be written: {cause}", path.display())]
    Unwritable {
        /// The path of the result.
        path: PathBuf,
        /// What stands in the way.
        cause: io::Error,
    },
    /// This file is something else, or is damaged.
    #[error("{} is not a training set", .0.display())]
    NotATrainingSet(PathBuf),
    /// The folder of tables holds only a part of the game, or nothing.
    #[error("{} does not hold the whole game: table {table} is missing", folder.display())]
    MissingTable {
        /// The folder.
        folder: PathBuf,
        /// The first table that was needed and not found.
        table: TableId,
    },
    /// The tables could not be read.
    #[error(transparent)]
    Tables(#[from] morris_solver::Error),
    /// The tables have no value for a position that a standard game reaches.
    #[error("no table knows {0}")]
    UnknownPosition(Position),
    /// The tables contradict themselves.
    #[error("no move keeps the value of {0}")]
    NoSoundMove(Position),
}
