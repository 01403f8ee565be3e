//! Shares a match's rounds among threads.

use super::referee::{Referee, Seated};
use super::{Results, Sprt, Turn};
use crate::kind::{Dice, Playable};
use crate::threads::run_with_helpers;
use crate::{Agent, Chances, DiceGame, Game, Options, Rng, StopHandle};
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

    /// Plays a match of any kind of game, between any two [`Agent`]s. In each round `first` takes
    /// every side once, and `second` plays all the other sides.
    ///
    /// `opening` gives the start position for a round's seed. Each game is played by fresh clones
    /// of the agents, within their own [limits](Agent::limits). One that answers with no move or an
    /// illegal one forfeits the game. `on_round` sees the results after each round.
    pub fn run<G: Playable<K>, K>(
        &self,
        opening: impl Fn(u64) -> G + Sync,
        first: impl Agent<G, K> + Clone + Sync,
        second: impl Agent<G, K> + Clone + Sync,
        on_round: impl FnMut(&Results) + Send,
    ) -> Results {
        let first = |seed| fresh(&first, seed);
        let second = |seed| fresh(&second, seed);
        self.play_rounds(
            |seed| self.play_round(opening(seed), seed, first, second),
            on_round,
        )
    }

    /// Like [`run`](Self::run), for a [`Game`] and for players that cannot be cloned. `first` and
    /// `second` make a player for each game, from a seed.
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
        self.play_rounds(
            |seed| self.play_round(opening(seed), seed, &first, &second),
            on_round,
        )
    }

    /// Like [`play`](Self::play), for a [`DiceGame`]. A player is given the position and the roll.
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
        let first = |seed| taking_turns(first(seed));
        let second = |seed| taking_turns(second(seed));
        self.play_rounds(
            |seed| self.play_round(opening(seed), seed, first, second),
            on_round,
        )
    }

    /// Plays one game with the first player in each seat.
    fn play_round<G: Playable<K>, K, A, B>(
        &self,
        start: G,
        seed: u64,
        first: impl Fn(u64) -> A,
        second: impl Fn(u64) -> B,
    ) -> Results
    where
        A: FnMut(Turn<'_, G, K>) -> Option<G::Move>,
        B: FnMut(Turn<'_, G, K>) -> Option<G::Move>,
    {
        let sides = start.sides().clamp(2, Chances::CAPACITY);
        let mut seeds = Rng::new(seed);
        let dice_count = if G::MAY_ROLL { sides.max(MIN_DICE) } else { 0 };
        let dice: Vec<Rng> = (0..dice_count)
            .map(|_| Rng::new(seeds.next_u64()))
            .collect();

        let mut results = Results::default();
        let mut scores = Vec::new();
        for seat in 0..sides {
            let first = Seated::new(&first, seeds.next_u64());
            let second = Seated::new(&second, seeds.next_u64());
            let referee = Referee {
                seat,
                max_plies: self.max_plies,
                dice: dice.clone(),
                results: &mut results,
            };
            scores.push(referee.play(start.clone(), first, second));
        }
        results.add_round(&scores);
        results
    }

    /// Plays the rounds on all threads.
    fn play_rounds(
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

/// A clone of an agent, ready for a new game.
fn fresh<A, G: Playable<K>, K>(
    agent: &A,
    seed: u64,
) -> impl FnMut(Turn<'_, G, K>) -> Option<G::Move> + use<A, G, K>
where
    A: Agent<G, K> + Clone,
{
    let mut agent = agent.clone();
    agent.new_game(seed);
    let limits = agent.limits();
    move |turn| agent.choose_move(turn, &limits)
}

/// A player of positions and rolls, as one of whole turns.
fn taking_turns<G: DiceGame>(
    mut player: impl FnMut(&G, G::Roll) -> Option<G::Move>,
) -> impl FnMut(Turn<'_, G, Dice>) -> Option<G::Move> {
    move |turn| player(turn.game, turn.roll)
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
