//! A game as a file gives it: tags and a list of words, for a rules crate to interpret.

use crate::{RecordError, Tags, check_version};
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

/// One word among a game's moves: in lower case, without its move number or marks such as `!?`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Word {
    /// The word.
    pub text: String,
    /// Its line, counted from 1.
    pub line: usize,
    /// Whether it follows a blank line directly, with no move number between.
    pub after_blank: bool,
    /// Whether its line reads as prose. That is a title if no game is under way, and otherwise a
    /// fault.
    pub prose: bool,
}

/// One game of a file, not yet interpreted.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct RawGame {
    /// The line on which it starts.
    pub line: usize,
    /// Its tags.
    pub tags: Tags,
    /// Its moves.
    pub words: Vec<Word>,
    /// The result after its moves: `1-0`, `0-1`, `1/2-1/2` or `*`.
    pub result: Option<&'static str>,
}

impl RawGame {
    pub(crate) fn is_empty(&self) -> bool {
        self.tags.is_empty() && self.words.is_empty() && self.result.is_none()
    }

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
            return Err(RecordError::new(self.line, reason));
        }
        check_version("the record", stated_version, version)
            .map_err(|error| RecordError::new(self.line, error))?;

        self.tags.remove("Game");
        self.tags.remove("Format");
        Ok(())
    }

    fn stated_version(&self) -> Option<u32> {
        self.tags.get("Format")?.trim().parse().ok()
    }
}

/// The usual spelling of the result that `word` states, if it states one.
pub fn result(word: &str) -> Option<&'static str> {
    match word {
        "1-0" => Some("1-0"),
        "0-1" => Some("0-1"),
        "1/2-1/2" | "½-½" | "1/2" => Some("1/2-1/2"),
        "*" => Some("*"),
        _ => None,
    }
}

/// The one game among those read from a text.
///
/// # Errors
/// The first fault in the text, or that it holds more than one game.
pub fn only_game<R>(games: Vec<Result<R, RecordError>>) -> Result<R, RecordError> {
    let mut games: Vec<R> = games.into_iter().collect::<Result<_, _>>()?;
    if games.len() != 1 {
        let reason = format!("the text holds {} games, not one", games.len());
        return Err(RecordError::new(1, reason));
    }
    Ok(games.remove(0))
}
