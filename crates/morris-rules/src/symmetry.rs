//! The 16 ways to map the board onto itself.

mod pair;

use crate::ban::Bans;
use crate::{Board, Move, Point, PointSet, Position};
use pair::Pair;

// A symmetry is four bits. It mirrors first, then turns the board inside out, then rotates it.
//
//       3         2      1             0
// +------------+--------+---------------+
// | inside out | mirror | quarter turns |
// +------------+--------+---------------+
const QUARTER_TURNS: u8 = 0b0011;
const MIRROR: u8 = 0b0100;
const INSIDE_OUT: u8 = 0b1000;
const COUNT: u8 = 16;

/// One of the board's 16 symmetries: a mirror or not, up to three quarter turns, and the board
/// turned inside out or not.
///
/// ```
/// use morris_rules::{Position, Symmetry};
///
/// let position: Position = "white=a7 black=d6 hand=8,8".parse()?;
/// for symmetry in Symmetry::all() {
///     let image = position.transformed(symmetry);
///     assert_eq!(image.transformed(symmetry.inverse()), position);
/// }
/// # Ok::<(), morris_rules::ParseError>(())
/// ```
#[doc(alias = "rotation", alias = "reflection", alias = "automorphism")]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Symmetry(u8);

impl Symmetry {
    /// All 16, the identity first. On the board of Three Men's Morris, the last eight repeat the
    /// first eight.
    #[inline]
    pub fn all() -> impl ExactSizeIterator<Item = Self> + Clone {
        (0..COUNT).map(Self)
    }

    /// The symmetry that undoes this one.
    #[must_use]
    pub const fn inverse(self) -> Self {
        // A mirror and a rotation make another mirror, which undoes itself. So does turning the
        // board inside out. That leaves only plain rotations to reverse.
        if self.0 & MIRROR != 0 {
            return self;
        }

        let turns_back = self.0.wrapping_neg() & QUARTER_TURNS;
        Self((self.0 & INSIDE_OUT) | turns_back)
    }

    /// The image of a set of points on `board`.
    #[inline]
    pub fn map_set(self, board: Board, set: PointSet) -> PointSet {
        let original = Pair::new(PointSet::EMPTY, set);

        let mut image = original;
        if self.0 & MIRROR != 0 {
            image = image.mirrored();
        }
        if self.0 & INSIDE_OUT != 0 {
            image = image.inside_out(board);
        }
        image = image.rotated(self.0 & QUARTER_TURNS);

        image.with_centres_of(original).low()
    }

    /// The image of a point of `board`. A point that is not on it stays where it is.
    ///
    /// ```
    /// use morris_rules::{Board, Point, PointSet, Symmetry};
    ///
    /// let images: PointSet = Symmetry::all()
    ///     .map(|symmetry| symmetry.map_point(Board::STANDARD, Point::D6))
    ///     .collect();
    /// assert_eq!(images.to_string(), "d6,b4,f4,d2");
    /// ```
    pub fn map_point(self, board: Board, point: Point) -> Point {
        let on_board = board.points() & point.into();
        self.map_set(board, on_board).first().unwrap_or(point)
    }

    /// The image of a move on `board`.
    pub fn map_move(self, board: Board, mv: Move) -> Move {
        let image = |point| self.map_point(board, point);
        let from = mv.from().map(image);
        let to = image(mv.to());
        match (mv.capture(), mv.second_capture()) {
            (Some(first), Some(second)) => Move::double(from, to, [first, second].map(image)),
            (victim, _) => Move::new(from, to, victim.map(image)),
        }
    }
}

impl Position {
    /// The position's image under a symmetry.
    #[doc(alias = "rotate", alias = "mirror", alias = "flip")]
    #[must_use]
    pub fn transformed(&self, symmetry: Symmetry) -> Self {
        let board = self.rules.board();
        let image = |slide: Option<Move>| Some(symmetry.map_move(board, slide?));
        Self {
            own: symmetry.map_set(board, self.own),
            enemy: symmetry.map_set(board, self.enemy),
            bans: Bans::new(self.bans.slides().map(image)),
            ..*self
        }
    }

    /// One image of the position that is the same for all 16. Which one it is may change between
    /// releases.
    ///
    /// ```
    /// use morris_rules::Position;
    ///
    /// let outer_corner: Position = "white=a7 hand=8,9 turn=black".parse()?;
    /// let inner_corner: Position = "white=e3 hand=8,9 turn=black".parse()?;
    /// assert_eq!(outer_corner.canonical(), inner_corner.canonical());
    /// # Ok::<(), morris_rules::ParseError>(())
    /// ```
    #[doc(alias = "normalize", alias = "normalise")]
    #[inline(always)]
    #[must_use]
    pub fn canonical(&self) -> Self {
        let men = Pair::new(self.own, self.enemy);

        // No symmetry moves the centre, so it is set aside while the images are compared.
        let plain = men.without_centres();
        let mirrored = men.mirrored();
        let board = self.rules.board();
        let unrotated = [
            plain,
            mirrored,
            plain.inside_out(board),
            mirrored.inside_out(board),
        ];

        // The canonical image is the least. The loops unroll into comparisons with no branches.
        let mut least = Pair::MAX;
        for image in unrotated {
            least = least.min(image);
            for quarter_turns in 1..4 {
                least = least.min(image.rotated(quarter_turns));
            }
        }

        let least = least.with_centres_of(men);
        let bans = if self.bans == Bans::NONE {
            Bans::NONE
        } else {
            self.least_bans_with(least.high(), least.low())
        };
        Self {
            own: least.high(),
            enemy: least.low(),
            bans,
            ..*self
        }
    }

    /// The least of the bans that the images with these men have.
    #[cold]
    fn least_bans_with(self, own: PointSet, enemy: PointSet) -> Bans {
        let images = Symmetry::all().map(|symmetry| self.transformed(symmetry));
        let fitting = images.filter(|image| image.own == own && image.enemy == enemy);
        fitting.map(|image| image.bans).min().unwrap_or(self.bans)
    }
}
