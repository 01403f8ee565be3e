//! The way in.

use super::table::Table;
use super::worker::Worker;
use super::{Evaluator, Game, Options, Query, Score};
use crate::{Limits, Report, TableSizeError};
use alloc::vec::Vec;
use core::fmt;

type OnDepth<'a, M> = &'a mut dyn FnMut(&Report<M, Score>);

/// Searches a [`Game`] with an [`Evaluator`]. Keep one between moves: its table makes the next
/// search quicker.
///
/// The [crate's front page](crate) has an example.
///
/// These make it faster, and leave its values as they are.
///
/// | Add | When it pays |
/// |---|---|
/// | `Game::priority` | Some moves are plainly better than others |
/// | `Game::is_tactical`, `tactical_moves` | The game has captures |
/// | `Game::legal_move` | Checking one move is much cheaper than listing all |
/// | `Options::with_depth_step` | Scores swing between odd and even depths, or only the last depth matters |
/// | `Options::with_mtdf`, `with_aspiration` | Scores take few values, or change little from one depth to the next |
/// | `Options::with_evaluation_cache` | An evaluation takes 100 ns or more, as a learned one does |
/// | `cpu::dispatch`, `cpu::dot` | An evaluation counts bits or sums rows of weights, and the build has no flags for the processor |
/// | `Evaluator::table_key` | Mirror images have the same value |
#[doc(alias("negamax", "minimax", "alpha-beta", "pvs", "iterative deepening"))]
pub struct Searcher<E> {
    evaluator: E,
    options: Options,
    table: Table,
}

impl<E> Searcher<E> {
    /// An exact searcher with the default [`Options`].
    pub fn new(evaluator: E) -> Self {
        let options = Options::default();
        Self {
            evaluator,
            options,
            table: Table::new(options.table_bytes).unwrap_or_default(),
        }
    }

    /// A searcher with these options.
    ///
    /// # Errors
    /// If the table is too large.
    pub fn with_options(evaluator: E, options: Options) -> Result<Self, TableSizeError> {
        Ok(Self {
            evaluator,
            options,
            table: Table::new(options.table_bytes)?,
        })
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
    #[doc(alias = "ucinewgame")]
    pub fn clear(&mut self) {
        self.table.clear();
    }

    /// Finds the best move within the limits. There is always one if a move is legal, however tight
    /// they are.
    ///
    /// ```
    #[doc = include_str!("../doctests/nim.txt")]
    /// use game_ai::{Limits, Searcher};
    ///
    /// let game = Nim { sticks: 10, turn: 0 }; // the game on the crate's front page
    /// let report = Searcher::new(|_: &Nim| 0).search(&game, &Limits::nodes(10_000));
    /// assert_eq!(report.best_move(), Some(2));
    /// ```
    #[doc(alias("choose_move", "best_move"))]
    pub fn search<G: Game>(&mut self, game: &G, limits: &Limits) -> Report<G::Move, Score>
    where
        E: Evaluator<G>,
    {
        let may_end_early =
            limits.time_limit().is_some() || limits.nodes.is_some() || limits.stop.is_some();
        let skips_depths = self.options.is_exact() && !may_end_early;
        let usual_step = if skips_depths { 2 } else { 1 };
        let step = self.options.depth_step.unwrap_or(usual_step);
        self.deepen(&Query::new(game), limits, step, &mut |_| {})
    }

    /// Like [`search`](Self::search), for a fuller [`Query`], and with a call to `on_depth` for
    /// each finished depth. It ends early once a forced result is certain.
    ///
    /// ```
    #[doc = include_str!("../doctests/nim.txt")]
    /// use game_ai::{Limits, Query, Searcher};
    ///
    /// let game = Nim { sticks: 6, turn: 0 }; // the game on the crate's front page
    /// let query = Query::new(&game).with_lines(2);
    /// let report = Searcher::new(|_: &Nim| 0).analyse(&query, &Limits::depth(6), |report| {
    ///     println!("depth {}: {:?}", report.depth, report.best_move());
    /// });
    /// assert_eq!(report.lines[0].score.to_string(), "win in 3");
    /// assert_eq!(report.lines[1].score.to_string(), "loss in 4");
    /// ```
    #[doc(alias = "analyze")]
    pub fn analyse<G: Game>(
        &mut self,
        query: &Query<'_, G>,
        limits: &Limits,
        mut on_depth: impl FnMut(&Report<G::Move, Score>),
    ) -> Report<G::Move, Score>
    where
        E: Evaluator<G>,
    {
        self.deepen(query, limits, self.options.depth_step(), &mut on_depth)
    }

    /// Through `dyn`, the search is compiled once, and not again for each caller's closure.
    fn deepen<G: Game>(
        &mut self,
        query: &Query<'_, G>,
        limits: &Limits,
        step: u8,
        on_depth: OnDepth<'_, G::Move>,
    ) -> Report<G::Move, Score>
    where
        E: Evaluator<G>,
    {
        self.table.next_search();

        // The depths are counted back from the limit, to end on it.
        let mut depths: Vec<u32> = (1..=limits.max_depth())
            .rev()
            .step_by(step.into())
            .collect();
        depths.reverse();

        #[cfg(feature = "std")]
        if self.options.threads > 1 && !self.table.is_empty() && !cfg!(target_family = "wasm") {
            return self.search_in_parallel(query, limits, &depths, on_depth);
        }
        self.worker(query, limits).deepen(query, &depths, on_depth)
    }

    pub(super) fn worker<'a, G: Game>(
        &'a self,
        query: &Query<'_, G>,
        limits: &'a Limits,
    ) -> Worker<'a, G, E>
    where
        E: Evaluator<G>,
    {
        Worker::new(&self.evaluator, &self.table, self.options, query, limits)
    }
}

/// A clone has the same evaluation and options, and an empty table of its own.
impl<E: Clone> Clone for Searcher<E> {
    fn clone(&self) -> Self {
        let table = Table::new(self.options.table_bytes).unwrap_or_default();
        Self {
            evaluator: self.evaluator.clone(),
            options: self.options,
            table,
        }
    }
}

impl<E> fmt::Debug for Searcher<E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Searcher")
            .field("options", &self.options)
            .finish_non_exhaustive()
    }
}
