//! Reads and writes one session's save, and never overwrites one that it could not read.

use crate::{MAX_SAVE, Notice, Storage};
use alloc::string::ToString;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    version: u32,
    session: T,
}

#[derive(Deserialize)]
struct Version {
    version: u32,
}

#[derive(Clone, Debug)]
pub(crate) struct Saves<S> {
    pub(crate) storage: S,
    name: &'static str,
    /// Set while the storage holds something unread that could not be kept aside.
    blocked: bool,
    pub(crate) notice: Option<Notice>,
}

impl<S: Storage> Saves<S> {
    /// Returns the saved state too, if there is one and it passes `is_valid`.
    pub(crate) fn open<T: DeserializeOwned>(
        storage: S,
        name: &'static str,
        is_valid: fn(&T) -> bool,
    ) -> (Self, Option<T>) {
        let mut saves = Self {
            storage,
            name,
            blocked: false,
            notice: None,
        };
        let trouble = match saves.storage.load(name) {
            Ok(None) => return (saves, None),
            Ok(Some(bytes)) => match read(&bytes, is_valid) {
                Ok(state) => return (saves, Some(state)),
                Err(notice) => saves.storage.set_aside(name).map(notice),
            },
            Err(error) => Err(error),
        };
        saves.blocked = trouble.is_err();
        saves.notice = Some(trouble.unwrap_or_else(|error| Notice::NotSaved(error.to_string())));
        (saves, None)
    }

    /// Saves, and replaces the notice with the outcome.
    pub(crate) fn write(&mut self, session: &impl Serialize) {
        if !self.blocked {
            let bytes = serde_json::to_vec(&Envelope {
                version: VERSION,
                session,
            })
            .map_err(crate::StorageError::new);
            let saved = bytes.and_then(|bytes| self.storage.save(self.name, &bytes));
            self.notice = saved.err().map(|error| Notice::NotSaved(error.to_string()));
        }
    }
}

type Complaint = fn(alloc::string::String) -> Notice;

fn read<T: DeserializeOwned>(bytes: &[u8], is_valid: fn(&T) -> bool) -> Result<T, Complaint> {
    let damaged: Complaint = Notice::Damaged;
    let text = game_text::decode(bytes)
        .ok()
        .filter(|_| bytes.len() <= MAX_SAVE)
        .ok_or(damaged)?;
    match serde_json::from_str(&text).map_err(|_| damaged)? {
        Version { version: VERSION } => serde_json::from_str(&text)
            .ok()
            .map(|Envelope { session, .. }| session)
            .filter(is_valid)
            .ok_or(damaged),
        Version { version: 0 } => Err(damaged),
        Version { .. } => Err(Notice::Newer),
    }
}
