//! An entry of the transposition table, and the word that holds it.
//!
//! ```text
//!  63           48 47           32 31           16 15     8 7      0
//! ┌───────────────┬───────────────┬───────────────┬────────┬────────┐
//! │    move id    │  lower bound  │  upper bound  │ depth  │  age   │
//! └───────────────┴───────────────┴───────────────┴────────┴────────┘
//! ```
//!
//! A stored depth is never 0, so a word of 0 is an empty slot.

use super::game::NO_MOVE;
use super::score::{INFINITY, WIN, Window, is_decisive};

const MOVE_SHIFT: u32 = 48;
const LOWER_SHIFT: u32 = 32;
const UPPER_SHIFT: u32 = 16;
const DEPTH_SHIFT: u32 = 8;

/// What searches of one position to one depth have shown. Keeping both bounds lets searches with
/// different null windows close in on the value.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    /// The best move found, or [`NO_MOVE`].
    pub(super) move_id: u16,
    pub(super) depth: i32,
    /// The value is at least this.
    pub(super) lower: i32,
    /// The value is at most this.
    pub(super) upper: i32,
}

impl Entry {
    /// An entry that says nothing.
    #[inline(always)]
    pub(super) const fn unknown(depth: i32) -> Self {
        Self {
            move_id: NO_MOVE,
            depth,
            lower: -INFINITY,
            upper: INFINITY,
        }
    }

    /// The value to return without a search, if the bounds settle it for this window.
    #[inline(always)]
    pub(super) fn cut_off(self, window: Window) -> Option<i32> {
        if self.lower >= window.beta || self.lower == self.upper {
            Some(self.lower)
        } else if self.upper <= window.alpha {
            Some(self.upper)
        } else {
            None
        }
    }

    /// Mate score adjustment, on the way into the table. The search counts the plies to a forced
    /// result from the root. The table counts them from the entry's own position, which may be met
    /// again at another ply.
    #[inline(always)]
    pub(super) fn relative_to_node(self, ply: usize) -> Self {
        self.shorten_mates(ply as i32)
    }

    /// Mate score adjustment, on the way out of the table.
    #[inline(always)]
    pub(super) fn relative_to_root(self, ply: usize) -> Self {
        self.shorten_mates(-(ply as i32))
    }

    #[inline(always)]
    fn shorten_mates(self, plies: i32) -> Self {
        let shorten = |value: i32| {
            let is_mate = is_decisive(value) && value.abs() <= WIN;
            if is_mate {
                value + value.signum() * plies
            } else {
                value
            }
        };
        Self {
            lower: shorten(self.lower),
            upper: shorten(self.upper),
            ..self
        }
    }

    #[inline(always)]
    pub(super) fn pack(self, age: u8) -> u64 {
        debug_assert!((1..=255).contains(&self.depth), "the depth does not fit");
        debug_assert!(
            -INFINITY <= self.lower && self.lower <= self.upper && self.upper <= INFINITY,
            "the bounds cross or do not fit"
        );
        u64::from(self.move_id) << MOVE_SHIFT
            | u64::from(self.lower as u16) << LOWER_SHIFT
            | u64::from(self.upper as u16) << UPPER_SHIFT
            | u64::from(self.depth as u8) << DEPTH_SHIFT
            | u64::from(age)
    }

    #[inline(always)]
    pub(super) fn unpack(word: u64) -> Self {
        Self {
            move_id: (word >> MOVE_SHIFT) as u16,
            lower: i32::from((word >> LOWER_SHIFT) as i16),
            upper: i32::from((word >> UPPER_SHIFT) as i16),
            depth: i32::from((word >> DEPTH_SHIFT) as u8),
        }
    }

    /// The number of the search that stored a word, modulo 256.
    #[inline(always)]
    pub(super) fn age_of(word: u64) -> u8 {
        word as u8
    }
}
