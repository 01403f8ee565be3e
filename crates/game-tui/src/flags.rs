//! The flags that every game takes.

use crate::console::{Outcome, warn};
use game_session::{FileStorage, GameSession, Label, Language, TimeControl};
use game_text::{RecordError, RecordWarning};
use std::fmt::Display;
use std::fs::File;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufRead, BufReader, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

/// The user's folder for these games.
pub fn user_folder() -> Option<PathBuf> {
    let folders = directories::BaseDirs::new()?;
    Some(folders.data_dir().join("board-games"))
}

/// The flags that every game takes.
#[derive(Clone, Debug, clap::Args)]
pub struct Flags {
    /// en, vi, de, or a PO file of your own [default: from the system]
    #[arg(long, value_name = "LANGUAGE", value_parser = read_language)]
    lang: Option<Language>,
    /// Print every message as a PO file to translate, and end
    #[arg(long)]
    pub(crate) po_template: bool,
    /// Repeats the computer's choices and the dice [default: new each time]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Go on from this record, or this save, with the players that it names
    #[arg(long, value_name = "FILE")]
    pub(crate) load: Option<PathBuf>,
    /// The folder for saves [default: your data folder, or none with typed moves]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    /// Take typed moves, as with piped input, in place of the full screen
    #[arg(long)]
    plain: bool,
    /// The longest that the computer thinks [default: as its level says, up to a second]
    #[arg(long, value_name = "MS")]
    movetime: Option<u64>,
    /// Play with clocks: 30s for each move, or 5+3 for 5 minutes and 3 seconds a move
    #[arg(long, value_name = "TIME")]
    pub(crate) clock: Option<TimeControl>,
}

impl Flags {
    pub(crate) fn is_full_screen(&self) -> bool {
        !self.plain && io::stdin().is_terminal() && io::stdout().is_terminal()
    }

    /// The folder that was named, or else the user's.
    pub fn data_folder(&self) -> Option<PathBuf> {
        self.data.clone().or_else(user_folder)
    }

    /// Where to save. A script that pipes moves in does not touch the player's saved game.
    pub fn storage(&self) -> Option<FileStorage> {
        let saves = self.data.is_some() || self.is_full_screen();
        self.data_folder().filter(|_| saves).map(FileStorage::new)
    }

    /// The language that was asked for, or else the system's.
    pub fn language(&self) -> Language {
        let of_system = || Language::from_locale(&sys_locale::get_locale().unwrap_or_default());
        self.lang.unwrap_or_else(of_system)
    }

    /// The seed that was asked for, or else a new one.
    pub fn seed(&self) -> u64 {
        self.seed.unwrap_or_else(|| RandomState::new().hash_one(0))
    }

    pub(crate) fn thinking_time(&self) -> Option<Duration> {
        self.movetime.map(Duration::from_millis)
    }

    /// Has the session import the file to load, if there is one.
    ///
    /// # Errors
    /// If the file cannot be read.
    pub fn import_into(&self, session: &mut dyn GameSession) -> Outcome {
        match &self.load {
            Some(path) => Ok(import(session, path, self.language())?),
            None => Ok(()),
        }
    }

    /// As [`import_into`](Self::import_into), where `read` finds the first game of a record. Its
    /// warnings are printed.
    ///
    /// # Errors
    /// If the file or that game cannot be read.
    pub fn import_record_into<R: Display, Games>(
        &self,
        session: &mut dyn GameSession,
        read: impl FnOnce(BufReader<File>) -> Games,
        warnings_of: fn(&R) -> &[RecordWarning],
    ) -> Outcome
    where
        Games: Iterator<Item = Result<R, RecordError>>,
    {
        let Some(path) = &self.load else {
            return Ok(());
        };
        let language = self.language();

        let unread = |error| unopened(path, &error, language);
        let mut file = BufReader::new(File::open(path).map_err(unread)?);
        let start = file.fill_buf().map_err(unread)?;
        if game_session::is_save(start) {
            return self.import_into(session);
        }

        let first = read(file).next().transpose();
        let record = first.map_err(|error| in_file(path, language.record_error(&error)))?;
        for warning in record.iter().flat_map(warnings_of) {
            warn(&in_file(path, language.record_warning(warning)));
        }
        let text = record.map(|record| record.to_string()).unwrap_or_default();
        let imported = session.import(text.as_bytes());
        Ok(imported.map_err(|refused| in_file(path, refused.text(language)))?)
    }
}

/// Has a session import a file. The error is for the player.
pub(crate) fn import(
    session: &mut dyn GameSession,
    path: &Path,
    language: Language,
) -> Result<(), String> {
    // Only the first game is loaded, and one byte more than a game may have shows that it is too
    // long.
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| {
            file.take(game_text::MAX_FILE as u64 + 1)
                .read_to_end(&mut bytes)
        })
        .map_err(|error| unopened(path, &error, language))?;

    let imported = session.import(&bytes);
    imported.map_err(|refused| in_file(path, refused.text(language)))
}

/// A language's code, or the name of a PO file.
///
/// # Errors
/// If it is neither, or the file cannot be used.
pub fn read_language(text: &str) -> Outcome<Language> {
    if !text.to_lowercase().ends_with(".po") {
        let advice = |error| format!("{error}, or the name of a PO file");
        return Ok(text.parse().map_err(advice)?);
    }
    let bytes = std::fs::read(text)?;
    let file = game_text::decode(&bytes);
    if file.contains(char::REPLACEMENT_CHARACTER) {
        return Err("it is not Unicode: save it as UTF-8".into());
    }
    Ok(Language::from_po(&file)?)
}

/// The system's own message is in English, so in another language ours goes before it.
pub(crate) fn unopened(path: &Path, error: &io::Error, language: Language) -> String {
    match (language, error.kind()) {
        (Language::English, _) => in_file(path, error),
        (_, io::ErrorKind::NotFound) => in_file(path, Label::NoSuchFile.text(language)),
        _ => in_file(
            path,
            format_args!("{} ({error})", Label::Unopened.text(language)),
        ),
    }
}

fn in_file(path: &Path, message: impl Display) -> String {
    format!("{}: {message}", path.display())
}
