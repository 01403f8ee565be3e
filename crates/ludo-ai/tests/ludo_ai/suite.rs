//! The suite's data and players.

use game_ai::arena::Arena;
use game_ai::{Agent, DiceGame};
use ludo_ai::{Computer, Level, Limits, SearchPosition, suite};
use ludo_rules::{Position, Record, Roll};
use std::ops::ControlFlow;
use std::sync::mpsc;

#[test]
fn advice_in_solved_endings_is_close_to_the_truth() {
    let mut computer = Computer::new(Level::Hard, 0);
    let mut errors = Vec::new();
    let endings = suite::solved_positions();
    assert_eq!(endings.len(), 1000);

    for ending in endings {
        let position = ending.game.position();
        let ranked = computer.advise(position, ending.roll, &Limits::depth(4));
        assert!(ranked.is_sorted_by(|a, b| a.chance >= b.chance));
        assert_eq!(ending.values.len(), position.legal_moves(ending.roll).len());

        for advice in ranked {
            let answer = advice.ply.answer();
            let (_, exact) = ending.values.iter().find(|(mv, _)| *mv == answer).unwrap();
            errors.push((advice.chance - exact).abs());
        }
    }

    let mean_error = errors.iter().sum::<f32>() / errors.len() as f32;
    assert!(mean_error < 0.01, "{mean_error}");
}

#[test]
fn each_test_position_has_a_choice_to_make() {
    for (players, (_, game)) in (2..).zip(suite::positions()) {
        assert_eq!(game.sides(), players);
        assert!(game.position().distinct_moves(Roll::SIX).len() > 1);
    }
}

#[test]
fn limits_go_to_those_who_search_and_warn_the_others() {
    let (sender, warnings) = mpsc::channel();
    let player = |text| {
        let sender = sender.clone();
        suite::player(text, move |warning| {
            sender.send(warning.to_owned()).unwrap()
        })
    };

    assert_eq!(player("Hard:ms=5").unwrap().limits().to_string(), "ms=5");
    assert_eq!(
        player("monte-carlo:ms=5").unwrap().name(),
        "monte-carlo:ms=5"
    );
    assert!(player("mixed:ms=5").is_err() && player("best").is_err());
    assert!(warnings.try_recv().is_err());

    player("medium:depth=6").unwrap();
    let warning = warnings.try_recv().unwrap();
    assert!(warning.starts_with("depth=6 has no effect on medium"));
}

#[test]
fn the_games_of_a_match_read_back_as_records() {
    let [first, second] = ["mixed", "random"].map(|name| suite::player(name, |_| {}).unwrap());
    let start = SearchPosition::from(Position::default());
    let mut played = Vec::new();
    Arena::new(1).record(
        |_| start,
        first,
        second,
        |games| {
            played = games;
            ControlFlow::Continue(())
        },
    );

    assert_eq!(played.len(), 4);
    for game in played {
        let text = suite::record(&game, ["mixed", "random"]).to_string();
        let record: Record = text.parse().unwrap();
        let winner = record.game.outcome().unwrap().winner().to_string();
        let expected = if game.result.score == 1.0 {
            "mixed"
        } else {
            "random"
        };
        assert_eq!(record.tags.get(&winner), Some(expected));
        assert_eq!(record.game.plies().count(), game.plies.len());
    }
}
