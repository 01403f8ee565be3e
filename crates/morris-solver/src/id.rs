//! Which tables there are, and which depends on which.

use crate::bitboard::{MAX_MEN, MIN_MEN, POINT_COUNT};
use crate::{combinations, index};
use morris_rules::{Player, PointSet, Position, Rules, Setup};
use std::fmt;

/// Names a table: all positions with given numbers of men on the board and in hand.
///
/// It shows as `4v3` (the player to move has four men) or, while placing, `4v3+5v5` (each has five
/// in hand).
///
/// ```
/// use morris_solver::{Error, Tables};
///
/// let no_tables = Tables::in_memory(0)?;
/// let position = "white=a7 turn=black hand=8,9".parse()?;
/// let Err(Error::Missing(table)) = no_tables.probe(&position) else {
///     panic!("there is no table to answer from");
/// };
///
/// assert_eq!(table.to_string(), "0v1+9v8");
/// assert_eq!(table.men(), (0, 1));
/// assert_eq!(table.hands(), (9, 8));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[doc(alias("material", "subspace", "sector"))]
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TableId {
    pub(crate) mover_hand: u8,
    pub(crate) waiting_hand: u8,
    /// The men on the board of the player to move.
    pub(crate) mover: u8,
    /// The men on the board of the other player.
    pub(crate) waiting: u8,
}

impl TableId {
    /// The men on the board: those of the player to move, then the opponent's.
    pub const fn men(self) -> (u8, u8) {
        (self.mover, self.waiting)
    }

    /// The men in hand: those of the player to move, then the opponent's.
    pub const fn hands(self) -> (u8, u8) {
        (self.mover_hand, self.waiting_hand)
    }

    /// Every table, each after those that its captures and placements lead to (a topological
    /// order): a placement leaves fewer men in hand, and a capture fewer on the board.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let mut tables = Vec::new();
        for in_hand in 0..=2 * MAX_MEN {
            for on_board in 0..=2 * MAX_MEN {
                for mover in 0..=on_board {
                    let id = Self {
                        mover_hand: in_hand.div_ceil(2),
                        waiting_hand: in_hand / 2,
                        mover,
                        waiting: on_board - mover,
                    };
                    if id.exists() {
                        tables.push(id);
                    }
                }
            }
        }
        tables.into_iter()
    }

    /// The tables with empty hands and at most `men` on the board, in the order of [`Self::all`].
    pub(crate) fn endings(men: u8) -> impl Iterator<Item = Self> {
        Self::all().filter(move |id| !id.is_placing() && id.mover + id.waiting <= men)
    }

    /// The table that holds a position of the standard game, if any does.
    pub(crate) fn of(position: &Position) -> Option<Self> {
        let mover = position.turn();
        let waiting = mover.opponent();
        let on_board = |player| position.men_left(player) - position.hand(player);

        let id = Self {
            mover_hand: position.hand(mover),
            waiting_hand: position.hand(waiting),
            mover: on_board(mover),
            waiting: on_board(waiting),
        };
        id.exists().then_some(id)
    }

    /// Whether the game goes on with these men, and turns taken in order can give these hands.
    fn exists(self) -> bool {
        let can_play = |men: u8| (MIN_MEN..=MAX_MEN).contains(&men);
        let hands_alternate =
            self.mover_hand == self.waiting_hand || self.mover_hand == self.waiting_hand + 1;

        can_play(self.mover + self.mover_hand)
            && can_play(self.waiting + self.waiting_hand)
            && hands_alternate
    }

    /// The position of this table with these men and White to move, if the rules allow it.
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

    /// Whether the player to move may take a man to any empty point.
    pub(crate) const fn is_flying(self) -> bool {
        !self.is_placing() && self.mover == MIN_MEN
    }

    /// Where a move without a capture leads. The turn passes, so the players change places.
    pub(crate) fn after_move(self) -> Self {
        let placed = u8::from(self.is_placing());
        Self {
            mover_hand: self.waiting_hand,
            waiting_hand: self.mover_hand - placed,
            mover: self.waiting,
            waiting: self.mover + placed,
        }
    }

    /// Where a capture leads, unless it ends the game or there is no man to capture.
    pub(crate) fn after_capture(self) -> Option<Self> {
        let mut id = self.after_move();
        id.mover = id.mover.checked_sub(1)?;
        id.exists().then_some(id)
    }

    /// The positions in one row: the ways to put the mover's men beside the opponent's.
    pub(crate) fn row_len(self) -> usize {
        combinations::choose(POINT_COUNT - self.waiting, self.mover)
    }

    /// The positions in the whole table.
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
