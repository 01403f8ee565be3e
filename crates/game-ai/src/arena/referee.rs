//! Plays one game, and holds the players to the rules.

use super::Results;
use crate::kind::Playable;
use crate::memory::mix;
use crate::rolling::roll;
use crate::{Chances, Rng, Turn};
use alloc::vec::Vec;
use web_time::Instant;

/// A player, ready for one game.
pub(super) struct Seated<F> {
    choose: F,
    /// Where the seeds of its turns come from.
    seed: u64,
}

impl<F> Seated<F> {
    pub(super) fn new(make_player: impl Fn(u64) -> F, seed: u64) -> Self {
        Self {
            choose: make_player(seed),
            seed,
        }
    }
}

/// Runs one game of a round.
pub(super) struct Referee<'a> {
    /// The side that the first player takes.
    pub(super) seat: usize,
    pub(super) max_plies: usize,
    /// Each side has dice of its own, so its luck is the same in every game of the round.
    pub(super) dice: Vec<Rng>,
    /// Where the players' moves, time and forfeits are added up.
    pub(super) results: &'a mut Results,
}

impl Referee<'_> {
    /// Plays the game, and returns the first player's score.
    pub(super) fn play<G: Playable<K>, K>(
        mut self,
        mut game: G,
        mut first: Seated<impl FnMut(Turn<'_, G, K>) -> Option<G::Move>>,
        mut second: Seated<impl FnMut(Turn<'_, G, K>) -> Option<G::Move>>,
    ) -> f64 {
        let draw = Chances::equal(game.sides());
        let mut history = Vec::new();
        let mut played = Vec::new();
        let mut legal = Vec::new();

        while game.outcome().is_none() && history.len() < self.max_plies {
            if is_drawn_by_repetition(&game, &history) {
                break;
            }
            let side = game.turn();
            let Some(roll) = roll(&game, |total| self.roll_die(side, total)) else {
                break;
            };
            legal.clear();
            game.moves(roll, |mv| legal.push(mv));

            let turn = Turn {
                history: &history,
                played: &played,
                ..Turn::new(&game, roll, &legal)
            };
            let choice = match legal[..] {
                [] => break,
                [forced] if G::SKIPS_FORCED_MOVES => Some(forced),
                _ if side == self.seat => self.ask(0, &mut first, turn),
                _ => self.ask(1, &mut second, turn),
            };
            let Some(mv) = choice else {
                let first_forfeits = side == self.seat;
                return if first_forfeits { 0.0 } else { 1.0 };
            };

            history.push(game.clone());
            played.push(mv);
            game.advance(roll, mv);
        }
        game.outcome().unwrap_or(draw).of(self.seat).into()
    }

    /// A number below `total`, from a side's own dice.
    fn roll_die(&mut self, side: usize, total: u64) -> u64 {
        let die = side % self.dice.len();
        let total = usize::try_from(total).unwrap_or(usize::MAX);
        self.dice[die].below(total) as u64
    }

    /// Asks the first player (0) or the second (1) for a move, and times it. Returns the move if it
    /// is legal.
    fn ask<G: Playable<K>, K>(
        &mut self,
        number: usize,
        player: &mut Seated<impl FnMut(Turn<'_, G, K>) -> Option<G::Move>>,
        turn: Turn<'_, G, K>,
    ) -> Option<G::Move> {
        let seed = mix(player.seed.wrapping_add(turn.played.len() as u64));
        let started = Instant::now();
        let choice = (player.choose)(Turn { seed, ..turn });
        self.results.time[number] += started.elapsed();
        self.results.moves[number] += 1;

        let choice = choice.filter(|mv| turn.legal_moves.contains(mv));
        if choice.is_none() {
            self.results.forfeits[number] += 1;
        }
        choice
    }
}

fn is_drawn_by_repetition<G: Playable<K>, K>(game: &G, history: &[G]) -> bool {
    let Some(needed) = game.repetitions_to_draw() else {
        return false;
    };
    let key = game.key();
    let earlier = history.iter().filter(|earlier| earlier.key() == key);
    earlier.count() + 1 >= needed as usize
}
