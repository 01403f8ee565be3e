//! The way in: a searcher, and the question put to it.

use super::table::Table;
use super::worker::Worker;
use super::{Evaluator, Game, Options, Score};
use crate::{Limits, Report, TableSizeError};
use core::fmt;

/// A position to search, and what else the search should know or deliver.
#[derive(Clone)]
pub struct Query<'a, G: Game> {
    pub(super) game: &'a G,
    pub(super) history: &'a [G],
    pub(super) only: &'a [G::Move],
    pub(super) lines: usize,
}

impl<'a, G: Game> Query<'a, G> {
    /// Asks for the best line from `game`.
    pub fn new(game: &'a G) -> Self {
        Self { game, history: &[], only: &[], lines: 1 }
    }

    /// Gives the positions before this one, for draws by repetition. Those that cannot come again may be left out.
    #[must_use]
    pub fn with_history(self, history: &'a [G]) -> Self {
        Self { history, ..self }
    }

    /// Considers only these first moves, or all if none of them is legal.
    #[must_use]
    pub fn with_moves(self, only: &'a [G::Move]) -> Self {
        Self { only, ..self }
    }

    /// Asks for this many best lines, each with a different first move.
    #[must_use]
    pub fn with_lines(self, lines: usize) -> Self {
        Self { lines, ..self }
    }
}

impl<G: Game> fmt::Debug for Query<'_, G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Query")
            .field("key", &self.game.key())
            .field("lines", &self.lines)
            .finish_non_exhaustive()
    }
}

/// Searches a [`Game`] with an [`Evaluator`]. Keep one between moves: its table makes the next search quicker.
///
/// The [crate's front page](crate) has an example.
pub struct Searcher<E> {
    evaluator: E,
    options: Options,
    table: Table,
}

impl<E> Searcher<E> {
    /// An exact searcher with the default [`Options`].
    pub fn new(evaluator: E) -> Self {
        let options = Options::default();
        Self { evaluator, options, table: Table::new(options.table_bytes).unwrap_or_default() }
    }

    /// A searcher with these options.
    ///
    /// # Errors
    /// If the table is too large.
    pub fn with_options(evaluator: E, options: Options) -> Result<Self, TableSizeError> {
        Ok(Self { evaluator, options, table: Table::new(options.table_bytes)? })
    }

    /// The options in force.
    pub fn options(&self) -> Options {
        self.options
    }

    /// The evaluation in use.
    pub fn evaluator(&self) -> &E {
        &self.evaluator
    }

    /// The evaluation in use, to change. If its values change, [`clear`](Self::clear) the table.
    pub fn evaluator_mut(&mut self) -> &mut E {
        &mut self.evaluator
    }

    /// Forgets all earlier searches.
    pub fn clear(&mut self) {
        self.table.clear();
    }

    /// Finds the best move within the limits. There is always one if a move is legal, however tight they are.
    pub fn search<G: Game>(&mut self, game: &G, limits: &Limits) -> Report<G::Move, Score>
    where
        E: Evaluator<G>,
    {
        self.analyse(&Query::new(game), limits, |_| {})
    }

    /// Like [`search`](Self::search), for a fuller [`Query`], and with a call to `on_depth` for each finished depth.
    /// It ends early once a forced result is certain.
    pub fn analyse<G: Game>(
        &mut self,
        query: &Query<'_, G>,
        limits: &Limits,
        on_depth: impl FnMut(&Report<G::Move, Score>),
    ) -> Report<G::Move, Score>
    where
        E: Evaluator<G>,
    {
        self.table.next_search();
        let depths = (1..=limits.deepest())
            .rev()
            .step_by(self.options.depth_step.into())
            .collect::<alloc::vec::Vec<_>>();
        let lead = || self.worker(query, limits).deepen(query, depths.into_iter().rev(), on_depth);
        #[cfg(feature = "std")]
        if self.options.threads > 1 && !self.table.is_empty() && !cfg!(target_family = "wasm") {
            return self.with_helpers(query, limits.deepest(), lead);
        }
        lead()
    }

    fn worker<'a, G: Game>(&'a self, query: &Query<'_, G>, limits: &'a Limits) -> Worker<'a, G, E>
    where
        E: Evaluator<G>,
    {
        Worker::new(&self.evaluator, &self.table, self.options, query, limits)
    }

    /// Runs `lead` while helpers search the same position, only to fill the table. A limit on nodes counts the lead's.
    #[cfg(feature = "std")]
    fn with_helpers<G: Game>(
        &self,
        query: &Query<'_, G>,
        deepest: u32,
        lead: impl FnOnce() -> Report<G::Move, Score>,
    ) -> Report<G::Move, Score>
    where
        E: Evaluator<G>,
    {
        /// Stops the helpers even if the caller's code panics in the lead.
        struct Dismiss(crate::StopHandle);
        impl Drop for Dismiss {
            fn drop(&mut self) {
                self.0.stop();
            }
        }
        let dismiss = Dismiss(crate::StopHandle::new());
        let limits = &Limits::default().with_stop(dismiss.0.clone());
        std::thread::scope(|scope| {
            let spawn = |nth: u32| {
                // Helpers skip different depths, so that they run ahead of the lead rather than in step with it.
                let depths =
                    (1..=deepest).filter(move |depth| !(depth + nth).is_multiple_of(2 + nth % 3));
                let help =
                    move || self.worker(query, limits).deepen(query, depths, |_| {}).stats.nodes;
                std::thread::Builder::new().stack_size(8 << 20).spawn_scoped(scope, help).ok()
            };
            let helpers: alloc::vec::Vec<_> =
                (1..self.options.threads as u32).filter_map(spawn).collect();
            let mut report = lead();
            drop(dismiss);
            for helper in helpers {
                report.stats.nodes +=
                    helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
            }
            report
        })
    }
}

/// A clone has the same evaluation and options, and an empty table of its own.
impl<E: Clone> Clone for Searcher<E> {
    fn clone(&self) -> Self {
        let table = Table::new(self.options.table_bytes).unwrap_or_default();
        Self { evaluator: self.evaluator.clone(), options: self.options, table }
    }
}

impl<E> fmt::Debug for Searcher<E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Searcher").field("options", &self.options).finish_non_exhaustive()
    }
}
