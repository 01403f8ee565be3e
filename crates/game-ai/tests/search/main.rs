//! The searches, held to plain minimax and expectimax on random games.

#[cfg(feature = "arena")]
mod arena;
mod check;
mod expectimax;
mod large_state;
mod limits;
mod luck;
#[cfg(feature = "arena")]
mod margins;
mod mistakes;
mod monte_carlo;
mod negamax;
mod plain;
mod prover;
mod random_game;
mod random_tree;
#[cfg(all(feature = "arena", feature = "solve"))]
mod solve;
#[cfg(feature = "arena")]
mod suite;

use proptest::test_runner::{Config, RngSeed};

fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}
