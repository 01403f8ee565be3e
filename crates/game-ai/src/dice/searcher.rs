//! The way in: a searcher for dice games.

use super::expectimax::{Root, Worker};
use super::table::Table;
use super::{Chances, DiceEvaluator, DiceGame, DiceOptions};
use crate::{Limits, Report, TableSizeError};
use core::fmt;

/// Searches a [`DiceGame`], which has an example, with a [`DiceEvaluator`]. Each side plays for its
/// own chance.
///
/// A ply is a roll and its answer, and depth 1 evaluates the position after each answer to the roll
/// in hand.
#[doc(alias("expectimax", "expectiminimax", "star1", "maxn"))]
pub struct DiceSearcher<E> {
    pub(super) evaluator: E,
    pub(super) options: DiceOptions,
    pub(super) table: Table,
}

impl<E> DiceSearcher<E> {
    /// An exact searcher with the default [`DiceOptions`].
    pub fn new(evaluator: E) -> Self {
        let options = DiceOptions::default();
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
    pub fn with_options(evaluator: E, options: DiceOptions) -> Result<Self, TableSizeError> {
        Ok(Self {
            evaluator,
            options,
            table: Table::new(options.table_bytes)?,
        })
    }

    /// The options in force.
    pub fn options(&self) -> DiceOptions {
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

    /// Finds the best answer to a roll within the limits. There is always one if one is legal,
    /// however tight they are.
    pub fn search<G: DiceGame>(
        &mut self,
        game: &G,
        roll: G::Roll,
        limits: &Limits,
    ) -> Report<G::Move, Chances>
    where
        E: DiceEvaluator<G>,
    {
        self.analyse(game, roll, 1, limits, |_| {})
    }

    /// Like [`search`](Self::search), for the best `lines` answers, and with a call to `on_depth`
    /// for each finished depth. The report has the best answer even if `lines` is 0.
    ///
    /// ```
    #[doc = include_str!("../doctests/race.txt")]
    /// use game_ai::{Chances, DiceSearcher, Limits};
    ///
    /// let game = Race { steps: [1, 2], turn: 0 }; // the game in the example of `DiceGame`
    /// let mut searcher = DiceSearcher::new(|_: &Race| Chances::from_weights(&[1.0, 1.0]));
    /// let report = searcher.analyse(&game, 2, usize::MAX, &Limits::depth(6), |_| {});
    /// assert_eq!(report.lines.len(), 2);
    /// assert!(report.lines[0].score.of(0) > report.lines[1].score.of(0));
    /// ```
    #[doc(alias = "analyze")]
    pub fn analyse<G: DiceGame>(
        &mut self,
        game: &G,
        roll: G::Roll,
        lines: usize,
        limits: &Limits,
        mut on_depth: impl FnMut(&Report<G::Move, Chances>),
    ) -> Report<G::Move, Chances>
    where
        E: DiceEvaluator<G>,
    {
        let root = Root {
            game,
            roll,
            lines: lines.max(1),
        };
        let worker = Worker::new(&self.evaluator, &self.table, self.options, &root, limits);

        // Through `dyn`, the search is compiled once, and not again for each caller's closure.
        let on_depth: &mut dyn FnMut(&_) = &mut on_depth;
        worker.run(&root, limits.max_depth(), on_depth)
    }
}

/// A clone has the same settings, and an empty table.
impl<E: Clone> Clone for DiceSearcher<E> {
    fn clone(&self) -> Self {
        Self {
            evaluator: self.evaluator.clone(),
            options: self.options,
            table: Table::new(self.options.table_bytes).unwrap_or_default(),
        }
    }
}

impl<E> fmt::Debug for DiceSearcher<E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("DiceSearcher")
            .field("options", &self.options)
            .finish_non_exhaustive()
    }
}
