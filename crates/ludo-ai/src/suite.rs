//! What it takes to measure a Ludo player: test positions, endings with known answers, and the
//! project's own players by name. The crate `game-lab` does the measuring.
//!
//! ```
//! use game_ai::{Agent, Turn};
//! use ludo_ai::suite;
//!
//! let mut hard = suite::player("hard:depth=4", |message| eprintln!("{message}"))?;
//! let ending = &suite::solved_positions()[0];
//! let moves = ending.game.position().distinct_moves(ending.roll);
//! let choice = hard.choose_move(Turn::new(&ending.game, ending.roll, &moves), &hard.limits());
//! assert_eq!(ending.given_up(choice), 0.0);
//! # Ok::<(), game_ai::suite::SpecError>(())
//! ```

use crate::{Baseline, Computer, Endings, Level, SearchPosition};
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use game_ai::Entrant;
use game_ai::arena::PlayedGame;
use game_ai::kind::Dice;
use game_ai::suite::{PlayerSpec, Solved, SpecError};
use ludo_rules::{Game, Player, Position, Progress, Record, Roll, Token};

const POSITIONS: [(&str, &str); 3] = [
    ("two", "red=yard,1,28,31 yellow=yard,17,23,51"),
    (
        "three",
        "red=0,24,27,31 green=yard,yard,21,56 yellow=0,18,36,55",
    ),
    (
        "four",
        "red=yard,yard,15,29 green=yard,0,12,56 yellow=yard,15,23,51 blue=yard,21,25,53",
    ),
];

/// The file's header explains its lines.
const ENDINGS: &str = include_str!("../data/endings.txt");

/// The tests read all of the data.
const SOUND: &str = "the data that comes with the crate is sound";

/// What [`player`] reads, for a program's help.
pub const PLAYERS: &str = "\
A Ludo player is a name, and any settings after a colon, such as hard:depth=3

  easy, medium, hard
  random, fast, aggressive, defensive, mixed: the rules of thumb
  monte-carlo  knows only the rules: it takes limits, threads=N and exploration=X

  limits       depth=N, nodes=N, ms=N, for hard and monte-carlo
  hard         threads=N, and endings=FILE for the exact endings";

/// Positions for timing a search, named for their number of players: `two`, `three` and `four`. In
/// each, a 6 can be answered in several ways.
pub fn positions() -> Vec<(&'static str, SearchPosition)> {
    let parse = |(name, text)| (name, parse_position(text).into());
    POSITIONS.into_iter().map(parse).collect()
}

/// 1,000 endings of two players with two tokens left each, with a roll and the exact chance of
/// winning after each answer to it.
pub fn solved_positions() -> Vec<Solved<SearchPosition, Dice>> {
    let lines = ENDINGS.lines().filter(|line| !line.starts_with('#'));
    lines.map(parse_ending).collect()
}

/// The player that `text` describes, as [`PLAYERS`] explains. Its name is the text. `notify` is
/// told of a setting that has no effect.
///
/// # Errors
/// If the text names no player, or has a setting that is wrong or that the player lacks.
pub fn player(
    text: &str,
    notify: impl Fn(&str) + Send + Sync + 'static,
) -> Result<Entrant<'static, SearchPosition, Dice>, SpecError> {
    let mut spec: PlayerSpec = text.parse()?;
    // The baseline `random` draws a token, which is not quite the same as a distinct move.
    let player = if let Ok(baseline) = spec.name().parse::<Baseline>() {
        Entrant::new(baseline)
    } else if let Some(player) = spec.take_general_player()? {
        player
    } else {
        take_level(&mut spec, notify)?
    };
    spec.finish()?;
    Ok(player.with_name(text.trim()))
}

fn take_level(
    spec: &mut PlayerSpec,
    notify: impl Fn(&str),
) -> Result<Entrant<'static, SearchPosition, Dice>, SpecError> {
    let level: Level = spec
        .name()
        .parse()
        .map_err(|error| SpecError::new(format_args!("{error}, a rule of thumb or monte-carlo")))?;
    let limits = spec.take_limits()?;

    let computer = if level == Level::Hard {
        take_hard(spec)?
    } else {
        if let Some(limits) = &limits {
            notify(&format!(
                "{limits} has no effect on {level}, which does not search"
            ));
        }
        Computer::new(level, 0)
    };
    Ok(Entrant::new(computer).with_limits(limits.unwrap_or(level.limits())))
}

fn take_hard(spec: &mut PlayerSpec) -> Result<Computer, SpecError> {
    let threads = spec.take("threads")?.unwrap_or(1);
    let options = Computer::hard_options().with_threads(threads);
    let mut computer = Computer::with_options(Level::Hard, 0, options).map_err(SpecError::new)?;

    if let Some(path) = spec.take::<String>("endings")? {
        let endings = Endings::open(path.trim_matches('"')).map_err(SpecError::new)?;
        computer.set_endings(Some(endings));
    }
    Ok(computer)
}

/// A game of a match as a record, with the `names` of the first player and the second. Its tag
/// `Round` is the round's seed.
pub fn record(played: &PlayedGame<SearchPosition, Dice>, names: [&str; 2]) -> Record {
    let mut game = Game::from(*played.start.position());
    for &(roll, mv) in &played.plies {
        if game.roll(roll).is_err() || game.play(mv).is_err() {
            break;
        }
    }
    if played.result.forfeited.contains(&true) {
        _ = game.forfeit(game.position().turn());
    }

    // A name that is too long for a tag is left out.
    let mut record = Record::from(game);
    _ = record.tags.set("Round", &played.seed.to_string());
    let tags = ["Red", "Green", "Yellow", "Blue"];
    for (player, tag) in Player::ALL.into_iter().zip(tags) {
        if played.start.position().players().contains(player) {
            let is_second = played.start.side_of(player) != Some(played.seat);
            _ = record.tags.set(tag, names[usize::from(is_second)]);
        }
    }
    record
}

fn parse_position(text: &str) -> Position {
    text.parse().expect(SOUND)
}

fn parse_ending(line: &str) -> Solved<SearchPosition, Dice> {
    let columns: Vec<&str> = line.split(" | ").collect();
    let [position, _, roll, answers] = columns.try_into().expect(SOUND);
    let position = parse_position(position);
    let roll: Roll = roll.parse().expect(SOUND);

    let mut values = Vec::new();
    for answer in answers.split(' ') {
        let (from, chance) = answer.split_once('=').expect(SOUND);
        let from: Progress = from.parse().expect(SOUND);
        for token in Token::ALL {
            if position.tokens(position.turn())[token.index()] == from {
                values.push((token.into(), chance.parse().expect(SOUND)));
            }
        }
    }
    Solved::rolled(position.into(), roll, values)
}
