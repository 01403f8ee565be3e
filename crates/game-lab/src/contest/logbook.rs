//! Rounds kept in files.

use super::MatchResult;
use super::round::{Pairing, Round};
use crate::Error;
use game_text::Lines;
use std::collections::{BTreeMap, HashMap};
use std::fs::{File, OpenOptions};
use std::io::{self, BufReader, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

/// The rounds of a match, by seed.
type Rounds = BTreeMap<u64, Round>;

/// Rounds that contests have [saved](crate::Contest::with_logbook), gathered from any number of
/// files.
///
/// To share a match among machines, give each its own range of seeds and its own file. A round that
/// two files have counts once, and a game that two rounds have is still known as a repeat.
///
/// ```
#[doc = include_str!("../nim.txt")]
/// use game_ai::Turn;
/// use game_lab::{Contest, Logbook};
///
/// # let folder = tempfile::tempdir()?;
/// # let folder = folder.path();
/// let random = |turn: Turn<Nim>| turn.random_move();
/// let mut logbook = Logbook::new();
/// for (seed, file) in [(0, "here.jsonl"), (50, "there.jsonl")] {
///     Contest::new("Nim", |_| Nim { sticks: 40, turn: 0 })
///         .with_seed(seed)
///         .with_rounds(50)
///         .with_logbook(folder.join(file))
///         .play(random, random)?;
///     logbook.read(folder.join(file))?;
/// }
/// assert_eq!(logbook.matches()[0].results().rounds, 100);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// A file has a line of JSON for each round, so files that are joined end to end are one logbook,
/// from which a contest can go on.
#[doc(alias = "merge")]
#[derive(Clone, Debug, Default)]
pub struct Logbook {
    /// The matches, in the order in which they first appeared.
    order: Vec<Pairing>,
    rounds: HashMap<Pairing, Rounds>,
}

impl Logbook {
    /// A logbook with no rounds.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds the rounds of a file. A line whose writing was cut off, as by a full disk, is passed
    /// over, and a contest plays that round again.
    ///
    /// # Errors
    /// If the file cannot be read, or has a line that is not a round. Nothing is added then.
    pub fn read(&mut self, path: impl AsRef<Path>) -> Result<(), Error> {
        let path = path.as_ref();
        let file = File::open(path).map_err(|error| Error::in_file(path, error))?;
        let mut lines = Lines::new(BufReader::new(file));

        let mut read = Vec::new();
        while let Some(line) = lines.next() {
            let number = lines.line_number();
            let round = line
                .and_then(|line| Round::from_line(&line))
                .map_err(|error| Error::in_file(path, format_args!("line {number}: {error}")))?;
            read.extend(round);
        }

        for (pairing, round) in read {
            if !self.rounds.contains_key(&pairing) {
                self.order.push(pairing.clone());
            }
            let rounds = self.rounds.entry(pairing).or_default();
            rounds.entry(round.seed).or_insert(round);
        }
        Ok(())
    }

    /// The result of each match, from all its rounds. [`Tournament::new`](crate::Tournament::new)
    /// rates their players.
    pub fn matches(&self) -> Vec<MatchResult> {
        let mut matches = Vec::new();
        for pairing in &self.order {
            let mut result = MatchResult::new(pairing.clone(), 0, None);
            for round in self.rounds[pairing].values() {
                result.add(round);
            }
            matches.push(result);
        }
        matches
    }

    /// Takes out the rounds of one match.
    pub(super) fn take(&mut self, pairing: &Pairing) -> Rounds {
        let rounds = self.rounds.get_mut(pairing);
        rounds.map(std::mem::take).unwrap_or_default()
    }
}

/// A file that only ever grows, so that nothing in it can be lost.
pub(super) struct Appender {
    path: PathBuf,
    file: File,
}

impl Appender {
    /// Opens or makes the file, ready for a new line.
    pub(super) fn open(path: &Path) -> Result<Self, Error> {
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
