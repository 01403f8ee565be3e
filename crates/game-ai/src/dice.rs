//! Search through chance, for two to four sides.

mod chances;
mod expectimax;
mod game;
mod options;
mod searcher;
mod table;

pub use chances::Chances;
pub use game::{DiceEvaluator, DiceGame};
pub use options::DiceOptions;
pub use searcher::DiceSearcher;
