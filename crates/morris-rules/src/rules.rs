//! Which game is played, and with which options.

use crate::{Board, ParseError};
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;
use core::num::NonZeroU16;
use core::str::FromStr;

/// A game of the Morris family.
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
}

impl Variant {
    /// Every variant, the standard game first.
    pub const ALL: &[Self] = &[
        Self::NineMens,
        Self::ThreeMens,
        Self::SixMens,
        Self::TwelveMens,
        Self::Lasker,
    ];
}

game_text::names!(Variant, "a variant", {
    NineMens => "nine-mens", ThreeMens => "three-mens", SixMens => "six-mens", TwelveMens => "twelve-mens",
    Lasker => "lasker",
});

const FLYING: u8 = 1;
const REPETITION: u8 = 2;
const MILL_CAPTURE: u8 = 4;

/// A variant and its options. The default is the standard game.
///
/// As text it is `standard`, or a list of a variant and any of `no-flying`, `repetition`,
/// `capture-in-mills`, and `limit-N` or `no-limit`.
///
/// ```
/// use morris_rules::{Rules, Variant};
///
/// let rules = Rules::new(Variant::Lasker).with_flying(false).with_move_limit(Some(30));
/// assert_eq!(rules.to_string(), "lasker,no-flying,limit-30");
/// assert_eq!("Lasker, limit-30, no-flying".parse(), Ok(rules));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Rules {
    variant: Variant,
    flags: u8,
    quiet_limit: Option<NonZeroU16>,
}

impl Rules {
    /// Nine Men's Morris with flying and the 50-move draw.
    pub const STANDARD: Self = Self::new(Variant::NineMens);
    /// The longest move limit, in moves by each player.
    pub const MAX_MOVE_LIMIT: u16 = 10_000;

    /// A variant with its usual options.
    pub const fn new(variant: Variant) -> Self {
        Self {
            variant,
            flags: 0,
            quiet_limit: NonZeroU16::new(100),
        }
        .with_flying(true)
    }

    const fn with_flag(self, flag: u8, on: bool) -> Self {
        Self {
            flags: if on {
                self.flags | flag
            } else {
                self.flags & !flag
            },
            ..self
        }
    }

    /// Sets whether a player's last three men fly. In Three and Six Men's Morris they never do.
    #[must_use]
    pub const fn with_flying(self, on: bool) -> Self {
        self.with_flag(
            FLYING,
            on && !matches!(self.variant, Variant::ThreeMens | Variant::SixMens),
        )
    }

    /// Sets whether the third occurrence of a position draws the game.
    #[must_use]
    pub const fn with_repetition(self, on: bool) -> Self {
        self.with_flag(REPETITION, on)
    }

    /// Sets whether a man in a mill may always be captured.
    #[must_use]
    pub const fn with_capture_in_mills(self, on: bool) -> Self {
        self.with_flag(MILL_CAPTURE, on)
    }

    /// Sets how many quiet moves by each player draw the game. `None` or 0 is no limit, and a
    /// number over [`Rules::MAX_MOVE_LIMIT`] counts as that.
    #[must_use]
    pub fn with_move_limit(self, moves: Option<u16>) -> Self {
        Self {
            quiet_limit: NonZeroU16::new(2 * moves.unwrap_or(0).min(Self::MAX_MOVE_LIMIT)),
            ..self
        }
    }

    /// The game that is played.
    #[inline]
    pub const fn variant(self) -> Variant {
        self.variant
    }

    /// The board that it is played on.
    #[inline]
    pub const fn board(self) -> Board {
        match self.variant {
            Variant::NineMens | Variant::Lasker => Board::STANDARD,
            Variant::ThreeMens => Board::THREE,
            Variant::SixMens => Board::SIX,
            Variant::TwelveMens => Board::TWELVE,
        }
    }

    /// How many men each player starts with.
    pub const fn men(self) -> u8 {
        match self.variant {
            Variant::NineMens => 9,
            Variant::ThreeMens => 3,
            Variant::SixMens => 6,
            Variant::TwelveMens => 12,
            Variant::Lasker => 10,
        }
    }

    /// Whether a player's last three men fly.
    #[inline]
    pub const fn flying(self) -> bool {
        self.flags & FLYING != 0
    }

    /// Whether the third occurrence of a position draws the game.
    #[inline]
    pub const fn repetition(self) -> bool {
        self.flags & REPETITION != 0
    }

    /// Whether a man in a mill may always be captured.
    #[inline]
    pub const fn capture_in_mills(self) -> bool {
        self.flags & MILL_CAPTURE != 0
    }

    /// How many quiet moves by each player draw the game.
    pub fn move_limit(self) -> Option<u16> {
        self.quiet_limit().map(|plies| plies / 2)
    }

    #[inline]
    pub(crate) fn quiet_limit(self) -> Option<u16> {
        self.quiet_limit.map(NonZeroU16::get)
    }

    #[inline]
    pub(crate) const fn as_nine_mens(self) -> Self {
        Self {
            variant: Variant::NineMens,
            ..self
        }
    }

    /// All options in one number, for hashing.
    #[inline]
    pub(crate) fn bits(self) -> u32 {
        self.variant as u32
            | u32::from(self.flags) << 8
            | u32::from(self.quiet_limit().unwrap_or(0)) << 16
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::STANDARD
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let usual = Self::new(self.variant);
        let limit = self
            .move_limit()
            .map_or("no-limit".into(), |moves| alloc::format!("limit-{moves}"));
        let options: [(bool, String); 5] = [
            (self.variant != Variant::NineMens, self.variant.to_string()),
            (self.flying() != usual.flying(), "no-flying".into()),
            (self.repetition(), "repetition".into()),
            (self.capture_in_mills(), "capture-in-mills".into()),
            (self.quiet_limit != usual.quiet_limit, limit),
        ];
        let names: Vec<String> = options
            .into_iter()
            .filter_map(|(on, name)| on.then_some(name))
            .collect();
        if names.is_empty() {
            f.pad("standard")
        } else {
            f.pad(&names.join(","))
        }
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
        const EXPECTED: &str = "a rule (standard, three-mens, six-mens, twelve-mens, lasker, no-flying, repetition, \
                                capture-in-mills, no-limit, or limit-N for 1 to 10000 moves)";
        let text = game_text::clean(text)?;
        let (mut rules, mut variant, mut limit) = (Self::STANDARD, None, None);
        for name in text.split(',').map(str::trim) {
            let moves = name
                .strip_prefix("limit-")
                .and_then(|moves| moves.parse().ok());
            match (name, moves) {
                ("standard", _) => {}
                ("no-flying", _) => rules = rules.with_flying(false),
                ("repetition", _) => rules = rules.with_repetition(true),
                ("capture-in-mills", _) => rules = rules.with_capture_in_mills(true),
                ("no-limit", _) | (_, Some(1..=Self::MAX_MOVE_LIMIT)) => {
                    only(&mut limit, moves, "move limit")?
                }
                _ => only(
                    &mut variant,
                    name.parse()
                        .map_err(|_| ParseError::unexpected(name, EXPECTED))?,
                    "variant",
                )?,
            }
        }
        rules.variant = variant.unwrap_or_default();
        Ok(rules
            .with_flying(rules.flying())
            .with_move_limit(limit.unwrap_or(rules.move_limit())))
    }
}

fn only<T: Copy + PartialEq>(slot: &mut Option<T>, value: T, what: &str) -> Result<(), ParseError> {
    match slot.replace(value) {
        Some(earlier) if earlier != value => Err(ParseError::new(format_args!(
            "the rules name more than one {what}"
        ))),
        _ => Ok(()),
    }
}
