//! Reading lines and files within limits.

use crate::Outcome;
use std::io::{BufRead, Read};
use std::path::Path;

/// The longest line of input, in bytes. It leaves room for the moves of a very long game.
pub const MAX_INPUT_LINE: usize = 1 << 20;

/// The lines of `input` that are not blank, trimmed. A line over the limit is an error, and the
/// next is read as usual.
///
/// UTF-16 with a byte order mark, which Windows tools write, reads the same as UTF-8 as far as it
/// is ASCII.
pub fn lines(mut input: impl BufRead) -> impl Iterator<Item = Result<String, String>> {
    let mut utf16 = false;
    let all = std::iter::from_fn(move || {
        let mut line = Vec::new();
        input
            .by_ref()
            .take(MAX_INPUT_LINE as u64 + 1)
            .read_until(b'\n', &mut line)
            .ok()
            .filter(|&read| read > 0)?;
        if line.len() > MAX_INPUT_LINE {
            if !line.ends_with(b"\n") {
                input.skip_until(b'\n').ok()?;
            }
            return Some(Err(format!(
                "the line is over the limit of {MAX_INPUT_LINE} bytes"
            )));
        }
        if let [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] = line[..] {
            utf16 = true;
            line.drain(..2);
        }
        line.retain(|&byte| !utf16 || byte != 0);
        Some(Ok(String::from_utf8_lossy(&line).into_owned()))
    });
    let trimmed = |line: &str| {
        line.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{FEFF}' | '\u{1A}'))
            .to_owned()
    };
    let split = move |line: Result<String, String>| match line {
        Ok(line) => line
            .split('\r')
            .map(trimmed)
            .filter(|line| !line.is_empty())
            .map(Ok)
            .collect(),
        Err(error) => vec![Err(error)],
    };
    all.flat_map(split)
}

/// Reads a file, but no more of it than is needed to see that it is over the limit for records.
///
/// # Errors
/// If it cannot be read or is too large. The message names it.
pub fn read_file(path: &Path) -> Outcome<Vec<u8>> {
    let mut bytes = Vec::new();
    let read = std::fs::File::open(path).and_then(|file| {
        file.take(game_text::MAX_FILE as u64 + 1)
            .read_to_end(&mut bytes)
    });
    if read.map_err(|error| format!("{}: {error}", path.display()))? > game_text::MAX_FILE {
        return Err(format!(
            "{} is over the limit of {} MiB",
            path.display(),
            game_text::MAX_FILE >> 20
        )
        .into());
    }
    Ok(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(bytes: &[u8]) -> Vec<Result<String, String>> {
        lines(bytes).collect()
    }

    #[test]
    fn saved_text_reads_as_clean_text() {
        let clean = read(b"one\ntwo\n");
        assert_eq!(read(b"\xEF\xBB\xBF one \r\n\r\ntwo"), clean);
        assert_eq!(read(b"one\rtwo\r"), clean);
        assert_eq!(read(b"\xFF\xFEo\0n\0e\0\r\0\n\0t\0w\0o\0\n\0"), clean);
    }

    #[test]
    fn the_line_after_an_overlong_one_is_read() {
        for length in [MAX_INPUT_LINE, 2 * MAX_INPUT_LINE] {
            let lines = read(format!("{}\nnext\n", "x".repeat(length)).as_bytes());
            assert!(
                lines[0]
                    .as_ref()
                    .is_err_and(|error| error.contains("limit"))
            );
            assert_eq!(lines[1..], [Ok("next".into())]);
        }
    }
}
