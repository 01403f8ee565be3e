#![doc = include_str!("../README.md")]
#![no_std]
#![cfg_attr(docsrs, feature(doc_cfg))]

extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

#[cfg(feature = "arena")]
pub mod arena;
mod budget;
mod dice;
mod limits;
mod memory;
mod negamax;
mod report;
mod rng;
mod sync;
#[cfg(feature = "std")]
mod threads;

pub use dice::{Chances, DiceEvaluator, DiceGame, DiceOptions, DiceSearcher};
pub use limits::{Limits, StopHandle};
pub use memory::{MAX_TABLE_BYTES, TableSizeError};
pub use negamax::{Evaluator, Game, Options, Outcome, Query, Score, Searcher};
pub use report::{Line, Report, Stats};
pub use rng::Rng;
