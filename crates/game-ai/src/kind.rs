//! The three kinds of game, and code that serves them all.
//!
//! A game implements one of three traits, and is then [`Playable`] with no more to write. The
//! parameter of `Playable`, which is also the last of types such as [`Turn`](crate::Turn) and
//! [`MonteCarlo`](crate::MonteCarlo), says which:
//!
//! | Trait | Kind | Written out |
//! |---|---|---|
//! | [`Game`] | [`Plain`], the default | `MonteCarlo<Hex>` |
//! | [`DiceGame`] | [`Dice`] | `MonteCarlo<Ludo, Dice>` |
//! | [`GeneralGame`] | [`General`] | `MonteCarlo<Pig, General>` |
//!
//! The compiler infers the kind, so it is written only where a type is spelt out.

mod bridges;

use crate::Chances;
#[cfg(doc)]
use crate::{DiceGame, Game, GeneralGame};

/// The kind of a [`Game`].
#[derive(Clone, Copy, Debug)]
pub enum Plain {}

/// The kind of a [`DiceGame`].
#[derive(Clone, Copy, Debug)]
pub enum Dice {}

/// The kind of a [`GeneralGame`].
#[derive(Clone, Copy, Debug)]
pub enum General {}

/// [`Plain`], [`Dice`] or [`General`]: a bound for code that needs its kind to be an ordinary type.
pub trait Kind: Copy + core::fmt::Debug + Send + Sync + 'static {}

impl Kind for Plain {}
impl Kind for Dice {}
impl Kind for General {}

/// A game of any kind, seen in one way: each ply is a roll, and then an answer to it.
///
/// It is a bound for code that serves every game, and cannot be implemented directly.
///
/// | Kind | Its roll |
/// |---|---|
/// | [`Plain`] | Always `()` |
/// | [`Dice`] | The game's own |
/// | [`General`] | `None` when a side chooses. When chance acts, it is the only legal move |
///
/// ```
#[doc = include_str!("doctests/nim.txt")]
/// use game_ai::kind::Playable;
///
/// /// The ways that the next ply can go.
/// fn branching<G: Playable<K>, K>(game: &G) -> usize {
///     let mut count = 0;
///     game.rolls(|roll, _weight| game.moves(roll, |_| count += 1));
///     count
/// }
///
/// assert_eq!(branching(&Nim { sticks: 10, turn: 0 }), 3);
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a game of the kind that is needed here",
    note = "implement one of `Game`, `DiceGame` and `GeneralGame`",
    note = "a type that is spelt out names the kind: `Turn<G>`, `Turn<G, Dice>`, `Turn<G, General>`"
)]
pub trait Playable<K>: Clone + Send + Sync + bridges::Sealed<K> {
    /// An answer to a roll.
    type Move: Copy + Eq + Send + Sync;
    /// What chance brings at the start of a ply.
    type Roll: Copy + Send + Sync;

    /// Whether its kind lets chance act. It is `false` only for a [`Game`].
    const MAY_ROLL: bool = true;

    /// The move that a roll is, if chance makes it and no side answers: in a [`GeneralGame`].
    fn chance_move(_roll: Self::Roll) -> Option<Self::Move> {
        None
    }

    /// How many sides there are.
    fn sides(&self) -> usize;

    /// The side whose ply it is, in an unfinished game.
    fn turn(&self) -> usize;

    /// Calls `add` with each possible roll and its weight, which is above 0.
    fn rolls(&self, add: impl FnMut(Self::Roll, u32));

    /// Calls `add` with each legal answer to a roll.
    fn moves(&self, roll: Self::Roll, add: impl FnMut(Self::Move));

    /// Makes a roll and a legal answer to it, in place.
    fn advance(&mut self, roll: Self::Roll, mv: Self::Move);

    /// The result, if the game is over or has reached its move limit. A draw is an equal share for each side.
    fn outcome(&self) -> Option<Chances>;

    /// A number that identifies the position.
    fn key(&self) -> u64;

    /// As [`DiceGame::play_on`].
    fn play_on(&self) -> Option<Self> {
        None
    }

    /// As [`Game::plies_until_draw`].
    fn plies_until_draw(&self) -> Option<u32> {
        None
    }

    /// As [`Game::repetitions_to_draw`].
    fn repetitions_to_draw(&self) -> Option<u32> {
        None
    }
}

/// A game in which a side chooses without a roll in hand: any but a [`DiceGame`].
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a `Game` or a `GeneralGame`",
    note = "a `DiceGame` is searched with its roll: use `search_roll` or `Query::rolled`"
)]
pub trait Unrolled<K>: Playable<K> {
    /// The roll of a ply in which a side chooses.
    const NO_ROLL: Self::Roll;
}
