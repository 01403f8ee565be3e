//! Monte Carlo tree search: judging moves by playing games out at random.
//!
//! Each playout has four steps, which `worker` takes in turn:
//!
//! 1. **Selection** walks down the tree, taking the moves that have done well or been tried little
//!    (`policy`).
//! 2. **Expansion** gives the leaf that it reaches its children (`tree`).
//! 3. **Simulation** plays the game out from there (`playout`).
//! 4. **Backpropagation** adds the result to each node on the way back, to its siblings with RAVE
//!    (`playout`), and proves what can be proved (`node`).
//!
//! Around them, `searcher` is the way in, `worker` holds a search to its limits, `parallel` runs
//! it on several threads that share a tree or a `pool`, `reuse` keeps the tree between moves, and `summary`
//! reports on it.
//!
//! The nth playout of every first move gets the same dice, so that moves differ by their merit and
//! not their luck. A node is one playout, and a depth is a doubling of the playouts.

mod estimate;
mod node;
#[cfg(feature = "std")]
mod parallel;
mod playout;
mod policy;
#[cfg(feature = "std")]
mod pool;
mod reuse;
mod searcher;
mod settings;
mod summary;
mod tree;
mod worker;

pub use estimate::Estimate;
pub use playout::Playout;
pub use searcher::MonteCarlo;
