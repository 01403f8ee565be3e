#![doc = include_str!("../README.md")]
//!
//! # How a record is read
//!
//! A capture such as `xb4` may be a word of its own, an arrow is a dash, and commas, slashes, bars
//! and quotes are spaces. Where text could mean more than one thing, the reader keeps to these
//! principles.
//!
//! **A game starts** after a result, at a tag, at a position, at move 1, or after a finished game
//! and a blank line. In lists without move numbers, a blank line and a title also start one, and a
//! blank line alone does not. Both get a warning.
//!
//! **Rules come only from a tag,** such as `[Rules "lasker,no-flying"]`, or from a position's field
//! `rules`. A position, a FEN or an MFEN may stand on a line of its own. A Ludo record must have a
//! position, because that says who plays.
//!
//! **A start that cannot be read is an error,** whether it is in a tag, on a line of its own, or
//! after a label such as `FEN:`. So are a position that runs over several lines, and `[SetUp "1"]`
//! with no position. A position in a comment or in a tag of another name is not the start, and gets
//! a warning.
//!
//! **One game has one notation.** Beside lettered points, a bare number is a move number. In a game
//! of nothing but digits, every third word is a move number if those count up from 1, with a
//! warning.
//!
//! **Move numbers are checked,** so a move that is missing is an error that names it. From a set
//! position they may start anywhere. In Ludo each must be one more than the last. Without numbers,
//! dots or a short row in a table get a warning.
//!
//! **Prose is kept** as a comment: titles, labels before the moves, and remarks. It gets a warning
//! if it has anything like a move or rules in it, or stands in a game that is not over. Between
//! moves it is an error, unless a move number follows to show that no move is hidden in it. A
//! table's heading that puts Black first gets a warning.
//!
//! **`;` and `//` begin a comment** unless moves follow them. Then the move numbers decide, if they
//! fit only one reading. If they do not, it is a comment when the game has two of PGN's three
//! signs: tags, numbers with dots, and a space before the semicolon. A guess gets a warning. A line
//! that starts with `#` or `%` is a comment.
//!
//! **Braces nest only if they pair up,** so `{sad :-{ }` is one comment. What is in parentheses and
//! is no legal variation is a comment.
//!
//! **One bad game costs one game.** After a bracket that never closes, the rest of its line is
//! passed over, and the next game starts as usual.
//!
//! **A result** that the board does not show is kept as an adjudication, and one that contradicts
//! the board is an error.
//!
//! **Three habits of other programs get a warning.** A win on a full board is read as our draw. A
//! last move that lacks its capture is kept as a comment. `[Variant "Custom"]` is read under the
//! caller's rules.
//!
//! # How one is written
//!
//! A tag has PGN's two escapes, `\"` and `\\`. Any other backslash stands for itself, so `[Site
//! "C:\new\records"]` is read as it looks. Comments are always in braces. What PGN has no way to
//! write becomes a character reference:
//!
//! | Written | Stands for |
//! |---|---|
//! | `&#125;` | `}` in a comment |
//! | `&#10;` | A line break in a tag. In a comment, one before a space, a `%` or what looks like a new game |
//! | `&#13;` | A carriage return |
//! | `&#38;` | An `&` that would be misread |
//!
//! Lines of moves have at most 79 characters, as PGN asks. A longer comment is folded: it goes on
//! in a line that starts with a space, and that line break is dropped when it is read. A tag is
//! never folded, and nor is a word, so those can be longer.
//!
//! Records with `[Format "1"]` open as they were written. In them, `\n` and `\r` in a tag are line
//! breaks, and nothing is folded.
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
