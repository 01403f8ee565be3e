//! Search through chance, for two to eight sides.

mod chances;
mod deepening;
mod expectimax;
mod game;
mod general;
mod options;
mod searcher;
mod table;
mod window;

pub use chances::Chances;
pub use game::{DiceEvaluator, DiceGame};
pub use options::DiceOptions;
pub use searcher::DiceSearcher;
