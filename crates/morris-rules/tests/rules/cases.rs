//! One rule each, among those that other programs have got wrong.

use morris_rules::{Outcome, PlayError, Player, Point, Position, Reason};

fn play(position: &str, mv: &str) -> Result<Position, PlayError> {
    let position: Position = position.parse().unwrap();
    position.play(mv.parse().unwrap())
}

fn winner(position: &Position) -> Option<Player> {
    position.outcome().and_then(Outcome::winner)
}

fn reason(position: &Position) -> Option<Reason> {
    position.outcome().map(Outcome::reason)
}

#[test]
fn with_every_enemy_man_in_a_mill_any_may_be_captured() {
    let before = "white=a7,d7,g4 black=a1,d1,g1 hand=6,5 turn=white quiet=0";
    let after = play(before, "g7xa1").unwrap();

    assert_eq!(
        after.to_string(),
        "white=a7,d7,g7,g4 black=d1,g1 hand=5,5 turn=black quiet=0"
    );
    assert_eq!(after.outcome(), None);
}

#[test]
fn a_man_in_a_mill_is_safe_while_another_is_loose() {
    let before = "white=a7,d7,g4 black=b4,a1,d1,g1 hand=5,5 turn=white quiet=0";

    assert_eq!(
        play(before, "g7xa1"),
        Err(PlayError::InMill(Point::A1, Point::B4))
    );
}

#[test]
fn a_mill_must_capture() {
    let before = "white=a7,d7 black=b4,d2 hand=7,7 turn=white quiet=0";

    assert_eq!(play(before, "g7"), Err(PlayError::MustCapture(Point::G7)));
}

#[test]
fn two_mills_at_once_capture_one_man() {
    let before = "white=a7,d7,g4,g1 black=b6,d5,c3,f2 hand=5,5 turn=white quiet=0";
    let after = play(before, "g7xb6").unwrap();

    assert_eq!(
        after.to_string(),
        "white=a7,d7,g7,g4,g1 black=d5,c3,f2 hand=4,5 turn=black quiet=0"
    );
    assert_eq!(after.outcome(), None);
}

#[test]
fn a_mill_on_the_very_last_placement_captures_for_its_maker() {
    let before = "white=a7,g7,d6,c5,e5,b4,f4,d3,a1 black=d7,b6,f6,d5,c4,e4,b2,d2 \
         hand=0,1 turn=black quiet=0";
    let after = play(before, "f2xa1").unwrap();

    assert_eq!(
        after.to_string(),
        "white=a7,g7,d6,c5,e5,b4,f4,d3 black=d7,b6,f6,d5,c4,e4,b2,d2,f2 \
         hand=0,0 turn=white quiet=0"
    );
    assert_eq!(after.outcome(), None);
}

#[test]
fn a_side_with_no_move_after_the_last_placement_has_lost() {
    let before = "white=a7,d7,g7,a4 black=d6,b4,g4 hand=0,1 turn=black quiet=0";
    let after = play(before, "a1").unwrap();

    assert_eq!(
        after.to_string(),
        "white=a7,d7,g7,a4 black=d6,b4,g4,a1 hand=0,0 turn=white quiet=0"
    );
    assert_eq!(reason(&after), Some(Reason::Blockade));
    assert_eq!(winner(&after), Some(Player::Black));
}

#[test]
fn three_men_on_the_board_do_not_fly_while_some_are_in_hand() {
    let before = "white=a7,d6,c3 black=g7,b4,f2 hand=6,6 turn=white quiet=0";

    assert_eq!(play(before, "a7-g1"), Err(PlayError::MustPlace));
}

#[test]
fn two_men_on_the_board_have_not_lost_while_some_are_in_hand() {
    let before = "white=a7,d7 black=f6,b4,d2 hand=7,6 turn=white quiet=0";
    let after = play(before, "g7xb4").unwrap();

    assert_eq!(
        after.to_string(),
        "white=a7,d7,g7 black=f6,d2 hand=6,6 turn=black quiet=0"
    );
    assert_eq!(after.outcome(), None);
}

#[test]
fn sliding_along_ones_own_line_is_no_mill() {
    let before = "white=a7,d7,c3,f2 black=b6,e5,a1,d1 hand=0,0 turn=white quiet=0";
    let after = play(before, "d7-g7").unwrap();

    assert_eq!(
        after.to_string(),
        "white=a7,g7,c3,f2 black=b6,e5,a1,d1 hand=0,0 turn=black quiet=1"
    );
    assert_eq!(after.outcome(), None);
}

#[test]
fn the_100th_quiet_ply_draws() {
    let before = "white=a7,d7,c3,f2 black=b6,e5,a1,d1 hand=0,0 turn=white quiet=99";
    let after = play(before, "d7-g7").unwrap();

    assert_eq!(
        after.to_string(),
        "white=a7,g7,c3,f2 black=b6,e5,a1,d1 hand=0,0 turn=black quiet=100"
    );
    assert_eq!(reason(&after), Some(Reason::MoveLimit));
    assert_eq!(winner(&after), None);
}

#[test]
fn a_mill_on_the_100th_ply_resets_the_count() {
    let before = "white=a7,d7,g4,f2 black=b6,e5,a1,d1 hand=0,0 turn=white quiet=99";
    let after = play(before, "g4-g7xb6").unwrap();

    assert_eq!(
        after.to_string(),
        "white=a7,d7,g7,f2 black=e5,a1,d1 hand=0,0 turn=black quiet=0"
    );
    assert_eq!(after.outcome(), None);
}

#[test]
fn a_blockade_on_the_100th_ply_wins() {
    let before = "white=a7,d7,g7,a4 black=d6,b4,g4,d1 hand=0,0 turn=black quiet=99";
    let after = play(before, "d1-a1").unwrap();

    assert_eq!(
        after.to_string(),
        "white=a7,d7,g7,a4 black=d6,b4,g4,a1 hand=0,0 turn=white quiet=100"
    );
    assert_eq!(reason(&after), Some(Reason::Blockade));
    assert_eq!(winner(&after), Some(Player::Black));
}
