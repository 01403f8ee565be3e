//! Iterative deepening, from a position and the roll that waits for an answer in it.

use super::expectimax::Worker;
use super::game::side_to_roll;
use super::window::Window;
use super::{Chances, DiceEvaluator, DiceGame};
use crate::{Line, Report};
use alloc::vec::Vec;

/// What is asked of a search.
pub(super) struct Root<'a, G: DiceGame> {
    pub(super) game: &'a G,
    pub(super) roll: G::Roll,
    /// How many of the best answers are wanted: at least one.
    pub(super) lines: usize,
}

impl<G: DiceGame> Root<'_, G> {
    /// Puts the mover's best chance first.
    fn sort(&self, lines: &mut [Line<G::Move, Chances>]) {
        let side = side_to_roll(self.game);
        lines.sort_by(|a, b| b.score.of(side).total_cmp(&a.score.of(side)));
    }
}

impl<E> Worker<'_, E> {
    /// Searches on as many threads as the options say.
    pub(super) fn run<G: DiceGame>(
        mut self,
        root: &Root<'_, G>,
        max_depth: u32,
        on_depth: impl FnMut(&Report<G::Move, Chances>),
    ) -> Report<G::Move, Chances>
    where
        E: DiceEvaluator<G>,
    {
        #[cfg(feature = "std")]
        if self.options.threads > 1 && !self.table.is_empty() && !cfg!(target_family = "wasm") {
            return self.deepen_in_parallel(root, max_depth, on_depth);
        }
        self.deepen(root, max_depth, on_depth)
    }

    /// Searches one depth after another, until `max_depth` or until the budget is spent.
    pub(super) fn deepen<G: DiceGame>(
        &mut self,
        root: &Root<'_, G>,
        max_depth: u32,
        mut on_depth: impl FnMut(&Report<G::Move, Chances>),
    ) -> Report<G::Move, Chances>
    where
        E: DiceEvaluator<G>,
    {
        let mut report = Report::new(Vec::new());
        let mut moves = Vec::new();
        if root.game.outcome().is_none() {
            root.game.moves(root.roll, |mv| moves.push(mv));
        }
        if moves.is_empty() {
            return report;
        }

        for depth in 1..=max_depth {
            let lines = self.best_lines(root, &moves, depth);
            if self.budget.is_spent() {
                break;
            }

            // The next depth tries these first, which narrows its window soonest.
            let rank = |mv: &G::Move| lines.iter().position(|line| line.moves[0] == *mv);
            moves.sort_by_key(|mv| rank(mv).unwrap_or(root.lines));

            let last_best_move = report.best_move();
            report = Report {
                depth,
                lines,
                stats: self.stats(),
            };
            on_depth(&report);

            let best_move_changed = report.best_move() != last_best_move;
            if !self.budget.allows_next_depth(best_move_changed) {
                break;
            }
        }

        if report.depth == 0 {
            report.lines = self.guesses(root, &moves);
        }
        report.stats = self.stats();
        report
    }

    /// The best of `moves` at one depth, in order.
    fn best_lines<G: DiceGame>(
        &mut self,
        root: &Root<'_, G>,
        moves: &[G::Move],
        depth: u32,
    ) -> Vec<Line<G::Move, Chances>>
    where
        E: DiceEvaluator<G>,
    {
        let mut best: Vec<Line<G::Move, Chances>> = Vec::new();
        for &mv in moves {
            // Once the list is full, a move matters only if it beats the last.
            let mut window = Window::FULL;
            if self.uses_star1
                && let Some(last) = best.get(root.lines - 1)
            {
                window = window.narrowed(root.game.turn(), last.score);
            }

            let chances = self.search_move(root.game, root.roll, mv, depth - 1, window);
            if window.contains(chances) {
                best.push(Line::new(mv, chances));
                root.sort(&mut best);
                best.truncate(root.lines);
            }
        }
        best
    }

    /// Lines for when the limits allow no search at all: the first moves, with their evaluations.
    fn guesses<G: DiceGame>(
        &self,
        root: &Root<'_, G>,
        moves: &[G::Move],
    ) -> Vec<Line<G::Move, Chances>>
    where
        E: DiceEvaluator<G>,
    {
        let mut lines = Vec::new();
        for &mv in moves.iter().take(root.lines) {
            let next = root.game.play(root.roll, mv);
            let chances = match self.known(&next) {
                Some(known) => known,
                None => self.evaluator.evaluate(&next),
            };
            lines.push(Line::new(mv, chances));
        }
        root.sort(&mut lines);
        lines
    }
}
