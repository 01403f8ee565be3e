//! The two players.

/// White or Black.
///
/// ```
/// use morris_rules::Player;
///
/// assert_eq!(Player::White.opponent(), Player::Black);
/// assert_eq!("black".parse(), Ok(Player::Black));
/// ```
#[doc(alias = "color", alias = "colour", alias = "side")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Player {
    /// Moves first.
    White,
    /// Moves second.
    Black,
}

impl Player {
    /// Both players, in the order of play.
    pub const ALL: [Self; 2] = [Self::White, Self::Black];

    /// The other player.
    #[doc(alias = "other")]
    #[inline]
    #[must_use]
    pub const fn opponent(self) -> Self {
        match self {
            Self::White => Self::Black,
            Self::Black => Self::White,
        }
    }

    /// The place in [`Player::ALL`].
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }
}

game_text::names!(Player, "a player", { White => "white", Black => "black" });
