//! The value of a position, and the byte that stands for it.

use std::fmt;

/// The result under best play, for the player to move. A better result is greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Verdict {
    /// The opponent can force a win.
    Loss,
    /// Neither player can.
    Draw,
    /// The player to move can.
    Win,
}

impl Verdict {
    /// The same result, as the opponent sees it.
    #[must_use]
    pub const fn reversed(self) -> Self {
        match self {
            Self::Loss => Self::Win,
            Self::Draw => Self::Draw,
            Self::Win => Self::Loss,
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["loss", "draw", "win"][*self as usize])
    }
}

/// The true value of a position or a move. A better value is greater: a win by its nearness, a loss
/// by its distance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Value {
    pub(crate) verdict: Verdict,
    pub(crate) distance: Option<u8>,
}

/// The quiet plies that draw the game, and so the longest distance that can count.
pub(crate) const HORIZON: u8 = 100;

// With empty hands a byte holds a draw (0), or a loss or a win with its distance. While a table is
// being solved, the codes below `LOSS` count the moves not yet known to lose, of which three flying
// men have up to 54.
pub(crate) const LOSS: u8 = 55;
pub(crate) const WIN: u8 = LOSS + HORIZON;

impl Value {
    pub(crate) const DRAW: Self = Self {
        verdict: Verdict::Draw,
        distance: None,
    };

    /// The result under best play.
    pub const fn verdict(self) -> Verdict {
        self.verdict
    }

    /// The plies to the next capture, by either player, or to the end of the game. `None` for a
    /// draw, and while men are in hand.
    pub const fn distance(self) -> Option<u8> {
        self.distance
    }

    /// While placing, a byte is the verdict's place in its enum.
    #[inline]
    pub(crate) const fn decode(code: u8, placing: bool) -> Self {
        let (verdict, distance) = match (placing, code) {
            (true, 0) => (Verdict::Loss, None),
            (true, 1) | (false, 0..LOSS) => (Verdict::Draw, None),
            (true, _) => (Verdict::Win, None),
            (false, LOSS..=WIN) => (Verdict::Loss, Some(code - LOSS)),
            (false, _) => (Verdict::Win, Some(code - WIN)),
        };
        Self { verdict, distance }
    }

    /// The value once `quiet` plies have gone by: a result stands only if it arrives within the
    /// move limit.
    pub(crate) fn after(self, quiet: u16) -> Self {
        if quiet + u16::from(self.distance.unwrap_or(0)) > HORIZON.into() {
            Self::DRAW
        } else {
            self
        }
    }

    fn merit(self) -> (Verdict, Option<i16>) {
        let sign = if self.verdict == Verdict::Win { -1 } else { 1 };
        (
            self.verdict,
            self.distance.map(|plies| sign * i16::from(plies)),
        )
    }
}

impl Ord for Value {
    fn cmp(&self, other: &Self) -> std::cmp::Ordering {
        self.merit().cmp(&other.merit())
    }
}

impl PartialOrd for Value {
    fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.verdict)?;
        self.distance
            .map_or(Ok(()), |plies| write!(f, " distance {plies}"))
    }
}
