//! A round of a match, and its line in a logbook.
//!
//! Each line is a JSON object that stands alone, so logbooks can be joined end to end.

use super::fingerprint::Fingerprint;
use super::pairing::{Conditions, Pairing, Participant};
use game_ai::Chances;
use game_ai::arena::GameResult;
use game_text::{ParseError, check_version};
use serde::{Deserialize, Serialize};
use std::time::Duration;

const VERSION: u32 = 2;
/// How every line begins. It cannot stand anywhere else in one, where its quotes would be escaped.
pub(super) const START: &str = r#"{"logbook":"#;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Round {
    pub(super) seed: u64,
    pub(super) games: Vec<GameResult>,
    /// Whether a sequential test could have ended its match.
    pub(super) is_sequential: bool,
}

/// The part of a line that no version may change.
#[derive(Deserialize)]
struct Versioned {
    logbook: u32,
}

/// What version 1 lacks is optional.
#[derive(Serialize, Deserialize)]
struct Line {
    logbook: u32,
    title: String,
    players: [String; 2],
    limits: [String; 2],
    seed: u64,
    games: Vec<StoredGame>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    sprt: bool,
    max_plies: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    adjudication: Option<String>,
    rules: Option<String>,
    #[serde(default)]
    fingerprints: [Option<Fingerprint>; 2],
}

#[derive(Serialize, Deserialize)]
struct StoredGame {
    score: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    best_other_score: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    luck: Option<f64>,
    forfeited: [bool; 2],
    moves: [u64; 2],
    nanoseconds: [u64; 2],
    /// In hexadecimal, because many readers of JSON round a number of 64 bits.
    id: String,
    /// Likewise.
    opening: Option<String>,
}

impl Round {
    /// Whether it is also a round of the match with the players in the other order. Among more
    /// sides it is not, because the second player has all the seats but one.
    pub(super) fn is_reversible(&self) -> bool {
        self.games.len() == 2
    }

    /// The round from the side of the second player.
    pub(super) fn reversed(&self) -> Self {
        let games = self.games.iter().rev().map(|game| game.reversed());
        Self {
            games: games.collect(),
            ..*self
        }
    }

    /// The line, with its line break.
    pub(super) fn to_line(&self, pairing: &Pairing) -> String {
        let players = pairing.players.each_ref();
        let line = Line {
            logbook: VERSION,
            title: pairing.title.clone(),
            players: players.map(|player| player.name.clone()),
            limits: players.map(|player| player.limits.clone()),
            seed: self.seed,
            games: self.games.iter().map(StoredGame::new).collect(),
            sprt: self.is_sequential,
            max_plies: pairing.conditions.max_plies,
            adjudication: pairing.conditions.adjudication.clone(),
            rules: pairing.conditions.rules.clone(),
            fingerprints: players.map(|player| player.fingerprint.clone()),
        };
        crate::table::to_json(&line) + "\n"
    }

    /// Reads the rounds on a line of a file. There may be several, where a file with no line break
    /// at its end has been joined to another. Any whose writing was cut off is passed over.
    pub(super) fn from_line(mut text: &str) -> Result<Vec<(Pairing, Self)>, ParseError> {
        let mut rounds = Vec::new();
        while !text.is_empty() {
            let next = text.match_indices(START).find(|&(index, _)| index > 0);
            let (piece, rest) = text.split_at(next.map_or(text.len(), |(index, _)| index));
            text = rest;

            let piece = without_stubs(piece);
            if !piece.is_empty() {
                rounds.extend(Self::from_json(piece)?);
            }
        }
        Ok(rounds)
    }

    /// Reads one round, or gives `None` if its end is missing.
    fn from_json(text: &str) -> Result<Option<(Pairing, Self)>, ParseError> {
        let not_a_round =
            |error| ParseError::new(format_args!("not a round of a logbook: {error}"));
        let version = match serde_json::from_str::<Versioned>(text) {
            Ok(versioned) => versioned.logbook,
            // A number that stops at its decimal point is a fault at the last byte.
            Err(error) if text.starts_with(START) && error.column() >= text.len() => {
                return Ok(None);
            }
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
            is_sequential: line.sprt,
        };
        let participant = |player: usize| Participant {
            name: line.players[player].clone(),
            limits: line.limits[player].clone(),
            fingerprint: line.fingerprints[player].clone(),
        };
        let pairing = Pairing {
            players: [0, 1].map(participant),
            title: line.title,
            conditions: Conditions {
                max_plies: line.max_plies,
                cancels_luck: round.games[0].luck.is_some(),
                adjudication: line.adjudication,
                rules: line.rules,
            },
        };
        Ok(Some((pairing, round)))
    }
}

/// The text without what follows it of lines that were cut off within their first bytes, nor the
/// zeros that a power cut can leave, nor the byte order mark of a file that was joined on.
fn without_stubs(mut text: &str) -> &str {
    loop {
        text = text.trim_end_matches(['\0', '\u{FEFF}']);
        let mut stubs = (1..=START.len()).map(|length| &START[..length]);
        match stubs.find_map(|stub| text.strip_suffix(stub)) {
            Some(shorter) => text = shorter,
            None => return text,
        }
    }
}

impl StoredGame {
    fn new(game: &GameResult) -> Self {
        let nanoseconds = |time: Duration| time.as_nanos().try_into().unwrap_or(u64::MAX);
        Self {
            score: game.score,
            best_other_score: game.best_other_score,
            // JSON has no number that is not finite, and results leave such luck out.
            luck: game
                .luck
                .map(|luck| if luck.is_finite() { luck } else { 0.0 }),
            forfeited: game.forfeited,
            moves: game.moves,
            nanoseconds: game.time.map(nanoseconds),
            id: format!("{:016x}", game.id),
            opening: Some(format!("{:016x}", game.opening)),
        }
    }

    fn to_result(&self) -> Result<GameResult, ParseError> {
        if !(0.0..=1.0).contains(&self.score) {
            let score = self.score.to_string();
            return Err(ParseError::unexpected(&score, "a score from 0 to 1"));
        }
        let hash = |text: &str| {
            u64::from_str_radix(text, 16).map_err(|_| ParseError::unexpected(text, "a game's id"))
        };

        let mut game = GameResult::default();
        game.score = self.score;
        game.best_other_score = self.best_other_score;
        game.luck = self.luck;
        game.forfeited = self.forfeited;
        game.moves = self.moves;
        game.time = self.nanoseconds.map(Duration::from_nanos);
        game.id = hash(&self.id)?;
        // With no word of its opening, a game's repeats are taken to be no evidence.
        game.opening = hash(self.opening.as_ref().unwrap_or(&self.id))?;
        Ok(game)
    }
}
