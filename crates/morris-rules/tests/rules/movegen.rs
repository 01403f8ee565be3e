//! The move generator, against reference counts and against the other ways to ask about a move.

use crate::support::{any_rules, random_game, seeded};
use morris_rules::{Move, Point, PointSet, Position, Setup};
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
fn perft_refuses_a_depth_that_could_never_finish() {
    assert_eq!(Position::default().perft(u32::MAX), None);
}

/// Every move that can be written, legal or not.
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
        for position in random_game(rules, seed, 80).positions() {
            if position.outcome().is_none() {
                check_threats(position);
            }
        }
    }
}
