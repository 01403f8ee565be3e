//! The files that a contest adds to as it runs.

use super::round::START;
use crate::Error;
use std::fs::{File, OpenOptions};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

pub(super) struct Files {
    pub(super) logbook: Option<Appender>,
    pub(super) records: Option<Appender>,
}

impl Files {
    /// Opens or makes the files. Records are never put into a logbook, which they would ruin.
    pub(super) fn open(logbook: Option<&Path>, records: Option<&Path>) -> Result<Self, Error> {
        let files = Self {
            logbook: logbook.map(Appender::open).transpose()?,
            records: None,
        };
        let Some(records) = records else {
            return Ok(files);
        };

        let is_same = |logbook| same_file::is_same_file(logbook, records).unwrap_or(false);
        if logbook.is_some_and(is_same) || is_logbook(records) {
            let reason = "it is a logbook, and the records need a file of their own";
            return Err(Error::in_file(records, reason));
        }
        Ok(Self {
            records: Some(Appender::open(records)?),
            ..files
        })
    }
}

/// Whether a file begins as a logbook does.
pub(super) fn is_logbook(path: &Path) -> bool {
    // Reading from a pipe or a terminal would wait.
    let mut start = [0; START.len()];
    path.is_file()
        && File::open(path).is_ok_and(|mut file| file.read_exact(&mut start).is_ok())
        && start == START.as_bytes()
}

/// A file that only ever grows, so that nothing in it can be lost.
pub(super) struct Appender {
    path: PathBuf,
    file: File,
}

impl Appender {
    /// Opens or makes the file, ready for a new line.
    fn open(path: &Path) -> Result<Self, Error> {
        let file = open_at_new_line(path).map_err(|error| Error::in_file(path, error))?;
        Ok(Self {
            path: path.into(),
            file,
        })
    }

    pub(super) fn append(&mut self, text: &str) -> Result<(), Error> {
        let written = self.file.write_all(text.as_bytes());
        written.map_err(|error| Error::in_file(&self.path, error))
    }
}

fn open_at_new_line(path: &Path) -> io::Result<File> {
    let mut file = OpenOptions::new()
        .create(true)
        .read(true)
        .append(true)
        .open(path)?;

    if file.metadata()?.len() > 0 {
        let mut last = [0];
        file.seek(SeekFrom::End(-1))?;
        file.read_exact(&mut last)?;
        if last != *b"\n" {
            file.write_all(b"\n")?;
        }
    }
    Ok(file)
}
