#![doc = include_str!("../README.md")]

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
