//! Iterative deepening: searching one depth after another.
//!
//! There is an answer whenever a limit strikes. The shallow searches cost little, and pay for
//! themselves in the move ordering that they leave behind.

use super::root::RootMove;
use super::worker::Worker;
use super::{Evaluator, Game, Query, Score};
use crate::{Line, Report};
use alloc::vec::Vec;
use core::cmp::Reverse;

impl<G: Game, E: Evaluator<G>> Worker<'_, G, E> {
    /// Searches each of `depths` in turn, until the budget is spent or the result is certain.
    pub(super) fn deepen(
        &mut self,
        query: &Query<'_, G>,
        depths: &[u32],
        mut on_depth: impl FnMut(&Report<G::Move, Score>),
    ) -> Report<G::Move, Score> {
        let mut roots = self.root_moves(query);
        let wanted = query.lines.max(1).min(roots.len());
        let mut report = Report::new(lines_of(&roots[..wanted]));
        if roots.is_empty() {
            return report;
        }

        for &depth in depths {
            // Multi-PV: each line is the best among the moves that the lines before it left over.
            for rank in 0..wanted {
                self.search_root(query.game, &mut roots[rank..], depth as i32);
            }
            let best_move_changed = report.best_move() != Some(roots[0].mv());

            if self.budget.is_spent() {
                // A move that has already overtaken the last depth's best is the better guess, once
                // its value is known. But exact mode keeps to whole depths, so that its score is
                // minimax's at the depth reported.
                let takes_part_of_a_depth = report.depth == 0 || !self.options.is_exact();
                let has_new_best = best_move_changed && roots[0].is_exact;
                if takes_part_of_a_depth && wanted == 1 && has_new_best {
                    report.lines = lines_of(&roots[..1]);
                }
                break;
            }

            roots[..wanted].sort_by_key(|root| Reverse(root.line.score));
            report = Report {
                depth,
                lines: lines_of(&roots[..wanted]),
                stats: self.stats(),
            };
            on_depth(&report);

            let is_certain = report
                .lines
                .iter()
                .all(|line| line.score.ends_within(depth));
            if is_certain || !self.budget.allows_next_depth(best_move_changed) {
                break;
            }
        }

        report.stats = self.stats();
        report
    }

    /// The moves to consider, the most promising first, all with the position's evaluation.
    fn root_moves(&mut self, query: &Query<'_, G>) -> Vec<RootMove<G::Move>> {
        let game = query.game;
        let mut moves = query.moves();
        if moves.is_empty() {
            return Vec::new();
        }
        if self.options.ordering {
            moves.sort_by_key(|&mv| Reverse((game.is_tactical(mv), game.priority(mv))));
        }

        let guess = self.evaluate(game);
        moves
            .into_iter()
            .map(|mv| RootMove::guess(mv, guess))
            .collect()
    }
}

fn lines_of<M: Copy>(roots: &[RootMove<M>]) -> Vec<Line<M, Score>> {
    roots.iter().map(|root| root.line.clone()).collect()
}
