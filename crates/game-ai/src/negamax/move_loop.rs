//! The loop over a position's moves: alpha-beta with principal variation search and late move
//! reductions.

use super::game::{NO_MOVE, id_of, side_to_move};
use super::ordering::FailedQuiets;
use super::picker::MovePicker;
use super::score::{DRAW, INFINITY, is_decisive};
use super::window::Window;
use super::worker::Worker;
use super::{Evaluator, Game};
use alloc::collections::VecDeque;

/// Late move reductions apply from this depth, and from this move of a position.
const MIN_REDUCTION_DEPTH: i32 = 3;
const FIRST_LATE_MOVE: u32 = 3;

/// What a node has found out before it searches its moves.
#[derive(Clone, Copy)]
pub(super) struct Hints {
    /// The id of the move to try first, or [`NO_MOVE`].
    pub(super) first_move: u16,
    /// With razoring, what the quiet moves after the first are taken to be worth, unsearched.
    pub(super) razor_value: Option<i32>,
}

/// The best of a position's moves.
#[derive(Clone, Copy)]
pub(super) struct BestMove {
    pub(super) id: u16,
    pub(super) value: i32,
}

/// How far a position's moves have got.
struct MoveQueue<M> {
    picked: u32,
    /// The moves that another thread was searching, each with its place in the picker's order.
    deferred: VecDeque<(M, u32)>,
}

impl<M> MoveQueue<M> {
    const fn new() -> Self {
        Self {
            picked: 0,
            deferred: VecDeque::new(),
        }
    }
}

impl<G: Game, E: Evaluator<G>> Worker<'_, G, E> {
    /// Searches moves until one fails high or none is left.
    #[inline(always)]
    pub(super) fn search_moves<const PV: bool>(
        &mut self,
        game: &G,
        depth: i32,
        ply: usize,
        mut window: Window,
        hints: Hints,
    ) -> BestMove {
        let mut picker = if self.options.ordering {
            MovePicker::new(&self.ordering, hints.first_move, ply, depth)
        } else {
            MovePicker::unordered(&mut self.ordering, game)
        };
        let mut best = BestMove {
            id: NO_MOVE,
            value: -INFINITY,
        };
        let mut queue = MoveQueue::new();
        let mut failed_quiets = FailedQuiets::new();

        while let Some((mv, move_count)) = self.next_move(&mut picker, &mut queue, game, depth) {
            let id = id_of::<G>(mv);
            let is_first = move_count == 1;
            let is_quiet = !game.is_tactical(mv);

            // Razoring. Tactical moves come before quiet ones, so all that are left are quiet,
            // unless one has been deferred.
            if let Some(razor_value) = hints.razor_value
                && is_quiet
                && !is_first
            {
                best.value = best.value.max(razor_value);
                if queue.deferred.is_empty() {
                    break;
                }
                continue;
            }

            // Late move reductions. Good ordering puts the best move early, so a late quiet move is
            // searched less deeply first, and in full only if it then beats alpha.
            let may_reduce = self.options.reductions
                && is_quiet
                && !is_decisive(window.alpha)
                && !is_decisive(best.value);
            let reduction = if may_reduce {
                late_move_reduction(depth, move_count, PV)
            } else {
                0
            };
            let mut value = INFINITY;
            if reduction > 0 {
                value = self.reduced_search(game, mv, depth - 1 - reduction, ply, window.alpha);
            }
            if value > window.alpha {
                value = self.pv_search::<PV>(game, mv, depth - 1, ply, window, is_first);
            }
            if self.budget.is_spent() {
                break;
            }

            if value > best.value {
                best = BestMove { id, value };
            }

            // Beta cut-off. The opponent will not allow this position, so no other move matters.
            if value >= window.beta {
                if is_quiet {
                    let side = side_to_move(game);
                    self.ordering
                        .record_cut_off(side, ply, depth, id, &failed_quiets);
                }
                break;
            }
            if PV && value > window.alpha {
                window.alpha = value;
                self.update_variation(ply, mv);
            }
            if is_quiet {
                failed_quiets.push(id);
            }
        }
        picker.finish(&mut self.ordering);

        if queue.picked == 0 {
            best.value = DRAW;
        }
        best
    }

    /// The next move to search, with its place in the picker's order, from 1. Those that other
    /// threads have [claimed](super::claims) come last.
    #[inline(always)]
    fn next_move(
        &mut self,
        picker: &mut MovePicker,
        queue: &mut MoveQueue<G::Move>,
        game: &G,
        depth: i32,
    ) -> Option<(G::Move, u32)> {
        while let Some(mv) = picker.next(&mut self.ordering, game) {
            queue.picked += 1;
            if queue.picked == 1 || !self.is_claimed(game, mv, depth) {
                return Some((mv, queue.picked));
            }
            queue.deferred.push_back((mv, queue.picked));
        }
        queue.deferred.pop_front()
    }

    /// Asks whether a move beats `alpha`. It is kept out of line, so that a search without
    /// reductions does not carry one more copy of [`search_move`](Self::search_move).
    #[inline(never)]
    fn reduced_search(&mut self, game: &G, mv: G::Move, depth: i32, ply: usize, alpha: i32) -> i32 {
        self.search_move::<false>(game, mv, depth, ply, Window::null(alpha))
    }

    /// Principal variation search. The first move is probably the best, so each later one only has
    /// to be proved no better, which a null window does cheaply. One that turns out better is
    /// searched again for its value.
    #[inline(always)]
    pub(super) fn pv_search<const PV: bool>(
        &mut self,
        game: &G,
        mv: G::Move,
        depth: i32,
        ply: usize,
        window: Window,
        is_first: bool,
    ) -> i32 {
        let null_window_pays = !is_first && depth > 0 && self.options.alpha_beta;
        if !PV || null_window_pays {
            let value = self.search_move::<false>(game, mv, depth, ply, Window::null(window.alpha));
            if !PV || value <= window.alpha || value >= window.beta {
                return value;
            }
        }
        self.search_move::<true>(game, mv, depth, ply, window)
    }
}

/// The plies saved on a late move: `log2(depth) * log2(move_count) / 4`, rounded, and one fewer in
/// a PV node. At least one ply is left to search after the move.
#[inline]
fn late_move_reduction(depth: i32, move_count: u32, is_pv: bool) -> i32 {
    if depth < MIN_REDUCTION_DEPTH || move_count < FIRST_LATE_MOVE {
        return 0;
    }
    // The logarithm of the square counts in halves, so the product is in quarters.
    let twice_log2 = |n: u32| (n * n).ilog2() as i32;
    let product = twice_log2(depth as u32) * twice_log2(move_count.min(255));
    let plies = (product + 8) / 16 - i32::from(is_pv);
    plies.clamp(0, depth - 2)
}
