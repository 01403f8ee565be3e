//! Positions in the MFEN of the Sanmill program.
//!
//! ```text
//! MFEN/1.0 mill24-state-v1 .B....../.W....../........ w p p 8,8 - 0 2 -
//! ```
//!
//! | Fields | Here | Meaning |
//! |---|---|---|
//! | 0, 1 | `MFEN/1.0 mill24-state-v1` | The format and its version |
//! | 2 | `.B....../.W...` | The squares from the outside in, with `W` for White and `B` for Black |
//! | 3 | `w` | The side to move, or `-` once the game is over |
//! | 4, 5 | `p p` | The phase and the action. The action `r` is a pending capture |
//! | 6 | `8,8` | White's men in hand, then Black's |
//! | 7 | `-` | The captures that are due |
//! | 8, 9 | `0 2` | The quiet count, and the plies played |
//! | 10 | `-` | The result, such as `w:no-legal-move` |
//!
//! Any further fields are `key=value` pairs for rules that are not played here, and are not read.

use crate::fen::{SIDES, read_squares};
use crate::notation::{parse_hands, parse_quiet};
use crate::{ParseError, Player, Point, PointSet, Position, Rules, Setup};
use alloc::vec::Vec;
use core::ops::Range;
use game_text::record::words_with_ranges;
use game_text::{clean, named, number};

// Where each field is in the table above.
const BOARD: usize = 2;
const SIDE: usize = 3;
const PHASE: usize = 4;
const ACTION: usize = 5;
const HANDS: usize = 6;
const CAPTURES: usize = 7;
const QUIET: usize = 8;
const PLIES: usize = 9;
const RESULT: usize = 10;
const REQUIRED_FIELDS: usize = 11;

const HEADER: [&str; 2] = ["mfen/1.0", "mill24-state-v1"];
/// What stands in a field that has nothing to say.
const NOTHING: &str = "-";
/// The phase and the action are only checked: the hands say all that is needed.
const PHASES: [(&str, ()); 3] = [("p", ()), ("m", ()), ("o", ())];
const WINNERS: [(&str, Option<Player>); 3] = [
    ("w", Some(Player::White)),
    ("b", Some(Player::Black)),
    ("d", None),
];

/// The points in MFEN order: the outer square first, and each clockwise from its top left corner.
const SQUARES: [[Point; 8]; 3] = {
    use Point as P;
    [
        [P::A7, P::D7, P::G7, P::G4, P::G1, P::D1, P::A1, P::A4],
        [P::B6, P::D6, P::F6, P::F4, P::F2, P::D2, P::B2, P::B4],
        [P::C5, P::D5, P::E5, P::E4, P::E3, P::D3, P::C3, P::C4],
    ]
};

/// Whether a text begins as an MFEN of any version does.
pub(crate) fn is_mfen(text: &str) -> bool {
    text.split_once('/').is_some_and(|(name, version)| {
        name.eq_ignore_ascii_case("mfen") && version.starts_with(|c: char| c.is_ascii_digit())
    })
}

/// Where a line has an MFEN, or a mistyped one.
pub(crate) fn find(line: &str) -> Option<Range<usize>> {
    if !line.contains('/') {
        return None;
    }
    let mut words = words_with_ranges(line).skip_while(|(word, _)| !is_mfen(word));
    let (_, mut range) = words.next()?;

    for (index, (word, place)) in (1..).zip(words) {
        if index >= REQUIRED_FIELDS && !word.contains('=') {
            break;
        }
        range.end = place.end;
    }
    Some(range)
}

pub(crate) fn parse(text: &str, rules: Rules) -> Result<Position, ParseError> {
    let plain = clean(text)?;
    let fields: Vec<&str> = plain.split(' ').collect();
    check_shape(&fields)?;
    check_no_blocked_points(text)?;

    if fields[ACTION] == "r" || fields[CAPTURES] != NOTHING {
        return Err(ParseError::new(
            "the MFEN has a capture pending: give the position before the move or after its capture",
        ));
    }
    named(fields[PHASE], "a phase", &PHASES)?;
    named(fields[ACTION], "an action", &PHASES)?;
    number::<u64>(fields[PLIES], "a number of plies")?;

    let mut setup = Setup::new(rules);
    setup.men = read_board(fields[BOARD])?;
    setup.hands = parse_hands(fields[HANDS])?;
    let quiet = parse_quiet(fields[QUIET])?;
    // A count that runs before ours would is dropped rather than refused.
    if setup.counts_quiet_plies() {
        setup.quiet = quiet;
    }

    if fields[RESULT] != NOTHING {
        return finished_position(setup, fields[RESULT]);
    }
    setup.turn = named(fields[SIDE], "a side", &SIDES)?;
    Position::try_from(setup).map_err(ParseError::new)
}

fn check_shape(fields: &[&str]) -> Result<(), ParseError> {
    if !fields.starts_with(&HEADER) {
        let expected = "an MFEN that can be read: it must begin MFEN/1.0 mill24-state-v1";
        return Err(ParseError::unexpected(&fields.join(" "), expected));
    }
    if fields.len() < REQUIRED_FIELDS {
        return Err(ParseError::new(format_args!(
            "the MFEN has {} fields, and needs {REQUIRED_FIELDS}",
            fields.len()
        )));
    }
    match fields[REQUIRED_FIELDS..]
        .iter()
        .find(|it| !it.contains('='))
    {
        Some(extra) => Err(ParseError::unexpected(extra, "a field of an MFEN")),
        None => Ok(()),
    }
}

/// A small letter on the board is a captured man that still blocks its point. But a text that has
/// been put in lower case as a whole, as its header shows, has only small letters for its men.
fn check_no_blocked_points(text: &str) -> Result<(), ParseError> {
    let mut fields = words_with_ranges(text).map(|(field, _)| field);
    let board = fields.nth(BOARD).unwrap_or_default();

    if text.contains("MFEN") && board.contains(['w', 'b']) {
        return Err(ParseError::new(
            "the MFEN has a point that a captured man still blocks, and no rules here have that",
        ));
    }
    Ok(())
}

/// Reads White's men and Black's from a board that is already in lower case.
fn read_board(text: &str) -> Result<[PointSet; 2], ParseError> {
    let expected = "an MFEN board: three groups of eight of W, B and ., with / between";
    read_squares(text, SQUARES, ['w', 'b', '.'])
        .ok_or_else(|| ParseError::unexpected(text, expected))
}

/// A finished game names no side to move, so the turn is the loser's. A position cannot hold a
/// result that its board does not show, such as a resignation.
fn finished_position(mut setup: Setup, result: &str) -> Result<Position, ParseError> {
    let side = result.split(':').next().unwrap_or_default();
    let winner = named(side, "a result", &WINNERS)?;
    setup.turn = winner.map_or(Player::White, Player::opponent);

    let position = Position::try_from(setup).map_err(ParseError::new)?;
    if position.outcome().map(|outcome| outcome.winner()) != Some(winner) {
        let expected = "a result that the board of the MFEN shows";
        return Err(ParseError::unexpected(result, expected));
    }
    Ok(position)
}
