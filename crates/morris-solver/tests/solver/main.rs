//! The small tables, in memory and on disk.

mod files;
mod probing;
mod solving;

use morris_rules::{Player, Position};
use morris_solver::Tables;
use std::sync::LazyLock;

/// The endings of up to eight men, solved once for all the tests.
static SMALL: LazyLock<Tables> = LazyLock::new(|| Tables::in_memory(8).unwrap());

/// A position whose value is known without this solver.
struct Ending {
    position: Position,
    /// `win`, `draw` or `loss`, for the player to move.
    result: &'static str,
    /// The plies to the end of the game, or 0 for a draw.
    plies: u8,
}

impl Ending {
    fn parse(line: &'static str) -> Self {
        let columns: Vec<&str> = line.split(" | ").collect();
        let [position, result, plies] = columns[..] else {
            panic!("expected three columns: {line}");
        };
        Self {
            position: position.parse().unwrap(),
            result,
            plies: plies.parse().unwrap(),
        }
    }
}

fn reference_endings() -> Vec<Ending> {
    let endings: Vec<Ending> = include_str!("../data/endings.txt")
        .lines()
        .filter(|line| !line.starts_with('#'))
        .map(Ending::parse)
        .collect();
    assert!(!endings.is_empty());
    endings
}

fn three_against_three() -> Vec<Ending> {
    let mut endings = reference_endings();
    endings.retain(|ending| Player::ALL.map(|player| ending.position.men_left(player)) == [3, 3]);
    assert!(!endings.is_empty());
    endings
}

fn position(text: &str) -> Position {
    text.parse().unwrap()
}
