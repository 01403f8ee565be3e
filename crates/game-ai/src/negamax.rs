//! Negamax: the search for two players without chance.
//!
//! From the top down:
//!
//! | Module | Techniques |
//! |---|---|
//! | `searcher` | The way in |
//! | `parallel`, `claims` | Several threads, which share the work by ABDADA |
//! | `deepening`, `root` | Iterative deepening, multi-PV, aspiration windows, MTD(f) |
//! | `node` | Mate distance pruning, table cut-offs, reverse futility pruning, razoring |
//! | `move_loop` | Alpha-beta, principal variation search, late move reductions |
//! | `frontier`, `quiescence` | Frontier nodes, quiescence search |
//! | `picker`, `ordering` | Staged move generation, the killer and history heuristics |
//! | `transpositions`, `table`, `entry` | The table, enhanced transposition cut-offs |
//! | `evaluations` | The evaluation cache |
//! | `worker` | One thread's state, and the step from a position to the next |
//!
//! Every value is for the side to move. `depth` is the plies still to search, and `ply` the plies
//! made since the root.

mod entry;
mod game;
mod node;
mod options;
mod ordering;
#[cfg(feature = "std")]
mod parallel;
mod picker;
mod root;
mod score;
mod searcher;
mod table;
mod transpositions;
mod worker;

pub use game::{Evaluator, Game, Outcome};
pub(crate) use game::{outcome_of, side_to_move};
pub use options::Options;
pub use score::Score;
pub use searcher::Searcher;

use crate::Query;
