//! What the reader had to assume.

use crate::error::excerpt;
use alloc::string::String;
use core::fmt::{self, Display};

/// What is wrong with a text that has lost characters, and what to do about it.
pub(super) const NOT_UNICODE: &str =
    "has lost characters, because the text is not Unicode: save the original as UTF-8";

/// What the reader assumed. Each says what its warning's [`text`](RecordWarning::text) is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RecordWarningKind {
    /// The text looks like moves, rules or a position, but stands in a title, a remark or a
    /// comment. It is kept there, and has no effect.
    NotPlayed,
    /// The text is prose beside the moves of a game that is not over. It is kept as a comment.
    Remark,
    /// The text is in parentheses and begins like moves, but is no legal variation. It is kept as a
    /// comment.
    BadVariation,
    /// The text follows a semicolon or `//`, and was read as moves and not as a comment.
    CommentPlayed,
    /// Numbers without dots, of which the text is the first, were read as move numbers. They could
    /// be PlayOK's points.
    ReadAsMoveNumbers,
    /// Numbers without dots, of which the text is the first, were read as PlayOK's points. They
    /// could be move numbers.
    ReadAsPoints,
    /// Each move number has one move, so they were taken to count both players' turns. The text is
    /// the second of them.
    NumberedPlies,
    /// In a list with no move numbers, the text may show that a move is missing: it is dots, or the
    /// one move of a row where the others have two.
    Gap,
    /// The text is a move after a blank line, in a list with no move numbers. It was read as going
    /// on with the game, and not as starting another.
    SameGame,
    /// The text is prose between two lists of moves. It was read as the title of a new game, though
    /// the one before is not over.
    NewGame,
    /// The text is a heading that puts Black before White. The first move was still read as
    /// White's.
    BlackFirst,
    /// The last move, which is the text, closes a mill and names no capture. It is kept as a
    /// comment, and the game stops before it.
    MissingCapture,
    /// The record does not say what its rules are, only that they are not the usual ones. The text
    /// is the rules that were assumed.
    AssumedRules,
    /// The text is a result that gives a win on a full board, which is a draw here. It is kept in
    /// the tag `StatedResult`.
    FullBoard,
    /// The text is the first word with U+FFFD, which stands for bytes that were not Unicode. A file
    /// gets this warning once.
    NotUnicode,
}

/// Something in a record that could have been read another way, or was not played. Show it, so that
/// nobody takes a wrong game for the right one.
///
/// `Display` words it in English. For another language, use its parts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RecordWarning {
    kind: RecordWarningKind,
    line: usize,
    text: String,
}

impl RecordWarning {
    /// A warning about this text.
    #[doc(hidden)]
    pub fn new(kind: RecordWarningKind, line: usize, text: &str) -> Self {
        let text = excerpt(text.trim());
        Self { kind, line, text }
    }

    /// What was assumed.
    pub fn kind(&self) -> RecordWarningKind {
        self.kind
    }

    /// The line of the file, counted from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// Up to 40 characters of the text that it is about. It comes from the file, so escape it
    /// before you show it.
    pub fn text(&self) -> &str {
        &self.text
    }
}

impl Display for RecordWarning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use RecordWarningKind as Kind;

        let message = match self.kind {
            Kind::NotPlayed => "may hold moves, rules or a position, but was read as a comment",
            Kind::Remark => "was read as a remark, and not as moves",
            Kind::BadVariation => "is not a legal variation, and was read as a comment",
            Kind::CommentPlayed => "was read as moves, though in PGN it would be a comment",
            Kind::ReadAsMoveNumbers => "and each third word were read as move numbers, not points",
            Kind::ReadAsPoints => "and each third word were read as points, not move numbers",
            Kind::NumberedPlies => {
                "follows a single move, so the numbers were taken to count plies"
            }
            Kind::Gap => "stands where a move may be missing",
            Kind::SameGame => "follows a gap between lines, and was read as part of the same game",
            Kind::NewGame => "was read as the title of a new game, though the last is not over",
            Kind::BlackFirst => "puts Black first, but the first move was read as White's",
            Kind::MissingCapture => "closes a mill and has no capture, so the game stops before it",
            Kind::AssumedRules => "rules were assumed, because the record calls its own \"Custom\"",
            Kind::FullBoard => "is given as the result, but here a full board is a draw",
            Kind::NotUnicode => NOT_UNICODE,
        };
        write!(f, "line {}: {:?} {message}", self.line, self.text)
    }
}
