//! Writes a table to its file.

use super::{block, header};
use crate::{Counts, Error, TableId};
use game_ai::threads;
use game_text::{remove_unfinished, replace_file};
use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::time::Duration;

const BUFFER_BYTES: usize = 1024 * 1024;

/// Writes a table into a folder.
pub(crate) fn write(
    folder: &Path,
    id: TableId,
    codes: &[u8],
    counts: &Counts,
    threads: usize,
) -> Result<(), Error> {
    let path = super::path(folder, id);
    remove_unfinished(&path, Duration::ZERO);
    replace_file(&path, |file| write_file(file, id, codes, counts, threads))
        .map_err(Error::io(&path))
}

fn write_file(
    file: &mut File,
    id: TableId,
    codes: &[u8],
    counts: &Counts,
    threads: usize,
) -> io::Result<()> {
    let blocks = compress_blocks(id, codes, threads)?;

    let mut file = BufWriter::with_capacity(BUFFER_BYTES, file);
    file.write_all(&header::encode(id, counts, &blocks))?;
    for block in &blocks {
        file.write_all(block)?;
    }
    file.flush()
}

/// The stored form of each block, in order.
fn compress_blocks(id: TableId, codes: &[u8], threads: usize) -> io::Result<Vec<Vec<u8>>> {
    // Each job fills a slot of its own, so the order does not depend on the threads.
    let mut slots: Vec<io::Result<Vec<u8>>> = Vec::new();
    slots.resize_with(block::count(id), || Ok(Vec::new()));

    let jobs = codes.chunks(block::codes_per_block(id)).zip(&mut slots);
    threads::for_each(threads, jobs, |(codes, slot)| {
        *slot = block::compress(id, codes);
    });
    slots.into_iter().collect()
}
