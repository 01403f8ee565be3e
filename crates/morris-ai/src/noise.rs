//! How Easy and Medium vary their play: random noise is added to each move's score before the best
//! is taken.

use crate::Level;
use core::cmp::Reverse;
use game_ai::{Line, Rng, Score};
use morris_rules::Move;

/// Easy's noise is about as large as the cost of a missed block, so that it misses about a third of
/// them.
const EASY_NOISE: usize = 72;
/// Medium's only decides between moves that are about as good.
const MEDIUM_NOISE: usize = 4;

/// Puts the lines in the order in which the level likes them. Their scores stay as they are.
pub(crate) fn rank(lines: &mut [Line<Move, Score>], level: Level, rng: &mut Rng) {
    let width = if level == Level::Easy {
        EASY_NOISE
    } else {
        MEDIUM_NOISE
    };

    // The keys are cached, so each line draws its numbers once.
    lines.sort_by_cached_key(|line| {
        let value = noisy_value(line.score, width, rng);
        let tie_break = rng.next_u64();
        Reverse((value, tie_break))
    });
}

/// An estimate with noise below `width` added. A forced result gets none, so that a short win still
/// comes before a long one.
fn noisy_value(score: Score, width: usize, rng: &mut Rng) -> i32 {
    let noise = rng.below(width) as i32;
    let is_forced = score.value().abs() > Score::MAX_ESTIMATE;
    if is_forced {
        score.value()
    } else {
        score.value() + noise
    }
}
