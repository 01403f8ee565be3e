//! A book's file: a map from keys to small numbers, in which most keys have none.
//!
//! The entries are sorted, and each is stored as the gap from the key before, and its number. So
//! an entry takes about as many bits as it takes to say how rare entries are. They are cut into
//! blocks, of which a look-up decodes one. Numbers of several bytes have the low byte first.
//!
//! ```text
//! bytes    content
//! 4        the number of blocks
//! 12 each  the directory: a block's first key in 8 bytes, and its end in the rest in 4
//! rest     the blocks
//!
//! a block  gamma(k + 1), and then its entries
//! an entry gamma((gap >> k) + 1), the gap's lowest k bits, gamma(number)
//! ```
//!
//! The gaps are thus in the exponential Golomb code of order *k*, and each block has the order that
//! makes it shortest. A gap is the count of keys that are left out.

use super::bits::{Reader, Writer};
use alloc::vec::Vec;
use core::num::NonZero;

/// A key, and its number.
pub type Entry = (u64, NonZero<u8>);

const MAX_ORDER: u32 = 12;

/// A block's line in the directory.
#[derive(Clone, Copy)]
struct Heading {
    first_key: u64,
    end: u32,
}

impl Heading {
    const BYTES: usize = 12;

    fn from_bytes(bytes: &[u8; Self::BYTES]) -> Self {
        let [first_key @ .., a, b, c, d] = *bytes;
        Self {
            first_key: u64::from_le_bytes(first_key),
            end: u32::from_le_bytes([a, b, c, d]),
        }
    }
}

/// The number that a file has for a key. A damaged file gives a wrong answer, and no panic.
pub(super) fn get(file: &[u8], key: u64) -> Option<NonZero<u8>> {
    let (count, rest) = file.split_first_chunk()?;
    let directory_bytes = Heading::BYTES.checked_mul(u32::from_le_bytes(*count) as usize)?;
    let (directory, blocks) = rest.split_at_checked(directory_bytes)?;
    let (directory, _) = directory.as_chunks();

    let begun = directory.partition_point(|line| Heading::from_bytes(line).first_key <= key);
    let (line, earlier) = directory[..begun].split_last()?;
    let heading = Heading::from_bytes(line);
    let start = earlier
        .last()
        .map_or(0, |line| Heading::from_bytes(line).end);

    let block = blocks.get(start as usize..heading.end as usize)?;
    find_in_block(block, key.checked_sub(heading.first_key)?)
}

/// `distance` is how far the key is beyond the block's first.
fn find_in_block(block: &[u8], mut distance: u64) -> Option<NonZero<u8>> {
    let mut reader = Reader::new(block);
    let order = u32::try_from(reader.gamma()?.checked_sub(1)?).ok()?;
    loop {
        let high_bits = reader.gamma()?.checked_sub(1)?;
        let gap = reader.append_to(high_bits, order)?;
        let number = reader.gamma()?;

        distance = distance.checked_sub(gap)?;
        if distance == 0 {
            return NonZero::new(number as u8);
        }
        distance -= 1;
    }
}

/// The file for these entries, whose keys must rise. Longer blocks make it smaller, and slower.
pub fn write(entries: &[Entry], block_length: usize) -> Vec<u8> {
    let count = entries.len().div_ceil(block_length) as u32;
    let mut file = count.to_le_bytes().to_vec();

    let mut blocks = Vec::new();
    for block in entries.chunks(block_length) {
        let codings = (0..=MAX_ORDER).map(|order| write_block(block, order));
        blocks.extend(codings.min_by_key(Vec::len).unwrap_or_default());

        let (first_key, _) = block[0];
        file.extend(first_key.to_le_bytes());
        file.extend((blocks.len() as u32).to_le_bytes());
    }
    file.extend(blocks);
    file
}

fn write_block(entries: &[Entry], order: u32) -> Vec<u8> {
    let mut writer = Writer::default();
    writer.gamma(u64::from(order) + 1);

    let (mut next_key, _) = entries[0];
    for &(key, number) in entries {
        let gap = key - next_key;
        writer.gamma((gap >> order) + 1);
        writer.bits(gap, order);
        writer.gamma(number.get().into());
        next_key = key + 1;
    }
    writer.bytes
}

#[cfg(test)]
mod tests {
    use super::*;
    use alloc::collections::BTreeMap;
    use game_ai::Rng;

    fn random_map(rng: &mut Rng) -> BTreeMap<u64, NonZero<u8>> {
        let mut map = BTreeMap::new();
        let mut key = rng.below(2) as u64;
        for _ in 0..rng.below(40) {
            map.insert(key, NonZero::new(1 + rng.below(255) as u8).unwrap());
            let gap_bits = rng.below(36);
            key += 1 + rng.next_u64() % (1 << gap_bits);
        }
        map
    }

    #[test]
    fn a_file_answers_as_the_map_that_it_was_written_from() {
        let mut rng = Rng::new(1);
        for block_length in (1..50).cycle().take(200) {
            let map = random_map(&mut rng);
            let file = write(&Vec::from_iter(map.clone()), block_length);

            let around = |&key: &u64| [key.saturating_sub(1), key, key + 1];
            for key in map.keys().flat_map(around).chain([0, u64::MAX]) {
                assert_eq!(get(&file, key), map.get(&key).copied());
            }
        }
    }

    #[test]
    fn a_file_that_is_cut_short_lacks_its_last_entry() {
        let entries = [3, 40, 500].map(|key| (key, NonZero::<u8>::MAX));
        let file = write(&entries, 2);
        for length in 0..file.len() {
            assert_eq!(get(&file[..length], 500), None);
        }
    }
}
