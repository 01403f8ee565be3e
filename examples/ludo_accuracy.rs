//! How true Hard's chances are: against exactly solved endings, and against the results of its own
//! games.

use board_games::progress_bar;
use clap::Parser;
use game_tui::console::{self, Outcome};
use game_tui::say;
use ludo_ai::{Computer, Level, Limits, Network, suite};
use ludo_rules::{Dice, Position, Rules};
use std::process::ExitCode;

/// How true Hard's chances are: against exactly solved endings, and against the results of its own
/// games.
#[derive(Parser)]
struct Arguments {
    /// Search the endings to this depth [default: as Hard does]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=16))]
    depth: Option<u32>,
    /// Games of self-play for each number of players
    #[arg(long, value_name = "N", default_value_t = 20_000)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    console::run(|| {
        check_network();
        check_endings(&arguments.depth.map_or(Level::Hard.limits(), Limits::depth));
        for players in 2..=4 {
            check_calibration(players, arguments.games)?;
        }
        Ok(())
    })
}

/// The network's chance after each answer, with no search.
fn check_network() {
    let mut errors = Vec::new();
    for ending in suite::solved_positions() {
        let before = ending.game.position();
        for (mv, exact) in ending.values {
            let after = before.play_unchecked(ending.roll, mv);
            errors.push((Network::new().chance(&after, before.turn()) - exact).abs());
        }
    }

    let error = errors.iter().sum::<f32>() / errors.len() as f32;
    say!("The network alone is off by {error:.4} in the endings, on average");
}

fn check_endings(limits: &Limits) {
    let endings = suite::solved_positions();
    let mut computer = Computer::new(Level::Hard, 0);
    let mut given_up = 0.0;
    let mut errors = Vec::new();

    for ending in progress_bar(endings.len() as u64).wrap_iter(endings.iter()) {
        let ranked = computer.advise(ending.game.position(), ending.roll, limits);
        given_up += ending.given_up(ranked.first().map(|advice| advice.ply.answer()));
        for advice in ranked {
            let answer = advice.ply.answer();
            if let Some((_, exact)) = ending.values.iter().find(|(mv, _)| *mv == answer) {
                errors.push((advice.chance - exact).abs());
            }
        }
    }

    let count = endings.len();
    let given_up = given_up / count as f32;
    let error = errors.iter().sum::<f32>() / errors.len() as f32;
    say!(
        "{count} endings: the choice gives up {given_up:.6} of a win, \
         and the chances are off by {error:.4}, on average"
    );
}

/// The chances that were stated within one tenth of the scale.
#[derive(Clone, Copy, Default)]
struct Tenth {
    count: f64,
    chances: f64,
    wins: f64,
}

/// Sorts every player's chance before every roll into tenths, and compares each tenth with the
/// share that went on to win.
fn check_calibration(players: usize, games: u64) -> Outcome {
    let mut computer = Computer::new(Level::Hard, 0);
    let mut dice = Dice::new(players as u64);
    let mut tenths = [Tenth::default(); 10];

    for _ in progress_bar(games).wrap_iter(0..games) {
        let mut position = Position::new(Rules::STANDARD, players)?;
        let mut stated = Vec::new();
        while position.outcome().is_none() {
            for player in position.playing().iter() {
                stated.push((player, f64::from(Network::new().chance(&position, player))));
            }
            let roll = dice.roll();
            let answer = computer.choose_within(&position, roll, &Limits::depth(1));
            position = position.play(roll, answer.ok_or("no answer")?)?;
        }

        let winner = position.turn();
        for (player, chance) in stated {
            let tenth = &mut tenths[((10.0 * chance) as usize).min(9)];
            tenth.count += 1.0;
            tenth.chances += chance;
            tenth.wins += f64::from(player == winner);
        }
    }

    let gaps = tenths.map(|tenth| (tenth.wins - tenth.chances) / tenth.count.max(1.0));
    let row = gaps.map(|gap| format!("{gap:+.3}")).join(" ");
    let worst = gaps.into_iter().map(f64::abs).fold(0.0, f64::max);
    say!("{players} players, share won minus chance stated, by tenth: {row} (worst {worst:.3})");
    Ok(())
}

#[test]
fn a_run_of_no_games_is_refused() {
    let parse = |number| Arguments::try_parse_from(["ludo_accuracy", "--games", number]);
    assert!(parse("0").is_err());
    assert!(parse("1").is_ok());
}
