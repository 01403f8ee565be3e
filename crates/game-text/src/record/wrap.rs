//! Lays out the moves of a record in lines.

use super::brackets::GameStart;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::{self, Write};

/// PGN asks for lines of fewer than 80 characters. Counting bytes errs on the safe side.
const LINE_WIDTH: usize = 79;

/// What stands for a space where a comment goes on in the next line, as in the header of a mail.
/// A comment's own line breaks are never followed by a space, so reading can tell the two apart.
pub(super) const FOLD: &str = "\n ";

/// Writes words with spaces between them, in lines of at most [`LINE_WIDTH`] bytes. A comment is
/// one word, and is folded if it is longer than that. What cannot be folded has a line to itself.
pub(super) fn wrap(out: &mut impl Write, words: &[String]) -> fmt::Result {
    let mut column = 0;
    for word in words {
        let mut line_break = "\n";
        for piece in pieces(word) {
            let first_line = piece.split('\n').next().unwrap_or_default();
            if column > 0 {
                let fits = column + 1 + first_line.len() <= LINE_WIDTH;
                let gap = if fits { " " } else { line_break };
                column = write_from(column, out, gap)?;
            }
            column = write_from(column, out, piece)?;
            line_break = FOLD;
        }
    }
    out.write_char('\n')
}

/// Writes a text that starts in `column`, and returns the column after it.
fn write_from(column: usize, out: &mut impl Write, text: &str) -> Result<usize, fmt::Error> {
    out.write_str(text)?;
    match text.rsplit_once('\n') {
        Some((_, last_line)) => Ok(last_line.len()),
        None => Ok(column + text.len()),
    }
}

/// The parts of a word between the spaces at which it may be folded.
fn pieces(word: &str) -> Vec<&str> {
    let is_too_long = word.split('\n').any(|line| line.len() > LINE_WIDTH);

    let mut pieces = Vec::new();
    let mut start = 0;
    let mut last_space = 0;
    for (space, _) in word.match_indices(' ') {
        if is_too_long && may_fold(&word[last_space..space], &word[space + 1..]) {
            pieces.push(&word[start..space]);
            start = space + 1;
        }
        last_space = space;
    }
    pieces.push(&word[start..]);
    pieces
}

/// Other programs look for `[%clk 0:05:00]` within a line, and take a line that starts with `[` for
/// a tag. We would take one that starts with `1.` for a sign of a brace left open.
fn may_fold(word_before: &str, rest: &str) -> bool {
    !word_before.contains("[%")
        && !rest.starts_with(|c: char| c == '[' || c.is_whitespace())
        && GameStart::of(rest).is_none()
}
