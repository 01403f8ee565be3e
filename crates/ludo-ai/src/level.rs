//! The computer's levels, and the ten strengths behind them.

use crate::{Network, SearchPosition};
use core::time::Duration;
use game_ai::{DiceEvaluator, DiceGame, Limits, Rng};
use ludo_rules::{Move, Position, Progress, Roll};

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

/// One of ten strengths, from 1 to 10, which is Hard. Easy and Medium are two of them.
///
/// Below 10, a strength searches nothing, and so plays the same on every machine. It judges each
/// answer by the network, with an error that is the greater the weaker it is. So it goes wrong
/// between moves that are nearly as good, and is the less likely to the more a move is worth. Like
/// people, it errs towards bringing tokens out.
///
/// ```
/// use ludo_ai::{Computer, Strength};
/// use ludo_rules::{Position, Roll};
///
/// let mut computer = Computer::with_strength(Strength::new(4).unwrap(), 7);
/// assert!(computer.choose(&Position::default(), Roll::SIX).is_some());
/// ```
#[doc(alias = "skill level", alias = "handicap")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Strength(pub(crate) u8);

game_text::ten_strengths!(Strength);

#[cfg(feature = "serde")]
game_text::serde_as_text!(Strength);

/// For strengths 1 to 9, the greatest error in the odds of a move, as a share of them. Matches have
/// set these, to give even steps.
const BLURS: [f32; 9] = [3.6, 2.2, 1.4, 0.95, 0.65, 0.47, 0.33, 0.22, 0.13];
/// An error is one of so many even steps from none to the greatest.
const ERROR_STEPS: usize = 1000;
/// The steps that are added for a move which leaves the yard.
const LIKING_TO_LEAVE: usize = 200;

impl Strength {
    /// How far it searches unless it is told otherwise. Only strength 10 does.
    pub fn limits(self) -> Limits {
        if self == Self::MAX {
            Level::Hard.limits()
        } else {
            Limits::depth(1)
        }
    }

    /// The answer to a roll of a strength below the highest.
    pub(crate) fn choose(self, position: &Position, roll: Roll, rng: &mut Rng) -> Option<Move> {
        let game = SearchPosition::from(*position);
        let blur = BLURS[usize::from(self.0 - Self::MIN.0)];
        let tokens = position.tokens(position.turn());

        let appeal = |mv: Move| {
            let after = game.play(roll, mv);
            let chances = after.outcome().unwrap_or_else(|| Network.evaluate(&after));
            let chance = chances.of(game.turn());
            let odds = chance / (1.0 - chance);

            let leaves_yard = mv
                .token()
                .is_some_and(|it| tokens[it.index()] == Progress::YARD);
            let steps = rng.below(ERROR_STEPS) + LIKING_TO_LEAVE * usize::from(leaves_yard);
            let error = blur * steps as f32 / ERROR_STEPS as f32;
            (odds * (1.0 + error), mv)
        };
        let answers = position.distinct_moves(roll).into_iter().map(appeal);
        answers.max_by(|a, b| a.0.total_cmp(&b.0)).map(|it| it.1)
    }
}
