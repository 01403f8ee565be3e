//! Reads a stream line by line, as people and programs write it.

use crate::ParseError;
use crate::decode::{LineBreaks, TextStream};
use alloc::string::String;
use core::fmt;
use std::io::{self, BufRead};

/// The longest line of a stream, in bytes. It leaves room for the moves of a very long game.
pub const MAX_INPUT_LINE: usize = 1 << 20;

/// The lines of a stream that are not blank, trimmed. A line over the limit is an error, and the
/// next is read as usual. A stream that cannot be read ends with an error.
///
/// The stream is UTF-8, or UTF-16 with a byte order mark. Other bytes become U+FFFD.
pub struct Lines<R> {
    /// `None` once there is no more to come.
    stream: Option<TextStream<R>>,
    line_breaks: LineBreaks,
    /// The last part of the stream that was decoded.
    text: String,
    /// How much of `text` has been read.
    start: usize,
    line_number: usize,
    keeps_blank_lines: bool,
}

impl<R: BufRead> Lines<R> {
    /// Reads `input` as far as it is asked to.
    pub fn new(input: R) -> Self {
        Self {
            stream: Some(TextStream::new(input)),
            line_breaks: LineBreaks::default(),
            text: String::new(),
            start: 0,
            line_number: 0,
            keeps_blank_lines: false,
        }
    }

    /// Gives blank lines too.
    #[must_use]
    pub fn with_blank_lines(mut self) -> Self {
        self.keeps_blank_lines = true;
        self
    }

    /// The number of the last line read, from 1.
    pub fn line_number(&self) -> usize {
        self.line_number
    }

    /// The next line with its line feed, or nothing at the end of the stream. Of a line that is
    /// over the limit, only enough is kept to show that.
    fn read_line(&mut self) -> io::Result<String> {
        let mut line = String::new();
        loop {
            let unread = &self.text[self.start..];
            let part = unread.split_inclusive('\n').next().unwrap_or_default();
            self.start += part.len();
            if line.len() <= MAX_INPUT_LINE {
                line.push_str(part);
            }

            if part.ends_with('\n') || self.stream.is_none() {
                return Ok(line);
            }
            self.read_more()?;
        }
    }

    fn read_more(&mut self) -> io::Result<()> {
        let Some(mut stream) = self.stream.take() else {
            return Ok(());
        };
        let mut part = String::new();
        if stream.read_into(&mut part)? {
            self.stream = Some(stream);
        }

        self.text.clear();
        self.start = 0;
        self.line_breaks.append(&part, &mut self.text);
        Ok(())
    }
}

impl<R: BufRead> Iterator for Lines<R> {
    type Item = Result<String, ParseError>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let read = self.read_line();
            if read.as_ref().is_ok_and(String::is_empty) {
                return None;
            }
            self.line_number += 1;

            let line = match read {
                Ok(line) => line,
                Err(error) => return Some(Err(ParseError::new(error))),
            };
            if line.len() > MAX_INPUT_LINE {
                return Some(Err(ParseError::new(format_args!(
                    "the line is over the limit of {MAX_INPUT_LINE} bytes"
                ))));
            }

            let line = line.trim_matches(is_padding);
            if !line.is_empty() || self.keeps_blank_lines {
                return Some(Ok(line.into()));
            }
        }
    }
}

impl<R> fmt::Debug for Lines<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Lines").finish_non_exhaustive()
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
    use alloc::vec::Vec;
    use std::io::{BufReader, Read};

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
    fn utf16_is_decoded_beyond_ascii_however_it_arrives() {
        // One byte of `Ċ` is that of a line feed.
        let text = "\u{FEFF}Bình Ċ 🙂\r\nhai";
        for unit_to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            let bytes: Vec<u8> = text.encode_utf16().flat_map(unit_to_bytes).collect();
            let lines: Vec<_> = Lines::new(BufReader::with_capacity(1, &bytes[..])).collect();
            assert_eq!(lines, [Ok("Bình Ċ 🙂".into()), Ok("hai".into())]);
        }
    }

    #[test]
    fn a_stray_byte_spoils_only_itself() {
        let expected = [Ok("Bình\u{FFFD}".into()), Ok("cut \u{FFFD}".into())];
        assert_eq!(read(b"B\xC3\xACnh\xFF\ncut \xC3"), expected);
    }

    #[test]
    fn a_short_first_line_does_not_wait_for_more() {
        struct Silent;
        impl Read for Silent {
            fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
                panic!("a terminal would wait here");
            }
        }

        let mut lines = Lines::new(BufReader::new(b"1\n".chain(Silent)));
        assert_eq!(lines.next(), Some(Ok("1".into())));
    }

    #[test]
    fn blank_lines_are_counted_and_given_if_asked_for() {
        let file = &b"one\r\n\r\ntwo\r\n"[..];
        let mut lines = Lines::new(file);
        assert_eq!(lines.nth(1), Some(Ok("two".into())));
        assert_eq!(lines.line_number(), 3);

        let all: Vec<String> = Lines::new(file).with_blank_lines().flatten().collect();
        assert_eq!(all, ["one", "", "two"]);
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
