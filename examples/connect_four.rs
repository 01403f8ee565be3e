//! Connect Four on `game-ai`: all that a new game needs, and a solver made from it.
//!
//! It reads one game a line as columns 1 to 7, such as `4453`, and prints the exact score for the
//! side to move: 0 for a draw, and otherwise 22 minus the stones that the winner plays, negated for
//! a loss. The file needs only `game-ai`, and `game-text` with `std`, so it can be copied.
//!
//! A set of cells is a bitboard. The spare bit on top of each column keeps lines from wrapping
//! round:
//!
//! ```text
//!  .  .  .  .  .  .  .
//!  5 12 19 26 33 40 47
//!  4 11 18 25 32 39 46
//!  3 10 17 24 31 38 45
//!  2  9 16 23 30 37 44
//!  1  8 15 22 29 36 43
//!  0  7 14 21 28 35 42
//! ```

use game_ai::{Game, Limits, Outcome, Prover, Score};
use game_text::Lines;
use std::error::Error;
use std::io::{self, Write};
use std::ops::RangeInclusive;

const COLUMN_BITS: u32 = 7;
const FIRST_COLUMN: u64 = 0b11_1111;
const BOTTOM_ROW: u64 = 0x0408_1020_4081;
const ALL_CELLS: u64 = BOTTOM_ROW * FIRST_COLUMN;
const CELL_COUNT: u32 = 42;

/// A position. The default is the empty board.
#[derive(Clone, Copy, Debug, Default)]
pub struct Board {
    /// The stones of the side to move.
    pub own: u64,
    /// The stones of both sides.
    pub all: u64,
    /// The empty cells where the side to move would make four.
    pub own_wins: u64,
    /// Those where its opponent would.
    pub enemy_wins: u64,
    stones: u32,
    is_won: bool,
}

/// The cells of a column, counted from 0.
fn column(number: u32) -> u64 {
    FIRST_COLUMN << (COLUMN_BITS * number)
}

/// The empty cells that would make four in a row with `stones`.
fn winning_cells(stones: u64, all: u64) -> u64 {
    let mut cells = 0;
    for step in [1, COLUMN_BITS - 1, COLUMN_BITS, COLUMN_BITS + 1] {
        // Two stones on one side of a cell need a third beyond them, or one on its other side.
        let one_before = stones << step;
        let one_after = stones >> step;
        let two_before = one_before & (one_before << step);
        let two_after = one_after & (one_after >> step);
        cells |= two_before & ((two_before << step) | one_after);
        cells |= two_after & ((two_after >> step) | one_before);
    }
    cells & ALL_CELLS & !all
}

impl Board {
    /// The lowest empty cell of each column: adding one to a column's stones carries into it.
    pub fn open_cells(&self) -> u64 {
        (self.all + BOTTOM_ROW) & ALL_CELLS
    }

    /// The column of a move, from 1 to 7.
    pub fn column_of(cell: u8) -> u32 {
        u32::from(cell) / COLUMN_BITS + 1
    }

    /// A guess at the mover's lead, for a search that cannot see to the end: cells that would win,
    /// and stones in the middle column.
    pub fn evaluate(&self) -> i32 {
        let count = |cells: u64| cells.count_ones() as i32;
        let enemy = self.own ^ self.all;
        let threats = count(self.own_wins) - count(self.enemy_wins);
        8 * threats + count(self.own & column(3)) - count(enemy & column(3))
    }

