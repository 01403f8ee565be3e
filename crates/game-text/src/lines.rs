//! Reads a stream line by line, as people and programs write it.

use crate::ParseError;
use alloc::collections::VecDeque;
use alloc::string::String;
use alloc::vec::Vec;
use std::io::{BufRead, Read};

/// The longest line of a stream, in bytes. It leaves room for the moves of a very long game.
pub const MAX_INPUT_LINE: usize = 1 << 20;

/// The lines of a stream that are not blank, trimmed. A line over the limit is an error, and the
/// next is read as usual. A stream that cannot be read ends with an error.
///
/// UTF-16 with a byte order mark, which Windows tools write, reads the same as UTF-8 as far as it
/// is ASCII.
#[derive(Debug)]
pub struct Lines<R> {
    input: R,
    is_utf16: bool,
    has_ended: bool,
    line_number: usize,
    /// Lines that have been read: a carriage return alone also ends one.
    ready: VecDeque<String>,
}

impl<R: BufRead> Lines<R> {
    /// Reads `input` as far as it is asked to.
    pub fn new(input: R) -> Self {
        Self {
            input,
            is_utf16: false,
            has_ended: false,
            line_number: 0,
            ready: VecDeque::new(),
        }
    }

    /// The number of the last line read, from 1.
    pub fn line_number(&self) -> usize {
        self.line_number
    }

    /// Reads up to the next line feed.
    fn read_more(&mut self) -> Result<(), ParseError> {
        let mut bytes = Vec::new();
        let mut limited = self.input.by_ref().take(MAX_INPUT_LINE as u64 + 1);
        let read = limited.read_until(b'\n', &mut bytes);
        self.has_ended = !matches!(read, Ok(1..));
        self.line_number += 1;
        read.map_err(ParseError::new)?;

        if bytes.len() > MAX_INPUT_LINE {
            if !bytes.ends_with(b"\n") {
                self.has_ended = self.input.skip_until(b'\n').is_err();
            }
            return Err(ParseError::new(format_args!(
                "the line is over the limit of {MAX_INPUT_LINE} bytes"
            )));
        }

        if let [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] = bytes[..] {
            self.is_utf16 = true;
            bytes.drain(..2);
        }
        if self.is_utf16 {
            bytes.retain(|&byte| byte != 0);
        }
        for line in String::from_utf8_lossy(&bytes).split('\r') {
            let line = line.trim_matches(is_padding);
            if !line.is_empty() {
                self.ready.push_back(line.into());
            }
        }
        Ok(())
    }
}

impl<R: BufRead> Iterator for Lines<R> {
    type Item = Result<String, ParseError>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.ready.is_empty() && !self.has_ended {
            if let Err(error) = self.read_more() {
                return Some(Err(error));
            }
        }
        self.ready.pop_front().map(Ok)
    }
}

/// A space, a byte order mark, or the mark with which DOS ends a file.
fn is_padding(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{FEFF}' | '\u{1A}')
}

#[cfg(test)]
mod tests {
    use super::*;
    use alloc::format;
    use alloc::string::ToString;

    fn read(bytes: &[u8]) -> Vec<Result<String, ParseError>> {
        Lines::new(bytes).collect()
    }

    #[test]
    fn saved_text_reads_as_clean_text() {
        let clean = [Ok("one".into()), Ok("two".into())];
        assert_eq!(read(b"one\ntwo\n"), clean);
        assert_eq!(read(b"\xEF\xBB\xBF one \r\n\r\ntwo"), clean);
        assert_eq!(read(b"one\rtwo\r"), clean);
        assert_eq!(read(b"\xFF\xFEo\0n\0e\0\r\0\n\0t\0w\0o\0\n\0"), clean);
    }

    #[test]
    fn the_line_after_an_overlong_one_is_read() {
        for length in [MAX_INPUT_LINE, 2 * MAX_INPUT_LINE] {
            let lines = read(format!("{}\nnext\n", "x".repeat(length)).as_bytes());
            assert!(lines[0].as_ref().unwrap_err().to_string().contains("limit"));
            assert_eq!(lines[1..], [Ok("next".into())]);
        }
    }
}
