//! Recognising a player again, so that one that has changed is not given its old results.
//!
//! Three things are compared. Its settings are what it says of itself. The checksums of its files
//! show any change to its code. And its answers in some trial positions show what neither does, such
//! as the values that a closure has captured, or a module that a script imports.

use crate::{Error, Monitor};
use crc32fast::Hasher;
use game_ai::kind::Playable;
use game_ai::suite::legal_moves;
use game_ai::{Agent, Entrant, Limits, Rng, Turn};
use serde::{Deserialize, Serialize};
use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::ops::ControlFlow;
use std::path::Path;
use std::time::{Duration, Instant};

/// The trial positions come from random games: every few choices, up to these limits.
const MAX_TRIALS: u32 = 128;
const MAX_TRIAL_GAMES: u64 = 32;
const MAX_TRIAL_PLIES: usize = 400;
const CHOICES_BETWEEN_TRIALS: usize = 3;

/// A trial's search is short, and should end by its depth or its nodes, so that it repeats exactly.
const TRIAL_DEPTH: u32 = 4;
const TRIAL_NODES: u64 = 1000;
const TRIAL_TIME: Duration = Duration::from_millis(300);
/// Another program that takes this long is going by the time, and so may answer otherwise next time.
const TIMED_ANSWER: Duration = Duration::from_millis(250);

/// The trials are run this often, to find out whether a player repeats itself.
const PASSES: usize = 3;
/// A slow player gets fewer trials.
const TIME_FOR_A_PASS: Duration = Duration::from_millis(300);

/// A game is known by so many random games from its first opening.
const SAMPLE_GAMES: u64 = 16;

/// How the file of a player that is a part of this program is named.
const THIS_PROGRAM: &str = "the program";

/// How two things that should be the same differ, in words that can follow "because".
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Difference {
    /// They are not the same.
    Certain(String),
    /// They may or may not be.
    Possible(String),
}

/// What a player is known by.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct Fingerprint {
    settings: String,
    /// Each file's name and checksum.
    files: Vec<[String; 2]>,
    /// Whether the settings and the files say all.
    complete: bool,
    /// The checksums of its answers after 1, 2, 4 and so on trials, with spaces between. There are
    /// none if it does not repeat itself.
    answers: String,
}

impl Fingerprint {
    /// Takes a player's fingerprint, in games from the first few openings.
    pub(super) fn take<G: Playable<K>, K>(
        player: &Entrant<'_, G, K>,
        opening: &dyn Fn(u64) -> G,
        monitor: &Monitor,
    ) -> Result<Self, Error> {
        let identity = player.identity();
        let mut files = Vec::new();
        for path in identity.files.iter().map(Path::new) {
            let name = path.file_name().unwrap_or_default().display().to_string();
            files.push([name, checksum(path)?]);
        }
        if files.is_empty() {
            let unknown = |error| Error::in_file(Path::new(THIS_PROGRAM), error);
            let program = std::env::current_exe().map_err(unknown)?;
            files.push([THIS_PROGRAM.into(), checksum(&program)?]);
        }

        let limits = Limits::depth(TRIAL_DEPTH)
            .with_nodes(TRIAL_NODES)
            .with_time(TRIAL_TIME)
            .with_stop(monitor.stop_handle());
        let is_external = !identity.files.is_empty();
        Ok(Self {
            settings: identity.settings,
            files,
            complete: identity.is_complete,
            answers: repeatable_answers(|| {
                answer_trials(player.clone(), opening, &limits, is_external)
            }),
        })
    }

    /// How the player called `name` differs now from what it was.
    pub(super) fn difference(&self, now: &Self, name: &str) -> Option<Difference> {
        if self.settings != now.settings {
            let change = changed_words(&self.settings, &now.settings);
            let reason = format!("the settings of {name:?} have changed {change}");
            return Some(Difference::Certain(reason));
        }

        let changed_file = now.files.iter().find(|file| !self.files.contains(file));
        let changed_file = changed_file.or(self.files.get(now.files.len()));
        let mut answers = self
            .answers
            .split_whitespace()
            .zip(now.answers.split_whitespace());
        if answers.any(|(old, new)| old != new) {
            let mut reason = format!("{name:?} no longer plays as it did");
            if let Some([file, _]) = changed_file {
                reason += &format!(", and {file} has changed");
            }
            return Some(Difference::Certain(reason));
        }

        if let Some([file, _]) = changed_file {
            let is_new = self.files.iter().all(|[name, _]| name != file);
            let change = if is_new {
                "is new beside it"
            } else {
                "has changed"
            };
            let reason = format!("{file} {change}, and {name:?} may have changed with it");
            return Some(Difference::Possible(reason));
        }
        if !now.complete && (self.answers.is_empty() || now.answers.is_empty()) {
            let reason = format!("{name:?} does not repeat its moves, and so cannot be recognised");
            return Some(Difference::Possible(reason));
        }
        None
    }
}

