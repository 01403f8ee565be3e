//! What a computer player knows without searching: an evaluation and, with the feature `solver`,
//! tables.

#[cfg(feature = "solver")]
use crate::tablebase::Tablebase;
use crate::{Heuristic, Level, Network, SearchPosition};
use alloc::vec::Vec;
use game_ai::{Evaluator, Line, Score};
use morris_rules::{Move, Position};

/// The evaluator of a [`Computer`](crate::Computer). One type serves every level, so the search is
/// compiled only once.
#[derive(Clone, Debug)]
pub(crate) struct Knowledge {
    /// Whether the search uses the network and the tables, or else only the heuristic.
    full_strength: bool,
    #[cfg(feature = "solver")]
    pub(crate) tablebase: Option<Tablebase>,
}

impl Knowledge {
    pub(crate) fn new(level: Level) -> Self {
        Self {
            full_strength: level >= Level::Hard,
            #[cfg(feature = "solver")]
            tablebase: None,
        }
    }
}

impl Evaluator<SearchPosition> for Knowledge {
    #[inline]
    fn evaluate(&self, game: &SearchPosition) -> i32 {
        if self.full_strength {
            Network.evaluate(game)
        } else {
            Heuristic.evaluate(game)
        }
    }

    #[cfg(feature = "solver")]
    #[inline]
    fn known_value(&self, game: &SearchPosition, depth: u32) -> Option<i32> {
        let tablebase = self.tablebase.as_ref()?;
        if !self.full_strength {
            return None;
        }
        tablebase.probe_in_search(game.position(), depth)
    }
}

#[cfg(feature = "solver")]
impl Knowledge {
    /// Every move with its true value, best first, if the tables have them all.
    pub(crate) fn exact_lines(&self, root: &Position) -> Option<Vec<Line<Move, Score>>> {
        self.tablebase.as_ref()?.exact_lines(root)
    }

    /// The moves of perfect play, if the tables can say.
    pub(crate) fn perfect_moves(&self, root: &Position) -> Option<Vec<Move>> {
        self.tablebase.as_ref()?.perfect_moves(root)
    }
}

/// Without tables nothing is known exactly. These stand-ins keep the feature out of their callers.
#[cfg(not(feature = "solver"))]
impl Knowledge {
    pub(crate) fn exact_lines(&self, _root: &Position) -> Option<Vec<Line<Move, Score>>> {
        None
    }

    pub(crate) fn perfect_moves(&self, _root: &Position) -> Option<Vec<Move>> {
        None
    }
}
