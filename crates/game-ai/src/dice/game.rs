//! What the search needs to know about a game with dice.

use super::Chances;

/// A position of a game in which each ply is a roll and then a move, seen before the roll. Where a
/// side chooses before it rolls, see [`GeneralGame`](crate::GeneralGame).
///
/// ```
/// use game_ai::{Chances, DiceGame, DiceSearcher, Limits};
///
/// /// Toss a coin, then advance by one or by the toss. The first to reach 4 wins.
/// #[derive(Clone)]
/// struct Race {
///     steps: [u8; 2],
///     turn: usize,
/// }
///
/// impl DiceGame for Race {
///     type Roll = u8;
///     type Move = u8;
///
///     fn sides(&self) -> usize {
///         2
///     }
///
///     fn turn(&self) -> usize {
///         self.turn
///     }
///
///     fn rolls(&self, mut add: impl FnMut(u8, u32)) {
///         add(0, 1);
///         add(2, 1);
///     }
///
///     fn moves(&self, roll: u8, mut add: impl FnMut(u8)) {
///         add(1);
///         add(roll);
///     }
///
///     fn play(&self, _roll: u8, advance: u8) -> Self {
///         let mut next = self.clone();
///         next.steps[self.turn] += advance;
///         next.turn = 1 - self.turn;
///         next
///     }
///
///     fn outcome(&self) -> Option<Chances> {
///         let winner = self.steps.iter().position(|&steps| steps >= 4)?;
///         Some(Chances::winner(winner))
///     }
///
///     fn key(&self) -> u64 {
///         let [first, second] = self.steps.map(u64::from);
///         first << 16 | second << 8 | self.turn as u64
///     }
/// }
///
/// let game = Race { steps: [1, 2], turn: 0 };
/// let mut searcher = DiceSearcher::new(|_: &Race| Chances::from_weights(&[1.0, 1.0]));
/// let report = searcher.search(&game, 2, &Limits::depth(6));
/// assert_eq!(report.best_move(), Some(2));
/// assert_eq!(report.score().map(|chances| chances.of(0)), Some(0.5));
/// ```
#[doc(alias("stochastic", "chance node"))]
pub trait DiceGame: Clone + Send + Sync {
    /// What the dice show.
    type Roll: Copy + Send + Sync;
    /// An answer to a roll.
    type Move: Copy + Eq + Send + Sync;

    /// How many sides there are, from 2 to [`Chances::CAPACITY`]. Players who win together are one
    /// side.
    fn sides(&self) -> usize;

    /// The side to roll, counted from 0. A side may roll several times in a row.
    fn turn(&self) -> usize;

    /// Calls `add` with each possible roll and its weight: how many ways there are to roll it.
    fn rolls(&self, add: impl FnMut(Self::Roll, u32));

    /// Calls `add` with each legal answer to a roll. Passing is a move too: a roll with no answer
    /// ends the search there.
    fn moves(&self, roll: Self::Roll, add: impl FnMut(Self::Move));

    /// The position after a roll and a legal answer to it.
    #[must_use]
    fn play(&self, roll: Self::Roll, mv: Self::Move) -> Self;

    /// Makes a roll and a legal answer to it in place. Monte Carlo search plays whole games with
    /// it, so override it if a position is costly to copy.
    #[inline]
    fn advance(&mut self, roll: Self::Roll, mv: Self::Move) {
        *self = self.play(roll, mv);
    }

    /// The result, if the game is over.
    fn outcome(&self) -> Option<Chances>;

    /// If a game with an [`outcome`](Self::outcome) goes on for lower places: the same position as
    /// the contest for the next place, with the sides numbered as before. A match scores the first
    /// outcome, and plays the rest so that its record is whole.
    fn play_on(&self) -> Option<Self> {
        None
    }

    /// A number that identifies the position and the side to roll: a hash, or just the position's
    /// bits.
    fn key(&self) -> u64;
}

/// Guesses each side's chance of winning. Any `Fn(&G) -> Chances` is one.
pub trait DiceEvaluator<G: DiceGame>: Send + Sync {
    /// The chances in an unfinished game, before the roll.
    fn evaluate(&self, game: &G) -> Chances;

    /// The true chances in an unfinished game, if they are known, as from a table of endings.
    /// Searches and rollouts look no further than such a position. By default none is known.
    #[doc(alias = "tablebase")]
    #[inline]
    fn exact(&self, game: &G) -> Option<Chances> {
        _ = game;
        None
    }
}

impl<G: DiceGame, F: Fn(&G) -> Chances + Send + Sync> DiceEvaluator<G> for F {
    #[inline]
    fn evaluate(&self, game: &G) -> Chances {
        self(game)
    }
}

/// [`DiceGame::turn`] of an unfinished game, checked in a debug build together with its sides.
#[inline(always)]
pub(super) fn side_to_roll(game: &impl DiceGame) -> usize {
    checked_turn("DiceGame", game.turn(), game.sides())
}

/// Returns `side`. A debug build first checks what the methods of the trait `name` have said.
#[inline(always)]
pub(crate) fn checked_turn(name: &str, side: usize, sides: usize) -> usize {
    debug_assert!(
        (2..=Chances::CAPACITY).contains(&sides),
        "{name}::sides gave {sides}, not 2 to {}",
        Chances::CAPACITY
    );
    debug_assert!(
        side < sides,
        "{name}::turn gave side {side}, and sides count from 0 to {}",
        sides - 1
    );
    side
}
