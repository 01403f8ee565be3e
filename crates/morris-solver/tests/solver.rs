//! The small tables, in memory and on disk.

use morris_rules::Position;
use morris_solver::{Error, Solver, Tables, Tally, Verdict};
use proptest::prelude::*;
use std::fs;
use std::sync::LazyLock;

static SMALL: LazyLock<Tables> = LazyLock::new(|| Tables::in_memory(8).unwrap());
const FORMAT_1: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/format-1");

/// Each position, its result, and the plies to the end of the game.
fn endings() -> impl Iterator<Item = (Position, String, u8)> {
    include_str!("data/endings.txt")
        .lines()
        .filter(|line| !line.starts_with('#'))
        .map(|line| {
            let columns: Vec<&str> = line.split(" | ").collect();
            (
                columns[0].parse().unwrap(),
                columns[1].into(),
                columns[2].parse().unwrap(),
            )
        })
}

fn three_against_three() -> impl Iterator<Item = (Position, String, u8)> {
    endings().filter(|(position, ..)| {
        morris_rules::Player::ALL.map(|player| position.men_left(player)) == [3, 3]
    })
}

#[test]
fn the_counts_are_the_published_ones_and_every_value_follows_from_its_successors() {
    let (folder, mut counts) = (
        tempfile::tempdir().unwrap(),
        std::collections::HashMap::new(),
    );
    let solver = Solver::new(folder.path()).with_men(8);
    solver
        .solve(|done| _ = counts.insert(done.table.to_string(), done.counts))
        .unwrap();
    let tally = |wins, draws, losses| Tally {
        wins,
        draws,
        losses,
    };
    for (table, all, distinct) in [
        (
            "3v3",
            tally(2_232_160, 4_112, 455_648),
            tally(140_621, 269, 28_736),
        ),
        (
            "4v3",
            tally(1_201_560, 10_863_360, 48_720),
            tally(75_397, 681_906, 3_095),
        ),
        (
            "3v4",
            tally(1_629_336, 10_484_304, 0),
            tally(102_281, 658_117, 0),
        ),
    ] {
        assert_eq!(
            (counts[table].all, counts[table].distinct),
            (all, distinct),
            "{table}"
        );
    }
    let Tally {
        wins,
        draws,
        losses,
    } = counts["4v4"].distinct;
    assert_eq!(
        (counts["4v4"].all, wins + draws + losses),
        (tally(2_456, 51_480_175, 339), 3_225_597)
    );
    solver.verify(97, |_| {}).unwrap();
}

#[test]
fn the_reference_endings_agree_and_perfect_play_realises_them() {
    for (mut position, result, _) in endings() {
        let (mover, verdict) = (
            position.turn(),
            SMALL.probe(&position).unwrap().unwrap().verdict(),
        );
        assert_eq!(verdict.to_string(), result, "{position}");
        while let Some(&mv) = SMALL.perfect_moves(&position).unwrap().unwrap().first() {
            position = position.play(mv).unwrap();
        }
        let reached = position
            .outcome()
            .unwrap()
            .winner()
            .map_or(Verdict::Draw, |winner| {
                if winner == mover {
                    Verdict::Win
                } else {
                    Verdict::Loss
                }
            });
        assert_eq!(reached, verdict);
    }
}

#[test]
fn what_no_table_can_know_is_not_guessed() {
    let probe = |text: &str| SMALL.probe(&text.parse().unwrap());
    assert!(matches!(
        probe("white=a7,f2,d1 black=f4,e3,a1 rules=no-flying"),
        Ok(None)
    ));
    assert!(matches!(probe("white=a7,f2,d1 hand=0,3"), Ok(None)));
    assert_eq!(
        probe("hand=9,9").unwrap_err().to_string(),
        "table 0v0+9v9 is missing"
    );
    assert!(matches!(Tables::in_memory(18), Err(Error::TooLarge(18))));
}

#[test]
fn a_table_of_format_1_still_opens() {
    let tables = Tables::open(FORMAT_1).unwrap();
    for (position, result, plies) in three_against_three() {
        let value = tables.probe(&position).unwrap().unwrap();
        assert_eq!(
            (value.verdict().to_string(), value.distance().unwrap_or(0)),
            (result, plies)
        );
    }
    // Each has a mill to make with its last man, and the one to move makes it first.
    let placing = tables.probe(&"white=a7,d7 black=a1,d1 hand=1,1".parse().unwrap());
    assert_eq!(placing.unwrap().unwrap().verdict(), Verdict::Win);
}

#[test]
fn solving_resumes_and_keeps_a_damaged_table_for_the_user_to_see() {
    let (folder, mut resumed) = (tempfile::tempdir().unwrap(), Vec::new());
    let solver = Solver::new(folder.path()).with_men(7);
    solver
        .solve(|_| assert!(matches!(solver.solve(|_| {}), Err(Error::Busy(_)))))
        .unwrap();
    let (path, part) = (
        folder.path().join("4v3.mtb"),
        folder.path().join("4v3.part"),
    );
    let whole = fs::read(&path).unwrap();
    fs::rename(&path, &part).unwrap();
    solver.solve(|done| resumed.push(done.resumed)).unwrap();
    assert_eq!(
        (resumed, fs::read(&path).unwrap(), part.exists()),
        (vec![true, true, false], whole.clone(), false)
    );
    fs::write(&path, &whole[..1000]).unwrap();
    assert!(
        solver
            .solve(|_| {})
            .unwrap_err()
            .to_string()
            .starts_with("table 4v3 ")
    );
    assert_eq!(fs::read(&path).unwrap().len(), 1000);
}

#[test]
fn a_forged_table_with_a_huge_block_is_refused_unread() {
    let mut bytes = fs::read(format!("{FORMAT_1}/2v2+1v1.mtb")).unwrap();
    bytes[72..76].copy_from_slice(&u32::MAX.to_le_bytes());
    let checksum = crc32fast::hash(&bytes[..80]);
    bytes[80..84].copy_from_slice(&checksum.to_le_bytes());
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("2v2+1v1.mtb"), bytes).unwrap();
    let position = "white=a7,d7 black=a1,d1 hand=1,1".parse().unwrap();
    let error = Tables::open(folder.path())
        .unwrap()
        .probe(&position)
        .unwrap_err();
    assert!(
        error.to_string().ends_with("a block is too long"),
        "{error}"
    );
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, rng_seed: prop::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_damaged_table_is_an_error_that_names_it_and_never_a_wrong_answer(at in prop_oneof![0..140usize, 0..50_000usize], flip in 0..=255u8) {
        let (folder, mut bytes) = (tempfile::tempdir().unwrap(), fs::read(format!("{FORMAT_1}/3v3.mtb")).unwrap());
        if flip % 4 == 0 { bytes.truncate(at) } else { bytes[at] ^= flip }
        fs::write(folder.path().join("3v3.mtb"), bytes).unwrap();
        let tables = Tables::open(folder.path()).unwrap();
        for (position, ..) in three_against_three() {
            match tables.probe(&position) {
                Ok(value) => prop_assert_eq!(value, SMALL.probe(&position).unwrap()),
                Err(error) => prop_assert!(error.to_string().starts_with("table 3v3 ")),
            }
        }
        prop_assert!(Solver::new(folder.path()).with_men(6).verify(1000, |_| ()).is_err());
    }
}
