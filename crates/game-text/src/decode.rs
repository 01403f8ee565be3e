//! From a file's bytes to text.

use crate::{MAX_FILE, RecordError};
use alloc::borrow::Cow;
use alloc::format;

pub(crate) fn check_size(bytes: usize) -> Result<(), RecordError> {
    if bytes > MAX_FILE {
        return Err(RecordError::new(
            1,
            format!("the file is over the limit of {} MiB", MAX_FILE >> 20),
        ));
    }
    Ok(())
}

/// Decodes UTF-8 or UTF-16, with or without a byte order mark. Other bytes are read as Latin-1, as
/// PGN prescribes.
///
/// # Errors
/// If there are more than [`MAX_FILE`] bytes.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, RecordError> {
    check_size(bytes.len())?;
    // Without a mark, UTF-16 shows in the zero half of each ASCII character.
    let zeros = |offset: usize| {
        bytes
            .iter()
            .take(256)
            .skip(offset)
            .step_by(2)
            .filter(|&&b| b == 0)
            .count()
    };
    let mostly = bytes.len().min(256) / 4;
    Ok(match bytes {
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
        _ if zeros(1) > mostly => utf16(bytes, u16::from_le_bytes),
        _ if zeros(0) > mostly => utf16(bytes, u16::from_be_bytes),
        _ => {
            let bytes = bytes.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(bytes);
            match str::from_utf8(bytes) {
                Ok(text) => Cow::Borrowed(text),
                Err(_) => bytes.iter().map(|&byte| char::from(byte)).collect(),
            }
        }
    })
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Cow<'static, str> {
    // A lone last byte becomes a replacement character, so that a cut-off move is reported rather
    // than shortened.
    let units = bytes
        .chunks(2)
        .map(|pair| pair.try_into().map_or(0xFFFD, unit));
    char::decode_utf16(units)
        .map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER))
        .collect()
}
