//! How many times fewer games Ludo's rollouts need than plain ones, for the same margin between the
//! best two answers to a roll.
//!
//! A margin shrinks with the root of the games, so the saving is the ratio of the squared margins.

use ludo_ai::{Computer, Level, Limits, Rollouts};
use ludo_rules::{Dice, Position, Roll, Rules};
use std::time::Instant;

const DECISIONS: usize = 40;
/// The decisions are taken from Hard's own games, so far apart.
const SPACING: usize = 17;
const GAMES: u32 = 200;

fn main() {
    let both = Rollouts::new(GAMES);
    let shared = both.clone().with_luck_cancelled(false);
    let plain = shared.clone().with_shared_dice(false);

    for players in [2, 4] {
        let decisions = draw_decisions(players);
        let plain = measure(&decisions, &plain);
        for (name, rollouts) in [("shared dice", &shared), ("and luck cancelled", &both)] {
            let cost = measure(&decisions, rollouts);
            let fewer = plain.variance / cost.variance;
            let sooner = fewer * plain.seconds / cost.seconds;
            println!(
                "{players} players, {name}: {fewer:.1} times fewer games, {sooner:.1} times sooner"
            );
        }
    }
}

/// Rolls that have exactly two distinct answers.
fn draw_decisions(players: usize) -> Vec<(Position, Roll)> {
    let start = Position::new(Rules::STANDARD, players).unwrap();
    let mut computer = Computer::new(Level::Hard, 0);
    let mut dice = Dice::new(1);

    let mut position = start;
    let mut decisions = Vec::new();
    while decisions.len() < DECISIONS * SPACING {
        let roll = dice.roll();
        if position.distinct_moves(roll).len() == 2 {
            decisions.push((position, roll));
        }
        position = match computer.choose_within(&position, roll, &Limits::depth(1)) {
            Some(mv) => position.play(roll, mv).unwrap(),
            None => start,
        };
    }
    decisions.into_iter().step_by(SPACING).collect()
}

/// Sums over all the decisions.
struct Cost {
    variance: f32,
    seconds: f32,
}

fn measure(decisions: &[(Position, Roll)], rollouts: &Rollouts) -> Cost {
    let computer = Computer::new(Level::Hard, 0);
    let start = Instant::now();

    let mut variance = 0.0;
    for (position, roll) in decisions {
        let ranked = computer.roll_out(position, *roll, rollouts);
        variance += ranked[1].behind_margin.powi(2);
    }
    Cost {
        variance,
        seconds: start.elapsed().as_secs_f32(),
    }
}
