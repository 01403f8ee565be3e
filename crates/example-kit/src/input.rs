//! Reading files within limits.

use crate::Outcome;
use std::io::Read;
use std::path::Path;

/// Reads a file, but no more of it than is needed to see that it is over the limit for records.
///
/// # Errors
/// If it cannot be read or is too large. The message names it.
pub fn read_file(path: &Path) -> Outcome<Vec<u8>> {
    let mut bytes = Vec::new();
    let read = std::fs::File::open(path).and_then(|file| {
        file.take(game_text::MAX_FILE as u64 + 1)
            .read_to_end(&mut bytes)
    });
    if read.map_err(|error| format!("{}: {error}", path.display()))? > game_text::MAX_FILE {
        return Err(format!(
            "{} is over the limit of {} MiB",
            path.display(),
            game_text::MAX_FILE >> 20
        )
        .into());
    }
    Ok(bytes)
}
