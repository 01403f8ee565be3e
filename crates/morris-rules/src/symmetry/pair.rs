//! Two bitboards in one word, so that one shift moves the men of both players.

use crate::bitboard::{CENTRE, MIDDLE, OUTER, SQUARE_SHIFT, on_each_square};
use crate::{Board, PointSet};

/// Two bitboards side by side: SIMD within a register (SWAR). Each box is a byte.
///
/// ```text
///  63           high set           32 31            low set           0
/// +--------+-------+--------+-------+--------+-------+--------+-------+
/// | centre | inner | middle | outer | centre | inner | middle | outer |
/// +--------+-------+--------+-------+--------+-------+--------+-------+
/// ```
///
/// The maps may drop the centres, which [`with_centres_of`](Self::with_centres_of) puts back.
#[derive(Clone, Copy)]
pub(super) struct Pair(u64);

const CENTRES: u64 = in_both_halves(CENTRE);
const OUTERS: u64 = in_both_halves(OUTER);
const MIDDLES: u64 = in_both_halves(MIDDLE);

const fn in_both_halves(bits: u32) -> u64 {
    ((bits as u64) << u32::BITS) | bits as u64
}

/// The same places on all six squares.
#[inline]
const fn on_all_squares(places: u8) -> u64 {
    // Multiplying copies the byte to wherever the other factor has a 1.
    const FIRST_POINTS: u64 = in_both_halves(on_each_square(1));

    places as u64 * FIRST_POINTS
}

impl Pair {
    /// Greater than any pair of sets.
    pub(super) const MAX: Self = Self(u64::MAX);

    #[inline]
    pub(super) fn new(high: PointSet, low: PointSet) -> Self {
        Self((u64::from(high.0) << u32::BITS) | u64::from(low.0))
    }

    #[inline]
    pub(super) fn high(self) -> PointSet {
        PointSet((self.0 >> u32::BITS) as u32)
    }

    #[inline]
    pub(super) fn low(self) -> PointSet {
        PointSet(self.0 as u32)
    }

    /// The lesser pair, by the high set and then by the low one.
    #[inline]
    pub(super) fn min(self, other: Self) -> Self {
        Self(self.0.min(other.0))
    }

    #[inline]
    pub(super) fn without_centres(self) -> Self {
        Self(self.0 & !CENTRES)
    }

    #[inline]
    pub(super) fn with_centres_of(self, other: Self) -> Self {
        Self(self.0 | (other.0 & CENTRES))
    }

    /// Turns the board clockwise.
    #[inline]
    pub(super) fn rotated(self, quarter_turns: u8) -> Self {
        const STEPS_PER_SIDE: u32 = 2;

        self.stepped(u32::from(quarter_turns) * STEPS_PER_SIDE)
    }

    /// Reflects the board in the diagonal from a7 to g1.
    #[inline]
    pub(super) fn mirrored(self) -> Self {
        // Reversing the word and then its bytes reverses each byte where it is, which sends place
        // `n` of a square to `7 - n`. One more step makes that `8 - n`, so that a7 stays put.
        let reversed = Self(self.0.reverse_bits().swap_bytes());
        reversed.stepped(1)
    }

    /// Exchanges the outermost square of `board` with its innermost.
    #[inline]
    pub(super) fn inside_out(self, board: Board) -> Self {
        match board {
            Board::THREE => self,
            Board::SIX => Self(self.outer_exchanged(SQUARE_SHIFT)),
            _ => Self(self.outer_exchanged(2 * SQUARE_SHIFT) | (self.0 & MIDDLES)),
        }
    }

    /// The outer squares and those `shift` bits above them, exchanged, and nothing else.
    #[inline]
    fn outer_exchanged(self, shift: u32) -> u64 {
        let moved_in = (self.0 & OUTERS) << shift;
        let moved_out = (self.0 >> shift) & OUTERS;
        moved_in | moved_out
    }

    /// Moves each point clockwise along its square, by rotating each byte.
    #[inline]
    fn stepped(self, steps: u32) -> Self {
        debug_assert!(steps < SQUARE_SHIFT, "a rotation is less than a full turn");

        let stepped_places = on_all_squares(u8::MAX << steps);
        let wrapped_places = on_all_squares(u8::MAX) ^ stepped_places;

        let stepped = (self.0 << steps) & stepped_places;
        let wrapped = (self.0 >> (SQUARE_SHIFT - steps)) & wrapped_places;
        Self(stepped | wrapped)
    }
}
