//! Why a record cannot be read.

use crate::error::excerpt;
use alloc::string::{String, ToString};
use core::fmt::{self, Display};

/// What is wrong with a record. Each says what its error's [`text`](RecordError::text) is, if it
/// has one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RecordErrorKind {
    /// The file has no game.
    NoGame,
    /// A text that must hold one game holds more.
    SeveralGames,
    /// The system could not read the file.
    Unreadable,
    /// The file, a game or its tags are past a limit of size or of nesting.
    OverLimit,
    /// A `[` opens a tag that never closes.
    UnclosedTag,
    /// A `{` opens a comment that never closes.
    UnclosedComment,
    /// A `(` opens a variation that never closes.
    UnclosedVariation,
    /// It is a record of another game, which the text names.
    OtherGame,
    /// It is in a format that this release does not know.
    UnknownFormat,
    /// The text names rules that cannot be played here.
    BadRules,
    /// The start position, which is the text, cannot be read or is impossible.
    BadPosition,
    /// A Ludo record does not say who plays.
    NoPosition,
    /// The text stands among the moves, and is not one.
    NotAMove,
    /// The text has a numbered point, in a game whose other points have letters.
    MixedNotation,
    /// The text is a move that breaks a rule.
    IllegalMove,
    /// The text is a move that follows the end of the game.
    MoveAfterEnd,
    /// The move numbers show that a move, or half of it, was left out.
    MissingMove,
    /// The text is a move number that is lower than the moves before it require.
    WrongMoveNumber,
    /// The text is a result that the game contradicts.
    WrongResult,
    /// The file is not text: it may be a picture, a PDF, or UTF-16 without a byte order mark.
    NotText,
    /// The text cannot be read, because it has lost characters that were not Unicode.
    NotUnicode,
}

/// A record that cannot be read: what is wrong, and where.
///
/// `Display` words it in English. For another language, use its parts.
///
/// ```
/// use game_text::RecordErrorKind;
///
/// # let error = game_text::RecordError::new(RecordErrorKind::IllegalMove, "a7 is taken");
/// # let error = error.at_line(7).at_move(2).with_text("a7");
/// assert_eq!(error.to_string(), "line 7, move 2: a7 is taken");
/// assert_eq!(error.kind(), RecordErrorKind::IllegalMove);
/// assert_eq!(error.line(), 7);
/// assert_eq!(error.move_number(), Some(2));
/// assert_eq!(error.text(), "a7");
/// assert_eq!(error.reason(), "a7 is taken");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct RecordError {
    kind: RecordErrorKind,
    line: usize,
    move_number: Option<usize>,
    text: String,
    reason: String,
}

impl RecordError {
    /// An error on line 1.
    #[doc(hidden)]
    pub fn new(kind: RecordErrorKind, reason: impl Display) -> Self {
        Self {
            kind,
            line: 1,
            move_number: None,
            text: String::new(),
            reason: reason.to_string(),
        }
    }

    /// The same error, on this line.
    #[must_use]
    #[doc(hidden)]
    pub fn at_line(self, line: usize) -> Self {
        Self { line, ..self }
    }

    /// The same error, at this move of the game.
    #[must_use]
    #[doc(hidden)]
    pub fn at_move(self, move_number: usize) -> Self {
        Self {
            move_number: Some(move_number),
            ..self
        }
    }

    /// The same error, about this text.
    #[must_use]
    #[doc(hidden)]
    pub fn with_text(self, text: &str) -> Self {
        Self {
            text: excerpt(text),
            ..self
        }
    }

    /// What is wrong.
    pub fn kind(&self) -> RecordErrorKind {
        self.kind
    }

    /// The line of the file, counted from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The number of the move, if a move is at fault.
    pub fn move_number(&self) -> Option<usize> {
        self.move_number
    }

    /// Up to 40 characters of the text that is at fault, or none if the [kind](Self::kind) has no
    /// text. It comes from the file, so escape it before you show it.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// What is wrong, in English and without the place.
    pub fn reason(&self) -> &str {
        &self.reason
    }
}

impl Display for RecordError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}", self.line)?;
        if let Some(number) = self.move_number {
            write!(f, ", move {number}")?;
        }
        write!(f, ": {}", self.reason)
    }
}
