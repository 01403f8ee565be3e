//! The players' colours.

use crate::Language;

/// The colour of a player, and of what belongs to that player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
}

game_text::names!(Colour, "a colour", {
    White => "white",
    Black => "black",
    Red => "red",
    Green => "green",
    Yellow => "yellow",
    Blue => "blue",
});
game_text::serde_as_text!(Colour);

impl Colour {
    /// What players call it.
    pub fn name(self, language: Language) -> &'static str {
        match self {
            Self::White => language.pick("White", "Trắng"),
            Self::Black => language.pick("Black", "Đen"),
            Self::Red => language.pick("Red", "Đỏ"),
            Self::Green => language.pick("Green", "Xanh lá"),
            Self::Yellow => language.pick("Yellow", "Vàng"),
            Self::Blue => language.pick("Blue", "Xanh dương"),
        }
    }
}
