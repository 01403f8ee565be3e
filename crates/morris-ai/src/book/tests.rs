//! Checks the book's values without the tables that they were drawn from.

use super::index::{self, is_regular};
use super::values::{PLIES, Value, value};
use super::{is_opening, sound_moves};
use alloc::collections::{BTreeMap, BTreeSet};
use alloc::vec;
use alloc::vec::Vec;
use morris_rules::{Move, Position, Record, Symmetry};

fn successors(position: &Position) -> impl Iterator<Item = Position> {
    let moves = position.legal_moves();
    moves.into_iter().map(|mv| position.play_unchecked(mv))
}

/// For each ply up to `last_ply`, every position that a game reaches, up to symmetry. It tells them
/// apart without the book's keys, which are under test.
fn positions_by_ply(last_ply: u8) -> Vec<Vec<Position>> {
    let mut by_ply = vec![vec![Position::default()]];
    for ply in 0..usize::from(last_ply) {
        let distinct: BTreeMap<u64, Position> = by_ply[ply]
            .iter()
            .flat_map(successors)
            .map(|position| (position.canonical().key(), position))
            .collect();
        by_ply.push(distinct.into_values().collect());
    }
    by_ply
}

fn after(moves: &str) -> Position {
    let record: Record = moves.parse().unwrap();
    *record.game.position()
}

fn mv(text: &str) -> Move {
    text.parse().unwrap()
}

#[test]
fn each_position_is_regular_and_has_a_key_of_its_own() {
    let mut keys = BTreeSet::new();
    for position in positions_by_ply(PLIES).iter().flatten() {
        assert!(is_regular(position), "{position}");
        assert!(keys.insert(index::key(position)), "{position}");
    }
}

#[test]
fn every_value_follows_by_minimax_from_those_one_ply_later() {
    for position in positions_by_ply(PLIES - 1).iter().flatten() {
        let best = successors(position)
            .map(|next| value(&next).reversed())
            .max();
        assert_eq!(Some(value(position)), best, "{position}");
    }
}

/// Minimax does not notice a wrong value at the last ply where another move is as good, nor a book
/// of nothing but draws. These counts do.
#[test]
fn each_ply_has_as_many_wins_and_losses_as_the_solver_found() {
    let by_ply = positions_by_ply(PLIES);
    let counts_of = |wanted: Value| -> Vec<usize> {
        by_ply
            .iter()
            .map(|positions| positions.iter().filter(|p| value(p) == wanted).count())
            .collect()
    };

    assert_eq!(counts_of(Value::Win), [0, 0, 0, 30, 532, 5074, 60516]);
    assert_eq!(counts_of(Value::Loss), [0, 0, 0, 0, 26, 236, 3385]);
}

#[test]
fn the_empty_board_is_a_draw_whatever_the_first_move() {
    let start = Position::default();
    assert_eq!(value(&start), Value::Draw);
    assert_eq!(sound_moves(&start).len(), 24);
}

#[test]
fn a_known_loss_is_not_among_the_sound_moves() {
    // After these two moves, d7 is the only one of White's 22 that loses.
    let position = after("d6 d5");
    for symmetry in Symmetry::all() {
        let losing = symmetry.map_move(position.rules().board(), mv("d7"));
        let sound = sound_moves(&position.transformed(symmetry));
        assert_eq!(sound.len(), 21);
        assert!(!sound.contains(&losing), "{losing}");
    }
}

#[test]
fn the_book_offers_moves_wherever_a_game_is_within_it() {
    for position in positions_by_ply(PLIES - 1).iter().flatten() {
        assert!(is_opening(position), "{position}");
    }
}

#[test]
fn the_book_offers_no_move_elsewhere() {
    let too_late = "white=a7,d6,c5 black=g1,d2,e3 hand=6,6";
    let other_rules = "white=- black=- hand=9,9 rules=repetition";
    let out_of_turn = "white=- black=- hand=9,9 turn=black";
    let white_is_short = "white=- black=a7 hand=8,8";
    let black_is_short = "white=a7,d6 black=g1 hand=7,7";

    for text in [
        too_late,
        other_rules,
        out_of_turn,
        white_is_short,
        black_is_short,
    ] {
        assert_eq!(sound_moves(&text.parse().unwrap()), [], "{text}");
    }
}
