//! Games and dice through `serde`.

use crate::support::{Leaving, any_start, damaged_copies, random_game, seeded};
use ludo_rules::{Dice, Game};
use proptest::prelude::*;

const FORMAT_1: &str = include_str!("../data/format-1.json");

/// What the sample file holds.
type Saved = (Game, Dice);

fn load(json: &str) -> serde_json::Result<Saved> {
    serde_json::from_str(json)
}

fn store(saved: &Saved) -> String {
    serde_json::to_string(saved).unwrap()
}

#[track_caller]
fn assert_round_trips(saved: &Saved) {
    assert_eq!(load(&store(saved)).unwrap(), *saved);
}

#[test]
fn format_1_is_still_what_is_written() {
    assert_eq!(store(&load(FORMAT_1).unwrap()), FORMAT_1.trim());
}

#[test]
fn a_game_of_format_1_opens_with_what_was_undone() {
    let (mut game, _) = load(FORMAT_1).unwrap();
    assert!(game.redo());
    assert_eq!(
        game.position().to_string(),
        "red=0,yard,yard,yard winner=red left=yellow"
    );
}

#[test]
fn dice_of_format_1_go_on_where_they_stopped() {
    let (_, mut loaded) = load(FORMAT_1).unwrap();
    let mut fresh = Dice::new(u64::MAX);
    for _ in 0..3 {
        fresh.roll();
    }

    for _ in 0..100 {
        assert_eq!(loaded.roll(), fresh.roll());
    }
}

#[test]
fn an_illegal_event_is_refused_by_its_number_even_if_it_was_undone() {
    let error = load(&FORMAT_1.replace("roll 6", "roll 5")).unwrap_err();
    assert!(error.to_string().contains("event 2"), "{error}");

    let error = load(&FORMAT_1.replace("forfeit yellow", "forfeit blue")).unwrap_err();
    assert!(error.to_string().contains("event 3"), "{error}");
}

#[test]
fn a_damaged_file_gives_a_valid_value_or_an_error() {
    let results: Vec<_> = damaged_copies(FORMAT_1, 2000)
        .iter()
        .map(|json| load(json))
        .collect();
    assert!(results.iter().any(Result::is_ok), "nothing was accepted");
    assert!(results.iter().any(Result::is_err), "nothing was refused");

    for saved in results.iter().flatten() {
        assert_round_trips(saved);
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn storing_loses_nothing(start in any_start(), seed: u64, undone in 0..4) {
        let mut game = random_game(start, seed, 100, Leaving::NowAndThen);
        for _ in 0..undone {
            game.undo();
        }
        assert_round_trips(&(game, Dice::new(seed)));
    }
}
