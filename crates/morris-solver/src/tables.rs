//! Looks positions up in solved tables.

use crate::code::Codes;
use crate::file::{self, TableFile};
use crate::retro;
use crate::{Error, TableId, Value, Verdict, index};
use morris_rules::{Position, Rules};
use std::collections::HashMap;
use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

enum Source {
    Memory(HashMap<TableId, Codes>),
    /// The tables whose files were there at the start. Each header is read when first needed.
    Folder(
        PathBuf,
        HashMap<TableId, OnceLock<Result<TableFile, Error>>>,
    ),
}

/// A set of solved tables, in memory or in a folder. Clones share them, and any thread may probe.
#[derive(Clone)]
pub struct Tables(Arc<Source>);

impl Tables {
    /// The most men that [`Tables::in_memory`] accepts. Tables of that many take about 300 MB.
    pub const MAX_MEN_IN_MEMORY: u8 = 11;

    /// Solves, on the calling thread, every ending with empty hands and at most `men` on the board
    /// in all.
    ///
    /// # Errors
    /// If `men` is over [`Tables::MAX_MEN_IN_MEMORY`].
    pub fn in_memory(men: u8) -> Result<Self, Error> {
        if men > Self::MAX_MEN_IN_MEMORY {
            return Err(Error::TooLarge(men));
        }
        let mut tables: HashMap<TableId, Codes> = HashMap::new();
        for id in TableId::endings(men) {
            if !tables.contains_key(&id) {
                let solved = retro::solve(id, 1, |id| {
                    tables.get(&id).cloned().ok_or(Error::Missing(id))
                })?;
                tables.extend(solved.into_iter().map(|(id, codes)| (id, Arc::new(codes))));
            }
        }
        Ok(Self(Arc::new(Source::Memory(tables))))
    }

    /// Uses the tables that are now in a folder. They stay on disk, and each probe reads one small
    /// block.
    ///
    /// # Errors
    /// If the folder cannot be read. A damaged table is reported when it is probed.
    pub fn open(folder: impl AsRef<Path>) -> Result<Self, Error> {
        let folder = folder.as_ref();
        folder.read_dir().map_err(Error::io(folder))?;
        let present = TableId::all()
            .filter(|&id| file::path(folder, id).exists())
            .map(|id| (id, OnceLock::new()));
        Ok(Self(Arc::new(Source::Folder(
            folder.into(),
            present.collect(),
        ))))
    }

    pub(crate) fn from_codes(tables: HashMap<TableId, Codes>) -> Self {
        Self(Arc::new(Source::Memory(tables)))
    }

    /// How many tables there are.
    pub fn len(&self) -> usize {
        match &*self.0 {
            Source::Memory(tables) => tables.len(),
            Source::Folder(_, tables) => tables.len(),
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
    /// # Errors
    /// If the position's table is missing or damaged.
    pub fn probe(&self, position: &Position) -> Result<Option<Value>, Error> {
        if position.rules() != Rules::STANDARD {
            return Ok(None);
        }
        if let Some(outcome) = position.outcome() {
            let verdict = |winner| {
                if winner == position.turn() {
                    Verdict::Win
                } else {
                    Verdict::Loss
                }
            };
            return Ok(Some(outcome.winner().map_or(Value::DRAW, |winner| Value {
                verdict: verdict(winner),
                distance: Some(0),
            })));
        }
        let Some(id) = TableId::of(position) else {
            return Ok(None);
        };
        let code = match &*self.0 {
            Source::Memory(tables) => {
                tables.get(&id).ok_or(Error::Missing(id))?[index::locate(id, position)]
            }
            Source::Folder(folder, tables) => {
                let file = tables
                    .get(&id)
                    .ok_or(Error::Missing(id))?
                    .get_or_init(|| TableFile::open(folder, id));
                file.as_ref()
                    .map_err(Error::clone)?
                    .read_code(index::locate(id, position))?
            }
        };
        Ok(Some(
            crate::code::decode(code, id.is_placing()).after_quiet_plies(position.quiet()),
        ))
    }
}

impl fmt::Debug for Tables {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &*self.0 {
            Source::Memory(_) => write!(f, "Tables({} in memory)", self.len()),
            Source::Folder(folder, _) => {
                write!(f, "Tables({} in {})", self.len(), folder.display())
            }
        }
    }
}
