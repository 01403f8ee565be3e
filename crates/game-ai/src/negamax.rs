//! Search for two players without chance.

mod deepening;
mod frontier;
mod game;
mod horizon;
mod node;
mod options;
mod ordering;
mod recall;
mod score;
mod searcher;
mod table;
#[cfg(feature = "std")]
mod threads;
mod worker;

pub use game::{Evaluator, Game, Outcome};
pub use options::Options;
pub use score::Score;
pub use searcher::{Query, Searcher};
