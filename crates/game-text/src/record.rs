//! Records of games, as programs export them and people type them.
//!
//! A file goes through these steps, one game at a time:
//!
//! 1. `window` holds as much of its text as is needed, and `encoding` tells if that is not Unicode.
//! 2. `lexer` cuts that into tags, positions and lines, with `brackets` to find where each closes.
//! 3. `line` tells moves from prose, and `token` takes each word apart.
//! 4. `split` gathers the tokens of one game.
//! 5. `semicolons` and `entry` make a list of moves of them, and `numbering` checks its numbers.
//! 6. `replay` plays the moves, and gives each its notes.
//!
//! All that is particular to a game comes from its [`Notation`] and its [`Interpreter`]. `write` is
//! the way back.

mod brackets;
mod encoding;
mod entry;
mod error;
mod escape;
mod lexer;
mod line;
mod notation;
mod numbering;
mod position;
mod raw;
mod replay;
mod semicolons;
mod split;
mod token;
mod warning;
mod window;
mod wrap;
mod write;

pub use error::{RecordError, RecordErrorKind};
pub(crate) use escape::escape_tag;
pub use notation::{Interpreter, Notation, Shape, Word};
pub use numbering::Numbering;
pub use position::{find_fields, words_with_ranges};
pub use raw::{RawGame, only_game};
pub use replay::{Replayed, replay};
pub use split::RawGames;
pub use token::result;
pub use warning::{RecordWarning, RecordWarningKind};
pub use window::{Input, check_size};
pub use write::{Spelling, write_moves};
