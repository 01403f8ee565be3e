//! Reads the commands of the protocol.

use example_kit::Outcome;
use game_text::{ParseError, number};
use morris_ai::{Level, Limits, Options};
use morris_rules::{Game, Move, Player, Position, Rules};
use std::path::PathBuf;
use std::time::Duration;

pub const MAX_HASH_MIB: usize = game_ai::MAX_TABLE_BYTES >> 20;
pub const MAX_LINES: usize = 256;
/// From the start, each ply more takes some twenty times as long, and a count cannot be stopped.
const MAX_PERFT: usize = 10;

pub enum Command {
    Uci,
    IsReady,
    NewGame,
    Set(Setting),
    /// The words after `position`, which can be read only under the rules in force at their turn.
    Position(String),
    Go(Go),
    Stop,
    Show,
    Status,
    Moves,
    Perft(u32),
    Probe,
    Quit,
}

pub enum Setting {
    Level(Level),
    Seed(u64),
    Threads(usize),
    Hash(usize),
    Lines(usize),
    Book(bool),
    Tables(Option<PathBuf>),
    Rules(Rules),
}

#[derive(Default)]
pub struct Go {
    /// `None` leaves it to the level.
    limits: Option<Limits>,
    /// Each player's time left and increment.
    clocks: [(Option<Duration>, Duration); 2],
    pub infinite: bool,
}

/// The first word, in lower case, and the rest.
fn first_word(text: &str) -> (String, &str) {
    let (word, rest) = text
        .trim()
        .split_once(char::is_whitespace)
        .unwrap_or((text.trim(), ""));
    (word.to_lowercase(), rest.trim())
}

fn within(text: &str, what: &str, least: usize, most: usize) -> Result<usize, ParseError> {
    let value = text
        .parse()
        .ok()
        .filter(|value| (least..=most).contains(value));
    value.ok_or_else(|| ParseError::unexpected(text, format_args!("{what} from {least} to {most}")))
}

impl Command {
    pub fn parse(line: &str) -> Outcome<Self> {
        let (word, rest) = first_word(line);
        let bare = match word.as_str() {
            "setoption" => return Ok(Self::Set(Setting::parse(rest)?)),
            "position" => return Ok(Self::Position(rest.to_lowercase())),
            "go" => return Ok(Self::Go(Go::parse(&rest.to_lowercase())?)),
            "perft" => {
                return Ok(Self::Perft(
                    within(rest, "a perft depth", 0, MAX_PERFT)? as u32
                ));
            }
            "uci" => Self::Uci,
            "isready" => Self::IsReady,
            "ucinewgame" => Self::NewGame,
            "stop" => Self::Stop,
            "show" => Self::Show,
            "status" => Self::Status,
            "moves" => Self::Moves,
            "probe" => Self::Probe,
            "quit" => Self::Quit,
            _ => return Err(ParseError::unexpected(&word, "a command").into()),
        };
        if rest.is_empty() {
            Ok(bare)
        } else {
            Err(format!("{word} takes nothing after it").into())
        }
    }
}

impl Setting {
    fn parse(text: &str) -> Outcome<Self> {
        let (keyword, rest) = first_word(text);
        let (name, rest) = first_word(rest);
        let (second_keyword, value) = first_word(rest);
        if (keyword.as_str(), second_keyword.as_str()) != ("name", "value") {
            return Err("setoption takes the form: setoption name N value V".into());
        }
        Ok(match name.as_str() {
            "level" => Self::Level(value.parse()?),
            "seed" => Self::Seed(number(value, "a seed: a whole number from 0 up")?),
            "threads" => Self::Threads(within(
                value,
                "a number of threads",
                1,
                Options::MAX_THREADS,
            )?),
            "hash" => Self::Hash(within(value, "a hash size in MiB", 0, MAX_HASH_MIB)?),
            "multipv" => Self::Lines(within(value, "a number of lines", 1, MAX_LINES)?),
            "book" => Self::Book(game_text::named(
                value,
                "a switch",
                &[("true", true), ("false", false)],
            )?),
            "tables" => Self::Tables(
                Some(value.trim_matches('"'))
                    .filter(|path| !["", "<empty>"].contains(path))
                    .map(PathBuf::from),
            ),
            "rules" => Self::Rules(value.parse()?),
            _ => return Err(ParseError::unexpected(&name, "an option").into()),
        })
    }
}

impl Go {
    fn parse(text: &str) -> Outcome<Self> {
        let (mut go, mut words) = (Self::default(), text.split_whitespace());
        while let Some(word) = words.next() {
            let limits = go.limits.take().unwrap_or_default();
            let mut value = || {
                words
                    .next()
                    .ok_or_else(|| ParseError::new(format_args!("go {word} needs a number")))
            };
            // A clock that has run over shows a negative time.
            let clock = |text| {
                number(text, "a time in milliseconds")
                    .map(|ms: i64| Duration::from_millis(ms.max(0) as u64))
            };
            go.limits = Some(match word {
                "depth" => {
                    limits.with_depth(
                        within(value()?, "a depth", 1, Limits::MAX_DEPTH as usize)? as u32
                    )
                }
                "nodes" => limits.with_nodes(number(value()?, "a number of nodes")?),
                "movetime" => limits.with_time(Duration::from_millis(number(
                    value()?,
                    "a time in milliseconds",
                )?)),
                _ => {
                    let side = usize::from(word.starts_with('b'));
                    match word {
                        "wtime" | "btime" => go.clocks[side].0 = Some(clock(value()?)?),
                        "winc" | "binc" => go.clocks[side].1 = clock(value()?)?,
                        "infinite" => go.infinite = true,
                        _ => return Err(ParseError::unexpected(word, "a limit of go").into()),
                    }
                    limits
                }
            });
        }
        Ok(go)
    }

    /// The limits for the player to move, or `None` to leave them to the level.
    pub fn limits(&self, turn: Player) -> Outcome<Option<Limits>> {
        match (self.limits.clone(), self.clocks[turn.index()]) {
            (Some(limits), (Some(left), increment)) => {
                Ok(Some(limits.with_game_clock(left, increment)))
            }
            (limits, _) if self.clocks == [(None, Duration::ZERO); 2] => Ok(limits),
            _ => Err(format!("go gives no time for {turn}, who is to move").into()),
        }
    }
}

/// The game that the words after `position` describe.
pub fn game(text: &str, rules: Rules) -> Outcome<Game> {
    let words: Vec<&str> = text.split_whitespace().collect();
    let (start, moves) = words.split_at(
        words
            .iter()
            .position(|&word| word == "moves")
            .unwrap_or(words.len()),
    );
    let mut game = Game::from(match start {
        ["startpos"] => Position::new(rules),
        ["setup", fields @ ..] => Position::parse_with(&fields.join(" "), rules)?,
        ["fen", fields @ ..] => Position::from_fen(&fields.join(" "), rules)?,
        _ => {
            return Err(
                "position takes startpos, setup <position> or fen <FEN>, and then any moves".into(),
            );
        }
    });
    for (ply, mv) in (1..).zip(Move::parse_list(
        &moves.get(1..).unwrap_or_default().join(" "),
    )?) {
        game.play(mv)
            .map_err(|error| format!("ply {ply}, {mv}: {error}"))?;
    }
    Ok(game)
}
