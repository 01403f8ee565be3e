//! The suite's data and players. The solved positions also check the opening book.

use game_ai::arena::Arena;
use game_ai::suite::Solved;
use game_ai::{Agent, Turn};
use morris_ai::internals::book::{self, PLIES, Value};
use morris_ai::{SearchPosition, suite};
use morris_rules::{Phase, Record};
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
    Arena::new(1).record(suite::opening, medium, quitter, |games| {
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
}
