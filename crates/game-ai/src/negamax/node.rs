//! The search of one position: the ways to settle it before trying its moves, in order of cost, and
//! then the loop over those moves.

use super::entry::Entry;
use super::game::{NO_MOVE, id_of, move_with_id, side_to_move};
use super::ordering::FailedQuiets;
use super::picker::MovePicker;
use super::score::{DRAW, INFINITY, WIN, Window, is_decisive};
use super::worker::Worker;
use super::{Evaluator, Game, Score};
use crate::cpu;
use alloc::collections::VecDeque;

/// The table is used from this depth. Below it, searching again costs less than a cache miss.
const MIN_TABLE_DEPTH: i32 = 2;
/// An enhanced transposition cut-off makes a look-up for every move, which pays from this depth.
const MIN_ENHANCED_DEPTH: i32 = 4;

impl<G: Game, E: Evaluator<G>> Worker<'_, G, E> {
    /// The value of an unfinished position, or a bound on it if it lies outside the window.
    #[inline(always)]
    pub(super) fn node<const PV: bool>(
        &mut self,
        game: &G,
        depth: i32,
        ply: usize,
        window: Window,
    ) -> i32 {
        if PV {
            return self.pv_node(game, depth, ply, window);
        }
        cpu::dispatch(
            #[inline(always)]
            move || self.search_node::<false>(game, depth, ply, window),
        )
    }

    /// PV nodes are too few to be worth compiling for each processor.
    #[inline(never)]
    fn pv_node(&mut self, game: &G, depth: i32, ply: usize, window: Window) -> i32 {
        self.search_node::<true>(game, depth, ply, window)
    }

    #[inline(always)]
    fn search_node<const PV: bool>(
        &mut self,
        game: &G,
        depth: i32,
        ply: usize,
        mut window: Window,
    ) -> i32 {
        debug_assert!(depth > 0, "the horizon belongs to the quiescence search");
        debug_assert!(PV || window.is_null(), "only a PV node has an open window");

        // Step 1. Mate distance pruning. Nothing here is better than a win on the next ply, or
        // worse than such a loss, so a shorter win found elsewhere cannot be beaten.
        let quickest_win = WIN - ply as i32 - 1;
        if window.alpha >= quickest_win {
            return quickest_win;
        }
        if window.beta <= -quickest_win {
            return -quickest_win;
        }

        // Step 2. Transposition table cut-off. An earlier visit may have settled the position. A PV
        // node is searched all the same, to find its line.
        let mut slot = None;
        let mut known = Entry::unknown(depth);
        if depth >= MIN_TABLE_DEPTH && !self.table.is_empty() {
            let slot = *slot.insert(self.table_slot(game, depth));
            if let Some(entry) = self.probe_table(slot, depth, ply) {
                let may_cut_off = !PV || !self.options.alpha_beta;
                if may_cut_off && let Some(value) = entry.cut_off(window) {
                    return value;
                }
                known = Entry { depth, ..entry };
            }
        }

        // Step 3. Endgame tablebase probe. The evaluator may know the value without a search.
        if let Some(value) = self.evaluator.known_value(game, depth as u32) {
            return Score::estimate(value).value();
        }

        let mut hints = Hints {
            first_move: known.move_id,
            razor_value: None,
        };
        if !PV && self.options.has_margins() && self.may_prune_by_margin(game, depth, window) {
            let evaluation = self.evaluate(game);

            // Step 4. Reverse futility pruning. In the plies that are left, the opponent is unlikely
            // to drag an evaluation that is far above beta back under it.
            let pessimistic = evaluation - self.options.futility * depth;
            if self.options.futility > 0 && pessimistic >= window.beta {
                return pessimistic;
            }

            // Step 5. Razoring. Nor is a quiet move likely to lift one that is far below alpha.
            let optimistic = evaluation + self.options.razoring * depth;
            if self.options.razoring > 0 && optimistic <= window.alpha {
                hints.razor_value = Some(optimistic);
            }
        }

        // Step 6. Enhanced transposition cut-off. If the table shows that some move fails high,
        // trying it first ends this node after one look-up.
        if !PV && depth >= MIN_ENHANCED_DEPTH && slot.is_some() && self.options.ordering {
            hints.first_move = cpu::dispatch(
                #[inline(always)]
                || self.enhanced_transposition_cut_off(game, depth, window.beta, hints.first_move),
            );
        }

        // Step 7. Search the moves.
        if !self.options.alpha_beta {
            window = Window::FULL;
        }
        let _claim = self.claim(game, depth);
        let best = self.search_moves::<PV>(game, depth, ply, window, hints);

        // Step 8. Store the result, unless the search was cut short.
        if let Some(slot) = slot
            && !self.budget.is_spent()
        {
            self.store_in_table(slot, ply, known, window, best);
        }
        best.value
    }

    /// No evaluation is a guide near the move limit, or where the length of a forced win is at
    /// stake.
    #[inline]
    fn may_prune_by_margin(&self, game: &G, depth: i32, window: Window) -> bool {
        !is_decisive(window.beta)
            && game
                .plies_until_draw()
                .is_none_or(|plies| plies > depth as u32)
            && self.evaluator.is_reliable(game)
    }
}

