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
/// use morris_solver::Solver;
///
/// let folder = tempfile::tempdir()?;
/// let solver = Solver::new(folder.path()).with_men(7);
///
/// let mut solved = Vec::new();
/// solver.solve(|progress| solved.push(progress.table.to_string()))?;
/// assert_eq!(solved, ["3v3", "3v4", "4v3"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[doc(alias("generator", "retrograde"))]
#[derive(Clone, Debug)]
pub struct Solver {
    folder: PathBuf,
    /// The most men on the board, or `None` for the whole game.
    men: Option<u8>,
    threads: usize,
}

impl Solver {
    /// The most threads that a solver uses.
    pub const MAX_THREADS: usize = crate::error::MAX_THREADS;

    /// A solver for the whole game, on all cores.
    pub fn new(folder: impl Into<PathBuf>) -> Self {
        let cores = game_ai::threads::cores();
        Self {
            folder: folder.into(),
            men: None,
            threads: cores.min(Self::MAX_THREADS),
        }
    }

    /// Keeps to the tables with empty hands and at most `men` on the board in all.
    #[must_use]
    pub fn with_men(self, men: u8) -> Self {
        Self {
            men: Some(men),
            ..self
        }
    }

    /// Sets the number of threads, from 1 to [`Solver::MAX_THREADS`]. With any other number,
    /// [`solve`](Self::solve) and [`verify`](Self::verify) fail.
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// Builds the tables that the folder lacks, and reports each table, whether new or not. So a
    /// run that was stopped is resumed by running it again.
    ///
    /// A table that is there is checked against its checksums, and never rewritten. If none is
    /// missing, nothing is written at all.
    ///
    /// ```
    /// use morris_solver::Solver;
    ///
    /// let folder = tempfile::tempdir()?;
    /// let solver = Solver::new(folder.path()).with_men(6);
    ///
    /// let mut resumed = Vec::new();
    /// solver.solve(|progress| resumed.push(progress.resumed))?;
    /// solver.solve(|progress| resumed.push(progress.resumed))?;
    /// assert_eq!(resumed, [false, true]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the number of threads is out of range, the disk is too small or fails, another solver is
    /// using the folder, or a table in it is damaged.
    #[doc(alias("generate", "build"))]
    pub fn solve(&self, mut report: impl FnMut(&Progress)) -> Result<(), Error> {
        self.check_threads()?;
        fs::create_dir_all(&self.folder).map_err(Error::io(&self.folder))?;

        // With nothing to write, the folder may be read-only.
        let _lock = if self.missing_tables().is_empty() {
            None
        } else {
            Some(self.lock_folder()?)
        };

        // Another solver may have written some before the lock was had.
        let missing = self.missing_tables();
        self.check_disk_space(&missing)?;

        let work_total = missing.iter().map(|&id| work_to_solve(id)).sum();
        let mut work_done = 0;
        for table in self.tables() {
            // A missing table may by now have been solved together with its twin, which has the
            // other player to move.
            if !self.has_file(table) {
                for (id, codes) in retro::solve(table, self.threads, &|id| self.load(id))? {
                    if !self.has_file(id) {
                        self.store(id, &codes)?;
                        work_done += work_to_solve(id);
                    }
                }
            }

            let file = TableFile::open(&self.folder, table)?;
            file.check_blocks()?;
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
    /// ```
    /// use morris_solver::{Error, Solver};
    ///
    /// let folder = tempfile::tempdir()?;
    /// let solver = Solver::new(folder.path()).with_men(6);
    /// assert!(matches!(solver.verify(1000, |_| {}), Err(Error::Missing(_))));
    ///
    /// solver.solve(|_| {})?;
    /// assert!(solver.verify(1000, |_| {}).is_ok());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If `stride` is 0 or the number of threads is out of range, and at the first table that is
    /// missing, damaged or wrong.
    #[doc(alias("check", "validate"))]
    pub fn verify(&self, stride: usize, mut report: impl FnMut(&Progress)) -> Result<(), Error> {
        self.check_threads()?;
        if stride == 0 {
            return Err(Error::ZeroStride);
        }
        let tables = self.tables();

        let work_total = tables.iter().map(|table| table.len() as u64).sum();
        let mut work_done = 0;
        for table in tables {
            let file = TableFile::open(&self.folder, table)?;
            verify::verify(table, stride, self.threads, &|id| self.load(id))?;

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

    fn check_threads(&self) -> Result<(), Error> {
        if !(1..=Self::MAX_THREADS).contains(&self.threads) {
            return Err(Error::Threads(self.threads));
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

    fn missing_tables(&self) -> Vec<TableId> {
        let mut missing = self.tables();
        missing.retain(|&id| !self.has_file(id));
        missing
    }

    fn has_file(&self, id: TableId) -> bool {
        file::path(&self.folder, id).exists()
    }

    fn load(&self, id: TableId) -> Result<Codes, Error> {
        let file = TableFile::open(&self.folder, id)?;
        Ok(Arc::new(file.read_all(self.threads)?))
    }

    fn store(&self, id: TableId, codes: &[u8]) -> Result<(), Error> {
        let counts = Counts::of(id, codes, self.threads);
        file::write(&self.folder, id, codes, &counts, self.threads)
    }

    /// Fails at the start, and not after a long run, if the disk has no room for these tables.
    fn check_disk_space(&self, tables: &[TableId]) -> Result<(), Error> {
        let needed = tables.iter().map(|&id| likely_file_size(id)).sum();
        let free = fs4::available_space(&self.folder).map_err(Error::io(&self.folder))?;
        if needed > free {
            return Err(Error::DiskSpace(needed, free));
        }
        Ok(())
    }

    /// Keeps other solvers out of the folder until the returned file is dropped. The system also
    /// releases the lock when the process ends, however it ends.
    fn lock_folder(&self) -> Result<File, Error> {
        let path = self.folder.join("solver.lock");
        let file = File::create(&path).map_err(Error::io(&path))?;
        match file.try_lock() {
            Ok(()) => Ok(file),
            Err(TryLockError::WouldBlock) => Err(Error::Busy(self.folder.clone())),
            // Some file systems have no locks. Solving alone on one is still safe.
            Err(TryLockError::Error(_)) => Ok(file),
        }
    }
}

/// A little over the bytes that such a table takes when compressed.
fn likely_file_size(id: TableId) -> u64 {
    let positions_per_byte = if id.is_placing() { 10 } else { 3 };
    id.len() as u64 / positions_per_byte
}

/// Roughly how long a table takes to solve. The unit is the time that the one pass of a placing
/// table spends on each position of the next table.
fn work_to_solve(id: TableId) -> u64 {
    const WORK_PER_SLIDING_POSITION: u64 = 3;

    if id.is_placing() {
        id.after_move().len() as u64
    } else {
        WORK_PER_SLIDING_POSITION * id.len() as u64
    }
}
