//! The rules of Ludo, through the public API.

mod cases;
mod games;
mod house;
mod perft;
mod plain;
#[cfg(feature = "serde")]
mod stored;
mod support;
mod text;
