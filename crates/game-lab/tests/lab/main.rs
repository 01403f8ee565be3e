//! The lab, used on a small game.

mod contests;
mod coverage;
mod depths;
mod errors;
mod logbooks;
mod output;

use game_ai::{Entrant, Game, Limits, Options, Outcome, Searcher, Turn};

/// Take one to three sticks. Whoever takes the last one wins.
#[derive(Clone)]
struct Nim {
    sticks: u16,
    turn: usize,
}

impl Game for Nim {
    type Move = u16;

    fn turn(&self) -> usize {
        self.turn
    }

    fn moves(&self, add: impl FnMut(u16)) {
        (1..=self.sticks.min(3)).for_each(add);
    }

    fn play(&self, take: u16) -> Self {
        Self {
            sticks: self.sticks - take,
            turn: 1 - self.turn,
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.sticks == 0).then_some(Outcome::Winner(1 - self.turn))
    }

    fn key(&self) -> u64 {
        2 * u64::from(self.sticks) + self.turn as u64
    }

    fn move_id(take: u16) -> u16 {
        take
    }
}

fn nim(sticks: u16) -> Nim {
    Nim { sticks, turn: 0 }
}

fn opening(seed: u64) -> Nim {
    nim(10 + (seed % 60) as u16)
}

fn negamax(depth: u32) -> Entrant<'static, Nim> {
    let options = Options::default().with_table_bytes(1 << 12);
    let searcher = Searcher::with_options(|_: &Nim| 0, options).unwrap();
    Entrant::new(searcher).with_limits(Limits::depth(depth))
}

fn random() -> Entrant<'static, Nim> {
    Entrant::new(|turn: Turn<Nim>| turn.random_move()).with_name("random")
}
