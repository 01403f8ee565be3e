//! Plays one game, and holds the players to the rules.

use super::Results;
use crate::{Chances, DiceGame, Game, Outcome, Rng};
use alloc::vec::Vec;
use core::fmt;
use web_time::Instant;

/// What a player is shown when it is to move.
#[non_exhaustive]
pub struct Turn<'a, G: Game> {
    /// The position.
    pub game: &'a G,
    /// Its legal moves. There is at least one.
    pub legal_moves: &'a [G::Move],
    /// The positions before it, from the opening on.
    pub history: &'a [G],
    /// The move that was made in each of those.
    pub played: &'a [G::Move],
}

impl<G: Game> Clone for Turn<'_, G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Game> Copy for Turn<'_, G> {}

impl<G: Game> fmt::Debug for Turn<'_, G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Turn")
            .field("ply", &self.played.len())
            .finish_non_exhaustive()
    }
}

/// One game of a round.
pub(super) struct Referee<'a> {
    /// The side that the first player takes.
    pub(super) seat: usize,
    pub(super) max_plies: usize,
    pub(super) results: &'a mut Results,
}

impl Referee<'_> {
    /// Times the choice of `side`, and returns it if it is legal. `choose` is told whether the
    /// first player has that side.
    fn ask<M: Eq>(
        &mut self,
        side: usize,
        legal: &[M],
        choose: impl FnOnce(bool) -> Option<M>,
    ) -> Option<M> {
        let (player, started) = (usize::from(side != self.seat), Instant::now());
        let choice = choose(player == 0).filter(|mv| legal.contains(mv));
        self.results.time[player] += started.elapsed();
        self.results.moves[player] += 1;
        self.results.forfeits[player] += u64::from(choice.is_none());
        choice
    }

    /// Returns the first player's score.
    pub(super) fn play<G: Game>(
        &mut self,
        mut game: G,
        mut choose: impl FnMut(bool, Turn<'_, G>) -> Option<G::Move>,
    ) -> f64 {
        let (mut history, mut played, mut legal): (Vec<G>, _, _) = Default::default();
        loop {
            let occurrences = || {
                1 + history
                    .iter()
                    .filter(|earlier| earlier.key() == game.key())
                    .count()
            };
            match game.outcome() {
                Some(Outcome::Winner(side)) => return f64::from(side == self.seat),
                Some(Outcome::Draw) => return 0.5,
                None if game
                    .repetitions_to_draw()
                    .is_some_and(|needed| occurrences() >= needed as usize) =>
                {
                    return 0.5;
                }
                None => Vec::clear(&mut legal),
            }
            game.moves(|mv| legal.push(mv));
            if legal.is_empty() || history.len() >= self.max_plies {
                return 0.5;
            }
            let turn = Turn {
                game: &game,
                legal_moves: &legal,
                history: &history,
                played: Vec::as_slice(&played),
            };
            let Some(mv) = self.ask(game.turn(), &legal, |first| choose(first, turn)) else {
                return f64::from(game.turn() != self.seat);
            };
            played.push(mv);
            let next = game.play(mv);
            history.push(core::mem::replace(&mut game, next));
        }
    }

    /// Returns the first player's score. Each side has dice of its own, so its luck is the same in
    /// every game of the round.
    pub(super) fn play_dice<G: DiceGame>(
        &mut self,
        mut game: G,
        mut dice: [Rng; Chances::MAX_SIDES],
        mut choose: impl FnMut(bool, &G, G::Roll) -> Option<G::Move>,
    ) -> f64 {
        let (mut rolls, mut legal, shared) =
            (Vec::new(), Vec::new(), 1.0 / game.sides().max(2) as f64);
        for _ in 0..self.max_plies {
            if game.outcome().is_some() {
                break;
            }
            let (side, mut total) = (game.turn(), 0usize);
            rolls.clear();
            game.rolls(|roll, weight| {
                total = total.saturating_add(weight as usize);
                rolls.push((roll, total));
            });
            let drawn = dice[side % dice.len()].below(total);
            let Some(&(roll, _)) = rolls.iter().find(|&&(_, below)| drawn < below) else {
                break;
            };
            legal.clear();
            game.moves(roll, |mv| legal.push(mv));
            let choice = match legal[..] {
                [] => break,
                [forced] => Some(forced),
                _ => self.ask(side, &legal, |first| choose(first, &game, roll)),
            };
            let Some(mv) = choice else {
                return f64::from(side != self.seat);
            };
            game = game.play(roll, mv);
        }
        game.outcome()
            .map_or(shared, |chances| chances.of(self.seat).into())
    }
}
