//! What a search found.

use alloc::vec::Vec;
use core::time::Duration;

/// A line of play and its value for the side that starts it.
#[doc(alias("pv", "principal variation"))]
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line<M, S> {
    /// The moves, at least one. With dice there is only one, because the next depends on the roll.
    pub moves: Vec<M>,
    /// The value: a [`Score`](crate::Score), or with dice the [`Chances`](crate::Chances). It is
    /// never a mere bound.
    pub score: S,
}

impl<M, S> Line<M, S> {
    /// A line that begins with `mv`, for players that choose without a search.
    pub fn new(mv: M, score: S) -> Self {
        Self {
            moves: alloc::vec![mv],
            score,
        }
    }
}

/// How much work a search did, on all its threads together.
///
/// Two are equal if they count the same work, however long it took. So a search that repeats
/// exactly gives an equal [`Report`].
#[derive(Clone, Copy, Debug, Default, Eq)]
#[non_exhaustive]
pub struct Stats {
    /// Moves made, over all depths so far. In Monte Carlo search it is the playouts.
    pub nodes: u64,
    /// Look-ups in the table. Those of helper threads are added when the search ends.
    pub table_probes: u64,
    /// Look-ups that found their position.
    pub table_hits: u64,
    /// The time since the search began. It is zero where there is no clock: without the feature
    /// `std`, unless the limits [bring one](crate::Limits::with_clock).
    #[doc(alias = "elapsed")]
    pub time: Duration,
}

impl PartialEq for Stats {
    fn eq(&self, other: &Self) -> bool {
        self.nodes == other.nodes
            && self.table_probes == other.table_probes
            && self.table_hits == other.table_hits
    }
}

/// The result of a search, or of one depth of it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report<M, S> {
    /// The deepest depth that was completed. It is 0 if the limits allowed none, and the move is
    /// then a guess.
    pub depth: u32,
    /// The best lines, best first. There are none only if there is no legal move.
    pub lines: Vec<Line<M, S>>,
    /// The work done.
    pub stats: Stats,
}

impl<M: Copy, S: Copy> Report<M, S> {
    /// A report of these lines, with no depth and no work, for players that choose without a
    /// search.
    pub fn new(lines: Vec<Line<M, S>>) -> Self {
        Self {
            depth: 0,
            lines,
            stats: Stats::default(),
        }
    }

    /// The move to play, or `None` if there is no legal move.
    pub fn best_move(&self) -> Option<M> {
        self.lines.first()?.moves.first().copied()
    }

    /// The value of the best move.
    pub fn score(&self) -> Option<S> {
        Some(self.lines.first()?.score)
    }

    /// The same report with its values on another scale.
    pub fn map<T>(&self, mut convert: impl FnMut(S) -> T) -> Report<M, T> {
        let convert_line = |line: &Line<M, S>| Line {
            moves: line.moves.clone(),
            score: convert(line.score),
        };
        Report {
            depth: self.depth,
            lines: self.lines.iter().map(convert_line).collect(),
            stats: self.stats,
        }
    }
}
