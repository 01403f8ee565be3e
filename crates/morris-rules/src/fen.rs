//! Positions in the FEN of the Sanmill program.
//!
//! ```text
//! ********/O*******/@******* w p p 1 8 1 8 0 0 -1 -1 -1 -1 0 0 2 ids:nodes
//! ```
//!
//! | Fields | Here | Meaning |
//! |---|---|---|
//! | 0 | `********/O*...` | The squares from the inside out, with `O` for White and `@` for Black |
//! | 1 | `w` | The side to move |
//! | 2, 3 | `p p` | The phase and the action. The action `r` is a pending capture |
//! | 4 to 7 | `1 8 1 8` | White's men on the board and in hand, then Black's |
//! | 8, 9 | `0 0` | Each side's pending captures. A FEN may stop before here |
//! | 10 to 14 | `-1 -1 -1 -1 0` | Not read, and always written like this |
//! | 15 | `0` | The quiet count |
//! | 16, 17 | `2 ids:nodes` | The move number and a fixed mark, which are not read |
//!
//! Older releases wrote fewer fields after the counts of men, and end with the quiet count and the
//! move number. Before those, a FEN of 11 fields has one pending capture, and one of 12 has two.

use crate::notation::{parse_hand, parse_quiet};
use crate::{ParseError, Player, Point, PointSet, Position, Rules, Setup, mfen};
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;
use game_text::record::words_with_ranges;
use game_text::{named, number};

// Where each field is in the table above. A pair holds White's field, then Black's.
const BOARD: usize = 0;
const SIDE: usize = 1;
const PHASE: usize = 2;
const ACTION: usize = 3;
const MEN_ON_BOARD: [usize; 2] = [4, 6];
const MEN_IN_HAND: [usize; 2] = [5, 7];
const REQUIRED_FIELDS: usize = 8;
const FIRST_PENDING_CAPTURE: usize = 8;

pub(crate) const SIDES: [(&str, Player); 2] = [("w", Player::White), ("b", Player::Black)];
/// The phase is only checked: the hands say all that is needed.
const PHASES: [(&str, ()); 5] = [("p", ()), ("m", ()), ("r", ()), ("n", ()), ("o", ())];

/// The points in FEN order: the inner square first, and each clockwise from its top midpoint.
const SQUARES: [[Point; 8]; 3] = {
    use Point as P;
    [
        [P::D5, P::E5, P::E4, P::E3, P::D3, P::C3, P::C4, P::C5],
        [P::D6, P::F6, P::F4, P::F2, P::D2, P::B2, P::B4, P::B6],
        [P::D7, P::G7, P::G4, P::G1, P::D1, P::A1, P::A4, P::A7],
    ]
};

impl Position {
    /// Reads Sanmill's FEN, of today or of an older release, or its MFEN. Neither names the rules.
    ///
    /// ```
    /// use morris_rules::{Position, Rules};
    ///
    /// let fen = "********/O*******/@******* w p p 1 8 1 8 0 0 -1 -1 -1 -1 0 0 2 ids:nodes";
    /// let position = Position::from_fen(fen, Rules::STANDARD)?;
    ///
    /// assert_eq!(position.to_string(), "white=d6 black=d7 hand=8,8 turn=white quiet=0");
    /// assert_eq!(position.to_fen(2)?, fen);
    ///
    /// let mfen = "MFEN/1.0 mill24-state-v1 .B....../.W....../........ w p p 8,8 - 0 2 -";
    /// assert_eq!(Position::from_fen(mfen, Rules::STANDARD)?, position);
    /// # Ok::<(), morris_rules::ParseError>(())
    /// ```
    ///
    /// # Errors
    /// If the text cannot be read, the position is impossible, or a capture is pending: here a move
    /// includes its capture.
    #[doc(alias("sanmill", "mfen"))]
    pub fn from_fen(text: &str, rules: Rules) -> Result<Self, ParseError> {
        check_board_fits(rules)?;
        if mfen::is_mfen(&game_text::clean(text)?) {
            return mfen::parse(text, rules);
        }

        let text = game_text::clean(text)?;
        let fields: Vec<&str> = text.split(' ').collect();
        if fields.len() < REQUIRED_FIELDS {
            let expected = "a FEN: it needs a board, a side, a phase, an action and four counts";
            return Err(ParseError::unexpected(&text, expected));
        }

        let setup = read_setup(&fields, rules)?;
        Self::try_from(setup).map_err(ParseError::new)
    }

