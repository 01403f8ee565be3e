//! The endings in a file.
//!
//! ```text
//! bytes        content
//! 15           "ludo endings 1" and a line feed, where 1 is the format's version
//! 4            the CRC-32 of the values
//! 35,109,720   the values in the order of the table, each a 32-bit float
//! ```
//!
//! Numbers have their low byte first.

use super::Endings;
use super::table::{BySixes, CELLS, Table};
use alloc::vec::Vec;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

const HEADER: &[u8] = b"ludo endings 1\n";
const FILE_BYTES: usize = HEADER.len() + size_of::<u32>() + CELLS * size_of::<[BySixes; 2]>();

/// Why a file of [`Endings`] could not be used. Each case has its path.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum EndingsError {
    /// There is no such file.
    #[error("{}: there is no such file of Ludo endings", .0.display())]
    Missing(PathBuf),
    /// It is another kind of file, or of a later release.
    #[error("{} is not a file of Ludo endings that this version can read", .0.display())]
    Unknown(PathBuf),
    /// Its length or its checksum is wrong.
    #[error("{} is damaged: delete it, and solve the endings again", .0.display())]
    Damaged(PathBuf),
    /// The system could not read or write it.
    #[error("{}: {}", .0.display(), .1)]
    Io(PathBuf, io::Error),
}

impl Endings {
    /// Reads the endings from a file. If there is none, it solves them and writes it first. It
    /// never replaces a file.
    ///
    /// ```no_run
    /// let endings = ludo_ai::Endings::open_or_solve("ludo-endings.bin")?;
    /// # Ok::<(), ludo_ai::EndingsError>(())
    /// ```
    ///
    /// # Errors
    /// If the file is there but is not sound, or cannot be written.
    pub fn open_or_solve(path: impl AsRef<Path>) -> Result<Self, EndingsError> {
        match Self::open(&path) {
            Err(EndingsError::Missing(_)) => {
                let endings = Self::solve();
                endings.save(path)?;
                Ok(endings)
            }
            opened => opened,
        }
    }

    /// Reads the endings from a file, and checks them.
    ///
    /// # Errors
    /// If the file is missing, damaged or of another kind.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, EndingsError> {
        let path = path.as_ref();
        let bytes = read(path).map_err(|error| match error.kind() {
            io::ErrorKind::NotFound => EndingsError::Missing(path.into()),
            _ => EndingsError::Io(path.into(), error),
        })?;

        let Some(body) = bytes.strip_prefix(HEADER) else {
            return Err(EndingsError::Unknown(path.into()));
        };
        match body.split_first_chunk() {
            Some((checksum, values))
                if bytes.len() == FILE_BYTES && *checksum == checksum_of(values) =>
            {
                Ok(Self(decode(values).into()))
            }
            _ => Err(EndingsError::Damaged(path.into())),
        }
    }

    /// Writes the endings to a file, and makes its folder if need be. The file appears only once it
    /// is whole.
    ///
    /// # Errors
    /// If it cannot be written.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<(), EndingsError> {
        let path = path.as_ref();
        let values = encode(&self.0);
        let bytes = [HEADER, &checksum_of(&values), &values].concat();
        write(path, &bytes).map_err(|error| EndingsError::Io(path.into(), error))
    }
}

fn checksum_of(values: &[u8]) -> [u8; 4] {
    crc32fast::hash(values).to_le_bytes()
}

fn encode(table: &Table) -> Vec<u8> {
    let values = table.cells.as_flattened().as_flattened();
    values
        .iter()
        .flat_map(|value| value.to_le_bytes())
        .collect()
}

fn decode(bytes: &[u8]) -> Table {
    let mut table = Table::even();
    let values = table.cells.as_flattened_mut().as_flattened_mut();
    for (value, &stored) in values.iter_mut().zip(bytes.as_chunks().0) {
        *value = f32::from_le_bytes(stored);
    }
    table
}

/// No more of a file than shows it to be too long.
fn read(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut file = File::open(path)?.take(FILE_BYTES as u64 + 1);
    file.read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder)?;
    game_text::replace_file(path, |file| file.write_all(bytes))
}
