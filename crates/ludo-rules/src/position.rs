//! A valid position.

use crate::tokens::Tokens;
use crate::{Player, PlayerSet, Progress, Rules};
use core::fmt;

/// The sixes in a row that are played. One more ends the turn.
pub(crate) const MAX_SIXES: u8 = 2;

/// A position before a roll, with the rules that it is played under. It is always valid.
///
/// ```
/// use ludo_rules::{Player, Position, Progress, Roll};
///
/// let position: Position = "red=yard,yard,yard,27 yellow=yard,yard,4,4".parse()?;
/// let roll: Roll = "3".parse()?;
///
/// // Red's only move lands on Yellow's two tokens, and captures both.
/// let after = position.play(roll, position.legal_moves(roll)[0])?;
/// assert_eq!(after.tokens(Player::Yellow), [Progress::YARD; 4]);
/// assert_eq!(after.turn(), Player::Yellow);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[doc(alias = "Board", alias = "State")]
pub struct Position {
    /// Each colour's tokens, by [`Player::index`].
    pub(crate) tokens: [Tokens; 4],
    /// The tokens when the turn began, under the rule that a third 6 takes it back. Otherwise all
    /// are in the yard, so that positions which play alike are equal.
    pub(crate) turn_start: [Tokens; 4],
    /// The order of finishing, where the game goes on for places.
    pub(crate) finished: [Option<Player>; 3],
    pub(crate) rules: Rules,
    /// Everyone who began the game.
    pub(crate) players: PlayerSet,
    /// Who has resigned or forfeited.
    pub(crate) left: PlayerSet,
    /// Who still takes turns. Empty exactly when the game is over.
    pub(crate) playing: PlayerSet,
    pub(crate) turn: Player,
    /// The sixes in a row that the player to roll has just had.
    pub(crate) sixes: u8,
}

impl Position {
    /// The rules in force.
    #[inline]
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The player to roll. Once the game is over, it is the winner.
    #[doc(alias = "side_to_move", alias = "current_player")]
    #[inline]
    pub const fn turn(&self) -> Player {
        self.turn
    }

    /// The sixes in a row that the player to roll has just had: 0, 1 or 2. Only Ludo counts them.
    #[inline]
    pub const fn sixes(&self) -> u8 {
        self.sixes
    }

    /// Everyone who began the game.
    #[inline]
    pub const fn players(&self) -> PlayerSet {
        self.players
    }

    /// Who still takes turns: nobody who has finished or left, and nobody at all once the game is
    /// over.
    #[inline]
    pub const fn playing(&self) -> PlayerSet {
        self.playing
    }

    /// Who has resigned or forfeited.
    #[inline]
    pub const fn left(&self) -> PlayerSet {
        self.left
    }

    /// Who has finished so far, in order, under [`HouseRule::Places`](crate::HouseRule::Places).
    pub fn finishers(&self) -> impl Iterator<Item = Player> + Clone + use<> {
        self.finished.into_iter().flatten()
    }

    /// The progress of a player's tokens. A colour that is not in the game, or has left it, has
    /// them all in the yard.
    #[inline]
    pub fn tokens(&self, player: Player) -> [Progress; 4] {
        self.tokens[player.index()].to_array()
    }

    /// The tokens of the player to roll.
    #[inline]
    pub(crate) const fn own_tokens(&self) -> Tokens {
        self.tokens[self.turn.index()]
    }

    /// Who began the game and has not left it, finished or not.
    pub(crate) fn present(&self) -> PlayerSet {
        self.players - self.left
    }

    /// Who has every token home.
    pub(crate) fn all_home(&self) -> PlayerSet {
        self.players
            .iter()
            .filter(|&player| self.has_finished(player))
            .collect()
    }

    /// Whether all of a player's tokens are [home](crate::Board::is_home).
    #[inline]
    pub fn has_finished(&self, player: Player) -> bool {
        let board = self.rules.board();
        self.tokens(player).into_iter().all(|it| board.is_home(it))
    }
}

/// The start of a standard game of four.
impl Default for Position {
    fn default() -> Self {
        Self {
            tokens: [Tokens::YARD; 4],
            turn_start: [Tokens::YARD; 4],
            finished: [None; 3],
            rules: Rules::STANDARD,
            players: PlayerSet::ALL,
            left: PlayerSet::EMPTY,
            playing: PlayerSet::ALL,
            turn: Player::Red,
            sixes: 0,
        }
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({self})")
    }
}
