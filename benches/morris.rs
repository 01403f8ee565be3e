//! Morris: move generation, perft, evaluation, and search to a fixed depth.
#![allow(missing_docs, reason = "criterion's macros make public functions")]

use criterion::{BatchSize, Criterion, Throughput, criterion_group, criterion_main};
use game_ai::{Evaluator, Limits, Options, Searcher};
use morris_ai::{Computer, Heuristic, Network, SearchPosition};
use morris_rules::Position;
use std::hint::black_box;

fn positions() -> impl Iterator<Item = (&'static str, Position)> {
    let positions = morris_ai::suite::positions().into_iter();
    positions.map(|(name, game)| (name, *game.position()))
}

fn small_steps(c: &mut Criterion) {
    for (name, position) in positions() {
        let game = SearchPosition::from(position);
        c.bench_function(&format!("morris/moves/{name}"), |b| {
            b.iter(|| black_box(&position).legal_moves().len())
        });
        c.bench_function(&format!("morris/heuristic/{name}"), |b| {
            b.iter(|| Heuristic::new().evaluate(black_box(&game)))
        });
        c.bench_function(&format!("morris/network/{name}"), |b| {
            b.iter(|| Network::new().evaluate(black_box(&game)))
        });
    }
}

/// The throughput is in leaves.
fn perft(c: &mut Criterion) {
    let mut group = c.benchmark_group("morris/perft");
    for ((name, position), depth) in positions().zip([7, 6, 8, 6]) {
        group
            .sample_size(10)
            .throughput(Throughput::Elements(position.perft(depth).unwrap()));
        group.bench_function(format!("{name}/{depth}"), |b| {
            b.iter(|| black_box(&position).perft(depth))
        });
    }
}

/// The throughput is in nodes. Each search starts with an empty table.
fn search_with(
    c: &mut Criterion,
    mode: &str,
    evaluator: impl Evaluator<SearchPosition> + Copy,
    options: Options,
) {
    let mut group = c.benchmark_group(format!("morris/{mode}"));
    for ((name, position), depth) in positions().zip([11, 10, 14, 8]) {
        let fresh = || Searcher::with_options(evaluator, options).unwrap();
        let search = |searcher: &mut Searcher<_>| {
            searcher
                .search(&SearchPosition::from(position), &Limits::depth(depth))
                .stats
                .nodes
        };
        group
            .sample_size(10)
            .throughput(Throughput::Elements(search(&mut fresh())));
        group.bench_function(format!("{name}/{depth}"), |b| {
            b.iter_batched_ref(fresh, search, BatchSize::PerIteration)
        });
    }
}

fn search(c: &mut Criterion) {
    search_with(c, "exact", Heuristic::new(), Options::default());
    search_with(c, "hard", Network::new(), Computer::hard_options());
}

criterion_group!(benches, small_steps, perft, search);
criterion_main!(benches);
