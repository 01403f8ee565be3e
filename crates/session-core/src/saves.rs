//! Reads and writes one session's save. It never overwrites one that it could not read, or one
//! that another session has written.

use crate::{MAX_SAVE, Notice, Storage, StorageError};
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// The format that is written.
const VERSION: u32 = 3;
const MOST_COPIES: u32 = 999;
/// How much of a file is looked at to tell a save from a record.
const TELLING_BYTES: usize = 1024;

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
pub(crate) enum Unreadable {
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

    pub(crate) fn is_in_conflict(&self) -> bool {
        self.copy.is_some()
    }

    /// Whether the last write has failed.
    pub(crate) fn is_behind(&self) -> bool {
        matches!(self.notice, Some(Notice::NotSaved(_) | Notice::TooLarge))
    }

    /// What `read` makes of the save, if there is one. One that it cannot read is set aside, with a
    /// notice.
    pub(crate) fn open<T>(
        &mut self,
        read: impl FnOnce(&[u8]) -> Result<T, Unreadable>,
    ) -> Option<T> {
        self.try_to_open(read).unwrap_or_else(|error| {
            self.is_blocked = true;
            self.notice = Some(Notice::NotSaved(error.to_string()));
            None
        })
    }

    fn try_to_open<T>(
        &mut self,
        read: impl FnOnce(&[u8]) -> Result<T, Unreadable>,
    ) -> Result<Option<T>, StorageError> {
        let Some(bytes) = self.storage.load(&self.main.name)? else {
            return Ok(None);
        };
        let state = read(&bytes);
        self.notice = encoding_notice(&bytes);
        self.main.known = bytes;
        let why = match state {
            Ok(state) => return Ok(Some(state)),
            Err(why) => why,
        };

        let place = self.storage.set_aside(&self.main.name)?;
        self.notice = Some(match why {
            Unreadable::Damaged => Notice::Damaged(place),
            Unreadable::Newer => Notice::Newer(place),
        });
        Ok(None)
    }

    /// What another session has saved since this one last looked, if it can be read.
    pub(crate) fn reopen<T>(
        &mut self,
        read: impl FnOnce(&[u8]) -> Result<T, Unreadable>,
    ) -> Option<T> {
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
    pub(crate) fn write(&mut self, text: &str) {
        if self.is_blocked {
            return;
        }
        self.notice = self
            .try_to_write(text.as_bytes())
            .unwrap_or_else(|error| Some(Notice::NotSaved(error.to_string())));
    }

    fn try_to_write(&mut self, bytes: &[u8]) -> Result<Option<Notice>, StorageError> {
        if bytes.len() > MAX_SAVE {
            return Ok(Some(Notice::TooLarge));
        }
        let slot = self.copy.as_mut().unwrap_or(&mut self.main);
        if !slot.write(&mut self.storage, bytes)? {
            self.copy = Some(self.write_copy(bytes)?);
        }
        let copy = self.copy.as_ref();
        Ok(copy.map(|copy| Notice::Conflict(copy.name.clone())))
    }

    /// Takes the main slot back, and keeps what is in it as a copy.
    pub(crate) fn overwrite(&mut self, text: &str) {
        match self.copy_main() {
            Ok(()) => self.write(text),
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

/// Whether a file begins as a save does, whole or damaged. No record begins so.
///
/// [`import`](crate::GameSession::import) takes both kinds. This is for a front end that reads
/// records by itself, to choose among their games, say.
///
/// ```
/// assert!(session_core::is_save(br#"{ "version": 2, "#));
/// assert!(!session_core::is_save(b"{A short game} 1. d6 d2"));
/// ```
pub fn is_save(file: &[u8]) -> bool {
    let start = &file[..file.len().min(TELLING_BYTES)];
    let start: String = game_text::decode(start).split_whitespace().collect();
    start.starts_with(r#"{"version":"#) || start.starts_with(r#"{"session":"#)
}

/// The notice for a save that has lost characters.
pub(crate) fn encoding_notice(file: &[u8]) -> Option<Notice> {
    let has_lost = game_text::decode(file).contains(char::REPLACEMENT_CHARACTER);
    (has_lost && core::str::from_utf8(file).is_err()).then_some(Notice::NotUnicode)
}

/// The text of a save.
pub(crate) fn write(session: &impl Serialize) -> String {
    let version = VERSION;
    // Nothing in a save can fail to be written as JSON.
    serde_json::to_string(&Envelope { version, session }).unwrap_or_default()
}

/// Reads a save. One of an earlier version passes through `upgrade` first.
pub(crate) fn read<T: DeserializeOwned>(
    bytes: &[u8],
    upgrade: fn(&str) -> Option<String>,
) -> Result<T, Unreadable> {
    if bytes.len() > MAX_SAVE {
        return Err(Unreadable::Damaged);
    }
    let text = game_text::decode(bytes);

    let Version { version } = serde_json::from_str(&text).map_err(|_| Unreadable::Damaged)?;
    let text = match version {
        0 => return Err(Unreadable::Damaged),
        1..VERSION => upgrade(&text).ok_or(Unreadable::Damaged)?,
        VERSION => text.into(),
        _ => return Err(Unreadable::Newer),
    };
    let envelope: Envelope<T> = serde_json::from_str(&text).map_err(|_| Unreadable::Damaged)?;
    Ok(envelope.session)
}
