//! The suite's data and players.

use game_ai::arena::{Arena, Judge, PlayedGame};
use game_ai::kind::Dice;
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

/// The games of one round of four players, with their records as they read back.
fn round(
    rules: &str,
    first: &str,
    second: &str,
) -> Vec<(PlayedGame<SearchPosition, Dice>, Record)> {
    let start = SearchPosition::from(Position::new(rules.parse().unwrap(), 4).unwrap());
    let players = [first, second].map(|text| suite::player(text, |_| {}).unwrap());
    let [first, second] = players;
    let mut played = Vec::new();
    Arena::new(1).record(
        &Judge::new(),
        |_| start,
        first,
        second,
        |games| {
            played = games;
            ControlFlow::Continue(())
        },
    );

    let with_record = |game| {
        let text = suite::record(&game, ["first", "second"]).to_string();
        (game, text.parse().unwrap())
    };
    played.into_iter().map(with_record).collect()
}

#[test]
fn the_games_of_a_match_read_back_as_records_with_every_place() {
    for (rules, places) in [("standard", 1), ("places", 4)] {
        let played = round(rules, "hard:depth=1", "random");
        assert_eq!(played.len(), 4);
        for (game, record) in played {
            let outcome = record.game.outcome().unwrap();
            let expected = if game.result.score == 1.0 {
                "first"
            } else {
                "second"
            };
            assert_eq!(
                record.tags.get(&outcome.winner().to_string()),
                Some(expected)
            );
            assert_eq!(outcome.places().count(), places);
            assert_eq!(record.game.plies().count(), game.plies.len());
            assert!(
                record
                    .notes
                    .iter()
                    .any(|(_, note)| note.comments[0].contains("%/1 "))
            );
        }
    }
}

#[test]
fn a_player_forfeits_in_all_its_seats() {
    for (game, record) in round("standard", "random", "hard:tc=0.000000001") {
        let winner = record.game.outcome().unwrap().winner();
        assert_eq!([winner.index(), game.result.score as usize], [game.seat, 1]);
        assert!(
            record
                .tags
                .get("Termination")
                .unwrap()
                .starts_with("second forfeits: out of time")
        );
    }
}
