//! Which game is played, and with which options.

mod text;

use crate::{Board, Variant};
use core::num::NonZeroU16;

// The bits of `Rules::flags`.
const FLYING: u8 = 1 << 0;
const REPETITION: u8 = 1 << 1;
const CAPTURE_IN_MILLS: u8 = 1 << 2;
const DOUBLE_CAPTURE: u8 = 1 << 3;

const USUAL_MOVE_LIMIT: u16 = 50;
pub(crate) const PLIES_PER_MOVE: u16 = 2;

/// A variant and its options. The default is the standard game.
///
/// As text it is `standard`, or a list of a variant and any of `no-flying`, `repetition`,
/// `capture-in-mills`, `double-capture`, and `limit-N` or `no-limit`.
///
/// ```
/// use morris_rules::{Rules, Variant};
///
/// let rules = Rules::new(Variant::Lasker)
///     .with_flying(false)
///     .with_move_limit(Some(30));
///
/// assert_eq!(rules.to_string(), "lasker,no-flying,limit-30");
/// assert_eq!("Lasker, limit-30, no-flying".parse(), Ok(rules));
/// ```
#[doc(alias = "options", alias = "ruleset")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Rules {
    variant: Variant,
    flags: u8,
    /// In plies, so twice the move limit.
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
            flags: if variant.allows_flying() { FLYING } else { 0 },
            quiet_limit: NonZeroU16::new(USUAL_MOVE_LIMIT * PLIES_PER_MOVE),
        }
    }

    const fn with_flag(mut self, flag: u8, on: bool) -> Self {
        if on {
            self.flags |= flag;
        } else {
            self.flags &= !flag;
        }
        self
    }

    /// Sets whether a player's last three men fly. In Three and Six Men's Morris they never do.
    #[doc(alias = "hopping", alias = "jumping")]
    #[must_use]
    pub const fn with_flying(self, on: bool) -> Self {
        self.with_flag(FLYING, on && self.variant.allows_flying())
    }

    /// Sets whether the third occurrence of a position draws the game.
    #[doc(alias = "threefold")]
    #[must_use]
    pub const fn with_repetition(self, on: bool) -> Self {
        self.with_flag(REPETITION, on)
    }

    /// Sets whether a man in a mill may always be captured.
    #[must_use]
    pub const fn with_capture_in_mills(self, on: bool) -> Self {
        self.with_flag(CAPTURE_IN_MILLS, on)
    }

    /// Sets whether a move that closes two mills captures two men. Three Men's Morris has no
    /// captures, so there it never does.
    #[doc(alias = "remove_multiple")]
    #[must_use]
    pub const fn with_double_capture(self, on: bool) -> Self {
        self.with_flag(DOUBLE_CAPTURE, on && !self.variant.first_mill_wins())
    }

    /// Sets how many quiet moves by each player draw the game. `None` or 0 is no limit, and a
    /// number over [`Rules::MAX_MOVE_LIMIT`] counts as that, which [`move_limit`](Self::move_limit)
    /// then gives.
    ///
    /// ```
    /// use morris_rules::Rules;
    ///
    /// assert_eq!(Rules::STANDARD.move_limit(), Some(50));
    /// assert_eq!(Rules::STANDARD.with_move_limit(Some(0)).move_limit(), None);
    /// ```
    #[doc(alias = "fifty_move_rule", alias = "n_move_rule")]
    #[must_use]
    pub fn with_move_limit(self, moves: Option<u16>) -> Self {
        let moves = moves.unwrap_or(0).min(Self::MAX_MOVE_LIMIT);
        Self {
            quiet_limit: NonZeroU16::new(moves * PLIES_PER_MOVE),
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
            Variant::TwelveMens | Variant::Morabaraba => Board::TWELVE,
        }
    }

    /// How many men each player starts with.
    pub const fn men(self) -> u8 {
        match self.variant {
            Variant::NineMens => 9,
            Variant::ThreeMens => 3,
            Variant::SixMens => 6,
            Variant::TwelveMens | Variant::Morabaraba => 12,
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
        self.flags & CAPTURE_IN_MILLS != 0
    }

    /// Whether a move that closes two mills captures two men.
    #[inline]
    pub const fn double_capture(self) -> bool {
        self.flags & DOUBLE_CAPTURE != 0
    }

    /// How many quiet moves by each player draw the game.
    pub fn move_limit(self) -> Option<u16> {
        self.quiet_limit().map(|plies| plies / PLIES_PER_MOVE)
    }

    /// How many quiet plies draw the game.
    #[inline]
    pub(crate) fn quiet_limit(self) -> Option<u16> {
        self.quiet_limit.map(NonZeroU16::get)
    }

    /// Whether this is Nine Men's Morris with one capture a move, which has code of its own.
    #[inline]
    pub(crate) const fn is_usual(self) -> bool {
        matches!(self.variant, Variant::NineMens) && !self.double_capture()
    }

    /// Whether a move may capture twice or change a ban.
    #[inline]
    pub(crate) const fn has_rare_moves(self) -> bool {
        self.variant.bans_going_back() || self.double_capture()
    }

    /// Such rules, in a form in which the compiler can see that they are.
    #[inline]
    pub(crate) const fn as_usual(self) -> Self {
        Self {
            variant: Variant::NineMens,
            flags: self.flags & !DOUBLE_CAPTURE,
            ..self
        }
    }

    /// All options in one number, for hashing.
    ///
    /// ```text
    ///  31                   16 15        8 7         0
    /// +-----------------------+-----------+-----------+
    /// |   quiet limit, or 0   |   flags   |  variant  |
    /// +-----------------------+-----------+-----------+
    /// ```
    #[inline]
    pub(crate) fn bits(self) -> u32 {
        const FLAGS_SHIFT: u32 = 8;
        const LIMIT_SHIFT: u32 = 16;

        let flags = u32::from(self.flags) << FLAGS_SHIFT;
        let limit = u32::from(self.quiet_limit().unwrap_or(0)) << LIMIT_SHIFT;
        self.variant as u32 | flags | limit
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::STANDARD
    }
}
