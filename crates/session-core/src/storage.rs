//! Where saves are kept.

use crate::{Message, message};
use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

/// The largest save that is read, in bytes. A larger one is kept aside as damaged.
pub const MAX_SAVE: usize = 16 << 20;

/// Why a storage could not be read or written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct StorageError(String);

impl StorageError {
    /// An error with this cause.
    pub fn new(cause: impl core::fmt::Display) -> Self {
        Self(cause.to_string())
    }

    /// There is no room left. Players are told this cause in their own language.
    pub fn full() -> Self {
        Self::new(FULL)
    }

    /// The program is not allowed to use the storage. Likewise.
    pub fn blocked() -> Self {
        Self::new(BLOCKED)
    }
}

const FULL: &str = "the storage is full";
const BLOCKED: &str = "the storage is blocked";

/// The text of an error, with its end translated if that is one of the usual causes.
pub(crate) fn cause_message(cause: &str) -> Message {
    let usual = [
        (FULL, message!("the storage is full")),
        (BLOCKED, message!("the storage is blocked")),
    ];
    for (english, text) in usual {
        match cause
            .strip_suffix(english)
            .map(|it| it.trim_end_matches(": "))
        {
            Some("") => return text,
            Some(name) => return message!("{name}: {text}", name, text),
            None => {}
        }
    }
    cause.into()
}

/// A place for saves, by name. `()` is the storage that keeps nothing.
pub trait Storage {
    /// What was saved under `name`, if anything.
    ///
    /// # Errors
    /// If the storage cannot be read.
    fn load(&mut self, name: &str) -> Result<Option<Vec<u8>>, StorageError>;

    /// Replaces what is saved under `name`: wholly or not at all.
    ///
    /// # Errors
    /// If the storage cannot be written.
    fn save(&mut self, name: &str, bytes: &[u8]) -> Result<(), StorageError>;

    /// As [`save`](Self::save), unless something other than `known` is saved under `name`. Returns
    /// whether it has saved. That is how a session finds out that another has used its save.
    ///
    /// By default it loads, compares and saves. A storage that several threads or programs share
    /// should do the three under one lock.
    ///
    /// # Errors
    /// If the storage cannot be read or written.
    #[doc(alias = "compare and swap")]
    fn save_if_unchanged(
        &mut self,
        name: &str,
        known: &[u8],
        bytes: &[u8],
    ) -> Result<bool, StorageError> {
        if self.load(name)?.is_some_and(|stored| stored != known) {
            return Ok(false);
        }
        self.save(name, bytes)?;
        Ok(true)
    }

    /// Keeps a save that cannot be read under an unused name, and says where it now is.
    ///
    /// # Errors
    /// If it cannot be kept. The session then saves nothing, so as not to overwrite it.
    fn set_aside(&mut self, name: &str) -> Result<String, StorageError> {
        let bytes = self.load(name)?.unwrap_or_default();
        for aside in aside_names(name) {
            if self.load(&aside)?.is_none_or(|kept| kept == bytes) {
                return self.save(&aside, &bytes).map(|()| aside);
            }
        }
        Err(too_many_aside())
    }

    /// Whether a save takes too long to make one at every tick of a clock. A session that stays
    /// open then saves its clocks once a second.
    fn is_slow(&self) -> bool {
        false
    }
}

pub(crate) fn aside_names(name: &str) -> impl Iterator<Item = String> {
    (1..1000).map(move |number| format!("{name}.unreadable-{number}"))
}

pub(crate) fn too_many_aside() -> StorageError {
    StorageError::new("999 unreadable saves are kept already")
}

impl Storage for () {
    fn load(&mut self, _: &str) -> Result<Option<Vec<u8>>, StorageError> {
        Ok(None)
    }

    fn save(&mut self, _: &str, _: &[u8]) -> Result<(), StorageError> {
        Ok(())
    }
}

/// No storage is one that keeps nothing.
impl<S: Storage> Storage for Option<S> {
    fn load(&mut self, name: &str) -> Result<Option<Vec<u8>>, StorageError> {
        self.as_mut().map_or(Ok(None), |storage| storage.load(name))
    }

    fn save(&mut self, name: &str, bytes: &[u8]) -> Result<(), StorageError> {
        self.as_mut()
            .map_or(Ok(()), |storage| storage.save(name, bytes))
    }

    fn save_if_unchanged(
        &mut self,
        name: &str,
        known: &[u8],
        bytes: &[u8],
    ) -> Result<bool, StorageError> {
        self.as_mut().map_or(Ok(true), |storage| {
            storage.save_if_unchanged(name, known, bytes)
        })
    }

    fn set_aside(&mut self, name: &str) -> Result<String, StorageError> {
        self.as_mut()
            .map_or(Ok(name.into()), |storage| storage.set_aside(name))
    }

    fn is_slow(&self) -> bool {
        self.as_ref().is_some_and(S::is_slow)
    }
}

/// Saves in memory: for tests, and for a server that keeps the bytes in a database of its own.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MemoryStorage(BTreeMap<String, Vec<u8>>);

impl MemoryStorage {
    /// What is saved under `name`.
    pub fn get(&self, name: &str) -> Option<&[u8]> {
        self.0.get(name).map(Vec::as_slice)
    }
}

impl Storage for MemoryStorage {
    fn load(&mut self, name: &str) -> Result<Option<Vec<u8>>, StorageError> {
        Ok(self.0.get(name).cloned())
    }

    fn save(&mut self, name: &str, bytes: &[u8]) -> Result<(), StorageError> {
        self.0.insert(name.into(), bytes.into());
        Ok(())
    }
}
