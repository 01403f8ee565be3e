//! What the opening book does for Hard.

use morris_ai::internals::book::value;
use morris_ai::{Computer, Level, Limits};
use morris_rules::{Game, Position};
use std::collections::HashSet;

/// Every position of the first four plies, up to symmetry.
fn early_positions() -> HashSet<Position> {
    let mut positions = HashSet::from([Position::default()]);
    for _ in 0..4 {
        for position in positions.clone() {
            let moves = position.legal_moves();
            let successors = moves.iter().map(|&mv| position.play_unchecked(mv));
            positions.extend(successors.map(|next| next.canonical()));
        }
    }
    positions
}

/// How many of them Hard spoils, when it looks one ply ahead.
fn errors_of_a_shallow_search(uses_book: bool) -> usize {
    let options = Computer::hard_options().with_table_bytes(0);
    let mut errors = 0;
    for position in early_positions() {
        let mut computer = Computer::with_options(Level::Hard, 0, options).unwrap();
        computer.set_book(uses_book);

        let choice = computer.choose_within(&Game::from(position), &Limits::depth(1));
        let next = position.play_unchecked(choice.unwrap());
        if value(&next).reversed() != value(&position) {
            errors += 1;
        }
    }
    errors
}

#[test]
#[ignore = "slow"]
fn hard_keeps_the_true_value_with_the_book_and_not_without() {
    assert_eq!(errors_of_a_shallow_search(true), 0);
    assert!(errors_of_a_shallow_search(false) > 0);
}
