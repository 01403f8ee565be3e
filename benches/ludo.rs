//! Ludo: move generation, whole random games, evaluation, and search to a fixed depth.
#![allow(missing_docs, reason = "criterion's macros make public functions")]

use criterion::{BatchSize, Criterion, Throughput, criterion_group, criterion_main};
use game_ai::{DiceEvaluator, DiceSearcher, Limits, Rng};
use ludo_ai::{Computer, Network};
use ludo_rules::{Dice, Position, Roll, Rules};
use std::hint::black_box;

fn positions(c: &mut Criterion) {
    for (name, game) in ludo_ai::suite::positions() {
        let position = *game.position();
        c.bench_function(&format!("ludo/moves/{name}"), |b| {
            b.iter(|| black_box(&position).legal_moves(black_box(Roll::SIX)))
        });
        c.bench_function(&format!("ludo/network/{name}"), |b| {
            b.iter(|| Network::new().evaluate(black_box(&game)))
        });
        let fresh =
            || DiceSearcher::with_options(Network::new(), Computer::hard_options()).unwrap();
        let search =
            |searcher: &mut DiceSearcher<_>| searcher.search(&game, Roll::SIX, &Limits::depth(5));
        c.bench_function(&format!("ludo/search/{name}/5"), |b| {
            b.iter_batched_ref(fresh, search, BatchSize::PerIteration)
        });
    }
}

/// The throughput is in games of four.
fn random_games(c: &mut Criterion) {
    let mut group = c.benchmark_group("ludo/random_game");
    group.throughput(Throughput::Elements(1));
    for rules in ["standard", "walls,capture-bonus,take-back"] {
        let start = Position::new(rules.parse::<Rules>().unwrap(), 4).unwrap();
        let mut dice = Dice::new(1);
        let mut rng = Rng::new(1);
        group.bench_function(rules, |b| {
            b.iter(|| {
                let mut position = black_box(start);
                loop {
                    let roll = dice.roll();
                    let Some(mv) = rng.choose(&position.legal_moves(roll)) else {
                        break position.turn();
                    };
                    position.advance_unchecked(roll, mv);
                }
            });
        });
    }
}

criterion_group!(benches, positions, random_games);
criterion_main!(benches);
