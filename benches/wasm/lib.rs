//! The searches that are timed, which are the same on every target. Each returns a signature of
//! what it has found.
#![allow(unsafe_code, reason = "JavaScript calls each search by its name")]

use ludo_rules::Roll;
use morris_ai::Limits;
use morris_rules::Game;

const MORRIS_POSITIONS: [&str; 4] = [
    "white=- black=- hand=9,9",
    "white=d6,c4,f4,d2 black=d7,b4,e4,d3 hand=5,5",
    "white=d6,d5,b4,d3,e3,b2,d1,g1 black=a7,g7,e5,a4,c4,c3,d2,a1",
    "white=d6,b4,e3,g1 black=d7,c4,f2 turn=black",
];
const NODES_EACH: u64 = 1_000_000;

/// Has Hard search four positions, and returns the sum of the depths and scores that it reaches.
#[unsafe(no_mangle)]
pub extern "C" fn search_morris() -> i32 {
    let mut computer = morris_ai::Computer::new(morris_ai::Level::Hard, 0);
    computer.set_book(false);

    let mut signature = 0;
    for text in MORRIS_POSITIONS {
        let position: morris_rules::Position = text.parse().expect("it is a position");
        let report = computer.analyse(&Game::from(position), 1, &Limits::nodes(NODES_EACH), |_| {});
        signature += report.depth as i32 + report.score().unwrap_or_default().value();
    }
    signature
}

const LUDO_POSITIONS: [&str; 3] = [
    "red=yard,1,28,31 yellow=yard,17,23,51",
    "red=0,24,27,31 green=yard,yard,21,56 yellow=0,18,36,55",
    "red=yard,yard,15,29 green=yard,0,12,56 yellow=yard,15,23,51 blue=yard,21,25,53",
];
const DEPTH: u32 = 7;

/// Has Hard answer a 6 in three positions, and returns the sum of its chances in millionths.
#[unsafe(no_mangle)]
pub extern "C" fn search_ludo() -> i32 {
    let mut computer = ludo_ai::Computer::new(ludo_ai::Level::Hard, 0);

    let mut signature = 0;
    for text in LUDO_POSITIONS {
        let position: ludo_rules::Position = text.parse().expect("it is a position");
        let ranked = computer.advise(&position, Roll::SIX, &Limits::depth(DEPTH));
        signature += (1e6 * ranked[0].chance) as i32;
    }
    signature
}
