//! The rules of Morris, through the public API.

mod board;
mod cases;
mod games;
mod plain;
mod point_set;
mod records;
#[cfg(feature = "serde")]
mod stored;
mod text;

use morris_rules::{Game, Position, Rules, Variant};
use proptest::prelude::*;
use rand::{Rng, SeedableRng};

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: prop::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}

fn any_rules() -> impl Strategy<Value = Rules> {
    let limit = prop::sample::select(&[None, Some(3), Some(50)][..]);
    (
        prop::sample::select(Variant::ALL),
        any::<[bool; 3]>(),
        limit,
    )
        .prop_map(|(variant, [flying, repetition, mills], limit)| {
            Rules::new(variant)
                .with_flying(flying)
                .with_repetition(repetition)
                .with_capture_in_mills(mills)
                .with_move_limit(limit)
        })
}

fn random_game(rules: Rules, seed: u64, plies: usize) -> Game {
    let (mut game, mut rng) = (
        Game::new(rules),
        rand_chacha::ChaCha8Rng::seed_from_u64(seed),
    );
    while game.outcome().is_none() && game.moves().len() < plies {
        let moves = game.legal_moves();
        game.play(moves[rng.random_range(0..moves.len())]).unwrap();
    }
    game
}

/// Something like `text`, with a few characters replaced, dropped or added.
fn mangled(text: &'static str) -> impl Strategy<Value = String> {
    prop::collection::vec(
        (
            any::<prop::sample::Index>(),
            0..4usize,
            "[-=,x/ \n\\[\\]\"{}()0-9a-h.*@]{0,2}|\\PC",
        ),
        1..4,
    )
    .prop_map(move |edits| {
        let mut chars: Vec<char> = text.chars().collect();
        for (at, dropped, added) in edits {
            let at = at.index(chars.len() + 1);
            chars.splice(at..(at + dropped).min(chars.len()), added.chars());
        }
        chars.into_iter().collect()
    })
}

#[test]
fn perft_agrees_with_the_reference_counts() {
    for line in include_str!("../data/perft.txt").lines().skip(1) {
        let (position, counts) = line.split_once('|').unwrap();
        let position: Position = position.parse().unwrap();
        for (depth, count) in (1..).zip(counts.split_whitespace()) {
            assert_eq!(
                position.perft(depth),
                count.parse().ok(),
                "{position} at depth {depth}"
            );
        }
    }
    assert_eq!(Position::default().perft(u32::MAX), None);
}
