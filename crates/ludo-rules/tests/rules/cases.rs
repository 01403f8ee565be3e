//! One rule each, among those that other programs have got wrong.

use crate::support::{position, roll};
use ludo_rules::{Position, Setup};

/// Checks that a roll has just one distinct answer. `expected` is where the token stood, or `pass`,
/// and then the position after it, with each player's tokens in ascending order.
#[track_caller]
fn assert_only_answer(before: &str, pips: u8, expected: &str) {
    let before = position(before);

    let mut answers = Vec::new();
    for mv in before.distinct_moves(roll(pips)) {
        let ply = before.ply(roll(pips), mv).unwrap();
        let after = with_tokens_sorted(ply.after());
        match ply.from() {
            Some(from) => answers.push(format!("{from}: {after}")),
            None => answers.push(format!("pass: {after}")),
        }
    }
    assert_eq!(answers, [expected]);
}

fn with_tokens_sorted(position: &Position) -> Position {
    let mut setup = Setup::from(*position);
    for tokens in &mut setup.tokens {
        tokens.sort();
    }
    setup.try_into().unwrap()
}

#[test]
fn landing_on_an_enemys_start_square_captures_nothing() {
    assert_only_answer(
        "red=yard,yard,yard,9 green=yard,yard,yard,0 yellow=yard,yard,yard,yard turn=red sixes=0",
        4,
        "9: red=yard,yard,yard,13 green=yard,yard,yard,0 yellow=yard,yard,yard,yard turn=green \
         sixes=0",
    );
}

#[test]
fn leaving_the_yard_captures_nothing_on_ones_own_start_square() {
    assert_only_answer(
        "red=yard,yard,yard,yard yellow=yard,yard,yard,26 turn=red sixes=0",
        6,
        "yard: red=yard,yard,yard,0 yellow=yard,yard,yard,26 turn=red sixes=1",
    );
}

#[test]
fn a_third_6_is_not_played_and_the_turn_ends() {
    assert_only_answer(
        "red=yard,yard,yard,13 yellow=yard,yard,yard,yard turn=red sixes=2",
        6,
        "pass: red=yard,yard,yard,13 yellow=yard,yard,yard,yard turn=yellow sixes=0",
    );
}

#[test]
fn an_overshoot_with_no_other_move_passes() {
    assert_only_answer(
        "red=yard,yard,yard,54 yellow=yard,yard,yard,yard turn=red sixes=0",
        4,
        "pass: red=yard,yard,yard,54 yellow=yard,yard,yard,yard turn=yellow sixes=0",
    );
}

#[test]
fn one_square_from_home_only_a_1_moves() {
    assert_only_answer(
        "red=yard,yard,yard,55 yellow=yard,yard,yard,yard turn=red sixes=0",
        2,
        "pass: red=yard,yard,yard,55 yellow=yard,yard,yard,yard turn=yellow sixes=0",
    );
}

#[test]
fn a_token_that_would_overshoot_is_not_offered_another_is() {
    assert_only_answer(
        "red=10,53,56,56 yellow=yard,yard,yard,yard turn=red sixes=0",
        6,
        "10: red=16,53,56,56 yellow=yard,yard,yard,yard turn=red sixes=1",
    );
}

#[test]
fn a_6_that_cannot_be_played_still_rolls_again() {
    assert_only_answer(
        "red=53,56,56,56 yellow=yard,yard,yard,yard turn=red sixes=0",
        6,
        "pass: red=53,56,56,56 yellow=yard,yard,yard,yard turn=red sixes=1",
    );
}

#[test]
fn equal_progress_is_not_the_same_square() {
    assert_only_answer(
        "red=yard,yard,yard,2 green=yard,yard,yard,5 yellow=yard,yard,yard,5 turn=red sixes=0",
        3,
        "2: red=yard,yard,yard,5 green=yard,yard,yard,5 yellow=yard,yard,yard,5 turn=green sixes=0",
    );
}

#[test]
fn home_stretches_are_private_though_their_numbers_match() {
    assert_only_answer(
        "red=yard,yard,yard,50 yellow=yard,yard,yard,52 turn=red sixes=0",
        2,
        "50: red=yard,yard,yard,52 yellow=yard,yard,yard,52 turn=yellow sixes=0",
    );
}

#[test]
fn a_token_turns_into_its_stretch_and_misses_the_square_before_its_start() {
    assert_only_answer(
        "red=yard,yard,yard,49 yellow=yard,yard,yard,25 turn=red sixes=0",
        2,
        "49: red=yard,yard,yard,51 yellow=yard,yard,yard,25 turn=yellow sixes=0",
    );
}

#[test]
fn a_capture_works_across_the_end_of_the_track() {
    assert_only_answer(
        "red=yard,yard,yard,2 green=yard,yard,yard,yard yellow=yard,yard,yard,yard \
         blue=yard,yard,yard,11 turn=blue sixes=0",
        4,
        "11: red=yard,yard,yard,yard green=yard,yard,yard,yard yellow=yard,yard,yard,yard \
         blue=yard,yard,yard,15 turn=red sixes=0",
    );
}

#[test]
fn a_stack_is_captured_whole() {
    assert_only_answer(
        "red=yard,yard,yard,27 yellow=yard,yard,4,4 turn=red sixes=0",
        3,
        "27: red=yard,yard,yard,30 yellow=yard,yard,yard,yard turn=yellow sixes=0",
    );
}

#[test]
fn the_winner_does_not_roll_again() {
    assert_only_answer(
        "red=50,56,56,56 yellow=yard,yard,yard,yard turn=red sixes=0",
        6,
        "50: red=56,56,56,56 yellow=yard,yard,yard,yard winner=red",
    );
}

#[test]
fn with_three_players_red_follows_yellow() {
    assert_only_answer(
        "red=yard,yard,yard,yard green=yard,yard,yard,yard yellow=yard,yard,yard,7 turn=yellow \
         sixes=0",
        3,
        "7: red=yard,yard,yard,yard green=yard,yard,yard,yard yellow=yard,yard,yard,10 turn=red \
         sixes=0",
    );
}
