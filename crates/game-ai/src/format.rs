//! The frame of a binary file: what it is, its version, and a checksum.
//!
//! A file is a line that names its kind, the version in four bytes, the body, and the CRC-32 of all
//! that. Numbers are little-endian.

use alloc::vec::Vec;

/// A kind of binary file, such as a solution or learned weights.
///
/// A file is the name and a line feed, the version in four bytes, the body, and the CRC-32 of all
/// that. Numbers are little-endian.
///
/// ```
/// use game_ai::format::{Format, FormatError};
///
/// const BOOK: Format = Format::new("opening book", 1);
///
/// let file = BOOK.write(|body| body.extend([1, 2, 3]));
/// assert_eq!(BOOK.read(&file), Ok(&[1, 2, 3][..]));
/// assert_eq!(BOOK.read(&file[..20]), Err(FormatError::Damaged));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Format {
    name: &'static str,
    version: u32,
}

/// Why a binary file cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FormatError {
    /// It does not begin with this name.
    #[error("this is no file of the kind \"{0}\"")]
    OtherKind(&'static str),
    /// It has this version, which this release does not know.
    #[error("the file is of version {0}, which needs another release")]
    Version(u32),
    /// Its checksum or its length is wrong.
    #[error("the file is damaged or cut short")]
    Damaged,
    /// It is whole, but does not fit the game, for this reason.
    #[error("the file was made for another game: {0}")]
    OtherGame(&'static str),
}

impl Format {
    /// The kind with this name, in the version that is written and read.
    pub const fn new(name: &'static str, version: u32) -> Self {
        Self { name, version }
    }

    /// A file, to which `write_body` adds the body.
    pub fn write(self, write_body: impl FnOnce(&mut Vec<u8>)) -> Vec<u8> {
        let mut file = [self.name.as_bytes(), b"\n", &self.version.to_le_bytes()].concat();
        write_body(&mut file);
        file.extend(crc32fast::hash(&file).to_le_bytes());
        file
    }

    /// The body of a file.
    ///
    /// # Errors
    /// If it is of another kind or version, or is damaged.
    pub fn read(self, file: &[u8]) -> Result<&[u8], FormatError> {
        let rest = file.strip_prefix(self.name.as_bytes());
        let rest = rest.and_then(|rest| rest.strip_prefix(b"\n"));
        let rest = rest.ok_or(FormatError::OtherKind(self.name))?;
        let (version, rest) = rest.split_first_chunk().ok_or(FormatError::Damaged)?;
        let (body, checksum) = rest.split_last_chunk().ok_or(FormatError::Damaged)?;

        if crc32fast::hash(&file[..file.len() - checksum.len()]).to_le_bytes() != *checksum {
            return Err(FormatError::Damaged);
        }
        match u32::from_le_bytes(*version) {
            version if version == self.version => Ok(body),
            version => Err(FormatError::Version(version)),
        }
    }
}
