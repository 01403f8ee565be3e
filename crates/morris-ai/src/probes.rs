//! Looks positions up in the solver's tables, for the root and for the search.

use alloc::sync::Arc;
use core::sync::atomic::{AtomicBool, Ordering::Relaxed};
use morris_rules::Position;
use morris_solver::{Error, Tables, Value, Verdict};
use std::sync::OnceLock;

/// A probe costs as much as some hundred nodes, so it is made only where it saves about as many.
const PROBE_DEPTH: u32 = 3;

/// Above any estimate, and below a win that the search has seen to its end.
pub(crate) fn score(value: Value) -> i32 {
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
    /// When the root is in the tables, the search only looks for the most testing move, and exact
    /// draws would blind it.
    root_is_known: AtomicBool,
    pub(crate) fault: Arc<OnceLock<Error>>,
}

impl Clone for Probes {
    fn clone(&self) -> Self {
        Self {
            fault: self.fault.clone(),
            ..Self::new(self.tables.clone())
        }
    }
}

impl Probes {
    pub(crate) fn new(tables: Tables) -> Self {
        Self {
            tables,
            root_is_known: AtomicBool::new(false),
            fault: Arc::default(),
        }
    }

    fn ask<T>(&self, question: impl FnOnce(&Tables) -> Result<Option<T>, Error>) -> Option<T> {
        question(&self.tables).unwrap_or_else(|error| {
            if !matches!(error, Error::Missing(_)) {
                self.fault.get_or_init(|| error);
            }
            None
        })
    }

    pub(crate) fn at_root<T>(
        &self,
        question: impl FnOnce(&Tables) -> Result<Option<T>, Error>,
    ) -> Option<T> {
        let answer = self.ask(question);
        self.root_is_known.store(answer.is_some(), Relaxed);
        answer
    }

    /// A search enters a table only by a capture or a placement, which leaves the quiet count at 0.
    pub(crate) fn within_search(&self, position: &Position, depth: u32) -> Option<i32> {
        let worth_it =
            depth >= PROBE_DEPTH && position.quiet() == 0 && !self.root_is_known.load(Relaxed);
        worth_it
            .then(|| self.ask(|tables| tables.probe(position)))?
            .map(score)
    }
}
