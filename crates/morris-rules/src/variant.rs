//! The games of the Morris family, and the ways in which their play differs.

/// A game of the Morris family.
///
/// ```
/// use morris_rules::{Rules, Variant};
///
/// let variant: Variant = "six-mens".parse()?;
/// assert_eq!(Rules::new(variant).men(), 6);
/// # Ok::<(), morris_rules::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// The standard game.
    #[default]
    NineMens,
    /// Three men each on 3 × 3 points, with both diagonals. The first mill wins, and men never fly.
    ThreeMens,
    /// Six men each on two squares. Men never fly.
    SixMens,
    /// Twelve men each, with diagonal lines at the corners. A full board is a draw.
    TwelveMens,
    /// Ten men each. A player may place or slide on any turn.
    Lasker,
    /// Twelve Men's Morris as southern Africa plays it. A man that leaves one mill to close another
    /// may not go straight back, and with three men left ten quiet moves each draw.
    Morabaraba,
}

impl Variant {
    /// Every variant, the standard game first.
    pub const ALL: &[Self] = &[
        Self::NineMens,
        Self::ThreeMens,
        Self::SixMens,
        Self::TwelveMens,
        Self::Lasker,
        Self::Morabaraba,
    ];

    /// Whether the last three men fly, unless the rules turn that off.
    pub(crate) const fn allows_flying(self) -> bool {
        !matches!(self, Self::ThreeMens | Self::SixMens)
    }

    /// Whether men on the board may slide while others are still in hand.
    #[inline]
    pub(crate) const fn slides_while_placing(self) -> bool {
        matches!(self, Self::Lasker)
    }

    /// Whether a mill wins the game, rather than capturing a man.
    #[inline]
    pub(crate) const fn first_mill_wins(self) -> bool {
        matches!(self, Self::ThreeMens)
    }

    /// Whether diagonal lines join the corners of the squares.
    #[inline]
    pub const fn has_diagonals(self) -> bool {
        matches!(self, Self::TwelveMens | Self::Morabaraba)
    }

    /// Whether a man that has left one mill to close another may not go straight back.
    #[inline]
    pub(crate) const fn bans_going_back(self) -> bool {
        matches!(self, Self::Morabaraba)
    }

    /// How many quiet moves by each player draw the game once a side has three men, if the variant
    /// has a limit of its own for that. A shorter [move limit](crate::Rules::move_limit) still holds.
    #[inline]
    pub const fn move_limit_with_three_men(self) -> Option<u16> {
        match self {
            Self::Morabaraba => Some(10),
            _ => None,
        }
    }
}

game_text::names!(Variant, "a variant", {
    NineMens => "nine-mens",
    ThreeMens => "three-mens",
    SixMens => "six-mens",
    TwelveMens => "twelve-mens",
    Lasker => "lasker",
    Morabaraba => "morabaraba",
});
