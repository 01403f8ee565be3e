//! The part of a file that is being read, as text.

use super::{RecordError, RecordErrorKind};
use crate::MAX_FILE;
use crate::decode::{CHUNK_BYTES, LineBreaks, decode};
use alloc::borrow::Cow;
use alloc::boxed::Box;
use alloc::format;
use alloc::string::String;
use core::ops::Range;

const MEBIBYTE: usize = 1 << 20;

/// Adds the next part of a file to a text, and returns whether more may come.
type ReadChunk<'a> = dyn FnMut(&mut String) -> Result<bool, RecordError> + Send + 'a;

/// Where the text of a file comes from.
pub struct Input<'a> {
    read_chunk: Box<ReadChunk<'a>>,
    line_breaks: LineBreaks,
    has_ended: bool,
}

impl<'a> Input<'a> {
    fn new(read_chunk: Box<ReadChunk<'a>>) -> Self {
        Self {
            read_chunk,
            line_breaks: LineBreaks::default(),
            has_ended: false,
        }
    }

    /// A file that is in memory.
    pub fn from_bytes(file: &'a [u8]) -> Self {
        Self::from_text(decode(file))
    }

    /// A file that is text already.
    pub fn from_text(text: impl Into<Cow<'a, str>>) -> Self {
        let text = text.into();
        let mut start = 0;
        Self::new(Box::new(move |chunk| {
            let mut end = text.len().min(start + CHUNK_BYTES);
            while !text.is_char_boundary(end) {
                end += 1;
            }
            chunk.push_str(&text[start..end]);
            start = end;
            Ok(end < text.len())
        }))
    }

    /// A file that is read as far as it is needed.
    #[cfg(feature = "std")]
    pub fn from_reader(reader: impl std::io::Read + Send + 'a) -> Self {
        let reader = std::io::BufReader::with_capacity(CHUNK_BYTES, reader);
        let mut stream = crate::decode::TextStream::new(reader);
        Self::new(Box::new(move |chunk| {
            let read = stream.read_into(chunk);
            read.map_err(|error| RecordError::new(RecordErrorKind::Unreadable, error))
        }))
    }

    /// Adds the next part of the file to `text`, with each line break as a line feed.
    fn read_into(&mut self, text: &mut String) -> Result<(), RecordError> {
        let mut chunk = String::new();
        self.has_ended = !(self.read_chunk)(&mut chunk)?;
        self.line_breaks.append(&chunk, text);
        Ok(())
    }
}

impl core::fmt::Debug for Input<'_> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("Input").finish_non_exhaustive()
    }
}

/// Checks that a file whose games are all kept at once is within [`MAX_FILE`].
///
/// # Errors
/// If it has more bytes.
pub fn check_size(bytes: usize) -> Result<(), RecordError> {
    if bytes > MAX_FILE {
        return Err(over_limit("the file"));
    }
    Ok(())
}

fn over_limit(what: &str) -> RecordError {
    let reason = format!("{what} is over the limit of {} MiB", MAX_FILE / MEBIBYTE);
    RecordError::new(RecordErrorKind::OverLimit, reason)
}

/// The text that is still to be read. Offsets count bytes from its start.
#[derive(Debug)]
pub(super) struct Window<'a> {
    /// `None` once there is no more to come.
    input: Option<Input<'a>>,
    text: String,
    /// How much of `text` has been read.
    start: usize,
    /// How much has been read of the game in hand.
    game_len: usize,
    /// Why the text ends early, if it does.
    failure: Option<RecordError>,
}

impl<'a> Window<'a> {
    pub(super) fn new(input: Input<'a>) -> Self {
        Self {
            input: Some(input),
            ..Self::on("")
        }
    }

    /// A window on a piece of text that came out of another.
    pub(super) fn on(text: &str) -> Self {
        Self {
            input: None,
            text: text.into(),
            start: 0,
            game_len: 0,
            failure: None,
        }
    }

    /// The text from `offset` on: at least `len` bytes, unless it ends sooner.
    pub(super) fn ahead(&mut self, offset: usize, len: usize) -> &str {
        self.fill(offset + len);
        &self.text[self.start + offset..]
    }

    pub(super) fn char_at(&mut self, offset: usize) -> Option<char> {
        self.ahead(offset, 1).chars().next()
    }

    #[inline]
    pub(super) fn byte_at(&mut self, offset: usize) -> Option<u8> {
        self.fill(offset + 1);
        self.text.as_bytes().get(self.start + offset).copied()
    }

    /// The offset of the first character from `offset` on that fails `test`, or of the end.
    pub(super) fn skip_while(&mut self, mut offset: usize, test: impl Fn(char) -> bool) -> usize {
        loop {
            let rest = self.ahead(offset, 1);
            match rest.find(|c| !test(c)) {
                Some(len) => return offset + len,
                None if rest.is_empty() => return offset,
                None => offset += rest.len(),
            }
        }
    }

    pub(super) fn end_of_line(&mut self, offset: usize) -> usize {
        self.skip_while(offset, |c| c != '\n')
    }

    /// Text that has been looked at already.
    pub(super) fn slice(&self, range: Range<usize>) -> &str {
        &self.text[self.start..][range]
    }

    /// Moves the start on.
    pub(super) fn advance(&mut self, len: usize) {
        self.start += len;
        self.game_len += len;
    }

    /// Starts the count towards the limit on a game's size again.
    pub(super) fn start_game(&mut self) {
        self.game_len = 0;
    }

    pub(super) fn take_failure(&mut self) -> Option<RecordError> {
        self.failure.take()
    }

    #[inline]
    fn fill(&mut self, len: usize) {
        while self.text.len() < self.start + len && self.input.is_some() {
            self.read_more();
        }
    }

    #[cold]
    fn read_more(&mut self) {
        let Some(mut input) = self.input.take() else {
            return;
        };
        self.text.drain(..self.start);
        self.start = 0;

        if self.game_len + self.text.len() > MAX_FILE {
            self.failure = Some(over_limit("a game"));
        } else if let Err(error) = input.read_into(&mut self.text) {
            self.failure = Some(error);
        } else if !input.has_ended {
            self.input = Some(input);
        }
    }
}
