//! Saves in a folder.

use crate::storage::{aside_names, too_many_aside};
use crate::{MAX_SAVE, Storage, StorageError};
use game_text::{remove_unfinished, replace_file};
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::PathBuf;
use std::prelude::rust_2024::*;
use std::time::Duration;

/// The file that is locked while a save in its folder is compared and replaced.
const LOCK_NAME: &str = ".lock";
/// An unfinished save that is this old is no longer being written.
const ABANDONED: Duration = Duration::from_secs(60);

/// Keeps each save as a file in a folder, which it makes when needed.
///
/// A save is written beside the old one and then takes its name, so a program that is killed loses
/// at most that step. Any number of threads and programs may use one folder.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileStorage(PathBuf);

impl FileStorage {
    /// Saves in this folder.
    pub fn new(folder: impl Into<PathBuf>) -> Self {
        Self(folder.into())
    }

    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        let file = match File::open(self.0.join(name)) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
            opened => opened?,
        };
        let mut bytes = Vec::new();
        file.take(MAX_SAVE as u64 + 1).read_to_end(&mut bytes)?;
        Ok(Some(bytes))
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        fs::create_dir_all(&self.0)?;
        replace_file(&self.0.join(name), |file| file.write_all(bytes))
    }

    fn write_if_unchanged(&self, name: &str, known: &[u8], bytes: &[u8]) -> io::Result<bool> {
        fs::create_dir_all(&self.0)?;
        let lock = File::create(self.0.join(LOCK_NAME))?;
        // On a file system without locks, saving unlocked is better than not saving.
        _ = lock.lock();

        if self.read(name)?.is_some_and(|stored| stored != known) {
            return Ok(false);
        }
        self.write(name, bytes)?;
        Ok(true)
    }

    /// Names the file in an error.
    fn error(&self, name: &str, error: &io::Error) -> StorageError {
        let cause = match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => StorageError::full(),
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => StorageError::blocked(),
            _ => StorageError::new(error),
        };
        StorageError::new(format_args!("{}: {cause}", self.0.join(name).display()))
    }
}

impl Storage for FileStorage {
    fn load(&mut self, name: &str) -> Result<Option<Vec<u8>>, StorageError> {
        remove_unfinished(&self.0.join(name), ABANDONED);
        self.read(name).map_err(|error| self.error(name, &error))
    }

    fn save(&mut self, name: &str, bytes: &[u8]) -> Result<(), StorageError> {
        self.write(name, bytes)
            .map_err(|error| self.error(name, &error))
    }

    fn save_if_unchanged(
        &mut self,
        name: &str,
        known: &[u8],
        bytes: &[u8],
    ) -> Result<bool, StorageError> {
        self.write_if_unchanged(name, known, bytes)
            .map_err(|error| self.error(name, &error))
    }

    fn set_aside(&mut self, name: &str) -> Result<String, StorageError> {
        let aside = aside_names(name)
            .find(|aside| !self.0.join(aside).exists())
            .ok_or_else(too_many_aside)?;
        let path = self.0.join(&aside);
        fs::rename(self.0.join(name), &path).map_err(|error| self.error(&aside, &error))?;
        Ok(path.display().to_string())
    }

    fn is_slow(&self) -> bool {
        true
    }
}
