//! The search of the root: to one depth, with aspiration windows or MTD(f) if they are on, and then
//! to one depth after another.

use super::score::{INFINITY, Window, is_decisive};
use super::worker::Worker;
use super::{Evaluator, Game, Query, Score};
use crate::{Line, Report};
use alloc::vec::Vec;
use core::cmp::Reverse;

/// Shallower scores swing too much to aim a narrow window at.
const MIN_NARROW_WINDOW_DEPTH: i32 = 4;

/// A move at the root, with what was last found out about it.
pub(super) struct RootMove<M> {
    pub(super) line: Line<M, Score>,
    /// Whether the line's score is the move's value at some depth, and not a guess or a bound.
    pub(super) is_exact: bool,
}

impl<M: Copy> RootMove<M> {
    /// A move whose value is only guessed at, or known only by a bound.
    pub(super) fn guess(mv: M, value: i32) -> Self {
        Self {
            line: Line::new(mv, Score::estimate(value)),
            is_exact: false,
        }
    }

    pub(super) fn mv(&self) -> M {
        self.line.moves[0]
    }
}

/// How one pass over the root's moves has ended.
enum Pass {
    /// The best move is in front, with its value and its line.
    Done,
    /// No move is worth more than this, which is at or below the window.
    FailedLow(i32),
    /// The move in front is worth at least this, which is at or above the window.
    FailedHigh(i32),
    /// The budget is spent.
    Aborted,
}

impl<G: Game, E: Evaluator<G>> Worker<'_, G, E> {
    /// Brings the best of `roots` to the front, with its line and its value.
    pub(super) fn search_root(&mut self, game: &G, roots: &mut [RootMove<G::Move>], depth: i32) {
        let may_narrow = depth >= MIN_NARROW_WINDOW_DEPTH && self.options.alpha_beta;
        let mut guess = roots[0].line.score.value();
        let mut width = self.options.aspiration;
        if may_narrow && self.options.mtdf {
            // The pass below then only confirms the value, mostly from the table, and finds a line.
            guess = self.mtdf(game, roots, depth, guess);
            width = 1;
        }

        // Aspiration windows. The value is usually near the last depth's, and a narrow window cuts
        // off more. If the value lies outside, that side of the window opens by ever larger steps.
        let mut window = Window::FULL;
        if may_narrow && width > 0 && !is_decisive(guess) {
            window = Window::around(guess, width);
        }
        loop {
            width = (2 * width).min(2 * INFINITY);
            match self.root_pass(game, roots, depth, window) {
                Pass::FailedLow(bound) => window.alpha = Window::around(bound, width).alpha,
                Pass::FailedHigh(bound) => window.beta = Window::around(bound, width).beta,
                Pass::Done | Pass::Aborted => return,
            }
        }
    }

    /// MTD(f): finds the value with null windows alone. Each answer is a bound and the next guess,
    /// until the bounds meet. The table spares each pass most of the work of those before it.
    fn mtdf(
        &mut self,
        game: &G,
        roots: &mut [RootMove<G::Move>],
        depth: i32,
        mut guess: i32,
    ) -> i32 {
        let mut lower = -INFINITY;
        let mut upper = INFINITY;
        while lower < upper && !self.budget.is_spent() {
            let window = Window::null(if guess == lower { guess } else { guess - 1 });
            guess = self.null_window_pass(game, roots, depth, window);
            if guess >= window.beta {
                lower = guess;
            } else {
                upper = guess;
            }
        }
        guess
    }

    /// Returns a bound on the root's value. A move that fails high comes to the front.
    fn null_window_pass(
        &mut self,
        game: &G,
        roots: &mut [RootMove<G::Move>],
        depth: i32,
        window: Window,
    ) -> i32 {
        let mut best = -INFINITY;
        for index in 0..roots.len() {
            let mv = self.next_root_move(game, roots, index, depth);
            let value = self.search_move::<false>(game, mv, depth - 1, 0, window);
            best = best.max(value);
            if self.budget.is_spent() {
                break;
            }
            if value >= window.beta {
                move_to_front(roots, index, RootMove::guess(mv, value));
                break;
            }
        }
        best
    }

    /// Searches the root's moves within a window. Each new best comes to the front.
    fn root_pass(
        &mut self,
        game: &G,
        roots: &mut [RootMove<G::Move>],
        depth: i32,
        mut window: Window,
    ) -> Pass {
        let first_alpha = window.alpha;
        let mut best = -INFINITY;
        for index in 0..roots.len() {
            let mv = self.next_root_move(game, roots, index, depth);
            let value = self.pv_search::<true>(game, mv, depth - 1, 0, window, index == 0);
            if self.budget.is_spent() {
                return Pass::Aborted;
            }
            best = best.max(value);

            if value >= window.beta {
                move_to_front(roots, index, RootMove::guess(mv, value));
                return Pass::FailedHigh(value);
            }
            if value > window.alpha {
                window.alpha = value;
                self.update_variation(0, mv);
                let line = Line {
                    moves: self.principal_variation(),
                    score: Score(value),
                };
                let exact = RootMove {
                    line,
                    is_exact: true,
                };
                move_to_front(roots, index, exact);
            }
        }

        if best <= first_alpha {
            Pass::FailedLow(best)
        } else {
            Pass::Done
        }
    }

    /// Brings the move to search next to `index`: the first of those left that no other thread has
    /// [claimed](super::claims), if there is one.
    fn next_root_move(
        &self,
        game: &G,
        roots: &mut [RootMove<G::Move>],
        index: usize,
        depth: i32,
    ) -> G::Move {
        let left = &mut roots[index..];
        let is_free = |root: &RootMove<G::Move>| !self.is_claimed(game, root.mv(), depth);
        if index > 0
            && let Some(free) = left.iter().position(is_free)
        {
            left[..=free].rotate_right(1);
        }
        left[0].mv()
    }
}

/// Replaces the move at `index` with `updated`, and puts it first. The others keep their order.
fn move_to_front<M>(roots: &mut [RootMove<M>], index: usize, updated: RootMove<M>) {
    roots[index] = updated;
    roots[..=index].rotate_right(1);
}

// Iterative deepening: searching one depth after another.
//
// There is an answer whenever a limit strikes. The shallow searches cost little, and pay for
// themselves in the move ordering that they leave behind.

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
