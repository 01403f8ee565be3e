//! A run of training: its settings, and its stages.
//!
//! `game-learn`'s network has one layer of 128 rectified units over the user's features, and a
//! softmax over the seats from the side to move on. It learns by TD(λ) with the luck taken out: a
//! position's target is the mean, over all rolls, of the best answer's value. One pool of examples
//! is learned from while the next is played, each part of it from a seed of its own, so the threads
//! change nothing. Our own two networks have other shapes, and are trained with its `parts`: the
//! optimiser and the checkpoints, and for Ludo the games too. They are the stronger: after 75
//! seconds of training, `game-learn`'s lost to each at equal depth.

mod learner;
mod state;
mod survey;
mod training;

pub use training::{Stage, Training};

use crate::parts::{Checkpoint, Example, FileError, SelfPlay};
use crate::{Features, Network};
use game_ai::arena::Arena;
use game_ai::kind::{Kind, Plain};
use game_ai::suite::random_opening;
use game_ai::{Options, Rng};
use game_lab::Monitor;
use rayon::prelude::*;
use state::State;
use std::fmt;
use std::marker::PhantomData;
use std::path::PathBuf;
use std::time::{Duration, Instant};
use survey::Survey;

/// After each, the network plays its earlier selves, and the checkpoint is saved.
const STAGES: u32 = 20;
/// The examples that are shuffled together, in a long run. A short one has smaller pools, so that
/// it has at least [`MIN_POOLS`].
const POOL: u64 = 8192;
const MIN_POOLS: u64 = 200;
/// The parts of a pool, each of which is played from a seed of its own.
const JOBS: usize = 16;

/// The learning rate falls along a parabola from the first to the last.
const FIRST_RATE: f32 = 0.006;
const LAST_RATE: f32 = 0.00002;
/// A high λ carries the result back to the opening quickly. Once that is done, a low one is less
/// noisy.
const FIRST_LAMBDA: f32 = 0.9;
const LAST_LAMBDA: f32 = 0.5;
/// The share of the run over which λ falls.
const LAMBDA_FALLS_FOR: f32 = 1.0 / 3.0;
const EXPLORE_ONE_IN: usize = 10;

/// A game opens with fewer random plies than this.
const RANDOM_PLIES: usize = 8;
/// The rounds of a match against an earlier self. A short run has fewer, so that it spends most of
/// its time in learning.
const ROUNDS: u64 = 200;

/// Trains a [`Network`] by self-play. The crate's front page has an example.
#[doc(alias("learner", "reinforcement learning"))]
pub struct Trainer<G, K = Plain> {
    start: G,
    length: Length,
    seed: u64,
    threads: usize,
    checkpoint: Option<PathBuf>,
    monitor: Monitor,
    kind: PhantomData<K>,
}

#[derive(Clone, Copy)]
enum Length {
    Positions(u64),
    Time(Duration),
}

/// Why a network could not be trained.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// There is nothing to learn from the start.
    #[error("the game is over at its start, or has no move there")]
    NoGame,
    /// There is no result to learn from.
    #[error("no random game has come to an end, so the game needs a rule that ends it")]
    Endless,
    /// A feature has a number that is too high.
    #[error("`features` gave the number {number}, and numbers must be below `FEATURES`, {count}")]
    Feature {
        /// Its number.
        number: usize,
        /// [`Features::FEATURES`].
        count: usize,
    },
    /// A feature has a value that is not finite.
    #[error("`features` gave feature {number} the value {value}, and values must be finite")]
    Value {
        /// Its number.
        number: usize,
        /// Its value.
        value: f32,
    },
    /// The checkpoint could not be read or written, or is of another run.
    #[error(transparent)]
    Checkpoint(#[from] FileError),
    /// The system gave no threads.
    #[error("the threads could not be started: {0}")]
    Threads(String),
}

impl<G: Features<K>, K: Kind> Trainer<G, K> {
    /// A run on all cores that takes about so long.
    pub fn for_time(start: G, time: Duration) -> Self {
        Self::new(start, Length::Time(time))
    }

