//! Solves tables into a folder, and resumes where an earlier run stopped.

use crate::code::Codes;
use crate::file::{self, TableFile};
use crate::retro;
use crate::{Counts, Error, TableId, verify};
use std::fs::{self, File, TryLockError};
use std::path::PathBuf;
use std::sync::Arc;

/// A report on one finished table.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Progress {
    /// The table.
    pub table: TableId,
    /// Its results.
    pub counts: Counts,
    /// The size of its file.
    pub bytes: u64,
    /// Whether an earlier run had solved it.
    pub resumed: bool,
    /// The work that this run has done so far, in units that take roughly equal time.
    pub work_done: u64,
    /// All the work of this run, in the same units.
    pub work_total: u64,
}

/// Builds or verifies the tables in a folder.
///
/// ```
/// use morris_solver::{Solver, Tables};
///
/// let folder = tempfile::tempdir()?;
/// Solver::new(folder.path()).with_men(6).solve(|done| println!("{}: {:?}", done.table, done.counts))?;
/// assert_eq!(Tables::open(folder.path())?.len(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Solver {
    folder: PathBuf,
    men: Option<u8>,
    threads: usize,
}

impl Solver {
    /// The most threads that a solver uses.
    pub const MAX_THREADS: usize = 256;

    /// A solver for the whole game, on all cores.
    pub fn new(folder: impl Into<PathBuf>) -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Self {
            folder: folder.into(),
            men: None,
            threads: 1,
        }
        .with_threads(cores)
    }

    /// Keeps to the tables with empty hands and at most `men` on the board in all.
    #[must_use]
    pub fn with_men(self, men: u8) -> Self {
        Self {
            men: Some(men),
            ..self
        }
    }

    /// Sets the number of threads, from 1 to [`Solver::MAX_THREADS`].
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Self {
        Self {
            threads: threads.clamp(1, Self::MAX_THREADS),
            ..self
        }
    }

    /// Builds the tables that the folder lacks, and reports each table, whether new or not.
    ///
    /// # Errors
    /// If the disk is too small or fails, another solver is using the folder, or a table in it is
    /// damaged.
    pub fn solve(&self, mut report: impl FnMut(&Progress)) -> Result<(), Error> {
        fs::create_dir_all(&self.folder).map_err(Error::io(&self.folder))?;
        let _lock = self.lock()?;
        let exists = |id| file::path(&self.folder, id).exists();
        let missing: Vec<TableId> = self
            .tables()
            .into_iter()
            .filter(|&id| !exists(id))
            .collect();
        let needed = missing.iter().map(|&id| likely_bytes(id)).sum();
        let free = fs4::available_space(&self.folder).map_err(Error::io(&self.folder))?;
        if needed > free {
            return Err(Error::DiskSpace(needed, free));
        }
        let (mut work_done, work_total) = (0, missing.iter().map(|&id| work(id)).sum());
        for table in self.tables() {
            if !exists(table) {
                for (id, codes) in retro::solve(table, self.threads, |id| self.load(id))? {
                    file::write(
                        &self.folder,
                        id,
                        &codes,
                        &Counts::of(id, &codes, self.threads),
                        self.threads,
                    )?;
                    work_done += if missing.contains(&id) { work(id) } else { 0 };
                }
            }
            let file = TableFile::open(&self.folder, table)?;
            report(&Progress {
                table,
                counts: file.counts(),
                bytes: file.size(),
                resumed: !missing.contains(&table),
                work_done,
                work_total,
            });
        }
        Ok(())
    }

    /// Checks every checksum, and each stored value against the values of its successors. With
    /// `stride` over 1 it checks only that fraction of the values, evenly spread.
    ///
    /// # Errors
    /// At the first table that is missing, damaged or wrong.
    pub fn verify(&self, stride: usize, mut report: impl FnMut(&Progress)) -> Result<(), Error> {
        let (mut work_done, work_total) =
            (0, self.tables().into_iter().map(|id| id.len() as u64).sum());
        for table in self.tables() {
            let file = TableFile::open(&self.folder, table)?;
            verify::verify(table, stride.max(1), self.threads, |id| self.load(id))?;
            work_done += table.len() as u64;
            report(&Progress {
                table,
                counts: file.counts(),
                bytes: file.size(),
                resumed: true,
                work_done,
                work_total,
            });
        }
        Ok(())
    }

    /// The tables that this solver covers, each after those that it depends on.
    fn tables(&self) -> Vec<TableId> {
        match self.men {
            Some(men) => TableId::endings(men).collect(),
            None => TableId::all().collect(),
        }
    }

    fn load(&self, id: TableId) -> Result<Codes, Error> {
        TableFile::open(&self.folder, id)?
            .read_all(self.threads)
            .map(Arc::new)
    }

    /// The system releases the lock when the process ends, however it ends.
    fn lock(&self) -> Result<File, Error> {
        let path = self.folder.join("solver.lock");
        let file = File::create(&path).map_err(Error::io(&path))?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => Err(Error::Busy(self.folder.clone())),
            // Some file systems have no locks. Solving alone on one is still safe.
            Ok(()) | Err(TryLockError::Error(_)) => Ok(file),
        }
    }
}

/// A little over what such a table takes when compressed.
fn likely_bytes(id: TableId) -> u64 {
    id.len() as u64 / if id.is_placing() { 10 } else { 3 }
}

fn work(id: TableId) -> u64 {
    if id.is_placing() {
        id.after_move().len() as u64
    } else {
        3 * id.len() as u64
    }
}
