//! The players' colours.

/// The colour of a player, and of what belongs to that player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "typescript",
    derive(tsify::Tsify),
    serde(rename_all = "kebab-case")
)]
#[non_exhaustive]
#[doc(alias = "Color")]
pub enum Colour {
    /// White.
    White,
    /// Black.
    Black,
    /// Red.
    Red,
    /// Green.
    Green,
    /// Yellow.
    Yellow,
    /// Blue.
    Blue,
    /// Orange.
    Orange,
    /// Purple.
    Purple,
}

game_text::names!(Colour, "a colour", {
    White => "white",
    Black => "black",
    Red => "red",
    Green => "green",
    Yellow => "yellow",
    Blue => "blue",
    Orange => "orange",
    Purple => "purple",
});
game_text::serde_as_text!(Colour);

impl Colour {
    /// Every colour: one for each side that a game may have.
    pub const ALL: &[Self] = &[
        Self::White,
        Self::Black,
        Self::Red,
        Self::Green,
        Self::Yellow,
        Self::Blue,
        Self::Orange,
        Self::Purple,
    ];
}
