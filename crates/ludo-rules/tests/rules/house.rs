//! One house rule each.

use crate::support::{position, roll};
use ludo_rules::{Move, PassReason, PlayError, Player, Position};

/// The position after some plies, each a roll and its answer.
fn after(start: &str, plies: &[(u8, &str)]) -> Position {
    let mut position = position(start);
    for &(pips, answer) in plies {
        position = position.play(roll(pips), answer.parse().unwrap()).unwrap();
    }
    position
}

#[test]
fn a_blockade_stops_a_landing_and_a_wall_stops_passing_too() {
    // Yellow's pair stands three squares ahead of Red's last token.
    let can_move = |rules: &str, pips: u8| {
        let position = position(&format!("red=27,56,56,56 yellow=4,4,56,56 rules={rules}"));
        position.distinct_moves(roll(pips))[0] != Move::PASS
    };

    assert!(!can_move("blockades", 3));
    assert!(can_move("blockades", 4));
    assert!(can_move("walls", 2));
    assert!(!can_move("walls", 4));
}

#[test]
fn a_pass_says_why() {
    let reason = |last_token: &str, other_fields: &str, pips: u8| {
        let text = format!("red={last_token},56,56,56 yellow=4,4,56,56 {other_fields}");
        let ply = position(&text).ply(roll(pips), Move::PASS).unwrap();
        ply.pass_reason()
    };

    assert_eq!(reason("yard", "", 5), Some(PassReason::InYard));
    assert_eq!(reason("54", "", 5), Some(PassReason::Overshoot));
    assert_eq!(reason("1", "sixes=2", 6), Some(PassReason::ThirdSix));
    assert_eq!(reason("27", "rules=walls", 5), Some(PassReason::Blocked));
}

#[test]
fn a_third_six_takes_back_captures_too() {
    let start = "red=24,yard,yard,yard yellow=4,yard,yard,yard rules=take-back";

    let midway = after(start, &[(6, "1"), (6, "2")]).to_string();
    assert_eq!(
        midway,
        "red=30,0,yard,yard yellow=yard,yard,yard,yard turn=red sixes=2 \
         turn-start=24,yard,yard,yard/4,yard,yard,yard rules=take-back"
    );

    let end = after(&midway, &[(6, "pass")]);
    assert_eq!(end, position(&format!("{start} turn=yellow")));
}

#[test]
fn the_game_goes_on_for_places() {
    let start = "red=1,1,1,1 green=55,56,56,56 yellow=55,56,56,56 turn=yellow rules=places";
    let end = after(start, &[(1, "1"), (1, "1"), (1, "1")]);

    let places: Vec<Player> = end.outcome().unwrap().places().collect();
    assert_eq!(places, [Player::Yellow, Player::Green, Player::Red]);
}

#[test]
fn the_game_goes_on_without_a_player_who_leaves() {
    let three = position("red=1,1,1,1 green=2,2,2,2 yellow=3,3,3,3 sixes=1");

    let two = three.without(Player::Red).unwrap();
    assert_eq!(
        two.to_string(),
        "green=2,2,2,2 yellow=3,3,3,3 turn=green sixes=0 left=red"
    );
    assert_eq!(
        two.without(Player::Red),
        Err(PlayError::NotPlaying(Player::Red))
    );

    let one = two.without(Player::Green).unwrap();
    assert_eq!(
        one.outcome().unwrap().to_string(),
        "yellow wins (the others left)"
    );
}

#[test]
fn a_team_cannot_win_by_leaving() {
    let start = position("red=1,1,1,1 green=2,2,2,2 yellow=56,56,56,56 blue=3,3,3,3 rules=teams");

    // Red's partner has finished, and so cannot play on alone.
    let outcome = start.without(Player::Red).unwrap().outcome().unwrap();
    assert_eq!(outcome.to_string(), "green,blue win (the others left)");

    // Blue's partner can.
    assert_eq!(start.without(Player::Blue).unwrap().outcome(), None);
}
