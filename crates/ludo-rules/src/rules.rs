//! The house rules in force.

use crate::notation::comma_separated;
use crate::{ParseError, Roll, Square};
use core::fmt;
use core::str::FromStr;

/// A change to the standard game. Any of them combine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[doc(alias = "Variant")]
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

/// A set of house rules. The default, with none, is the standard game.
///
/// ```
/// use ludo_rules::{HouseRule, Rules};
///
/// let rules = Rules::STANDARD
///     .with(HouseRule::Teams, true)
///     .with(HouseRule::Walls, true);
/// assert_eq!(rules.to_string(), "walls,teams");
/// assert_eq!("standard".parse(), Ok(Rules::STANDARD));
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Rules(
    /// One bit for each [`HouseRule`], in the order in which they are declared.
    ///
    /// ```text
    /// bit     8       7    ...    1        0
    ///      Places   Teams  ...  Walls  Blockades
    /// ```
    pub(crate) u16,
);

impl Rules {
    /// No house rules.
    pub const STANDARD: Self = Self(0);

    /// Turns a house rule on or off.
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
        square.is_star() && !self.has(HouseRule::NoSafeSquares)
    }

    /// Whether two tokens of a colour on a square are safe from capture.
    #[inline]
    pub const fn protects_pairs(self) -> bool {
        self.has(HouseRule::Blockades) | self.has(HouseRule::Walls)
    }

    /// Whether the roll may bring a token out of the yard.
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
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if *self == Self::STANDARD {
            return f.pad("standard");
        }
        let in_force = HouseRule::ALL.iter().filter(|&&rule| self.has(rule));
        f.pad(&comma_separated(in_force))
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
        let mut rules = Self::STANDARD;
        for name in game_text::clean(text)?.split(',') {
            if name.trim() != "standard" {
                rules = rules.with(name.parse()?, true);
            }
        }
        Ok(rules)
    }
}
