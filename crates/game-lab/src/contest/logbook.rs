//! Rounds kept in files.

use super::MatchResult;
use super::fingerprint::Difference;
use super::pairing::{Conditions, Label, Pairing, Participant};
use super::round::Round;
use crate::Error;
use game_text::Lines;
use std::collections::{BTreeMap, HashMap, HashSet};
use std::fs::File;
use std::io::BufReader;
use std::path::Path;

/// The rounds of a match, by seed.
pub(super) type Rounds = BTreeMap<u64, Round>;

/// Rounds that contests have [saved](crate::Contest::with_logbook), gathered from any number of
/// files.
///
/// To share a match among machines, give each its own range of seeds and its own file. A round that
/// two files have counts once, in whichever order they name the players, and a game that two rounds
/// have is still known as a repeat.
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
    /// In the order in which they first appeared.
    sections: Vec<Section>,
    numbers: HashMap<Pairing, usize>,
}

/// The rounds that were saved with one and the same pairing.
#[derive(Clone, Debug)]
pub(super) struct Section {
    pub(super) pairing: Pairing,
    pub(super) rounds: Rounds,
}

impl Section {
    /// The same rounds from the side of the second player, if they are of a game of two sides.
    pub(super) fn reversed(&self) -> Option<Self> {
        let mut rounds = Rounds::new();
        for (&seed, round) in &self.rounds {
            if !round.is_reversible() {
                return None;
            }
            rounds.insert(seed, round.reversed());
        }
        let pairing = self.pairing.reversed();
        Some(Self { pairing, rounds })
    }

    /// Its rounds as the match with that label has them, if they are of that match.
    pub(super) fn seen_as(&self, label: &Label) -> Option<Self> {
        if self.pairing.reversed().label() == *label {
            return self.reversed();
        }
        (self.pairing.label() == *label).then(|| self.clone())
    }

    /// Adds the rounds whose seeds it lacks.
    fn add(&mut self, rounds: impl IntoIterator<Item = Round>) {
        for round in rounds {
            self.rounds.entry(round.seed).or_insert(round);
        }
    }
}

impl Logbook {
    /// A logbook with no rounds.
    pub fn new() -> Self {
        Self::default()
    }

    /// Whether a file holds a logbook, so that a program can refuse to write anything else to it.
    pub fn is_in(path: impl AsRef<Path>) -> bool {
        super::files::is_logbook(path.as_ref())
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
            let next = self.sections.len();
            let number = *self.numbers.entry(pairing.clone()).or_insert(next);
            if number == next {
                let rounds = Rounds::new();
                self.sections.push(Section { pairing, rounds });
            }
            self.sections[number].add([round]);
        }
        Ok(())
    }

    /// The result of each match, from all its rounds. [`Tournament::new`](crate::Tournament::new)
    /// rates their players.
    ///
    /// A player that has changed under one name is kept apart from its earlier self, as
    /// `NAME (version 2)`, and so is a game whose conditions have. One from a logbook of version 1 is
    /// `NAME (earlier release)` beside a later one, unless a contest has gone on from its rounds.
    /// [`notes`](Self::notes) says why.
    pub fn matches(&self) -> Vec<MatchResult> {
        let mut merged: Vec<Section> = Vec::new();
        let mut numbers: HashMap<Label, usize> = HashMap::new();

        for mut section in self.told_apart().0 {
            if numbers.contains_key(&section.pairing.reversed().label())
                && let Some(reversed) = section.reversed()
            {
                section = reversed;
            }
            if let Some(&number) = numbers.get(&section.pairing.label()) {
                merged[number].add(section.rounds.into_values());
            } else {
                numbers.insert(section.pairing.label(), merged.len());
                merged.push(section);
            }
        }

        let add_up = |section: Section| {
            MatchResult::from_logbook(section.pairing, section.rounds.into_values())
        };
        merged.into_iter().map(add_up).collect()
    }

    /// Where rounds under one name have been kept apart by [`matches`](Self::matches), and where
    /// they have been added up although they come from different builds. Show these to the user.
    pub fn notes(&self) -> Vec<String> {
        self.told_apart().1
    }

    /// The sections, with a name of its own for each player and game that differs, and the notes on
    /// that.
    fn told_apart(&self) -> (Vec<Section>, Vec<String>) {
        let mut sections = self.sections.clone();
        let has_fingerprints = |section: &&Section| section.pairing.has_fingerprints();
        let mut versions = Versions::default();
        for known in self.sections.iter().filter(has_fingerprints) {
            let names = known.pairing.players.iter().map(|it| it.name.clone());
            versions.known_names.extend(names);

            // A contest that has recognised rounds without fingerprints has saved them again.
            for old in sections
                .iter_mut()
                .filter(|it| !it.pairing.has_fingerprints())
            {
                if let Some(again) = known.seen_as(&old.pairing.label()) {
                    old.rounds
                        .retain(|seed, round| again.rounds.get(seed) != Some(round));
                }
            }
        }

        sections.retain(|section| !section.rounds.is_empty());
        for section in &mut sections {
            versions.tell_apart(&mut section.pairing);
        }
        (sections, versions.notes)
    }

    pub(super) fn sections(&self) -> &[Section] {
        &self.sections
    }
}

