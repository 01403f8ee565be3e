//! Connect Four on `game-ai`: all that a new game needs, and a solver made from it.
//!
//! It reads one game a line as columns 1 to 7, such as `4453`, and prints the exact score for the
//! side to move: 0 for a draw, and otherwise 22 minus the stones that the winner plays, negated for
//! a loss.

use example_kit::say;
use game_ai::{Game, Limits, Options, Outcome, Searcher};
use std::process::ExitCode;

/// A column is seven bits: its six cells from the bottom, and a spare one that keeps lines from
/// wrapping round.
const BOTTOM: u64 = 0x0408_1020_4081;
const CELLS: u64 = BOTTOM * 0b11_1111;

/// A position. The default is the empty board.
#[derive(Clone, Copy, Debug, Default)]
pub struct Board {
    /// The stones of the side to move.
    pub own: u64,
    /// The stones of both sides.
    pub all: u64,
    stones: u32,
    won: bool,
    /// The cells where the side to move, and then its opponent, would make four.
    pub wins: [u64; 2],
}

/// The empty cells that would make four in a row with `stones`.
fn winning_cells(stones: u64, all: u64) -> u64 {
    let along = |step: u32| {
        let (before, after) = (stones << step, stones >> step);
        (before & before << step & (before << (2 * step) | after))
            | (after & after >> step & (after >> (2 * step) | before))
    };
    (along(1) | along(6) | along(7) | along(8)) & CELLS & !all
}

impl Board {
    /// The lowest empty cell of each column.
    fn open(&self) -> u64 {
        (self.all + BOTTOM) & CELLS
    }

    /// The position after the moves in `text`.
    pub fn after(text: &str) -> Result<Self, String> {
        text.chars()
            .filter(|c| !c.is_whitespace())
            .try_fold(Self::default(), |board, c| {
                let column = c
                    .to_digit(10)
                    .filter(|n| (1..=7).contains(n))
                    .ok_or(format!("{c:?} is not a column 1 to 7"))?;
                match board.open() & 0x7F << (7 * (column - 1)) {
                    _ if board.won => {
                        Err(format!("the game is over before move {}", board.stones + 1))
                    }
                    0 => Err(format!(
                        "column {column} is full at move {}",
                        board.stones + 1
                    )),
                    cell => Ok(board.play(cell.trailing_zeros() as u8)),
                }
            })
    }
}

impl Game for Board {
    /// The cell that a stone drops into.
    type Move = u8;

    fn turn(&self) -> usize {
        self.stones as usize % 2
    }

    /// A game may leave out moves that cannot be best. Here: win if you can, block if you must, and
    /// stay clear of the cell below an enemy win.
    fn moves(&self, mut add: impl FnMut(u8)) {
        let (open, [mine, theirs]) = (self.open(), self.wins);
        let choices = [open & mine, open & theirs, open & !(theirs >> 1), open];
        let cells = choices.into_iter().find(|&cells| cells != 0).unwrap_or(0);
        for column in [3, 2, 4, 1, 5, 0, 6] {
            let cell = cells & 0x7F << (7 * column);
            if cell != 0 {
                add(cell.trailing_zeros() as u8);
            }
        }
    }

    fn play(&self, cell: u8) -> Self {
        let (stone, all) = (1 << cell, self.all | 1 << cell);
        let wins = [self.wins[1] & !stone, winning_cells(self.own | stone, all)];
        Self {
            own: self.own ^ self.all,
            all,
            stones: self.stones + 1,
            won: self.wins[0] & stone != 0,
            wins,
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        if self.won {
            Some(Outcome::Winner(1 - self.turn()))
        } else {
            (self.stones == 42).then_some(Outcome::Draw)
        }
    }

    fn key(&self) -> u64 {
        self.own + self.all
    }

    fn move_id(cell: u8) -> u16 {
        cell.into()
    }

    /// Optional: moves that make new threats are tried first, and then those near the middle.
    fn priority(&self, cell: u8) -> i16 {
        let threats = winning_cells(self.own | 1 << cell, self.all | 1 << cell).count_ones() as i16;
        1000 * threats - 100 * i16::from(cell / 7).abs_diff(3) as i16
    }
}

/// Searches to the end of the game, where no evaluation is needed.
fn solve(searcher: &mut Searcher<impl game_ai::Evaluator<Board>>, board: &Board) -> i32 {
    let score = searcher
        .search(board, &Limits::depth(42 - board.stones))
        .score()
        .unwrap_or_default();
    let margin = |plies: u32| 22 - (board.stones + plies).div_ceil(2) as i32;
    let loss = if board.won {
        Some(0)
    } else {
        score.plies_to_loss()
    };
    score
        .plies_to_win()
        .map(margin)
        .or(loss.map(|plies| -margin(plies)))
        .unwrap_or(0)
}

fn main() -> ExitCode {
    example_kit::run(|| {
        let options = Options::default()
            .with_table_bytes(256 << 20)
            .with_depth_step(6);
        let mut searcher = Searcher::with_options(|_: &Board| 0, options)?;
        for line in example_kit::lines(std::io::stdin().lock()) {
            match line.and_then(|line| Ok((Board::after(&line)?, line))) {
                Ok((board, line)) => say!("{line} {}", solve(&mut searcher, &board)),
                Err(error) => say!("error {error}"),
            }
        }
        Ok(())
    })
}

#[test]
fn scores_follow_from_the_stones_of_the_winner() {
    let mut searcher = Searcher::new(|_: &Board| 0);
    for (game, score) in [
        ("121212", 18),
        ("1212121", -18),
        ("4455", 18),
        ("44553", -18),
    ] {
        assert_eq!(
            solve(&mut searcher, &Board::after(game).unwrap()),
            score,
            "{game}"
        );
    }
    assert!(
        ["8", "1111111", "12121212"]
            .iter()
            .all(|game| Board::after(game).is_err())
    );
}
