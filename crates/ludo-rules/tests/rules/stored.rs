use crate::{any_start, mangled, random_game, seeded};
use ludo_rules::{Dice, Game};
use proptest::prelude::*;

const FORMAT_1: &str = include_str!("../data/format-1.json");

#[test]
fn a_game_and_dice_of_format_1_still_open() {
    let (mut game, mut dice): (Game, Dice) = serde_json::from_str(FORMAT_1).unwrap();
    assert_eq!(
        serde_json::to_string(&(&game, &dice)).unwrap(),
        FORMAT_1.trim()
    );
    assert!(game.redo());
    assert_eq!(
        game.position().to_string(),
        "red=0,yard,yard,yard winner=red left=yellow"
    );
    let mut fresh = Dice::new(u64::MAX);
    (0..3).for_each(|_| _ = fresh.roll());
    assert!((0..100).all(|_| dice.roll() == fresh.roll()));
    assert!(
        serde_json::from_str::<(Game, Dice)>(&FORMAT_1.replace("roll 6", "roll 5"))
            .unwrap_err()
            .to_string()
            .contains("event 2")
    );
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn storing_loses_nothing(start in any_start(), seed: u64, undone in 0..4, damaged in mangled(FORMAT_1)) {
        let mut game = random_game(start, seed, 100, true);
        (0..undone).for_each(|_| _ = game.undo());
        for pair in serde_json::from_str(&damaged).into_iter().chain([(game, Dice::new(seed))]) {
            prop_assert_eq!(serde_json::from_str::<(Game, Dice)>(&serde_json::to_string(&pair).unwrap()).unwrap(), pair);
        }
    }
}
