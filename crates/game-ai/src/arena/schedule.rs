//! Shares a match's rounds among threads.

use super::referee::Referee;
use super::{Results, Sprt, Turn};
use crate::{Chances, DiceGame, Game, Options, Rng, StopHandle};
use alloc::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

/// The terms of a match. The [module](super) has an example.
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
        let threads = std::thread::available_parallelism().map_or(1, usize::from);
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
            let (start, mut seeds) = (opening(seed), Rng::new(seed));
            self.round(2, |referee| {
                let (mut first, mut second) = (first(seeds.next_u64()), second(seeds.next_u64()));
                referee.play(start.clone(), |is_first, turn| {
                    if is_first { first(turn) } else { second(turn) }
                })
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
            let (start, mut seeds) = (opening(seed), Rng::new(seed));
            let dice: [Rng; Chances::MAX_SIDES] =
                core::array::from_fn(|_| Rng::new(seeds.next_u64()));
            self.round(start.sides().clamp(2, Chances::MAX_SIDES), |referee| {
                let (mut first, mut second) = (first(seeds.next_u64()), second(seeds.next_u64()));
                let choose = |is_first, game: &G, roll| {
                    if is_first {
                        first(game, roll)
                    } else {
                        second(game, roll)
                    }
                };
                referee.play_dice(start.clone(), dice.clone(), choose)
            })
        };
        self.run(round, on_round)
    }

    fn round(&self, seats: usize, mut game: impl FnMut(&mut Referee<'_>) -> f64) -> Results {
        let (mut results, mut mean) = (
            Results {
                rounds: 1,
                ..Results::default()
            },
            0.0,
        );
        for seat in 0..seats {
            let score = game(&mut Referee {
                seat,
                max_plies: self.max_plies,
                results: &mut results,
            });
            mean += score / seats as f64;
            match score {
                1.0 => results.wins += 1,
                0.0 => results.losses += 1,
                _ => results.draws += 1,
            }
        }
        Results {
            sums: [mean, mean * mean],
            ..results
        }
    }

    fn run(
        &self,
        round: impl Fn(u64) -> Results + Sync,
        on_round: impl FnMut(&Results) + Send,
    ) -> Results {
        let decided = |total: &Results| self.sprt.is_some_and(|sprt| sprt.verdict(total).is_some());
        // Rounds are counted in the order of their seeds, whichever finishes first.
        let shared = Mutex::new((
            0..self.rounds,
            BTreeMap::new(),
            Results::default(),
            on_round,
        ));
        let work = || {
            let mut finished = None;
            loop {
                let mut guard = shared.lock().unwrap_or_else(PoisonError::into_inner);
                let (unplayed, waiting, total, on_round) = &mut *guard;
                waiting.extend(finished);
                while !decided(total)
                    && let Some(next) = waiting.remove(&total.rounds)
                {
                    total.merge(&next);
                    on_round(total);
                }
                let Some(number) = unplayed
                    .next()
                    .filter(|_| !decided(total) && !self.stop.is_stopped())
                else {
                    return;
                };
                drop(guard);
                finished = Some((number, round(self.seed.wrapping_add(number))));
            }
        };
        std::thread::scope(|scope| {
            // If the system refuses a thread, the others take its share.
            (1..self.threads).for_each(|_| {
                _ = std::thread::Builder::new()
                    .stack_size(8 << 20)
                    .spawn_scoped(scope, work)
            });
            work();
        });
        shared
            .into_inner()
            .unwrap_or_else(PoisonError::into_inner)
            .2
    }
}
