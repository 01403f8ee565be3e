//! Morris's search.

use morris_ai::{Computer, Level, Limits};
use morris_rules::{Game, Position};

const POSITIONS: [&str; 4] = [
    "white=- black=- hand=9,9",
    "white=d6,c4,f4,d2 black=d7,b4,e4,d3 hand=5,5",
    "white=d6,d5,b4,d3,e3,b2,d1,g1 black=a7,g7,e5,a4,c4,c3,d2,a1",
    "white=d6,b4,e3,g1 black=d7,c4,f2 turn=black",
];
const NODES_EACH: u64 = 1_000_000;

/// Has Hard search four positions, and returns the sum of the depths and scores that it reaches.
#[unsafe(no_mangle)]
pub extern "C" fn search_morris() -> i32 {
    let mut computer = Computer::new(Level::Hard, 0);
    computer.set_book(false);

    let mut signature = 0;
    for text in POSITIONS {
        let position: Position = text.parse().expect("it is a position");
        let report = computer.analyse(&Game::from(position), 1, &Limits::nodes(NODES_EACH), |_| {});
        signature += report.depth as i32 + report.score().unwrap_or_default().value();
    }
    signature
}
