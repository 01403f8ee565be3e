//! A table on disk: a [header], then [blocks](block) that are compressed and checked one by one, so
//! that a probe reads only one of them.
//!
//! Numbers are in little-endian order. With `n` blocks, a file is:
//!
//! ```text
//! offset   bytes   content
//! 0        8       "MORRISTB"
//! 8        4       the version of the format
//! 12       4       the men of the mover and of the opponent, then their hands
//! 16       3 × 8   the wins, draws and losses among all positions
//! 40       3 × 8   the same up to symmetry
//! 64       8       the longest distance
//! 72       n × 8   the index: each block's length (4) and the CRC-32 of its stored bytes (4)
//! 72 + 8n  4       the CRC-32 of everything above
//! 76 + 8n          the blocks, with no gaps
//! ```
//!
//! The file does not hold `n`, which follows from the size of the table.

mod block;
mod header;
mod reading;
mod writing;

pub(crate) use reading::{BlockCache, TableFile};
pub(crate) use writing::write;

use crate::TableId;
use std::path::{Path, PathBuf};

/// Where table `id` is kept in a folder.
pub(crate) fn path(folder: &Path, id: TableId) -> PathBuf {
    folder.join(format!("{id}.mtb"))
}

/// What is wrong with a file. Its text is the reason in an [`Error::Damaged`](crate::Error).
#[derive(Debug, thiserror::Error)]
enum Damage {
    #[error("it is not a table")]
    NotATable,
    #[error("it has format {0}, and this release reads {current}", current = header::VERSION)]
    OtherVersion(u32),
    #[error("it is cut short")]
    CutShort,
    #[error("its header fails its checksum")]
    HeaderChecksum,
    #[error("it holds another table")]
    OtherTable,
    #[error("a block is too long")]
    BlockTooLong,
    #[error("it has {actual} bytes, and should have {expected}")]
    WrongSize { actual: u64, expected: u64 },
    #[error("block {0} fails its checksum")]
    BlockChecksum(usize),
    #[error("block {0} does not decompress")]
    BlockContent(usize),
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Counts;

    /// No small run of the solver writes a placing table, so made-up codes stand in for one.
    #[test]
    fn a_placing_table_is_read_back_as_it_was_written() {
        let folder = tempfile::tempdir().unwrap();

        // The first ends within a byte, and the second has more than one block.
        for name in ["0v0+9v9", "3v3+6v6"] {
            let id = TableId::all().find(|id| id.to_string() == name).unwrap();
            let codes: Vec<u8> = (1..=id.len()).map(|index| (index % 3) as u8).collect();
            write(folder.path(), id, &codes, &Counts::default(), 2).unwrap();

            let file = TableFile::open(folder.path(), id).unwrap();
            assert!(file.read_all(2).unwrap() == codes, "{name}");
            let last = codes.len() - 1;
            let code = file.read_code(last, &BlockCache::new(0));
            assert_eq!(code.unwrap(), codes[last], "{name}");
        }
    }
}
