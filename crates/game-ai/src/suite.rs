//! What a game supplies so that its players can be measured: players by name, openings, and
//! positions with known answers.
//!
//! `morris-ai` and `ludo-ai` each have a `suite` made of these parts, and `game-lab` measures with
//! them.

mod solved;
mod spec;

pub use solved::Solved;
pub use spec::{PlayerSpec, SpecError};

use crate::Rng;
use crate::kind::Playable;
use crate::rng::roll;
use alloc::vec::Vec;

/// The position after so many random plies, drawn by the seed. Without such openings, players that
/// leave nothing to chance play the same game in every round. It stops short of ending the game.
///
/// ```
#[doc = include_str!("doctests/nim.txt")]
/// let start = Nim { sticks: 21, turn: 0 };
/// let opening = game_ai::suite::random_opening(&start, 2, 7);
/// assert!((15..=19).contains(&opening.sticks));
/// ```
pub fn random_opening<G: Playable<K>, K>(start: &G, plies: usize, seed: u64) -> G {
    let mut rng = Rng::new(seed);
    let mut game = start.clone();
    if game.outcome().is_some() {
        return game;
    }

    for _ in 0..plies {
        let Some(roll) = roll(&game, |total| rng.next_u64() % total) else {
            break;
        };
        let Some(mv) = rng.choose(&legal_moves(&game, roll)) else {
            break;
        };
        let mut next = game.clone();
        next.advance(roll, mv);
        if next.outcome().is_some() {
            break;
        }
        game = next;
    }
    game
}

/// The legal answers to a roll, for a [`Turn`](crate::Turn). A finished game has none.
pub fn legal_moves<G: Playable<K>, K>(game: &G, roll: G::Roll) -> Vec<G::Move> {
    let mut moves = Vec::new();
    if game.outcome().is_none() {
        game.moves(roll, |mv| moves.push(mv));
    }
    moves
}
