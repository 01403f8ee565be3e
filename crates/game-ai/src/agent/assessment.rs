//! What any player makes of a move.

use crate::{Estimate, Line, Report, Score};
use alloc::format;
use core::fmt;

/// What an [`Agent`](crate::Agent) makes of a move, for the side that makes it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Assessment {
    /// The player does not say.
    Unknown,
    /// A value in the units of an evaluation, or a forced result.
    Score(Score),
    /// The chance of winning, from 0 to 1.
    Chance(f32),
    /// The findings of Monte Carlo search, whose nodes are playouts.
    Estimate(Estimate),
}

#[cfg(feature = "std")]
impl Assessment {
    /// The assessment as a score, if it says anything. A chance goes on the usual logistic scale,
    /// where 400 is ten to one.
    pub fn to_score(self) -> Option<Score> {
        let of_chance = |chance: f32| {
            let odds = chance / (1.0 - chance);
            Score::estimate((400.0 * odds.log10()) as i32)
        };
        match self {
            Self::Unknown => None,
            Self::Score(score) => Some(score),
            Self::Chance(chance) => Some(of_chance(chance)),
            Self::Estimate(estimate) => {
                let win = estimate.plies_to_win().map(Score::win_in);
                let loss = estimate.plies_to_loss().map(|plies| -Score::win_in(plies));
                Some(win.or(loss).unwrap_or(of_chance(estimate.chance())))
            }
        }
    }
}

/// `+35`, `win in 3`, `57.3%`, `57.3% of 1200`, or `?`.
impl fmt::Display for Assessment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unknown => f.pad("?"),
            Self::Score(score) => score.fmt(f),
            Self::Chance(chance) => f.pad(&format!("{:.1}%", 100.0 * chance)),
            Self::Estimate(estimate) => estimate.fmt(f),
        }
    }
}

/// The report of a player that gives only its choice.
impl<M: Copy> From<Option<M>> for Report<M, Assessment> {
    fn from(choice: Option<M>) -> Self {
        let line = choice.map(|mv| Line::new(mv, Assessment::Unknown));
        Self::new(line.into_iter().collect())
    }
}
