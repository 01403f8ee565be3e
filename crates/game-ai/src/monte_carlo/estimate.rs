//! What Monte Carlo search makes of a move.

use alloc::format;
use core::cmp::Ordering;
use core::fmt;

/// What is certain about a move, for the side that makes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verdict {
    Open,
    Win { plies: u32 },
    Draw,
    Loss { plies: u32 },
}

/// What [Monte Carlo search](crate::MonteCarlo) makes of a move, for the side that makes it.
///
/// It shows as `57.3% of 1200`, `win in 3`, `draw` or `loss in 4`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    pub(super) visits: u64,
    pub(super) chance: f32,
    pub(super) verdict: Verdict,
}

impl Estimate {
    /// The playouts that began with the move, on all threads, with any that the tree kept from
    /// earlier searches. The better a move looks, the more it gets.
    pub fn visits(self) -> u64 {
        self.visits
    }

    /// The chance of winning, from 0 to 1, with a draw as a share of a win. It is the mean of the
    /// move's playouts, exact if the move is proven, and an even share if it has had no playout.
    #[doc(alias = "win rate")]
    pub fn chance(self) -> f32 {
        self.chance
    }

    /// Whether the move is proven to win, draw or lose against any play.
    pub fn is_proven(self) -> bool {
        self.verdict != Verdict::Open
    }

    /// The most plies that a proven win takes, the move included. There may be a shorter way.
    #[doc(alias = "mate")]
    pub fn plies_to_win(self) -> Option<u32> {
        match self.verdict {
            Verdict::Win { plies } => Some(plies),
            _ => None,
        }
    }

    /// The most plies that a proven loss can be put off, the move included.
    pub fn plies_to_loss(self) -> Option<u32> {
        match self.verdict {
            Verdict::Loss { plies } => Some(plies),
            _ => None,
        }
    }

    /// The better move is the greater: a proven win, then the most visited (the "robust child",
    /// which one lucky run of playouts cannot make), and last a proven loss.
    pub(super) fn rank(&self, other: &Self) -> Ordering {
        let by_proof = |estimate: &Self| match estimate.verdict {
            Verdict::Win { plies } => i64::MAX - i64::from(plies),
            Verdict::Open | Verdict::Draw => 0,
            Verdict::Loss { plies } => i64::MIN + i64::from(plies),
        };
        by_proof(self)
            .cmp(&by_proof(other))
            .then(self.visits.cmp(&other.visits))
            .then(self.chance.total_cmp(&other.chance))
    }
}

impl fmt::Display for Estimate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = match self.verdict {
            Verdict::Open => format!("{:.1}% of {}", 100.0 * self.chance, self.visits),
            Verdict::Win { plies } => format!("win in {plies}"),
            Verdict::Draw => "draw".into(),
            Verdict::Loss { plies } => format!("loss in {plies}"),
        };
        f.pad(&text)
    }
}
