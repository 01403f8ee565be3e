//! Which network judges a position. Each stage of the game has one of its own, which NNUE engines
//! call a bucket.

use core::ops::Range;
use morris_rules::Position;

/// The stages with men in hand. The fewer they are, the later the stage.
pub const PLACING_STAGES: Range<usize> = 0..5;
/// The stages in which both sides slide. The fewer men are left, the later the stage.
pub const SLIDING_STAGES: Range<usize> = 5..9;
/// The one stage in which a side flies.
pub const FLYING_STAGES: Range<usize> = 9..10;
/// The number of stages, and so of networks.
pub const STAGES: usize = FLYING_STAGES.end;

/// The placing stage, by the men in both hands together. The last entry also stands for more.
const STAGE_BY_MEN_IN_HAND: [u8; 11] = [0, 4, 4, 3, 3, 2, 2, 1, 1, 1, 0];

/// The men of both sides at the start.
const ALL_MEN: usize = 18;
/// The men with which a side flies.
const FLYING_MEN: usize = 3;
/// A sliding stage lasts for this many captures, and the last one for all that follow.
const CAPTURES_PER_STAGE: usize = 2;
/// The men of both sides when that last stage begins.
const MEN_IN_LAST_SLIDING_STAGE: usize =
    ALL_MEN - CAPTURES_PER_STAGE * (SLIDING_STAGES.end - 1 - SLIDING_STAGES.start);

/// The stage of a position, below [`STAGES`].
#[inline(always)]
pub fn stage(position: &Position) -> usize {
    let mover = position.turn();
    let opponent = mover.opponent();

    let in_hand = usize::from(position.hand(mover) + position.hand(opponent));
    if in_hand > 0 {
        let last = STAGE_BY_MEN_IN_HAND.len() - 1;
        return usize::from(STAGE_BY_MEN_IN_HAND[in_hand.min(last)]);
    }

    let own = usize::from(position.men_left(mover));
    let enemy = usize::from(position.men_left(opponent));
    if own == FLYING_MEN || enemy == FLYING_MEN {
        return FLYING_STAGES.start;
    }

    let captures = ALL_MEN - (own + enemy).clamp(MEN_IN_LAST_SLIDING_STAGE, ALL_MEN);
    SLIDING_STAGES.start + captures / CAPTURES_PER_STAGE
}
