//! The 16 ways to map the board onto itself.

use crate::{Board, Move, Point, PointSet, Position};

/// One of the board's 16 symmetries: a mirror or not, up to three quarter turns, and the board
/// turned inside out or not.
///
/// ```
/// use morris_rules::{Position, Symmetry};
///
/// let position: Position = "white=a7 black=d6 hand=8,8".parse()?;
/// for symmetry in Symmetry::all() {
///     assert_eq!(position.transformed(symmetry).canonical(), position.canonical());
/// }
/// # Ok::<(), morris_rules::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Symmetry(u8);

const TURNS: u8 = 3;
const MIRROR: u8 = 4;
const INSIDE_OUT: u8 = 8;

/// Repeats a byte for each square of two bitboards that lie side by side in a word.
const fn squares(byte: u8) -> u64 {
    byte as u64 * 0x0001_0101_0001_0101
}

#[inline]
const fn rotate(pair: u64, steps: u32) -> u64 {
    let kept = squares(0xFF << steps);
    (pair << steps & kept) | (pair >> (8 - steps) & (squares(0xFF) ^ kept))
}

/// Reflects in the diagonal from a7 to g1.
#[inline]
const fn mirror(pair: u64) -> u64 {
    rotate(pair.reverse_bits().swap_bytes(), 1)
}

#[inline]
fn inside_out(board: Board, pair: u64) -> u64 {
    const OUTER: u64 = 0xFF_0000_00FF;
    match board {
        Board::THREE => pair,
        Board::SIX => (pair & OUTER) << 8 | (pair >> 8 & OUTER),
        _ => (pair & OUTER) << 16 | (pair & OUTER << 8) | (pair >> 16 & OUTER),
    }
}

const CENTRES: u64 = 0x0100_0000_0100_0000;

impl Symmetry {
    /// All 16, the identity first. On the board of Three Men's Morris, the last eight repeat the
    /// first eight.
    #[inline]
    pub fn all() -> impl ExactSizeIterator<Item = Self> + Clone {
        (0..16).map(Self)
    }

    /// The symmetry that undoes this one.
    #[must_use]
    pub const fn inverse(self) -> Self {
        if self.0 & MIRROR != 0 {
            self
        } else {
            Self(self.0 & INSIDE_OUT | self.0.wrapping_neg() & TURNS)
        }
    }

    /// The image of a set of points on `board`.
    #[inline]
    pub fn map_set(self, board: Board, set: PointSet) -> PointSet {
        let mut bits = u64::from(set.0);
        if self.0 & MIRROR != 0 {
            bits = mirror(bits);
        }
        if self.0 & INSIDE_OUT != 0 {
            bits = inside_out(board, bits);
        }
        PointSet((rotate(bits, 2 * u32::from(self.0 & TURNS)) | u64::from(set.0) & CENTRES) as u32)
    }

    /// The image of a point of `board`. A point that is not on it stays where it is.
    pub fn map_point(self, board: Board, point: Point) -> Point {
        self.map_set(board, board.points() & point.into())
            .iter()
            .next()
            .unwrap_or(point)
    }

    /// The image of a move on `board`.
    pub fn map_move(self, board: Board, mv: Move) -> Move {
        let map = |point| self.map_point(board, point);
        Move::new(mv.from().map(map), map(mv.to()), mv.capture().map(map))
    }
}

impl Position {
    /// The position's image under a symmetry.
    #[must_use]
    pub fn transformed(&self, symmetry: Symmetry) -> Self {
        let map = |men| symmetry.map_set(self.rules.board(), men);
        Self {
            own: map(self.own),
            enemy: map(self.enemy),
            ..*self
        }
    }

    /// One image of the position that is the same for all 16. Which one it is may change between
    /// releases.
    #[inline]
    #[must_use]
    pub fn canonical(&self) -> Self {
        let pair = u64::from(self.own.0) << 32 | u64::from(self.enemy.0);
        let (plain, mirrored) = (pair & !CENTRES, mirror(pair));
        let board = self.rules.board();
        let mut least = u64::MAX;
        for image in [
            plain,
            mirrored,
            inside_out(board, plain),
            inside_out(board, mirrored),
        ] {
            least = least
                .min(image)
                .min(rotate(image, 2))
                .min(rotate(image, 4))
                .min(rotate(image, 6));
        }
        least |= pair & CENTRES;
        Self {
            own: PointSet((least >> 32) as u32),
            enemy: PointSet(least as u32),
            ..*self
        }
    }
}
