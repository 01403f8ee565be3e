//! Quiescence search.
//!
//! An evaluation misjudges a position in the middle of an exchange (the horizon effect). So where
//! the depth runs out, tactical moves are followed until the position is quiet.

use super::game::NO_MOVE;
use super::picker::MovePicker;
use super::window::Window;
use super::worker::Worker;
use super::{Evaluator, Game};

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
