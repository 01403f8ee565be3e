//! Positions and moves as text, and as FEN.

use crate::support::{any_rules, check_damaged, random_game, seeded};
use morris_rules::{Game, Move, Player, Position, Record, Rules, Setup};
use proptest::prelude::*;

const PLACING_FEN: &str =
    "@*OO****/*@O**@@O/****@**O w p p 5 4 5 4 0 0 -1 -1 -1 -1 0 0 6 ids:nodes";
const SLIDING_FEN: &str =
    "@OOO@@**/O*O@**@*/OOO*@**O w m s 9 0 6 0 0 0 -1 -1 -1 -1 0 2 11 ids:nodes";

#[test]
fn a_position_reads_in_any_order_case_and_spacing() {
    let text = "\u{FEFF} Turn = BLACK\thand= 7 , 8  black=B6 white =d7, a7\r\n";
    let position: Position = text.parse().unwrap();

    assert_eq!(
        position.to_string(),
        "white=a7,d7 black=b6 hand=7,8 turn=black quiet=0"
    );
}

#[track_caller]
fn assert_refused(text: &str, cause: &str) {
    let error = text.parse::<Position>().unwrap_err().to_string();
    assert!(error.contains(cause), "{error}");
}

#[test]
fn an_impossible_position_names_the_rule_it_breaks() {
    assert_refused("white=a7,a7 hand=3,3", "a7 is listed twice");
    assert_refused(
        "white=a7 black=a7 hand=3,3",
        "both players have a man on a7",
    );
    assert_refused("white=d4 hand=3,3", "no point d4");
    assert_refused("white=a2 hand=3,3", "\"a2\" is not a point");
    assert_refused("white=a7 hand=9,9", "white has more than 9 men");
    assert_refused("white=a7 black=g1", "fewer than three men");
    assert_refused(
        "white=a7,d7,g7 black=a1,d1,g1 rules=three-mens",
        "both players have a mill",
    );
    assert_refused("hand=3,3 quiet=1", "both hands are empty");
    assert_refused("white=a7,d7,a1 black=b6,d6,b2 quiet=101", "over 100");
    assert_refused("hand=3,3 hand=3,3", "given twice");
    assert_refused("hand=3", "a pair of hands");
    assert_refused("hand=3,3 colour=red", "\"colour\" is not a field");
    assert_refused("hand=3,3 rules=lasker,six-mens", "more than one variant");
    assert_refused("", "key=value");
    assert_refused(&"x".repeat(5000), "limit of 4096 bytes");
}

#[test]
fn fen_is_written_and_read_as_sanmill_does() {
    let record: Record = include_str!("../data/bare.txt").parse().unwrap();
    let game = record.game;

    for (ply, fen) in [(10, PLACING_FEN), (20, SLIDING_FEN)] {
        let position = game.positions()[ply];
        assert_eq!(position.to_fen(game.move_number(ply)).unwrap(), fen);
        assert_eq!(Position::from_fen(fen, Rules::STANDARD), Ok(position));
    }
}

#[test]
fn a_fen_with_a_capture_pending_is_refused() {
    let by_action = SLIDING_FEN.replace("m s", "m r");
    let by_count = SLIDING_FEN.replace("0 0 -1", "0 1 -1");

    for fen in [by_action, by_count] {
        let error = Position::from_fen(&fen, Rules::STANDARD).unwrap_err();
        assert!(error.to_string().contains("capture pending"), "{error}");
    }
}

fn check_valid(position: &Position) {
    assert_eq!(Position::try_from(Setup::from(*position)), Ok(*position));

    // The readers use that same conversion, so it cannot be their only judge.
    let rules = position.rules();
    let [white, black] = Player::ALL.map(|player| position.men(player));
    assert!(white.is_disjoint(black));
    assert!((white | black).is_subset(rules.board().points()));
    for player in Player::ALL {
        assert!(position.men_left(player) <= rules.men());
    }
}

#[test]
fn a_damaged_position_gives_a_valid_one_or_an_error() {
    let text = "white=a7,d7,g4 black=b6,d2,f2 hand=0,0 turn=black quiet=7 rules=lasker,limit-30";

    check_damaged(text, 3000, str::parse, check_valid);
}

#[test]
fn a_damaged_fen_gives_a_valid_position_or_an_error() {
    let read = |fen: &str| Position::from_fen(fen, Rules::STANDARD);

    check_damaged(SLIDING_FEN, 3000, read, check_valid);
}

#[test]
fn a_damaged_list_gives_valid_moves_or_an_error() {
    check_damaged("d6 d6-d5xb4 a7 xg1", 3000, Move::parse_list, |moves| {
        for &mv in moves {
            assert_eq!(mv.to_string().parse(), Ok(mv));
        }
    });
}

fn check_round_trips(game: &Game) {
    let position = *game.position();
    assert_eq!(position.to_string().parse(), Ok(position));

    for &mv in game.moves() {
        assert_eq!(mv.to_string().parse(), Ok(mv));
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn writing_and_reading_loses_nothing(rules in any_rules(), seed: u64, plies in 0..60usize) {
        check_round_trips(&random_game(rules, seed, plies));
    }
}
