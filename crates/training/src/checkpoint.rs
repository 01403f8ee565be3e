//! The state of an unfinished run: a line that says which run it is, the number of its finished
//! parts in four bytes, and the networks so far.

use crate::{FileError, files};
use std::path::{Path, PathBuf};

pub(crate) struct Checkpoint {
    path: PathBuf,
    header: String,
}

impl Checkpoint {
    /// The checkpoint of the run that makes a file. `run` tells it from other runs.
    pub(crate) fn beside(network_file: &Path, run: &str) -> Self {
        let mut path = network_file.as_os_str().to_owned();
        path.push(".checkpoint");
        Self {
            path: path.into(),
            header: format!("{run}\n"),
        }
    }

    /// The finished parts and the networks, or `None` if there is no checkpoint.
    pub(crate) fn load<T>(
        &self,
        decode: impl FnOnce(&[u8]) -> Option<T>,
    ) -> Result<Option<(u32, T)>, FileError> {
        if !self.path.exists() {
            return Ok(None);
        }

        let bytes = files::read(&self.path)?;
        if let Some(body) = bytes.strip_prefix(self.header.as_bytes())
            && let Some((parts_done, networks)) = body.split_first_chunk()
            && let Some(networks) = decode(networks)
        {
            return Ok(Some((u32::from_le_bytes(*parts_done), networks)));
        }
        Err(FileError::unusable(
            &self.path,
            "this is not a checkpoint of this run: delete it to start afresh",
        ))
    }

    pub(crate) fn save(&self, parts_done: u32, networks: &[u8]) -> Result<(), FileError> {
        let mut bytes = self.header.clone().into_bytes();
        bytes.extend(parts_done.to_le_bytes());
        bytes.extend(networks);
        files::write(&self.path, &bytes)
    }

    pub(crate) fn remove(self) -> Result<(), FileError> {
        if self.path.exists() {
            files::remove(&self.path)?;
        }
        Ok(())
    }
}
