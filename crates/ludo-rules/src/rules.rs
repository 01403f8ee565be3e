//! Which game is played, and the house rules in force.

use crate::player::comma_separated;
use crate::{Board, ParseError, Roll, Square};
use alloc::format;
use alloc::string::ToString;
use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

/// Where [`Rules`] keep their variant.
const VARIANT_SHIFT: u32 = 14;

/// A change to a game. Any of them combine, where its variant [allows](Variant::allows) them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum HouseRule {
    /// Two or more tokens of a colour on a square cannot be captured: no enemy may land there,
    /// unless it is safe.
    #[doc(alias = "block")]
    Blockades,
    /// As `Blockades`, and no enemy may pass them either, even on a safe square.
    #[doc(alias = "barrier")]
    Walls,
    /// A capture earns another roll.
    CaptureBonus,
    /// A token reaching home earns another roll.
    HomeBonus,
    /// A 1 also brings a token out of the yard. It earns no other roll.
    OneOrSix,
    /// A third 6 in a row takes back the whole turn, captures included.
    TakeBack,
    /// No square is safe.
    NoSafeSquares,
    /// Red and Yellow play Green and Blue. Partners neither capture nor block each other, and both
    /// must finish.
    #[doc(alias = "partners")]
    Teams,
    /// The game goes on for second and third place. It has no effect with `Teams`.
    Places,
}

impl HouseRule {
    /// Every house rule.
    pub const ALL: &[Self] = &[
        Self::Blockades,
        Self::Walls,
        Self::CaptureBonus,
        Self::HomeBonus,
        Self::OneOrSix,
        Self::TakeBack,
        Self::NoSafeSquares,
        Self::Teams,
        Self::Places,
    ];

    /// Its bit in [`Rules`].
    #[inline]
    const fn bit(self) -> u16 {
        1 << self as u16
    }
}

game_text::names!(HouseRule, "a house rule", {
    Blockades => "blockades",
    Walls => "walls",
    CaptureBonus => "capture-bonus",
    HomeBonus => "home-bonus",
    OneOrSix => "one-or-six",
    TakeBack => "take-back",
    NoSafeSquares => "no-safe-squares",
    Teams => "teams",
    Places => "places",
});

/// A variant and a set of house rules. The default is the standard game, with none.
///
/// ```
/// use ludo_rules::{HouseRule, Rules};
///
/// let rules = Rules::STANDARD
///     .with(HouseRule::Teams, true)
///     .with(HouseRule::Walls, true);
/// assert_eq!(rules.to_string(), "walls,teams");
/// assert_eq!("standard".parse(), Ok(Rules::STANDARD));
/// assert!("ca-ngua,teams".parse::<Rules>().is_ok());
/// assert!("ca-ngua,walls".parse::<Rules>().is_err());
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Rules(
    /// One bit for each [`HouseRule`], in the order in which they are declared, and two for the
    /// variant.
    ///
    /// ```text
    /// bit  15 14       8       7    ...    1        0
    ///     variant   Places   Teams  ...  Walls  Blockades
    /// ```
    pub(crate) u16,
);

impl Rules {
    /// Ludo with no house rules.
    pub const STANDARD: Self = Self::new(Variant::Ludo);

    /// A variant with no house rules.
    pub const fn new(variant: Variant) -> Self {
        Self((variant as u16) << VARIANT_SHIFT)
    }

    /// The game that is played.
    #[inline]
    pub const fn variant(self) -> Variant {
        match self.0 >> VARIANT_SHIFT {
            0 => Variant::Ludo,
            1 => Variant::CaNgua,
            _ => Variant::Maedn,
        }
    }

    /// The board that it is played on.
    #[inline]
    pub const fn board(self) -> &'static Board {
        self.variant().board()
    }

    /// Turns a house rule on or off. No position can be set up with one that the variant does not
    /// [allow](Variant::allows).
    #[must_use]
    pub const fn with(self, rule: HouseRule, on: bool) -> Self {
        if on {
            Self(self.0 | rule.bit())
        } else {
            Self(self.0 & !rule.bit())
        }
    }

    /// Whether a house rule is on.
    #[inline]
    pub const fn has(self, rule: HouseRule) -> bool {
        self.0 & rule.bit() != 0
    }

    /// Whether nothing is captured on a square.
    #[inline]
    pub const fn is_safe(self, square: Square) -> bool {
        self.board().is_star(square) && !self.has(HouseRule::NoSafeSquares)
    }

    /// Whether two tokens of a colour on a square are safe from capture.
    #[inline]
    pub const fn protects_pairs(self) -> bool {
        self.has(HouseRule::Blockades) | self.has(HouseRule::Walls)
    }

    /// Whether one token may stop another from moving, as it never does in the standard game.
    #[inline]
    pub(crate) const fn has_obstacles(self) -> bool {
        const ANY_OTHER_VARIANT: u16 = u16::MAX << VARIANT_SHIFT;
        self.0 & (ANY_OTHER_VARIANT | HouseRule::Blockades.bit() | HouseRule::Walls.bit()) != 0
    }

    /// Whether the roll may bring a token out of the yard, leaving aside cá ngựa's own rule.
    #[inline]
    pub(crate) const fn opens_yard(self, roll: Roll) -> bool {
        // `|` and `&` do not short-circuit, so there is no branch on the roll to mispredict.
        let is_six = roll.pips() == 6;
        let is_one = roll.pips() == 1;
        is_six | (is_one & self.has(HouseRule::OneOrSix))
    }

    /// Whether the game goes on after the first player has finished, to decide the other places.
    pub(crate) const fn plays_for_places(self) -> bool {
        self.has(HouseRule::Places) && !self.has(HouseRule::Teams)
    }

    fn house_rules(self) -> impl Iterator<Item = HouseRule> {
        HouseRule::ALL
            .iter()
            .copied()
            .filter(move |&rule| self.has(rule))
    }

    /// A house rule that the variant does not allow, if one is in force.
    pub(crate) fn unfit_house_rule(self) -> Option<HouseRule> {
        self.house_rules()
            .find(|&rule| !self.variant().allows(rule))
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if *self == Self::STANDARD {
            return f.pad("standard");
        }
        let variant = (self.variant() != Variant::Ludo).then(|| self.variant().to_string());
        let house_rules = self.house_rules().map(|rule| rule.to_string());
        f.pad(&comma_separated(variant.into_iter().chain(house_rules)))
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Rules({self})")
    }
}

impl FromStr for Rules {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let mut variant = None;
        let mut house_rules = Self::STANDARD;
        for name in game_text::clean(text)?.split(',').map(str::trim) {
            if let Ok(rule) = name.parse() {
                house_rules = house_rules.with(rule, true);
            } else if name != "standard" {
                let named: Variant = name.parse().map_err(|_| unknown_rule(name))?;
                if variant
                    .replace(named)
                    .is_some_and(|earlier| earlier != named)
                {
                    return Err(ParseError::new("the rules name more than one variant"));
                }
            }
        }

        let rules = Self(Self::new(variant.unwrap_or_default()).0 | house_rules.0);
        match rules.unfit_house_rule() {
            Some(rule) => Err(ParseError::new(format_args!(
                "the house rule {rule} makes no sense in {}",
                rules.variant()
            ))),
            None => Ok(rules),
        }
    }
}

fn unknown_rule(name: &str) -> ParseError {
    let house_rules = HouseRule::ALL.iter().map(HouseRule::to_string);
    let names = house_rules.collect::<Vec<_>>().join(", ");
    ParseError::unexpected(
        name,
        format!("a variant (ca-ngua, maedn) or a house rule ({names})"),
    )
}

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
