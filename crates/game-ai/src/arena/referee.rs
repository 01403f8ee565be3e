//! Plays one game, and holds the players to the rules.

use super::{GameResult, PlayedGame};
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

    /// Asks for a move, and books its time to `player`.
    fn ask<G: Playable<K>, K>(
        &mut self,
        turn: Turn<'_, G, K>,
        result: &mut GameResult,
        player: usize,
    ) -> Option<G::Move>
    where
        F: FnMut(Turn<'_, G, K>) -> Option<G::Move>,
    {
        let seed = mix(self.seed.wrapping_add(turn.played.len() as u64));
        let started = Instant::now();
        let choice = (self.choose)(Turn { seed, ..turn });
        result.time[player] += started.elapsed();
        result.moves[player] += 1;
        choice
    }
}

/// Runs one game of a round.
pub(super) struct Referee<'a> {
    pub(super) seed: u64,
    /// The side that the first player takes.
    pub(super) seat: usize,
    pub(super) max_plies: usize,
    /// Each side has dice of its own, so its luck is the same in every game of the round.
    pub(super) dice: Vec<Rng>,
    pub(super) is_abandoned: &'a dyn Fn() -> bool,
}

impl Referee<'_> {
    /// Plays the game to its end, unless the match is abandoned first.
    pub(super) fn play<G: Playable<K>, K>(
        mut self,
        mut game: G,
        mut first: Seated<impl FnMut(Turn<'_, G, K>) -> Option<G::Move>>,
        mut second: Seated<impl FnMut(Turn<'_, G, K>) -> Option<G::Move>>,
    ) -> Option<PlayedGame<G, K>> {
        let mut record = self.new_record(&game);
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
            let player = usize::from(side != self.seat);
            let choice = match legal[..] {
                [] => break,
                [forced] if G::SKIPS_FORCED_MOVES => Some(forced),
                _ if player == 0 => first.ask(turn, &mut record.result, player),
                _ => second.ask(turn, &mut record.result, player),
            };
            // A move that was cut short must not count, and nor must a failure to give one.
            if (self.is_abandoned)() {
                return None;
            }
            let Some(number) = legal.iter().position(|&mv| Some(mv) == choice) else {
                record.result.forfeited[player] = true;
                record.result.score = if player == 0 { 0.0 } else { 1.0 };
                return Some(record);
            };

            let mv = legal[number];
            history.push(game.clone());
            played.push(mv);
            game.advance(roll, mv);
            record.plies.push((roll, mv));
            let with_move = extend_hash(record.result.id, number as u64);
            record.result.id = extend_hash(with_move, game.key());
        }

        let outcome = game.outcome().unwrap_or(Chances::equal(game.sides()));
        record.result.score = outcome.of(self.seat).into();
        Some(record)
    }

    fn new_record<G: Playable<K>, K>(&self, start: &G) -> PlayedGame<G, K> {
        PlayedGame {
            seed: self.seed,
            seat: self.seat,
            start: start.clone(),
            plies: Vec::new(),
            result: GameResult {
                id: extend_hash(self.seat as u64, start.key()),
                ..GameResult::default()
            },
        }
    }

    /// A number below `total`, from a side's own dice.
    fn roll_die(&mut self, side: usize, total: u64) -> u64 {
        let die = side % self.dice.len();
        let total = usize::try_from(total).unwrap_or(usize::MAX);
        self.dice[die].below(total) as u64
    }
}

/// The hash of a sequence, from that of all but its last number. Adding 1 keeps a run of zeros from
/// hashing alike at every length.
fn extend_hash(hash: u64, number: u64) -> u64 {
    mix(hash.wrapping_add(1)) ^ number
}

fn is_drawn_by_repetition<G: Playable<K>, K>(game: &G, history: &[G]) -> bool {
    let Some(needed) = game.repetitions_to_draw() else {
        return false;
    };
    let key = game.key();
    let earlier = history.iter().filter(|earlier| earlier.key() == key);
    earlier.count() + 1 >= needed as usize
}
