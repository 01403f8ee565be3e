//! Looks positions up in solved tables.

use crate::code::{self, Codes};
use crate::file::{self, BlockCache, TableFile};
use crate::{Error, TableId, Value, Verdict, index, retro};
use morris_rules::{Outcome, Player, Position, Rules};
use std::collections::HashMap;
use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

/// A set of solved tables, in memory or in a folder: an endgame tablebase.
///
/// Clones share the tables, and any thread may probe.
#[doc(alias("tablebase", "egtb", "database", "oracle"))]
#[derive(Clone)]
pub struct Tables(Arc<Source>);

/// Where the tables are.
enum Source {
    Memory(HashMap<TableId, Codes>),
    Folder {
        path: PathBuf,
        /// The tables whose files were there at the start. Each header is read when first needed.
        files: HashMap<TableId, OnceLock<Result<TableFile, Error>>>,
        cache: BlockCache,
    },
}

impl Tables {
    /// The most men that [`Tables::in_memory`] accepts. Tables of that many take about 300 MB.
    pub const MAX_MEN_IN_MEMORY: u8 = 11;

    /// The most bytes of blocks that [`Tables::open`] keeps in memory: 64 MiB.
    pub const DEFAULT_CACHE_BYTES: usize = 64 << 20;

    /// Solves, on the calling thread, every ending with empty hands and at most `men` on the board
    /// in all.
    ///
    /// ```
    /// use morris_solver::Tables;
    ///
    /// let tables = Tables::in_memory(7)?;
    /// assert_eq!(tables.len(), 3); // 3v3, 3v4 and 4v3
    /// # Ok::<(), morris_solver::Error>(())
    /// ```
    ///
    /// # Errors
    /// If `men` is over [`Tables::MAX_MEN_IN_MEMORY`].
    pub fn in_memory(men: u8) -> Result<Self, Error> {
        if men > Self::MAX_MEN_IN_MEMORY {
            return Err(Error::TooLarge(men));
        }

        let mut tables: HashMap<TableId, Codes> = HashMap::new();
        for id in TableId::endings(men) {
            // It may have been solved together with the table that has the other player to move.
            if tables.contains_key(&id) {
                continue;
            }

            let load = |id| tables.get(&id).cloned().ok_or(Error::Missing(id));
            for (id, codes) in retro::solve(id, 1, &load)? {
                tables.insert(id, Arc::new(codes));
            }
        }
        Ok(Self::from_codes(tables))
    }

    /// Uses the tables that are now in a folder, where a [`Solver`](crate::Solver) has put them.
    /// They stay on disk. A probe reads one block of 32 KiB, unless that is among the
    /// [`DEFAULT_CACHE_BYTES`](Self::DEFAULT_CACHE_BYTES) that were used last.
    ///
    /// ```
    /// use morris_solver::{Solver, Tables};
    ///
    /// let folder = tempfile::tempdir()?;
    /// assert!(Tables::open(folder.path())?.is_empty());
    ///
    /// Solver::new(folder.path()).with_men(6).solve(|_| {})?;
    /// assert_eq!(Tables::open(folder.path())?.len(), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the folder cannot be read. A damaged table is reported when it is probed.
    #[doc(alias("load", "add_directory"))]
    pub fn open(folder: impl AsRef<Path>) -> Result<Self, Error> {
        Self::open_with_cache(folder, Self::DEFAULT_CACHE_BYTES)
    }

    /// As [`open`](Self::open), with a cache of at most so many bytes, or 0 for none. It takes
    /// memory only as it fills, and the whole game fills 13 GB.
    ///
    /// ```
    /// use morris_solver::Tables;
    ///
    /// let folder = tempfile::tempdir()?;
    /// let tables = Tables::open_with_cache(folder.path(), 1 << 30)?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the folder cannot be read.
    pub fn open_with_cache(folder: impl AsRef<Path>, cache_bytes: usize) -> Result<Self, Error> {
        let folder = folder.as_ref();
        // Without this, a folder that cannot be read would pass for an empty one.
        folder.read_dir().map_err(Error::io(folder))?;

        let files = TableId::all()
            .filter(|&id| file::path(folder, id).exists())
            .map(|id| (id, OnceLock::new()))
            .collect();
        Ok(Self(Arc::new(Source::Folder {
            path: folder.into(),
            files,
            cache: BlockCache::new(cache_bytes),
        })))
    }

    pub(crate) fn from_codes(tables: HashMap<TableId, Codes>) -> Self {
        Self(Arc::new(Source::Memory(tables)))
    }

    /// How many tables there are.
    pub fn len(&self) -> usize {
        match &*self.0 {
            Source::Memory(tables) => tables.len(),
            Source::Folder { files, .. } => files.len(),
        }
    }

    /// Whether there is no table at all.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The true value of a position for the player to move, given its quiet count.
    ///
    /// It is `None` where no table could know: under rules other than the standard ones, or with
    /// hands that turns taken in order cannot give.
    ///
    /// ```
    /// use morris_solver::{Tables, Verdict};
    ///
    /// let tables = Tables::in_memory(6)?;
    ///
    /// let position = "white=a7,f2,d1 black=f4,e3,a1".parse()?;
    /// let value = tables.probe(&position)?.unwrap();
    /// assert_eq!(value.verdict(), Verdict::Win);
    ///
    /// let other_rules = "white=a7,f2,d1 black=f4,e3,a1 rules=no-flying".parse()?;
    /// assert_eq!(tables.probe(&other_rules)?, None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the position's table is missing or damaged.
    #[doc(alias("lookup", "probe_wdl", "probe_dtz"))]
    pub fn probe(&self, position: &Position) -> Result<Option<Value>, Error> {
        if position.rules() != Rules::STANDARD {
            return Ok(None);
        }
        if let Some(outcome) = position.outcome() {
            return Ok(Some(final_value(outcome, position.turn())));
        }
        let Some(id) = TableId::of(position) else {
            return Ok(None);
        };

        let code = self.stored_code(id, position)?;
        let value = code::decode(code, id.is_placing());
        Ok(Some(value.after_quiet_plies(position.quiet())))
    }

    /// The code of a position in table `id`.
    fn stored_code(&self, id: TableId, position: &Position) -> Result<u8, Error> {
        // The table is found first. Locating a position lists the rows of its table, which is not
        // worth doing for one that is missing.
        match &*self.0 {
            Source::Memory(tables) => {
                let codes = tables.get(&id).ok_or(Error::Missing(id))?;
                Ok(codes[index::locate(id, position)])
            }
            Source::Folder { path, files, cache } => {
                let slot = files.get(&id).ok_or(Error::Missing(id))?;
                match slot.get_or_init(|| TableFile::open(path, id)) {
                    Ok(file) => file.read_code(index::locate(id, position), cache),
                    Err(error) => Err(error.clone()),
                }
            }
        }
    }
}

/// The value of a finished game for `player`.
fn final_value(outcome: Outcome, player: Player) -> Value {
    let verdict = match outcome.winner() {
        None => return Value::DRAW,
        Some(winner) if winner == player => Verdict::Win,
        Some(_) => Verdict::Loss,
    };
    Value {
        verdict,
        distance: Some(0),
    }
}

impl fmt::Debug for Tables {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &*self.0 {
            Source::Memory(_) => write!(f, "Tables({} in memory)", self.len()),
            Source::Folder { path, .. } => {
                write!(f, "Tables({} in {})", self.len(), path.display())
            }
        }
    }
}
