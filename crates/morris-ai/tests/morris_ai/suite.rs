//! The suite's data and players. The solved positions also check the opening book.

use game_ai::arena::{Arena, Judge};
use game_ai::suite::Solved;
use game_ai::{Agent, Turn};
use morris_ai::internals::book::{self, PLIES, Value};
use morris_ai::{Computer, DeepBook, Level, Limits, SearchPosition, suite};
use morris_rules::{Board, Phase, Record, Symmetry};
use std::collections::HashSet;
use std::ops::ControlFlow;
use std::sync::mpsc;

fn solved_up_to(last_ply: u8) -> Vec<Solved<SearchPosition>> {
    let mut solved = suite::solved_positions();
    solved.retain(|solved| book::plies(solved.game.position()) <= last_ply);
    solved
}

fn as_number(value: Value) -> f32 {
    match value {
        Value::Win => 1.0,
        Value::Draw => 0.5,
        Value::Loss => 0.0,
    }
}

#[test]
fn ten_thousand_openings_are_drawn_and_all_different() {
    let mut seen = HashSet::new();
    for seed in 0..10_000 {
        let position = *suite::opening(seed).position();
        assert!((4..=6).contains(&book::plies(&position)));
        assert_eq!(book::value(&position), Value::Draw, "{position}");
        assert!(seen.insert(position.canonical()), "{position}");
    }
    assert_eq!(suite::opening(10_000), suite::opening(0));
}

#[test]
fn each_phase_has_700_solved_positions_in_which_some_move_errs() {
    let all = suite::solved_positions();
    for phase in [Phase::Placing, Phase::Sliding, Phase::Flying] {
        let positions = all.iter().map(|solved| solved.game.position());
        let in_phase = positions.filter(|position| position.phase(position.turn()) == phase);
        assert_eq!(in_phase.count(), 700);
    }

    for solved in all {
        let moves = solved.game.position().legal_moves();
        assert_eq!(solved.values.len(), moves.len());
        assert!(solved.values.iter().all(|(mv, _)| moves.contains(mv)));
        assert!(moves.iter().any(|&mv| solved.given_up(Some(mv)) > 0.0));
    }
    assert_eq!(suite::positions().len(), 4);
}

#[test]
fn some_move_errs_in_each_of_20_000_different_positions_from_strong_play() {
    let all = suite::strong_play_positions();
    let distinct: HashSet<_> = all
        .iter()
        .map(|solved| solved.game.position().canonical().key())
        .collect();
    assert_eq!(distinct.len(), 20_000);

    for solved in all {
        let &(worst, _) = solved.values.last().unwrap();
        assert!(solved.given_up(Some(worst)) > 0.0);
    }
}

#[test]
fn the_book_gives_an_early_solved_position_the_value_of_its_best_move() {
    let early = solved_up_to(PLIES);
    assert_eq!(early.len(), 200);

    for solved in early {
        let position = solved.game.position();
        let (_, best) = solved.values[0];
        assert_eq!(as_number(book::value(position)), best, "{position}");
    }
}

#[test]
fn the_book_gives_each_move_of_an_early_solved_position_its_value() {
    let early = solved_up_to(PLIES - 1);
    assert_eq!(early.len(), 136);

    for solved in early {
        let position = solved.game.position();
        for &(mv, value) in &solved.values {
            let after = book::value(&position.play(mv).unwrap());
            assert_eq!(as_number(after.reversed()), value, "{mv} in {position}");
        }
    }
}

#[test]
fn a_player_goes_by_its_description_and_keeps_its_limits() {
    for (text, limits) in [
        ("Hard: depth=2, hash=0, book=FALSE", "depth=2"),
        ("medium", "depth=3"),
        ("Strength-10", "nodes=4000000"),
        ("heuristic:ms=5,hash=0", "ms=5"),
        ("monte-carlo:nodes=50", "nodes=50"),
    ] {
        let player = suite::player(text, |warning| panic!("{warning}")).unwrap();
        assert_eq!(player.name(), text);
        assert_eq!(player.limits().to_string(), limits);
    }

    for (text, fault) in [
        ("strong", "a level"),
        ("hard:colour=red", "no setting \"colour\""),
        ("heuristic:book=true", "no setting \"book\""),
        ("hard:hash=99999999", "table"),
        ("perfect", "needs tables"),
    ] {
        let error = suite::player(text, |_| {}).unwrap_err().to_string();
        assert!(error.contains(fault), "{error}");
    }
}

#[test]
fn a_setting_with_no_effect_gets_a_warning() {
    let (sender, warnings) = mpsc::channel();
    let notify = move |warning: &str| sender.send(warning.to_owned()).unwrap();
    suite::player("medium:depth=6,book=false", notify).unwrap();

    let warnings: Vec<String> = warnings.try_iter().collect();
    assert_eq!(warnings.len(), 2);
    assert!(warnings[0].starts_with("depth=6 has no effect on medium"));
    assert!(warnings[1].starts_with("book has no effect on medium"));
}

