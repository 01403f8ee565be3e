//! Tells of a file that is not Unicode, or not text at all.

use super::warning::NOT_UNICODE;
use super::window::Window;
use super::{RawGame, RecordError, RecordErrorKind, RecordWarning, RecordWarningKind};
use alloc::format;
use core::char::REPLACEMENT_CHARACTER;

/// Checks that a file does not begin as a PDF does, or with the control characters that the header
/// of a picture or an archive has.
pub(super) fn check_is_text(window: &mut Window<'_>) -> Result<(), RecordError> {
    // In our own records, the user's tags, which may hold any character, come later than this.
    const HEADER_CHARS: usize = 32;

    let start = window.ahead(0, HEADER_CHARS * char::MAX.len_utf8());
    let is_binary = |c| matches!(c, '\0'..='\u{8}' | '\u{E}'..='\u{19}');
    if start.starts_with("%PDF-") || start.chars().take(HEADER_CHARS).any(is_binary) {
        let reason = "the file is not text: save the moves as plain text in UTF-8";
        return Err(RecordError::new(RecordErrorKind::NotText, reason));
    }
    Ok(())
}

/// Whether a file has lost characters in decoding. That is said once, however many they are.
#[derive(Debug)]
pub(super) enum Loss {
    None,
    Untold(RecordWarning),
    Told,
}

impl Loss {
    /// Looks at the next part of the file, which starts on `first_line`.
    pub(super) fn look_at(&mut self, text: &str, first_line: usize) {
        if !matches!(self, Self::None) || !text.contains(REPLACEMENT_CHARACTER) {
            return;
        }
        for (line, text) in (first_line..).zip(text.lines()) {
            let mut words = text.split([' ', '\t', '"', '{', '}']);
            if let Some(word) = words.find(|word| word.contains(REPLACEMENT_CHARACTER)) {
                let kind = RecordWarningKind::NotUnicode;
                *self = Self::Untold(RecordWarning::new(kind, line, word));
                return;
            }
        }
    }

    /// Has `read` interpret a game that stands before `next_line`, and tells of the loss with it if
    /// that is due. If the game has some other fault, the next one gets the warning.
    pub(super) fn tell_with<R>(
        &mut self,
        mut game: Result<RawGame, RecordError>,
        next_line: usize,
        read: impl FnOnce(RawGame) -> Result<R, RecordError>,
    ) -> Result<R, RecordError> {
        let due = match self {
            Self::Untold(warning) if warning.line() < next_line => Some(warning.clone()),
            _ => None,
        };
        if let Ok(game) = &mut game {
            game.warnings.extend(due.clone());
        }

        match (game.and_then(read), due) {
            (Ok(record), Some(_)) => {
                *self = Self::Told;
                Ok(record)
            }
            (Err(error), _) if error.text().contains(REPLACEMENT_CHARACTER) => {
                *self = Self::Told;
                Err(not_unicode(error.text(), error.line()))
            }
            (Err(error), Some(warning)) if error.kind() == RecordErrorKind::NoGame => {
                Err(not_unicode(warning.text(), warning.line()))
            }
            (result, _) => result,
        }
    }
}

fn not_unicode(text: &str, line: usize) -> RecordError {
    let reason = format!("{text:?} {NOT_UNICODE}");
    let error = RecordError::new(RecordErrorKind::NotUnicode, reason);
    error.at_line(line).with_text(text)
}
