//! What a computer player knows without searching: an evaluation and, with the feature `solver`, tables.

use crate::{Heuristic, Level, Network, SearchPosition};
use alloc::vec::Vec;
use game_ai::{Evaluator, Line, Score};
use morris_rules::{Move, Position};

#[derive(Clone, Debug)]
pub(crate) struct Knowledge {
    learned: bool,
    #[cfg(feature = "solver")]
    pub(crate) tables: Option<tables::Probes>,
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
        if self.learned { Network.evaluate(game) } else { Heuristic.evaluate(game) }
    }

    #[cfg(feature = "solver")]
    #[inline]
    fn known_value(&self, game: &SearchPosition, depth: u32) -> Option<i32> {
        self.tables.as_ref().filter(|_| self.learned)?.within_search(game.position(), depth)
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
        let ranked = self.tables.as_ref()?.at_root(|tables| tables.rank_moves(position))?;
        Some(
            ranked
                .into_iter()
                .map(|(mv, value)| Line::new(mv, Score::estimate(tables::score(value))))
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

#[cfg(feature = "solver")]
pub(crate) mod tables {
    use alloc::sync::Arc;
    use core::sync::atomic::{AtomicBool, Ordering::Relaxed};
    use morris_rules::Position;
    use morris_solver::{Error, Tables, Value, Verdict};
    use std::sync::OnceLock;

    /// A probe costs as much as some hundred nodes, so it is made only where it saves about as many.
    const PROBE_DEPTH: u32 = 3;

    /// Above any estimate, and below a win that the search has seen to its end.
    pub(super) fn score(value: Value) -> i32 {
        let won = 20_000 - i32::from(value.distance().unwrap_or(0));
        match value.verdict() {
            Verdict::Win => won,
            Verdict::Draw => 0,
            Verdict::Loss => -won,
        }
    }

    /// Tables, and the first fault met in them.
    #[derive(Debug)]
    pub(crate) struct Probes {
        tables: Tables,
        /// When the root is in the tables, the search only looks for the most testing move, and exact draws would blind it.
        root_is_known: AtomicBool,
        pub(crate) fault: Arc<OnceLock<Error>>,
    }

    impl Clone for Probes {
        fn clone(&self) -> Self {
            Self { fault: self.fault.clone(), ..Self::new(self.tables.clone()) }
        }
    }

    impl Probes {
        pub(crate) fn new(tables: Tables) -> Self {
            Self { tables, root_is_known: AtomicBool::new(false), fault: Arc::default() }
        }

        fn ask<T>(&self, question: impl FnOnce(&Tables) -> Result<Option<T>, Error>) -> Option<T> {
            question(&self.tables).unwrap_or_else(|error| {
                if !matches!(error, Error::Missing(_)) {
                    self.fault.get_or_init(|| error);
                }
                None
            })
        }

        pub(super) fn at_root<T>(
            &self,
            question: impl FnOnce(&Tables) -> Result<Option<T>, Error>,
        ) -> Option<T> {
            let answer = self.ask(question);
            self.root_is_known.store(answer.is_some(), Relaxed);
            answer
        }

        /// A search enters a table only by a capture or a placement, which leaves the quiet count at 0.
        pub(super) fn within_search(&self, position: &Position, depth: u32) -> Option<i32> {
            let worth_it =
                depth >= PROBE_DEPTH && position.quiet() == 0 && !self.root_is_known.load(Relaxed);
            worth_it.then(|| self.ask(|tables| tables.probe(position)))?.map(score)
        }
    }
}
