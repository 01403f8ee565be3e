//! Solving into a folder.

use morris_solver::{Error, Solver, Tally};
use std::collections::HashMap;
use std::fs;

fn tally(wins: u64, draws: u64, losses: u64) -> Tally {
    Tally {
        wins,
        draws,
        losses,
    }
}

#[test]
fn the_counts_are_the_published_ones_and_every_value_follows_from_its_successors() {
    let folder = tempfile::tempdir().unwrap();
    let solver = Solver::new(folder.path()).with_men(8);
    let mut counts = HashMap::new();
    solver
        .solve(|progress| {
            counts.insert(progress.table.to_string(), progress.counts);
        })
        .unwrap();

    assert_eq!(counts["3v3"].all, tally(2_232_160, 4_112, 455_648));
    assert_eq!(counts["3v3"].distinct, tally(140_621, 269, 28_736));
    assert_eq!(counts["4v3"].all, tally(1_201_560, 10_863_360, 48_720));
    assert_eq!(counts["4v3"].distinct, tally(75_397, 681_906, 3_095));
    assert_eq!(counts["3v4"].all, tally(1_629_336, 10_484_304, 0));
    assert_eq!(counts["3v4"].distinct, tally(102_281, 658_117, 0));
    assert_eq!(counts["4v4"].all, tally(2_456, 51_480_175, 339));

    let distinct = counts["4v4"].distinct;
    assert_eq!(distinct.wins + distinct.draws + distinct.losses, 3_225_597);

    solver.verify(97, |_| {}).unwrap();
}

#[test]
fn a_second_solver_is_kept_out_of_the_folder() {
    let folder = tempfile::tempdir().unwrap();
    let solver = Solver::new(folder.path()).with_men(6);
    let larger = solver.clone().with_men(7);

    let mut second = None;
    solver
        .solve(|_| second = Some(larger.solve(|_| {})))
        .unwrap();

    assert!(matches!(second, Some(Err(Error::Busy(_)))), "{second:?}");
}

#[test]
fn solving_resumes_and_keeps_a_damaged_table_for_the_user_to_see() {
    let folder = tempfile::tempdir().unwrap();
    let solver = Solver::new(folder.path()).with_men(7);
    solver.solve(|_| {}).unwrap();
    let path = folder.path().join("4v3.mtb");
    let whole = fs::read(&path).unwrap();

    // This is what a run leaves if it is stopped just before it renames its last table.
    let temporary = folder.path().join("4v3.mtb.1-0.part");
    fs::rename(&path, &temporary).unwrap();
    let mut resumed = Vec::new();
    solver
        .solve(|progress| resumed.push(progress.resumed))
        .unwrap();
    assert_eq!(resumed, [true, true, false]);
    assert_eq!(fs::read(&path).unwrap(), whole);
    assert!(!temporary.exists());

    let cut_short = &whole[..1000];
    fs::write(&path, cut_short).unwrap();
    let error = solver.solve(|_| {}).unwrap_err();
    assert!(error.to_string().starts_with("table 4v3 "), "{error}");
    assert_eq!(fs::read(&path).unwrap(), cut_short);
}

#[test]
fn solving_finds_a_damaged_block_in_a_table_that_no_other_needs() {
    let folder = tempfile::tempdir().unwrap();
    let solver = Solver::new(folder.path()).with_men(6);
    solver.solve(|_| {}).unwrap();

    let path = folder.path().join("3v3.mtb");
    let mut bytes = fs::read(&path).unwrap();
    *bytes.last_mut().unwrap() ^= 1;
    fs::write(&path, bytes).unwrap();

    let error = solver.solve(|_| panic!("it was reported")).unwrap_err();
    assert!(error.to_string().ends_with("fails its checksum"), "{error}");
}

/// Permissions would not stop a test that runs as root, so this looks at what is written.
#[test]
fn a_whole_folder_is_only_read() {
    let folder = tempfile::tempdir().unwrap();
    let solver = Solver::new(folder.path()).with_men(6);
    solver.solve(|_| {}).unwrap();
    fs::remove_file(folder.path().join("solver.lock")).unwrap();

    solver.solve(|_| {}).unwrap();
    solver.verify(1000, |_| {}).unwrap();
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn solving_a_deleted_table_leaves_its_twin_alone() {
    let folder = tempfile::tempdir().unwrap();
    let solver = Solver::new(folder.path()).with_men(7);
    solver.solve(|_| {}).unwrap();

    let twin = folder.path().join("4v3.mtb");
    fs::write(&twin, "not a table").unwrap();
    fs::remove_file(folder.path().join("3v4.mtb")).unwrap();

    let error = solver.solve(|_| {}).unwrap_err();
    assert!(error.to_string().starts_with("table 4v3 "), "{error}");
    assert_eq!(fs::read(&twin).unwrap(), b"not a table");
    assert!(folder.path().join("3v4.mtb").exists());
}

#[test]
fn a_setting_out_of_range_is_refused_before_anything_is_written() {
    let parent = tempfile::tempdir().unwrap();
    let folder = parent.path().join("tables");
    let solver = Solver::new(&folder).with_men(6);

    for threads in [0, Solver::MAX_THREADS + 1] {
        let solver = solver.clone().with_threads(threads);
        let expected = format!("a solver takes from 1 to 256 threads, and not {threads}");
        assert_eq!(solver.solve(|_| {}).unwrap_err().to_string(), expected);
        assert_eq!(solver.verify(1, |_| {}).unwrap_err().to_string(), expected);
    }
    assert!(matches!(solver.verify(0, |_| {}), Err(Error::ZeroStride)));
    assert!(!folder.exists());
}
