#![doc = include_str!("../README.md")]
#![no_std]
#![cfg_attr(docsrs, feature(doc_cfg))]

extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

mod agent;
#[cfg(feature = "arena")]
pub mod arena;
mod budget;
mod check;
mod claims;
pub mod cpu;
mod dice;
#[cfg(feature = "format")]
pub mod format;
mod game_clock;
mod general;
pub mod kind;
mod limits;
mod math;
mod memory;
mod monte_carlo;
mod negamax;
mod prover;
mod query;
mod repetition;
mod report;
mod rng;
#[cfg(feature = "solve")]
pub mod solve;
#[cfg(feature = "arena")]
pub mod suite;
mod sync;
#[cfg(feature = "std")]
#[doc(hidden)]
pub mod threads;

pub use agent::{Agent, Assessment, Entrant, Identity, OnDepth, Turn};
pub use budget::Budget;
pub use check::{Breach, Check};
pub use dice::{Chances, DiceEvaluator, DiceGame, DiceOptions, DiceSearcher, Rollout, Rollouts};
pub use game_clock::GameClock;
pub use general::GeneralGame;
pub use limits::{Limits, StopHandle};
pub use memory::{MAX_TABLE_BYTES, TableSizeError};
pub use monte_carlo::{Estimate, MonteCarlo, Playout};
pub use negamax::{Evaluator, Game, Options, Outcome, Score, Searcher};
pub use prover::{Proof, Prover};
pub use query::Query;
pub use report::{Line, Report, Stats};
pub use rng::Rng;
