//! Search through chance, for two to eight sides.

mod chances;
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

pub use chances::Chances;
pub(crate) use game::checked_turn;
pub use game::{DiceEvaluator, DiceGame};
#[cfg(feature = "arena")]
pub(crate) use luck::Lookahead;
pub use options::DiceOptions;
pub use rollouts::{Rollout, Rollouts};
pub use searcher::DiceSearcher;
