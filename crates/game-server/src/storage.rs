//! Where a room's session saves itself.

use crate::lock;
use session_core::{Storage, StorageError};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, Mutex};
use std::{fmt, mem};

/// The most bytes in one save. A long game of Ludo has about a fiftieth of that.
pub(crate) const MAX_SAVE_BYTES: usize = 1 << 20;

/// The [`Storage`] of one room, which the server gives to [its session](crate::Games::with). What is
/// saved in it goes to the database before any client hears of it.
#[derive(Clone)]
pub struct RoomStorage(Arc<Mutex<Saves>>);

#[derive(Default)]
struct Saves {
    by_name: BTreeMap<String, Vec<u8>>,
    /// The names of those that the database does not have yet.
    changed: BTreeSet<String>,
    /// Set once a save has been too large, or could not be read.
    has_failed: bool,
}

impl RoomStorage {
    pub(crate) fn new(by_name: BTreeMap<String, Vec<u8>>) -> Self {
        let saves = Saves {
            by_name,
            ..Saves::default()
        };
        Self(Arc::new(Mutex::new(saves)))
    }

    pub(crate) fn has_failed(&self) -> bool {
        lock(&self.0).has_failed
    }

    /// The saves that have changed since the last call.
    pub(crate) fn take_changed(&self) -> BTreeMap<String, Vec<u8>> {
        let mut saves = lock(&self.0);
        let changed = mem::take(&mut saves.changed).into_iter();
        let with_bytes = |name: String| {
            let bytes = saves.by_name[&name].clone();
            (name, bytes)
        };
        changed.map(with_bytes).collect()
    }

    fn fail(&self, cause: &str) -> StorageError {
        lock(&self.0).has_failed = true;
        StorageError::new(cause)
    }
}

impl Storage for RoomStorage {
    fn load(&mut self, name: &str) -> Result<Option<Vec<u8>>, StorageError> {
        Ok(lock(&self.0).by_name.get(name).cloned())
    }

    fn save(&mut self, name: &str, bytes: &[u8]) -> Result<(), StorageError> {
        if bytes.len() > MAX_SAVE_BYTES {
            return Err(self.fail("the save is too large"));
        }
        let mut saves = lock(&self.0);
        saves.by_name.insert(name.into(), bytes.into());
        saves.changed.insert(name.into());
        Ok(())
    }

    /// A room has only one session.
    fn save_if_unchanged(
        &mut self,
        name: &str,
        _: &[u8],
        bytes: &[u8],
    ) -> Result<bool, StorageError> {
        self.save(name, bytes).map(|()| true)
    }

    /// The players of a room would not understand a new game in place of theirs. So the room stays
    /// shut, and its save stays where it is.
    fn set_aside(&mut self, _: &str) -> Result<String, StorageError> {
        Err(self.fail("the save cannot be read"))
    }

    fn is_slow(&self) -> bool {
        true
    }
}

/// A save holds the dice to come, so it is not shown.
impl fmt::Debug for RoomStorage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("RoomStorage").finish_non_exhaustive()
    }
}
