//! From bytes to text.
//!
//! Text is UTF-8, or UTF-16 if its byte order mark says so. No other encoding is guessed: bytes
//! that do not fit become U+FFFD, and the text around them stays as it is.

use alloc::borrow::Cow;
use alloc::string::String;
use encoding_rs::UTF_8;

/// The most bytes that are handled at a time.
pub(crate) const CHUNK_BYTES: usize = 1 << 16;

/// Decodes UTF-8, or UTF-16 with a byte order mark. Other bytes become U+FFFD.
///
/// ```
/// assert_eq!(game_text::decode(b"\xFF\xFEd\x006\x00"), "d6");
/// assert_eq!(game_text::decode(b"M\xFChle, M\xC3\xBChle"), "M\u{FFFD}hle, Mühle");
/// ```
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    // Any use of the decoder links the tables of every legacy encoding, and no linker can drop
    // them. This flag is for builds that have no room for those, and whose host decodes files.
    if cfg!(game_text_utf8_only) {
        return String::from_utf8_lossy(bytes);
    }
    UTF_8.decode(bytes).0
}

/// Decodes a stream as [`decode`] does, as soon as its bytes arrive.
///
/// `encoding_rs_io` would wait for three bytes, and so leave a first line such as `1` unanswered.
#[cfg(feature = "std")]
pub(crate) struct TextStream<R> {
    input: R,
    decoder: encoding_rs::Decoder,
}

#[cfg(feature = "std")]
impl<R: std::io::BufRead> TextStream<R> {
    pub(crate) fn new(input: R) -> Self {
        let decoder = UTF_8.new_decoder();
        Self { input, decoder }
    }

    /// Adds what has arrived to `text`, and returns whether more may come. If not, it must not be
    /// called again.
    pub(crate) fn read_into(&mut self, text: &mut String) -> std::io::Result<bool> {
        let bytes = match self.input.fill_buf() {
            Ok(bytes) => &bytes[..bytes.len().min(CHUNK_BYTES)],
            Err(error) if error.kind() == std::io::ErrorKind::Interrupted => return Ok(true),
            Err(error) => return Err(error),
        };
        let is_last = bytes.is_empty();

        let room = self.decoder.max_utf8_buffer_length(bytes.len());
        text.reserve(room.expect("a chunk is too short to overflow"));
        let read = self.decoder.decode_to_string(bytes, text, is_last).1;
        self.input.consume(read);
        Ok(!is_last)
    }
}

/// Makes a line feed of every kind of line break, in a text that comes in parts.
#[derive(Default)]
pub(crate) struct LineBreaks {
    /// Whether the text so far ends with a carriage return, to which a line feed may belong.
    after_return: bool,
}

impl LineBreaks {
    pub(crate) fn append(&mut self, part: &str, text: &mut String) {
        for c in part.chars() {
            match c {
                '\n' if self.after_return => {}
                '\r' => text.push('\n'),
                _ => text.push(c),
            }
            self.after_return = c == '\r';
        }
    }
}
