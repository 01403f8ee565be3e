//! What a computer player knows without searching: an evaluation and, with the feature `solver`,
//! tables.

#[cfg(feature = "solver")]
use crate::probes::{self, Probes};
use crate::{Heuristic, Level, Network, SearchPosition};
use alloc::vec::Vec;
use game_ai::{Evaluator, Line, Score};
use morris_rules::{Move, Position};

#[derive(Clone, Debug)]
pub(crate) struct Knowledge {
    learned: bool,
    #[cfg(feature = "solver")]
    pub(crate) tables: Option<Probes>,
}

impl Knowledge {
    pub(crate) fn new(level: Level) -> Self {
        Self {
            learned: level >= Level::Hard,
            #[cfg(feature = "solver")]
            tables: None,
        }
    }
}

impl Evaluator<SearchPosition> for Knowledge {
    #[inline]
    fn evaluate(&self, game: &SearchPosition) -> i32 {
        if self.learned {
            Network.evaluate(game)
        } else {
            Heuristic.evaluate(game)
        }
    }

    #[cfg(feature = "solver")]
    #[inline]
    fn known_value(&self, game: &SearchPosition, depth: u32) -> Option<i32> {
        self.tables
            .as_ref()
            .filter(|_| self.learned)?
            .within_search(game.position(), depth)
    }
}

#[cfg(not(feature = "solver"))]
impl Knowledge {
    pub(crate) fn exact_lines(&self, _position: &Position) -> Option<Vec<Line<Move, Score>>> {
        None
    }

    pub(crate) fn perfect_moves(&self, _position: &Position) -> Vec<Move> {
        Vec::new()
    }
}

#[cfg(feature = "solver")]
impl Knowledge {
    /// Every move with its true value, best first, if the tables have them all.
    pub(crate) fn exact_lines(&self, position: &Position) -> Option<Vec<Line<Move, Score>>> {
        let ranked = self
            .tables
            .as_ref()?
            .at_root(|tables| tables.rank_moves(position))?;
        Some(
            ranked
                .into_iter()
                .map(|(mv, value)| Line::new(mv, Score::estimate(probes::score(value))))
                .collect(),
        )
    }

    /// The moves of perfect play, or none if the tables cannot say.
    pub(crate) fn perfect_moves(&self, position: &Position) -> Vec<Move> {
        self.tables
            .as_ref()
            .and_then(|probes| probes.at_root(|tables| tables.perfect_moves(position)))
            .unwrap_or_default()
    }
}
