//! The tables of the whole game, from which every answer is expected.

use crate::morris::Error;
use game_ai::suite::Solved;
use morris_ai::SearchPosition;
use morris_rules::{Move, Position};
use morris_solver::{Tables, Verdict};
use std::path::{Path, PathBuf};

/// Room for every block of every table, because training probes them at random a billion times.
const CACHE_BYTES: usize = 14usize.saturating_mul(1 << 30);

/// Tables for which not knowing a position is an error.
pub(super) struct SolvedGame {
    tables: Tables,
    folder: PathBuf,
}

impl SolvedGame {
    pub(super) fn open(folder: &Path) -> Result<Self, Error> {
        Ok(Self {
            tables: Tables::open_with_cache(folder, CACHE_BYTES)?,
            folder: folder.into(),
        })
    }

    /// The result under best play, for the player to move.
    pub(super) fn verdict(&self, position: &Position) -> Result<Verdict, Error> {
        let value = self.require(position, self.tables.probe(position))?;
        Ok(value.verdict())
    }

    /// The plies to the next capture under best play, or to the end of the game. A draw has none,
    /// nor has a position with men in hand.
    pub(super) fn distance(&self, position: &Position) -> Result<Option<usize>, Error> {
        let value = self.require(position, self.tables.probe(position))?;
        Ok(value.distance().map(usize::from))
    }

    /// The position with the value of every legal move, best first.
    pub(super) fn with_values(&self, position: &Position) -> Result<Solved<SearchPosition>, Error> {
        let ranked = self.require(position, self.tables.rank_moves(position))?;
        let values = ranked
            .into_iter()
            .map(|(mv, value)| (mv, f32::from(value.verdict() as u8) / 2.0));
        Ok(Solved::new((*position).into(), values))
    }

    /// The best moves that leave the opponent the most ways to go wrong.
    pub(super) fn perfect_moves(&self, position: &Position) -> Result<Vec<Move>, Error> {
        self.require(position, self.tables.perfect_moves(position))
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
