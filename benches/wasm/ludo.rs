//! Ludo's search.

use ludo_ai::{Computer, Level, Limits};
use ludo_rules::{Position, Roll};

const POSITIONS: [&str; 3] = [
    "red=yard,1,28,31 yellow=yard,17,23,51",
    "red=0,24,27,31 green=yard,yard,21,56 yellow=0,18,36,55",
    "red=yard,yard,15,29 green=yard,0,12,56 yellow=yard,15,23,51 blue=yard,21,25,53",
];
const DEPTH: u32 = 7;

/// Has Hard answer a 6 in three positions, and returns the sum of its chances in millionths.
#[unsafe(no_mangle)]
pub extern "C" fn search_ludo() -> i32 {
    let mut computer = Computer::new(Level::Hard, 0);

    let mut signature = 0;
    for text in POSITIONS {
        let position: Position = text.parse().expect("it is a position");
        let ranked = computer.advise(&position, Roll::SIX, &Limits::depth(DEPTH));
        signature += (1e6 * ranked[0].chance) as i32;
    }
    signature
}
