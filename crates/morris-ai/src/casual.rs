//! How Easy and Medium vary their play: each move's score is blurred before the best is taken.

use crate::Level;
use game_ai::{Line, Rng, Score};
use morris_rules::Move;

/// Easy's blur is about as large as the cost of a missed block, so that it misses about a third of
/// them.
const EASY_BLUR: usize = 72;
/// Medium's only decides between moves that are about as good.
const MEDIUM_BLUR: usize = 4;

/// Puts the lines in the order in which the level likes them. Forced results are never blurred.
pub(crate) fn blur(level: Level, lines: &mut [Line<Move, Score>], rng: &mut Rng) {
    let width = if level == Level::Easy {
        EASY_BLUR
    } else {
        MEDIUM_BLUR
    };
    lines.sort_by_cached_key(|line| {
        let (value, noise) = (line.score.value(), rng.below(width) as i32);
        let is_forced = value.abs() > Score::MAX_ESTIMATE;
        core::cmp::Reverse((
            if is_forced { value } else { value + noise },
            rng.next_u64(),
        ))
    });
}