    /// Writes Sanmill's FEN, which leaves out any [ban](Self::banned). A position does not know its
    /// `move_number`, which counts from 1.
    ///
    /// # Errors
    /// In Three and Six Men's Morris, whose boards FEN cannot describe.
    pub fn to_fen(&self, move_number: usize) -> Result<String, ParseError> {
        check_board_fits(self.rules)?;

        let board = write_board(self);
        let side = match self.turn {
            Player::White => 'w',
            Player::Black => 'b',
        };
        let is_placing = self.hand(self.turn) > 0;
        let phase_and_action = if is_placing { "p p" } else { "m s" };
        let [white_counts, black_counts] =
            Player::ALL.map(|player| format!("{} {}", self.men(player).len(), self.hand(player)));
        let quiet = self.quiet;

        Ok(format!(
            "{board} {side} {phase_and_action} {white_counts} {black_counts} \
             0 0 -1 -1 -1 -1 0 {quiet} {move_number} ids:nodes"
        ))
    }
}

/// Whether a position is given as a FEN or an MFEN, and not as fields. The text is in lower case.
pub(crate) fn is_fen(text: &str) -> bool {
    mfen::is_mfen(text) || find(text).is_some_and(|range| range.start == 0)
}

/// Where a line has a FEN, or a mistyped one.
pub(crate) fn find(line: &str) -> Option<Range<usize>> {
    if !line.contains(['/', '*', '@']) {
        return None;
    }
    let (words, places): (Vec<_>, Vec<_>) = words_with_ranges(line).unzip();
    let first = (0..words.len()).find(|&index| starts_fen(&words[index..]))?;

    let mut range = places[first].clone();
    for index in first + SIDE..words.len() {
        let word = words[index];
        let is_field = if index <= first + ACTION {
            word.len() == 1
        } else {
            word.parse::<i128>().is_ok() || word.trim_end_matches(':').contains(':')
        };
        if !is_field {
            break;
        }
        range.end = places[index].end;
    }
    Some(range)
}

/// Whether these words begin with a board, or with something that stands where one should.
fn starts_fen(words: &[&str]) -> bool {
    let is_side = |word: &str| matches!(word, "w" | "b" | "W" | "B");
    let is_letter = |word: &str| word.len() == 1 && word.starts_with(char::is_alphabetic);
    let is_count = |word: &str| word.parse::<u8>().is_ok();

    match *words {
        [board, ..] if looks_like_a_board(board) => true,
        [_, side, phase, action, count, ..]
            if is_side(side) && is_letter(phase) && is_letter(action) && is_count(count) =>
        {
            true
        }
        [board, side, ..] => {
            board.len() >= Point::ALL.len() && board.contains('/') && is_side(side)
        }
        _ => false,
    }
}

/// Also true of a board with a few marks too many, too few or wrong.
fn looks_like_a_board(word: &str) -> bool {
    const MIN_MARKS: usize = 6;

    let is_mark = |c: &char| "*@OoXx0".contains(*c);
    let is_square = |group: &str| {
        let marks = group.chars().filter(is_mark).count();
        marks >= MIN_MARKS && 2 * marks > group.len()
    };
    word.contains('/') && word.split('/').all(is_square)
}

/// Where a FEN has the fields that Sanmill's releases have moved.
struct Layout {
    pending_captures: usize,
    quiet: usize,
}

