//! Reads and writes one session's save, and never overwrites one that it could not read.

use crate::{MAX_SAVE, Notice, Storage, StorageError};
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

/// Why a save cannot be read.
enum Fault {
    Damaged,
    Newer,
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
        let state = saves.resume(is_valid).unwrap_or_else(|error| {
            saves.blocked = true;
            saves.notice = Some(Notice::NotSaved(error.to_string()));
            None
        });
        (saves, state)
    }

    /// Reads the save, or else sets it aside and leaves a notice.
    fn resume<T: DeserializeOwned>(
        &mut self,
        is_valid: fn(&T) -> bool,
    ) -> Result<Option<T>, StorageError> {
        let Some(bytes) = self.storage.load(self.name)? else {
            return Ok(None);
        };
        let fault = match read(&bytes) {
            Ok(state) if is_valid(&state) => return Ok(Some(state)),
            Ok(_) => Fault::Damaged,
            Err(fault) => fault,
        };

        let place = self.storage.set_aside(self.name)?;
        self.notice = Some(match fault {
            Fault::Damaged => Notice::Damaged(place),
            Fault::Newer => Notice::Newer(place),
        });
        Ok(None)
    }

    /// Saves, and replaces the notice with the outcome.
    pub(crate) fn write(&mut self, session: &impl Serialize) {
        if !self.blocked {
            let error = self.try_to_write(session).err();
            self.notice = error.map(|error| Notice::NotSaved(error.to_string()));
        }
    }

    fn try_to_write(&mut self, session: &impl Serialize) -> Result<(), StorageError> {
        let envelope = Envelope {
            version: VERSION,
            session,
        };
        let bytes = serde_json::to_vec(&envelope).map_err(StorageError::new)?;
        if bytes.len() > MAX_SAVE {
            let limit = MAX_SAVE >> 20;
            return Err(StorageError::new(format_args!(
                "it is over the limit of {limit} MiB"
            )));
        }
        self.storage.save(self.name, &bytes)
    }
}

fn read<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Fault> {
    if bytes.len() > MAX_SAVE {
        return Err(Fault::Damaged);
    }
    let text = game_text::decode(bytes);

    let Version { version } = serde_json::from_str(&text).map_err(|_| Fault::Damaged)?;
    if version > VERSION {
        return Err(Fault::Newer);
    }
    match serde_json::from_str::<Envelope<T>>(&text) {
        Ok(envelope) if version == VERSION => Ok(envelope.session),
        _ => Err(Fault::Damaged),
    }
}
