//! Single values: a name from a list, or a number.

use crate::{ParseError, clean};
use alloc::vec::Vec;
use core::str::FromStr;

/// Finds the value that `text` names.
///
/// ```
/// let sides = [("left", -1), ("right", 1)];
/// assert_eq!(game_text::named(" Right", "a side", &sides), Ok(1));
///
/// let error = game_text::named("up", "a side", &sides).unwrap_err();
/// assert_eq!(error.to_string(), r#""up" is not a side (left, right)"#);
/// ```
///
/// # Errors
/// If it names none. The message calls the values `what`, and lists them.
pub fn named<T: Copy>(text: &str, what: &str, names: &[(&str, T)]) -> Result<T, ParseError> {
    let text = clean(text)?;
    for &(name, value) in names {
        if name == text {
            return Ok(value);
        }
    }

    let choices: Vec<&str> = names.iter().map(|&(name, _)| name).collect();
    Err(ParseError::unexpected(
        &text,
        format_args!("{what} ({})", choices.join(", ")),
    ))
}

/// Reads a whole number.
///
/// # Errors
/// If `text` is not one that fits `T`. The message calls it `what`.
pub fn number<T: FromStr>(text: &str, what: &str) -> Result<T, ParseError> {
    text.parse().map_err(|_| ParseError::unexpected(text, what))
}
