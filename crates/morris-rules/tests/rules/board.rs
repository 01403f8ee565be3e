use crate::{any_rules, random_game, seeded};
use morris_rules::{Board, Point, PointSet, Position, Rules, Symmetry, Variant};
use proptest::prelude::*;
use std::collections::HashSet;

#[test]
fn each_board_has_its_points_lines_and_mills() {
    let expected = [
        (24, 32, 16),
        (9, 16, 8),
        (16, 20, 8),
        (24, 40, 20),
        (24, 32, 16),
    ];
    for (&variant, expected) in Variant::ALL.iter().zip(expected) {
        let board = Rules::new(variant).board();
        assert_eq!(
            (
                board.points().len(),
                board.lines().count(),
                board.mills().count()
            ),
            expected,
            "{variant}"
        );
    }
}

#[test]
fn points_are_in_reading_order() {
    let names = Point::ALL.map(|point| point.to_string()).join(" ");
    assert_eq!(
        names,
        "a7 d7 g7 b6 d6 f6 c5 d5 e5 a4 b4 c4 e4 f4 g4 c3 d3 e3 b2 d2 f2 a1 d1 g1"
    );
    assert!(Point::ALL.is_sorted());
    assert_eq!(Point::at(3, 3), Some(Point::D4));
}

#[test]
fn the_sixteen_symmetries_differ_and_can_be_undone() {
    let (board, set) = (Board::STANDARD, "a7,d7".parse::<PointSet>().unwrap());
    assert_eq!(
        Symmetry::all()
            .map(|symmetry| symmetry.map_set(board, set))
            .collect::<HashSet<_>>()
            .len(),
        16
    );
    assert!(Symmetry::all().all(|symmetry| {
        symmetry
            .inverse()
            .map_set(board, symmetry.map_set(board, set))
            == set
    }));
}

#[test]
fn a_position_is_twenty_bytes() {
    assert_eq!(size_of::<Position>(), 20);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn symmetries_map_games_to_games(rules in any_rules(), seed: u64) {
        let game = random_game(rules, seed, 60);
        for symmetry in Symmetry::all() {
            let image = game.moves().iter().try_fold(*game.start(), |position, &mv| position.play(symmetry.map_move(rules.board(), mv)));
            prop_assert_eq!(image, Ok(game.position().transformed(symmetry)));
            prop_assert_eq!(image.unwrap().canonical().key(), game.position().canonical().key());
        }
    }

    #[test]
    fn threats_are_where_a_move_closes_a_mill(rules in any_rules(), seed: u64) {
        for position in random_game(rules, seed, 80).positions().iter().filter(|position| position.outcome().is_none()) {
            let (moves, mover) = (position.legal_moves(), position.turn());
            let closing = moves.iter().filter(|&&mv| rules.board().in_mills(position.play_unchecked(mv).men(mover)).contains(mv.to()));
            prop_assert_eq!(position.threats(mover), closing.map(|mv| mv.to()).collect::<PointSet>(), "{}", position);
        }
    }
}
