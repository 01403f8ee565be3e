//! What threads gain: how much sooner two reach a depth than one, and in Morris whether very many
//! still keep to a time limit.
//!
//! One position's gain is much a matter of luck, so this takes the geometric mean over many.

use game_ai::{DiceSearcher, Evaluator, Limits, Options, Searcher};
use ludo_rules::Roll;
use morris_ai::{Computer, Heuristic, Network, SearchPosition, suite};
use std::time::{Duration, Instant};

const POSITIONS: usize = 40;
/// A position is searched to the first depth that takes one thread at least so many nodes.
const LEAST_NODES: u64 = 1_000_000;

const LUDO_DEPTH: u32 = 8;
const LUDO_REPEATS: usize = 5;

const SHORT_TIME: Duration = Duration::from_millis(10);
const SHORT_SEARCHES: usize = 21;

fn main() {
    for (players, game) in ludo_ai::suite::positions() {
        let gain = ludo_gain(&game);
        println!("ludo, {players} players: two threads reach a depth {gain:.2} times sooner");
    }

    let exact = mean_gain(Heuristic::new(), Options::default());
    println!("exact mode: two threads reach a depth {exact:.2} times sooner");
    let hard = mean_gain(Network::new(), Computer::hard_options());
    println!("hard: two threads reach a depth {hard:.2} times sooner");

    let times = times_on_most_threads();
    println!(
        "{} threads, limited to {SHORT_TIME:?}: the median search takes {:.1?}, the longest {:.1?}",
        Options::MAX_THREADS,
        times[SHORT_SEARCHES / 2],
        times[SHORT_SEARCHES - 1]
    );
}

/// A dice search does the same work every time, so its least time is its truest.
fn ludo_gain(game: &ludo_ai::SearchPosition) -> f64 {
    let time_on = |threads| {
        let options = ludo_ai::Computer::hard_options().with_threads(threads);
        let mut searcher = DiceSearcher::with_options(ludo_ai::Network::new(), options).unwrap();
        let start = Instant::now();
        searcher.search(game, Roll::SIX, &Limits::depth(LUDO_DEPTH));
        start.elapsed()
    };

    let mut one = Duration::MAX;
    let mut two = Duration::MAX;
    for _ in 0..LUDO_REPEATS {
        one = one.min(time_on(1));
        two = two.min(time_on(2));
    }
    one.div_duration_f64(two)
}

fn mean_gain(evaluator: impl Evaluator<SearchPosition> + Copy, options: Options) -> f64 {
    let fresh = |threads| Searcher::with_options(evaluator, options.with_threads(threads)).unwrap();
    let all = suite::strong_play_positions();

    let mut logarithms = Vec::new();
    for solved in all.iter().step_by(all.len() / POSITIONS) {
        let reached = fresh(1).search(&solved.game, &Limits::nodes(LEAST_NODES));
        if reached.stats.nodes < LEAST_NODES {
            // The search has found a forced result.
            continue;
        }

        let limits = Limits::depth(reached.depth + 1);
        let one = time(&mut fresh(1), &solved.game, &limits);
        let two = time(&mut fresh(2), &solved.game, &limits);
        logarithms.push(one.div_duration_f64(two).ln());
    }
    (logarithms.iter().sum::<f64>() / logarithms.len() as f64).exp()
}

/// The shortest comes first.
fn times_on_most_threads() -> [Duration; SHORT_SEARCHES] {
    let options = Computer::hard_options().with_threads(Options::MAX_THREADS);
    let mut searcher = Searcher::with_options(Network::new(), options).unwrap();
    let limits = Limits::time(SHORT_TIME);

    let mut times =
        std::array::from_fn(|_| time(&mut searcher, &SearchPosition::default(), &limits));
    times.sort();
    times
}

fn time(
    searcher: &mut Searcher<impl Evaluator<SearchPosition>>,
    game: &SearchPosition,
    limits: &Limits,
) -> Duration {
    let start = Instant::now();
    searcher.search(game, limits);
    start.elapsed()
}
