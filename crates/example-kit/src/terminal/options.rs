//! The flags that both games take, and the choice between a full screen and typed moves.

use super::{App, Table, screen, typed};
use crate::{Outcome, data};
use game_session::{FileStorage, Language, Notice};
use game_text::{RecordError, RecordWarning};
use std::fs::File;
use std::hash::{BuildHasher, RandomState};
use std::io::IsTerminal;
use std::path::PathBuf;

/// The flags that both games take.
#[derive(Clone, Debug, clap::Args)]
pub struct CommonFlags {
    /// en or vi [default: from the system]
    #[arg(long, value_name = "LANGUAGE")]
    lang: Option<Language>,
    /// Repeats the computer's choices and the dice [default: new each time]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Go on from the record in this file
    #[arg(long, value_name = "FILE")]
    load: Option<PathBuf>,
    /// The folder for saves [default: your data folder, or none with typed moves]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    /// Take typed moves, as with piped input, in place of the full screen
    #[arg(long)]
    plain: bool,
    /// The longest that the computer thinks
    #[arg(long, value_name = "MS", default_value_t = 1000)]
    pub movetime: u64,
}

impl CommonFlags {
    fn is_full_screen(&self) -> bool {
        !self.plain && std::io::stdin().is_terminal() && std::io::stdout().is_terminal()
    }

    /// The user's folder for these games.
    pub fn data_folder(&self) -> Option<PathBuf> {
        self.data.clone().or_else(data::user_folder)
    }

    /// Where to save. A script that pipes moves in does not touch the player's saved game.
    pub fn storage(&self) -> Option<FileStorage> {
        self.data_folder()
            .filter(|_| self.data.is_some() || self.is_full_screen())
            .map(FileStorage::new)
    }

    /// The language that was asked for, or else the system's.
    pub fn language(&self) -> Language {
        let is_set = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
        let locale = ["LC_ALL", "LC_MESSAGES", "LANG"]
            .into_iter()
            .find_map(is_set);
        self.lang
            .unwrap_or_else(|| Language::from_locale(&locale.unwrap_or_default()))
    }

    /// The first game of the file to load, if there is such a file. Its warnings are printed.
    ///
    /// # Errors
    /// If the file or that game cannot be read.
    pub fn record_to_load<R, Games>(
        &self,
        read: impl FnOnce(File) -> Games,
        warnings_of: fn(&R) -> &[RecordWarning],
    ) -> Outcome<Option<R>>
    where
        Games: Iterator<Item = Result<R, RecordError>>,
    {
        let Some(path) = &self.load else {
            return Ok(None);
        };
        let language = self.language();
        let in_file = |message: String| format!("{}: {message}", path.display());

        let file = File::open(path).map_err(|error| in_file(error.to_string()))?;
        let first = read(file).next().transpose();
        let record = first.map_err(|error| in_file(language.record_error(&error)))?;
        for warning in record.iter().flat_map(warnings_of) {
            crate::warn(&in_file(language.record_warning(warning)));
        }
        Ok(record)
    }

    /// The seed.
    pub fn seed(&self) -> u64 {
        self.seed.unwrap_or_else(|| RandomState::new().hash_one(0))
    }
}

/// Runs a game to its end or until the player quits. It opens on the menu unless the game is
/// already `chosen`.
///
/// # Errors
/// If the terminal fails.
pub fn launch(
    mut table: impl Table,
    flags: &CommonFlags,
    chosen: bool,
    notice: Option<Notice>,
) -> Outcome {
    let language = flags.language();
    if flags.is_full_screen() {
        screen::run(&mut App::new(table, language, !chosen, notice))
    } else {
        typed::run(
            &mut table,
            language,
            notice.map(|notice| notice.text(language)),
        );
        Ok(())
    }
}
