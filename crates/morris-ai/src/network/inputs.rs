//! What the network is told about a position, and how large it is. The trainer shares this file.

use morris_rules::{Board, PointSet, Position};

/// Units in the two hidden layers.
pub const FIRST: usize = 128;
pub const SECOND: usize = 16;
/// Each stage of the game has a network of its own: five while placing, four while sliding, and one
/// when a side flies.
pub const NETWORKS: usize = 10;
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
    const BY_HANDS: [u8; 11] = [0, 4, 4, 3, 3, 2, 2, 1, 1, 1, 0];
    let players = [position.turn(), position.turn().opponent()];
    let in_hand = usize::from(position.hand(players[0]) + position.hand(players[1]));
    match players.map(|player| usize::from(position.men_left(player))) {
        _ if in_hand > 0 => BY_HANDS[in_hand.min(10)].into(),
        [3, _] | [_, 3] => 9,
        [own, enemy] => 5 + (18 - (own + enemy).clamp(12, 18)) / 2,
    }
}

/// Calls `on` with each input that is on.
#[inline(always)]
pub fn for_each(position: &Position, mut on: impl FnMut(usize)) {
    let (board, empty) = (Board::STANDARD, position.empty_points());
    let mobile = board.neighbours(empty);
    for (first, player) in [
        (0, position.turn()),
        (PER_PLAYER, position.turn().opponent()),
    ] {
        let men = position.men(player);
        // A man is either free to slide or hemmed in. The third set is where a mill could be closed
        // next.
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
