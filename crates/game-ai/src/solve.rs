//! The true value of every position of a small game for two sides, of any [kind](crate::kind).
//!
//! ```
#![doc = include_str!("doctests/nim.txt")]
//! use game_ai::solve::Solver;
//!
//! let start = Nim { sticks: 21, turn: 0 }; // the game on the crate's front page
//! let solution = Solver::new().solve(&start)?;
//!
//! assert_eq!(solution.chances(&start).map(|chances| chances.of(0)), Some(1.0));
//! assert_eq!(solution.plies_to_end(&start), Some(11));
//! assert_eq!(solution.best_moves(&start, ()), [1]);
//! # Ok::<(), game_ai::solve::SolveError>(())
//! ```
//!
//! The solver lists the positions that can be reached, and the plies between them. It splits that
//! graph into its strongly connected components, and solves each after those that it leads to:
//!
//! | A component with | Is solved by |
//! |---|---|
//! | One position, which cannot come again | One look at where it leads |
//! | No chance | Retrograde analysis. What neither side can force to an end is a draw |
//! | Chance | Value iteration from below and from above, until the two bounds meet |
//!
//! So the tolerance is a bound on the error, and not just on the last step.
//!
//! Positions are told apart by their keys, which [`Check`](crate::Check) tests. A move limit is
//! kept to exactly, by solving each position once for every count that it is reached with. Where
//! the limit does not matter, solving the game without it is that many times cheaper.

mod components;
mod file;
mod graph;
mod player;
mod solution;
mod solver;
mod values;

pub use player::Backed;
pub use solution::Solution;
pub use solver::{Progress, SolveError, Solver};

use crate::kind::Playable;
use graph::explore;
use solution::Table;
use values::solve_graph;

impl Solver {
    /// Solves every position that can be reached from `start`. It trusts the game's keys and
    /// weights, so [`Check`](crate::Check) them first.
    ///
    /// # Errors
    /// If the game does not have two sides, is too large, or has chance and need never end; or if
    /// the solver is stopped.
    pub fn solve<G: Playable<K>, K>(&self, start: &G) -> Result<Solution<G, K>, SolveError> {
        if start.sides() != 2 {
            return Err(SolveError::Sides(start.sides()));
        }
        let (graph, keys) = explore(start, self)?;
        let tolerance = graph.has_chance().then_some(self.tolerance);
        if tolerance.is_some() && graph.endings.is_empty() {
            return Err(SolveError::Endless);
        }
        let values = solve_graph(graph, self)?;
        Ok(Solution::new(
            start.clone(),
            Table::new(keys, &values, tolerance),
        ))
    }
}
