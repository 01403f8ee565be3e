#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;

mod decode;
mod error;
mod fields;
mod lexer;
mod macros;
mod record;
mod tags;

pub use error::{ParseError, RecordError};
pub use tags::Tags;

// What is hidden is for the crates of this workspace, which ask for exactly this version.
#[doc(hidden)]
pub use {
    decode::decode,
    error::check_version,
    fields::{Fields, clean, named, number},
    record::{RawGame, RawGames, Word, only_game, result, wrap},
};

/// The longest position, move, list of rules or tag that is read, in bytes.
pub const MAX_LINE: usize = 4096;
/// The longest file of records that is read, in bytes.
pub const MAX_FILE: usize = 64 << 20;
/// How deeply comments and variations may nest in a record.
pub const MAX_NESTING: usize = 64;
