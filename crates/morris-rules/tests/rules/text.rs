use crate::{any_rules, mangled, random_game, seeded};
use morris_rules::{Move, Position, Rules, Setup};
use proptest::prelude::*;

const FEN: &str = "@OOO@@**/O*O@**@*/OOO*@**O w m s 9 0 6 0 0 0 -1 -1 -1 -1 0 2 11 ids:nodes";

#[test]
fn a_position_reads_in_any_order_case_and_spacing() {
    let position: Position = "\u{FEFF} Turn = BLACK\thand= 7 , 8  black=B6 white =d7, a7\r\n"
        .parse()
        .unwrap();
    assert_eq!(
        position.to_string(),
        "white=a7,d7 black=b6 hand=7,8 turn=black quiet=0"
    );
}

#[test]
fn an_impossible_position_names_the_rule_it_breaks() {
    for (text, cause) in [
        ("white=a7,a7 hand=3,3", "a7 is listed twice"),
        (
            "white=a7 black=a7 hand=3,3",
            "both players have a man on a7",
        ),
        ("white=d4 hand=3,3", "no point d4"),
        ("white=a2 hand=3,3", "\"a2\" is not a point"),
        ("white=a7 hand=9,9", "white has more than 9 men"),
        ("white=a7 black=g1", "fewer than three men"),
        ("hand=3,3 quiet=1", "both hands are empty"),
        ("white=a7,d7,a1 black=b6,d6,b2 quiet=101", "over 100"),
        ("hand=3,3 hand=3,3", "given twice"),
        ("hand=3", "a pair of hands"),
        ("hand=3,3 colour=red", "\"colour\" is not a field"),
        ("hand=3,3 rules=lasker,six-mens", "more than one variant"),
        ("", "key=value"),
        (&"x".repeat(5000), "limit of 4096 bytes"),
    ] {
        let error = text.parse::<Position>().unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn fen_is_written_and_read_as_sanmill_does() {
    let game = include_str!("../data/bare.txt")
        .parse::<morris_rules::Record>()
        .unwrap()
        .game;
    for (ply, fen) in [
        (
            10,
            "@*OO****/*@O**@@O/****@**O w p p 5 4 5 4 0 0 -1 -1 -1 -1 0 0 6 ids:nodes",
        ),
        (20, FEN),
    ] {
        assert_eq!(
            game.positions()[ply].to_fen(game.move_number(ply)).unwrap(),
            fen
        );
        assert_eq!(
            Position::from_fen(fen, Rules::STANDARD),
            Ok(game.positions()[ply])
        );
    }
    assert!(
        Position::from_fen(&FEN.replace("m s", "m r"), Rules::STANDARD)
            .unwrap_err()
            .to_string()
            .contains("capture pending")
    );
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn writing_and_reading_loses_nothing(rules in any_rules(), seed: u64, plies in 0..60usize) {
        let game = random_game(rules, seed, plies);
        prop_assert_eq!(game.position().to_string().parse(), Ok(*game.position()));
        prop_assert!(game.moves().iter().all(|&mv| mv.to_string().parse() == Ok(mv)));
    }

    #[test]
    fn damaged_text_gives_a_valid_value_or_an_error(
        text in mangled("white=a7,d7,g4 black=b6,d2,f2 hand=0,0 turn=black quiet=7 rules=lasker,limit-30"),
        fen in mangled(FEN),
        moves in mangled("d6 d6-d5xb4 a7 xg1"),
    ) {
        for position in [text.parse(), Position::from_fen(&fen, Rules::STANDARD)].into_iter().flatten() {
            prop_assert_eq!(Position::try_from(Setup::from(position)), Ok(position));
        }
        prop_assert!(Move::parse_list(&moves).unwrap_or_default().iter().all(|&mv| Move::from_bits(mv.bits()) == Some(mv)));
    }
}
