//! One house rule each.

use crate::cases::answers;
use ludo_rules::{PassReason, PlayError, Player, Position, Roll};

fn after(position: &str, plies: &[(u8, &str)]) -> Position {
    plies.iter().fold(
        position.parse().unwrap(),
        |position: Position, (roll, mv)| {
            position
                .play(Roll::new(*roll).unwrap(), mv.parse().unwrap())
                .unwrap()
        },
    )
}

#[test]
fn a_blockade_stops_a_landing_and_a_wall_stops_passing_too() {
    let moves = |rules: &str, roll| {
        !answers(
            &format!("red=27,56,56,56 yellow=4,4,56,56 rules={rules}"),
            roll,
        )[0]
        .starts_with("pass")
    };
    assert_eq!(
        [
            moves("blockades", 3),
            moves("blockades", 4),
            moves("walls", 2),
            moves("walls", 4)
        ],
        [false, true, true, false]
    );
}

#[test]
fn a_pass_says_why() {
    for (red, rest, roll, reason) in [
        ("yard", "", 5, PassReason::InYard),
        ("54", "", 5, PassReason::Overshoot),
        ("1", "sixes=2", 6, PassReason::ThirdSix),
        ("27", "rules=walls", 5, PassReason::Blocked),
    ] {
        let position: Position = format!("red={red},56,56,56 yellow=4,4,56,56 {rest}")
            .parse()
            .unwrap();
        assert_eq!(
            position
                .ply(Roll::new(roll).unwrap(), ludo_rules::Move::PASS)
                .unwrap()
                .pass_reason(),
            Some(reason)
        );
    }
}

#[test]
fn a_third_six_takes_back_captures_too() {
    let start = "red=24,yard,yard,yard yellow=4,yard,yard,yard rules=take-back";
    let midway = after(start, &[(6, "1"), (6, "2")]);
    assert!(
        midway
            .to_string()
            .ends_with("sixes=2 turn-start=24,yard,yard,yard/4,yard,yard,yard rules=take-back")
    );
    assert_eq!(
        after(&midway.to_string(), &[(6, "pass")]),
        format!("{start} turn=yellow").parse().unwrap()
    );
}

#[test]
fn the_game_goes_on_for_places() {
    let end = after(
        "red=1,1,1,1 green=55,56,56,56 yellow=55,56,56,56 turn=yellow rules=places",
        &[(1, "1"), (1, "1"), (1, "1")],
    );
    assert_eq!(
        end.outcome().unwrap().places().collect::<Vec<_>>(),
        [Player::Yellow, Player::Green, Player::Red]
    );
}

#[test]
fn the_game_goes_on_without_a_player_who_leaves() {
    let two_left = after("red=1,1,1,1 green=2,2,2,2 yellow=3,3,3,3 sixes=1", &[])
        .without(Player::Red)
        .unwrap();
    assert_eq!(
        two_left.to_string(),
        "green=2,2,2,2 yellow=3,3,3,3 turn=green sixes=0 left=red"
    );
    assert_eq!(
        two_left.without(Player::Red),
        Err(PlayError::NotPlaying(Player::Red))
    );
    assert_eq!(
        two_left
            .without(Player::Green)
            .unwrap()
            .outcome()
            .unwrap()
            .to_string(),
        "yellow wins (the others left)"
    );
}

#[test]
fn a_team_cannot_win_by_leaving() {
    let position = after(
        "red=1,1,1,1 green=2,2,2,2 yellow=56,56,56,56 blue=3,3,3,3 rules=teams",
        &[],
    );
    assert_eq!(
        position
            .without(Player::Red)
            .unwrap()
            .outcome()
            .unwrap()
            .to_string(),
        "green,blue win (the others left)"
    );
    assert_eq!(position.without(Player::Blue).unwrap().outcome(), None);
}
