//! The file of exact Ludo endings.

use game_tui::console::{Outcome, warn};
use game_tui::user_folder;
use ludo_ai::Endings;
use std::path::PathBuf;

/// The name of the file of Ludo endings in a data folder.
pub const ENDINGS_FILE: &str = "ludo-endings.bin";

/// The flag that says where the exact Ludo endings are kept.
#[derive(Clone, Debug, clap::Args)]
pub struct EndingsFile {
    /// The file of exact endings [default: board-games/ludo-endings.bin in your data folder]
    #[arg(long, value_name = "FILE")]
    endings: Option<PathBuf>,
}

impl EndingsFile {
    /// Where the file is, or is to be.
    ///
    /// # Errors
    /// If no file was named, and the user has no data folder.
    pub fn path(&self) -> Outcome<PathBuf> {
        let usual = || Some(user_folder()?.join(ENDINGS_FILE));
        let path = self.endings.clone().or_else(usual);
        path.ok_or_else(|| "you have no data folder: name a file with --endings".into())
    }

    /// The endings in the file that was named, or else in the usual one if it is there.
    ///
    /// # Errors
    /// If the file is not sound, or was named and is missing.
    pub fn open(&self) -> Outcome<Option<Endings>> {
        match self.path() {
            Ok(path) if self.endings.is_some() || path.exists() => Ok(Some(Endings::open(path)?)),
            _ => Ok(None),
        }
    }

    /// The endings, which are solved and kept if there is no file yet. If they cannot be kept, that
    /// is only a warning.
    ///
    /// # Errors
    /// If the file is there but is not sound.
    pub fn open_or_solve(&self) -> Outcome<Endings> {
        let path = self.path()?;
        if path.exists() {
            return Ok(Endings::open(path)?);
        }

        let endings = Endings::solve();
        if let Err(error) = endings.save(path) {
            warn(&format!("the endings could not be kept: {error}"));
        }
        Ok(endings)
    }
}
