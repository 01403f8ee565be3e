//! Plays one game, and holds the players to the rules and to their clocks.

use super::judge::Streaks;
use super::played::with_seat;
use super::{Ending, GameResult, Judge, PlayedGame, Thought};
use crate::kind::Playable;
use crate::memory::mix;
use crate::rng::roll;
use crate::{Agent, Assessment, Chances, GameClock, Limits, Report, Rng, Turn};
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use web_time::Instant;

/// A player, ready for one game.
pub(super) struct Seated<'a, G, K> {
    pub(super) agent: &'a mut dyn Agent<G, K>,
    pub(super) limits: Limits,
    /// Where the seeds of its turns come from.
    pub(super) seed: u64,
}

/// What one game of a round is played under.
pub(super) struct Terms<'a, G> {
    pub(super) seed: u64,
    /// The side that the first player takes.
    pub(super) seat: usize,
    pub(super) max_plies: usize,
    /// Each side has dice of its own, so its luck is the same in every game of the round.
    pub(super) dice: Vec<Rng>,
    pub(super) judge: &'a Judge<'a, G>,
    pub(super) is_abandoned: &'a dyn Fn() -> bool,
}

/// Runs one game of a round.
pub(super) struct Referee<'a, G: Playable<K>, K> {
    terms: Terms<'a, G>,
    players: [Seated<'a, G, K>; 2],
    game: G,
    /// The positions before `game`, and the move that was made in each.
    history: Vec<G>,
    played: Vec<G::Move>,
    /// By side.
    clocks: Vec<Option<GameClock>>,
    streaks: Streaks,
    record: PlayedGame<G, K>,
}

