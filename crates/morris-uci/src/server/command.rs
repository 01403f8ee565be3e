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
    Go(Go),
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
    pub(super) fn parse(line: &str) -> Result<Self, ParseError> {
        let (word, rest) = first_word(line);
        let bare = match word.as_str() {
            "debug" => {
                return Ok(Self::Debug(named(
                    rest,
                    "a switch",
                    &[("on", true), ("off", false)],
                )?));
            }
            "setoption" => return Ok(Self::Set(Setting::parse(rest)?)),
            "position" => return Ok(Self::Position(rest.to_lowercase())),
            "go" => return Ok(Self::Go(Go::parse(&rest.to_lowercase()))),
            "perft" => {
                return Ok(Self::Perft(
                    within(rest, "a perft depth", 0..=MAX_PERFT)? as u32
                ));
            }
            "uci" => Self::Uci,
            "isready" => Self::IsReady,
            "ucinewgame" => Self::NewGame,
            "ponderhit" => Self::PonderHit,
            "stop" => Self::Stop,
            "show" => Self::Show,
            "status" => Self::Status,
            "moves" => Self::Moves,
            "probe" => Self::Probe,
            "quit" => Self::Quit,
            _ => return Err(ParseError::unexpected(&word, "a command")),
        };

        if !rest.is_empty() {
            return Err(ParseError::new(format_args!(
                "{word} takes nothing after it"
            )));
        }
        Ok(bare)
    }
}

impl Setting {
    fn parse(text: &str) -> Result<Self, ParseError> {
        let (first_keyword, rest) = first_word(text);
        let (name, rest) = first_word(rest);
        let (second_keyword, value) = first_word(rest);
        if first_keyword != "name" || second_keyword != "value" {
            return Err(ParseError::new(
                "setoption takes the form: setoption name N value V",
            ));
        }

        Ok(match name.as_str() {
            "seed" => Self::Seed(number(value, "a seed: a whole number from 0 up")?),
            "ponder" => Self::Ponder(switch(value)?),
            "rules" => Self::Rules(value.parse()?),
            _ => Self::Computer(ComputerSetting::parse(&name, value)?),
        })
    }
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
            "tables" => match value.trim_matches('"') {
                "" | "<empty>" => Self::Tables(None),
                folder => Self::Tables(Some(folder.into())),
            },
            _ => return Err(ParseError::unexpected(name, "an option")),
        })
    }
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
    match Command::parse(line) {
        Ok(Command::Position(text)) => game(&text, Rules::STANDARD).ok(),
        _ => None,
    }
}
