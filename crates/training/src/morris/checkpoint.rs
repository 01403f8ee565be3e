//! The state of an unfinished run: a line that says which run it is, the number of finished epochs
//! in four bytes, and the networks.
//!
//! It lacks what rounding takes from the weights, and the optimiser's averages. So a resumed run
//! gives networks as good as an unbroken one, but not the same bytes.

use super::pupil::Pupil;
use super::{Error, Source};
use crate::files;
use morris_ai::internals::network::Family;
use std::path::{Path, PathBuf};

pub(super) struct Checkpoint {
    path: PathBuf,
    header: String,
}

impl Checkpoint {
    pub(super) fn beside(network_file: &Path, source: &Source, epochs: u32) -> Self {
        let mut path = network_file.as_os_str().to_owned();
        path.push(".checkpoint");
        Self {
            path: path.into(),
            header: format!("{epochs} epochs from {source:?}\n"),
        }
    }

    /// The finished epochs and the networks, or `None` if there is no checkpoint.
    pub(super) fn load(&self, family: Family) -> Result<Option<(u32, Pupil)>, Error> {
        if !self.path.exists() {
            return Ok(None);
        }
        match self.decode(family, &files::read(&self.path)?) {
            Some(resumed) => Ok(Some(resumed)),
            None => Err(Error::OtherCheckpoint(self.path.clone())),
        }
    }

    fn decode(&self, family: Family, bytes: &[u8]) -> Option<(u32, Pupil)> {
        let body = bytes.strip_prefix(self.header.as_bytes())?;
        let (epochs_done, networks) = body.split_first_chunk()?;
        let pupil = Pupil::from_bytes(family, networks)?;
        Some((u32::from_le_bytes(*epochs_done), pupil))
    }

    pub(super) fn save(&self, epochs_done: u32, pupil: &Pupil) -> Result<(), Error> {
        let mut bytes = self.header.clone().into_bytes();
        bytes.extend(epochs_done.to_le_bytes());
        bytes.extend(pupil.to_bytes());
        Ok(files::write(&self.path, &bytes)?)
    }

    pub(super) fn remove(self) -> Result<(), Error> {
        if self.path.exists() {
            files::remove(&self.path)?;
        }
        Ok(())
    }
}
