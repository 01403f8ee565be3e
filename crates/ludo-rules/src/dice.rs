//! Rolls, and dice that make them from a seed.

use crate::ParseError;
use core::fmt;
use core::str::FromStr;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};

/// The words below this bound, a multiple of 6, give each roll equally often.
const FAIR_WORDS: u32 = u32::MAX / 6 * 6;

/// What a die shows: 1 to 6.
///
/// ```
/// use ludo_rules::Roll;
///
/// assert_eq!(Roll::new(6), Some(Roll::SIX));
/// assert_eq!(Roll::new(7), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[doc(alias = "Throw")]
pub struct Roll(pub(crate) u8);

impl Roll {
    /// All six, from 1 up.
    pub const ALL: [Self; 6] = [Self(1), Self(2), Self(3), Self(4), Self(5), Self::SIX];
    /// The roll that leaves the yard and earns another.
    pub const SIX: Self = Self(6);

    /// The roll of so many pips, if a die has it.
    #[inline]
    pub const fn new(pips: u8) -> Option<Self> {
        if matches!(pips, 1..=6) {
            Some(Self(pips))
        } else {
            None
        }
    }

    /// The number rolled.
    #[inline]
    pub const fn pips(self) -> u8 {
        self.0
    }
}

impl fmt::Display for Roll {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Roll {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let text = game_text::clean(text)?;
        text.parse()
            .ok()
            .and_then(Self::new)
            .ok_or_else(|| ParseError::unexpected(&text, "a roll (1 to 6)"))
    }
}

/// A fair die. The same seed gives the same rolls on every machine and in every release.
///
/// The seed's eight bytes, lowest first and then zeros, are the key of a ChaCha8 stream. Each
/// 32-bit word below 4,294,967,292 gives the roll `word % 6 + 1`, and the four larger words are
/// skipped.
///
/// Whoever has the seed knows every roll, so `Debug` leaves it out. A server keeps it to itself.
///
/// ```
/// use ludo_rules::Dice;
///
/// let mut dice = Dice::new(0);
/// assert_eq!(dice.roll().pips(), 1);
/// assert_eq!(dice.roll().pips(), 4);
/// ```
#[derive(Clone, PartialEq, Eq)]
#[doc(alias = "Die")]
pub struct Dice(pub(crate) ChaCha8Rng);

impl Dice {
    /// The die that belongs to `seed`.
    pub fn new(seed: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        Self(ChaCha8Rng::from_seed(key))
    }

    /// The next roll.
    #[inline]
    pub fn roll(&mut self) -> Roll {
        // Rejection sampling: `% 6` of every word would favour the low rolls, if only slightly.
        loop {
            let word = self.0.next_u32();
            if word < FAIR_WORDS {
                return Roll((word % 6) as u8 + 1);
            }
        }
    }
}

impl fmt::Debug for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Dice").finish_non_exhaustive()
    }
}
