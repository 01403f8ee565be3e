//! Which positions a book can hold, and the number that it keeps each under.
//!
//! ```text
//!  37     34     33        32      31               16  15                0
//! ┌─────────┬─────────┬──────────┬───────────────────┬───────────────────┐
//! │ plies   │ mover   │ opponent │ the rank of the   │ the rank of the   │
//! │         │ is short│ is short │ mover's men       │ opponent's men    │
//! └─────────┴─────────┴──────────┴───────────────────┴───────────────────┘
//! ```
//!
//! A rank is that of the combinatorial number system, and the opponent's counts only the points
//! that the mover leaves free. So positions that differ in the opponent's men alone have keys with
//! no gaps between them.

use morris_rules::{Player, PointSet, Position, Rules};

/// A player has at most five men on the board, and there are fewer than 2¹⁶ ways to put those on
/// 24 points.
const RANK_BITS: u32 = 16;

/// The plies that have been played in a standard game, as the hands show while men are placed.
pub fn plies(position: &Position) -> u8 {
    let in_hand = position.hand(Player::White) + position.hand(Player::Black);
    2 * Rules::STANDARD.men() - in_hand
}

/// Whether a position is of the kind that books hold: the rules are the standard ones, the players
/// have placed in turn, and each who has a mill has captured one man.
///
/// Every position that a game reaches in six plies is so. Later a few are not, such as those with
/// two captures by one player. A position that was set up need not be.
pub fn is_regular(position: &Position) -> bool {
    if position.rules() != Rules::STANDARD {
        return false;
    }

    let whites_lead = u8::from(position.turn() == Player::Black);
    let took_turns = position.hand(Player::White) + whites_lead == position.hand(Player::Black);

    let board = position.rules().board();
    let has_captured_for_a_mill = |player: Player| {
        let men = position.men(player);
        let has_mill = !(board.closing_points(men) & men).is_empty();
        men_lost(position, player.opponent()) == u8::from(has_mill)
    };
    took_turns && Player::ALL.into_iter().all(has_captured_for_a_mill)
}

/// The key of a [regular](is_regular) position of up to ten plies. Mirror images share it.
pub fn key(position: &Position) -> u64 {
    let position = position.canonical();
    let mover = position.turn();
    let own = position.men(mover);
    let enemy = position.men(mover.opponent());

    let mut key = u64::from(plies(&position));
    key = (key << 1) | u64::from(men_lost(&position, mover));
    key = (key << 1) | u64::from(men_lost(&position, mover.opponent()));
    key = (key << RANK_BITS) | rank(own, PointSet::EMPTY);
    (key << RANK_BITS) | rank(enemy, own)
}

fn men_lost(position: &Position, player: Player) -> u8 {
    Rules::STANDARD.men() - position.men_left(player)
}

/// The place of a set among all of its size on the points that are not `taken`.
fn rank(men: PointSet, taken: PointSet) -> u64 {
    let mut rank = 0;
    for (earlier_men, point) in men.iter().enumerate() {
        let taken_below = (taken.bits() & ((1 << point.index()) - 1)).count_ones();
        let free_below = point.index() as u64 - u64::from(taken_below);
        rank += binomial(free_below, earlier_men as u64 + 1);
    }
    debug_assert!(rank < 1 << RANK_BITS, "there are too many men");
    rank
}

/// The ways to choose `k` of `n`.
fn binomial(n: u64, k: u64) -> u64 {
    let mut ways = 1;
    for chosen in 0..k {
        ways = ways * n.saturating_sub(chosen) / (chosen + 1);
    }
    ways
}
