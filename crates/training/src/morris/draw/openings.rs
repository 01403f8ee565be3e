//! Random openings that keep the draw, so that a match is varied and still fair.
//!
//! They end within the opening book, which knows the value of every position that far.

use crate::morris::Error;
use crate::morris::samples::identity;
use game_ai::Rng;
use morris_ai::internals::book::{self, Value};
use morris_rules::{Move, Position};
use std::collections::HashSet;

const SEED: u64 = 1;
const OPENINGS: usize = 10_000;
/// The openings take these lengths in turn, in plies.
const LENGTHS: [usize; 3] = [4, 5, 6];

const HEADER: &str = "# Openings of four to six random plies. \
    Every position on the way is a draw, and no two end alike.\n";

struct Opening {
    moves: Vec<Move>,
    end: Position,
}

/// The file of openings, one on each line.
pub(super) fn draw() -> Result<String, Error> {
    let mut rng = Rng::new(SEED);
    let mut text = String::from(HEADER);
    let mut ends = HashSet::new();

    while ends.len() < OPENINGS {
        let plies = LENGTHS[ends.len() % LENGTHS.len()];
        let opening = random_opening(plies, &mut rng)?;

        let is_new = ends.insert(identity(&opening.end));
        if is_new {
            let moves: Vec<String> = opening.moves.iter().map(Move::to_string).collect();
            text.push_str(&moves.join(" "));
            text.push('\n');
        }
    }
    Ok(text)
}

fn random_opening(plies: usize, rng: &mut Rng) -> Result<Opening, Error> {
    let mut position = Position::default();
    let mut moves = Vec::new();
    for _ in 0..plies {
        let mut drawing = position.legal_moves().to_vec();
        drawing.retain(|&mv| book::value(&position.play_unchecked(mv)) == Value::Draw);
        let mv = rng.choose(&drawing).ok_or(Error::NoSoundMove(position))?;
        position = position.play_unchecked(mv);
        moves.push(mv);
    }

    Ok(Opening {
        moves,
        end: position,
    })
}

#[test]
#[ignore = "slow"]
fn the_shipped_openings_are_those_that_are_drawn() {
    let shipped = include_str!("../../../../morris-ai/data/openings.txt");
    assert!(draw().unwrap() == shipped);
}
