//! Morabaraba's ban: a man that has left one mill to close another may not go straight back.
//!
//! A position keeps a ban only while it forbids something, so that positions which play alike are
//! equal. A ban never leaves a side without a move: another man of the old mill stands next to the
//! empty point, and may go there.

use crate::{Board, Move, PointSet};

const BOARD: Board = Board::TWELVE;

/// The slide that each player may not make on their next turn, as its [bits](Move::bits). No slide
/// has the bits 0, which stand for none.
///
/// ```text
///  31              16 15               0
/// +------------------+------------------+
/// |   the enemy's    |   the mover's    |
/// +------------------+------------------+
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Bans(pub(crate) u32);

impl Bans {
    pub(crate) const NONE: Self = Self(0);

    /// From the mover's slide and the enemy's.
    pub(crate) fn new(slides: [Option<Move>; 2]) -> Self {
        let [own, enemy] = slides.map(|slide| u32::from(slide.map_or(0, Move::bits)));
        Self(own | (enemy << u16::BITS))
    }

    #[inline]
    pub(crate) fn slides(self) -> [Option<Move>; 2] {
        let slide = |bits: u16| Move::from_bits(bits).filter(|_| bits != 0);
        [slide(self.0 as u16), slide((self.0 >> u16::BITS) as u16)]
    }

    /// The bans once `mv` has been made, and the next player's men and the others are as given.
    #[cold]
    pub(crate) fn after(self, mv: Move, own: PointSet, enemy: PointSet) -> Self {
        let [_, standing] = self.slides();
        let standing = standing.filter(|&slide| closes_mill(slide, own, enemy));

        let has_closed_mill = BOARD.in_mills(enemy).contains(mv.to());
        let back = mv.from().map(|from| Move::new(Some(mv.to()), from, None));
        let new = back.filter(|&slide| has_closed_mill && closes_mill(slide, enemy, own));
        Self::new([standing, new])
    }
}

/// Whether one of `men` can close a mill by a slide, which is all that a ban may forbid.
pub(crate) fn closes_mill(slide: Move, men: PointSet, enemy: PointSet) -> bool {
    let Some(from) = slide.from() else {
        return false;
    };
    let open = BOARD.neighbours_of(from) - men - enemy;
    let closing = open & BOARD.closing_points(men.without(from));
    men.contains(from) && closing.contains(slide.to()) && !slide.is_capture()
}
