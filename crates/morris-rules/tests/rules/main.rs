//! The rules of Morris, through the public API.

mod board;
mod cases;
mod encodings;
#[cfg(feature = "std")]
mod files;
mod games;
mod movegen;
mod notes;
mod pgn;
mod plain;
mod point_set;
mod records;
mod relatives;
mod starts;
#[cfg(feature = "serde")]
mod stored;
mod support;
mod symmetry;
mod text;
mod typed;
