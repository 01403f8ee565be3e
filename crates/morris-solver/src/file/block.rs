//! A block: a run of a table's codes, stored as one zstd frame.
//!
//! Before compression a block has 32 KiB, or less at the end of a table. With empty hands each byte
//! is one code. While placing, a byte holds four:
//!
//! ```text
//!  7      6 5      4 3      2 1      0
//! +--------+--------+--------+--------+
//! | fourth | third  | second | first  |
//! +--------+--------+--------+--------+
//! ```

use crate::TableId;
use std::io;

/// The size of a full block before compression.
pub(super) const BYTES: usize = 32 * 1024;
/// A bound on a block's stored size. Compression can add a few bytes, and no more.
pub(super) const MAX_STORED_BYTES: usize = 2 * BYTES;

const COMPRESSION_LEVEL: i32 = 3;

const PACKED_BITS: usize = 2;
const PACKED_MASK: u8 = (1 << PACKED_BITS) - 1;
const PACKED_PER_BYTE: usize = u8::BITS as usize / PACKED_BITS;

fn codes_per_byte(id: TableId) -> usize {
    if id.is_placing() { PACKED_PER_BYTE } else { 1 }
}

/// The codes in a full block of table `id`.
pub(super) fn codes_per_block(id: TableId) -> usize {
    BYTES * codes_per_byte(id)
}

/// The blocks in table `id`.
pub(super) fn count(id: TableId) -> usize {
    id.len().div_ceil(codes_per_block(id))
}

/// The stored form of one block of table `id`.
pub(super) fn compress(id: TableId, codes: &[u8]) -> io::Result<Vec<u8>> {
    let mut stored = if id.is_placing() {
        let packed: Vec<u8> = codes.chunks(PACKED_PER_BYTE).map(pack).collect();
        zstd::bulk::compress(&packed, COMPRESSION_LEVEL)?
    } else {
        zstd::bulk::compress(codes, COMPRESSION_LEVEL)?
    };

    // The buffer has room for the worst case, and all the blocks of a table are held at once.
    stored.shrink_to_fit();
    Ok(stored)
}

/// A block after decompression.
pub(super) struct Block {
    bytes: Vec<u8>,
    is_packed: bool,
}

impl Block {
    /// Block `number` of table `id`, or `None` unless `stored` gives just the bytes that it needs.
    pub(super) fn decompress(id: TableId, number: usize, stored: &[u8]) -> Option<Self> {
        let codes_left = id.len() - number * codes_per_block(id);
        let expected_bytes = codes_left.div_ceil(codes_per_byte(id)).min(BYTES);

        let bytes = zstd::bulk::decompress(stored, BYTES).ok()?;
        if bytes.len() != expected_bytes {
            return None;
        }
        Some(Self {
            bytes,
            is_packed: id.is_placing(),
        })
    }

    /// The code at an index within the block.
    pub(super) fn code(&self, index: usize) -> u8 {
        if self.is_packed {
            unpack(self.bytes[index / PACKED_PER_BYTE])[index % PACKED_PER_BYTE]
        } else {
            self.bytes[index]
        }
    }

    /// Copies out every code. `codes` must be just as long as that needs.
    pub(super) fn copy_to(&self, codes: &mut [u8]) {
        if !self.is_packed {
            codes.copy_from_slice(&self.bytes);
            return;
        }

        let (groups, rest) = codes.as_chunks_mut::<PACKED_PER_BYTE>();
        for (group, &byte) in groups.iter_mut().zip(&self.bytes) {
            *group = unpack(byte);
        }

        // The last byte of a table may be only partly used.
        let rest_start = groups.len() * PACKED_PER_BYTE;
        for (nth, code) in rest.iter_mut().enumerate() {
            *code = self.code(rest_start + nth);
        }
    }
}

/// Packs up to four codes of a placing table into a byte.
#[inline]
fn pack(codes: &[u8]) -> u8 {
    let mut byte = 0;
    for &code in codes.iter().rev() {
        debug_assert!(code <= PACKED_MASK, "this is not a placing table's code");
        byte = (byte << PACKED_BITS) | code;
    }
    byte
}

#[inline]
fn unpack(byte: u8) -> [u8; PACKED_PER_BYTE] {
    std::array::from_fn(|nth| (byte >> (nth * PACKED_BITS)) & PACKED_MASK)
}
