//! The exact endings: two players with at most two tokens each still to bring home.

#[cfg(feature = "files")]
mod file;
mod pair;
mod solver;
mod table;

#[cfg(feature = "files")]
pub use file::EndingsError;

use crate::SearchPosition;
use core::fmt;
use game_ai::Chances;
use ludo_rules::{Player, Position, Rules};
use pair::Pair;
use table::Table;

#[cfg(target_has_atomic = "ptr")]
type Shared<T> = alloc::sync::Arc<T>;
/// The smallest processors have no `Arc`, so there each clone has a copy.
#[cfg(not(target_has_atomic = "ptr"))]
type Shared<T> = alloc::boxed::Box<T>;

/// The exact chance of winning, under best play, in every position of two players who sit opposite
/// each other and have at most two tokens each still to bring home. That includes all of their
/// [short game](Position::short). The rules are the standard ones.
///
/// The 8.8 million values take 35 MB, which clones share.
///
/// ```no_run
/// use ludo_ai::{Computer, Endings, Level};
/// use ludo_rules::{Player, Position, Rules};
///
/// let endings = Endings::solve();
/// let start = Position::short(Rules::STANDARD, 2)?;
/// assert_eq!(format!("{:.6}", endings.chance(&start, Player::Red).unwrap()), "0.510561");
///
/// let mut computer = Computer::new(Level::Hard, 0);
/// computer.set_endings(Some(endings));
/// # Ok::<(), ludo_rules::SetupError>(())
/// ```
#[doc(alias = "tablebase", alias = "endgame database", alias = "bearoff")]
#[derive(Clone)]
pub struct Endings(Shared<Table>);

impl Endings {
    /// Solves them, which takes some seconds on one core. With the feature `files`,
    /// `open_or_solve` does that only once.
    pub fn solve() -> Self {
        Self(solver::solve().into())
    }

    /// Whether a position is one of the endings. A finished game is not.
    ///
    /// ```
    /// use ludo_ai::Endings;
    ///
    /// assert!(Endings::covers(&"red=17,52,56,56 yellow=37,56,56,56".parse()?));
    /// assert!(!Endings::covers(&"red=17,52,55,56 yellow=37,56,56,56".parse()?));
    /// # Ok::<(), ludo_rules::ParseError>(())
    /// ```
    pub fn covers(position: &Position) -> bool {
        pairs(position).is_some()
    }

    /// A player's chance of winning before the roll, if the position is [covered](Self::covers).
    #[doc(alias = "probe")]
    pub fn chance(&self, position: &Position, player: Player) -> Option<f32> {
        let movers_chance = self.movers_chance(position)?;
        Some(share_of(player, position.turn(), movers_chance))
    }

    /// The chances of all sides, if the position is covered.
    #[inline]
    pub(crate) fn chances(&self, game: &SearchPosition) -> Option<Chances> {
        let position = game.position();
        let mover = position.turn();
        let movers_chance = self.movers_chance(position)?;
        Some(game.chances_from(|player| share_of(player, mover, movers_chance)))
    }

    #[inline]
    fn movers_chance(&self, position: &Position) -> Option<f32> {
        let (own, other) = pairs(position)?;
        self.0
            .get(own, other)
            .get(usize::from(position.sixes()))
            .copied()
    }
}

impl fmt::Debug for Endings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Endings").finish_non_exhaustive()
    }
}

/// A player's chance, from that of the player to roll.
#[inline]
fn share_of(player: Player, mover: Player, movers_chance: f32) -> f32 {
    if player == mover {
        movers_chance
    } else if player == mover.opposite() {
        1.0 - movers_chance
    } else {
        0.0
    }
}

/// Whether a position would be one of the endings under the standard rules.
#[inline]
pub(crate) fn has_few_tokens(position: &Position) -> bool {
    pairs_under_any_rules(position).is_some()
}

/// The tokens of the player to roll and of the other, if the position is one of the endings.
#[inline]
fn pairs(position: &Position) -> Option<(Pair, Pair)> {
    if position.rules() != Rules::STANDARD {
        return None;
    }
    pairs_under_any_rules(position)
}

#[inline]
fn pairs_under_any_rules(position: &Position) -> Option<(Pair, Pair)> {
    let mover = position.turn();
    let other = mover.opposite();
    let playing = position.playing();
    if playing.len() != 2 || !playing.contains(other) {
        return None;
    }
    Some((
        Pair::of(position.tokens(mover))?,
        Pair::of(position.tokens(other))?,
    ))
}
