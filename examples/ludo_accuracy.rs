//! How true Hard's chances are: against exactly solved endings, and against the results of its own
//! games.

use clap::Parser;
use example_kit::{Outcome, progress_bar, say};
use ludo_ai::{Computer, Level, Limits, Network};
use ludo_rules::{Dice, Position, Rules};
use std::process::ExitCode;

const ENDINGS: &str = include_str!("../crates/ludo-ai/tests/data/endings.txt");

/// How true Hard's chances are: against exactly solved endings, and against the results of its own
/// games.
#[derive(Parser)]
struct Arguments {
    /// Search the endings to this depth [default: as Hard does]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=16))]
    depth: Option<u32>,
    /// Games of self-play for each number of players
    #[arg(long, value_name = "N", default_value_t = 20_000)]
    games: u64,
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    example_kit::run(|| {
        endings(&arguments.depth.map_or(Level::Hard.limits(), Limits::depth))?;
        (2..=4).try_for_each(|players| calibration(players, arguments.games))
    })
}

fn endings(limits: &Limits) -> Outcome {
    let lines: Vec<&str> = ENDINGS
        .lines()
        .filter(|line| !line.starts_with('#'))
        .collect();
    let (mut computer, mut given_up, mut errors) = (Computer::new(Level::Hard, 0), 0.0, Vec::new());
    for line in progress_bar(lines.len() as u64).wrap_iter(lines.iter()) {
        let [position, _, roll, answers] = line.split('|').collect::<Vec<_>>()[..] else {
            return Err("a line lacks a column".into());
        };
        let mut exact = Vec::new();
        for advice in computer.advise(&position.parse()?, roll.parse()?, limits) {
            let from = format!("{}=", advice.ply.from().ok_or("no token can move")?);
            let chance: f32 = answers
                .split(' ')
                .find_map(|answer| answer.strip_prefix(&from))
                .ok_or("an answer is missing")?
                .parse()?;
            errors.push((advice.chance - chance).abs());
            exact.push(chance);
        }
        given_up += exact.iter().copied().fold(0.0, f32::max) - exact[0];
    }
    let (given_up, off) = (
        given_up / lines.len() as f32,
        errors.iter().sum::<f32>() / errors.len() as f32,
    );
    say!(
        "{} endings: the choice gives up {given_up:.6} of a win, and the chances are off by {off:.4}, on average",
        lines.len()
    );
    Ok(())
}

/// Sorts every player's chance before every roll into tenths, and compares each tenth with the
/// share that went on to win.
fn calibration(players: usize, games: u64) -> Outcome {
    let (mut computer, mut dice) = (Computer::new(Level::Hard, 0), Dice::new(players as u64));
    let mut tenths = [[0.0f64; 3]; 10];
    for _ in progress_bar(games).wrap_iter(0..games) {
        let (mut position, mut stated) = (Position::new(Rules::STANDARD, players)?, Vec::new());
        while position.outcome().is_none() {
            stated.extend(
                position
                    .playing()
                    .iter()
                    .map(|player| (player, f64::from(Network::new().chance(&position, player)))),
            );
            let roll = dice.roll();
            position = position.play(
                roll,
                computer
                    .choose_within(&position, roll, &Limits::depth(1))
                    .ok_or("no answer")?,
            )?;
        }
        for (player, chance) in stated {
            let [count, sum, wins] = &mut tenths[((10.0 * chance) as usize).min(9)];
            (*count, *sum, *wins) = (
                *count + 1.0,
                *sum + chance,
                *wins + f64::from(player == position.turn()),
            );
        }
    }
    let gaps = tenths.map(|[count, sum, wins]| (wins - sum) / count.max(1.0));
    let (row, worst) = (
        gaps.map(|gap| format!("{gap:+.3}")).join(" "),
        gaps.iter().fold(0.0, |worst, gap| gap.abs().max(worst)),
    );
    say!("{players} players, share won minus chance stated, by tenth: {row} (worst {worst:.3})");
    Ok(())
}
