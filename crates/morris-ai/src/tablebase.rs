//! Tablebase probing: looks positions up in the solver's tables, at the root and within the search.

use crate::chances::KNOWN_WIN;
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::sync::atomic::{AtomicBool, Ordering};
use game_ai::{Line, Score};
use morris_rules::{Move, Position};
use morris_solver::{Error, Tables, Value, Verdict};
use std::sync::OnceLock;

/// A probe costs as much as some hundred nodes, so it is made only with this many plies left to
/// search, where it saves about as many.
const MIN_PROBE_DEPTH: u32 = 3;

/// The solver's tables, and the first fault met in them.
#[derive(Debug)]
pub(crate) struct Tablebase {
    tables: Tables,
    /// When the root is in the tables, the search only looks for the most testing move, and exact
    /// draws would blind it.
    root_is_known: AtomicBool,
    first_error: Arc<OnceLock<Error>>,
}

/// A clone shares the tables and their faults, but will search from roots of its own.
impl Clone for Tablebase {
    fn clone(&self) -> Self {
        Self {
            tables: self.tables.clone(),
            root_is_known: AtomicBool::new(false),
            first_error: Arc::clone(&self.first_error),
        }
    }
}

impl Tablebase {
    pub(crate) fn new(tables: Tables) -> Self {
        Self {
            tables,
            root_is_known: AtomicBool::new(false),
            first_error: Arc::default(),
        }
    }

    /// How many tables there are.
    pub(crate) fn len(&self) -> usize {
        self.tables.len()
    }

    /// The first damaged or unreadable table that a probe has met.
    pub(crate) fn first_error(&self) -> Option<&Error> {
        self.first_error.get()
    }

    /// Every move from the root with its true value, best first, if the tables have them all. The
    /// search that follows is told whether they have.
    pub(crate) fn exact_lines(&self, root: &Position) -> Option<Vec<Line<Move, Score>>> {
        let ranked = self.accept(self.tables.rank_moves(root));
        self.root_is_known
            .store(ranked.is_some(), Ordering::Relaxed);

        let lines = ranked?
            .into_iter()
            .map(|(mv, value)| Line::new(mv, Score::estimate(score(value))));
        Some(lines.collect())
    }

    /// The true result for the player to move, if it is known.
    pub(crate) fn verdict(&self, position: &Position) -> Option<Verdict> {
        self.accept(self.tables.probe(position)).map(Value::verdict)
    }

    /// The true value of a position that has `depth` plies left to search, if it is known and worth
    /// the look-up.
    pub(crate) fn probe_in_search(&self, position: &Position, depth: u32) -> Option<i32> {
        // A search enters a table only by a capture or a placement, which leaves the quiet count
        // at 0.
        let may_have_entered = position.quiet() == 0;
        if depth < MIN_PROBE_DEPTH || !may_have_entered {
            return None;
        }
        if self.root_is_known.load(Ordering::Relaxed) {
            return None;
        }

        self.accept(self.tables.probe(position)).map(score)
    }

    /// Turns an error into "not known", so that play goes on. A missing table is no fault, because
    /// any part of the tables is of use.
    fn accept<T>(&self, answer: Result<Option<T>, Error>) -> Option<T> {
        match answer {
            Ok(known) => known,
            Err(Error::Missing(_)) => None,
            Err(error) => {
                self.first_error.get_or_init(|| error);
                None
            }
        }
    }
}

/// A true value in the units of the search, which then prefers near wins and distant losses.
fn score(value: Value) -> i32 {
    let distance = i32::from(value.distance().unwrap_or(0));
    match value.verdict() {
        Verdict::Win => KNOWN_WIN - distance,
        Verdict::Draw => 0,
        Verdict::Loss => distance - KNOWN_WIN,
    }
}
