//! Reads the commands of the protocol.

use super::go::Go;
use crate::first_word;
use game_ai::Options;
use game_text::{ParseError, named, number};
use morris_ai::{Level, Strength};
use morris_rules::{Game, Move, Position, Rules};
use std::ops::RangeInclusive;
use std::path::PathBuf;

pub(super) const MAX_HASH_MIB: usize = game_ai::MAX_TABLE_BYTES >> 20;
pub(super) const MAX_LINES: usize = 256;
/// From the start, each ply more takes some twenty times as long, and this depth takes an hour.
const MAX_PERFT: usize = 10;

pub(super) enum Command {
    Uci,
    Debug(bool),
    IsReady,
    NewGame,
    Set(Setting),
    /// The words after `position`, which can be read only under the rules in force at their turn.
    Position(String),
    Go(Box<Go>),
    PonderHit,
    Stop,
    Show,
    Status,
    Moves,
    Perft(u32),
    Probe,
    Quit,
}

pub(super) enum Setting {
    Seed(u64),
    Ponder(bool),
    Rules(Rules),
    Computer(ComputerSetting),
}

/// An option that only the project's own computer has.
pub(super) enum ComputerSetting {
    Level(Level),
    Strength(Strength),
    Threads(usize),
    Hash(usize),
    Lines(usize),
    Book(bool),
    Tables(Option<PathBuf>),
}

impl Command {
    /// Reads a line. As UCI asks, it passes over unknown words before the command and after it, and
    /// adds them to `skipped`.
    pub(super) fn parse(line: &str, skipped: &mut Vec<String>) -> Result<Self, ParseError> {
        let mut text = line.trim();
        let mut unknown = Vec::new();
        while !text.is_empty() {
            let (word, rest) = first_word(text);
            // After an unknown word, `moves` is rather the end of a mistyped `position`.
            if word == "moves" && !unknown.is_empty() {
                break;
            }

            if let Some((command, unused)) = Self::read(&word, rest)? {
                skipped.append(&mut unknown);
                skipped.extend(unused.split_whitespace().map(String::from));
                return Ok(command);
            }
            unknown.push(word);
            text = rest;
        }

        let (word, _) = first_word(line);
        Err(ParseError::unexpected(&word, "a command"))
    }

    /// The command that `word` names, if any, and the part of `rest` that it has no use for.
    fn read<'a>(word: &str, rest: &'a str) -> Result<Option<(Self, &'a str)>, ParseError> {
        let (value, after_value) = first_word(rest);
        let command_and_unused = match word {
            "setoption" => (Self::Set(Setting::parse(rest)?), ""),
            "position" => (Self::Position(rest.to_lowercase()), ""),
            "go" => (Self::Go(Go::parse(&rest.to_lowercase()).into()), ""),
            "debug" => {
                let is_on = named(&value, "a switch", &[("on", true), ("off", false)])?;
                (Self::Debug(is_on), after_value)
            }
            "perft" => {
                let depth = within(&value, "a perft depth", 0..=MAX_PERFT)?;
                (Self::Perft(depth as u32), after_value)
            }
            "uci" => (Self::Uci, rest),
            "isready" => (Self::IsReady, rest),
            "ucinewgame" => (Self::NewGame, rest),
            "ponderhit" => (Self::PonderHit, rest),
            "stop" => (Self::Stop, rest),
            "show" => (Self::Show, rest),
            "status" => (Self::Status, rest),
            "moves" => (Self::Moves, rest),
            "probe" => (Self::Probe, rest),
            "quit" => (Self::Quit, rest),
            _ => return Ok(None),
        };
        Ok(Some(command_and_unused))
    }
}

impl Setting {
    /// A value that is left out is an empty one, which only `Tables` takes.
    fn parse(text: &str) -> Result<Self, ParseError> {
        let (keyword, rest) = first_word(text);
        if keyword != "name" {
            return Err(ParseError::new(
                "setoption takes the form: setoption name N value V",
            ));
        }

        let (name, value) = name_and_value(rest);
        Ok(match name.as_str() {
            "seed" => Self::Seed(number(value, "a seed: a whole number from 0 up")?),
            "ponder" => Self::Ponder(switch(value)?),
            "rules" => Self::Rules(value.parse()?),
            _ => Self::Computer(ComputerSetting::parse(&name, value)?),
        })
    }
}

/// The words before `value`, in lower case, and the text after it as it stands.
fn name_and_value(mut text: &str) -> (String, &str) {
    let mut name = Vec::new();
    while !text.is_empty() {
        let (word, rest) = first_word(text);
        text = rest;
        if word == "value" {
            break;
        }
        name.push(word);
    }
    (name.join(" "), text)
}

impl ComputerSetting {
    fn parse(name: &str, value: &str) -> Result<Self, ParseError> {
        Ok(match name {
            "level" => Self::Level(value.parse()?),
            "strength" => Self::Strength(value.parse()?),
            "threads" => Self::Threads(within(
                value,
                "a number of threads",
                1..=Options::MAX_THREADS,
            )?),
            "hash" => Self::Hash(within(value, "a hash size in MiB", 0..=MAX_HASH_MIB)?),
            "multipv" => Self::Lines(within(value, "a number of lines", 1..=MAX_LINES)?),
            "book" => Self::Book(switch(value)?),
            "tables" => Self::Tables(folder(value)),
            _ => return Err(ParseError::unexpected(name, "an option")),
        })
    }
}

/// UCI writes an empty text as `<empty>`.
fn folder(text: &str) -> Option<PathBuf> {
    let text = text.trim_matches('"');
    if text.is_empty() || text.eq_ignore_ascii_case("<empty>") {
        return None;
    }
    Some(text.into())
}

fn switch(text: &str) -> Result<bool, ParseError> {
    named(text, "a switch", &[("true", true), ("false", false)])
}

fn within(text: &str, what: &str, range: RangeInclusive<usize>) -> Result<usize, ParseError> {
    match text.parse() {
        Ok(value) if range.contains(&value) => Ok(value),
        _ => {
            let (least, most) = range.into_inner();
            Err(ParseError::unexpected(
                text,
                format_args!("{what} from {least} to {most}"),
            ))
        }
    }
}

/// The game that the words after `position` describe.
pub(super) fn game(text: &str, rules: Rules) -> Result<Game, ParseError> {
    let mut words = text.split_whitespace();
    let start: Vec<&str> = words.by_ref().take_while(|&word| word != "moves").collect();
    let moves: Vec<&str> = words.collect();

    let mut game = Game::from(match &start[..] {
        ["startpos"] => Position::new(rules),
        ["setup", fields @ ..] => Position::parse_with(&fields.join(" "), rules)?,
        ["fen", fields @ ..] => Position::from_fen(&fields.join(" "), rules)?,
        _ => {
            return Err(ParseError::new(
                "position takes startpos, setup <position> or fen <FEN>, and then any moves",
            ));
        }
    });
    for (ply, mv) in (1..).zip(Move::parse_list(&moves.join(" "))?) {
        game.play(mv)
            .map_err(|error| ParseError::new(format_args!("ply {ply}, {mv}: {error}")))?;
    }
    Ok(game)
}

/// Reads a command without carrying it out, and gives the game that it sets up, if any.
pub fn read_only(line: &str) -> Option<Game> {
    match Command::parse(line, &mut Vec::new()) {
        Ok(Command::Position(text)) => game(&text, Rules::STANDARD).ok(),
        _ => None,
    }
}
