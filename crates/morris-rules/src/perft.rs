//! Perft: counting the leaves of the game tree, to test and to time the move generator.

use crate::Position;

/// Bounds the recursion, and with it the stack.
const MAX_DEPTH: u32 = 64;

impl Position {
    /// Counts the sequences of exactly `depth` legal moves: the usual test of a move generator.
    ///
    /// Returns `None` for a depth over 64, which could never finish.
    ///
    /// ```
    /// use morris_rules::Position;
    ///
    /// assert_eq!(Position::default().perft(3), Some(24 * 23 * 22));
    /// ```
    pub fn perft(&self, depth: u32) -> Option<u64> {
        if depth > MAX_DEPTH {
            return None;
        }
        Some(self.count_leaves(depth))
    }

    /// Uses bulk counting: the moves of the last ply are counted, not played.
    fn count_leaves(&self, depth: u32) -> u64 {
        let mut leaves = 0;
        match depth {
            0 => leaves = 1,
            1 => leaves = self.move_count() as u64,
            // Nearly all of the work is at this depth, so it does without the recursive call.
            2 => self.for_each_move(
                #[inline(always)]
                |mv| leaves += self.play_unchecked(mv).move_count() as u64,
            ),
            _ => self.for_each_move(|mv| leaves += self.play_unchecked(mv).count_leaves(depth - 1)),
        }
        leaves
    }
}