    /// A run on all cores that learns from about so many positions. With the same seed it gives the
    /// same weights, on any number of threads and however often it is resumed.
    pub fn for_positions(start: G, positions: u64) -> Self {
        Self::new(start, Length::Positions(positions))
    }

    fn new(start: G, length: Length) -> Self {
        Self {
            start,
            length,
            seed: 0,
            threads: game_ai::threads::cores(),
            checkpoint: None,
            monitor: Monitor::new(),
            kind: PhantomData,
        }
    }

    /// Sets the seed, which is 0 at first.
    #[must_use]
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Sets the number of threads, from 1 to [`Options::MAX_THREADS`]. They share the games, and
    /// one at a time changes the weights, so more than about four gain little.
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Self {
        let threads = threads.clamp(1, Options::MAX_THREADS);
        Self { threads, ..self }
    }

    /// Keeps the run in a file after each twentieth of it, and goes on from what the file has. One
    /// of another length, seed, start or features is refused.
    #[must_use]
    pub fn with_checkpoint(self, path: impl Into<PathBuf>) -> Self {
        let checkpoint = Some(path.into());
        Self { checkpoint, ..self }
    }

    /// Lets a monitor watch the run, and end it early. The result then has the stages that were
    /// finished.
    #[must_use]
    pub fn with_monitor(self, monitor: Monitor) -> Self {
        Self { monitor, ..self }
    }

    /// Trains the network.
    ///
    /// # Errors
    /// If the game is over or never ends, a feature is out of range, or the checkpoint cannot be used.
    pub fn run(&self) -> Result<Training<G, K>, Error> {
        let threads = rayon::ThreadPoolBuilder::new()
            .num_threads(self.threads)
            .build();
        let threads = threads.map_err(|error| Error::Threads(error.to_string()))?;
        threads.install(|| self.run_stages())
    }

    fn run_stages(&self) -> Result<Training<G, K>, Error> {
        let survey = Survey::of(&self.start)?;
        let length = self.length;
        let seed = self.seed;
        let digest = survey.digest;
        let run = format!("{length} from seed {seed}, with the rules and features {digest:016x}");
        let checkpoint = self
            .checkpoint
            .as_ref()
            .map(|path| Checkpoint::new(path, &run));
        let save = |state: &State<G, K>| match &checkpoint {
            Some(checkpoint) => checkpoint.save(state.stages.len() as u32, &state.to_bytes()),
            None => Ok(()),
        };

        let resumed = checkpoint.as_ref().map(|it| it.load(State::from_bytes));
        let mut state = match resumed.transpose()?.flatten() {
            Some((_, state)) => state,
            None => State::new(survey.scales, &mut Rng::new(seed)),
        };
        save(&state)?;

        let began = Instant::now();
        let first = state.stages.len() as u32;
        for stage in first..STAGES {
            let share_done = |positions: u64| match length {
                Length::Positions(all) => positions as f64 / all.max(1) as f64,
                Length::Time(time) => {
                    let before = f64::from(first) / f64::from(STAGES);
                    before
                        + began
                            .elapsed()
                            .div_duration_f64(time.max(Duration::from_nanos(1)))
                }
            };
            let Some(next) = self.run_stage(state.clone(), stage, share_done)? else {
                break;
            };
            state = next;
            save(&state)?;
        }
        self.monitor.report(1, 1, "");

        Ok(Training {
            is_finished: state.stages.len() == STAGES as usize,
            network: state.learner.network,
            stages: state.stages,
            run,
        })
    }

