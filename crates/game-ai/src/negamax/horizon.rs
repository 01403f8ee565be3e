//! What a selective search does where its depth runs out.

use super::ordering::Picker;
use super::score::INFINITY;
use super::table::NO_MOVE;
use super::worker::{Window, Worker};
use super::{Evaluator, Game};

/// How far tactical moves are followed past the horizon.
const MOST_PLIES_PAST: i32 = 8;

impl<G: Game, E: Evaluator<G>> Worker<'_, G, E> {
    /// The value of an unfinished position at the horizon (`depth` 0) or past it.
    pub(super) fn horizon(&mut self, game: &G, depth: i32, ply: usize, mut window: Window) -> i32 {
        // Under a threat the side to move may not rest on the evaluation: it has to find an answer.
        let must_answer = depth == 0 && self.options.extensions && game.is_threatened();
        let mut best = if must_answer {
            -INFINITY
        } else {
            self.evaluate(game)
        };
        if !must_answer
            && (best >= window.beta || !self.options.quiescence || depth <= -MOST_PLIES_PAST)
        {
            return best;
        }
        let mut picker = Picker::new(&self.ordering, NO_MOVE, ply, 1);
        while best < window.beta && !self.budget.spent {
            let ordering = &mut self.ordering;
            let Some(mv) = (if must_answer {
                picker.next(ordering, game)
            } else {
                picker.next_tactical(ordering, game)
            }) else {
                break;
            };
            window.alpha = window.alpha.max(best);
            best = best.max(self.try_move::<false>(game, mv, depth - 1, ply, window));
        }
        picker.finish(&mut self.ordering);
        if best == -INFINITY { 0 } else { best }
    }
}
