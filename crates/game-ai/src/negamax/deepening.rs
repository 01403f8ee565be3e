//! Iterative deepening at the root.

use super::score::{INFINITY, is_decisive};
use super::worker::{Window, Worker};
use super::{Evaluator, Game, Query, Score};
use crate::{Line, Report};
use alloc::vec::Vec;
use core::cmp::Reverse;

/// Shallower scores swing too much to aim a window at.
const ASPIRATION_DEPTH: i32 = 4;

impl<G: Game, E: Evaluator<G>> Worker<'_, G, E> {
    /// Searches each of `depths` in turn, until the budget is spent or the result is certain.
    pub(super) fn deepen(
        &mut self,
        query: &Query<'_, G>,
        depths: impl Iterator<Item = u32>,
        mut on_depth: impl FnMut(&Report<G::Move, Score>),
    ) -> Report<G::Move, Score> {
        let mut roots = self.root_lines(query);
        let wanted = query.lines.clamp(1, roots.len().max(1)).min(roots.len());
        let mut report = Report::new(roots[..wanted].to_vec());
        for depth in depths.take_while(|_| wanted > 0) {
            for rank in 0..wanted {
                self.find_best(query.game, &mut roots[rank..], depth as i32);
            }
            let unsettled = report.best_move() != Some(roots[0].moves[0]);
            if self.budget.spent {
                // A move that has already overtaken the last depth's best is the better guess.
                // Exact mode keeps to whole depths, so that its score is minimax's at the depth
                // reported.
                if unsettled && wanted == 1 && (report.depth == 0 || !self.options.is_exact()) {
                    report.lines[0] = roots[0].clone();
                }
                break;
            }
            roots[..wanted].sort_by_key(|line| Reverse(line.score));
            report = Report {
                depth,
                lines: roots[..wanted].to_vec(),
                stats: self.stats(),
            };
            on_depth(&report);
            let certain = |line: &Line<_, Score>| {
                line.score
                    .plies_to_win()
                    .or(line.score.plies_to_loss())
                    .is_some_and(|plies| plies <= depth)
            };
            if report.lines.iter().all(certain) || !self.budget.allows_next_depth(unsettled) {
                break;
            }
        }
        Report {
            stats: self.stats(),
            ..report
        }
    }

    /// One line for each move to consider, the most promising first, all with the position's
    /// evaluation.
    fn root_lines(&self, query: &Query<'_, G>) -> Vec<Line<G::Move, Score>> {
        let (game, mut moves) = (query.game, Vec::new());
        if game.outcome().is_some() {
            return Vec::new();
        }
        game.moves(|mv| moves.push(mv));
        if moves.iter().any(|mv| query.only.contains(mv)) {
            moves.retain(|mv| query.only.contains(mv));
        }
        if self.options.ordering {
            moves.sort_by_key(|&mv| Reverse((game.is_tactical(mv), game.priority(mv))));
        }
        let score = Score(self.evaluate(game));
        moves.into_iter().map(|mv| Line::new(mv, score)).collect()
    }

    /// Brings the best of `roots` to the front, with its line and its value.
    fn find_best(&mut self, game: &G, roots: &mut [Line<G::Move, Score>], depth: i32) {
        let (mut guess, mut width) = (roots[0].score.0, self.options.aspiration);
        if self.options.mtdf && depth >= ASPIRATION_DEPTH && self.options.alpha_beta {
            // The search below then only confirms the value, mostly from the table, and finds its
            // line.
            (guess, width) = (self.close_in(game, roots, depth), 1);
        }
        let mut window = Window {
            alpha: -INFINITY,
            beta: INFINITY,
        };
        if width > 0 && depth >= ASPIRATION_DEPTH && self.options.alpha_beta && !is_decisive(guess)
        {
            window = Window {
                alpha: (guess - width).max(-INFINITY),
                beta: (guess + width).min(INFINITY),
            };
        }
        while let Some(bound) = self.search_roots(game, roots, depth, window) {
            width = (2 * width).min(2 * INFINITY);
            if bound <= window.alpha {
                window.alpha = (bound - width).max(-INFINITY);
            } else {
                window.beta = (bound + width).min(INFINITY);
            }
        }
    }

    /// Finds the value by asking only whether it is above one guess after another, and brings its
    /// move to the front.
    fn close_in(&mut self, game: &G, roots: &mut [Line<G::Move, Score>], depth: i32) -> i32 {
        let (mut guess, mut lower, mut upper) = (roots[0].score.0, -INFINITY, INFINITY);
        while lower < upper && !self.budget.spent {
            let window = Window::above(if guess == lower { guess } else { guess - 1 });
            guess = -INFINITY;
            for index in 0..roots.len() {
                guess = guess.max(self.try_move::<false>(
                    game,
                    roots[index].moves[0],
                    depth - 1,
                    0,
                    window,
                ));
                if guess >= window.beta && !self.budget.spent {
                    roots[..=index].rotate_right(1);
                    roots[0] = Line::new(roots[0].moves[0], Score::estimate(guess));
                    break;
                }
            }
            *(if guess >= window.beta {
                &mut lower
            } else {
                &mut upper
            }) = guess;
        }
        guess
    }

    /// Returns a bound if the best value lies outside the window.
    fn search_roots(
        &mut self,
        game: &G,
        roots: &mut [Line<G::Move, Score>],
        depth: i32,
        mut window: Window,
    ) -> Option<i32> {
        let (floor, mut best) = (window.alpha, -INFINITY);
        for index in 0..roots.len() {
            let mv = roots[index].moves[0];
            let value = self.scout::<true>(game, mv, depth - 1, 0, window, index == 0);
            if self.budget.spent {
                return None;
            }
            best = best.max(value);
            if value > window.alpha {
                roots[..=index].rotate_right(1);
                if value >= window.beta {
                    roots[0] = Line::new(mv, Score::estimate(value));
                    return Some(value);
                }
                self.extend_line(0, mv);
                roots[0] = Line {
                    moves: self.lines[0].iter().rev().copied().collect(),
                    score: Score(value),
                };
                window.alpha = value;
            }
        }
        (best <= floor).then_some(best)
    }
}