    /// The state after a stage, or `None` if it was stopped.
    fn run_stage(
        &self,
        mut state: State<G, K>,
        stage: u32,
        share_done: impl Fn(u64) -> f64,
    ) -> Result<Option<State<G, K>>, Error> {
        let mut rng = Rng::new(self.seed ^ (u64::from(stage + 1) << 32));
        let before = state.learner.network.clone();
        let positions_before = state.stages.last().map_or(0, |it| it.positions);
        let end = f64::from(stage + 1) / f64::from(STAGES);

        // One pool is learned from while the next is played.
        let mut positions = positions_before;
        let mut pool = Vec::new();
        loop {
            let share = share_done(positions).min(1.0);
            self.monitor.report(
                (999.0 * share) as u64,
                1000,
                format_args!("{positions} positions"),
            );
            if self.monitor.is_stopped() {
                return Ok(None);
            }
            let rate = learning_rate(share as f32);
            if share >= end && positions > positions_before {
                state.learner.learn(&pool, rate)?;
                break;
            }

            let player = state.learner.network.clone();
            let (learned, next) = rayon::join(
                || state.learner.learn(&pool, rate),
                || self.play_pool(&player, share as f32, &mut rng),
            );
            learned?;
            positions += next.len() as u64;
            pool = next;
        }

        let network = &state.learner.network;
        let first = state.first.get_or_insert_with(|| network.clone());
        let rounds = ((positions - positions_before) / 1000).clamp(10, ROUNDS);
        let scores =
            [&before, &*first].map(|other| self.play_match(network, other, rounds, &mut rng));
        state.stages.push(Stage::new(positions, scores));
        Ok(Some(state))
    }

    fn play_pool(
        &self,
        network: &Network<G, K>,
        share_done: f32,
        rng: &mut Rng,
    ) -> Vec<Example<G>> {
        let size = match self.length {
            Length::Positions(all) => all / MIN_POOLS,
            // A thousand positions take about two milliseconds.
            Length::Time(time) => (5e5 * time.as_secs_f64()) as u64 / MIN_POOLS,
        };
        let size = size.clamp(1, POOL) as usize;
        let jobs = (size * JOBS).div_ceil(POOL as usize);

        let self_play = SelfPlay::new(lambda(share_done), EXPLORE_ONE_IN);
        let play = |seed| {
            let mut rng = Rng::new(seed);
            let mut examples = Vec::new();
            while examples.len() * jobs < size {
                let opening = random_opening(&self.start, rng.below(RANDOM_PLIES), rng.next_u64());
                self_play.play(
                    opening,
                    |it| network.chances(it),
                    |_| None,
                    &mut rng,
                    &mut examples,
                );
            }
            examples
        };
        let seeds: Vec<u64> = (0..jobs).map(|_| rng.next_u64()).collect();
        let mut pool: Vec<_> = seeds.into_par_iter().flat_map_iter(play).collect();
        rng.shuffle(&mut pool);
        pool
    }

    /// The first's score, and the two ends of its interval.
    fn play_match(
        &self,
        first: &Network<G, K>,
        second: &Network<G, K>,
        rounds: u64,
        rng: &mut Rng,
    ) -> [f64; 3] {
        let arena = Arena::new(rounds)
            .with_seed(rng.next_u64() >> 1)
            .with_threads(self.threads);
        let opening = |seed| random_opening(&self.start, RANDOM_PLIES / 2, seed);
        let results =
            arena
                .with_max_plies(2000)
                .run(opening, first.clone(), second.clone(), |_| {});
        let (low, high) = results.interval().into_inner();
        [results.score(), low, high]
    }
}

fn learning_rate(share_done: f32) -> f32 {
    let share_left = 1.0 - share_done;
    LAST_RATE + (FIRST_RATE - LAST_RATE) * share_left * share_left
}

fn lambda(share_done: f32) -> f32 {
    let fallen = (share_done / LAMBDA_FALLS_FOR).min(1.0);
    FIRST_LAMBDA + (LAST_LAMBDA - FIRST_LAMBDA) * fallen
}

impl fmt::Display for Length {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Positions(positions) => write!(f, "{positions} positions"),
            Self::Time(time) => write!(f, "{time:?}"),
        }
    }
}

impl<G, K> fmt::Debug for Trainer<G, K> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Trainer")
            .field("length", &format_args!("{}", self.length))
            .field("seed", &self.seed)
            .finish_non_exhaustive()
    }
}
