//! The computer's levels.

use core::time::Duration;
use game_ai::Limits;

/// How well the computer plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Looks one ply ahead and plays loosely, so that a beginner can win.
    Easy,
    /// Looks three plies ahead.
    Medium,
    /// Deepens step by step for about a second.
    #[default]
    Hard,
    /// Never gives up a win or a draw where its tables reach. Anywhere else it plays as Hard.
    Perfect,
}

game_text::names!(Level, "a level", { Easy => "easy", Medium => "medium", Hard => "hard", Perfect => "perfect" });
#[cfg(feature = "serde")]
game_text::serde_as_text!(Level);

impl Level {
    /// Every level, weakest first.
    pub const ALL: &[Self] = &[Self::Easy, Self::Medium, Self::Hard, Self::Perfect];

    /// How far the level searches unless it is told otherwise.
    pub fn limits(self) -> Limits {
        self.fixed_depth()
            .map_or_else(|| Limits::time(Duration::from_secs(1)), Limits::depth)
    }

    pub(crate) fn fixed_depth(self) -> Option<u32> {
        match self {
            Self::Easy => Some(1),
            Self::Medium => Some(3),
            Self::Hard | Self::Perfect => None,
        }
    }
}
