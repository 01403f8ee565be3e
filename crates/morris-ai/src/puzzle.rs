//! Puzzles: a forced win in a few moves.

use alloc::vec::Vec;
use morris_rules::{Move, Position};

/// A puzzle on each line: its position, a colon, and its solution.
const FILE: &str = include_str!("../data/puzzles.txt");

/// A position of the standard game in which White moves, and wins in one to six moves.
///
/// At each step only one move wins, except that the last may capture any man. The positions are
/// from games between searches.
///
/// ```
/// use morris_ai::Puzzle;
/// use morris_rules::{Game, Player};
///
/// let puzzle = Puzzle::all().find(|puzzle| puzzle.moves() == 3).unwrap();
/// let mut game = Game::from(puzzle.position);
/// for mv in puzzle.solution {
///     game.play(mv)?;
/// }
/// assert_eq!(game.outcome().unwrap().winner(), Some(Player::White));
/// # Ok::<(), morris_rules::PlayError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[doc(alias("mate in", "problem", "tactics"))]
pub struct Puzzle {
    /// Where it begins.
    pub position: Position,
    /// White's moves, and between them the replies with which Black holds out longest.
    pub solution: Vec<Move>,
}

impl Puzzle {
    /// Every puzzle, the shortest first.
    pub fn all() -> impl Iterator<Item = Self> {
        FILE.lines().filter_map(Self::read)
    }

    /// How many moves White needs.
    pub fn moves(&self) -> usize {
        self.solution.len().div_ceil(2)
    }

    fn read(line: &str) -> Option<Self> {
        let (position, moves) = line.split_once(": ")?;
        let moves = moves.split(' ').map(|mv| mv.parse().ok());
        Some(Self {
            position: position.parse().ok()?,
            solution: moves.collect::<Option<_>>()?,
        })
    }
}
