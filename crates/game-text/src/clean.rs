//! Normalises typed or pasted text, so that every reader can match plain lower-case ASCII.

use crate::{MAX_LINE, ParseError};
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

const BYTE_ORDER_MARK: char = '\u{FEFF}';
const ZERO_WIDTH_SPACE: char = '\u{200B}';
const EMOJI_SELECTOR: char = '\u{FE0F}';
const DOS_END_OF_FILE: char = '\u{1A}';

const HYPHEN: char = '\u{2010}';
const HORIZONTAL_BAR: char = '\u{2015}';
const MINUS_SIGN: char = '\u{2212}';

/// Whether `c` is white space, or an invisible character that editors and web pages leave in text.
pub(crate) fn is_space(c: char) -> bool {
    c.is_whitespace()
        || matches!(
            c,
            BYTE_ORDER_MARK | ZERO_WIDTH_SPACE | EMOJI_SELECTOR | DOS_END_OF_FILE
        )
}

/// The character in lower case, or the plain character that a typographic one stands for.
pub(crate) fn normalise(c: char) -> char {
    let plain = match c {
        HYPHEN..=HORIZONTAL_BAR | MINUS_SIGN => '-',
        '→' | '⟶' | '⇒' | '➔' | '➜' | '➝' | '➞' | '➡' => '-',
        '×' => 'x',
        '…' => '.',
        '！'..='～' => from_full_width(c),
        _ => c,
    };
    plain.to_ascii_lowercase()
}

/// The ASCII twin of a full-width character. Unicode keeps the two sets in the same order.
fn from_full_width(c: char) -> char {
    let offset = u32::from(c) - u32::from('！');
    char::from(b'!' + offset as u8)
}

/// The text in lower case, with plain dashes, and with single spaces between its words and none
/// around them.
///
/// ```
/// assert_eq!(game_text::clean("  D6–D5 \t× Ｂ４\r\n")?, "d6-d5 x b4");
/// # Ok::<(), game_text::ParseError>(())
/// ```
///
/// # Errors
/// If it is longer than [`MAX_LINE`].
pub fn clean(text: &str) -> Result<String, ParseError> {
    if text.len() > MAX_LINE {
        return Err(ParseError::new(format!(
            "the text is over the limit of {MAX_LINE} bytes"
        )));
    }

    let words: Vec<&str> = text
        .split(is_space)
        .filter(|word| !word.is_empty())
        .collect();
    Ok(words.join(" ").chars().map(normalise).collect())
}
