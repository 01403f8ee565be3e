//! Lays out the moves of a record in lines.

use alloc::string::String;
use core::fmt::{self, Write};

const LINE_WIDTH: usize = 80;

/// Writes words with spaces between them, in lines of at most 80 bytes. A longer word has a line to
/// itself.
pub(super) fn wrap(out: &mut impl Write, words: &[String]) -> fmt::Result {
    let mut column = 0;
    for word in words {
        if column > 0 {
            if column + 1 + word.len() <= LINE_WIDTH {
                out.write_char(' ')?;
                column += 1;
            } else {
                out.write_char('\n')?;
                column = 0;
            }
        }

        out.write_str(word)?;
        column += word.len();
    }
    out.write_char('\n')
}
