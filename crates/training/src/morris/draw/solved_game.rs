//! The tables of the whole game, from which every answer is expected.

use crate::morris::Error;
use morris_rules::{Move, Position};
use morris_solver::{Tables, Value, Verdict};
use std::path::{Path, PathBuf};

/// Tables for which not knowing a position is an error.
pub(super) struct SolvedGame {
    tables: Tables,
    folder: PathBuf,
}

impl SolvedGame {
    pub(super) fn open(folder: &Path) -> Result<Self, Error> {
        Ok(Self {
            tables: Tables::open(folder)?,
            folder: folder.into(),
        })
    }

    /// The result under best play, for the player to move.
    pub(super) fn verdict(&self, position: &Position) -> Result<Verdict, Error> {
        let value = self.require(position, self.tables.probe(position))?;
        Ok(value.verdict())
    }

    /// Every legal move with its value for the mover, best first.
    pub(super) fn rank_moves(&self, position: &Position) -> Result<Vec<(Move, Value)>, Error> {
        self.require(position, self.tables.rank_moves(position))
    }

    fn require<T>(
        &self,
        position: &Position,
        answer: Result<Option<T>, morris_solver::Error>,
    ) -> Result<T, Error> {
        match answer {
            Ok(Some(known)) => Ok(known),
            Ok(None) => Err(Error::UnknownPosition(*position)),
            Err(morris_solver::Error::Missing(table)) => Err(Error::MissingTable {
                folder: self.folder.clone(),
                table,
            }),
            Err(error) => Err(error.into()),
        }
    }
}

/// Those of the `ranked` moves that have this verdict, in their order.
pub(super) fn moves_with(verdict: Verdict, ranked: &[(Move, Value)]) -> Vec<Move> {
    ranked
        .iter()
        .filter(|(_, value)| value.verdict() == verdict)
        .map(|&(mv, _)| mv)
        .collect()
}
