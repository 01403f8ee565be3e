//! The computer's levels.

use crate::knowledge::Judge;
use core::time::Duration;
use game_ai::Limits;

/// How long the levels without a fixed depth think about a move.
const TIME_PER_MOVE: Duration = Duration::from_secs(1);

/// How well the computer plays.
///
/// ```
/// use morris_ai::Level;
///
/// let level: Level = "medium".parse()?;
/// assert!(Level::Easy < level && level < Level::Hard);
/// assert_eq!(level.to_string(), "medium");
/// # Ok::<(), morris_rules::ParseError>(())
/// ```
#[doc(alias = "difficulty", alias = "skill")]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Looks one ply ahead and plays loosely, so that a beginner can win.
    Easy,
    /// Looks three plies ahead.
    Medium,
    /// Searches by iterative deepening for about a second.
    #[default]
    Hard,
    /// Never gives up a win or a draw where its tables reach, and steers a draw towards positions
    /// in which the opponent is likely to err. In Three Men's Morris it needs no tables. Anywhere
    /// else it plays as Hard.
    Perfect,
}

game_text::names!(Level, "a level", {
    Easy => "easy",
    Medium => "medium",
    Hard => "hard",
    Perfect => "perfect",
});
#[cfg(feature = "serde")]
game_text::serde_as_text!(Level);

impl Level {
    /// Every level, weakest first.
    pub const ALL: &[Self] = &[Self::Easy, Self::Medium, Self::Hard, Self::Perfect];

    /// How far the level searches unless it is told otherwise.
    pub fn limits(self) -> Limits {
        match self.fixed_depth() {
            Some(depth) => Limits::depth(depth),
            None => Limits::time(TIME_PER_MOVE),
        }
    }

    pub(crate) fn judge(self) -> Judge {
        match self {
            Self::Easy | Self::Medium => Judge::Heuristic,
            Self::Hard | Self::Perfect => Judge::Network,
        }
    }

    /// The depth beyond which the level never looks, if it has one.
    pub(crate) fn fixed_depth(self) -> Option<u32> {
        match self {
            Self::Easy => Some(1),
            Self::Medium => Some(3),
            Self::Hard | Self::Perfect => None,
        }
    }
}
