//! Hex on `game-ai`: a strong player for a game that has no simple evaluation.
//!
//! The first player joins row 1 to the last row, and the second joins column `a` to the last
//! column. The file needs only `game-ai`, `clap`, and `game-text` with `std`, so it can be copied.
//!
//! ```text
//!    a b c
//!   1 . . .       Each cell touches six others:
//!    2 . . .      b2 touches a2, c2, b1, c1, a3 and b3.
//!     3 . . .
//! ```

use clap::{Parser, value_parser};
use game_ai::{Chances, Game, Limits, MonteCarlo, Outcome, Playout};
use game_text::Lines;
use std::fmt;
use std::io::{self, Write};
use std::time::Duration;

const MAX_SIZE: u16 = 26;
/// The board is kept as rows of this length, with a border on every side.
const ROW: u16 = MAX_SIZE + 2;

/// A cell: its row times [`ROW`] plus its column, both counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell(u16);

impl Cell {
    fn at(row: u16, column: u16) -> Self {
        Self(row * ROW + column)
    }

    /// The row, from 1.
    pub fn row(self) -> u16 {
        self.0 / ROW
    }

    /// The column, from 1.
    pub fn column(self) -> u16 {
        self.0 % ROW
    }

    fn neighbours(self) -> [Self; 6] {
        let above = self.0 - ROW;
        let below = self.0 + ROW;
        [self.0 - 1, self.0 + 1, above, above + 1, below - 1, below].map(Self)
    }

    /// Reads a cell such as `e5`, of a board of this size.
    fn parse(text: &str, size: u16) -> Option<Self> {
        let (letter, number) = text.split_at_checked(1)?;
        let letter = letter.as_bytes()[0].to_ascii_lowercase();
        let column = u16::from(letter.checked_sub(b'a')?) + 1;
        let row = number.parse().ok()?;
        let is_on_board = column <= size && (1..=size).contains(&row);
        is_on_board.then(|| Self::at(row, column))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = char::from(b'a' + self.column() as u8 - 1);
        write!(f, "{letter}{}", self.row())
    }
}

/// What is on a cell. A stone is *linked* once a chain of its side's stones joins it to that side's
/// first edge, so a side wins when a stone on its far edge is linked.
const EMPTY: u8 = 0;
const LOOSE: [u8; 2] = [1, 2];
const LINKED: [u8; 2] = [4, 8];

/// A position.
#[derive(Clone, Debug)]
pub struct Hex {
    size: u16,
    stones: Vec<u8>,
    empty: Vec<Cell>,
    turn: usize,
    winner: Option<usize>,
    key: u64,
}

impl Hex {
    /// The empty board. The border beyond each side's first edge holds linked stones of that side.
    pub fn new(size: u16) -> Self {
        let mut game = Self {
            size,
            stones: vec![EMPTY; usize::from(ROW * (size + 2))],
            empty: Vec::new(),
            turn: 0,
            winner: None,
            key: 0,
        };
        for line in 1..=size {
            game.set(Cell::at(0, line), LINKED[0]);
            game.set(Cell::at(line, 0), LINKED[1]);
            game.empty
                .extend((1..=size).map(|column| Cell::at(line, column)));
        }
        game
    }

    /// The position after the moves in `text`, such as `e5 d4`.
    pub fn after(size: u16, text: &str) -> Result<Self, String> {
        let mut game = Self::new(size);
        for word in text.split([' ', '\t', ',']).filter(|word| !word.is_empty()) {
            if game.winner.is_some() {
                return Err("the game is over before the last move".into());
            }
            let Some(cell) = Cell::parse(word, size) else {
                let shown: String = word.chars().take(20).collect();
                let last = Cell::at(size, size);
                return Err(format!("{shown:?} is not a cell from a1 to {last}"));
            };
            if game.get(cell) != EMPTY {
                return Err(format!("{cell} is taken"));
            }
            game.advance(cell);
        }
        Ok(game)
    }

    fn get(&self, cell: Cell) -> u8 {
        self.stones[usize::from(cell.0)]
    }

    fn set(&mut self, cell: Cell, stone: u8) {
        self.stones[usize::from(cell.0)] = stone;
    }

    /// Puts a stone down, and links what it joins to its side's first edge.
    fn place(&mut self, cell: Cell, side: usize) {
        self.set(cell, LOOSE[side]);
        let mut around = 0;
        for neighbour in cell.neighbours() {
            around |= self.get(neighbour);
        }
        if around & LINKED[side] != 0 {
            self.link(cell, side);
        }
    }

    /// A flood fill over a side's loose stones.
    fn link(&mut self, cell: Cell, side: usize) {
        self.set(cell, LINKED[side]);
        let progress = if side == 0 { cell.row() } else { cell.column() };
        if progress == self.size {
            self.winner = Some(side);
        }
        for neighbour in cell.neighbours() {
            if self.get(neighbour) == LOOSE[side] {
                self.link(neighbour, side);
            }
        }
    }

    /// A playout made for Hex. More stones cannot undo a win, and a full board has exactly one
    /// winner. So it fills the board at random, and looks only then at who has won.
    fn fill(&mut self, playout: &mut Playout<Cell>) -> Chances {
        let open = self.empty.clone();
        while !self.empty.is_empty() {
            let cell = self.empty.swap_remove(playout.below(self.empty.len()));
            self.set(cell, LOOSE[self.turn]);
            playout.record(self.turn, cell);
            self.turn = 1 - self.turn;
        }

        for cell in open {
            if self.get(cell) == LOOSE[0] {
                self.place(cell, 0);
            }
        }
        Chances::winner(self.winner.unwrap_or(1))
    }
}

