//! Pig on `game-ai`: a game in which a player chooses before the roll.
//!
//! A turn is as many rolls of one die as the player dares. Holding banks their sum, and a 1 loses
//! it and ends the turn. The first to 100 wins. The file needs only `clap`, `game-ai` with its
//! features `arena` and `solve`, and `game-lab` with `terminal`, so it can be copied.

use clap::{Parser, value_parser};
use game_ai::arena::Arena;
use game_ai::kind::General;
use game_ai::{Chances, Entrant, GeneralGame, Limits, MonteCarlo, Turn};
use game_lab::Monitor;
use std::error::Error;
use std::io::{self, Write};
use std::process::ExitCode;
use std::time::Duration;

pub(crate) const GOAL: u8 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Move {
    Roll,
    Hold,
    /// What the die shows. Chance makes this move.
    Die(u8),
}

#[derive(Clone, Debug)]
pub(crate) struct Pig {
    players: usize,
    pub(crate) banked: [u8; Chances::CAPACITY],
    turn: usize,
    /// The sum of this turn's rolls.
    pub(crate) at_stake: u8,
    /// Whether the player has chosen to roll, and the die is in the air.
    is_rolling: bool,
}

impl Pig {
    pub(crate) fn new(players: usize) -> Self {
        Self {
            players,
            banked: [0; Chances::CAPACITY],
            turn: 0,
            at_stake: 0,
            is_rolling: true,
        }
    }

    /// Every turn begins with a roll.
    fn end_turn(&mut self) {
        self.turn = (self.turn + 1) % self.players;
        self.at_stake = 0;
        self.is_rolling = true;
    }
}

impl GeneralGame for Pig {
    type Move = Move;

    fn sides(&self) -> usize {
        self.players
    }

    fn turn(&self) -> usize {
        self.turn
    }

    fn moves(&self, mut add: impl FnMut(Move)) {
        add(Move::Roll);
        add(Move::Hold);
    }

    fn rolls(&self, mut add: impl FnMut(Move, u32)) {
        if self.is_rolling {
            for pips in 1..=6 {
                add(Move::Die(pips), 1);
            }
        }
    }

    fn advance(&mut self, mv: Move) {
        match mv {
            Move::Roll => self.is_rolling = true,
            Move::Hold => {
                self.banked[self.turn] += self.at_stake;
                self.end_turn();
            }
            Move::Die(1) => self.end_turn(),
            Move::Die(pips) => {
                self.at_stake += pips;
                self.is_rolling = false;
            }
        }
    }

    fn outcome(&self) -> Option<Chances> {
        let has_won = self.banked[self.turn] + self.at_stake >= GOAL;
        has_won.then(|| Chances::winner(self.turn))
    }

    fn key(&self) -> u64 {
        let scores = u64::from_le_bytes(self.banked).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let rest = [self.at_stake, self.turn as u8, self.is_rolling.into(), 0];
        scores.rotate_left(32) ^ u64::from(u32::from_le_bytes(rest))
    }
}

/// The well-known rule of thumb: up to 20, a roll gains more on average than it risks.
fn hold_at_20(turn: Turn<Pig, General>) -> Option<Move> {
    if turn.game.at_stake >= 20 {
        Some(Move::Hold)
    } else {
        Some(Move::Roll)
    }
}

/// Plays Monte Carlo search, which knows only the rules of Pig, against "hold at 20".
#[derive(Parser)]
struct Arguments {
    /// How many play. All but one hold at 20
    #[arg(long, value_name = "N", default_value_t = 2)]
    #[arg(value_parser = value_parser!(u8).range(2..=8))]
    players: u8,
    /// In each round the search takes every seat once
    #[arg(long, value_name = "N", default_value_t = 50)]
    #[arg(value_parser = value_parser!(u64).range(1..))]
    rounds: u64,
    /// How long the search thinks about each choice
    #[arg(long, value_name = "MS", default_value_t = 10)]
    movetime: u64,
    /// The seed of the first round
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Solve the game instead, and print the first player's chance under best play
    #[arg(long)]
    solve: bool,
}

fn main() -> ExitCode {
    let Err(error) = run(&Arguments::parse()) else {
        return ExitCode::SUCCESS;
    };
    _ = writeln!(io::stderr(), "error: {error}");
    ExitCode::FAILURE
}

fn run(arguments: &Arguments) -> Result<(), Box<dyn Error>> {
    let players = usize::from(arguments.players);
    if arguments.solve {
        let solution = Monitor::terminal()?.solver().solve(&Pig::new(players))?;
        return Ok(writeln!(io::stdout(), "{solution}")?);
    }

    let limits = Limits::time(Duration::from_millis(arguments.movetime));
    let search = Entrant::new(MonteCarlo::new(0)).with_limits(limits);

    let arena = Arena::new(arguments.rounds).with_seed(arguments.seed);
    let results = arena.run(|_| Pig::new(players), search, hold_at_20, |_| {});
    Ok(writeln!(io::stdout(), "{results}")?)
}

#[test]
fn the_search_banks_much_and_risks_little() {
    let choice = |at_stake| {
        let game = Pig {
            at_stake,
            is_rolling: false,
            ..Pig::new(2)
        };
        MonteCarlo::new(0)
            .search(&game, &Limits::nodes(3000))
            .best_move()
    };
    assert_eq!(choice(2), Some(Move::Roll));
    assert_eq!(choice(60), Some(Move::Hold));
}

#[test]
fn the_rules_keep_their_contract() {
    for players in [2, 3, 8] {
        let check = game_ai::Check::new().with_games(10);
        check.run(&Pig::new(players)).unwrap();
    }
}
