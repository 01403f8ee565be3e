//! Finds where a tag, a `{comment}` or a `(variation)` closes.
//!
//! One that is left open must not swallow the games after it, so each search also watches for the
//! start of a game.

use super::window::Window;
use super::{RecordError, RecordErrorKind};
use crate::clean::is_space;
use crate::tags::is_name_char;
use crate::{MAX_LINE, MAX_NESTING};
use alloc::format;
use alloc::string::String;

/// The most bytes that one byte of a tag takes when it is escaped.
const MAX_ESCAPE_LEN: usize = "&#10;".len();

/// A bracket may still close this many bytes after a line that seems to start a game.
const MAX_OVERRUN: usize = 4 << 20;
/// Enough of a line to tell how it starts.
pub(super) const HEAD_BYTES: usize = 256;

/// How a line shows that it starts a game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum GameStart {
    Tag,
    FirstMove,
}

impl GameStart {
    pub(super) fn of(line: &str) -> Option<Self> {
        let line = line.trim_start_matches(|c| c != '\n' && is_space(c));
        if opens_tag(line) {
            return Some(Self::Tag);
        }
        let after_number = line.strip_prefix('1')?.strip_prefix(['.', ')'])?;
        (!after_number.starts_with('.')).then_some(Self::FirstMove)
    }

    fn after(window: &mut Window<'_>, line_break: usize) -> Option<Self> {
        Self::of(window.ahead(line_break + 1, HEAD_BYTES))
    }
}

/// The offset after the `}` of the comment that opens at `open`.
///
/// Braces do not nest in PGN, but people do nest them. If they pair up, they are read as nested.
/// That misreads no valid PGN, where pairing up would take a `}` outside every comment.
pub(super) fn end_of_comment(window: &mut Window<'_>, open: usize) -> Result<usize, RecordError> {
    let mut depth = 0;
    let mut is_too_deep = false;
    let mut pgn_end = None;
    let mut next_game = None;

    let mut offset = open;
    while let Some(byte) = window.byte_at(offset) {
        match byte {
            b'{' => depth += 1,
            b'}' if depth == 1 => return Ok(offset + 1),
            b'}' => {
                depth -= 1;
                if next_game.is_none() {
                    pgn_end.get_or_insert(offset + 1);
                }
            }
            b'\n' => match GameStart::after(window, offset) {
                Some(GameStart::Tag) if pgn_end.is_some() => break,
                Some(_) => _ = next_game.get_or_insert(offset),
                None => {}
            },
            _ => {}
        }

        is_too_deep |= depth > MAX_NESTING && next_game.is_none();
        let is_decided = depth > MAX_NESTING && (pgn_end.is_some() || next_game.is_some());
        if is_decided || next_game.is_some_and(|start| offset - start > MAX_OVERRUN) {
            break;
        }
        offset += 1;
    }

    match pgn_end {
        Some(end) => Ok(end),
        None if is_too_deep => Err(too_deep()),
        None => Err(unclosed(RecordErrorKind::UnclosedComment, "a comment")),
    }
}

/// The offset after the `)` of the variation that opens at `open`.
pub(super) fn end_of_variation(window: &mut Window<'_>, open: usize) -> Result<usize, RecordError> {
    let mut depth = 0;
    let mut next_game = None;

    let mut offset = open;
    while let Some(byte) = window.byte_at(offset) {
        match byte {
            b'(' if depth == MAX_NESTING && next_game.is_some() => break,
            b'(' if depth == MAX_NESTING => return Err(too_deep()),
            b'(' => depth += 1,
            b')' if depth == 1 => return Ok(offset + 1),
            b')' => depth -= 1,
            b'{' => offset = end_of_comment(window, offset)? - 1,
            b'\n' => match GameStart::after(window, offset) {
                Some(GameStart::Tag) => break,
                Some(GameStart::FirstMove) => _ = next_game.get_or_insert(offset),
                None => {}
            },
            _ => {}
        }

        if next_game.is_some_and(|start| offset - start > MAX_OVERRUN) {
            break;
        }
        offset += 1;
    }
    Err(unclosed(RecordErrorKind::UnclosedVariation, "a variation"))
}

fn unclosed(kind: RecordErrorKind, what: &str) -> RecordError {
    RecordError::new(kind, format!("{what} opens here and never closes"))
}

fn too_deep() -> RecordError {
    let reason = format!("comments or variations nest over {MAX_NESTING} deep");
    RecordError::new(RecordErrorKind::OverLimit, reason)
}

/// Whether a tag opens here. A title such as `[draft]` has no value, and so is not one.
pub(super) fn opens_tag(text: &str) -> bool {
    let Some(inside) = text.strip_prefix('[') else {
        return false;
    };
    let from_name = inside.trim_start_matches(is_space);
    let after_name = from_name.trim_start_matches(is_name_char);

    let has_name = after_name.len() < from_name.len();
    has_name && after_name.starts_with(|c| is_space(c) || closing_quote(c).is_some())
}

/// A `[Name "value"]` pair.
pub(super) struct Tag {
    pub(super) name: String,
    /// With its escapes.
    pub(super) value: String,
    /// The bytes that it takes in the file.
    pub(super) len: usize,
}

/// Reads the tag at the start of the window. Its value may be in quotes or not.
pub(super) fn read_tag(window: &mut Window<'_>) -> Result<Tag, RecordError> {
    let name_start = window.skip_while(1, is_space);
    let name_end = window.skip_while(name_start, is_name_char);
    let name = window.slice(name_start..name_end).into();

    let value_start = window.skip_while(name_end, is_space);
    match read_value(window, value_start) {
        Some((value, len)) => Ok(Tag { name, value, len }),
        None => {
            let reason = format!("a tag does not close within {MAX_LINE} bytes");
            Err(RecordError::new(RecordErrorKind::UnclosedTag, reason))
        }
    }
}

/// A tag's value and the offset after its `]`, if it closes.
fn read_value(window: &mut Window<'_>, mut offset: usize) -> Option<(String, usize)> {
    let first = window.char_at(offset)?;
    let quote = closing_quote(first);
    if quote.is_some() {
        offset += first.len_utf8();
    }

    let mut value = String::new();
    while value.len() <= MAX_LINE * MAX_ESCAPE_LEN {
        let c = window.char_at(offset)?;
        offset += c.len_utf8();

        // A quote that no bracket follows is part of the value: people forget to escape.
        if Some(c) == quote {
            let bracket = window.skip_while(offset, is_space);
            if window.char_at(bracket) == Some(']') {
                return Some((value, bracket + 1));
            }
        }

        match (c, window.char_at(offset)) {
            (']', _) if quote.is_none() => return Some((value, offset)),
            ('\\', Some(escaped @ ('"' | '\\'))) => {
                value.extend([c, escaped]);
                offset += 1;
            }
            // A value may run over several lines, but not into the next tag.
            ('\n', Some('[')) => return None,
            ('\n', _) => value.push(' '),
            _ => value.push(c),
        }
    }
    None
}

/// The quote that closes a value, if `opening` is one that opens it.
fn closing_quote(opening: char) -> Option<char> {
    match opening {
        '"' => Some('"'),
        '“' => Some('”'),
        _ => None,
    }
}