// The loop over a position's moves: alpha-beta with principal variation search and late move
// reductions.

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

// Frontier nodes: those one ply from the horizon, which make most of a search's moves.
//
// Here a move costs little more to try than to rank. So after the killers and the tactical moves,
// the rest are tried as the game gives them, with no list.

impl<G: Game, E: Evaluator<G>> Worker<'_, G, E> {
    /// The value of an unfinished position one ply deep, or a lower bound on it once that reaches
    /// `beta`.
    #[inline(always)]
    pub(super) fn frontier(&mut self, game: &G, ply: usize, beta: i32) -> i32 {
        cpu::dispatch(
            #[inline(always)]
            move || self.search_frontier(game, ply, beta),
        )
    }

    #[inline(always)]
    fn search_frontier(&mut self, game: &G, ply: usize, beta: i32) -> i32 {
        let mut best = -INFINITY;

        let mut tried = self.ordering.killers(ply);
        for id in &mut tried {
            let Some(mv) = move_with_id(game, *id) else {
                *id = NO_MOVE;
                continue;
            };
            best = best.max(self.leaf(game, mv, ply));
            if best >= beta {
                return best;
            }
        }
        let is_new = |mv| id_of::<G>(mv) != tried[0] && id_of::<G>(mv) != tried[1];

        // The game cannot be told to stop listing, so after a cut-off its moves are ignored.
        game.tactical_moves(
            #[inline(always)]
            |mv| {
                if best < beta && is_new(mv) {
                    best = best.max(self.leaf(game, mv, ply));
                }
            },
        );
        if best >= beta {
            return best;
        }

        game.moves(
            #[inline(always)]
            |mv| {
                if best >= beta || game.is_tactical(mv) || !is_new(mv) {
                    return;
                }
                best = best.max(self.leaf(game, mv, ply));
                if best >= beta {
                    self.ordering.add_killer(ply, id_of::<G>(mv));
                }
            },
        );

        let had_no_move = best == -INFINITY;
        if had_no_move { DRAW } else { best }
    }

    /// Makes a move to the horizon, and returns its value for the mover.
    #[inline(always)]
    fn leaf(&mut self, game: &G, mv: G::Move, ply: usize) -> i32 {
        if !self.budget.take_node() {
            return 0;
        }
        let next = game.play(mv);
        let value = match self.terminal_value(&next, ply + 1) {
            Some(value) => value,
            None => self.evaluate(&next),
        };
        if side_to_move(&next) == side_to_move(game) {
            value
        } else {
            -value
        }
    }
}

// Quiescence search.
//
// An evaluation misjudges a position in the middle of an exchange (the horizon effect). So where
// the depth runs out, tactical moves are followed until the position is quiet.

/// How far tactical moves are followed past the horizon.
const MAX_QUIESCENCE_PLIES: i32 = 8;

impl<G: Game, E: Evaluator<G>> Worker<'_, G, E> {
    /// The value of an unfinished position at the horizon, where `depth` is 0, or past it.
    pub(super) fn quiescence(
        &mut self,
        game: &G,
        depth: i32,
        ply: usize,
        mut window: Window,
    ) -> i32 {
        debug_assert!(depth <= 0, "the horizon has not been reached");

        // Stand pat. The mover need not make a tactical move, so the evaluation is a floor.
        let mut best = self.evaluate(game);
        if best >= window.beta || depth <= -MAX_QUIESCENCE_PLIES {
            return best;
        }

        let mut picker = MovePicker::new(&self.ordering, NO_MOVE, ply, depth);
        while best < window.beta && !self.budget.is_spent() {
            let Some(mv) = picker.next_tactical(&mut self.ordering, game) else {
                break;
            };

            window.alpha = window.alpha.max(best);
            best = best.max(self.search_move::<false>(game, mv, depth - 1, ply, window));
        }
        picker.finish(&mut self.ordering);
        best
    }
}
