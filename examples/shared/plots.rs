//! Writing plots and pages.

use game_tui::console::{Outcome, write_file};
use std::fs::File;
use std::io::Read;
use std::path::Path;

/// Writes SVG or HTML to a file. It may replace an earlier plot or page, but nothing else, so that
/// a slip in the flags cannot cost a file of games.
///
/// # Errors
/// If the file holds something else, or cannot be written.
pub fn write_markup(path: &Path, markup: &str) -> Outcome {
    check_markup_file(path)?;
    write_file(path, markup)
}

/// Checks that [`write_markup`] can be expected to work, before the work that it is to keep.
pub(crate) fn check_markup_file(path: &Path) -> Outcome {
    if !path.with_file_name(".").is_dir() {
        return Err(format!("{}: its folder does not exist", path.display()).into());
    }
    let mut first = [0];
    let has_content = path.is_file()
        && File::open(path).is_ok_and(|mut file| file.read_exact(&mut first).is_ok());
    if has_content && first != *b"<" {
        let path = path.display();
        return Err(
            format!("{path}: it holds something other than a plot or a page, and is kept").into(),
        );
    }
    Ok(())
}
