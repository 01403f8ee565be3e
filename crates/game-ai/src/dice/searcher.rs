//! The way in: a searcher for dice games, and its deepening.

use super::expectimax::{Window, Worker};
use super::table::Table;
use super::{Chances, DiceEvaluator, DiceGame, DiceOptions};
use crate::budget::Budget;
use crate::{Limits, Line, Report, Stats, TableSizeError};
use alloc::vec::Vec;
use core::fmt;

/// Searches a [`DiceGame`], which has an example, with a [`DiceEvaluator`]. Each side plays for its
/// own chance.
///
/// A ply is a roll and its answer, and depth 1 evaluates the position after each answer to the roll
/// in hand.
#[derive(Clone)]
pub struct DiceSearcher<E> {
    evaluator: E,
    options: DiceOptions,
    table: Table,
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
    /// for each finished depth.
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
        let mut moves = Vec::new();
        if game.outcome().is_none() {
            game.moves(roll, |mv| moves.push(mv));
        }
        let Self {
            evaluator,
            options,
            table,
        } = self;
        let (side, wanted, prunes) = (
            game.turn(),
            lines.max(1),
            options.pruning && game.sides() == 2,
        );
        let mut worker = Worker {
            evaluator,
            table,
            options: *options,
            prunes,
            budget: Budget::new(limits),
            stats: Stats::default(),
        };
        let mut report = Report::new(Vec::new());
        let by_chance = |a: &Line<_, Chances>, b: &Line<_, Chances>| {
            b.score.of(side).total_cmp(&a.score.of(side))
        };
        let deepest = if moves.is_empty() {
            0
        } else {
            limits.deepest()
        };
        for depth in 1..=deepest {
            // The best lines so far, in order. A move matters only if it beats the last of a full
            // list.
            let mut best: Vec<Line<G::Move, Chances>> = Vec::new();
            for &mv in &moves {
                let last = best.get(wanted - 1).filter(|_| prunes);
                let window =
                    last.map_or(Window::ALL, |line| Window::ALL.improved(side, line.score));
                let chances = worker.try_move(game, roll, mv, depth - 1, window);
                best.extend(window.contains(chances).then(|| Line::new(mv, chances)));
                best.sort_by(by_chance);
                best.truncate(wanted);
            }
            if worker.budget.spent {
                break;
            }
            let unsettled = report.best_move() != best.first().map(|line| line.moves[0]);
            moves.sort_by_key(|mv| {
                best.iter()
                    .position(|line| line.moves[0] == *mv)
                    .unwrap_or(wanted)
            });
            report = Report {
                depth,
                lines: best,
                stats: Stats {
                    nodes: worker.budget.nodes,
                    ..worker.stats
                },
            };
            on_depth(&report);
            if !worker.budget.allows_next_depth(unsettled) {
                break;
            }
        }
        if report.depth == 0 {
            let guess = |mv| {
                let next = game.play(roll, mv);
                Line::new(
                    mv,
                    next.outcome().unwrap_or_else(|| evaluator.evaluate(&next)),
                )
            };
            report.lines = moves.into_iter().take(wanted).map(guess).collect();
            report.lines.sort_by(by_chance);
        }
        Report {
            stats: Stats {
                nodes: worker.budget.nodes,
                ..worker.stats
            },
            ..report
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
