//! What can go wrong with tables.

use crate::TableId;
use morris_rules::Position;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub(crate) const MAX_THREADS: usize = 256;

const MIB: u64 = 1024 * 1024;

/// Why a table could not be read, built or verified.
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The table has not been built.
    #[error("table {0} is missing")]
    Missing(TableId),
    /// The table's file is cut short, altered, or in a later format. It is left as it is.
    #[error("table {table} in {} cannot be used: {reason}", path.display())]
    #[non_exhaustive]
    Damaged {
        /// The table.
        table: TableId,
        /// Its file.
        path: PathBuf,
        /// What is wrong with it.
        reason: String,
    },
    /// A stored value does not follow from those of the position's successors.
    #[error("table {0} has a wrong value for {1}")]
    WrongValue(TableId, Position),
    /// The system refused to read or write this path.
    #[error("{}: {}", .0.display(), .1)]
    Io(PathBuf, Arc<io::Error>),
    /// The tables need about the first number of bytes, and the disk has only the second.
    #[error("the tables need about {} MiB of disk space, and {} MiB are free", .0 / MIB, .1 / MIB)]
    DiskSpace(u64, u64),
    /// Another solver is writing to this folder.
    #[error("another solver is at work in {}", .0.display())]
    Busy(PathBuf),
    /// More men were asked for than
    /// [`Tables::MAX_MEN_IN_MEMORY`](crate::Tables::MAX_MEN_IN_MEMORY).
    #[error("tables of {0} men are too large to build in memory: solve them to a folder")]
    TooLarge(u8),
    /// The number of threads is not from 1 to [`Solver::MAX_THREADS`](crate::Solver::MAX_THREADS).
    #[error("a solver takes from 1 to {most} threads, and not {0}", most = MAX_THREADS)]
    Threads(usize),
    /// [`Solver::verify`](crate::Solver::verify) was asked to check one value in 0.
    #[error("the stride of a check must be at least 1")]
    ZeroStride,
}

impl Error {
    /// A function for `map_err` that adds the path to an error of the system.
    pub(crate) fn io(path: &Path) -> impl Fn(io::Error) -> Self {
        move |error| Self::Io(path.into(), Arc::new(error))
    }
}
