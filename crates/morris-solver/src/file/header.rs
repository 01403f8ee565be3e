//! Everything in a file that comes before the blocks. The [parent module](super) has the layout.

use super::{Damage, block};
use crate::{Counts, TableId, Tally};

const MAGIC: [u8; 8] = *b"MORRISTB";
pub(super) const VERSION: u32 = 1;

const ID_BYTES: usize = 4;
/// Two tallies of three numbers, and the longest distance.
const COUNTS_BYTES: usize = (2 * 3 + 1) * size_of::<u64>();
const CHECKSUM_BYTES: usize = size_of::<u32>();
/// A block's length and its checksum.
const ENTRY_BYTES: usize = size_of::<u32>() + CHECKSUM_BYTES;
const INDEX_OFFSET: usize = MAGIC.len() + size_of::<u32>() + ID_BYTES + COUNTS_BYTES;

/// What the index says about one block.
#[derive(Clone, Copy, Debug)]
pub(super) struct IndexEntry {
    /// Where the block starts in the file. It is not stored, but added up from the lengths.
    pub(super) offset: u64,
    pub(super) length: u32,
    pub(super) checksum: u32,
}

/// A header that has been read and checked.
#[derive(Debug)]
pub(super) struct Header {
    pub(super) counts: Counts,
    pub(super) index: Vec<IndexEntry>,
    /// The size that the whole file should have.
    pub(super) file_size: u64,
}

/// The bytes in the header of table `id`.
pub(super) fn size(id: TableId) -> usize {
    INDEX_OFFSET + block::count(id) * ENTRY_BYTES + CHECKSUM_BYTES
}

/// The header for table `id` with these stored blocks.
pub(super) fn encode(id: TableId, counts: &Counts, blocks: &[Vec<u8>]) -> Vec<u8> {
    let mut bytes = Vec::new();
    bytes.extend(MAGIC);
    bytes.extend(VERSION.to_le_bytes());
    bytes.extend(id_bytes(id));

    for tally in [counts.all, counts.distinct] {
        bytes.extend(tally.wins.to_le_bytes());
        bytes.extend(tally.draws.to_le_bytes());
        bytes.extend(tally.losses.to_le_bytes());
    }
    bytes.extend(u64::from(counts.longest).to_le_bytes());

    for block in blocks {
        bytes.extend((block.len() as u32).to_le_bytes());
        bytes.extend(crc32fast::hash(block).to_le_bytes());
    }

    let checksum = crc32fast::hash(&bytes);
    bytes.extend(checksum.to_le_bytes());
    debug_assert_eq!(bytes.len(), size(id), "the blocks are not this table's");
    bytes
}

/// Reads the header of table `id` from the start of a file.
pub(super) fn decode(id: TableId, bytes: &[u8]) -> Result<Header, Damage> {
    let mut fields = Fields(bytes);

    // The version comes before the checksum, because another format may keep that elsewhere.
    let magic = fields.bytes()?;
    let version = fields.u32()?;
    if magic != MAGIC {
        return Err(Damage::NotATable);
    }
    if version != VERSION {
        return Err(Damage::OtherVersion(version));
    }

    verify_checksum(bytes, size(id) - CHECKSUM_BYTES)?;
    if fields.bytes()? != id_bytes(id) {
        return Err(Damage::OtherTable);
    }

    let counts = Counts {
        all: fields.tally()?,
        distinct: fields.tally()?,
        longest: fields.u64()? as u8,
    };

    let mut index = Vec::new();
    let mut offset = size(id) as u64;
    for _ in 0..block::count(id) {
        let length = fields.u32()?;
        let checksum = fields.u32()?;
        // A block of any length would be read whole before it failed its checksum.
        if length as usize > block::MAX_STORED_BYTES {
            return Err(Damage::BlockTooLong);
        }

        index.push(IndexEntry {
            offset,
            length,
            checksum,
        });
        offset += u64::from(length);
    }

    Ok(Header {
        counts,
        index,
        file_size: offset,
    })
}

/// Checks the first `length` bytes against the checksum that follows them.
fn verify_checksum(bytes: &[u8], length: usize) -> Result<(), Damage> {
    let (covered, rest) = bytes.split_at_checked(length).ok_or(Damage::CutShort)?;
    if Fields(rest).u32()? != crc32fast::hash(covered) {
        return Err(Damage::HeaderChecksum);
    }
    Ok(())
}

fn id_bytes(id: TableId) -> [u8; ID_BYTES] {
    [id.mover, id.waiting, id.mover_hand, id.waiting_hand]
}

/// The bytes that are still to be read. Each method takes one field off the front.
struct Fields<'a>(&'a [u8]);

impl Fields<'_> {
    fn bytes<const N: usize>(&mut self) -> Result<[u8; N], Damage> {
        let (field, rest) = self.0.split_first_chunk().ok_or(Damage::CutShort)?;
        self.0 = rest;
        Ok(*field)
    }

    fn u32(&mut self) -> Result<u32, Damage> {
        self.bytes().map(u32::from_le_bytes)
    }

    fn u64(&mut self) -> Result<u64, Damage> {
        self.bytes().map(u64::from_le_bytes)
    }

    fn tally(&mut self) -> Result<Tally, Damage> {
        Ok(Tally {
            wins: self.u64()?,
            draws: self.u64()?,
            losses: self.u64()?,
        })
    }
}
