//! Draws by repetition.

use crate::Query;
use crate::kind::Playable;
use alloc::vec::Vec;

/// The keys of the game so far, followed by those of the line being searched.
pub(crate) struct Repetitions {
    keys: Vec<u64>,
    /// The place of the root in `keys`.
    root: usize,
    /// On which occurrence a position draws the game.
    to_draw: usize,
    /// Whether a position that occurs twice below the root counts as drawn already. What can be
    /// repeated once can be repeated again, so a selective search stops there.
    twice_is_enough: bool,
}

impl Repetitions {
    /// Returns `None` for a game that repetition does not draw.
    pub(crate) fn new<G: Playable<K>, K>(
        query: &Query<'_, G, K>,
        twice_is_enough: bool,
    ) -> Option<Self> {
        let to_draw = query.game.repetitions_to_draw()?;
        let positions = query.history.iter().chain([query.game]);
        Some(Self {
            keys: positions.map(G::key).collect(),
            root: query.history.len(),
            to_draw: to_draw as usize,
            twice_is_enough,
        })
    }

    /// Makes `key` the line's position at `ply`, and says whether it is drawn.
    #[inline(never)]
    pub(crate) fn visit(&mut self, key: u64, ply: usize) -> bool {
        debug_assert!(ply > 0, "the root is not visited");
        self.keys.truncate(self.root + ply);
        self.keys.push(key);

        let below_root = &self.keys[self.root + 1..];
        if self.twice_is_enough && occurrences(key, below_root) >= 2 {
            return true;
        }
        occurrences(key, &self.keys) >= self.to_draw
    }
}

fn occurrences(key: u64, keys: &[u64]) -> usize {
    keys.iter().filter(|&&other| other == key).count()
}
