//! The search of one position: the ways to settle it before trying its moves, in order of cost.

use super::entry::Entry;
use super::move_loop::Hints;
use super::score::{WIN, is_decisive};
use super::window::Window;
use super::worker::Worker;
use super::{Evaluator, Game, Score};
use crate::cpu;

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
