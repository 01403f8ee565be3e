//! Holds the opening book to the other files that were drawn from the solved game. They lie outside
//! `morris-ai`, whose own tests cannot read them.

use morris_ai::internals::book::{self, PLIES, Value};
use morris_rules::{Move, Position};

const OPENINGS: &str = include_str!("../../../data/morris-openings.txt");
const TEST_SET: &str = include_str!("../../../data/morris-test.txt");

/// A line of the test set.
struct Test {
    position: Position,
    /// Every legal move with its value for the mover, best first.
    moves: Vec<(Move, Value)>,
}

fn data_lines(file: &str) -> impl Iterator<Item = &str> {
    file.lines().filter(|line| !line.starts_with('#'))
}

fn parse_test(line: &str) -> Test {
    let mut fields = line.split('|');
    let position = fields.next().unwrap().parse().unwrap();

    let mut moves = Vec::new();
    for (field, value) in fields.zip([Value::Win, Value::Draw, Value::Loss]) {
        for mv in field.split_whitespace() {
            moves.push((mv.parse().unwrap(), value));
        }
    }
    Test { position, moves }
}

fn tests_up_to(last_ply: u8) -> Vec<Test> {
    data_lines(TEST_SET)
        .map(parse_test)
        .filter(|test| book::plies(&test.position) <= last_ply)
        .collect()
}

#[test]
fn every_position_along_the_openings_is_a_draw() {
    assert_eq!(data_lines(OPENINGS).count(), 500);

    for opening in data_lines(OPENINGS) {
        let mut position = Position::default();
        for mv in Move::parse_list(opening).unwrap() {
            position = position.play(mv).unwrap();
            assert_eq!(book::value(&position), Value::Draw, "{mv} in {opening}");
        }
    }
}

#[test]
fn an_early_test_position_has_the_value_of_its_best_move() {
    let tests = tests_up_to(PLIES);
    assert_eq!(tests.len(), 200);

    for Test { position, moves } in tests {
        let (_, best) = moves[0];
        assert_eq!(book::value(&position), best, "{position}");
    }
}

#[test]
fn each_move_of_an_early_test_position_has_its_listed_value() {
    let tests = tests_up_to(PLIES - 1);
    assert_eq!(tests.len(), 136);

    for Test { position, moves } in tests {
        assert_eq!(moves.len(), position.move_count(), "{position}");
        for (mv, value) in moves {
            let after = position.play(mv).unwrap();
            assert_eq!(book::value(&after).reversed(), value, "{mv} in {position}");
        }
    }
}
