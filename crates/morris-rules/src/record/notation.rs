//! How a record writes Morris's moves and positions.

use crate::notation::{MAX_MOVE_LEN, SEPARATORS, continues_move, parse_move};
use crate::position::MIN_MEN;
use crate::{
    Game, Move, ParseError, PlayError, Player, Point, Position, RecordError, RecordErrorKind,
    RecordWarning, RecordWarningKind, fen, mfen,
};
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use alloc::{format, vec};
use core::ops::Range;
use game_text::record::{Notation, Numbering, Shape, Spelling, Word, find_fields};

/// A game that is being read.
#[derive(Debug)]
pub(super) struct Replay {
    pub(super) game: Game,
    /// Whether its points are written as `d6`. Then none may be one of PlayOK's numbers.
    is_lettered: bool,
}

impl Replay {
    pub(super) fn new(start: Position) -> Self {
        Self {
            game: start.into(),
            is_lettered: false,
        }
    }

    fn parse_word(&self, word: &str) -> Result<Move, RecordError> {
        let mv = parse_move(word, parse_point)
            .map_err(|reason| RecordError::new(RecordErrorKind::NotAMove, reason))?;

        let is_numbered = |point: &str| !point.starts_with(char::is_alphabetic);
        if self.is_lettered && word.split(SEPARATORS).any(is_numbered) {
            let reason = format!("{word} has a numbered point, and the game's points have letters");
            return Err(RecordError::new(RecordErrorKind::MixedNotation, reason));
        }
        Ok(mv)
    }
}

impl Notation for Replay {
    type Step = Move;

    fn shape(word: &str) -> Shape {
        let mut points = word.split(SEPARATORS).filter(|part| !part.is_empty());
        // A lone separator is part of a move that is written with spaces, as in `d6 - d5`.
        let has_a_point = points.clone().next().is_some() || word.len() == 1;

        if word.len() > MAX_MOVE_LEN || !has_a_point || !points.clone().all(looks_like_a_point) {
            Shape::Other
        } else if points.any(|point| point.starts_with(char::is_alphabetic)) {
            Shape::Move
        } else {
            Shape::Maybe
        }
    }

    fn continues(so_far: &str, word: &str) -> bool {
        continues_move(so_far, word)
    }

    fn find_position(line: &str) -> Option<Range<usize>> {
        mfen::find(line)
            .or_else(|| fen::find(line))
            .or_else(|| find_fields(line, is_of_position))
    }

    fn follows_move_number(word: &str) -> bool {
        Self::shape(word) == Shape::Move
    }

    fn find_move_numbers(
        &mut self,
        words: &[Word<'_>],
        has_numbers: bool,
        warnings: &mut Vec<RecordWarning>,
    ) -> Vec<usize> {
        self.is_lettered |= words
            .iter()
            .any(|word| Self::shape(word.text) == Shape::Move);
        if self.is_lettered {
            let indices = 0..words.len();
            return indices
                .filter(|&nth| words[nth].number().is_some())
                .collect();
        }
        if has_numbers {
            return Vec::new();
        }
        numbers_among_points(words, warnings)
    }

    fn numbering(&self) -> Numbering {
        let position = self.game.position();
        Numbering::Pairs {
            black_starts: position.turn() == Player::Black,
            first: (*position == Position::new(position.rules())).then_some(1),
        }
    }

    fn parse(&self, word: &str) -> Result<Vec<Move>, RecordError> {
        Ok(vec![self.parse_word(word)?])
    }

    fn play(&mut self, mv: Move) -> Result<(), RecordError> {
        self.game.play(mv).map_err(|error| match error {
            PlayError::GameOver(_) => RecordError::new(RecordErrorKind::MoveAfterEnd, error),
            _ => RecordError::new(RecordErrorKind::IllegalMove, error),
        })
    }

    fn is_unfinished(&self, word: &str) -> bool {
        let Ok(mv) = self.parse_word(word.strip_suffix('x').unwrap_or(word)) else {
            return false;
        };
        let fault = self.game.position().check(mv);
        !self.is_over() && fault.is_err_and(PlayError::lacks_capture)
    }

    fn is_over(&self) -> bool {
        self.game.outcome().is_some()
    }

    fn branch(&self) -> Self {
        Self {
            game: Game::from(*self.game.position()),
            is_lettered: self.is_lettered,
        }
    }
}

/// Whether a field belongs to a position, even if its key or its points are mistyped.
fn is_of_position(key: &str, items: &[&str]) -> bool {
    let is_point = |item: &&str| Replay::shape(item) == Shape::Move;
    let has_digit = |item: &&str| item.contains(|c: char| c.is_ascii_digit());
    // With no men in hand, a side needs this many on the board.
    let is_list = items.len() >= usize::from(MIN_MEN);

    match key {
        "hand" | "hands" | "quiet" | "banned" => true,
        "white" | "black" => items.iter().any(is_point) || (is_list && items.iter().all(has_digit)),
        _ => is_list && items.iter().all(is_point),
    }
}

/// A point by its name, or by PlayOK's number: its place in reading order, counted from 1.
fn parse_point(text: &str) -> Result<Point, ParseError> {
    match text.parse::<usize>() {
        Ok(number) if (1..=Point::ALL.len()).contains(&number) => Ok(Point::ALL[number - 1]),
        _ => text.parse(),
    }
}

/// Also true of a mistyped point such as `h9`, so that it is reported rather than taken for prose.
fn looks_like_a_point(text: &str) -> bool {
    matches!(
        text.as_bytes(),
        [b'0'..=b'9'] | [b'a'..=b'z' | b'0'..=b'9', b'0'..=b'9']
    )
}

/// The move numbers in a game of nothing but digits. They are every third word, if those count up
/// from 1 for longer than points would by chance, or as the first words of their lines.
fn numbers_among_points(words: &[Word<'_>], warnings: &mut Vec<RecordWarning>) -> Vec<usize> {
    const WORDS_PER_MOVE: usize = 3;

    let places: Vec<usize> = (0..words.len()).step_by(WORDS_PER_MOVE).collect();
    let is_number = |&place: &usize| words[place].number() == Some(place / WORDS_PER_MOVE + 1);
    let counted = places.iter().take_while(|place| is_number(place)).count();
    if counted < 2 {
        return Vec::new();
    }

    let starts_line = words[WORDS_PER_MOVE].line > words[WORDS_PER_MOVE - 1].line;
    let first = words[0];
    let mut warn = |kind| warnings.push(RecordWarning::new(kind, first.line, first.text));
    if counted > 2 || (counted == places.len() && starts_line) {
        warn(RecordWarningKind::ReadAsMoveNumbers);
        return places;
    }
    warn(RecordWarningKind::ReadAsPoints);
    Vec::new()
}

/// Writes the moves of a game and of its variations.
pub(super) struct Numbered<'a>(pub(super) &'a Game);

impl Spelling for Numbered<'_> {
    type Step = Move;

    fn word(&self, mv: Move, ply: usize, is_resumed: bool) -> String {
        let number = self.0.move_number(ply);
        let is_whites = (ply + self.0.start().turn().index()).is_multiple_of(2);
        if is_whites {
            format!("{number}. {mv}")
        } else if is_resumed {
            format!("{number}... {mv}")
        } else {
            mv.to_string()
        }
    }
}