/// The different games that have gone by each title, and the different players by each name.
#[derive(Default)]
struct Versions {
    games: HashMap<String, Vec<Conditions>>,
    /// By title, name and limits.
    players: HashMap<[String; 3], Vec<Participant>>,
    /// Those of the players that have a fingerprint.
    known_names: HashSet<String>,
    notes: Vec<String>,
}

impl Versions {
    /// Renames the game and the players wherever they are not the first of their names.
    fn tell_apart(&mut self, pairing: &mut Pairing) {
        let games = self.games.entry(pairing.title.clone()).or_default();
        let differ =
            |old: &Conditions, new: &Conditions| old.difference(new).map(Difference::Certain);
        let version = find_version(games, &pairing.conditions, differ);
        self.rename(&mut pairing.title, version);

        for player in &mut pairing.players {
            let key = [&pairing.title, &player.name, &player.limits].map(String::clone);
            if player.fingerprint.is_some() {
                let players = self.players.entry(key).or_default();
                let version = find_version(players, player, Participant::difference);
                self.rename(&mut player.name, version);
            } else if self.known_names.contains(&player.name) {
                player.name += " (earlier release)";
                let name = &player.name;
                self.note(format!(
                    "{name:?} is kept apart, because its rounds do not say what it was made of"
                ));
            }
        }
    }

    fn rename(&mut self, name: &mut String, version: Version) {
        if version.number > 1 {
            *name = format!("{name} (version {})", version.number);
        }
        let note = match version.difference {
            Some(Difference::Certain(reason)) => {
                format!("{name:?} is kept apart, because {reason}")
            }
            Some(Difference::Possible(reason)) => format!("rounds are added up although {reason}"),
            None => return,
        };
        self.note(note);
    }

    fn note(&mut self, note: String) {
        if !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }
}

struct Version {
    /// From 1.
    number: usize,
    /// How it may differ from the others of this version, or for a new one how it does from the
    /// first.
    difference: Option<Difference>,
}

/// Finds the first of the `known` versions that `new` is not certain to differ from, or adds it.
fn find_version<T: Clone>(
    known: &mut Vec<T>,
    new: &T,
    differ: impl Fn(&T, &T) -> Option<Difference>,
) -> Version {
    for (number, old) in (1..).zip(known.iter()) {
        let difference = differ(old, new);
        if !matches!(difference, Some(Difference::Certain(_))) {
            return Version { number, difference };
        }
    }
    let difference = known.first().and_then(|first| differ(first, new));
    known.push(new.clone());
    Version {
        number: known.len(),
        difference,
    }
}
