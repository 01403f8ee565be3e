//! Negamax: the search for two players without chance.
//!
//! From the top down:
//!
//! | Module | Techniques |
//! |---|---|
//! | `searcher` | The way in |
//! | `parallel` | Several threads, which share the work by ABDADA |
//! | `root` | Iterative deepening, multi-PV, aspiration windows, MTD(f) |
//! | `node` | Mate distance pruning, table cut-offs, reverse futility pruning, razoring; alpha-beta, principal variation search, late move reductions; frontier nodes, quiescence search |
//! | `picker`, `ordering` | Staged move generation, the killer and history heuristics |
//! | `transpositions`, `table`, `entry` | The table, enhanced transposition cut-offs |
//! | `worker` | One thread's state, and the step from a position to the next |
//!
//! Every value is for the side to move. `depth` is the plies still to search, and `ply` the plies
//! made since the root.
//!
//! In **exact mode**, the default, it returns plain minimax's value: table entries count only at
//! equal depth, and nothing is reduced. Near the move-limit draw the count is part of the key, and
//! in any mode an entry is used only if all that it saw happens before the draw. With draws by
//! repetition, exact mode takes only moves from the table. A node is one move made.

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
