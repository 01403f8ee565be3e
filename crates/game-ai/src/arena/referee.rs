//! Plays one game, and holds the players to the rules.

use super::Results;
use crate::dice::side_to_roll;
use crate::negamax::{outcome_of, side_to_move};
use crate::{DiceGame, Game, Outcome, Rng};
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

/// Runs one game of a round. Scores are the first player's.
pub(super) struct Referee<'a> {
    /// The side that the first player takes.
    pub(super) seat: usize,
    pub(super) max_plies: usize,
    /// Where the players' moves, time and forfeits are added up.
    pub(super) results: &'a mut Results,
}

impl Referee<'_> {
    /// Plays a game without chance, and returns its score.
    pub(super) fn play<G: Game>(
        &mut self,
        mut game: G,
        mut first: impl FnMut(Turn<'_, G>) -> Option<G::Move>,
        mut second: impl FnMut(Turn<'_, G>) -> Option<G::Move>,
    ) -> f64 {
        const DRAW: f64 = 0.5;
        let mut history = Vec::new();
        let mut played = Vec::new();
        let mut legal = Vec::new();
        loop {
            match outcome_of(&game) {
                Some(Outcome::Winner(side)) => return f64::from(side == self.seat),
                Some(Outcome::Draw) => return DRAW,
                None => {}
            }
            if is_drawn_by_repetition(&game, &history) || history.len() >= self.max_plies {
                return DRAW;
            }
            legal.clear();
            game.moves(|mv| legal.push(mv));
            if legal.is_empty() {
                return DRAW;
            }

            let side = side_to_move(&game);
            let turn = Turn {
                game: &game,
                legal_moves: &legal,
                history: &history,
                played: &played,
            };
            let Some(mv) = self.ask(side, &legal, || first(turn), || second(turn)) else {
                return self.score_after_forfeit(side);
            };

            let next = game.play(mv);
            played.push(mv);
            history.push(game);
            game = next;
        }
    }

    /// Plays a game with dice, and returns its score. Each side has dice of its own, so its luck is
    /// the same in every game of the round.
    pub(super) fn play_dice<G: DiceGame>(
        &mut self,
        mut game: G,
        mut dice: Vec<Rng>,
        mut first: impl FnMut(&G, G::Roll) -> Option<G::Move>,
        mut second: impl FnMut(&G, G::Roll) -> Option<G::Move>,
    ) -> f64 {
        let equal_share = 1.0 / game.sides().max(2) as f64;
        let mut legal = Vec::new();
        for _ in 0..self.max_plies {
            if game.outcome().is_some() {
                break;
            }
            let side = side_to_roll(&game);
            let die = side % dice.len();
            let Some(roll) = roll(&game, &mut dice[die]) else {
                break;
            };

            legal.clear();
            game.moves(roll, |mv| legal.push(mv));
            let choice = match legal[..] {
                [] => break,
                [forced] => Some(forced),
                _ => self.ask(side, &legal, || first(&game, roll), || second(&game, roll)),
            };
            let Some(mv) = choice else {
                return self.score_after_forfeit(side);
            };
            game = game.play(roll, mv);
        }

        match game.outcome() {
            Some(chances) => chances.of(self.seat).into(),
            None => equal_share,
        }
    }

    /// Asks the player who has `side` for a move, and times it. Returns the move if it is legal.
    fn ask<M: Eq>(
        &mut self,
        side: usize,
        legal: &[M],
        first: impl FnOnce() -> Option<M>,
        second: impl FnOnce() -> Option<M>,
    ) -> Option<M> {
        let player = usize::from(side != self.seat);
        let started = Instant::now();
        let choice = if player == 0 { first() } else { second() };
        self.results.time[player] += started.elapsed();
        self.results.moves[player] += 1;

        let choice = choice.filter(|mv| legal.contains(mv));
        if choice.is_none() {
            self.results.forfeits[player] += 1;
        }
        choice
    }

    fn score_after_forfeit(&self, side: usize) -> f64 {
        f64::from(side != self.seat)
    }
}

fn is_drawn_by_repetition<G: Game>(game: &G, history: &[G]) -> bool {
    let Some(needed) = game.repetitions_to_draw() else {
        return false;
    };
    let key = game.key();
    let earlier = history.iter().filter(|earlier| earlier.key() == key);
    earlier.count() + 1 >= needed as usize
}

/// Draws one of the position's rolls, each as often as its weight says.
fn roll<G: DiceGame>(game: &G, rng: &mut Rng) -> Option<G::Roll> {
    let mut total: usize = 0;
    game.rolls(|_, weight| total = total.saturating_add(weight as usize));
    let drawn = rng.below(total);

    let mut passed: usize = 0;
    let mut found = None;
    game.rolls(|roll, weight| {
        passed = passed.saturating_add(weight as usize);
        if found.is_none() && drawn < passed {
            found = Some(roll);
        }
    });
    found
}
