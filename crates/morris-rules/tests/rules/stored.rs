use crate::{any_rules, mangled, random_game, seeded};
use morris_rules::{Game, Player};
use proptest::prelude::*;

const FORMAT_1: &str = include_str!("../data/format-1.json");

#[test]
fn a_game_of_format_1_still_opens() {
    let mut game: Game = serde_json::from_str(FORMAT_1).unwrap();
    assert_eq!(serde_json::to_string(&game).unwrap(), FORMAT_1.trim());
    assert!(game.redo() && game.redo());
    assert_eq!(
        (game.moves().len(), game.outcome().unwrap().to_string()),
        (3, "white wins (resignation)".into())
    );
}

#[test]
fn stored_games_are_checked() {
    for (from, to, cause) in [
        ("\"b6\"", "\"a7\"", "a7 is taken"),
        (":1,", ":2,", "format 2"),
        ("resignation", "blockade", "cannot declare"),
    ] {
        let error = serde_json::from_str::<Game>(&FORMAT_1.replace(from, to))
            .unwrap_err()
            .to_string();
        assert!(error.contains(cause), "{error}");
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn storing_loses_nothing(rules in any_rules(), seed: u64, undone in 0..4, damaged in mangled(FORMAT_1)) {
        let mut game = random_game(rules, seed, 50);
        _ = game.resign(Player::Black);
        (0..undone).for_each(|_| _ = game.undo());
        for game in serde_json::from_str(&damaged).into_iter().chain([game]) {
            prop_assert_eq!(serde_json::from_str::<Game>(&serde_json::to_string(&game).unwrap()).unwrap(), game);
        }
    }
}
