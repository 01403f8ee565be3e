//! The value of a position under best play.

use std::cmp::Ordering;
use std::fmt;

/// The quiet plies that draw the game under the 50-move rule, and so the longest distance that can
/// count.
pub(crate) const MOVE_LIMIT: u8 = 100;

/// The result under best play, for the player to move. A better result is greater.
///
/// ```
/// use morris_solver::Verdict;
///
/// assert!(Verdict::Win > Verdict::Draw);
/// assert_eq!(Verdict::Win.reversed(), Verdict::Loss);
/// ```
#[doc(alias = "wdl")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Verdict {
    /// The opponent can force a win.
    Loss,
    /// Neither player can force a win.
    Draw,
    /// The player to move can force a win.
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
        f.pad(match self {
            Self::Loss => "loss",
            Self::Draw => "draw",
            Self::Win => "win",
        })
    }
}

/// The true value of a position or a move.
///
/// A better value is greater. Of two wins the nearer is better, and of two losses the more distant.
///
/// ```
/// use morris_solver::Tables;
///
/// let tables = Tables::in_memory(6)?;
/// let near = tables.probe(&"white=a7,d7,g4 black=a1,d1,b4".parse()?)?.unwrap();
/// let far = tables.probe(&"white=a7,f2,d1 black=f4,e3,a1".parse()?)?.unwrap();
///
/// assert_eq!(near.to_string(), "win distance 1");
/// assert_eq!(far.to_string(), "win distance 3");
/// assert!(near > far);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Value {
    pub(crate) verdict: Verdict,
    pub(crate) distance: Option<u8>,
}

impl Value {
    pub(crate) const DRAW: Self = Self {
        verdict: Verdict::Draw,
        distance: None,
    };

    /// The result under best play.
    pub const fn verdict(self) -> Verdict {
        self.verdict
    }

    /// The distance to conversion: the plies to the next capture, by either player, or to the end
    /// of the game. It is `None` for a draw, and while men are in hand.
    #[doc(alias("dtc", "dtz", "depth"))]
    pub const fn distance(self) -> Option<u8> {
        self.distance
    }

    /// The value once `quiet` plies have gone by: a result stands only if it arrives within the
    /// move limit.
    pub(crate) fn after_quiet_plies(self, quiet: u16) -> Self {
        let quiet_at_conversion = quiet + u16::from(self.distance.unwrap_or(0));
        if quiet_at_conversion > u16::from(MOVE_LIMIT) {
            Self::DRAW
        } else {
            self
        }
    }

    /// The distance, with the sign that makes a greater one better for the player to move.
    fn signed_distance(self) -> Option<i16> {
        let plies = i16::from(self.distance?);
        if self.verdict == Verdict::Win {
            Some(-plies)
        } else {
            Some(plies)
        }
    }
}

impl Ord for Value {
    fn cmp(&self, other: &Self) -> Ordering {
        self.verdict
            .cmp(&other.verdict)
            .then_with(|| self.signed_distance().cmp(&other.signed_distance()))
    }
}

impl PartialOrd for Value {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.verdict)?;
        if let Some(plies) = self.distance {
            write!(f, " distance {plies}")?;
        }
        Ok(())
    }
}
