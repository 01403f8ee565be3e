//! The searches, held to plain minimax and expectimax on random games.

#[cfg(feature = "arena")]
mod arena;
mod expectimax;
mod limits;
mod negamax;
mod random_game;

fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(1);
    proptest::test_runner::Config {
        cases,
        rng_seed,
        failure_persistence: None,
        ..Default::default()
    }
}
