//! Reading files and keeping checkpoints, with errors that name them.

use game_learn::parts::{Checkpoint, FileError};
use std::fs;
use std::path::Path;

pub(crate) fn read(path: &Path) -> Result<Vec<u8>, FileError> {
    fs::read(path).map_err(|cause| FileError::new(path, cause))
}

/// The checkpoint of the run that makes a file. `run` tells it from other runs.
pub(crate) fn checkpoint_beside(network_file: &Path, run: &str) -> Checkpoint {
    let mut path = network_file.as_os_str().to_owned();
    path.push(".checkpoint");
    Checkpoint::new(path, run)
}
