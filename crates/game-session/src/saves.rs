//! Reads and writes one session's save. It never overwrites one that it could not read, or one
//! that another session has written.

use crate::{MAX_SAVE, Notice, Storage, StorageError};
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// The format that is written. Version 2 only adds to version 1, so one reader takes both.
const VERSION: u32 = 2;
const MOST_COPIES: u32 = 999;
/// How much of a file is looked at to tell a save from a record.
const TELLING_BYTES: usize = 1024;

/// What a session saves.
pub(crate) trait Save: Serialize + DeserializeOwned {
    /// Brings what has just been read up to date, and says whether it is sound.
    fn resume(&mut self) -> bool;
}

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    version: u32,
    session: T,
}

#[derive(Deserialize)]
struct Version {
    version: u32,
}

/// Why a save cannot be read.
pub(crate) enum Fault {
    Damaged,
    Newer,
}

/// A name in the storage, and what this session last knew to be under it.
#[derive(Clone, Debug)]
struct Slot {
    name: String,
    known: Vec<u8>,
}

impl Slot {
    fn new(name: String) -> Self {
        Self {
            name,
            known: Vec::new(),
        }
    }

    /// Returns whether it has written, which it does unless somebody else has.
    fn write(&mut self, storage: &mut impl Storage, bytes: &[u8]) -> Result<bool, StorageError> {
        let is_written = storage.save_if_unchanged(&self.name, &self.known, bytes)?;
        if is_written {
            self.known = bytes.into();
        }
        Ok(is_written)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Saves<S> {
    pub(crate) storage: S,
    main: Slot,
    /// Where this session saves since another has written to the main slot.
    copy: Option<Slot>,
    /// Set while the storage holds something unread that could not be kept aside.
    is_blocked: bool,
    pub(crate) notice: Option<Notice>,
}

impl<S> Saves<S> {
    pub(crate) fn is_in_conflict(&self) -> bool {
        self.copy.is_some()
    }
}

impl<S: Storage> Saves<S> {
    pub(crate) fn new(storage: S, name: &str) -> Self {
        Self {
            storage,
            main: Slot::new(name.into()),
            copy: None,
            is_blocked: false,
            notice: None,
        }
    }

    /// The saved state, if there is one. A save that cannot be read is set aside, with a notice.
    pub(crate) fn open<T: Save>(&mut self) -> Option<T> {
        self.try_to_open().unwrap_or_else(|error| {
            self.is_blocked = true;
            self.notice = Some(Notice::NotSaved(error.to_string()));
            None
        })
    }

    fn try_to_open<T: Save>(&mut self) -> Result<Option<T>, StorageError> {
        let Some(bytes) = self.storage.load(&self.main.name)? else {
            return Ok(None);
        };
        let state = read(&bytes);
        self.main.known = bytes;
        let fault = match state {
            Ok(state) => return Ok(Some(state)),
            Err(fault) => fault,
        };

        let place = self.storage.set_aside(&self.main.name)?;
        self.notice = Some(match fault {
            Fault::Damaged => Notice::Damaged(place),
            Fault::Newer => Notice::Newer(place),
        });
        Ok(None)
    }

    /// What another session has saved since this one last looked, if it can be read.
    pub(crate) fn reopen<T: Save>(&mut self) -> Option<T> {
        let bytes = self.storage.load(&self.main.name).ok()??;
        if bytes == self.main.known {
            return None;
        }
        let state = read(&bytes).ok()?;

        self.main.known = bytes;
        self.copy = None;
        self.is_blocked = false;
        self.notice = None;
        Some(state)
    }

    /// Saves, and replaces the notice with the outcome.
    pub(crate) fn write(&mut self, state: &impl Save) {
        if self.is_blocked {
            return;
        }
        self.notice = self
            .try_to_write(state)
            .unwrap_or_else(|error| Some(Notice::NotSaved(error.to_string())));
    }

    fn try_to_write(&mut self, state: &impl Save) -> Result<Option<Notice>, StorageError> {
        let bytes = to_json(state)?.into_bytes();
        if bytes.len() > MAX_SAVE {
            return Ok(Some(Notice::TooLarge));
        }

        let slot = self.copy.as_mut().unwrap_or(&mut self.main);
        if !slot.write(&mut self.storage, &bytes)? {
            self.copy = Some(self.write_copy(&bytes)?);
        }
        let copy = self.copy.as_ref();
        Ok(copy.map(|copy| Notice::Conflict(copy.name.clone())))
    }

    /// Takes the main slot back, and keeps what is in it as a copy.
    pub(crate) fn overwrite(&mut self, state: &impl Save) {
        match self.copy_main() {
            Ok(()) => self.write(state),
            Err(error) => self.notice = Some(Notice::NotSaved(error.to_string())),
        }
    }

    fn copy_main(&mut self) -> Result<(), StorageError> {
        if let Some(bytes) = self.storage.load(&self.main.name)? {
            self.write_copy(&bytes)?;
            self.main.known = bytes;
        }
        self.copy = None;
        Ok(())
    }

    /// Saves under a name that is not in use.
    fn write_copy(&mut self, bytes: &[u8]) -> Result<Slot, StorageError> {
        for number in 1..=MOST_COPIES {
            let mut slot = Slot::new(format!("{}.copy-{number}", self.main.name));
            if slot.write(&mut self.storage, bytes)? {
                return Ok(slot);
            }
        }
        let cause = format!("{MOST_COPIES} copies of it are kept already");
        Err(StorageError::new(cause))
    }
}

pub(crate) fn to_json(state: &impl Save) -> Result<String, StorageError> {
    let envelope = Envelope {
        version: VERSION,
        session: state,
    };
    serde_json::to_string(&envelope).map_err(StorageError::new)
}

/// Whether a file begins as a save does, whole or damaged. No record begins so.
///
/// [`import`](crate::GameSession::import) takes both kinds. This is for a front end that reads
/// records by itself, to choose among their games, say.
///
/// ```
/// assert!(game_session::is_save(br#"{ "version": 2, "#));
/// assert!(!game_session::is_save(b"{A short game} 1. d6 d2"));
/// ```
pub fn is_save(file: &[u8]) -> bool {
    let start = &file[..file.len().min(TELLING_BYTES)];
    let start: String = game_text::decode(start).split_whitespace().collect();
    start.starts_with(r#"{"version":"#) || start.starts_with(r#"{"session":"#)
}

pub(crate) fn read<T: Save>(bytes: &[u8]) -> Result<T, Fault> {
    if bytes.len() > MAX_SAVE {
        return Err(Fault::Damaged);
    }
    let text = game_text::decode(bytes);

    let Version { version } = serde_json::from_str(&text).map_err(|_| Fault::Damaged)?;
    if version > VERSION {
        return Err(Fault::Newer);
    }
    let mut envelope: Envelope<T> = serde_json::from_str(&text).map_err(|_| Fault::Damaged)?;
    if version == 0 || !envelope.session.resume() {
        return Err(Fault::Damaged);
    }
    Ok(envelope.session)
}
