use crate::{Nim, negamax, opening, random};
use game_ai::arena::{PlayedGame, Results};
use game_ai::{Entrant, Turn};
use game_lab::{Contest, Logbook, Measurement, Tournament};
use std::fs;
use std::path::Path;

const SAMPLE: &str = include_str!("../data/format-1.jsonl");

fn contest(seeds: std::ops::Range<u64>, logbook: &Path) -> Contest<'static, Nim> {
    let contest = Contest::new("Nim", opening).with_logbook(logbook);
    contest
        .with_seed(seeds.start)
        .with_rounds(seeds.end - seeds.start)
}

fn play(seeds: std::ops::Range<u64>, logbook: &Path) -> Results {
    *contest(seeds, logbook)
        .play(negamax(2), random())
        .unwrap()
        .results()
}

fn figures(results: &Results) -> [f64; 4] {
    let games = results.games() as f64;
    [
        games,
        results.distinct_games as f64,
        results.score(),
        results.margin(),
    ]
}

fn read(text: &str) -> Result<Logbook, String> {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, text).unwrap();
    let mut logbook = Logbook::new();
    logbook.read(&file).map_err(|error| error.to_string())?;
    Ok(logbook)
}

#[test]
fn a_match_plays_only_the_rounds_that_its_logbook_lacks() {
    let folder = tempfile::tempdir().unwrap();
    let parts = folder.path().join("parts");
    play(5..10, &parts);
    play(15..30, &parts);

    let resumed = play(0..20, &parts);
    let whole = play(0..20, &folder.path().join("whole"));
    assert_eq!(figures(&resumed), figures(&whole));
    assert_eq!(fs::read_to_string(&parts).unwrap().lines().count(), 30);

    let absent = Entrant::new(|_: Turn<Nim>| panic!("every round is saved")).with_name("random");
    let again = contest(0..20, &parts).play(negamax(2), absent).unwrap();
    assert_eq!(*again.results(), resumed);
    assert!(again.to_string().contains("20 rounds are from the logbook"));
}

#[test]
fn other_limits_make_another_match() {
    let file = tempfile::NamedTempFile::new().unwrap();
    for depth in [1, 2] {
        contest(0..3, file.path())
            .play(negamax(depth), random())
            .unwrap();
    }
    let mut logbook = Logbook::new();
    logbook.read(&file).unwrap();
    assert_eq!(logbook.matches().len(), 2);
    assert_eq!(Tournament::new(logbook.matches()).standings.len(), 3);
}

#[test]
fn logbooks_merge_exactly_even_where_rounds_and_games_repeat() {
    let folder = tempfile::tempdir().unwrap();
    let play = |seeds, name: &str| {
        let contest = contest(seeds, &folder.path().join(name));
        *contest.play(negamax(2), negamax(3)).unwrap().results()
    };
    let whole = play(0..100, "whole");
    assert_eq!(whole.distinct_games, 120);

    let mut logbook = Logbook::new();
    for (seeds, name) in [(40..100, "late"), (0..50, "early")] {
        play(seeds, name);
        logbook.read(folder.path().join(name)).unwrap();
    }
    let merged = &logbook.matches()[0];
    assert_eq!(figures(merged.results()), figures(&whole));
    assert!(merged.settings().contains(&("Seeds", "0 to 99".into())));
}

#[test]
fn a_round_whose_line_was_cut_off_is_played_again() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let whole = play(0..4, file.path());
    let text = fs::read_to_string(&file).unwrap();
    fs::write(&file, &text[..text.len() - 30]).unwrap();

    for _ in 0..2 {
        assert_eq!(figures(&play(0..4, file.path())), figures(&whole));
        assert_eq!(fs::read_to_string(&file).unwrap().lines().count(), 5);
    }
}

#[test]
fn format_1_opens_however_it_was_saved() {
    let resaved = format!("\u{FEFF}{}\r\n", SAMPLE.replace('\n', " \r\n\r\n"));
    for text in [SAMPLE, &resaved] {
        let matches = read(text).unwrap().matches();
        let results = matches[0].results();
        assert_eq!(matches[0].players(), ["negamax", "random"]);
        assert_eq!([results.wins, results.draws, results.losses], [2, 1, 1]);
        assert_eq!([results.distinct_games, matches[0].next_seed()], [3, 9]);
        assert_eq!(results.forfeits, [0, 1]);
        assert_eq!(results.moves, [14, 13]);
        assert_eq!(results.time[0].as_nanos(), 10_000);
    }
}

#[test]
fn a_wrong_line_is_named_and_the_file_is_left_alone() {
    for (right, wrong, fault) in [
        (
            "\"logbook\":1",
            "\"logbook\":2",
            "line 1: the logbook has format 2",
        ),
        (
            "\"score\":0.5",
            "\"score\":5",
            "line 2: \"5\" is not a score",
        ),
        ("\"seed\":8", "\"seed\":-8", "line 2: not a round"),
        ("00ff", "gg", "is not a game's id"),
    ] {
        let error = read(&SAMPLE.replace(right, wrong)).unwrap_err();
        assert!(error.contains(fault), "{error}");
    }

    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, "my notes").unwrap();
    assert!(contest(0..1, file.path()).play(random(), random()).is_err());
    assert_eq!(fs::read_to_string(&file).unwrap(), "my notes");
}

#[test]
fn games_are_added_to_their_file_of_records() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, "kept").unwrap();
    let record = |game: &PlayedGame<Nim>, names: [&str; 2]| {
        let taken: u16 = game.plies.iter().map(|&((), take)| take).sum();
        format!("{} began, {taken} taken", names[game.seat])
    };
    let contest = Contest::new("Nim", opening).with_rounds(1);
    let contest = contest.with_records(file.path(), record);
    contest.play(negamax(1), random()).unwrap();

    let expected = "kept\nnegamax began, 10 taken\n\nrandom began, 10 taken\n\n";
    assert_eq!(fs::read_to_string(&file).unwrap(), expected);
}
