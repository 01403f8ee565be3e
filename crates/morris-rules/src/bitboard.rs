//! The layout of a bitboard, and the shifts that move all of its points at once.
//!
//! Each square of the board is one byte, numbered clockwise from its top left corner:
//!
//! ```text
//!  0-----------1-----------2       bits  0 to  7   outer square
//!  |           |           |       bits  8 to 15   middle square
//!  |   8-------9------10   |       bits 16 to 23   inner square
//!  |   |       |       |   |       bit  24         centre
//!  |   |  16--17--18   |   |
//!  |   |   |       |   |   |       even bits       corners
//!  7--15--23  24  19--11---3       odd bits        midpoints
//!  |   |   |       |   |   |
//!  |   |  22--21--20   |   |
//!  |   |       |       |   |
//!  |  14------13------12   |
//!  |           |           |
//!  6-----------5-----------4
//! ```
//!
//! So a step along a square rotates each byte by one bit, and a step between squares shifts the
//! word by one byte. A line that joins the squares is called a spoke. The functions here may leave
//! bits that are not on the board, for the caller to mask away.

use crate::Point;

/// The shift from a point to the same place on the next square in.
pub(crate) const SQUARE_SHIFT: u32 = Point::PER_SQUARE as u32;

pub(crate) const OUTER: u32 = 0xFF;
pub(crate) const MIDDLE: u32 = OUTER << SQUARE_SHIFT;
pub(crate) const INNER: u32 = MIDDLE << SQUARE_SHIFT;
pub(crate) const SQUARES: u32 = OUTER | MIDDLE | INNER;
pub(crate) const CENTRE: u32 = 1 << Point::D4.index();
pub(crate) const MIDPOINTS: u32 = on_each_square(0b1010_1010);

/// Where each square's numbering starts, and where it ends.
const FIRST_POINTS: u32 = on_each_square(0b0000_0001);
const LAST_POINTS: u32 = on_each_square(0b1000_0000);
const FIRST_TO_LAST: u32 = SQUARE_SHIFT - 1;

/// The same places on all three squares.
#[inline]
pub(crate) const fn on_each_square(places: u8) -> u32 {
    u32::from_le_bytes([places, places, places, 0])
}

/// Moves each point one step clockwise along its square.
#[inline]
pub(crate) const fn clockwise(bits: u32) -> u32 {
    let stepped = (bits << 1) & (SQUARES - FIRST_POINTS);
    let wrapped = (bits >> FIRST_TO_LAST) & FIRST_POINTS;
    stepped | wrapped
}

/// Moves each point one step anticlockwise along its square.
#[inline]
pub(crate) const fn anticlockwise(bits: u32) -> u32 {
    let stepped = (bits >> 1) & (SQUARES - LAST_POINTS);
    let wrapped = (bits << FIRST_TO_LAST) & LAST_POINTS;
    stepped | wrapped
}

/// Moves each point this many squares towards the centre.
#[inline]
pub(crate) const fn inwards(bits: u32, squares: u32) -> u32 {
    bits << (squares * SQUARE_SHIFT)
}

/// Moves each point this many squares away from the centre.
#[inline]
pub(crate) const fn outwards(bits: u32, squares: u32) -> u32 {
    bits >> (squares * SQUARE_SHIFT)
}

/// Moves each point of the outer square to the far side of the centre, and drops the others.
#[inline]
pub(crate) const fn opposite(bits: u32) -> u32 {
    const HALF_TURN: u32 = SQUARE_SHIFT / 2;

    (bits as u8).rotate_left(HALF_TURN) as u32
}
