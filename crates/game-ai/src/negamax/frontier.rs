//! Frontier nodes: those one ply from the horizon, which make most of a search's moves.
//!
//! Here a move costs little more to try than to rank. So after the killers and the tactical moves,
//! the rest are tried as the game gives them, with no list.

use super::game::{NO_MOVE, id_of, move_with_id, side_to_move};
use super::score::{DRAW, INFINITY};
use super::worker::Worker;
use super::{Evaluator, Game};
use crate::cpu;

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
