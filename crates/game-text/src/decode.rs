//! From a file's bytes to text.

use crate::{MAX_FILE, RecordError};
use alloc::borrow::Cow;
use alloc::format;
use alloc::string::String;

const UTF8_MARK: &[u8] = &[0xEF, 0xBB, 0xBF];
const UTF16_LITTLE_ENDIAN_MARK: &[u8] = &[0xFF, 0xFE];
const UTF16_BIG_ENDIAN_MARK: &[u8] = &[0xFE, 0xFF];

/// How many bytes are examined to guess the encoding of a file with no byte order mark.
const SAMPLE_BYTES: usize = 256;

#[derive(Clone, Copy)]
enum ByteOrder {
    LittleEndian,
    BigEndian,
}

/// Checks that a file of this many bytes is within [`MAX_FILE`].
pub(crate) fn check_size(bytes: usize) -> Result<(), RecordError> {
    const MEBIBYTE: usize = 1 << 20;

    if bytes > MAX_FILE {
        let reason = format!("the file is over the limit of {} MiB", MAX_FILE / MEBIBYTE);
        return Err(RecordError::new(1, reason));
    }
    Ok(())
}

/// Decodes UTF-8 or UTF-16, with or without a byte order mark. Other bytes are read as Latin-1, as
/// PGN prescribes.
///
/// ```
/// assert_eq!(game_text::decode(b"d\x006\x00")?, "d6");
/// assert_eq!(game_text::decode(b"M\xFChle")?, "Mühle");
/// # Ok::<(), game_text::RecordError>(())
/// ```
///
/// # Errors
/// If there are more than [`MAX_FILE`] bytes.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, RecordError> {
    check_size(bytes.len())?;

    let text = if let Some(rest) = bytes.strip_prefix(UTF16_LITTLE_ENDIAN_MARK) {
        decode_utf16(rest, ByteOrder::LittleEndian).into()
    } else if let Some(rest) = bytes.strip_prefix(UTF16_BIG_ENDIAN_MARK) {
        decode_utf16(rest, ByteOrder::BigEndian).into()
    } else if let Some(order) = guess_utf16(bytes) {
        decode_utf16(bytes, order).into()
    } else {
        decode_utf8_or_latin1(bytes)
    };
    Ok(text)
}

/// Recognises UTF-16 with no byte order mark by the zero byte in each of its ASCII characters.
fn guess_utf16(bytes: &[u8]) -> Option<ByteOrder> {
    let sample = &bytes[..bytes.len().min(SAMPLE_BYTES)];
    let units = sample.len() / 2;
    let is_mostly_zero = |offset: usize| {
        let halves = sample.iter().skip(offset).step_by(2);
        halves.filter(|&&byte| byte == 0).count() > units / 2
    };

    if is_mostly_zero(1) {
        Some(ByteOrder::LittleEndian)
    } else if is_mostly_zero(0) {
        Some(ByteOrder::BigEndian)
    } else {
        None
    }
}

fn decode_utf16(bytes: &[u8], order: ByteOrder) -> String {
    let units = bytes.chunks(2).map(|chunk| match (chunk, order) {
        (&[low, high], ByteOrder::LittleEndian) => u16::from_le_bytes([low, high]),
        (&[high, low], ByteOrder::BigEndian) => u16::from_be_bytes([high, low]),
        // A lone last byte is kept in sight, so that a cut-off move is reported, not shortened.
        _ => char::REPLACEMENT_CHARACTER as u16,
    });

    char::decode_utf16(units)
        .map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER))
        .collect()
}

fn decode_utf8_or_latin1(bytes: &[u8]) -> Cow<'_, str> {
    let bytes = bytes.strip_prefix(UTF8_MARK).unwrap_or(bytes);
    match str::from_utf8(bytes) {
        Ok(text) => Cow::Borrowed(text),
        // Each byte of Latin-1 is its own code point.
        Err(_) => bytes.iter().map(|&byte| char::from(byte)).collect(),
    }
}
