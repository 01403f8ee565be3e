//! A player's four tokens in one word, a byte each, so that all four are tested at once and without
//! a branch.

use crate::{Progress, Roll, Token};

const EACH: u32 = 0x0101_0101;
const TOPS: u32 = 0x80 * EACH;

/// Sets the top bit of each byte that is not zero. No byte here is over 127.
#[inline]
const fn nonzero(bytes: u32) -> u32 {
    (bytes + 0x7F * EACH) & TOPS
}

/// Gathers the four top bits into a set of tokens.
#[inline]
const fn gather(tops: u32) -> u8 {
    ((tops >> 7).wrapping_mul(0x1020_4080) >> 28) as u8
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Tokens(pub(crate) u32);

impl Tokens {
    pub(crate) const HOME: Self = Self::all_at(Progress::HOME);
    /// Matches no token.
    pub(crate) const NOWHERE: Self = Self(0x7F * EACH);

    #[inline]
    pub(crate) const fn all_at(progress: Progress) -> Self {
        Self(progress.0 as u32 * EACH)
    }

    #[inline]
    pub(crate) fn new(tokens: [Progress; 4]) -> Self {
        Self(u32::from_le_bytes(tokens.map(|progress| progress.0)))
    }

    #[inline]
    pub(crate) fn to_array(self) -> [Progress; 4] {
        self.0.to_le_bytes().map(Progress)
    }

    #[inline]
    pub(crate) const fn get(self, token: Token) -> Progress {
        Progress((self.0 >> (8 * token.index())) as u8)
    }

    /// The tokens that have room for the roll, or that it brings out of the yard.
    #[inline]
    pub(crate) const fn with_room(self, roll: Roll, opens_yard: bool) -> u8 {
        let (out, overshoot) = (
            nonzero(self.0),
            self.0 + (roll.0 + 127 - Progress::HOME.0) as u32 * EACH,
        );
        gather((out | if opens_yard { TOPS } else { 0 }) & !overshoot)
    }

    /// The tokens whose progress no earlier token shares.
    #[inline]
    pub(crate) const fn distinct(self) -> u8 {
        let bytes = self.0;
        gather(
            nonzero(bytes ^ (bytes << 8 | 0x7F))
                & nonzero(bytes ^ (bytes << 16 | 0x7F7F))
                & nonzero(bytes ^ (bytes << 24 | 0x7F_7F7F)),
        )
    }

    /// Whether any token is where those of `place` are.
    #[inline]
    pub(crate) const fn any_at(self, place: Self) -> bool {
        nonzero(self.0 ^ place.0) != TOPS
    }

    /// How many tokens are where those of `place` are.
    #[inline]
    pub(crate) const fn count_at(self, place: Self) -> u32 {
        4 - nonzero(self.0 ^ place.0).count_ones()
    }

    /// Sends the tokens that are where those of `place` are back to the yard.
    #[inline]
    pub(crate) const fn without(self, place: Self) -> Self {
        let kept = nonzero(self.0 ^ place.0);
        Self(self.0 & (kept - (kept >> 7)))
    }
}
