//! The files that a contest reads and writes.

use clap::Args;
use game_lab::Logbook;
use game_text::{RecordError, RecordWarning};
use game_tui::console::{Outcome, warn};
use std::fs::{File, OpenOptions};
use std::io::Write;
use std::path::{self, Path, PathBuf};
use std::sync::{Arc, Once};

#[derive(Args)]
pub struct Files {
    /// Start the rounds from the positions or games in this file, in order
    #[arg(long, value_name = "FILE")]
    pub openings: Option<PathBuf>,
    /// Add each round to this logbook, and play none that it has already
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
    /// Reuse the logbook's rounds although a player's files have changed, if its play has not
    #[arg(long, requires = "save")]
    pub trust_logbook: bool,
    /// Add each game that is played to this file, as a record
    #[arg(long, value_name = "FILE")]
    pub records: Option<PathBuf>,
    /// Add every line to and from each engine to this file, with its time
    #[arg(long, value_name = "FILE")]
    pub log: Option<PathBuf>,
}

/// Takes a line of an engine's dialogue.
pub type Log = Arc<dyn Fn(&str) + Send + Sync>;

impl Files {
    /// Refuses one file under two flags, which would ruin it.
    pub fn check(&self) -> Outcome {
        let flags = [
            ("--openings", &self.openings),
            ("--save", &self.save),
            ("--records", &self.records),
            ("--log", &self.log),
        ];
        let mut earlier: Vec<(&str, &Path)> = Vec::new();
        for (flag, path) in flags {
            let Some(path) = path else {
                continue;
            };
            if let Some((other, _)) = earlier.iter().find(|(_, other)| is_same(path, other)) {
                let path = path.display();
                return Err(format!("{path}: {other} and {flag} need a file each").into());
            }
            earlier.push((flag, path));
        }
        Ok(())
    }

    /// Opens the log, if one is wanted.
    pub fn open_log(&self) -> Outcome<Option<Log>> {
        let Some(path) = self.log.clone() else {
            return Ok(None);
        };
        if Logbook::is_in(&path) {
            return Err(in_file(
                &path,
                "it is a logbook, and the log needs a file of its own",
            )
            .into());
        }
        let file = OpenOptions::new().create(true).append(true).open(&path);
        let file = file.map_err(|error| in_file(&path, error))?;
        // Only now that the log exists can another path to it be known for one.
        self.check()?;

        let has_failed = Once::new();
        Ok(Some(Arc::new(move |line| {
            if let Err(error) = (&file).write_all(format!("{line}\n").as_bytes()) {
                has_failed.call_once(|| warn(&in_file(&path, error)));
            }
        })))
    }
}

/// The records that `read` finds in a file of openings. Warnings are printed, and any fault is an
/// error.
pub fn read_openings<R, Games: Iterator<Item = Result<R, RecordError>>>(
    path: &Path,
    read: impl FnOnce(File) -> Games,
    warnings_of: fn(&R) -> &[RecordWarning],
) -> Outcome<Vec<R>> {
    let file = File::open(path).map_err(|error| in_file(path, error))?;
    let records: Result<Vec<R>, _> = read(file).collect();
    let records = records.map_err(|error| in_file(path, error))?;
    for warning in records.iter().flat_map(warnings_of) {
        warn(&in_file(path, warning));
    }
    Ok(records)
}

pub fn in_file(path: &Path, message: impl std::fmt::Display) -> String {
    format!("{}: {message}", path.display())
}

fn is_same(a: &Path, b: &Path) -> bool {
    same_file::is_same_file(a, b)
        .unwrap_or_else(|_| path::absolute(a).ok() == path::absolute(b).ok())
}
