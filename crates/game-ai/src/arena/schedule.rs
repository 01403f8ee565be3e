//! Shares a match's rounds among threads.

use super::referee::Referee;
use super::{Results, Sprt, Turn};
use crate::threads::run_with_helpers;
use crate::{Chances, DiceGame, Game, Options, Rng, StopHandle};
use alloc::collections::BTreeMap;
use alloc::vec::Vec;
use core::ops::Range;
use std::sync::{Mutex, PoisonError};
use std::thread;

/// A round draws seeds for at least this many dice before those of its players. That is part of
/// what a round's seed means, and so cannot change.
const MIN_DICE: usize = 4;

/// The terms of a match. The [module](super) has an example.
#[doc(alias("match", "tournament"))]
#[derive(Clone, Debug)]
pub struct Arena {
    rounds: u64,
    seed: u64,
    threads: usize,
    max_plies: usize,
    sprt: Option<Sprt>,
    stop: StopHandle,
}

impl Arena {
    /// A match of so many rounds, on all cores, from seed 0.
    pub fn new(rounds: u64) -> Self {
        let threads = thread::available_parallelism().map_or(1, usize::from);
        Self {
            rounds,
            seed: 0,
            threads,
            max_plies: 10_000,
            sprt: None,
            stop: StopHandle::new(),
        }
    }

    /// Sets the first round's seed. The others count up from it.
    #[must_use]
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Sets how many games are played at once, from 1 to [`Options::MAX_THREADS`].
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Self {
        Self {
            threads: threads.clamp(1, Options::MAX_THREADS),
            ..self
        }
    }

    /// Sets the length at which a game is called a draw: 10,000 plies by default.
    #[must_use]
    pub fn with_max_plies(self, max_plies: usize) -> Self {
        Self { max_plies, ..self }
    }

    /// Ends the match as soon as the test has a verdict.
    #[must_use]
    pub fn with_sprt(self, sprt: Sprt) -> Self {
        Self {
            sprt: Some(sprt),
            ..self
        }
    }

    /// Lets `stop` end the match after the rounds in hand.
    #[must_use]
    pub fn with_stop(self, stop: StopHandle) -> Self {
        Self { stop, ..self }
    }

    /// Plays a match of a [`Game`]: two games a round, with the colours swapped.
    ///
    /// `opening` gives the start position for a round's seed. `first` and `second` make a player
    /// from a seed; one that answers with no move or an illegal one forfeits the game. `on_round`
    /// sees the results after each round.
    pub fn play<G, A, B>(
        &self,
        opening: impl Fn(u64) -> G + Sync,
        first: impl Fn(u64) -> A + Sync,
        second: impl Fn(u64) -> B + Sync,
        on_round: impl FnMut(&Results) + Send,
    ) -> Results
    where
        G: Game,
        A: FnMut(Turn<'_, G>) -> Option<G::Move>,
        B: FnMut(Turn<'_, G>) -> Option<G::Move>,
    {
        let round = |seed| {
            let start = opening(seed);
            let mut seeds = Rng::new(seed);
            self.play_round(2, |referee| {
                let first = first(seeds.next_u64());
                let second = second(seeds.next_u64());
                referee.play(start.clone(), first, second)
            })
        };
        self.run(round, on_round)
    }

    /// Plays a match of a [`DiceGame`]: one game a round for each side, with `second` playing all
    /// the other sides.
    ///
    /// A player is given the position and the roll, and is not asked for a forced move. The rest is
    /// as for [`play`](Self::play).
    pub fn play_dice<G, A, B>(
        &self,
        opening: impl Fn(u64) -> G + Sync,
        first: impl Fn(u64) -> A + Sync,
        second: impl Fn(u64) -> B + Sync,
        on_round: impl FnMut(&Results) + Send,
    ) -> Results
    where
        G: DiceGame,
        A: FnMut(&G, G::Roll) -> Option<G::Move>,
        B: FnMut(&G, G::Roll) -> Option<G::Move>,
    {
        let round = |seed| {
            let start = opening(seed);
            let mut seeds = Rng::new(seed);
            let sides = start.sides().clamp(2, Chances::CAPACITY);
            let dice: Vec<Rng> = (0..sides.max(MIN_DICE))
                .map(|_| Rng::new(seeds.next_u64()))
                .collect();
            self.play_round(sides, |referee| {
                let first = first(seeds.next_u64());
                let second = second(seeds.next_u64());
                referee.play_dice(start.clone(), dice.clone(), first, second)
            })
        };
        self.run(round, on_round)
    }

    /// Plays one game with the first player in each seat.
    fn play_round(&self, seats: usize, mut play: impl FnMut(&mut Referee<'_>) -> f64) -> Results {
        let mut results = Results::default();
        let mut scores = Vec::new();
        for seat in 0..seats {
            scores.push(play(&mut Referee {
                seat,
                max_plies: self.max_plies,
                results: &mut results,
            }));
        }
        results.add_round(&scores);
        results
    }

    /// Plays the rounds on all threads.
    fn run(
        &self,
        round: impl Fn(u64) -> Results + Sync,
        on_round: impl FnMut(&Results) + Send,
    ) -> Results {
        let scoreboard = Mutex::new(Scoreboard {
            unplayed: 0..self.rounds,
            ahead: BTreeMap::new(),
            total: Results::default(),
            sprt: self.sprt,
            on_round,
        });
        let lock = || scoreboard.lock().unwrap_or_else(PoisonError::into_inner);

        let panicked = StopHandle::new();
        let work = || {
            while !self.stop.is_stopped() && !panicked.is_stopped() {
                let Some(number) = lock().next_round() else {
                    break;
                };
                let results = round(self.seed.wrapping_add(number));
                lock().record(number, results);
            }
        };
        run_with_helpers(work, (1..self.threads).map(|_| work), &panicked);
        lock().total
    }
}

/// Hands out a match's rounds, and adds them up in the order of their seeds, whichever finishes
/// first. So a sequential test stops at the same round on any number of threads.
struct Scoreboard<F> {
    unplayed: Range<u64>,
    /// Finished rounds that wait for an earlier one, by number.
    ahead: BTreeMap<u64, Results>,
    total: Results,
    sprt: Option<Sprt>,
    on_round: F,
}

impl<F: FnMut(&Results)> Scoreboard<F> {
    fn is_decided(&self) -> bool {
        self.sprt
            .is_some_and(|sprt| sprt.verdict(&self.total).is_some())
    }

    fn next_round(&mut self) -> Option<u64> {
        if self.is_decided() {
            return None;
        }
        self.unplayed.next()
    }

    fn record(&mut self, number: u64, results: Results) {
        self.ahead.insert(number, results);
        while !self.is_decided()
            && let Some(next) = self.ahead.remove(&self.total.rounds)
        {
            self.total.merge(&next);
            (self.on_round)(&self.total);
        }
    }
}