/// `from "b c" to "x"`, for `a b c d` and `a x d`.
fn changed_words(old: &str, new: &str) -> String {
    let old: Vec<&str> = old.split(' ').collect();
    let new: Vec<&str> = new.split(' ').collect();
    let same_start = old.iter().zip(&new).take_while(|(a, b)| a == b).count();
    let ends = old[same_start..]
        .iter()
        .rev()
        .zip(new[same_start..].iter().rev());
    let same_end = ends.take_while(|(a, b)| a == b).count();

    // The word before a change is most often the name of the setting.
    let start = same_start.saturating_sub(1);
    let [old, new] = [old, new].map(|words| words[start..words.len() - same_end].join(" "));
    format!("from {old:?} to {new:?}")
}

fn checksum(path: &Path) -> Result<String, Error> {
    let read = || -> io::Result<u32> {
        let mut file = BufReader::new(File::open(path)?);
        let mut hasher = Hasher::new();
        while let bytes @ [_, ..] = file.fill_buf()? {
            hasher.update(bytes);
            let length = bytes.len();
            file.consume(length);
        }
        Ok(hasher.finalize())
    };
    let sum = read().map_err(|error| Error::in_file(path, error))?;
    Ok(format!("{sum:08x}"))
}

/// The checksums that every pass has reached, or none if the passes disagree.
fn repeatable_answers(pass: impl Fn() -> Vec<u32>) -> String {
    let mut agreed = pass();
    for _ in 1..PASSES {
        let again = pass();
        agreed.truncate(again.len());
        if !again.starts_with(&agreed) {
            return String::new();
        }
    }
    let sums: Vec<String> = agreed.iter().map(|sum| format!("{sum:08x}")).collect();
    sums.join(" ")
}

/// The checksums of a player's answers after 1, 2, 4 and so on trials, and after the last.
fn answer_trials<G: Playable<K>, K>(
    mut player: Entrant<'_, G, K>,
    opening: &dyn Fn(u64) -> G,
    limits: &Limits,
    is_external: bool,
) -> Vec<u32> {
    player.new_game(0);
    let started = Instant::now();
    let mut hasher = Hasher::new();
    let mut trials = 0;
    let mut sums = Vec::new();

    let mut ask = |turn: Turn<'_, G, K>| {
        let asked = Instant::now();
        let report = player.think(turn, limits, &mut |_| {});
        if limits.is_stopped() || (is_external && asked.elapsed() > TIMED_ANSWER) {
            return ControlFlow::Break(());
        }

        let choice = turn
            .legal_moves
            .iter()
            .position(|&mv| Some(mv) == report.best_move());
        let answer = format!("{choice:?} {:?} {};", report.score(), report.stats.nodes);
        hasher.update(answer.as_bytes());
        trials += 1;
        if u32::is_power_of_two(trials) {
            sums.push(hasher.clone().finalize());
        }

        if trials == MAX_TRIALS || started.elapsed() > TIME_FOR_A_PASS {
            return ControlFlow::Break(());
        }
        ControlFlow::Continue(())
    };
    let games = (0..MAX_TRIAL_GAMES)
        .try_for_each(|seed| play_at_random(&mut opening(seed), seed, &mut ask));

    if games.is_continue() {
        sums.push(hasher.finalize());
    }
    sums
}

/// A checksum of how some random games go, which shows most changes to a game's rules.
pub(super) fn rules_checksum<G: Playable<K>, K>(start: &G) -> String {
    let mut hasher = Hasher::new();
    for seed in 0..SAMPLE_GAMES {
        let mut game = start.clone();
        _ = play_at_random(&mut game, seed, &mut |turn| {
            hasher.update(&(turn.legal_moves.len() as u64).to_le_bytes());
            ControlFlow::Continue(())
        });
        if let Some(outcome) = game.outcome() {
            (0..game.sides()).for_each(|side| hasher.update(&outcome.of(side).to_le_bytes()));
        }
    }
    format!("{:08x}", hasher.finalize())
}

/// Plays a game at random, and shows some of its choices to `ask`.
fn play_at_random<G: Playable<K>, K>(
    game: &mut G,
    seed: u64,
    ask: &mut impl FnMut(Turn<'_, G, K>) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let mut rng = Rng::new(seed);
    let mut history = Vec::new();
    let mut played = Vec::new();
    let mut choices = seed as usize;

    while game.outcome().is_none() && played.len() < MAX_TRIAL_PLIES {
        let mut rolls = Vec::new();
        game.rolls(|roll, _| rolls.push(roll));
        let Some(roll) = rng.choose(&rolls) else {
            break;
        };
        let moves = legal_moves(&*game, roll);
        let Some(mv) = rng.choose(&moves) else {
            break;
        };

        choices += usize::from(moves.len() > 1);
        if moves.len() > 1 && choices.is_multiple_of(CHOICES_BETWEEN_TRIALS) {
            let mut turn = Turn::new(&*game, roll, &moves);
            turn.history = &history;
            turn.played = &played;
            turn.seed = rng.next_u64();
            ask(turn)?;
        }
        history.push(game.clone());
        played.push(mv);
        game.advance(roll, mv);
    }
    ControlFlow::Continue(())
}
