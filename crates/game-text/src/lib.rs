#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

mod clean;
mod decode;
mod error;
mod fields;
mod lexer;
#[cfg(feature = "std")]
mod lines;
mod macros;
mod record;
mod split;
mod tags;
mod values;
mod wrap;

pub use error::{ParseError, RecordError};
pub use tags::Tags;

// What is hidden is for the crates of this workspace, which ask for exactly this version.
#[cfg(feature = "std")]
#[doc(hidden)]
pub use lines::{Lines, MAX_INPUT_LINE};
#[doc(hidden)]
pub use {
    clean::clean,
    decode::decode,
    error::check_version,
    fields::Fields,
    record::{RawGame, Word, only_game, result},
    split::RawGames,
    values::{named, number},
    wrap::wrap,
};

/// The longest position, move, list of rules or tag that is read, in bytes.
pub const MAX_LINE: usize = 4096;
/// The longest file of records that is read, in bytes.
pub const MAX_FILE: usize = 64 * 1024 * 1024;
/// How deeply comments and variations may nest in a record.
pub const MAX_NESTING: usize = 64;
