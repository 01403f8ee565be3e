//! Cá ngựa and Mensch ärgere dich nicht: their boards, their starts, and the rules that they name.

use crate::support::{position, roll};
use ludo_rules::{
    HouseRule, Move, PassReason, PlayError, Player, Position, Progress, Rules, SetupError, Token,
    Variant,
};
use std::collections::BTreeSet;

const FIRST: Token = Token::ALL[0];
const SECOND: Token = Token::ALL[1];

/// Yellow is in the yard, unless Red's tokens are followed by its own.
fn with_red(variant: &str, tokens: &str) -> Position {
    let (red, yellow) = tokens
        .split_once(' ')
        .unwrap_or((tokens, "yard,yard,yard,yard"));
    position(&format!("red={red} yellow={yellow} rules={variant}"))
}

#[test]
fn each_refusal_names_its_rule() {
    let cases = [
        (
            "ca-ngua",
            "27,yard,yard,yard 1,yard,yard,yard",
            3,
            PlayError::CannotPass(FIRST),
        ),
        ("ca-ngua", "3,5,yard,yard", 4, PlayError::CannotPass(FIRST)),
        ("ca-ngua", "3,5,yard,yard", 2, PlayError::Occupied(FIRST)),
        (
            "ca-ngua",
            "53,yard,yard,yard",
            3,
            PlayError::PastDoor(FIRST, roll(3)),
        ),
        (
            "ca-ngua",
            "55,57,yard,yard",
            4,
            PlayError::CannotPass(FIRST),
        ),
        (
            "ca-ngua",
            "57,yard,yard,yard",
            4,
            PlayError::WrongStep(FIRST, roll(3)),
        ),
        (
            "ca-ngua",
            "61,yard,yard,yard",
            4,
            PlayError::AlreadyHome(FIRST),
        ),
        (
            "maedn",
            "9,0,yard,yard",
            6,
            PlayError::MustClearStart(SECOND),
        ),
        (
            "maedn",
            "9,yard,yard,yard",
            6,
            PlayError::MustLeaveYard(SECOND),
        ),
        ("maedn", "39,42,yard,yard", 3, PlayError::Occupied(FIRST)),
        (
            "maedn",
            "39,42,yard,yard",
            5,
            PlayError::Overshoot(FIRST, roll(5)),
        ),
    ];
    for (variant, tokens, pips, error) in cases {
        let checked = with_red(variant, tokens).check(roll(pips), FIRST.into());
        assert_eq!(checked, Err(error), "{variant} {tokens}");
    }
}

#[test]
fn a_pass_says_why() {
    let reason = |tokens| {
        let ply = with_red("ca-ngua", tokens).ply(roll(3), Move::PASS);
        ply.unwrap().pass_reason().unwrap()
    };
    assert_eq!(reason("yard,yard,60,61"), PassReason::InYard);
    assert_eq!(reason("yard,53,60,61"), PassReason::Overshoot);
    assert_eq!(
        reason("27,yard,60,61 1,yard,yard,yard"),
        PassReason::Blocked
    );
}

#[test]
fn a_house_rule_that_makes_no_sense_is_refused_by_name() {
    for variant in [Variant::CaNgua, Variant::Maedn] {
        for rule in [
            HouseRule::Walls,
            HouseRule::TakeBack,
            HouseRule::NoSafeSquares,
        ] {
            let error = format!("{rule},{variant}").parse::<Rules>().unwrap_err();
            assert_eq!(
                error.to_string(),
                format!("the house rule {rule} makes no sense in {variant}")
            );

            let start = Position::new(Rules::new(variant).with(rule, true), 4);
            assert_eq!(start, Err(SetupError::HouseRule(rule, variant)));
        }
    }
    assert!("ca-ngua,maedn".parse::<Rules>().is_err());
}

#[test]
fn a_position_that_the_board_cannot_hold_is_refused() {
    let cases = [
        (
            "red=44,1,2,3 yellow=1,2,3,4 rules=maedn",
            "this board ends at 43",
        ),
        ("red=57,1,2,3 yellow=1,2,3,4", "this board ends at 56"),
        (
            "red=41,41,2,3 yellow=1,2,3,4 rules=maedn",
            "shares its square",
        ),
        (
            "red=21,0,2,3 yellow=1,2,3,4 rules=maedn",
            "shares its square",
        ),
        (
            "red=home,0,2,3 yellow=1,2,3,4 rules=ca-ngua",
            "give each token's number",
        ),
    ];
    for (text, cause) in cases {
        let error = text.parse::<Position>().unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn a_short_game_has_two_tokens_on_the_last_squares() {
    let short = |variant| Position::short(Rules::new(variant), 2).unwrap();
    assert_eq!(
        short(Variant::CaNgua),
        with_red("ca-ngua", "yard,yard,60,61 yard,yard,60,61")
    );
    assert_eq!(
        short(Variant::Maedn),
        with_red("maedn", "0,yard,42,43 0,yard,42,43")
    );
}

#[test]
fn every_way_goes_from_cell_to_cell_and_crosses_no_other_place() {
    for &variant in Variant::ALL {
        let board = variant.board();
        let mut cells = BTreeSet::from_iter(board.squares().map(|it| board.coordinates_of(it)));
        assert_eq!(cells.len(), usize::from(board.lap()));

        for player in Player::ALL {
            let way = (0..)
                .map_while(Progress::new)
                .take_while(|&it| it <= board.end());
            let mut before: Option<(u8, u8)> = None;
            for progress in way {
                let (row, column) = board.coordinates(progress, player, FIRST);
                let step = before.map_or(1, |it| it.0.abs_diff(row).max(it.1.abs_diff(column)));
                assert_eq!(step, 1, "{variant} {player} {progress}");
                assert_eq!(
                    cells.insert((row, column)),
                    progress > board.last_on_track()
                );
                before = Some((row, column));
            }
            for token in Token::ALL {
                assert!(cells.insert(board.coordinates(Progress::YARD, player, token)));
            }
        }
    }
}

#[test]
fn ca_ngua_runs_anticlockwise() {
    let board = Variant::CaNgua.board();
    let starts = Player::ALL.map(|player| board.coordinates_of(board.start(player)));
    assert_eq!(starts, [(0, 6), (8, 0), (14, 8), (6, 14)]);
}
