//! What a player is told about a record that is being loaded.

use crate::{Language, Message, message};
use alloc::format;
use alloc::string::String;
use game_text::{RecordError, RecordErrorKind, RecordWarning, RecordWarningKind};

impl Language {
    /// Why a record cannot be read, and where.
    pub fn record_error(self, error: &RecordError) -> String {
        error_message(error).text(self)
    }

    /// What the reader of a record had to assume, and where.
    pub fn record_warning(self, warning: &RecordWarning) -> String {
        warning_message(warning).text(self)
    }
}

/// The reader's own English says more than a translation of the error's kind can.
pub(crate) fn error_message(error: &RecordError) -> Message {
    let line = error.line();
    let reason = reason_of(error).with("text", format!("{:?}", error.text()));
    let message = match error.move_number() {
        Some(number) => message!("line {line}, move {number}: {reason}", line, number, reason),
        None => message!("line {line}: {reason}", line, reason),
    };
    message.in_english(error)
}

pub(crate) fn warning_message(warning: &RecordWarning) -> Message {
    let Some(reason) = assumption_of(warning.kind()) else {
        return warning.into();
    };
    let reason = reason.with("text", format!("{:?}", warning.text()));
    message!("line {line}: {reason}", line = warning.line(), reason).in_english(warning)
}

fn reason_of(error: &RecordError) -> Message {
    use RecordErrorKind as Kind;

    match error.kind() {
        Kind::NoGame => message!("no game was found"),
        Kind::SeveralGames => message!("the record has more than one game"),
        Kind::Unreadable => message!("the file cannot be read ({cause})", cause = error.reason()),
        Kind::OverLimit => message!("the record is too large, or too deeply nested"),
        Kind::UnclosedTag => message!("a tag is not closed"),
        Kind::UnclosedComment => message!("a comment is not closed"),
        Kind::UnclosedVariation => message!("a variation is not closed"),
        Kind::OtherGame => message!("the record is of another game: {text}"),
        Kind::UnknownFormat => message!("this version cannot read the record's format"),
        Kind::BadRules => message!("the rules {text} cannot be played"),
        Kind::BadPosition => message!("the position {text} is not valid"),
        Kind::NoPosition => message!("the record has no tag Position to say who plays"),
        Kind::NotAMove => message!("{text} is not a move"),
        Kind::MixedNotation => message!("{text} has numbered points in a game of lettered ones"),
        Kind::IllegalMove => message!("the move {text} is illegal"),
        Kind::MoveAfterEnd => message!("the move {text} comes after the end of the game"),
        Kind::MissingMove => message!("this move is missing"),
        Kind::WrongMoveNumber => {
            message!("the number {text} is wrong, or there is a move too many")
        }
        Kind::WrongResult => message!("the result {text} does not match the game"),
        Kind::NotText => message!("the file is not text: save the moves as UTF-8"),
        Kind::NotUnicode => not_unicode(),
        _ => error.reason().into(),
    }
}

fn not_unicode() -> Message {
    message!("{text} has lost characters, as the text is not Unicode: save the original as UTF-8")
}

fn assumption_of(kind: RecordWarningKind) -> Option<Message> {
    use RecordWarningKind as Kind;

    Some(match kind {
        Kind::NotPlayed => {
            message!("{text} may hold moves, rules or a position, but was read as a comment")
        }
        Kind::Remark => message!("{text} was read as a remark, and not as moves"),
        Kind::BadVariation => {
            message!("{text} is not a legal variation, and was read as a comment")
        }
        Kind::CommentPlayed => {
            message!("{text} was read as moves, though in PGN it would be a comment")
        }
        Kind::ReadAsMoveNumbers => {
            message!("{text} and each third word were read as move numbers, not points")
        }
        Kind::ReadAsPoints => {
            message!("{text} and each third word were read as points, not move numbers")
        }
        Kind::NumberedPlies => {
            message!("{text} follows a single move, so the numbers were taken to count plies")
        }
        Kind::Gap => message!("{text} stands where a move may be missing"),
        Kind::SameGame => {
            message!("{text} follows a gap between lines, and was read as part of the same game")
        }
        Kind::NewGame => {
            message!("{text} was read as the title of a new game, though the last is not over")
        }
        Kind::BlackFirst => {
            message!("{text} puts Black first, but the first move was read as White's")
        }
        Kind::MissingCapture => message!("{text} lacks its capture, so the game stops before it"),
        Kind::AssumedRules => {
            message!("{text} rules were assumed, because the record calls its own \"Custom\"")
        }
        Kind::FullBoard => {
            message!("{text} is given as the result, but here a full board is a draw")
        }
        Kind::NotUnicode => not_unicode(),
        _ => return None,
    })
}
