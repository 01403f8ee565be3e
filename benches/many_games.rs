//! The memory of a server: a thousand games of each kind in flight, sharing a few computer players.

use game_ai::{Limits, Rng};
use ludo_rules::Dice;

const GAMES: usize = 1000;
const SEARCHERS: u64 = 4;

/// Prints the most memory that the process has had so far, where Linux's `/proc` can tell.
fn report(stage: &str) {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB"));
    match peak.and_then(|kib| kib.trim().parse::<f64>().ok()) {
        Some(kib) => println!("{stage}: peak {:.1} MiB", kib / 1024.0),
        None => println!("{stage}: this system does not tell the peak memory"),
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    report("At the start");
    let casual = |seed: u64| {
        let level = seed as usize % 2;
        (
            morris_ai::Computer::new(morris_ai::Level::ALL[level], seed),
            ludo_ai::Computer::new(ludo_ai::Level::ALL[level], seed),
        )
    };
    drop(std::hint::black_box(
        (0..GAMES as u64).map(casual).collect::<Vec<_>>(),
    ));
    report(&format!("{GAMES} Easy and Medium players of each game"));

    let hard = |seed| {
        (
            morris_ai::Computer::new(morris_ai::Level::Hard, seed),
            ludo_ai::Computer::new(ludo_ai::Level::Hard, seed),
        )
    };
    let mut computers: Vec<_> = (0..SEARCHERS).map(hard).collect();
    let mut games = vec![(morris_rules::Game::default(), ludo_rules::Game::default()); GAMES];
    let mut rng = Rng::new(1);
    let mut dice = Dice::new(1);
    let limits = Limits::depth(2);
    for _ in 0..400 {
        for (morris, ludo) in &mut games {
            let (for_morris, for_ludo) = &mut computers[rng.below(SEARCHERS as usize)];
            if let Some(mv) = for_morris.choose_within(morris, &limits) {
                morris.play(mv)?;
            }
            let roll = dice.roll();
            if let Some(mv) = for_ludo.choose_within(ludo.position(), roll, &limits) {
                ludo.roll(roll)?;
                ludo.play(mv)?;
            }
        }
    }
    report(&format!(
        "{GAMES} games of each after 400 plies, with {SEARCHERS} Hard players of each"
    ));
    Ok(())
}
