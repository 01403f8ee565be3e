//! What the searches need to know about any other turn-based game.

use crate::Chances;

/// A position of any turn-based game without hidden information: two to eight sides, with chance at
/// any moment or none.
///
/// Use it where neither [`Game`](crate::Game) nor [`DiceGame`](crate::DiceGame) fits: for three or
/// more sides without dice, or where a side chooses before it rolls. Moves are made in place, so
/// [`MonteCarlo`](crate::MonteCarlo) copies a position only once a playout.
///
/// What chance does is a move too, which [`rolls`](Self::rolls) lists.
///
/// ```
/// use game_ai::{Chances, GeneralGame, Limits, MonteCarlo};
///
/// /// Three sides take one or two sticks in turn. Whoever takes the last one wins.
/// #[derive(Clone)]
/// struct Sticks {
///     left: u8,
///     turn: usize,
/// }
///
/// impl GeneralGame for Sticks {
///     type Move = u8;
///
///     fn sides(&self) -> usize {
///         3
///     }
///
///     fn turn(&self) -> usize {
///         self.turn
///     }
///
///     fn moves(&self, mut add: impl FnMut(u8)) {
///         for take in 1..=self.left.min(2) {
///             add(take);
///         }
///     }
///
///     fn advance(&mut self, take: u8) {
///         self.left -= take;
///         if self.left > 0 {
///             self.turn = (self.turn + 1) % 3;
///         }
///     }
///
///     fn outcome(&self) -> Option<Chances> {
///         (self.left == 0).then(|| Chances::winner(self.turn))
///     }
///
///     fn key(&self) -> u64 {
///         3 * u64::from(self.left) + self.turn as u64
///     }
/// }
///
/// let game = Sticks { left: 2, turn: 0 };
/// let report = MonteCarlo::new(1).search(&game, &Limits::nodes(100));
/// assert_eq!(report.best_move(), Some(2));
/// ```
#[doc(alias("multiplayer", "n-player"))]
pub trait GeneralGame: Clone + Send + Sync {
    /// What a side chooses, or what chance does.
    type Move: Copy + Eq + Send + Sync;

    /// How many sides there are, from 2 to [`Chances::CAPACITY`]. Players who win together are one
    /// side.
    fn sides(&self) -> usize;

    /// The side to move, counted from 0, or the side whose roll is due. A side may move several
    /// times in a row.
    fn turn(&self) -> usize;

    /// Calls `add` with each legal move. It is asked only while there is no
    /// [`outcome`](Self::outcome) and no [roll](Self::rolls) is due, and a position that then has
    /// no move counts as a draw among all sides.
    fn moves(&self, add: impl FnMut(Self::Move));

    /// If chance acts next, calls `add` with each thing that may happen and its weight: how many
    /// ways there are for it to. Otherwise, and in a game without chance, it does nothing.
    fn rolls(&self, _add: impl FnMut(Self::Move, u32)) {}

    /// Makes a legal move, or one of the rolls, in place.
    fn advance(&mut self, mv: Self::Move);

    /// The result, if the game is over.
    fn outcome(&self) -> Option<Chances>;

    /// As [`DiceGame::play_on`](crate::DiceGame::play_on).
    fn play_on(&self) -> Option<Self> {
        None
    }

    /// A number that identifies the position and whose turn it is: a hash, or just its bits.
    fn key(&self) -> u64;
}
