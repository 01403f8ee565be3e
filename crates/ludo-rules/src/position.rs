//! A valid position.

use crate::tokens::Tokens;
use crate::{HouseRule, Player, PlayerSet, Progress, Rules, Setup, SetupError};
use core::fmt;

/// A position before a roll, with the rules that it is played under. It is always valid.
///
/// ```
/// use ludo_rules::{Position, Roll};
///
/// let position: Position = "red=yard,yard,yard,27 yellow=yard,yard,4,4".parse()?;
/// let roll: Roll = "3".parse()?;
/// let after = position.play(roll, position.legal_moves(roll)[0])?;
/// assert_eq!(after.to_string(), "red=yard,yard,yard,30 yellow=yard,yard,yard,yard turn=yellow sixes=0");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    pub(crate) tokens: [Tokens; 4],
    /// The tokens when the turn began, where a third 6 takes it back. Otherwise zero.
    pub(crate) turn_start: [Tokens; 4],
    /// The order of finishing, where the game goes on for places.
    pub(crate) finished: [Option<Player>; 3],
    pub(crate) rules: Rules,
    pub(crate) players: PlayerSet,
    pub(crate) left: PlayerSet,
    /// Who still takes turns. Empty exactly when the game is over.
    pub(crate) playing: PlayerSet,
    pub(crate) turn: Player,
    pub(crate) sixes: u8,
}

impl Position {
    /// The start of a game of two, three or four, with the usual colours and Red first. A [`Setup`]
    /// can choose others.
    ///
    /// # Errors
    /// For another number of players, or teams without four.
    pub fn new(rules: Rules, players: usize) -> Result<Self, SetupError> {
        Setup::new(
            rules,
            PlayerSet::usual(players).ok_or(SetupError::PlayerCount)?,
        )
        .try_into()
    }

    /// The rules in force.
    #[inline]
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The player to roll. Once the game is over, it is the winner.
    #[inline]
    pub const fn turn(&self) -> Player {
        self.turn
    }

    /// The sixes in a row that the player to roll has just had: 0, 1 or 2.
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

    /// Who has finished so far, in order, under [`HouseRule::Places`].
    pub fn finishers(&self) -> impl Iterator<Item = Player> + Clone + use<> {
        self.finished.into_iter().flatten()
    }

    /// The progress of a player's tokens. A colour that is not in the game, or has left it, has
    /// them all in the yard.
    #[inline]
    pub fn tokens(&self, player: Player) -> [Progress; 4] {
        self.tokens[player.index()].to_array()
    }

    pub(crate) fn all_home(&self) -> PlayerSet {
        self.players
            .iter()
            .filter(|player| self.tokens[player.index()] == Tokens::HOME)
            .collect()
    }

    /// A hash of the whole position. Keys may change between releases.
    #[inline]
    pub fn key(&self) -> u64 {
        let fold = |key: u64, word: u64| {
            let product = u128::from(key ^ word) * 0x9E37_79B9_7F4A_7C15;
            (product >> 64) as u64 ^ product as u64
        };
        let board = |key: u64, [a, b, c, d]: [Tokens; 4]| {
            fold(
                fold(key, u64::from(a.0) << 32 | u64::from(b.0)),
                u64::from(c.0) << 32 | u64::from(d.0),
            )
        };
        let [first, second, _] = self
            .finished
            .map(|player| player.map_or(4, |player| player as u8));
        let [low, high] = self.rules.0.to_le_bytes();
        let rest = [
            self.turn as u8,
            self.sixes,
            self.players.0,
            self.left.0,
            first,
            second,
            low,
            high,
        ];
        let key = board(
            fold(0xD6E8_FEB8_6659_FD93, u64::from_le_bytes(rest)),
            self.tokens,
        );
        if self.rules.has(HouseRule::TakeBack) {
            board(key, self.turn_start)
        } else {
            key
        }
    }
}

/// The start of a standard game of four.
impl Default for Position {
    fn default() -> Self {
        let (tokens, turn_start, finished, rules, left) = Default::default();
        Self {
            tokens,
            turn_start,
            finished,
            rules,
            players: PlayerSet::ALL,
            left,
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
