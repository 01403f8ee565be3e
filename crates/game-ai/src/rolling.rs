//! Rolling the dice of any game.

use crate::kind::Playable;
use core::hint::select_unpredictable;

/// Draws one of a position's rolls, each as often as its weight says. `below` gives a random number
/// below its argument, and is not called where there is only one roll.
#[inline(always)]
pub(crate) fn roll<G: Playable<K>, K>(game: &G, below: impl FnOnce(u64) -> u64) -> Option<G::Roll> {
    let mut count = 0;
    let mut total = 0;
    game.rolls(|_, weight| {
        count += 1;
        total += u64::from(weight);
    });
    let drawn = if count > 1 { below(total) } else { 0 };

    // The last roll that begins at or below the number is the one. No branch could foresee which.
    let mut found = None;
    let mut begins = 0;
    game.rolls(|roll, weight| {
        found = select_unpredictable(begins <= drawn, Some(roll), found);
        begins += u64::from(weight);
    });
    found
}
