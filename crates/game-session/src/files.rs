//! Saves in a folder.

use crate::storage::{aside_names, too_many_aside};
use crate::{MAX_SAVE, Storage, StorageError};
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::prelude::rust_2024::*;

/// Keeps each save as a file in a folder, which it makes when needed.
///
/// A save is written beside the old one and then takes its name, so a program that is killed loses
/// at most that step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileStorage(PathBuf);

impl FileStorage {
    /// Saves in this folder.
    pub fn new(folder: impl Into<PathBuf>) -> Self {
        Self(folder.into())
    }

    /// Removes the unfinished saves of programs that were killed. One that is a minute old is no
    /// longer being written.
    fn sweep(&self, name: &str) {
        for entry in fs::read_dir(&self.0).into_iter().flatten().flatten() {
            let file = entry.file_name();
            let id = file.to_str().and_then(|file| {
                file.strip_prefix(name)?
                    .strip_prefix('.')?
                    .strip_suffix(".part")
            });
            let age = || {
                entry
                    .metadata()
                    .and_then(|metadata| metadata.modified())
                    .ok()?
                    .elapsed()
                    .ok()
            };
            if id.is_some_and(|id| id.parse::<u32>().is_ok())
                && age().is_some_and(|age| age.as_secs() >= 60)
            {
                _ = fs::remove_file(entry.path());
            }
        }
    }
}

fn at(path: &Path) -> impl Fn(io::Error) -> StorageError {
    move |error| StorageError::new(format_args!("{}: {error}", path.display()))
}

impl Storage for FileStorage {
    fn load(&mut self, name: &str) -> Result<Option<Vec<u8>>, StorageError> {
        self.sweep(name);
        let (path, mut bytes) = (self.0.join(name), Vec::new());
        match File::open(&path)
            .and_then(|file| file.take(MAX_SAVE as u64 + 1).read_to_end(&mut bytes))
        {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            read => read.map(|_| Some(bytes)).map_err(at(&path)),
        }
    }

    fn save(&mut self, name: &str, bytes: &[u8]) -> Result<(), StorageError> {
        // The process id keeps two programs from writing into one another's part.
        let (path, part) = (
            self.0.join(name),
            self.0
                .join(alloc::format!("{name}.{}.part", std::process::id())),
        );
        let write = || {
            fs::create_dir_all(&self.0)?;
            let mut file = File::create(&part)?;
            file.write_all(bytes)?;
            file.sync_data()?;
            fs::rename(&part, &path)
        };
        write()
            .inspect_err(|_| _ = fs::remove_file(&part))
            .map_err(at(&path))
    }

    fn set_aside(&mut self, name: &str) -> Result<String, StorageError> {
        let aside = aside_names(name)
            .map(|name| self.0.join(name))
            .find(|path| !path.exists())
            .ok_or_else(too_many_aside)?;
        fs::rename(self.0.join(name), &aside).map_err(at(&aside))?;
        Ok(aside.display().to_string())
    }
}
