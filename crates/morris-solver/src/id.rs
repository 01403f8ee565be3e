//! Which tables there are, and which depends on which.

use crate::bitboard::{MAX_MEN, MIN_MEN, POINT_COUNT};
use crate::{combinations, index};
use morris_rules::{Player, PointSet, Position, Rules, Setup};
use std::fmt;

/// Names a table: all positions with given numbers of men on the board and in hand.
///
/// It shows as `4v3` (the player to move has four men) or, while placing, `4v3+5v5` (each has five
/// in hand).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TableId {
    pub(crate) mover_hand: u8,
    pub(crate) waiting_hand: u8,
    pub(crate) mover: u8,
    pub(crate) waiting: u8,
}

impl TableId {
    /// The men on the board: those of the player to move, then the opponent's.
    pub const fn men(self) -> (u8, u8) {
        (self.mover, self.waiting)
    }

    /// The men in hand, in the same order.
    pub const fn hands(self) -> (u8, u8) {
        (self.mover_hand, self.waiting_hand)
    }

    /// Every table, each after those that its captures and placements lead to.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..=2 * MAX_MEN)
            .flat_map(|in_hand| {
                (0..=2 * MAX_MEN).flat_map(move |on_board| {
                    (0..=on_board).map(move |mover| Self {
                        mover_hand: in_hand.div_ceil(2),
                        waiting_hand: in_hand / 2,
                        mover,
                        waiting: on_board - mover,
                    })
                })
            })
            .filter(|id| id.exists())
    }

    /// The tables with empty hands and at most `men` on the board, or every table.
    pub(crate) fn up_to(men: Option<u8>) -> impl Iterator<Item = Self> {
        Self::all().filter(move |id| {
            men.is_none_or(|men| !id.is_placing() && id.mover + id.waiting <= men)
        })
    }

    /// Whether the game goes on with these men, and turns taken in order can give these hands.
    fn exists(self) -> bool {
        let alive = |men: u8, hand: u8| (MIN_MEN..=MAX_MEN).contains(&(men + hand));
        alive(self.mover, self.mover_hand)
            && alive(self.waiting, self.waiting_hand)
            && matches!(self.mover_hand.checked_sub(self.waiting_hand), Some(0 | 1))
    }

    /// The table that holds a position of the standard game.
    pub(crate) fn of(position: &Position) -> Option<Self> {
        let (mover, waiting) = (position.turn(), position.turn().opponent());
        let on_board = |player| position.men_left(player) - position.hand(player);
        let (mover_hand, waiting_hand) = (position.hand(mover), position.hand(waiting));
        Some(Self {
            mover_hand,
            waiting_hand,
            mover: on_board(mover),
            waiting: on_board(waiting),
        })
        .filter(|id| id.exists())
    }

    /// The position of this table with these men, and White to move.
    pub(crate) fn position(self, mover: u32, waiting: u32) -> Option<Position> {
        let mut setup = Setup::new(Rules::STANDARD);
        setup.men = [mover, waiting].map(PointSet::from_bits);
        setup.hands = [self.mover_hand, self.waiting_hand];
        setup.turn = Player::White;
        setup.try_into().ok()
    }

    pub(crate) const fn is_placing(self) -> bool {
        self.mover_hand > 0
    }

    /// Where a move without a capture leads.
    pub(crate) fn after_move(self) -> Self {
        let placed = u8::from(self.is_placing());
        let (mover, mover_hand) = (self.waiting, self.waiting_hand);
        Self {
            mover,
            mover_hand,
            waiting: self.mover + placed,
            waiting_hand: self.mover_hand - placed,
        }
    }

    /// Where a capture leads, unless it ends the game or there is no man to capture.
    pub(crate) fn after_capture(self) -> Option<Self> {
        Some(Self {
            mover: self.waiting.checked_sub(1)?,
            ..self.after_move()
        })
        .filter(|id| id.exists())
    }

    /// The values in one row: the ways to put the mover's men beside the opponent's.
    pub(crate) fn row_len(self) -> usize {
        combinations::choose(POINT_COUNT - self.waiting, self.mover)
    }

    /// The values in the whole table.
    pub(crate) fn len(self) -> usize {
        index::canonical_sets(self.waiting).len() * self.row_len()
    }
}

impl fmt::Display for TableId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let men = format!("{}v{}", self.mover, self.waiting);
        if self.is_placing() {
            f.pad(&format!("{men}+{}v{}", self.mover_hand, self.waiting_hand))
        } else {
            f.pad(&men)
        }
    }
}