    /// The position after the moves in `text`.
    pub fn after(text: &str) -> Result<Self, String> {
        let mut board = Self::default();
        for digit in text.chars().filter(|c| !c.is_whitespace()) {
            let Some(number @ 1..=7) = digit.to_digit(10) else {
                return Err(format!("{digit:?} is not a column 1 to 7"));
            };
            let move_number = board.stones + 1;
            if board.is_won {
                return Err(format!("the game is over before move {move_number}"));
            }
            let cell = board.open_cells() & column(number - 1);
            if cell == 0 {
                return Err(format!("column {number} is full at move {move_number}"));
            }
            board = board.play(cell.trailing_zeros() as u8);
        }
        Ok(board)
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
    #[inline(always)]
    fn moves(&self, mut add: impl FnMut(u8)) {
        let open = self.open_cells();
        let wins = open & self.own_wins;
        let blocks = open & self.enemy_wins;
        let safe = open & !(self.enemy_wins >> 1);
        let cells = [wins, blocks, safe]
            .into_iter()
            .find(|&cells| cells != 0)
            .unwrap_or(open);

        for number in [3, 2, 4, 1, 5, 0, 6] {
            let cell = cells & column(number);
            if cell != 0 {
                add(cell.trailing_zeros() as u8);
            }
        }
    }

    fn play(&self, cell: u8) -> Self {
        let stone = 1 << cell;
        let all = self.all | stone;
        Self {
            own: self.own ^ self.all,
            all,
            own_wins: self.enemy_wins & !stone,
            enemy_wins: winning_cells(self.own | stone, all),
            stones: self.stones + 1,
            is_won: self.own_wins & stone != 0,
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        if self.is_won {
            Some(Outcome::Winner(1 - self.turn()))
        } else if self.stones == CELL_COUNT {
            Some(Outcome::Draw)
        } else {
            None
        }
    }

    /// No two positions share this sum: in each column it shows both the height and the owners.
    fn key(&self) -> u64 {
        self.own + self.all
    }

    fn move_id(cell: u8) -> u16 {
        cell.into()
    }

    /// Optional: it is quick to see a win with the next stone, or a loss with the one after.
    fn possible_scores(&self) -> RangeInclusive<Score> {
        let open = self.open_cells();
        let blocks = open & self.enemy_wins;
        let playable = if blocks == 0 { open } else { blocks };
        let win_in = |plies| {
            let has_room = self.stones + plies <= CELL_COUNT;
            if has_room {
                Score::win_in(plies)
            } else {
                Score::default()
            }
        };

        if open & self.own_wins != 0 {
            win_in(1)..=win_in(1)
        } else if blocks.count_ones() > 1 || playable & !(self.enemy_wins >> 1) == 0 {
            -win_in(2)..=-win_in(2)
        } else {
            -win_in(4)..=win_in(3)
        }
    }

    /// Optional: moves that make new threats are tried first, and then those near the middle.
    fn priority(&self, cell: u8) -> i16 {
        let stone = 1 << cell;
        let threats = winning_cells(self.own | stone, self.all | stone).count_ones();
        let off_centre = Self::column_of(cell).abs_diff(4);
        1000 * threats as i16 - 100 * off_centre as i16
    }
}

/// Searches to the end of the game.
fn solve(prover: &mut Prover, board: &Board) -> i32 {
    let margin = |plies: u32| 22 - (board.stones + plies).div_ceil(2) as i32;
    let proof = prover.prove(board, &Limits::depth(CELL_COUNT));
    let score = proof.score().unwrap_or_default();
    let unless_won = score.plies_to_loss().map_or(0, |plies| -margin(plies));
    score.plies_to_win().map_or(unless_won, margin)
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut prover = Prover::with_table_bytes(64 << 20)?;
    let answered = answer_lines(|line| {
        let board = Board::after(line)?;
        Ok(format!("{line} {}", solve(&mut prover, &board)))
    });
    match answered {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}

/// Prints an answer to each line of the input that is not blank.
fn answer_lines(mut answer: impl FnMut(&str) -> Result<String, String>) -> io::Result<()> {
    for line in Lines::new(io::stdin().lock()) {
        let line = line.map_err(|error| error.to_string());
        match line.and_then(|line| answer(&line)) {
            Ok(text) => writeln!(io::stdout(), "{text}")?,
            Err(error) => writeln!(io::stdout(), "error {error}")?,
        }
    }
    Ok(())
}

#[test]
fn scores_follow_from_the_stones_of_the_winner() {
    let mut prover = Prover::new();
    for (game, score) in [
        ("121212", 18),
        ("1212121", -18),
        ("4455", 18),
        ("44553", -18),
    ] {
        let board = Board::after(game).unwrap();
        assert_eq!(solve(&mut prover, &board), score, "{game}");
    }
}

#[test]
fn a_game_that_cannot_be_played_says_why() {
    let error = |game| Board::after(game).unwrap_err();
    assert_eq!(error("8"), "'8' is not a column 1 to 7");
    assert_eq!(error("1111111"), "column 1 is full at move 7");
    assert_eq!(error("12121212"), "the game is over before move 8");
}

#[test]
fn the_rules_keep_their_contract() {
    game_ai::Check::new().run(&Board::default()).unwrap();
}
