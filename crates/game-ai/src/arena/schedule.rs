//! The terms of a match, and its rounds.

use super::referee::{Referee, Seated, Terms};
use super::{Judge, PlayedGame, Results, Sprt, Tally};
use crate::kind::Playable;
use crate::threads::run_with_helpers;
use crate::{Agent, Chances, Options, Rng, StopHandle};
use alloc::collections::BTreeMap;
use alloc::vec::Vec;
use core::ops::{ControlFlow, Range};
use std::sync::{Mutex, PoisonError};

/// A round draws seeds for at least this many dice before those of its players. That is part of
/// what a round's seed means, and so cannot change.
const MIN_DICE: usize = 4;

/// The terms of a match. The [module](super) has an example.
#[doc(alias("match", "tournament"))]
#[derive(Clone, Debug)]
pub struct Arena {
    rounds: u64,
    seed: u64,
    salt: u64,
    threads: usize,
    max_plies: usize,
    sprt: Option<Sprt>,
    stop: StopHandle,
    abort: Option<StopHandle>,
}

impl Arena {
    /// The length at which a game is called a draw, unless [another](Self::with_max_plies) is set.
    pub const DEFAULT_MAX_PLIES: usize = 10_000;

    /// A match of so many rounds, on all cores, from seed 0.
    pub fn new(rounds: u64) -> Self {
        let threads = crate::threads::cores();
        Self {
            rounds,
            seed: 0,
            salt: 0,
            threads,
            max_plies: Self::DEFAULT_MAX_PLIES,
            sprt: None,
            stop: StopHandle::new(),
            abort: None,
        }
    }

    /// Sets the first round's seed. The others count up from it.
    #[must_use]
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Gives the players other random choices, over the same openings and dice. Matches that share
    /// their seeds need a `salt` each, or players that leave all to chance would play the same
    /// games in every one. It is 0 by default.
    #[must_use]
    pub fn with_salt(self, salt: u64) -> Self {
        Self { salt, ..self }
    }

    /// Sets how many games are played at once, from 1 to [`Options::MAX_THREADS`]. Any other number
    /// counts as the nearer of those.
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Self {
        Self {
            threads: threads.clamp(1, Options::MAX_THREADS),
            ..self
        }
    }

    /// How many games are played at once.
    pub fn threads(&self) -> usize {
        self.threads
    }

    /// Sets the length at which a game is called a draw.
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

    /// Lets `abort` end the match at once. The results are those of the rounds before the first
    /// one that was left unfinished, so the match can go on later from that round's seed.
    #[must_use]
    pub fn with_abort(self, abort: StopHandle) -> Self {
        Self {
            abort: Some(abort),
            ..self
        }
    }

    /// Plays a match of any kind of game, between any two [`Agent`]s. In each round `first` takes
    /// every side once, and `second` plays all the other sides.
    ///
    /// `opening` gives the start position for a round's seed. Each game is played by fresh clones
    /// of the agents, within their own [limits](Agent::limits). One that answers with no move or an
    /// illegal one, or oversteps its game clock, forfeits the game. `on_round` sees the results after each round. A player's
    /// panic ends the match, and goes on to the caller.
    pub fn run<G: Playable<K>, K>(
        &self,
        opening: impl Fn(u64) -> G + Sync,
        first: impl Agent<G, K> + Clone + Sync,
        second: impl Agent<G, K> + Clone + Sync,
        on_round: impl FnMut(&Results) + Send,
    ) -> Results {
        self.tally_rounds(&Judge::new(), opening, first, second, on_round)
    }

    /// Plays as [`run`](Self::run) does, and takes the luck of the dice off the score, as
    /// [`Judge::with_luck`] measures it with `evaluate`. That leaves the score right on
    /// average, and its margin narrower.
    ///
    /// ```
    #[doc = include_str!("../doctests/race.txt")]
    /// use game_ai::arena::Arena;
    /// use game_ai::kind::Dice;
    /// use game_ai::{Chances, Turn};
    ///
    /// let start = |_| Race { steps: [0, 0], turn: 0 }; // the game in the example of `DiceGame`
    /// let by_steps = |race: &Race| Chances::from_weights(&race.steps.map(f32::from));
    /// let greedy = |turn: Turn<Race, Dice>| turn.legal_moves.iter().copied().max();
    /// let random = |turn: Turn<Race, Dice>| turn.random_move();
    ///
    /// let results = Arena::new(200).run_cancelling_luck(by_steps, start, greedy, random, |_| {});
    /// assert!(results.score() > 0.6, "{results}");
    /// ```
    #[doc(alias("variance reduction", "control variate"))]
    pub fn run_cancelling_luck<G: Playable<K>, K>(
        &self,
        evaluate: impl Fn(&G) -> Chances + Sync,
        opening: impl Fn(u64) -> G + Sync,
        first: impl Agent<G, K> + Clone + Sync,
        second: impl Agent<G, K> + Clone + Sync,
        on_round: impl FnMut(&Results) + Send,
    ) -> Results {
        let judge = Judge::new().with_luck(evaluate);
        self.tally_rounds(&judge, opening, first, second, on_round)
    }

