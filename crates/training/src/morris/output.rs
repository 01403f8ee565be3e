//! Files for results, which are checked before the long work that fills them.

use super::Error;
use game_learn::parts::write_file;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::{io, process};

/// A path to which a result can be written.
pub(super) struct Output(PathBuf);

impl Output {
    /// Checks the path, and leaves any file that is there as it is.
    pub(super) fn new(path: PathBuf) -> Result<Self, Error> {
        match check_writable(&path) {
            Ok(()) => Ok(Self(path)),
            Err(cause) => Err(Error::Unwritable { path, cause }),
        }
    }

    pub(super) fn write(self, bytes: &[u8]) -> Result<(), Error> {
        Ok(write_file(&self.0, bytes)?)
    }
}

/// A result is written beside its path and then renamed. So its folder must take a new file, and
/// whatever has the name now is replaced.
fn check_writable(path: &Path) -> io::Result<()> {
    if path.exists() && !path.is_file() {
        return Err(io::Error::other("it is not a regular file"));
    }

    let mut trial = path.as_os_str().to_owned();
    trial.push(format!(".{}.trial", process::id()));
    File::create_new(&trial)?;
    fs::remove_file(&trial)
}
