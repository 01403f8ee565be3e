//! The state of an unfinished run, in a file that is always whole.

use game_ai::format::Format;
use std::error::Error;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

/// Its body is a line that says which run it is, the number of finished parts, and the state.
const FORMAT: Format = Format::new("game-learn checkpoint", 1);

/// A file or folder that could not be read, written or used.
#[derive(Debug, thiserror::Error)]
#[error("{}: {cause}", path.display())]
pub struct FileError {
    path: PathBuf,
    cause: Box<dyn Error + Send + Sync>,
}

impl FileError {
    /// What went wrong with a path: another error, or a sentence.
    pub fn new(path: &Path, cause: impl Into<Box<dyn Error + Send + Sync>>) -> Self {
        Self {
            path: path.into(),
            cause: cause.into(),
        }
    }
}

/// Writes a file that appears under its name only once it is whole.
///
/// # Errors
/// If it cannot be written. An older file of that name then stays.
pub fn write_file(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    game_text::remove_unfinished(path, Duration::ZERO);
    let written = game_text::replace_file(path, |file| file.write_all(bytes));
    written.map_err(|cause| FileError::new(path, cause))
}

/// Where a run keeps its state, to go on from after it has been stopped.
#[derive(Clone, Debug)]
pub struct Checkpoint {
    path: PathBuf,
    header: String,
}

impl Checkpoint {
    /// The checkpoint at a path. `run` is a line that tells the run from every other.
    pub fn new(path: impl Into<PathBuf>, run: &str) -> Self {
        Self {
            path: path.into(),
            header: format!("{run}\n"),
        }
    }

    /// The number of finished parts and the decoded state, or `None` if there is no such file.
    ///
    /// # Errors
    /// If the file cannot be read, is damaged, or is of another run.
    pub fn load<T>(
        &self,
        decode: impl FnOnce(&[u8]) -> Option<T>,
    ) -> Result<Option<(u32, T)>, FileError> {
        let file = match fs::read(&self.path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
            read => read.map_err(|cause| FileError::new(&self.path, cause))?,
        };
        let refusal =
            |why| FileError::new(&self.path, format!("{why}: move it away to start afresh"));
        let body = FORMAT.read(&file).map_err(|why| refusal(why.to_string()))?;

        if let Some(rest) = body.strip_prefix(self.header.as_bytes())
            && let Some((parts_done, state)) = rest.split_first_chunk()
            && let Some(state) = decode(state)
        {
            return Ok(Some((u32::from_le_bytes(*parts_done), state)));
        }
        let other = body.split(|&byte| byte == b'\n').next().unwrap_or_default();
        let other = String::from_utf8_lossy(other);
        let own = self.header.trim_end();
        Err(refusal(format!(
            "this is a checkpoint of {other:.200}, and not of {own}"
        )))
    }

    /// Replaces the state.
    ///
    /// # Errors
    /// If the file cannot be written.
    pub fn save(&self, parts_done: u32, state: &[u8]) -> Result<(), FileError> {
        let file = FORMAT.write(|body| {
            body.extend(self.header.as_bytes());
            body.extend(parts_done.to_le_bytes());
            body.extend(state);
        });
        write_file(&self.path, &file)
    }

    /// Deletes the file, if there is one.
    ///
    /// # Errors
    /// If it cannot be deleted.
    pub fn remove(self) -> Result<(), FileError> {
        match fs::remove_file(&self.path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
            removed => removed.map_err(|cause| FileError::new(&self.path, cause)),
        }
    }
}
