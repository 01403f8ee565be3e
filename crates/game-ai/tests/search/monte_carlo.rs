mod convergence;
mod limits;
mod memory;
mod options;
mod reuse;

use game_ai::{Estimate, Report};

/// The visits of all first moves together.
fn visits<M>(report: &Report<M, Estimate>) -> u64 {
    report.lines.iter().map(|line| line.score.visits()).sum()
}
