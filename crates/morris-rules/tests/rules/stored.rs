//! Games through `serde`.

use crate::support::{any_rules, check_damaged, random_game, seeded};
use morris_rules::{Game, Outcome, Player};
use proptest::prelude::*;

const FORMAT_1: &str = include_str!("../data/format-1.json");

fn load(json: &str) -> serde_json::Result<Game> {
    serde_json::from_str(json)
}

fn store(game: &Game) -> String {
    serde_json::to_string(game).unwrap()
}

fn check_round_trip(game: &Game) {
    assert_eq!(load(&store(game)).unwrap(), *game);
}

#[test]
fn a_game_of_format_1_still_opens() {
    let mut game = load(FORMAT_1).unwrap();
    assert_eq!(store(&game), FORMAT_1.trim());

    assert!(game.redo());
    assert!(game.redo());
    assert_eq!(game.moves().len(), 3);
    assert_eq!(
        game.outcome().unwrap().to_string(),
        "white wins (resignation)"
    );
}

#[track_caller]
fn assert_refused(json: &str, cause: &str) {
    let error = load(json).unwrap_err().to_string();
    assert!(error.contains(cause), "{error}");
}

#[test]
fn stored_games_are_checked() {
    assert_refused(&FORMAT_1.replace("\"b6\"", "\"a7\""), "a7 is taken");
    assert_refused(&FORMAT_1.replace(":1,", ":2,"), "format 2");
    assert_refused(
        &FORMAT_1.replace("resignation", "blockade"),
        "cannot declare",
    );
}

#[test]
fn an_outcome_opens_only_with_a_result_that_its_reason_can_give() {
    let wins = [
        "too few men",
        "blockade",
        "first mill",
        "resignation",
        "forfeit",
    ];
    let draws = ["move limit", "full board", "repetition", "agreement"];

    for reason in wins.into_iter().chain(draws).chain(["adjudication"]) {
        for winner in [r#""white""#, r#""black""#, "null"] {
            let json = format!(r#"{{"winner":{winner},"reason":"{reason}"}}"#);
            let read = serde_json::from_str::<Outcome>(&json);

            let unfit = if winner == "null" { &wins[..] } else { &draws };
            if unfit.contains(&reason) {
                let error = read.unwrap_err().to_string();
                assert!(error.starts_with("no game ends as "), "{error}");
            } else {
                assert_eq!(serde_json::to_string(&read.unwrap()).unwrap(), json);
            }
        }
    }
}

#[test]
fn a_damaged_game_gives_a_valid_one_or_an_error() {
    check_damaged(FORMAT_1, 500, load, check_round_trip);
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn storing_loses_nothing(rules in any_rules(), seed: u64, undone in 0..4) {
        let mut game = random_game(rules, seed, 50);
        if game.outcome().is_none() {
            game.resign(Player::Black).unwrap();
        }
        for _ in 0..undone {
            game.undo();
        }

        check_round_trip(&game);
    }
}
