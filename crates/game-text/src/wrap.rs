//! Lays out the moves of a record in lines.

use alloc::string::ToString;
use core::fmt::{self, Display, Write};

const LINE_WIDTH: usize = 80;

/// Writes words with spaces between them, in lines of at most 80 characters.
///
/// ```
/// let mut text = String::new();
/// game_text::wrap(&mut text, ["d6-d5xb4"; 10])?;
///
/// let widths: Vec<usize> = text.lines().map(str::len).collect();
/// assert_eq!(widths, [80, 8]);
/// # Ok::<(), std::fmt::Error>(())
/// ```
///
/// # Errors
/// If `out` fails.
pub fn wrap(out: &mut impl Write, words: impl IntoIterator<Item = impl Display>) -> fmt::Result {
    let mut column = 0;
    for word in words {
        let word = word.to_string();

        if column > 0 {
            if column + 1 + word.len() <= LINE_WIDTH {
                out.write_char(' ')?;
                column += 1;
            } else {
                out.write_char('\n')?;
                column = 0;
            }
        }

        out.write_str(&word)?;
        column += word.len();
    }
    out.write_char('\n')
}
