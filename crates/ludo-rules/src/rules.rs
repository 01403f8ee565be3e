//! The house rules in force.

use crate::{ParseError, Roll, Square};
use core::fmt;
use core::str::FromStr;

/// A change to the standard game. Any of them combine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum HouseRule {
    /// Two or more tokens of a colour on a square cannot be captured: no enemy may land there,
    /// unless it is safe.
    Blockades,
    /// As `Blockades`, and no enemy may pass them either, even on a safe square.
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
}

game_text::names!(HouseRule, "a house rule", {
    Blockades => "blockades", Walls => "walls", CaptureBonus => "capture-bonus", HomeBonus => "home-bonus",
    OneOrSix => "one-or-six", TakeBack => "take-back", NoSafeSquares => "no-safe-squares", Teams => "teams",
    Places => "places",
});

/// A set of house rules. The default, with none, is the standard game.
///
/// ```
/// use ludo_rules::{HouseRule, Rules};
///
/// let rules = Rules::STANDARD.with(HouseRule::Teams, true).with(HouseRule::Walls, true);
/// assert_eq!(rules.to_string(), "walls,teams");
/// assert_eq!("standard".parse(), Ok(Rules::STANDARD));
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Rules(pub(crate) u16);

impl Rules {
    /// No house rules.
    pub const STANDARD: Self = Self(0);

    /// Turns a house rule on or off.
    #[must_use]
    pub const fn with(self, rule: HouseRule, on: bool) -> Self {
        Self(self.0 & !(1 << rule as u16) | (on as u16) << rule as u16)
    }

    /// Whether a house rule is on.
    #[inline]
    pub const fn has(self, rule: HouseRule) -> bool {
        self.0 >> rule as u16 & 1 != 0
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

    #[inline]
    pub(crate) const fn opens_yard(self, roll: Roll) -> bool {
        (roll.0 == 6) | ((roll.0 == 1) & self.has(HouseRule::OneOrSix))
    }

    pub(crate) const fn plays_on(self) -> bool {
        self.has(HouseRule::Places) && !self.has(HouseRule::Teams)
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let on = HouseRule::ALL.iter().filter(|&&rule| self.has(rule));
        f.pad(&if *self == Self::STANDARD {
            "standard".into()
        } else {
            crate::notation::list(on)
        })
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
        let text = game_text::clean(text)?;
        let mut names = text.split(',').filter(|name| name.trim() != "standard");
        names.try_fold(Self::STANDARD, |rules, name| {
            Ok(rules.with(name.parse()?, true))
        })
    }
}
