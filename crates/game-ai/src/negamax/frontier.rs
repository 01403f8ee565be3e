//! The last ply before the horizon, where most of a search's nodes are.
//!
//! Here a move costs little more to try than to rank, so after the killers and the tactical moves
//! the rest are tried as the game gives them, with no list.

use super::score::INFINITY;
use super::worker::Worker;
use super::{Evaluator, Game};

impl<G: Game, E: Evaluator<G>> Worker<'_, G, E> {
    /// The value of an unfinished position one ply deep, or a lower bound on it once that reaches
    /// `beta`.
    #[inline(never)]
    pub(super) fn frontier(&mut self, game: &G, ply: usize, beta: i32) -> i32 {
        let (game, killers) = (&game.clone(), *self.ordering.killers(ply));
        let (mut best, mut tried) = (-INFINITY, [None; 2]);
        for nth in 0..2 {
            if let Some(mv) = game.legal_move(killers[nth]) {
                best = best.max(self.leaf(game, mv, ply));
                if best >= beta {
                    return best;
                }
                tried[nth] = Some(mv);
            }
        }
        game.tactical_moves(|mv| {
            if best < beta && !tried.contains(&Some(mv)) {
                best = best.max(self.leaf(game, mv, ply));
            }
        });
        if best >= beta {
            return best;
        }
        game.moves(
            #[inline(always)]
            |mv| {
                if best < beta && !game.is_tactical(mv) && !tried.contains(&Some(mv)) {
                    best = best.max(self.leaf(game, mv, ply));
                    if best >= beta && G::move_id(mv) != killers[0] {
                        *self.ordering.killers(ply) = [G::move_id(mv), killers[0]];
                    }
                }
            },
        );
        if best == -INFINITY { 0 } else { best }
    }

    /// The value of a move at the horizon, for the mover.
    #[inline(always)]
    fn leaf(&mut self, game: &G, mv: G::Move, ply: usize) -> i32 {
        if !self.budget.take_node() {
            return 0;
        }
        let next = game.play(mv);
        let value = self
            .result(&next, ply + 1)
            .unwrap_or_else(|| self.evaluate(&next));
        if next.turn() == game.turn() {
            value
        } else {
            -value
        }
    }
}
