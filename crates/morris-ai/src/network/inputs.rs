//! What the network is told about a position, and how large it is. The trainer shares this file.

use morris_rules::{Board, Phase, PointSet, Position};

/// Units in the two hidden layers.
pub const FIRST: usize = 96;
pub const SECOND: usize = 16;
/// There is one network for placing, one for sliding, and one for when either player flies.
pub const NETWORKS: usize = 3;
/// One unit of a stored weight or value, in the first layer and in the later ones.
pub const SCALES: [i32; 2] = [256, 512];
/// A hidden unit's value lies between 0 and this.
pub const CEILING: i32 = 4;

/// For each player, three sets of points and three numbers.
const PER_PLAYER: usize = 3 * 24 + 3 * 16;
/// All inputs: the mover's, then the opponent's.
pub const INPUTS: usize = 2 * PER_PLAYER;

#[inline(always)]
pub fn network_for(position: &Position) -> usize {
    match [position.turn(), position.turn().opponent()].map(|player| position.phase(player)) {
        [Phase::Placing, _] | [_, Phase::Placing] => 0,
        [Phase::Sliding, Phase::Sliding] => 1,
        _ => 2,
    }
}

/// Calls `on` with each input that is on.
#[inline(always)]
pub fn for_each(position: &Position, mut on: impl FnMut(usize)) {
    let (board, empty) = (Board::STANDARD, position.empty_points());
    let mobile = board.neighbours(empty);
    for (first, player) in [(0, position.turn()), (PER_PLAYER, position.turn().opponent())] {
        let men = position.men(player);
        // A man is either free to slide or hemmed in. The third set is where a mill could be closed next.
        let sets: [PointSet; 2] = [men & mobile, men - mobile];
        let mut bits = u64::from(sets[0].bits()) | u64::from(sets[1].bits()) << 24;
        while bits != 0 {
            on(first + bits.trailing_zeros() as usize % 64);
            bits &= bits - 1;
        }
        for point in position.threats(player).iter() {
            on(first + 48 + point.index() % 32);
        }
        on(first + 72 + usize::from(position.men_left(player) % 16));
        on(first + 88 + usize::from(position.hand(player) % 16));
        on(first + 104 + (board.neighbours(men) & empty).len().min(15));
    }
}