impl Layout {
    fn of(fields: &[&str]) -> Self {
        // Today's fields after the pending captures are often -1, and no count is.
        let is_old = !fields.contains(&"-1");
        let (pending_captures, quiet) = match fields.len() {
            11 if is_old => (1, 9),
            12 if is_old => (2, 10),
            _ => (2, 15),
        };
        Self {
            pending_captures,
            quiet,
        }
    }
}

fn check_board_fits(rules: Rules) -> Result<(), ParseError> {
    if rules.board().points().len() != Point::ALL.len() {
        let variant = rules.variant();
        let message = format!("FEN describes boards of 24 points, and {variant} has fewer");
        return Err(ParseError::new(message));
    }
    Ok(())
}

fn read_setup(fields: &[&str], rules: Rules) -> Result<Setup, ParseError> {
    debug_assert!(fields.len() >= REQUIRED_FIELDS, "the caller counts fields");

    let mut setup = Setup::new(rules);
    setup.men = read_board(fields[BOARD])?;
    setup.turn = named(fields[SIDE], "a side", &SIDES)?;
    named(fields[PHASE], "a phase", &PHASES)?;
    check_no_capture_pending(fields)?;

    for player in Player::ALL {
        let side = player.index();
        check_count(fields[MEN_ON_BOARD[side]], player, setup.men[side])?;
        setup.hands[side] = parse_hand(fields[MEN_IN_HAND[side]])?;
    }

    if let Some(quiet) = fields.get(Layout::of(fields).quiet) {
        let quiet = parse_quiet(quiet)?;
        // A count that runs before ours would is dropped rather than refused.
        if setup.counts_quiet_plies() {
            setup.quiet = quiet;
        }
    }
    Ok(setup)
}

fn check_no_capture_pending(fields: &[&str]) -> Result<(), ParseError> {
    let after_counts = fields[FIRST_PENDING_CAPTURE..].iter();
    let mut pending = after_counts.take(Layout::of(fields).pending_captures);

    if fields[ACTION] == "r" || pending.any(|&count| count != "0") {
        return Err(ParseError::new(
            "the FEN has a capture pending: give the position before the move or after its capture",
        ));
    }
    Ok(())
}

/// Checks the stated number of a player's men against the board.
fn check_count(stated: &str, player: Player, men: PointSet) -> Result<(), ParseError> {
    let shown = men.len();
    if number::<usize>(stated, "a number of men")? != shown {
        let message = format!("the FEN counts {stated} {player} men, but shows {shown}");
        return Err(ParseError::new(message));
    }
    Ok(())
}

/// Reads White's men and Black's from a board that is already in lower case.
fn read_board(text: &str) -> Result<[PointSet; 2], ParseError> {
    let expected = "a FEN board: three groups of eight of O, @ and *, with / between";
    read_squares(text, SQUARES, ['o', '@', '*'])
        .ok_or_else(|| ParseError::unexpected(text, expected))
}

/// Reads White's men and Black's from one group of marks for each square, with `/` between. The
/// `marks` are those of White, of Black and of an empty point.
pub(crate) fn read_squares(
    text: &str,
    squares: [[Point; 8]; 3],
    marks: [char; 3],
) -> Option<[PointSet; 2]> {
    let groups: Vec<&str> = text.split('/').collect();
    if groups.len() != squares.len() {
        return None;
    }

    let mut men = [PointSet::EMPTY; 2];
    for (group, square) in groups.into_iter().zip(squares) {
        if group.len() != square.len() {
            return None;
        }

        for (mark, point) in group.chars().zip(square) {
            let owner = marks.iter().position(|&known| known == mark)?;
            if let Some(men) = men.get_mut(owner) {
                *men = men.with(point);
            }
        }
    }
    Some(men)
}

fn write_board(position: &Position) -> String {
    let groups = SQUARES.map(|square| String::from_iter(square.map(|point| mark(position, point))));
    groups.join("/")
}

fn mark(position: &Position, point: Point) -> char {
    if position.men(Player::White).contains(point) {
        'O'
    } else if position.men(Player::Black).contains(point) {
        '@'
    } else {
        '*'
    }
}
