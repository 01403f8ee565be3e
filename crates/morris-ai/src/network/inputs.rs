//! What the network is told about a position: its input features, each of which is on or off.
//!
//! The mover's inputs come first, and then the opponent's. Each player has three sets of points,
//! with an input for each point, and three counts, which are one-hot: they have an input for each
//! value.
//!
//! ```text
//!  0            24           48           72         88         104        120
//! ┌────────────┬────────────┬────────────┬──────────┬──────────┬──────────┐
//! │ men free   │ men hemmed │ threats to │ men left │ men in   │ points   │
//! │ to slide   │ in         │ close mills│          │ hand     │ in reach │
//! └────────────┴────────────┴────────────┴──────────┴──────────┴──────────┘
//! ```

use morris_rules::{Board, Position};

/// The inputs for a set of points.
const POINTS: usize = 24;
/// The inputs for a count.
const COUNTS: usize = 16;

// Where each group starts among one player's inputs.
const FREE_MEN: usize = 0;
const HEMMED_IN_MEN: usize = FREE_MEN + POINTS;
const THREATS: usize = HEMMED_IN_MEN + POINTS;
const MEN_LEFT: usize = THREATS + POINTS;
const MEN_IN_HAND: usize = MEN_LEFT + COUNTS;
const MOBILITY: usize = MEN_IN_HAND + COUNTS;
const PER_PLAYER: usize = MOBILITY + COUNTS;

/// The number of inputs.
pub const INPUTS: usize = 2 * PER_PLAYER;

/// Calls `visit` with each input that is on.
#[inline(always)]
pub fn for_each_active_input(position: &Position, mut visit: impl FnMut(usize)) {
    let board = Board::STANDARD;
    let empty = position.empty_points();
    let next_to_empty = board.neighbours(empty);
    let mover = position.turn();

    // Each `%` below is a trick, and changes no value. It shows the compiler that the input is in
    // range, so that `visit` can index by it without a bounds check.
    for (start, player) in [(0, mover), (PER_PLAYER, mover.opponent())] {
        let men = position.men(player);

        // The two sets of men share a word, laid out as their inputs are. One loop over both runs
        // once for each man, which the processor predicts better than two loops.
        let free = u64::from((men & next_to_empty).bits());
        let hemmed_in = u64::from((men - next_to_empty).bits());
        let mut bits = (free << FREE_MEN) | (hemmed_in << HEMMED_IN_MEN);
        while bits != 0 {
            visit(start + bits.trailing_zeros() as usize % 64);
            bits &= bits - 1; // Clears the lowest bit.
        }

        for point in position.threats(player).iter() {
            visit(start + THREATS + point.index() % 32);
        }

        visit(start + MEN_LEFT + usize::from(position.men_left(player)) % COUNTS);
        visit(start + MEN_IN_HAND + usize::from(position.hand(player)) % COUNTS);

        let within_reach = board.neighbours(men) & empty;
        visit(start + MOBILITY + within_reach.len().min(COUNTS - 1));
    }
}
