//! What is wrong with a text.

use alloc::format;
use alloc::string::{String, ToString};
use core::fmt::Display;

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
        let shown = excerpt(found);
        let ellipsis = if shown.len() < found.len() { "..." } else { "" };
        Self(format!("{shown:?}{ellipsis} is not {expected}"))
    }
}

/// As much of a text as a message shows.
pub(crate) fn excerpt(text: &str) -> String {
    const MAX_CHARS: usize = 40;

    text.chars().take(MAX_CHARS).collect()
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
