//! What differs between engines: how they are told of rules, positions and limits.

use super::EngineError;
use crate::first_word;
use game_ai::Limits;
use morris_rules::{Game, Position, Rules, Variant};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Dialect {
    /// UCI, with `startpos` and FEN alone.
    Plain,
    /// That of this crate's server, which also has `setup` and the option `Rules`.
    Own,
    /// Sanmill's, at commit a6623f88.
    Sanmill,
}

/// Sanmill's full strength, and errors that can be seen. `MoveTimeMs` would cut off a search to a
/// depth after a second.
pub(super) const SANMILL_OPTIONS: [(&str, &str); 6] = [
    ("SkillLevel", "30"),
    ("DeveloperMode", "false"),
    ("DrawOnHumanExperience", "false"),
    ("StrictFailurePolicy", "true"),
    ("Shuffling", "false"),
    ("MoveTimeMs", "0"),
];

/// A table of 16 MiB. Wiping the default one, of 256 MiB, costs Sanmill a whole short search now
/// and then.
pub(super) const SANMILL_ENVIRONMENT: (&str, &str) = ("TGF_TT_CLUSTER_BITS", "20");

impl Dialect {
    /// The options that give an engine these rules, and suit it to a search with a time or without.
    pub(super) fn options(self, rules: Rules, is_timed: bool) -> Vec<(&'static str, String)> {
        match self {
            // Such an engine's rules are whatever its user has set.
            Self::Plain => Vec::new(),
            Self::Own => vec![("Rules", rules.to_string())],
            Self::Sanmill => {
                let mut options = sanmill_rules(rules);
                // Without deepening it reaches a depth sooner, but has no move if it is stopped.
                options.push(("IDSEnabled", is_timed.to_string()));
                options
            }
        }
    }

    /// The `position` command for a game, and for the first part of a move that lacks its capture.
    pub(super) fn position(self, game: &Game, begun: Option<&str>) -> Result<String, EngineError> {
        let start = game.start();
        let unsupported =
            |error: game_text::ParseError| EngineError::Unsupported(error.to_string());
        let mut command = match self {
            Self::Own => format!("position setup {start}"),
            Self::Plain if *start == Position::new(game.rules()) => "position startpos".into(),
            _ => format!("position fen {}", start.to_fen(1).map_err(unsupported)?),
        };

        let mut moves = crate::spaced(game.moves());
        if let Some(begun) = begun {
            moves += &format!(" {begun}");
        }
        if self == Self::Sanmill {
            moves = moves.replace('x', " x");
        }
        if !moves.is_empty() {
            command += &format!(" moves{moves}");
        }
        Ok(command)
    }

    /// Whether the engine overruns `movetime`, and so must be stopped when its time is up.
    pub(super) fn needs_stopping(self, limits: &Limits) -> bool {
        self == Self::Sanmill && limits.time_limit().is_some()
    }

    pub(super) fn go(self, limits: &Limits) -> String {
        let mut command = String::from("go");
        if let Some(depth) = limits.depth_limit() {
            command += &format!(" depth {depth}");
        }
        if let Some(nodes) = limits.node_limit() {
            command += &format!(" nodes {nodes}");
        }
        match limits.time_limit() {
            Some(_) if self == Self::Sanmill && command == "go" => command + " infinite",
            Some(time) if self != Self::Sanmill => {
                format!("{command} movetime {}", time.as_millis())
            }
            _ => command,
        }
    }

    /// The word after `bestmove`, if the line is the answer to `go`.
    pub(super) fn best_move(self, line: &str) -> Option<String> {
        let (first, rest) = first_word(line);
        let answer = match first.as_str() {
            "bestmove" => rest,
            // Sanmill ends its line of `info` with the answer.
            "info" if self == Self::Sanmill && !rest.starts_with("string") => {
                rest.split_once(" bestmove ")?.1
            }
            _ => return None,
        };
        Some(first_word(answer).0)
    }
}

fn sanmill_rules(rules: Rules) -> Vec<(&'static str, String)> {
    const FIRST_PLAYER_LOSES: u8 = 0;
    const DRAW: u8 = 4;

    let variant = rules.variant();
    let is_twelve = variant == Variant::TwelveMens;
    let full_board = if is_twelve { DRAW } else { FIRST_PLAYER_LOSES };
    // It counts plies, and takes no limit outside this range.
    let quiet_plies = rules
        .move_limit()
        .map_or(u16::MAX, |moves| 2 * moves)
        .clamp(10, 200);
    vec![
        ("PiecesCount", rules.men().clamp(9, 12).to_string()),
        ("HasDiagonalLines", is_twelve.to_string()),
        ("BoardFullAction", full_board.to_string()),
        (
            "MayMoveInPlacingPhase",
            (variant == Variant::Lasker).to_string(),
        ),
        ("MayFly", rules.flying().to_string()),
        (
            "MayRemoveFromMillsAlways",
            rules.capture_in_mills().to_string(),
        ),
        ("ThreefoldRepetitionRule", rules.repetition().to_string()),
        ("NMoveRule", quiet_plies.to_string()),
        ("EndgameNMoveRule", quiet_plies.to_string()),
    ]
}
