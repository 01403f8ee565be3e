//! The four colours.

/// A player, by colour. Turns go in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[doc(alias = "Color", alias = "Colour")]
pub enum Player {
    /// Has the yard at the top left.
    Red,
    /// Has the yard at the top right.
    Green,
    /// Has the yard at the bottom right.
    Yellow,
    /// Has the yard at the bottom left.
    Blue,
}

impl Player {
    /// All four, in the order of play.
    pub const ALL: [Self; 4] = [Self::Red, Self::Green, Self::Yellow, Self::Blue];

    /// The place in [`Player::ALL`].
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The player opposite, who is the partner in a game of teams.
    #[doc(alias = "partner")]
    #[inline]
    #[must_use]
    pub const fn opposite(self) -> Self {
        Self::ALL[(self.index() + 2) % 4]
    }
}

game_text::names!(Player, "a colour", {
    Red => "red",
    Green => "green",
    Yellow => "yellow",
    Blue => "blue",
});