#[test]
fn the_games_of_a_match_read_back_as_records() {
    let medium = suite::player("medium", |_| {}).unwrap();
    let quitter = |turn: Turn<SearchPosition>| turn.random_move().filter(|_| turn.played.len() < 4);
    let mut records = Vec::new();
    Arena::new(1).record(&Judge::new(), suite::opening, medium, quitter, |games| {
        for game in games {
            let text = suite::record(&game, ["medium", "\"quitter\"]"]).to_string();
            records.push(text.parse::<Record>().unwrap());
        }
        ControlFlow::Continue(())
    });

    for (seat, record) in records.iter().enumerate() {
        let winner = record.game.outcome().unwrap().winner().unwrap();
        assert_eq!(winner.index(), seat);
        assert_eq!(record.game.start(), suite::opening(0).position());
        assert_eq!(record.tags.get(["White", "Black"][seat]), Some("medium"));
    }
    assert_eq!(records[0].tags.get("Black"), Some("\"quitter\"]"));
    let termination = records[0].tags.get("Termination");
    assert_eq!(termination, Some("\"quitter\"] forfeits: it gave no move"));
}

#[test]
fn a_record_has_each_moves_score_depth_and_clock_and_how_the_game_was_ended() {
    let player = suite::player("medium:tc=3600+1,name=\"A, B\"", |_| {}).unwrap();
    assert_eq!(
        [player.name(), player.limits().to_string()],
        ["A, B", "tc=3600+1"]
    );

    let black_wins = Judge::new().with_tables(|_| Some(game_ai::Chances::winner(1)));
    let mut text = String::new();
    Arena::new(1).record(
        &black_wins,
        suite::opening,
        player.clone(),
        player,
        |games| {
            text = suite::record(&games[1], ["a", "b"]).to_string();
            ControlFlow::Continue(())
        },
    );

    let record: Record = text.parse().unwrap();
    assert_eq!(
        record.game.outcome().unwrap().to_string(),
        "black wins (adjudication)"
    );
    assert_eq!(
        record.tags.get("Termination"),
        Some("adjudicated by the tables")
    );
    let note = record.notes.get(0).unwrap();
    assert!(
        note.comments[0].starts_with(['+', '-']) && note.comments[0].contains("/3 "),
        "{text}"
    );
    assert!(note.clock().is_some());
}

#[test]
fn any_player_takes_a_name_and_a_clock_and_none_a_value_out_of_range() {
    for name in ["random", "monte-carlo", "heuristic", "easy", "strength-2"] {
        let player = suite::player(&format!("{name}:name=Mine,tc=10"), |_| {}).unwrap();
        assert_eq!(player.name(), "Mine");
        assert_eq!(player.limits().game_clock().unwrap().to_string(), "10+0");
    }
    for (text, fault) in [
        ("hard:depth=121", "from 1 to 120"),
        ("hard:threads=0", "from 1 to 256"),
        ("hard:threads=2,hash=0", "hash=1 or more"),
        ("monte-carlo:threads=257", "from 1 to 256"),
        ("monte-carlo:exploration=nan", "from 0 to 100"),
        ("easy:tc=0+1", "starts above 0"),
        ("easy:tc=5+-1", "SECONDS+INCREMENT"),
        ("easy:name=", "has no value"),
    ] {
        let error = suite::player(text, |_| {}).unwrap_err().to_string();
        assert!(error.contains(fault), "{error}");
    }
}

/// The positions of both test sets whose moves the deep book knows.
fn in_the_deep_book() -> Vec<Solved<SearchPosition>> {
    let mut solved = [suite::solved_positions(), suite::strong_play_positions()].concat();
    solved.retain(|solved| {
        let position = solved.game.position();
        book::is_regular(position) && book::DEEP_PLIES.contains(&book::plies(position))
    });
    solved
}

/// How often Hard errs in those positions and a mirror image of each, if it looks one ply ahead.
fn errors_of_a_shallow_search(uses_book: bool) -> usize {
    let options = Computer::hard_options().with_table_bytes(0);
    let mut computer = Computer::with_options(Level::Hard, 0, options).unwrap();
    computer.set_book(uses_book);

    let mut errors = 0;
    for (solved, symmetry) in in_the_deep_book().iter().zip(Symmetry::all().cycle()) {
        let image = solved.game.position().transformed(symmetry);
        let choice = computer.choose_within(&image.into(), &Limits::depth(1));

        let image_of = |mv| symmetry.map_move(Board::STANDARD, mv);
        let mut moves = solved.values.iter().map(|&(mv, _)| mv);
        let original = moves.find(|&mv| Some(image_of(mv)) == choice);
        errors += usize::from(solved.given_up(original) > 0.0);
    }
    errors
}

#[test]
fn hard_never_errs_within_the_deep_book_and_does_without_it() {
    assert!(in_the_deep_book().len() > 1500);
    assert_eq!(errors_of_a_shallow_search(true), 0);
    assert!(errors_of_a_shallow_search(false) > 20);
}

#[test]
fn a_deep_book_is_loaded_only_if_it_is_whole_and_of_this_network() {
    let bytes = DeepBook::BYTES;
    assert!(DeepBook::from_bytes(bytes).is_ok(), "draw it again");

    let mut changed = bytes.to_vec();
    changed[bytes.len() / 2] ^= 1;
    for damaged in [&changed, &bytes[..bytes.len() - 1], &bytes[..3], &[]] {
        assert!(DeepBook::from_bytes(damaged).is_err());
    }
}

#[test]
fn all_the_data_in_the_crate_is_under_four_megabytes() {
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/data")).unwrap();
    let bytes: u64 = files
        .map(|file| file.unwrap().metadata().unwrap().len())
        .sum();
    assert!(bytes < 4_000_000, "{bytes}");
}
