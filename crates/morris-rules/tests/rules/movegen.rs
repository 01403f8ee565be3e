//! The move generator, against reference counts and against the other ways to ask about a move.

use crate::support::{any_rules, game_of_mills, random_game, seeded};
use morris_rules::{Move, PlayError, Point, PointSet, Position, Setup};
use proptest::prelude::*;
use std::hint::black_box;

#[test]
fn perft_agrees_with_the_reference_counts() {
    let mut checked = 0;
    for line in include_str!("../data/perft.txt").lines().skip(1) {
        let (position, counts) = line.split_once('|').unwrap();
        let position: Position = position.parse().unwrap();

        for (depth, count) in (1..).zip(counts.split_whitespace()) {
            let expected = Some(count.parse().unwrap());
            assert_eq!(
                position.perft(depth),
                expected,
                "{position} at depth {depth}"
            );
            checked += 1;
        }
    }
    assert_eq!(checked, 142);
}

#[test]
fn perft_agrees_under_morabaraba_and_with_two_captures() {
    let lines: Vec<&str> = include_str!("../data/perft-of-games.txt")
        .lines()
        .skip(1)
        .collect();
    assert_eq!(lines.len(), 14);

    for line in lines {
        let [rules, moves, status, counts] = line.split(" | ").collect::<Vec<_>>()[..] else {
            panic!("{line}");
        };
        let mut position = Position::new(rules.parse().unwrap());
        for mv in Move::parse_list(moves).unwrap() {
            position = position.play(mv).unwrap();
        }

        assert_eq!(position.outcome().is_none(), status == "ongoing", "{line}");
        let found = [1, 2, 3].map(|depth| position.perft(depth).unwrap().to_string());
        assert_eq!(found.join(" "), counts, "{line}");
    }
}

#[test]
fn perft_refuses_a_depth_that_could_never_finish() {
    assert_eq!(Position::default().perft(u32::MAX), None);
}

/// Every move with up to one capture, legal or not.
fn every_move() -> Vec<Move> {
    const POINTS: usize = Point::ALL.len() + 1;
    const POINTS_OR_NONE: usize = POINTS + 1;

    let moves: Vec<Move> = (0..=u16::MAX).filter_map(Move::from_bits).collect();
    assert_eq!(moves.len(), POINTS_OR_NONE * POINTS * POINTS_OR_NONE);
    moves
}

fn check_every_move(position: &Position) {
    let legal = position.legal_moves();
    for mv in every_move() {
        let is_accepted = position.check(mv).is_ok();
        assert_eq!(is_accepted, legal.contains(&mv), "{mv} in {position}");

        // Meaningless after an illegal move, but it must not panic.
        black_box(position.play_unchecked(mv).move_count());

        if position.check(mv).is_err_and(PlayError::lacks_capture) {
            let mut longer = Point::ALL
                .iter()
                .filter_map(|&victim| mv.with_capture(victim));
            let goes_on = |mv| {
                position
                    .check(mv)
                    .map_or_else(PlayError::lacks_capture, |()| true)
            };
            assert!(longer.any(goes_on), "{mv} in {position}");
        }
    }
}

/// The points where a legal move closes a mill, found by playing each one.
fn closed_mills(position: &Position) -> PointSet {
    let board = position.rules().board();

    let mut points = PointSet::EMPTY;
    for mv in position.legal_moves() {
        let men = position.play_unchecked(mv).men(position.turn());
        if board.in_mills(men).contains(mv.to()) {
            points.insert(mv.to());
        }
    }
    points
}

fn check_threats(position: &Position) {
    let mover = position.turn();
    let expected = closed_mills(position);
    assert_eq!(position.threats(mover), expected, "{position}");

    // The same player has the same threats while waiting for the other to move.
    let mut setup = Setup::from(*position);
    setup.turn = mover.opponent();
    let waiting = Position::try_from(setup).unwrap();
    assert_eq!(waiting.threats(mover), expected, "{waiting}");
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn checking_accepts_exactly_the_listed_moves(
        rules in any_rules(),
        seed: u64,
        plies in 0..80usize,
    ) {
        check_every_move(random_game(rules, seed, plies).position());
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn threats_are_where_a_move_closes_a_mill(rules in any_rules(), seed: u64) {
        let games = [random_game(rules, seed, 80), game_of_mills(rules, seed)];
        for position in games.iter().flat_map(|game| game.positions()) {
            if position.outcome().is_none() {
                check_threats(position);
            }
        }
    }
}
