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

use crate::{Baseline, Computer, Endings, Level, SearchPosition, Strength};
use alloc::format;
use alloc::string::ToString;
use alloc::vec::Vec;
use game_ai::arena::{Ending, PlayedGame};
use game_ai::kind::Dice;
use game_ai::suite::{PlayerSpec, Solved, SpecError};
use game_ai::{Entrant, Options};
use ludo_rules::{Game, Notes, Player, Position, Progress, Record, Roll, Token};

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
  strength-N   a graded strength, from strength-1 to strength-10
  random, fast, aggressive, defensive, mixed, greedy: the rules of thumb
  monte-carlo  knows only the rules: it takes limits, threads=N and exploration=X

  any player   name=TEXT, and tc=SECONDS+INCREMENT for a clock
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

/// The player that `text` describes, as [`PLAYERS`] explains. Unless it is given a name, its name
/// is the text. `notify` is told of a setting that has no effect.
///
/// # Errors
/// If the text names no player, or has a setting that is wrong or that the player lacks.
pub fn player(
    text: &str,
    notify: impl Fn(&str),
) -> Result<Entrant<'static, SearchPosition, Dice>, SpecError> {
    PlayerSpec::make_player(text, |spec| {
        // The baseline `random` draws a token, which is not quite the same as a distinct move.
        if let Ok(baseline) = spec.name().parse::<Baseline>() {
            Ok(Entrant::new(baseline))
        } else if let Some(player) = spec.take_general_player()? {
            Ok(player)
        } else {
            take_level(spec, notify)
        }
    })
}

fn take_level(
    spec: &mut PlayerSpec,
    notify: impl Fn(&str),
) -> Result<Entrant<'static, SearchPosition, Dice>, SpecError> {
    let strength = match spec.name().strip_prefix("strength-") {
        Some(number) => number.parse().map_err(SpecError::new)?,
        None => spec.name().parse().map(Level::strength).map_err(|error| {
            SpecError::new(format_args!(
                "{error}, a strength, a rule of thumb or monte-carlo"
            ))
        })?,
    };
    let has_search_limit = ["depth", "nodes", "ms"].iter().any(|key| spec.has(key));
    let limits = spec.take_limits()?;

    let computer = if strength == Strength::MAX {
        take_hard(spec)?
    } else {
        if let Some(limits) = &limits
            && has_search_limit
        {
            let name = spec.name();
            notify(&format!(
                "{limits} has no effect on {name}, which does not search"
            ));
        }
        Computer::with_strength(strength, 0)
    };
    Ok(Entrant::new(computer).with_limits(limits.unwrap_or(strength.limits())))
}

fn take_hard(spec: &mut PlayerSpec) -> Result<Computer, SpecError> {
    let threads = spec.take_within("threads", 1..=Options::MAX_THREADS)?;
    let options = Computer::hard_options().with_threads(threads.unwrap_or(1));
    let mut computer = Computer::with_options(Level::Hard, 0, options).map_err(SpecError::new)?;

    if let Some(path) = spec.take_text("endings")? {
        let endings = Endings::open(path).map_err(SpecError::new)?;
        computer.set_endings(Some(endings));
    }
    Ok(computer)
}

/// A game of a match as a record, with the `names` of the first player and the second.
///
/// Its tag `Round` is the round's seed, and `Termination` says what ended the game if its rules did
/// not. Each choice has its [chance, depth and time](game_ai::arena::Thought) as a comment.
pub fn record(played: &PlayedGame<SearchPosition, Dice>, names: [&str; 2]) -> Record {
    // 0 for the colour or the team of the first player, and 1 for the others.
    let player_of = |colour| usize::from(played.start.side_of(colour) != Some(played.seat));

    let mut game = Game::from(*played.start.position());
    let mut notes = Notes::default();
    for (&(roll, mv), thought) in played.plies.iter().zip(&played.thoughts) {
        if game.roll(roll).is_err() || game.play(mv).is_err() {
            break;
        }
        if let Some(thought) = thought {
            let note = notes.edit(game.events().len() - 1);
            note.comments.push(thought.to_string());
            if let Some(left) = thought.clock {
                note.set_clock(left);
                note.comments = alloc::vec![note.comments.join(" ")];
            }
        }
    }
    if let Ending::Forfeit { player, .. } = played.ending {
        for colour in game.position().playing().iter() {
            if player_of(colour) == player {
                _ = game.forfeit(colour);
            }
        }
    }

    // A name that is too long for a tag is left out.
    let mut record = Record::from(game);
    record.notes = notes;
    _ = record.tags.set("Round", &played.seed.to_string());
    let tags = ["Red", "Green", "Yellow", "Blue"];
    for (colour, tag) in Player::ALL.into_iter().zip(tags) {
        if played.start.position().players().contains(colour) {
            _ = record.tags.set(tag, names[player_of(colour)]);
        }
    }
    if let Some(termination) = played.termination(names) {
        _ = record.tags.set("Termination", &termination);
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
