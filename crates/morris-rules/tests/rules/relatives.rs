//! Morabaraba, and two captures for two mills.

use crate::support::game_of_mills;
use morris_rules::{Move, PlayError, Player, Point, Position, Reason, Record, Rules, Symmetry};

const SWING: &str = "white=a7,d7,g7,b6,f6,c3 black=a1,d1,b2,f2,e3,c4 rules=morabaraba";
/// White closes two mills on a7. Black has a mill, and one man outside it.
const TWO_MILLS: &str = "white=d7,g7,a4,a1 black=b2,d2,f2,d5 hand=3,3 rules=double-capture";

fn after(position: &str, moves: &str) -> Position {
    let play = |position: Position, mv| position.play(mv).unwrap();
    let moves = Move::parse_list(moves).unwrap();
    moves.into_iter().fold(position.parse().unwrap(), play)
}

fn check(position: &Position, mv: &str) -> Result<(), PlayError> {
    position.check(mv.parse().unwrap())
}

#[test]
fn a_man_may_not_swing_straight_back() {
    let banned = after(SWING, "d7-d6xe3 c4-b4");
    assert_eq!(
        check(&banned, "d6-d7xa1"),
        Err(PlayError::Banned(Point::D6, Point::D7))
    );
    assert_eq!(check(&banned, "d6-d5"), Ok(()));
    assert!(banned.threats(Player::White).is_empty());

    let lifted = after(SWING, "d7-d6xe3 c4-b4 c3-d3 b4-c4");
    assert_eq!(check(&lifted, "d6-d7xa1"), Ok(()));

    let twelve_mens = after(
        &SWING.replace("morabaraba", "twelve-mens"),
        "d7-d6xe3 c4-b4",
    );
    assert_eq!(check(&twelve_mens, "d6-d7xa1"), Ok(()));
}

#[test]
fn a_ban_is_part_of_the_position() {
    let banned = after(SWING, "d7-d6xe3 c4-b4");
    let text = banned.to_string();
    let free: Position = text.replace(" banned=d6-d7", "").parse().unwrap();
    assert_eq!(text.parse(), Ok(banned));
    assert_ne!(free.key(), banned.key());

    for symmetry in Symmetry::all() {
        let image = banned.transformed(symmetry);
        assert_eq!(image.perft(3), banned.perft(3));
        assert_eq!(image.canonical(), banned.canonical());
    }
    assert_eq!(
        banned.canonical().men(Player::White),
        free.canonical().men(Player::White)
    );

    for (from, to) in [
        ("d6-d7", "d6-d5"),
        ("d6-d7", "d7"),
        ("morabaraba", "twelve-mens"),
    ] {
        let error = text.replace(from, to).parse::<Position>().unwrap_err();
        assert!(error.to_string().contains("cannot be banned"), "{error}");
    }
}

#[test]
fn with_three_men_ten_quiet_moves_each_draw() {
    let ending = |rules| format!("white=a7,d6,c3 black=a1,f2,e4,g7 quiet=19 rules={rules}");
    for rules in ["morabaraba", "morabaraba,no-limit"] {
        let outcome = after(&ending(rules), "a7-d7").outcome().unwrap();
        assert_eq!(outcome.reason(), Reason::MoveLimit);
    }
    assert_eq!(after(&ending("twelve-mens"), "a7-d7").outcome(), None);

    let four_each = ending("morabaraba").replace("c3", "c3,b4");
    assert_eq!(after(&four_each, "a7-d7").plies_until_draw(), Some(80));
    assert!(
        ending("morabaraba")
            .replace("19", "21")
            .parse::<Position>()
            .is_err()
    );
}

#[test]
fn the_second_capture_is_judged_on_the_board_that_the_first_left() {
    let position = after(TWO_MILLS, "");
    assert_eq!(
        check(&position, "a7"),
        Err(PlayError::MustCaptureTwice(Point::A7))
    );
    assert_eq!(
        check(&position, "a7xd5"),
        Err(PlayError::MustCaptureTwice(Point::A7))
    );
    assert_eq!(
        check(&position, "a7xd5xd5"),
        Err(PlayError::NotEnemyMan(Point::D5))
    );
    assert_eq!(
        check(&position, "a7xb2xd5"),
        Err(PlayError::InMill(Point::B2, Point::D5))
    );
    assert_eq!(after(TWO_MILLS, "a7 xd5 xb2").men_left(Player::Black), 5);

    let standard = after(&TWO_MILLS.replace("double-capture", "standard"), "");
    assert_eq!(
        check(&standard, "a7xd5xb2"),
        Err(PlayError::OnlyOneCapture(Point::B2))
    );
    assert!("a7xd5xb2xd2".parse::<Move>().is_err());
}

#[test]
fn there_is_no_second_capture_after_a_win_or_from_an_empty_board() {
    for black in ["black=b2,d5 hand=3,1", "black=d5 hand=3,5"] {
        let position = after(
            &format!("white=d7,g7,a4,a1 {black} rules=double-capture"),
            "",
        );
        assert_eq!(check(&position, "a7xd5"), Ok(()), "{black}");
    }
}

#[test]
fn two_captures_are_refused_where_there_are_none() {
    let error = "three-mens,double-capture".parse::<Rules>().unwrap_err();
    assert!(
        error
            .to_string()
            .starts_with("double-capture does not go with three-mens")
    );
}

#[test]
fn records_keep_such_games_and_such_starts() {
    for seed in 0..10 {
        let game = game_of_mills("morabaraba,double-capture".parse().unwrap(), seed);
        let record = Record::from(game);
        assert_eq!(record.to_string().parse(), Ok(record));
    }

    let banned = after(SWING, "d7-d6xe3 c4-b4");
    let typed: Record = format!("{banned}\nd6-d5").parse().unwrap();
    assert_eq!(*typed.game.start(), banned);

    let spaced: Record = format!("{TWO_MILLS}\n1. a7 x d5 x b2 d5").parse().unwrap();
    assert_eq!(spaced.game.moves()[0].to_string(), "a7xd5xb2");
}
