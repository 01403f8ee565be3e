#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

mod clean;
mod clock;
mod decode;
mod error;
mod fields;
#[cfg(feature = "std")]
mod files;
#[cfg(feature = "std")]
mod lines;
mod macros;
mod mark;
mod notes;
#[doc(hidden)]
pub mod record;
mod tags;
mod values;

pub use error::ParseError;
pub use mark::Mark;
pub use notes::{Note, Notes, Variation};
#[doc(inline)]
pub use record::{RecordError, RecordErrorKind, RecordWarning, RecordWarningKind};
pub use tags::Tags;

// What is hidden is for the crates of this workspace, which ask for exactly this version.
#[doc(hidden)]
pub use {
    clean::clean,
    decode::decode,
    error::check_version,
    fields::Fields,
    values::{named, number},
};
#[cfg(feature = "std")]
#[doc(hidden)]
pub use {
    files::{remove_unfinished, replace_file},
    lines::{Lines, MAX_INPUT_LINE},
};

/// The longest position, move, list of rules or tag that is read, in bytes.
pub const MAX_LINE: usize = 4096;
/// The longest file of records that is read at once, in bytes. When games are read one at a time,
/// it is the longest game.
pub const MAX_FILE: usize = 64 * 1024 * 1024;
/// The most moves, numbers, marks and comments in one game of a record.
pub const MAX_WORDS: usize = 1_000_000;
/// How deeply comments and variations may nest in a record.
pub const MAX_NESTING: usize = 64;
