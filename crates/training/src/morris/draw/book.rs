//! The opening book: a breadth-first walk over the first plies, which keeps what is not a draw.

use super::solved_game::SolvedGame;
use crate::morris::Error;
use morris_ai::internals::book::{self, Entry, PLIES, Value};
use morris_rules::Position;
use morris_solver::Verdict;
use std::collections::BTreeMap;

/// The positions of one ply by their keys, and so one for each set of mirror images.
type Layer = BTreeMap<u32, Position>;

/// The book's file.
pub(super) fn draw(solved: &SolvedGame) -> Result<Vec<u8>, Error> {
    let start = Position::default();
    let mut layer = Layer::from([(book::key(&start), start)]);

    let mut entries = Vec::new();
    for _ in 0..PLIES {
        layer = next_layer(&layer);
        for (&key, position) in &layer {
            let value = book_value(solved.verdict(position)?);
            if let Some(entry) = Entry::new(key, value) {
                entries.push(entry);
            }
        }
    }

    debug_assert!(entries.is_sorted(), "a key must start with its ply");
    Ok(entries.into_iter().flat_map(Entry::to_bytes).collect())
}

fn next_layer(layer: &Layer) -> Layer {
    let mut next = Layer::new();
    for position in layer.values() {
        for &mv in &position.legal_moves() {
            let after = position.play_unchecked(mv);
            next.insert(book::key(&after), after);
        }
    }
    next
}

fn book_value(verdict: Verdict) -> Value {
    match verdict {
        Verdict::Loss => Value::Loss,
        Verdict::Draw => Value::Draw,
        Verdict::Win => Value::Win,
    }
}
