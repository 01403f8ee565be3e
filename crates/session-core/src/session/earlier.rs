//! The games that were left unfinished. They are saved apart, so that a move need not write them.

use crate::custom::BoardGame;
use crate::game::{Game, Stored};
use crate::{MAX_SAVE, Storage, StorageError, saves};
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use game_ai::kind::Kind;
use serde::{Deserialize, Serialize};

const MOST_KEPT: usize = 10;
/// How often a change is tried while other sessions keep making theirs.
const MOST_TRIES: usize = 8;

/// The names of the fields are part of the format.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct EarlierGame {
    pub(super) id: u32,
    pub(super) steps: usize,
    pub(super) game: Stored,
}

#[derive(Clone, Debug)]
pub(super) struct Earlier {
    /// Of their save.
    name: String,
    /// The latest first.
    pub(super) games: Vec<EarlierGame>,
    /// The ids of those that are only in memory.
    unsaved: Vec<u32>,
}

impl Earlier {
    pub(super) fn new(save_name: &str) -> Self {
        Self {
            name: format!("{save_name}.earlier"),
            games: Vec::new(),
            unsaved: Vec::new(),
        }
    }

    /// Takes in what the storage has, and returns its bytes. What cannot be read is set aside.
    pub(super) fn load(&mut self, storage: &mut impl Storage) -> Result<Vec<u8>, StorageError> {
        let Some(bytes) = storage.load(&self.name)? else {
            return Ok(Vec::new());
        };
        match saves::read::<Vec<EarlierGame>>(&bytes, |_| None) {
            Ok(saved) => {
                self.games.retain(|game| self.unsaved.contains(&game.id));
                self.games.extend(
                    saved
                        .into_iter()
                        .filter(|game| !self.unsaved.contains(&game.id)),
                );
                self.games.truncate(MOST_KEPT);
            }
            Err(_) => drop(storage.set_aside(&self.name)?),
        }
        Ok(bytes)
    }

    /// Keeps a game that is left, and drops the one that is taken up in its place.
    pub(super) fn keep<G: BoardGame<K>, K: Kind>(
        &mut self,
        storage: &mut impl Storage,
        left: Option<&Game<G, K>>,
        taken: Option<u32>,
    ) -> Result<(), StorageError> {
        if let Some(left) = left {
            let id = left.present().hash as u32;
            let steps = left.present().steps;
            self.games.retain(|game| game.id != id);
            self.games.insert(
                0,
                EarlierGame {
                    id,
                    steps,
                    game: left.into(),
                },
            );
            self.unsaved.push(id);
        } else if taken.is_none() {
            return Ok(());
        }

        let is_kept = |game: &EarlierGame| Some(game.id) != taken;
        self.games.retain(is_kept);
        self.games.truncate(MOST_KEPT);
        for _ in 0..MOST_TRIES {
            let known = self.load(storage)?;
            self.games.retain(is_kept);
            let text = self.text();
            if storage.save_if_unchanged(&self.name, &known, text.as_bytes())? {
                self.unsaved.clear();
                return Ok(());
            }
        }
        Err(StorageError::new("other programs keep changing them"))
    }

    /// The oldest games make way, if all are too large for one save.
    fn text(&mut self) -> String {
        loop {
            let text = saves::write(&self.games);
            if text.len() <= MAX_SAVE {
                return text;
            }
            self.games.pop();
        }
    }
}