impl<'a, G: Playable<K>, K> Referee<'a, G, K> {
    pub(super) fn new(terms: Terms<'a, G>, start: G, players: [Seated<'a, G, K>; 2]) -> Self {
        let clock_of = |side| players[usize::from(side != terms.seat)].limits.game_clock();
        let clocks = (0..Chances::CAPACITY).map(clock_of).collect();
        let record = PlayedGame {
            seed: terms.seed,
            seat: terms.seat,
            start: start.clone(),
            plies: Vec::new(),
            thoughts: Vec::new(),
            ending: Ending::Rules,
            result: GameResult {
                opening: GameResult::opening_of(&start, terms.seat),
                id: start.key(),
                ..GameResult::default()
            },
        };
        Self {
            terms,
            players,
            game: start,
            history: Vec::new(),
            played: Vec::new(),
            clocks,
            streaks: Streaks::default(),
            record,
        }
    }

    /// Plays the game to its end, unless the match is abandoned first.
    pub(super) fn play(mut self) -> Option<PlayedGame<G, K>> {
        let outcome = self.play_to_outcome()?;
        self.set_score(outcome);

        // Lower places are played for the record's sake, and change no score.
        while self.record.ending == Ending::Rules
            && self.game.outcome().is_some()
            && let Some(rest) = self.game.play_on()
        {
            self.game = rest;
            self.play_to_outcome()?;
        }

        let mut record = self.record;
        record.result.id = with_seat(record.result.id, record.seat);
        if let Some(evaluate) = &self.terms.judge.evaluate {
            record.measure_luck(evaluate);
        }
        Some(record)
    }

    /// Plays until there is a result, and notes in the record how that came about.
    fn play_to_outcome(&mut self) -> Option<Chances> {
        let draw = Chances::equal(self.game.sides());
        let mut legal = Vec::new();
        loop {
            if let Some(outcome) = self.game.outcome() {
                return Some(outcome);
            }
            if self.is_drawn_by_repetition() {
                return Some(draw);
            }
            if let Some((outcome, ending)) = self.adjudicate() {
                self.record.ending = ending;
                return Some(outcome);
            }

            let Some(roll) = self.roll() else {
                return Some(draw);
            };
            legal.clear();
            self.game.moves(roll, |mv| legal.push(mv));
            let choice = match legal.len() {
                0 => return Some(draw),
                1 if G::SKIPS_FORCED_MOVES => Ok((0, None)),
                _ => self.ask(roll, &legal),
            };

            // A move that was cut short must not count, and nor must a failure to give one.
            if (self.terms.is_abandoned)() {
                return None;
            }
            match choice {
                Ok((number, thought)) => self.make_move(roll, legal[number], number, thought),
                Err(reason) => return Some(self.forfeit(reason)),
            }
        }
    }

    fn is_drawn_by_repetition(&self) -> bool {
        let Some(needed) = self.game.repetitions_to_draw() else {
            return false;
        };
        let key = self.game.key();
        let earlier = self.history.iter().filter(|earlier| earlier.key() == key);
        earlier.count() + 1 >= needed as usize
    }

    fn adjudicate(&self) -> Option<(Chances, Ending)> {
        if self.history.len() >= self.terms.max_plies {
            return Some((Chances::equal(self.game.sides()), Ending::PlyLimit));
        }
        if self.history.is_empty() {
            return None;
        }
        self.terms.judge.verdict(&self.game, &self.streaks)
    }

    /// Rolls the dice of the side to move.
    fn roll(&mut self) -> Option<G::Roll> {
        let dice = &mut self.terms.dice;
        let side = self.game.turn();
        roll(&self.game, |total| {
            let die = side % dice.len();
            let total = usize::try_from(total).unwrap_or(usize::MAX);
            dice[die].below(total) as u64
        })
    }

    /// The player that is to move: 0 for the first.
    fn mover(&self) -> usize {
        usize::from(self.game.turn() != self.terms.seat)
    }

    /// Asks the player to move. It gives the number of a legal move, or the reason why it forfeits.
    fn ask(
        &mut self,
        roll: G::Roll,
        legal: &[G::Move],
    ) -> Result<(usize, Option<Thought>), String> {
        let side = self.game.turn();
        let mover = self.mover();
        let player = &mut self.players[mover];
        if let Some(clock) = self.clocks[side] {
            let limits = core::mem::take(&mut player.limits);
            player.limits = limits.with_game_clock(clock.remaining, clock.increment);
        }
        let turn = Turn {
            history: &self.history,
            played: &self.played,
            clocks: &self.clocks,
            seed: mix(player.seed.wrapping_add(self.played.len() as u64)),
            ..Turn::new(&self.game, roll, legal)
        };

        // A player may skip its search when it is asked only for a forced move.
        let started = Instant::now();
        let report = if legal.len() == 1 {
            Report::from(player.agent.choose_move(turn, &player.limits))
        } else {
            player.agent.think(turn, &player.limits, &mut |_| {})
        };
        let time = started.elapsed();
        self.record.result.time[mover] += time;
        self.record.result.moves[mover] += 1;

        if let Some(clock) = &mut self.clocks[side] {
            let left = clock.remaining;
            if time > left {
                let [took, had] = [time, left].map(|time| time.as_millis());
                return Err(format!("out of time, after {took} ms with {had} ms left"));
            }
            clock.remaining = (left - time).saturating_add(clock.increment);
        }
        let Some(choice) = report.best_move() else {
            let failure = player.agent.failure();
            return Err(failure.unwrap_or_else(|| "it gave no move".into()));
        };
        let number = legal.iter().position(|&mv| mv == choice);
        let number = number.ok_or("its move is not legal")?;

        let thought = Thought {
            score: report.score().unwrap_or(Assessment::Unknown),
            depth: report.depth,
            time,
            clock: self.clocks[side].map(|clock| clock.remaining),
        };
        if let Some(rule) = self.terms.judge.score_rule
            && self.game.sides() == 2
            && legal.len() > 1
        {
            self.streaks.add(rule, side, &thought);
        }
        Ok((number, Some(thought)))
    }

    /// Makes the legal move with this `number`.
    fn make_move(&mut self, roll: G::Roll, mv: G::Move, number: usize, thought: Option<Thought>) {
        self.history.push(self.game.clone());
        self.played.push(mv);
        self.game.advance(roll, mv);

        self.record.plies.push((roll, mv));
        self.record.thoughts.push(thought);
        let with_move = extend_hash(self.record.result.id, number as u64);
        self.record.result.id = extend_hash(with_move, self.game.key());
    }

    /// Ends the game against the player to move, and returns its outcome.
    fn forfeit(&mut self, reason: String) -> Chances {
        let player = self.mover();
        self.record.result.forfeited[player] = true;
        self.record.ending = Ending::Forfeit { player, reason };

        let seat = self.terms.seat;
        let other_seat = usize::from(seat == 0);
        Chances::winner(if player == 0 { other_seat } else { seat })
    }

    fn set_score(&mut self, outcome: Chances) {
        let seat = self.terms.seat;
        let sides = self.game.sides();
        let score = outcome.of(seat);
        self.record.result.score = score.into();

        if sides > 2 && 0.0 < score && score < 1.0 {
            let others = (0..sides).filter(|&side| side != seat);
            let best = others.map(|side| outcome.of(side)).fold(0.0, f32::max);
            self.record.result.best_other_score = Some(best.into());
        }
    }
}

/// The hash of a sequence, from that of all but its last number. Adding 1 keeps a run of zeros from
/// hashing alike at every length.
fn extend_hash(hash: u64, number: u64) -> u64 {
    mix(hash.wrapping_add(1)) ^ number
}
