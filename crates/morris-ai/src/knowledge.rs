//! What a computer player knows without searching: an evaluation and, with the feature `solver`,
//! tables.

#[cfg(feature = "solver")]
use crate::tablebase::Tablebase;
use crate::{Heuristic, Network, SearchPosition, heuristic};
use alloc::vec::Vec;
use game_ai::{Evaluator, Line, Score};
use morris_rules::{Move, Position};

/// Which evaluation a search uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Judge {
    /// The heuristic, but blind to all that the next player has on the board.
    OwnPlans,
    Heuristic,
    Network,
}

/// An error that is added to each evaluation. One position always gets the same.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Blur {
    /// The greatest error, either way.
    pub(crate) width: u16,
    pub(crate) seed: u64,
}

/// The evaluator of a [`Computer`](crate::Computer). One type serves every level, so the search is
/// compiled only once.
#[derive(Clone, Debug)]
pub(crate) struct Knowledge {
    pub(crate) judge: Judge,
    pub(crate) blur: Option<Blur>,
    /// A search looks positions up only if it judges by the network, with no blur.
    #[cfg(feature = "solver")]
    pub(crate) tablebase: Option<Tablebase>,
}

impl Knowledge {
    pub(crate) fn new(judge: Judge) -> Self {
        Self {
            judge,
            blur: None,
            #[cfg(feature = "solver")]
            tablebase: None,
        }
    }

    /// Every move with its true value, best first, if the tables have them all.
    #[cfg(feature = "solver")]
    pub(crate) fn exact_lines(&self, root: &Position) -> Option<Vec<Line<Move, Score>>> {
        self.tablebase.as_ref()?.exact_lines(root)
    }

    /// Without tables nothing is known exactly. This stand-in keeps the feature out of its callers.
    #[cfg(not(feature = "solver"))]
    pub(crate) fn exact_lines(&self, _root: &Position) -> Option<Vec<Line<Move, Score>>> {
        None
    }
}

impl Evaluator<SearchPosition> for Knowledge {
    #[inline]
    fn evaluate(&self, game: &SearchPosition) -> i32 {
        let value = match self.judge {
            Judge::Network => Network.evaluate(game),
            Judge::Heuristic => Heuristic.evaluate(game),
            Judge::OwnPlans => heuristic::evaluate_own_plans(game.position()),
        };
        value + self.blur.map_or(0, |blur| blur.error(game.position()))
    }

    #[inline]
    fn table_key(&self, game: &SearchPosition) -> u64 {
        // Every judge gives mirror images the same value, and a blurred search has no table.
        Heuristic.table_key(game)
    }

    #[inline]
    fn is_reliable(&self, game: &SearchPosition) -> bool {
        match self.judge {
            Judge::Network => Network.is_reliable(game),
            Judge::Heuristic | Judge::OwnPlans => Heuristic.is_reliable(game),
        }
    }

    #[cfg(feature = "solver")]
    #[inline]
    fn known_value(&self, game: &SearchPosition, depth: u32) -> Option<i32> {
        let tablebase = self.tablebase.as_ref()?;
        if self.judge != Judge::Network || self.blur.is_some() {
            return None;
        }
        tablebase.probe_in_search(game.position(), depth)
    }
}

impl Blur {
    fn error(self, position: &Position) -> i32 {
        // Fibonacci hashing: the high bits of this product depend on all of the key's.
        const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
        let hash = (position.key() ^ self.seed).wrapping_mul(GOLDEN_RATIO) >> u32::BITS;

        let errors = 2 * u64::from(self.width) + 1;
        (hash % errors) as i32 - i32::from(self.width)
    }
}
