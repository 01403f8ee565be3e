//! Reading and writing files, with errors that name them.

use std::path::{Path, PathBuf};
use std::{fs, io};

/// A file or folder that could not be read or written.
#[derive(Debug, thiserror::Error)]
#[error("{}: {cause}", path.display())]
pub struct FileError {
    path: PathBuf,
    cause: io::Error,
}

impl FileError {
    /// A file that can be read, but does not hold what it should.
    pub(crate) fn unusable(path: &Path, why: &str) -> Self {
        Self::at(path)(io::Error::new(io::ErrorKind::InvalidData, why))
    }

    fn at(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |cause| Self {
            path: path.into(),
            cause,
        }
    }
}

pub(crate) fn read(path: &Path) -> Result<Vec<u8>, FileError> {
    fs::read(path).map_err(FileError::at(path))
}

pub(crate) fn create_folder(path: &Path) -> Result<(), FileError> {
    fs::create_dir_all(path).map_err(FileError::at(path))
}

pub(crate) fn remove(path: &Path) -> Result<(), FileError> {
    fs::remove_file(path).map_err(FileError::at(path))
}

/// Writes a file that appears under its name only once it is whole.
pub(crate) fn write(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    let part = path.with_extension("part");
    fs::write(&part, bytes).map_err(FileError::at(path))?;
    fs::rename(&part, path).map_err(FileError::at(path))
}
