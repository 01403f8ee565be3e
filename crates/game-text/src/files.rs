//! Writing a file so that it appears only once it is whole.

use alloc::borrow::ToOwned;
use alloc::format;
use core::sync::atomic::{AtomicU32, Ordering};
use core::time::Duration;
use std::fs::{self, DirEntry, File};
use std::io;
use std::path::Path;

/// Has `write` fill a new file beside `path`, waits until that is on the disk, and gives it the
/// path's name. So however the program ends, the name has either the old file or all of the new.
/// Any number of threads and programs may do this at once.
///
/// # Errors
/// If the file cannot be written. An older one then stays.
pub fn replace_file(
    path: &Path,
    write: impl FnOnce(&mut File) -> io::Result<()>,
) -> io::Result<()> {
    static PARTS: AtomicU32 = AtomicU32::new(0);
    let number = PARTS.fetch_add(1, Ordering::Relaxed);
    let mut part = path.as_os_str().to_owned();
    part.push(format!(".{}-{number}.part", std::process::id()));

    let written = File::create(&part).and_then(|mut file| {
        write(&mut file)?;
        file.sync_data()
    });
    let renamed = written.and_then(|()| fs::rename(&part, path));
    renamed.inspect_err(|_| _ = fs::remove_file(&part))
}

/// Removes what programs that were killed in [`replace_file`] have left beside `path`, if it has not
/// been written to for so long.
pub fn remove_unfinished(path: &Path, idle: Duration) {
    let (Some(folder), Some(name)) = (path.parent(), path.file_name()) else {
        return;
    };
    let name = name.to_string_lossy();
    for entry in fs::read_dir(Path::new(".").join(folder))
        .into_iter()
        .flatten()
        .flatten()
    {
        if is_part_of(&name, &entry) && age(&entry).is_some_and(|age| age >= idle) {
            _ = fs::remove_file(entry.path());
        }
    }
}

fn is_part_of(name: &str, entry: &DirEntry) -> bool {
    let file = entry.file_name();
    let file = file.to_string_lossy();
    let Some(rest) = file
        .strip_prefix(name)
        .and_then(|rest| rest.strip_prefix('.'))
    else {
        return false;
    };
    rest.strip_suffix(".part")
        .is_some_and(|id| id.split('-').all(|number| number.parse::<u32>().is_ok()))
}

fn age(entry: &DirEntry) -> Option<Duration> {
    entry.metadata().ok()?.modified().ok()?.elapsed().ok()
}
