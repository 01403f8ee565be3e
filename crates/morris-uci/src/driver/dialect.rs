//! What differs between engines: how they are told of rules, positions and limits, and how their
//! answers are meant.

use super::EngineError;
use crate::first_word;
use crate::info::Info;
use game_ai::{GameClock, Limits, Score};
use morris_rules::{Game, Move, Player, Position, Rules, Setup, Variant};
use std::time::Duration;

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

/// The limits on quiet plies that Sanmill takes.
const SANMILL_MIN_QUIET: u16 = 10;
const SANMILL_MAX_QUIET: u16 = 200;
/// Under a longer limit it is shown this many of the last plies, for their repetitions. That leaves
/// more than its deepest search before its own limit.
const SANMILL_HISTORY: usize = 100;
/// With so few men, its limit for the ending holds.
const FLYING_MEN: u8 = 3;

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
        let (start, moves) = match self {
            Self::Sanmill => within_sanmills_limit(game)?,
            _ => (*game.start(), game.moves()),
        };
        let has_ban = Player::ALL.iter().any(|&it| start.banned(it).is_some());
        let mut command = match self {
            Self::Own => format!("position setup {start}"),
            _ if has_ban => return Err(unsupported("a FEN cannot say that a move is banned")),
            Self::Plain if start == Position::new(game.rules()) => "position startpos".into(),
            _ => format!("position fen {}", start.to_fen(1).map_err(unsupported)?),
        };

        let mut moves = crate::spaced(moves);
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

    /// When the engine must be stopped, because it would overrun its time.
    pub(super) fn time_to_stop(self, limits: &Limits) -> Option<Duration> {
        if self != Self::Sanmill {
            return None;
        }
        let share = limits.game_clock().map(|clock| clock.share());
        limits.move_time().into_iter().chain(share).min()
    }

    /// The `go` command. An opponent with no game clock is said to have the same as the mover.
    pub(super) fn go(
        self,
        limits: &Limits,
        mover: Player,
        other_clock: Option<GameClock>,
    ) -> String {
        let mut command = String::from("go");
        if let Some(depth) = limits.depth_limit() {
            command += &format!(" depth {depth}");
        }
        if let Some(nodes) = limits.node_limit() {
            command += &format!(" nodes {nodes}");
        }
        if self.time_to_stop(limits).is_some() {
            return if command == "go" {
                "go infinite".into()
            } else {
                command
            };
        }

        if let Some(time) = limits.move_time() {
            command += &format!(" movetime {}", time.as_millis());
        }
        if let Some(own) = limits.game_clock() {
            let mut clocks = [other_clock.unwrap_or(own); 2];
            clocks[mover.index()] = own;
            let [wtime, btime] = clocks.map(|clock| clock.remaining.as_millis());
            let [winc, binc] = clocks.map(|clock| clock.increment.as_millis());
            command += &format!(" wtime {wtime} btime {btime} winc {winc} binc {binc}");
            if let Some(moves) = own.moves_to_go {
                command += &format!(" movestogo {moves}");
            }
        }
        command
    }

    /// A line of `info` as UCI means it: with the mover's score, and a depth that was finished.
    pub(super) fn interpret(self, mut info: Info, mover: Player, limits: &Limits) -> Info {
        if self != Self::Sanmill {
            return info;
        }
        // Its `mate` has either sign for the same winner, by how soon the win comes.
        info.score = info
            .score
            .filter(|score| score.value().abs() <= Score::MAX_ESTIMATE);
        if mover == Player::Black {
            info.score = info.score.map(|score| -score);
        }
        // It prints the depth that it was allowed, which it has reached only if nothing else could
        // end its search.
        if limits.time_limit().is_some() || limits.node_limit().is_some() || limits.is_stopped() {
            info.depth = 0;
        }
        info
    }

    /// Whether a line says that a command has failed. Plain UCI has no such line.
    pub(super) fn is_failure(self, line: &str) -> bool {
        match self {
            Self::Plain => false,
            Self::Own => first_word(line).0 == "error",
            Self::Sanmill => [
                "info string sanmill_error",
                "info string unsupported setoption",
            ]
            .iter()
            .any(|start| line.starts_with(start)),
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

fn unsupported(reason: impl ToString) -> EngineError {
    EngineError::Unsupported(reason.to_string())
}

/// A start and moves that lead Sanmill to the game's position.
///
/// Under a move limit that is longer than any of its own, or under none, it is given its longest.
/// The count of quiet plies is then set back, so that as far as it can see, its draw falls where the
/// game's does.
fn within_sanmills_limit(game: &Game) -> Result<(Position, &[Move]), EngineError> {
    let limit = quiet_plies(game.rules());
    if limit < SANMILL_MIN_QUIET {
        return Err(unsupported("Sanmill has no move limit below 5"));
    }
    if limit <= SANMILL_MAX_QUIET {
        return Ok((*game.start(), game.moves()));
    }

    // A FEN has no bans, so the moves that made them are shown too.
    let latest = game.moves().len().saturating_sub(SANMILL_HISTORY);
    let is_free = |position: &Position| Setup::from(*position).banned == [None; 2];
    let skipped = game.positions()[..=latest]
        .iter()
        .rposition(is_free)
        .unwrap_or(0);
    let start = game.positions()[skipped];
    let is_ending = Player::ALL
        .iter()
        .any(|&it| start.men_left(it) == FLYING_MEN);
    if is_ending && game.rules().variant().move_limit_with_three_men().is_some() {
        return Ok((start, &game.moves()[skipped..]));
    }

    let plies_left = start.plies_until_draw().unwrap_or(u16::MAX);
    let mut setup = Setup::from(start);
    setup.quiet = SANMILL_MAX_QUIET.saturating_sub(plies_left);
    let start = Position::try_from(setup).map_err(unsupported)?;
    Ok((start, &game.moves()[skipped..]))
}

/// The quiet plies that draw a game.
fn quiet_plies(rules: Rules) -> u16 {
    rules
        .move_limit()
        .map_or(u16::MAX, |moves| moves.saturating_mul(2))
}

fn sanmill_rules(rules: Rules) -> Vec<(&'static str, String)> {
    const FIRST_PLAYER_LOSES: u8 = 0;
    const DRAW: u8 = 4;

    let variant = rules.variant();
    let is_twelve = variant.has_diagonals();
    let full_board = if is_twelve { DRAW } else { FIRST_PLAYER_LOSES };
    let quiet_plies = quiet_plies(rules).min(SANMILL_MAX_QUIET);
    let with_three_men = variant.move_limit_with_three_men();
    let endgame_plies = with_three_men.map_or(quiet_plies, |moves| quiet_plies.min(2 * moves));
    vec![
        ("PiecesCount", rules.men().to_string()),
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
        ("EndgameNMoveRule", endgame_plies.to_string()),
        ("MayRemoveMultiple", rules.double_capture().to_string()),
        (
            "RestrictRepeatedMillsFormation",
            (variant == Variant::Morabaraba).to_string(),
        ),
    ]
}
