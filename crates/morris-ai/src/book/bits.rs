//! Numbers as strings of bits, of which small numbers take the fewest. Bits go highest first.
//!
//! Elias's gamma code writes a 0 for each binary digit of a number but the first, and then the
//! digits:
//!
//! ```text
//! 1 → 1      2 → 010      3 → 011      4 → 00100      9 → 0001001
//! ```

use alloc::vec::Vec;

const BYTE_BITS: usize = u8::BITS as usize;
const HIGHEST_BIT: u8 = 1 << (u8::BITS - 1);

/// Every read gives `None` if the bytes end too soon.
pub(super) struct Reader<'a> {
    bytes: &'a [u8],
    bits_read: usize,
}

impl<'a> Reader<'a> {
    pub(super) fn new(bytes: &'a [u8]) -> Self {
        Self {
            bytes,
            bits_read: 0,
        }
    }

    fn bit(&mut self) -> Option<bool> {
        let byte = self.bytes.get(self.bits_read / BYTE_BITS)?;
        let mask = HIGHEST_BIT >> (self.bits_read % BYTE_BITS);
        self.bits_read += 1;
        Some(byte & mask != 0)
    }

    /// Reads `count` bits, and puts them after those of `number`.
    pub(super) fn append_to(&mut self, mut number: u64, count: u32) -> Option<u64> {
        for _ in 0..count {
            number = (number << 1) | u64::from(self.bit()?);
        }
        Some(number)
    }

    pub(super) fn gamma(&mut self) -> Option<u64> {
        let mut zeros = 0;
        while !self.bit()? {
            zeros += 1;
        }
        self.append_to(1, zeros)
    }
}

#[derive(Default)]
pub(super) struct Writer {
    /// The last is filled up with zeros, which are no whole gamma code.
    pub(super) bytes: Vec<u8>,
    bits_written: usize,
}

impl Writer {
    /// Writes the lowest `count` bits of `number`.
    pub(super) fn bits(&mut self, number: u64, count: u32) {
        for place in (0..count).rev() {
            let used = self.bits_written % BYTE_BITS;
            if used == 0 {
                self.bytes.push(0);
            }
            if (number >> place) & 1 == 1 {
                self.bytes[self.bits_written / BYTE_BITS] |= HIGHEST_BIT >> used;
            }
            self.bits_written += 1;
        }
    }

    /// Writes a number that is at least 1.
    pub(super) fn gamma(&mut self, number: u64) {
        let zeros = number.ilog2();
        self.bits(0, zeros);
        self.bits(number, zeros + 1);
    }
}
