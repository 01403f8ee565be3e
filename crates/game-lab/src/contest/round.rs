//! A round of a match, and its line in a logbook.
//!
//! Each line is a JSON object that stands alone, so logbooks can be joined end to end.

use game_ai::Chances;
use game_ai::arena::GameResult;
use game_text::{ParseError, check_version};
use serde::{Deserialize, Serialize};
use std::time::Duration;

const VERSION: u32 = 1;
/// How every line begins.
const START: &str = r#"{"logbook":"#;

/// What the rounds of one match have in common.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Pairing {
    pub(super) title: String,
    pub(super) players: [String; 2],
    pub(super) limits: [String; 2],
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Round {
    pub(super) seed: u64,
    pub(super) games: Vec<GameResult>,
}

/// The part of a line that no version may change.
#[derive(Deserialize)]
struct Versioned {
    logbook: u32,
}

#[derive(Serialize, Deserialize)]
struct Line {
    logbook: u32,
    title: String,
    players: [String; 2],
    limits: [String; 2],
    seed: u64,
    games: Vec<StoredGame>,
}

#[derive(Serialize, Deserialize)]
struct StoredGame {
    score: f64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    luck: Option<f64>,
    forfeited: [bool; 2],
    moves: [u64; 2],
    nanoseconds: [u64; 2],
    /// In hexadecimal, because many readers of JSON round a number of 64 bits.
    id: String,
}

impl Round {
    /// The line, with its line break.
    pub(super) fn to_line(&self, pairing: &Pairing) -> String {
        let line = Line {
            logbook: VERSION,
            title: pairing.title.clone(),
            players: pairing.players.clone(),
            limits: pairing.limits.clone(),
            seed: self.seed,
            games: self.games.iter().map(StoredGame::new).collect(),
        };
        crate::table::to_json(&line) + "\n"
    }

    /// Reads a line. One whose writing was cut off gives `None`.
    pub(super) fn from_line(text: &str) -> Result<Option<(Pairing, Self)>, ParseError> {
        let not_a_round =
            |error| ParseError::new(format_args!("not a round of a logbook: {error}"));
        let version = match serde_json::from_str::<Versioned>(text) {
            Ok(versioned) => versioned.logbook,
            Err(error) if error.is_eof() && text.starts_with(START) => return Ok(None),
            Err(error) => return Err(not_a_round(error)),
        };
        check_version("the logbook", version, VERSION)?;

        let line: Line = serde_json::from_str(text).map_err(not_a_round)?;
        if !(2..=Chances::CAPACITY).contains(&line.games.len()) {
            return Err(ParseError::new("a round must have a game for each side"));
        }
        if line.players[0] == line.players[1] {
            return Err(ParseError::new("the players must have different names"));
        }

        let games = line.games.iter().map(StoredGame::to_result);
        let round = Self {
            seed: line.seed,
            games: games.collect::<Result<_, _>>()?,
        };
        let pairing = Pairing {
            title: line.title,
            players: line.players,
            limits: line.limits,
        };
        Ok(Some((pairing, round)))
    }
}

impl StoredGame {
    fn new(game: &GameResult) -> Self {
        let nanoseconds = |time: Duration| time.as_nanos().try_into().unwrap_or(u64::MAX);
        Self {
            score: game.score,
            luck: game.luck,
            forfeited: game.forfeited,
            moves: game.moves,
            nanoseconds: game.time.map(nanoseconds),
            id: format!("{:016x}", game.id),
        }
    }

    fn to_result(&self) -> Result<GameResult, ParseError> {
        if !(0.0..=1.0).contains(&self.score) {
            let score = self.score.to_string();
            return Err(ParseError::unexpected(&score, "a score from 0 to 1"));
        }
        let id = u64::from_str_radix(&self.id, 16)
            .map_err(|_| ParseError::unexpected(&self.id, "a game's id"))?;

        let mut game = GameResult::default();
        game.score = self.score;
        game.luck = self.luck;
        game.forfeited = self.forfeited;
        game.moves = self.moves;
        game.time = self.nanoseconds.map(Duration::from_nanos);
        game.id = id;
        Ok(game)
    }
}
