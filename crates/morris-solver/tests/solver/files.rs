//! Files of the first format: whole, damaged and forged.

use crate::{SMALL, position, three_against_three};
use morris_solver::{Error, Solver, Tables, Verdict};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use std::fs;
use tempfile::TempDir;

const FORMAT_1: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/format-1");

/// A placing table of one block.
const PLACING_FILE: &str = "2v2+1v1.mtb";
/// A position of that table. Each has a mill to make with its last man, and the one to move makes
/// it first.
const PLACING_WIN: &str = "white=a7,d7 black=a1,d1 hand=1,1";

// Where the fields of a file with one block start.
const MAGIC: usize = 0;
const VERSION: usize = 8;
const MEN: usize = 12;
const COUNTS: usize = 16;
const BLOCK_LENGTH: usize = 72;
const BLOCK_CHECKSUM: usize = 76;
const HEADER_CHECKSUM: usize = 80;
const BLOCK: usize = 84;

fn stored_file(name: &str) -> Vec<u8> {
    fs::read(format!("{FORMAT_1}/{name}")).unwrap()
}

fn folder_with(name: &str, bytes: &[u8]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), bytes).unwrap();
    folder
}

fn overwrite(bytes: &mut [u8], offset: usize, word: u32) {
    bytes[offset..][..4].copy_from_slice(&word.to_le_bytes());
}

/// The placing table, with one word changed.
fn altered(offset: usize, word: u32) -> Vec<u8> {
    let mut bytes = stored_file(PLACING_FILE);
    overwrite(&mut bytes, offset, word);
    bytes
}

/// A file of one block, with its checksums made right.
fn with_checksums(mut bytes: Vec<u8>) -> Vec<u8> {
    let block_checksum = crc32fast::hash(&bytes[BLOCK..]);
    overwrite(&mut bytes, BLOCK_CHECKSUM, block_checksum);
    let header_checksum = crc32fast::hash(&bytes[..HEADER_CHECKSUM]);
    overwrite(&mut bytes, HEADER_CHECKSUM, header_checksum);
    bytes
}

/// Asserts that a probe refuses these bytes as the placing table, and why.
#[track_caller]
fn assert_refused(bytes: &[u8], expected_reason: &str) {
    let folder = folder_with(PLACING_FILE, bytes);
    let tables = Tables::open(folder.path()).unwrap();

    let error = tables.probe(&position(PLACING_WIN)).unwrap_err();
    assert!(error.to_string().ends_with(expected_reason), "{error}");
}

#[test]
fn a_table_of_format_1_still_opens() {
    let tables = Tables::open(FORMAT_1).unwrap();
    for ending in three_against_three() {
        let value = tables.probe(&ending.position).unwrap().unwrap();
        assert_eq!(value.verdict().to_string(), ending.result);
        assert_eq!(value.distance().unwrap_or(0), ending.plies);
    }

    let value = tables.probe(&position(PLACING_WIN)).unwrap().unwrap();
    assert_eq!(value.verdict(), Verdict::Win);
}

/// How many of two probes, in different blocks, still answer once their file is gone.
fn probes_kept_by_a_cache_of(bytes: usize) -> usize {
    let folder = folder_with(PLACING_FILE, &stored_file(PLACING_FILE));
    fs::write(folder.path().join("3v3.mtb"), stored_file("3v3.mtb")).unwrap();
    let tables = Tables::open_with_cache(folder.path(), bytes).unwrap();

    let positions = [position(PLACING_WIN), three_against_three()[0].position];
    let values = positions.map(|position| tables.probe(&position).unwrap());
    folder.close().unwrap();

    let mut kept = 0;
    for (position, value) in positions.iter().zip(values) {
        if let Ok(again) = tables.probe(position) {
            assert_eq!(again, value);
            kept += 1;
        }
    }
    kept
}

#[test]
fn the_cache_keeps_as_many_blocks_as_fit_in_its_size() {
    assert_eq!(probes_kept_by_a_cache_of(0), 0);
    assert_eq!(probes_kept_by_a_cache_of(63 << 10), 1);
    assert_eq!(probes_kept_by_a_cache_of(64 << 10), 2);
    assert_eq!(probes_kept_by_a_cache_of(usize::MAX), 2);
}

#[test]
fn each_kind_of_damage_is_named() {
    assert_refused(&altered(MAGIC, 0), "it is not a table");
    assert_refused(&altered(VERSION, 2), "format 2, and this release reads 1");
    assert_refused(&altered(COUNTS, 0), "its header fails its checksum");
    assert_refused(&altered(BLOCK, 0), "block 0 fails its checksum");

    let whole = stored_file(PLACING_FILE);
    assert_refused(&whole[..BLOCK - 1], "it is cut short");
    assert_refused(&whole[..100], "it has 100 bytes, and should have 351");
}

#[test]
fn right_checksums_do_not_get_a_forged_table_accepted() {
    let forged = |offset, word| with_checksums(altered(offset, word));

    assert_refused(&forged(MEN, 0), "it holds another table");
    assert_refused(&forged(BLOCK_LENGTH, u32::MAX), "a block is too long");
    assert_refused(&forged(BLOCK, 0), "block 0 does not decompress");
}

#[test]
fn a_forged_block_with_too_few_values_is_refused() {
    let block = zstd::bulk::compress(&[0], 0).unwrap();
    let mut bytes = altered(BLOCK_LENGTH, block.len() as u32);
    bytes.truncate(BLOCK);
    bytes.extend(block);

    assert_refused(&with_checksums(bytes), "block 0 does not decompress");
}

/// Damages table 3v3 at one byte. A quarter of the values of `flip` cut the file short there, and
/// the others flip those bits.
fn check_damaged_table(offset: usize, flip: u8) {
    let mut bytes = stored_file("3v3.mtb");
    if flip.is_multiple_of(4) {
        bytes.truncate(offset);
    } else {
        bytes[offset] ^= flip;
    }
    let folder = folder_with("3v3.mtb", &bytes);

    // A probe reads one block, so it may well miss the damage.
    let tables = Tables::open(folder.path()).unwrap();
    for ending in three_against_three() {
        match tables.probe(&ending.position) {
            Ok(value) => assert_eq!(value, SMALL.probe(&ending.position).unwrap()),
            Err(error) => assert!(error.to_string().starts_with("table 3v3 "), "{error}"),
        }
    }

    // Verifying reads every block, so it may not.
    let verified = Solver::new(folder.path()).with_men(6).verify(1000, |_| {});
    assert!(
        matches!(verified, Err(Error::Damaged { .. })),
        "{verified:?}"
    );
}

#[test]
fn a_damaged_table_is_an_error_that_names_it_and_never_a_wrong_answer() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    // The header is small, so it gets half of the damage to itself.
    for end in [140, 50_000] {
        for _ in 0..30 {
            check_damaged_table(rng.random_range(0..end), rng.random());
        }
    }
}
