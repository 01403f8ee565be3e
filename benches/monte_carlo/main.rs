//! Monte Carlo tree search: its playouts a second, and its matches.
//!
//! `cargo bench --bench monte_carlo -- [PART...]` runs those parts, or all of them, which takes
//! about half an hour on two cores. `--help` lists them.

#[path = "../../examples/connect_four.rs"]
#[allow(dead_code, unused_imports, reason = "only the game is used")]
mod connect_four;
#[path = "../../examples/hex.rs"]
#[allow(
    dead_code,
    unused_imports,
    reason = "only the game and its player are used"
)]
mod hex;
mod hex_uct;
mod peer;

use clap::{Parser, ValueEnum};
use connect_four::Board;
use game_ai::arena::{Arena, Results};
use game_ai::kind::{Dice, Playable};
use game_ai::suite::random_opening;
use game_ai::{Agent, Entrant, Game, Limits, MonteCarlo, Turn};
use hex::Hex;
use hex_uct::HexUct;
use ludo_ai::SearchPosition;
use peer::Peer;
use std::time::{Duration, Instant};

const HEX_SIZE: u16 = 9;
const OPENING_PLIES: usize = 2;
/// Speeds are measured so many times, in turn, and the median counts.
const REPEATS: usize = 9;

#[derive(Clone, Copy, ValueEnum)]
enum Part {
    /// Playouts a second, beside `minimax`
    Speed,
    /// Matches against `minimax`
    Minimax,
    /// The `hex` example against UCT written for Hex alone
    Hex,
    /// Two threads against one: playouts, and a match
    Threads,
    /// Ludo against three random players
    Ludo,
}

/// Measures Monte Carlo tree search.
#[derive(Parser)]
struct Arguments {
    /// What to measure [default: all]
    parts: Vec<Part>,
    /// The rounds of each match
    #[arg(long, default_value_t = 200)]
    rounds: u64,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() {
    let Arguments {
        mut parts, rounds, ..
    } = Arguments::parse();
    if parts.is_empty() {
        parts = Part::value_variants().to_vec();
    }
    for part in parts {
        match part {
            Part::Speed => {
                compare_speed("Connect Four", &Board::default());
                compare_speed("Hex", &Hex::new(HEX_SIZE));
            }
            Part::Minimax => {
                play_minimax("Connect Four", &Board::default(), rounds);
                play_minimax("Hex", &Hex::new(HEX_SIZE), rounds);
            }
            Part::Hex => play_hex_uct(rounds),
            Part::Threads => compare_threads(rounds),
            Part::Ludo => play_ludo(rounds),
        }
    }
}

fn within<'a, G: Playable<K>, K>(
    agent: impl Agent<G, K> + Clone + Send + Sync + 'a,
    milliseconds: u64,
) -> Entrant<'a, G, K> {
    Entrant::new(agent).with_limits(Limits::time(Duration::from_millis(milliseconds)))
}

fn print_match(title: &str, results: &Results) {
    let [ours, theirs] = [0, 1]
        .map(|player| 1000.0 * results.time[player].as_secs_f64() / results.moves[player] as f64);
    println!("{title}: {results}, using {ours:.1} ms a move against {theirs:.1}");
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// Each library runs the same number of playouts from an empty tree, and frees it.
fn compare_speed<G: Game + 'static>(name: &str, game: &G) {
    for playouts in [10_000, 100_000] {
        let rate = |search: &mut dyn FnMut()| {
            let started = Instant::now();
            search();
            f64::from(playouts) / started.elapsed().as_secs_f64()
        };
        let mut ours = Vec::new();
        let mut theirs = Vec::new();
        for seed in 0..REPEATS as u64 {
            ours.push(rate(&mut || {
                let report = MonteCarlo::new(seed).search(game, &Limits::nodes(playouts.into()));
                assert_eq!(report.stats.nodes, u64::from(playouts));
            }));
            theirs.push(rate(&mut || peer::run_playouts(game, playouts)));
        }

        let ours = median(ours);
        let theirs = median(theirs);
        println!(
            "{name}, {playouts} playouts: {ours:.0} a second against {theirs:.0}, {:.2} times",
            ours / theirs
        );
    }
}

fn play_minimax<G: Game + 'static>(name: &str, start: &G, rounds: u64) {
    const MILLISECONDS: u64 = 20;
    let ours = within(MonteCarlo::new(0), MILLISECONDS);
    let theirs = Peer(Duration::from_millis(MILLISECONDS));

    // One game at a time, because `minimax` keeps time on a thread of its own.
    let arena = Arena::new(rounds).with_threads(1);
    let results = arena.run(
        |seed| random_opening(start, OPENING_PLIES, seed),
        ours,
        theirs,
        |_| {},
    );
    print_match(&format!("{name}, plain UCT against minimax"), &results);
}

fn play_hex_uct(rounds: u64) {
    const MILLISECONDS: u64 = 40;
    let ours = within(hex::player(0), MILLISECONDS);
    let theirs = HexUct(Duration::from_millis(MILLISECONDS));
    let results = Arena::new(rounds).run(|_| Hex::new(HEX_SIZE), ours, theirs, |_| {});
    print_match("Hex, the example against UCT for Hex alone", &results);
}

fn compare_threads(rounds: u64) {
    const MILLISECONDS: u64 = 10;
    let start = Hex::new(HEX_SIZE);
    let one = hex::player(0);
    let two = hex::player(0).with_threads(2);

    let limits = Limits::time(Duration::from_millis(200));
    let playouts = |player: &MonteCarlo<Hex>| player.clone().search(&start, &limits).stats.nodes;
    let ratios = (0..REPEATS).map(|_| playouts(&two) as f64 / playouts(&one) as f64);
    println!(
        "Hex, two threads: {:.2} times the playouts of one",
        median(ratios.collect())
    );

    let one = within(one, MILLISECONDS);
    let two = within(two, MILLISECONDS);
    let arena = Arena::new(rounds).with_threads(1);
    let results = arena.run(
        |seed| random_opening(&start, OPENING_PLIES, seed),
        two,
        one,
        |_| {},
    );
    print_match("Hex, two threads against one", &results);
}

fn play_ludo(rounds: u64) {
    let start = SearchPosition::from(ludo_rules::Position::default());
    let ours = within(MonteCarlo::new(0), 10);
    let random = |turn: Turn<SearchPosition, Dice>| turn.random_move();
    let results = Arena::new(rounds).run(|_| start, ours, random, |_| {});
    print_match("Ludo, plain UCT against three random players", &results);
}
