//! A game as a file gives it, for a rules crate to interpret.

use super::escape::Dialect;
use super::token::{Kind, Token};
use super::{RecordError, RecordErrorKind, RecordWarning};
use crate::{ParseError, Tags, check_version};
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

/// One game of a file, not yet interpreted.
#[derive(Clone, Debug, Default)]
pub struct RawGame {
    /// The line on which it starts.
    pub line: usize,
    /// Its tags.
    pub tags: Tags,
    /// A position that stands on a line of its own before the moves, and that line.
    pub position: Option<(String, usize)>,
    /// What has been assumed so far.
    pub warnings: Vec<RecordWarning>,
    /// How many runs of lines its moves stand in, with something else between them.
    pub paragraphs: usize,
    pub(super) dialect: Dialect,
    pub(super) tokens: Vec<Token>,
}

impl RawGame {
    /// Removes the tags `Game` and `Format`, and checks that they allow this `game` and `version`
    /// of its format.
    ///
    /// # Errors
    /// If the record is of another game, or in a later format.
    pub fn check_format(&mut self, game: &str, version: u32) -> Result<(), RecordError> {
        // Other programs use these names in other ways, so they count only together, and only if
        // the format is a number.
        let Some(stated_game) = self.tags.get("Game") else {
            return Ok(());
        };
        let Some(stated_version) = self.stated_version() else {
            return Ok(());
        };

        if !stated_game.trim().eq_ignore_ascii_case(game) {
            let reason = format!("this is a record of {stated_game:?}, not of {game}");
            let error = RecordError::new(RecordErrorKind::OtherGame, reason);
            return Err(error.at_line(self.line).with_text(stated_game));
        }
        if let Err(reason) = check_version("the record", stated_version, version) {
            return Err(RecordError::new(RecordErrorKind::UnknownFormat, reason).at_line(self.line));
        }

        self.tags.remove("Game");
        self.tags.remove("Format");
        Ok(())
    }

    /// Whether its tags `Game` and `Format` have shown it to be a record of our own.
    pub fn is_ours(&self) -> bool {
        self.dialect != Dialect::Foreign
    }

    /// The last prose before its moves, and the line of that.
    pub fn heading(&self) -> Option<(&str, usize)> {
        self.titles().last()
    }

    /// The prose before its moves, each with its line.
    pub(super) fn titles(&self) -> impl Iterator<Item = (&str, usize)> {
        let tokens = self.tokens.iter();
        tokens
            .take_while(|token| !matches!(token.kind, Kind::Word(_)))
            .filter_map(Token::as_prose)
            .map(|(prose, line)| (prose.text.as_str(), line))
    }

    /// Adds a tag whose value is as the file has it. Our records begin with the tags that name
    /// their format, so that is known by the time that it matters.
    pub(super) fn add_tag(&mut self, name: &str, written: &str) -> Result<(), ParseError> {
        self.tags.set(name, &self.dialect.read_tag(written))?;

        let version = self.tags.get("Game").and(self.stated_version());
        self.dialect = match version {
            None => Dialect::Foreign,
            Some(1) => Dialect::Format1,
            Some(_) => Dialect::Format2,
        };
        Ok(())
    }

    fn stated_version(&self) -> Option<u32> {
        self.tags.get("Format")?.trim().parse().ok()
    }
}

/// The one game of a text.
///
/// # Errors
/// The first fault in the text, or that it holds more than one game.
pub fn only_game<R>(games: impl Iterator<Item = Result<R, RecordError>>) -> Result<R, RecordError> {
    let mut first = None;
    let mut count = 0;
    for game in games {
        first.get_or_insert(game?);
        count += 1;
    }

    first.filter(|_| count == 1).ok_or_else(|| {
        let reason = format!("the text holds {count} games, not one");
        RecordError::new(RecordErrorKind::SeveralGames, reason)
    })
}
