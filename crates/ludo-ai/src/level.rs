//! The computer's levels.

use core::time::Duration;
use game_ai::Limits;

/// How long Hard searches, which leaves a margin to answer within a second.
const HARD_TIME: Duration = Duration::from_millis(800);
/// The depth in plies at which Hard stops. A deeper search hardly ever changes its choice. This one
/// ends within the time even in a browser, so Hard plays the same moves on all but slow devices.
const HARD_DEPTH: u32 = 7;

/// How well the computer plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
#[doc(alias = "Difficulty", alias = "Strength")]
pub enum Level {
    /// Picks a token at random three times in four.
    Easy,
    /// Follows rules of thumb: it is [`Baseline::Mixed`](crate::Baseline::Mixed).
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

    /// How far the level searches unless it is told otherwise. Hard answers within a second.
    pub fn limits(self) -> Limits {
        match self {
            Self::Easy | Self::Medium => Limits::depth(1),
            Self::Hard => Limits::time(HARD_TIME).with_depth(HARD_DEPTH),
        }
    }
}
