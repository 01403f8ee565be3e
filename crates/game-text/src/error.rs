//! What is wrong with a text, and where.

use alloc::format;
use alloc::string::{String, ToString};
use core::fmt::{self, Display};

/// A text that cannot be read. The message names the part that is wrong, and why.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ParseError(String);

impl ParseError {
    /// An error with this message.
    #[doc(hidden)]
    pub fn new(message: impl Display) -> Self {
        Self(message.to_string())
    }

    /// Says that `found` is not `expected`. The text is shortened and its control characters are
    /// escaped, so the message is safe to print.
    #[doc(hidden)]
    pub fn unexpected(found: &str, expected: impl Display) -> Self {
        const MAX_CHARS_SHOWN: usize = 40;

        let shown: String = found.chars().take(MAX_CHARS_SHOWN).collect();
        let ellipsis = if shown.len() < found.len() { "..." } else { "" };
        Self(format!("{shown:?}{ellipsis} is not {expected}"))
    }
}

/// Checks that stored data, called `what` in the message, is in a format from 1 to `newest`.
///
/// # Errors
/// If it is not, which usually means that a later release wrote it.
pub fn check_version(what: &str, found: u32, newest: u32) -> Result<(), ParseError> {
    if (1..=newest).contains(&found) {
        return Ok(());
    }
    Err(ParseError(format!(
        "{what} has format {found}, and this release reads formats up to {newest}"
    )))
}

/// A record that cannot be read: the place in the file, and the reason.
///
/// ```
/// # let error = game_text::RecordError::new(7, "a7 is taken").at_move(2);
/// assert_eq!(error.to_string(), "line 7, move 2: a7 is taken");
/// assert_eq!(error.line(), 7);
/// assert_eq!(error.move_number(), Some(2));
/// assert_eq!(error.reason(), "a7 is taken");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct RecordError {
    line: usize,
    move_number: Option<usize>,
    reason: String,
}

impl RecordError {
    /// An error on a line, counted from 1.
    #[doc(hidden)]
    pub fn new(line: usize, reason: impl Display) -> Self {
        Self {
            line,
            move_number: None,
            reason: reason.to_string(),
        }
    }

    /// The same error, placed at a move of the game.
    #[must_use]
    #[doc(hidden)]
    pub fn at_move(self, move_number: usize) -> Self {
        Self {
            move_number: Some(move_number),
            ..self
        }
    }

    /// The line of the file, counted from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The number of the move, if a move is at fault.
    pub fn move_number(&self) -> Option<usize> {
        self.move_number
    }

    /// What is wrong, without the place.
    pub fn reason(&self) -> &str {
        &self.reason
    }
}

impl Display for RecordError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}", self.line)?;
        if let Some(number) = self.move_number {
            write!(f, ", move {number}")?;
        }
        write!(f, ": {}", self.reason)
    }
}
