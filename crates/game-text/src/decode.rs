//! From a file's bytes to text.

use alloc::borrow::Cow;
use alloc::string::String;

const UTF8_MARK: &[u8] = &[0xEF, 0xBB, 0xBF];
const UTF16_LITTLE_ENDIAN_MARK: &[u8] = &[0xFF, 0xFE];
const UTF16_BIG_ENDIAN_MARK: &[u8] = &[0xFE, 0xFF];

/// How many bytes are examined to guess the encoding of a file with no byte order mark.
pub(crate) const SAMPLE_BYTES: usize = 256;

#[derive(Clone, Copy)]
pub(crate) enum Encoding {
    /// UTF-8, or else Latin-1, as PGN prescribes.
    Bytes,
    /// With the function that makes a unit of two bytes.
    Utf16(fn([u8; 2]) -> u16),
}

impl Encoding {
    const LITTLE_ENDIAN: Self = Self::Utf16(u16::from_le_bytes);
    const BIG_ENDIAN: Self = Self::Utf16(u16::from_be_bytes);

    /// The encoding of a file that begins like this, and the length of its byte order mark.
    pub(crate) fn of(head: &[u8]) -> (Self, usize) {
        for (mark, encoding) in [
            (UTF8_MARK, Self::Bytes),
            (UTF16_LITTLE_ENDIAN_MARK, Self::LITTLE_ENDIAN),
            (UTF16_BIG_ENDIAN_MARK, Self::BIG_ENDIAN),
        ] {
            if head.starts_with(mark) {
                return (encoding, mark.len());
            }
        }
        (Self::guess(head), 0)
    }

    /// Recognises UTF-16 by the zero byte in each of its ASCII characters.
    fn guess(head: &[u8]) -> Self {
        let sample = &head[..head.len().min(SAMPLE_BYTES)];
        let units = sample.len() / 2;
        let is_mostly_zero = |offset: usize| {
            let halves = sample.iter().skip(offset).step_by(2);
            halves.filter(|&&byte| byte == 0).count() > units / 2
        };

        if is_mostly_zero(1) {
            Self::LITTLE_ENDIAN
        } else if is_mostly_zero(0) {
            Self::BIG_ENDIAN
        } else {
            Self::Bytes
        }
    }

    /// The length of a start of `bytes` that cuts no character in two, whatever follows.
    pub(crate) fn whole_characters(self, bytes: &[u8]) -> usize {
        const HIGH_SURROGATES: core::ops::Range<u16> = 0xD800..0xDC00;
        const MAX_UTF8_LEN: usize = 4;

        match self {
            Self::Bytes => {
                let last_few = bytes.len().saturating_sub(MAX_UTF8_LEN)..bytes.len();
                let starts_a_character = |&index: &usize| bytes[index].leading_ones() != 1;
                last_few
                    .rev()
                    .find(starts_a_character)
                    .unwrap_or(bytes.len())
            }
            Self::Utf16(unit) => match bytes.as_chunks().0 {
                [whole @ .., last] if HIGH_SURROGATES.contains(&unit(*last)) => 2 * whole.len(),
                whole => 2 * whole.len(),
            },
        }
    }

    pub(crate) fn decode(self, bytes: &[u8]) -> Cow<'_, str> {
        match self {
            Self::Utf16(unit) => decode_utf16(bytes, unit).into(),
            Self::Bytes => match str::from_utf8(bytes) {
                Ok(text) => text.into(),
                // Each byte of Latin-1 is its own code point.
                Err(_) => bytes.iter().map(|&byte| char::from(byte)).collect(),
            },
        }
    }
}

/// Decodes UTF-8 or UTF-16, with or without a byte order mark. Other bytes are read as Latin-1.
///
/// ```
/// assert_eq!(game_text::decode(b"d\x006\x00"), "d6");
/// assert_eq!(game_text::decode(b"M\xFChle"), "Mühle");
/// ```
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let (encoding, mark_len) = Encoding::of(bytes);
    encoding.decode(&bytes[mark_len..])
}

fn decode_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let (pairs, lone_byte) = bytes.as_chunks();
    let mut text: String = char::decode_utf16(pairs.iter().copied().map(unit))
        .map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER))
        .collect();

    // It is kept in sight, so that a cut-off move is reported, not shortened.
    if !lone_byte.is_empty() {
        text.push(char::REPLACEMENT_CHARACTER);
    }
    text
}
