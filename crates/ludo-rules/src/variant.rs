//! The games of the Ludo family.

use crate::{Board, HouseRule};

/// A game of the Ludo family. Each has a board and rules of its own.
///
/// ```
/// use ludo_rules::{Position, Rules, Variant};
///
/// let start = Position::new(Rules::new(Variant::Maedn), 2)?;
/// assert_eq!(start, "red=0,yard,yard,yard yellow=0,yard,yard,yard rules=maedn".parse()?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// The standard game, on 52 squares with stars.
    #[default]
    Ludo,
    /// Traditional cá ngựa, on 56 squares. No horse passes another, and each climbs its stall step
    /// by step.
    #[doc(alias = "petits chevaux")]
    CaNgua,
    /// Mensch ärgere dich nicht, on 40 squares. A 6 must bring a piece out, and the start must be
    /// cleared.
    Maedn,
}

game_text::names!(Variant, "a variant", {
    Ludo => "ludo",
    CaNgua => "ca-ngua",
    Maedn => "maedn",
});

impl Variant {
    /// Every variant, the standard game first.
    pub const ALL: &[Self] = &[Self::Ludo, Self::CaNgua, Self::Maedn];

    /// The board that it is played on.
    #[inline]
    pub const fn board(self) -> &'static Board {
        match self {
            Self::Ludo => &Board::STANDARD,
            Self::CaNgua => &Board::CA_NGUA,
            Self::Maedn => &Board::MAEDN,
        }
    }

    /// Whether a house rule makes sense in it. Only Ludo has pairs, stars, one home for all tokens
    /// and a third 6, and in cá ngựa a 1 leaves the yard already.
    pub const fn allows(self, rule: HouseRule) -> bool {
        match rule {
            HouseRule::CaptureBonus | HouseRule::Teams | HouseRule::Places => true,
            HouseRule::OneOrSix => !matches!(self, Self::CaNgua),
            _ => matches!(self, Self::Ludo),
        }
    }
}