impl Game for Hex {
    type Move = Cell;

    fn turn(&self) -> usize {
        self.turn
    }

    fn moves(&self, add: impl FnMut(Cell)) {
        self.empty.iter().copied().for_each(add);
    }

    fn play(&self, cell: Cell) -> Self {
        let mut next = self.clone();
        next.advance(cell);
        next
    }

    /// Optional: a board is costly to copy, so playouts make their moves in place.
    fn advance(&mut self, cell: Cell) {
        if let Some(index) = self.empty.iter().position(|&open| open == cell) {
            self.empty.swap_remove(index);
        }
        self.place(cell, self.turn);

        // Zobrist hashing, with a scrambled number for each stone in place of a table.
        let stone = 2 * u64::from(cell.0) + self.turn as u64;
        let scrambled = stone.wrapping_mul(0x9E37_79B9_7F4A_7C15);
        self.key ^= (scrambled ^ (scrambled >> 32)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        self.turn = 1 - self.turn;
    }

    fn outcome(&self) -> Option<Outcome> {
        self.winner.map(Outcome::Winner)
    }

    fn key(&self) -> u64 {
        self.key
    }

    fn move_id(cell: Cell) -> u16 {
        cell.0
    }
}

/// `MonteCarlo::new(seed)` alone would play. A cell is worth about the same whenever it is taken,
/// so RAVE makes it far stronger, and tells so much about untried cells that it need not explore.
/// The playout above makes it faster.
pub fn player(seed: u64) -> MonteCarlo<Hex> {
    MonteCarlo::new(seed)
        .with_rave(Hex::move_id)
        .with_exploration(0.0)
        .with_playout(Hex::fill)
}

/// Reads one game of Hex a line, such as "e5 d4", and prints a move for the side to move. An empty
/// line is the empty board.
#[derive(Parser)]
struct Arguments {
    /// The rows and columns of the board
    #[arg(long, value_name = "N", default_value_t = 9)]
    #[arg(value_parser = value_parser!(u16).range(1..=MAX_SIZE.into()))]
    size: u16,
    /// How long to think about each move
    #[arg(long, value_name = "MS", default_value_t = 1000)]
    movetime: u64,
    /// Think on this many threads
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = value_parser!(u16).range(1..=256))]
    threads: u16,
    /// Varies the play
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
}

fn main() -> io::Result<()> {
    let arguments = Arguments::parse();
    let mut player = player(arguments.seed).with_threads(arguments.threads.into());
    let limits = Limits::time(Duration::from_millis(arguments.movetime));

    answer_lines(|line| {
        let game = Hex::after(arguments.size, line)?;
        let report = player.search(&game, &limits);
        let cell = report.best_move().ok_or("the game is over")?;
        Ok(cell.to_string())
    })
}

/// Prints an answer to each line of the input, until it ends or nobody is reading any more.
fn answer_lines(mut answer: impl FnMut(&str) -> Result<String, String>) -> io::Result<()> {
    for line in Lines::new(io::stdin().lock()).with_blank_lines() {
        let line = line.map_err(|error| error.to_string());
        let result = line.and_then(|line| answer(&line));

        let text = result.unwrap_or_else(|error| format!("error {error}"));
        match writeln!(io::stdout(), "{text}") {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => return Ok(()),
            written => written?,
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn best_move(size: u16, moves: &str) -> String {
        let game = Hex::after(size, moves).unwrap();
        let report = player(0).search(&game, &Limits::nodes(5000));
        report.best_move().unwrap().to_string()
    }

    #[test]
    fn each_side_wins_by_joining_its_own_edges() {
        let winner = |moves| Hex::after(3, moves).unwrap().winner;
        assert_eq!(winner("c1 a1 b2 b1 a3"), Some(0));
        assert_eq!(winner("a1 a3 b1 b2 c3 c1"), Some(1));
        assert_eq!(winner("a1 c1 b2 a3 c3"), None);
        assert_eq!(winner("a1 a2 b1 b3 c1"), None);
    }

    #[test]
    fn the_rules_keep_their_contract() {
        game_ai::Check::new()
            .run(&Hex::after(4, "").unwrap())
            .unwrap();
    }

    #[test]
    fn the_player_takes_a_win_and_blocks_a_loss() {
        assert_eq!(best_move(4, "a1 b1 a2 b2 a3 d4"), "a4");
        assert_eq!(best_move(3, "a1 c1 a2"), "a3");
        assert_eq!(best_move(1, ""), "a1");
    }

    /// Half of all full boards are won by each side, and a filled board keeps what is linked.
    #[test]
    fn filling_the_board_finds_the_winner() {
        let chance = |moves| {
            let game = Hex::after(5, moves).unwrap();
            let mut player = MonteCarlo::new(0)
                .with_playout(Hex::fill)
                .with_tree_bytes(0);
            player.search(&game, &Limits::nodes(4000)).lines[0]
                .score
                .chance()
        };
        assert!((0.55..0.7).contains(&chance("")));
        assert!(chance("c1 a1 c2 a2 c3 a3 c4") < 0.45);
    }

    #[test]
    fn a_line_that_cannot_be_played_says_why() {
        let error = |moves| Hex::after(2, moves).unwrap_err();
        assert_eq!(error("A1, a1"), "a1 is taken");
        assert_eq!(error("c1"), "\"c1\" is not a cell from a1 to b2");
        assert_eq!(error("é1"), "\"é1\" is not a cell from a1 to b2");
        assert_eq!(
            error("a1 b1 a2 b2"),
            "the game is over before the last move"
        );
    }
}