    /// Plays as [`run`](Self::run) does, but under a `judge`, and hands each round's games to
    /// `on_round` in place of adding them up. The rounds come in order, until `on_round` breaks off. An
    /// [SPRT](Self::with_sprt) is left to the caller.
    ///
    /// ```
    #[doc = include_str!("../doctests/nim.txt")]
    /// use game_ai::Turn;
    /// use game_ai::arena::{Arena, Judge};
    /// use std::ops::ControlFlow;
    ///
    /// let one_stick = |_: Turn<Nim>| Some(1);
    /// let opening = |_| Nim { sticks: 5, turn: 0 };
    /// let mut lengths = Vec::new();
    /// Arena::new(1).record(&Judge::new(), opening, one_stick, one_stick, |games| {
    ///     lengths.extend(games.iter().map(|game| game.plies.len()));
    ///     ControlFlow::Continue(())
    /// });
    /// assert_eq!(lengths, [5, 5]);
    /// ```
    pub fn record<G: Playable<K>, K>(
        &self,
        judge: &Judge<'_, G>,
        opening: impl Fn(u64) -> G + Sync,
        first: impl Agent<G, K> + Clone + Sync,
        second: impl Agent<G, K> + Clone + Sync,
        on_round: impl FnMut(Vec<PlayedGame<G, K>>) -> ControlFlow<()> + Send,
    ) {
        let scoreboard = Mutex::new(Scoreboard::new(self.rounds, on_round));
        let lock = || scoreboard.lock().unwrap_or_else(PoisonError::into_inner);

        // Set when `on_round` has had enough, or when anything panics.
        let over = StopHandle::new();
        let is_abandoned =
            || over.is_stopped() || self.abort.as_ref().is_some_and(StopHandle::is_stopped);

        let work = || {
            while !self.stop.is_stopped() && !is_abandoned() {
                let Some(number) = lock().next_round() else {
                    break;
                };
                let seed = self.seed.wrapping_add(number);
                let start = opening(seed);
                let round = self.play_round(judge, start, seed, &first, &second, &is_abandoned);
                let Some(round) = round else {
                    break;
                };
                if lock().finish(number, round).is_break() {
                    over.stop();
                }
            }
        };
        run_with_helpers(work, (1..self.threads).map(|_| work), &over);
    }

    /// Plays the rounds and adds them up, until they or the sequential test end.
    fn tally_rounds<G: Playable<K>, K>(
        &self,
        judge: &Judge<'_, G>,
        opening: impl Fn(u64) -> G + Sync,
        first: impl Agent<G, K> + Clone + Sync,
        second: impl Agent<G, K> + Clone + Sync,
        mut on_round: impl FnMut(&Results) + Send,
    ) -> Results {
        let mut tally = Tally::default();
        if self.sprt.is_some() {
            tally.set_sequential();
        }
        self.record(judge, opening, first, second, |round| {
            let games: Vec<_> = round.iter().map(|game| game.result).collect();
            tally.add_round(&games);
            on_round(tally.results());
            match self.sprt.and_then(|sprt| sprt.verdict(tally.results())) {
                Some(_) => ControlFlow::Break(()),
                None => ControlFlow::Continue(()),
            }
        });
        *tally.results()
    }

    /// Plays one game with the first player in each seat, unless the match is abandoned first.
    fn play_round<G: Playable<K>, K>(
        &self,
        judge: &Judge<'_, G>,
        start: G,
        seed: u64,
        first: &(impl Agent<G, K> + Clone),
        second: &(impl Agent<G, K> + Clone),
        is_abandoned: &dyn Fn() -> bool,
    ) -> Option<Vec<PlayedGame<G, K>>> {
        let sides = start.sides().clamp(2, Chances::CAPACITY);
        let mut seeds = Rng::new(seed);
        let dice_count = if G::MAY_ROLL { sides.max(MIN_DICE) } else { 0 };
        let dice: Vec<Rng> = (0..dice_count)
            .map(|_| Rng::new(seeds.next_u64()))
            .collect();

        let mut games = Vec::new();
        for seat in 0..sides {
            let mut first = first.clone();
            let mut second = second.clone();
            let players = [
                self.seat(&mut first, seeds.next_u64()),
                self.seat(&mut second, seeds.next_u64()),
            ];
            let terms = Terms {
                seed,
                seat,
                max_plies: self.max_plies,
                dice: dice.clone(),
                judge,
                is_abandoned,
            };
            games.push(Referee::new(terms, start.clone(), players).play()?);
        }
        Some(games)
    }

    /// Makes an agent ready for a new game.
    fn seat<'a, G: Playable<K>, K>(
        &self,
        agent: &'a mut dyn Agent<G, K>,
        seed: u64,
    ) -> Seated<'a, G, K> {
        let seed = seed ^ self.salt;
        agent.new_game(seed);
        let mut limits = agent.limits();
        limits.stop = limits.stop.or_else(|| self.abort.clone());
        Seated {
            agent,
            limits,
            seed,
        }
    }
}

/// Passes rounds on in the order of their seeds, whichever finishes first. So a sequential test
/// stops at the same round on any number of threads, and a match that ends early has no gaps.
pub(super) struct Scoreboard<R, F> {
    unplayed: Range<u64>,
    /// Finished rounds that wait for an earlier one, by number.
    ahead: BTreeMap<u64, R>,
    /// The number of the round to pass on next, or `None` once the listener has had enough.
    due: Option<u64>,
    listener: F,
}

impl<R, F: FnMut(R) -> ControlFlow<()>> Scoreboard<R, F> {
    pub(super) fn new(rounds: u64, listener: F) -> Self {
        Self {
            unplayed: 0..rounds,
            ahead: BTreeMap::new(),
            due: Some(0),
            listener,
        }
    }

    pub(super) fn next_round(&mut self) -> Option<u64> {
        self.unplayed.next()
    }

    /// Takes a finished round, and says whether more are wanted.
    pub(super) fn finish(&mut self, number: u64, round: R) -> ControlFlow<()> {
        self.ahead.insert(number, round);
        while let Some(due) = self.due.take() {
            let Some(round) = self.ahead.remove(&due) else {
                self.due = Some(due);
                return ControlFlow::Continue(());
            };
            (self.listener)(round)?;
            self.due = Some(due + 1);
        }
        ControlFlow::Break(())
    }
}
