//! The rules of Ludo, through the public API.

mod cases;
mod games;
mod house;
mod perft;
mod plain;
mod records;
#[cfg(feature = "serde")]
mod stored;
mod support;
mod text;
mod traditional;
