#![doc = include_str!("../README.md")]
//!
//! # Method
//!
//! A table holds the positions with given numbers of men on the board and in hand: `4v3`, or
//! `4v3+5v5` while placing. It has a row for each arrangement of the waiting player's men up to the
//! board's 16 symmetries, and in it every arrangement of the mover's, ranked by the combinatorial
//! number system. In memory, each position takes one byte.
//!
//! The solver uses retrograde analysis: from each position whose result is known, it takes moves
//! back to find the predecessors.
//!
//! | Tables | Technique | Why it works |
//! |---|---|---|
//! | Empty hands | Successor counting, outwards from captures and blockades, one ply a round | One winning move decides a position. It is lost when the count of moves not known to lose reaches zero |
//! | Placing | Backward induction, in one pass that leaves out the commonest result | Every placement leads to a table that is already solved. A position that hears of fewer moves than it has knows the result of the rest |
//!
//! All the predecessors of a position lie in one row. So the updates of a round are first
//! partitioned into buckets of neighbouring rows, and then one thread applies each bucket within
//! its cache, with no lock on the table.
//!
//! With empty hands a value includes the distance to conversion, *d*: the plies to the next capture
//! or the end of the game. It stands if `quiet + d ≤ 100`, and a result with *d* over 100 is a draw
//! before any larger table reads it. That makes the tables exact under the 50-move rule. Placing
//! tables hold only win, draw or loss, so that every probe is one look-up. Under other rules, or
//! with hands that alternate turns cannot give, a probe answers that it does not know.

// To read the source, start with `id` (which tables there are), `index` (where a position is in its
// table) and `code` (what is stored there). Then `retro` fills a table, and `file` keeps it.
mod bitboard;
mod code;
mod combinations;
mod counts;
mod error;
mod file;
mod id;
mod index;
mod perfect;
mod retro;
mod solver;
mod symmetry;
mod tables;
mod value;
mod verify;

pub use counts::{Counts, Tally};
pub use error::Error;
pub use id::TableId;
pub use solver::{Progress, Solver};
pub use tables::Tables;
pub use value::{Value, Verdict};
