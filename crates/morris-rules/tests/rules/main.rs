//! The rules of Morris, through the public API.

mod board;
mod cases;
mod games;
mod movegen;
mod plain;
mod point_set;
mod records;
#[cfg(feature = "serde")]
mod stored;
mod support;
mod symmetry;
mod text;
