//! What the reader needs to know of a game.

use super::{Numbering, RawGame, RecordError, RecordWarning};
use alloc::vec::Vec;
use core::ops::Range;

/// How much a word looks like a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// It is a move, or a mistyped one such as `h9`.
    Move,
    /// It may be a move or part of one, but is also common in prose, as `12` and `-` are.
    Maybe,
    /// It is no move.
    Other,
}

/// A word among a game's moves: in lower case, and without its marks.
#[derive(Clone, Copy, Debug)]
pub struct Word<'a> {
    /// The word.
    pub text: &'a str,
    /// Its line, counted from 1.
    pub line: usize,
}

impl Word<'_> {
    /// Its value, if it is nothing but digits.
    pub fn number(&self) -> Option<usize> {
        super::token::digits(self.text)
    }
}

/// A game that is being read, and how its moves and positions are written.
pub trait Notation: Sized {
    /// One step of the game's history. A word is one step or two.
    type Step: Copy;

    /// How much a word looks like a move.
    fn shape(word: &str) -> Shape;

    /// Whether `word` is the rest of a move that was typed with spaces in it.
    fn continues(so_far: &str, word: &str) -> bool;

    /// Where a line has a position, if it has one.
    fn find_position(line: &str) -> Option<Range<usize>>;

    /// Whether a line that begins with a dotless `1` goes on like this because that is the first
    /// move's number.
    fn follows_move_number(word: &str) -> bool;

    /// The indices of those of a game's words that are move numbers without dots. `has_numbers`
    /// says whether it has any with dots.
    fn find_move_numbers(
        &mut self,
        words: &[Word<'_>],
        has_numbers: bool,
        warnings: &mut Vec<RecordWarning>,
    ) -> Vec<usize>;

    /// How moves are numbered from the position now.
    fn numbering(&self) -> Numbering;

    /// The steps that a word stands for.
    ///
    /// # Errors
    /// If it is not a move. The caller says where.
    fn parse(&self, word: &str) -> Result<Vec<Self::Step>, RecordError>;

    /// Takes a step.
    ///
    /// # Errors
    /// If it is illegal. The caller says where.
    fn play(&mut self, step: Self::Step) -> Result<(), RecordError>;

    /// Whether a word is a legal move but for a last part, such as its capture.
    fn is_unfinished(&self, _word: &str) -> bool {
        false
    }

    /// Whether the game has ended.
    fn is_over(&self) -> bool;

    /// A game that starts from the position now, for a variation.
    #[must_use]
    fn branch(&self) -> Self;
}

/// Makes records of games, under the rules that its caller has chosen.
pub trait Interpreter {
    /// What a game becomes.
    type Record;

    /// Reads a game.
    ///
    /// # Errors
    /// At its first fault.
    fn read(&self, game: RawGame) -> Result<Self::Record, RecordError>;

    /// Whether the rules and the start position of a game can be read.
    fn can_start(&self, game: &RawGame) -> bool;

    /// Whether a list of moves is a whole game, so that `next_word`, after a blank line, starts
    /// another.
    fn is_complete(&self, list: &RawGame, next_word: &str) -> bool;
}
