//! Writes a table to its file.

use super::{block, header};
use crate::{Counts, Error, TableId, workers};
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::Path;

const BUFFER_BYTES: usize = 1024 * 1024;

/// Writes a table into a folder.
///
/// The bytes go to a temporary file, which is synced and then renamed (an atomic write). So however
/// the process ends, a file that has a table's name is whole.
pub(crate) fn write(
    folder: &Path,
    id: TableId,
    codes: &[u8],
    counts: &Counts,
    threads: usize,
) -> Result<(), Error> {
    let path = super::path(folder, id);
    let temporary = path.with_extension("part");

    let written = write_file(&temporary, id, codes, counts, threads)
        .and_then(|()| fs::rename(&temporary, &path));
    if written.is_err() {
        // If this fails too, the first error is still the one to report.
        _ = fs::remove_file(&temporary);
    }
    written.map_err(Error::io(&path))
}

fn write_file(
    path: &Path,
    id: TableId,
    codes: &[u8],
    counts: &Counts,
    threads: usize,
) -> io::Result<()> {
    let blocks = compress_blocks(id, codes, threads)?;

    let mut file = BufWriter::with_capacity(BUFFER_BYTES, File::create(path)?);
    file.write_all(&header::encode(id, counts, &blocks))?;
    for block in &blocks {
        file.write_all(block)?;
    }
    file.into_inner()?.sync_all()
}

/// The stored form of each block, in order.
fn compress_blocks(id: TableId, codes: &[u8], threads: usize) -> io::Result<Vec<Vec<u8>>> {
    // Each job fills a slot of its own, so the order does not depend on the threads.
    let mut slots: Vec<io::Result<Vec<u8>>> = Vec::new();
    slots.resize_with(block::count(id), || Ok(Vec::new()));

    let jobs = codes.chunks(block::codes_per_block(id)).zip(&mut slots);
    workers::for_each(threads, jobs, |(codes, slot)| {
        *slot = block::compress(id, codes);
    });
    slots.into_iter().collect()
}
