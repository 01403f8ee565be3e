//! One rule each, among those that other programs have got wrong.

use ludo_rules::Position;

/// Every distinct answer to the roll, as where the token stood and the position after it.
pub fn answers(position: &str, roll: u8) -> Vec<String> {
    let (position, roll) = (
        position.parse::<Position>().unwrap(),
        ludo_rules::Roll::new(roll).unwrap(),
    );
    let plies = position
        .distinct_moves(roll)
        .iter()
        .map(|&mv| position.ply(roll, mv).unwrap())
        .collect::<Vec<_>>();
    plies
        .iter()
        .map(|ply| {
            format!(
                "{}: {}",
                ply.from().map_or("pass".into(), |from| from.to_string()),
                sorted(ply.after())
            )
        })
        .collect()
}

/// The position with each player's tokens in ascending order.
fn sorted(position: &Position) -> Position {
    let mut setup = ludo_rules::Setup::from(*position);
    setup.tokens.iter_mut().for_each(|tokens| tokens.sort());
    setup.try_into().unwrap()
}

#[test]
fn landing_on_an_enemys_start_square_captures_nothing() {
    let answers = answers(
        "red=yard,yard,yard,9 green=yard,yard,yard,0 yellow=yard,yard,yard,yard turn=red sixes=0",
        4,
    );
    assert_eq!(
        answers,
        [
            "9: red=yard,yard,yard,13 green=yard,yard,yard,0 yellow=yard,yard,yard,yard turn=green sixes=0"
        ]
    );
}

#[test]
fn leaving_the_yard_captures_nothing_on_ones_own_start_square() {
    let answers = answers(
        "red=yard,yard,yard,yard yellow=yard,yard,yard,26 turn=red sixes=0",
        6,
    );
    assert_eq!(
        answers,
        ["yard: red=yard,yard,yard,0 yellow=yard,yard,yard,26 turn=red sixes=1"]
    );
}

#[test]
fn a_third_6_is_not_played_and_the_turn_ends() {
    let answers = answers(
        "red=yard,yard,yard,13 yellow=yard,yard,yard,yard turn=red sixes=2",
        6,
    );
    assert_eq!(
        answers,
        ["pass: red=yard,yard,yard,13 yellow=yard,yard,yard,yard turn=yellow sixes=0"]
    );
}

#[test]
fn an_overshoot_with_no_other_move_passes() {
    let answers = answers(
        "red=yard,yard,yard,54 yellow=yard,yard,yard,yard turn=red sixes=0",
        4,
    );
    assert_eq!(
        answers,
        ["pass: red=yard,yard,yard,54 yellow=yard,yard,yard,yard turn=yellow sixes=0"]
    );
}

#[test]
fn one_square_from_home_only_a_1_moves() {
    let answers = answers(
        "red=yard,yard,yard,55 yellow=yard,yard,yard,yard turn=red sixes=0",
        2,
    );
    assert_eq!(
        answers,
        ["pass: red=yard,yard,yard,55 yellow=yard,yard,yard,yard turn=yellow sixes=0"]
    );
}

#[test]
fn a_token_that_would_overshoot_is_not_offered_another_is() {
    let answers = answers(
        "red=10,53,56,56 yellow=yard,yard,yard,yard turn=red sixes=0",
        6,
    );
    assert_eq!(
        answers,
        ["10: red=16,53,56,56 yellow=yard,yard,yard,yard turn=red sixes=1"]
    );
}

#[test]
fn a_6_that_cannot_be_played_still_rolls_again() {
    let answers = answers(
        "red=53,56,56,56 yellow=yard,yard,yard,yard turn=red sixes=0",
        6,
    );
    assert_eq!(
        answers,
        ["pass: red=53,56,56,56 yellow=yard,yard,yard,yard turn=red sixes=1"]
    );
}

#[test]
fn equal_progress_is_not_the_same_square() {
    let answers = answers(
        "red=yard,yard,yard,2 green=yard,yard,yard,5 yellow=yard,yard,yard,5 turn=red sixes=0",
        3,
    );
    assert_eq!(
        answers,
        [
            "2: red=yard,yard,yard,5 green=yard,yard,yard,5 yellow=yard,yard,yard,5 turn=green sixes=0"
        ]
    );
}

#[test]
fn home_stretches_are_private_though_their_numbers_match() {
    let answers = answers(
        "red=yard,yard,yard,50 yellow=yard,yard,yard,52 turn=red sixes=0",
        2,
    );
    assert_eq!(
        answers,
        ["50: red=yard,yard,yard,52 yellow=yard,yard,yard,52 turn=yellow sixes=0"]
    );
}

#[test]
fn a_token_turns_into_its_stretch_and_misses_the_square_before_its_start() {
    let answers = answers(
        "red=yard,yard,yard,49 yellow=yard,yard,yard,25 turn=red sixes=0",
        2,
    );
    assert_eq!(
        answers,
        ["49: red=yard,yard,yard,51 yellow=yard,yard,yard,25 turn=yellow sixes=0"]
    );
}

#[test]
fn a_capture_works_across_the_end_of_the_track() {
    let answers = answers(
        "red=yard,yard,yard,2 green=yard,yard,yard,yard yellow=yard,yard,yard,yard blue=yard,yard,yard,11 turn=blue sixes=0",
        4,
    );
    assert_eq!(
        answers,
        [
            "11: red=yard,yard,yard,yard green=yard,yard,yard,yard yellow=yard,yard,yard,yard blue=yard,yard,yard,15 turn=red sixes=0"
        ]
    );
}

#[test]
fn a_stack_is_captured_whole() {
    let answers = answers(
        "red=yard,yard,yard,27 yellow=yard,yard,4,4 turn=red sixes=0",
        3,
    );
    assert_eq!(
        answers,
        ["27: red=yard,yard,yard,30 yellow=yard,yard,yard,yard turn=yellow sixes=0"]
    );
}

#[test]
fn the_winner_does_not_roll_again() {
    let answers = answers(
        "red=50,56,56,56 yellow=yard,yard,yard,yard turn=red sixes=0",
        6,
    );
    assert_eq!(
        answers,
        ["50: red=56,56,56,56 yellow=yard,yard,yard,yard winner=red"]
    );
}

#[test]
fn with_three_players_red_follows_yellow() {
    let answers = answers(
        "red=yard,yard,yard,yard green=yard,yard,yard,yard yellow=yard,yard,yard,7 turn=yellow sixes=0",
        3,
    );
    assert_eq!(
        answers,
        [
            "7: red=yard,yard,yard,yard green=yard,yard,yard,yard yellow=yard,yard,yard,10 turn=red sixes=0"
        ]
    );
}
