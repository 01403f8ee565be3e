//! Search through chance, for two to eight sides.

mod chances;
mod deepening;
mod expectimax;
mod game;
mod general;
mod luck;
mod options;
#[cfg(feature = "std")]
mod parallel;
mod rollouts;
mod searcher;
mod table;
mod window;

pub use chances::Chances;
pub use game::{DiceEvaluator, DiceGame};
#[cfg(feature = "arena")]
pub(crate) use luck::Lookahead;
pub use options::DiceOptions;
pub use rollouts::{Rollout, Rollouts};
pub use searcher::DiceSearcher;
