//! The rules of Ludo, through the public API.

mod cases;
mod games;
mod house;
mod plain;
#[cfg(feature = "serde")]
mod stored;
mod text;

use ludo_rules::{Dice, Game, HouseRule, Player, PlayerSet, Position, Rules, Setup};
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

/// Any house rules, any colours, and any of them first.
fn any_start() -> impl Strategy<Value = Position> {
    let rules = prop::sample::subsequence(HouseRule::ALL, 0..=HouseRule::ALL.len());
    (
        rules,
        prop::sample::subsequence(&Player::ALL, 2..=4),
        any::<prop::sample::Index>(),
    )
        .prop_map(|(rules, players, first)| {
            let rules = rules
                .into_iter()
                .fold(Rules::STANDARD, |rules, rule| rules.with(rule, true));
            let mut setup = Setup::new(
                rules,
                if rules.has(HouseRule::Teams) {
                    PlayerSet::ALL
                } else {
                    players.iter().copied().collect()
                },
            );
            setup.turn = *first.get(&players);
            setup.try_into().unwrap()
        })
}

/// A game of at most so many events. If `leavers`, now and then a player leaves it.
fn random_game(start: Position, seed: u64, events: usize, leavers: bool) -> Game {
    let (mut game, mut dice, mut rng) = (
        Game::from(start),
        Dice::new(seed),
        rand_chacha::ChaCha8Rng::seed_from_u64(seed),
    );
    while game.outcome().is_none() && game.events().len() < events {
        let moves = game.legal_moves();
        if leavers && rng.random_ratio(1, 300) {
            _ = [Game::resign, Game::forfeit][rng.random_range(0..2)](
                &mut game,
                Player::ALL[rng.random_range(0..4)],
            );
        } else if game.pending_roll().is_none() {
            game.roll(dice.roll()).unwrap();
        } else {
            game.play(moves[rng.random_range(0..moves.len())]).unwrap();
        }
    }
    game
}

/// Something like `text`, with a part of it dropped, or replaced by another part or by noise.
fn mangled(text: &'static str) -> impl Strategy<Value = String> {
    (
        0..text.len(),
        0..8usize,
        0..text.len(),
        0..8usize,
        "[0-9,:=/ ]?|\\PC",
    )
        .prop_map(move |(at, dropped, from, copied, noise)| {
            let part = |from, count| text.chars().skip(from).take(count).collect::<String>();
            [
                part(0, at),
                if copied < 4 {
                    noise
                } else {
                    part(from, copied)
                },
                part(at + dropped, text.len()),
            ]
            .concat()
        })
}

#[test]
fn perft_agrees_with_the_reference_counts() {
    for (position, counts) in include_str!("../data/perft.txt")
        .lines()
        .skip(1)
        .map(|line| line.split_once('|').unwrap())
    {
        let expected: Vec<Option<u64>> = counts
            .split_whitespace()
            .map(|count| count.parse().ok())
            .collect();
        let found: Vec<_> = (1..=expected.len() as u32)
            .map(|depth| position.parse::<Position>().unwrap().perft(depth))
            .collect();
        assert_eq!(found, expected, "{position}");
    }
}
