//! The computer's levels.

use crate::Strength;
use core::time::Duration;
use game_ai::Limits;

/// How long Hard searches, which leaves a margin to answer within a second.
const HARD_TIME: Duration = Duration::from_millis(800);
/// The depth in plies at which Hard stops. A deeper search hardly ever changes its choice. This one
/// ends within the time even in a browser, so Hard plays the same moves on all but slow devices.
const HARD_DEPTH: u32 = 7;

/// How well the computer plays. Each level is one of the ten [strengths](Strength).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
#[doc(alias = "Difficulty")]
pub enum Level {
    /// Judges the moves very roughly, so that a beginner can win.
    Easy,
    /// Sees what matters, and errs where moves are close.
    Medium,
    /// Searches with the learned evaluation.
    #[default]
    Hard,
}

game_text::names!(Level, "a level", {
    Easy => "easy",
    Medium => "medium",
    Hard => "hard",
});

#[cfg(feature = "serde")]
game_text::serde_as_text!(Level);

impl Level {
    /// Every level, weakest first.
    pub const ALL: &[Self] = &[Self::Easy, Self::Medium, Self::Hard];

    /// Its place among the ten strengths.
    pub const fn strength(self) -> Strength {
        match self {
            Self::Easy => Strength(2),
            Self::Medium => Strength(6),
            Self::Hard => Strength::MAX,
        }
    }

    /// How far the level searches unless it is told otherwise. Hard answers within a second.
    pub fn limits(self) -> Limits {
        match self {
            Self::Easy | Self::Medium => Limits::depth(1),
            Self::Hard => Limits::time(HARD_TIME).with_depth(HARD_DEPTH),
        }
    }
}
