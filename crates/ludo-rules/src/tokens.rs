//! A player's four tokens in one word.
//!
//! The technique is SWAR (SIMD within a register): each byte of a `u32` is a lane that holds one
//! token, and ordinary arithmetic tests all four at once and without a branch.
//!
//! ```text
//!  31      24 23      16 15       8 7        0
//! +----------+----------+----------+----------+
//! | 0ppppppp | 0ppppppp | 0ppppppp | 0ppppppp |   p: the code of the token's `Progress`
//! +----------+----------+----------+----------+
//!   token 3    token 2    token 1    token 0      by `Token::index`
//! ```
//!
//! No lane is ever over 127, so adding up to 128 to each carries nothing into the next. The carry
//! stops in the lane's own top bit, where it serves as a flag: the lane's answer to a comparison.

use crate::{Progress, Roll, Token};
use core::ops::BitAnd;

/// The width of a lane.
const LANE_BITS: usize = 8;
/// The most that a lane may hold.
const LANE_MAX: u8 = 0x7F;
/// The top bit of every lane.
const FLAGS: u32 = broadcast(0x80);

/// A word with `value` in every lane.
#[inline]
const fn broadcast(value: u8) -> u32 {
    value as u32 * 0x0101_0101
}

/// Flags the lanes that are not zero: adding 127 carries into the top bit of just those.
///
/// ```text
/// lanes     39 00 01 00
/// + 7F      B8 7F 80 7F
/// & FLAGS   80 00 80 00
/// ```
#[inline]
const fn nonzero(lanes: u32) -> u32 {
    debug_assert!(lanes & FLAGS == 0, "a lane over 127 carries into the next");
    (lanes + broadcast(LANE_MAX)) & FLAGS
}

/// Flags the lanes in which two words differ.
#[inline]
const fn unequal(a: u32, b: u32) -> u32 {
    nonzero(a ^ b)
}

/// Moves each lane up by `count` lanes. Those left empty get a value that no token has.
///
/// ```text
/// lanes     dd cc bb aa
/// up by 1   cc bb aa 7F
/// ```
#[inline]
const fn shift_up(lanes: u32, count: usize) -> u32 {
    let kept = lanes << (LANE_BITS * count);
    let filler = Tokens::NOWHERE.0 >> (LANE_BITS * (4 - count));
    kept | filler
}

/// The progress of a player's four tokens, a lane each.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Tokens(pub(crate) u32);

impl Tokens {
    /// All four in the yard.
    pub(crate) const YARD: Self = Self::all_at(Progress::YARD);
    /// All four at home.
    pub(crate) const HOME: Self = Self::all_at(Progress::HOME);
    /// A place that matches no token.
    pub(crate) const NOWHERE: Self = Self(broadcast(LANE_MAX));

    /// All four at one progress. This is the form of the `place` that other methods compare with.
    #[inline]
    pub(crate) const fn all_at(progress: Progress) -> Self {
        Self(broadcast(progress.0))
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
        Progress((self.0 >> (LANE_BITS * token.index())) as u8)
    }

    /// The tokens once one of them has gone `distance` further.
    #[inline]
    pub(crate) const fn advanced(self, token: Token, distance: u8) -> Self {
        debug_assert!(
            self.get(token).0 + distance <= Progress::HOME.0,
            "no token goes past home"
        );
        Self(self.0 + ((distance as u32) << (LANE_BITS * token.index())))
    }

    /// The tokens once one of them is somewhere else.
    #[inline]
    pub(crate) fn with(self, token: Token, progress: Progress) -> Self {
        let mut tokens = self.to_array();
        tokens[token.index()] = progress;
        Self::new(tokens)
    }

    /// The tokens that have room for the roll, or that it brings out of the yard.
    #[inline]
    pub(crate) const fn with_room(self, roll: Roll, opens_yard: bool) -> TokenSet {
        let out_of_yard = nonzero(self.0);
        let may_leave_yard = if opens_yard { FLAGS } else { 0 };

        // The bias puts home at 127, so a token that the roll takes past home sets its flag.
        let bias = LANE_MAX - Progress::HOME.0;
        let overshoots = self.0 + broadcast(roll.0 + bias);

        TokenSet::from_flags((out_of_yard | may_leave_yard) & !overshoots)
    }

    /// The tokens whose progress no earlier token shares.
    #[inline]
    pub(crate) const fn distinct(self) -> TokenSet {
        let lanes = self.0;
        let unlike_one_before = unequal(lanes, shift_up(lanes, 1));
        let unlike_two_before = unequal(lanes, shift_up(lanes, 2));
        let unlike_three_before = unequal(lanes, shift_up(lanes, 3));
        TokenSet::from_flags(unlike_one_before & unlike_two_before & unlike_three_before)
    }

    /// Whether any token is at `place`.
    #[inline]
    pub(crate) const fn any_at(self, place: Self) -> bool {
        unequal(self.0, place.0) != FLAGS
    }

    /// The tokens that are at `place`.
    #[inline]
    pub(crate) const fn those_at(self, place: Self) -> TokenSet {
        TokenSet::from_flags(unequal(self.0, place.0) ^ FLAGS)
    }

    /// How many tokens are at `place`.
    #[inline]
    pub(crate) const fn count_at(self, place: Self) -> u32 {
        4 - unequal(self.0, place.0).count_ones()
    }

    /// The tokens once those at `place` have been sent back to the yard.
    #[inline]
    pub(crate) const fn captured_at(self, place: Self) -> Self {
        let spared = unequal(self.0, place.0);

        // 0x80 - 0x01 = 0x7F, which widens each flag to a mask of its lane. The other lanes become
        // 0, which is the yard.
        let mask = spared - (spared >> 7);
        Self(self.0 & mask)
    }
}

/// Some of a player's tokens: bit `i` stands for the token with the index `i`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct TokenSet(pub(crate) u8);

impl TokenSet {
    pub(crate) const EMPTY: Self = Self(0);
    /// How many different sets there are.
    pub(crate) const COUNT: usize = 1 << Token::ALL.len();

    /// The tokens whose lanes are flagged: a movemask, done by multiplication.
    ///
    /// The product is the sum of four shifted copies of the word. Each copy puts one lane's bit
    /// among the top four, and no two bits meet anywhere, so nothing carries.
    ///
    /// ```text
    /// flags        d0000000 c0000000 b0000000 a0000000
    /// >> 7         0000000d 0000000c 0000000b 0000000a
    /// * GATHER     dcba.... ........ ........ ........
    /// >> 28        00000000 00000000 00000000 0000dcba
    /// ```
    #[inline]
    const fn from_flags(flags: u32) -> Self {
        const GATHER: u32 = (1 << 28) | (1 << 21) | (1 << 14) | (1 << 7);

        debug_assert!(flags & !FLAGS == 0, "only the lanes' top bits may be set");
        Self(((flags >> 7).wrapping_mul(GATHER) >> 28) as u8)
    }

    #[inline]
    pub(crate) const fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub(crate) const fn contains(self, token: Token) -> bool {
        (self.0 >> token.index()) & 1 != 0
    }

    /// The tokens that pass a test.
    #[inline]
    pub(crate) fn matching(test: impl Fn(Token) -> bool) -> Self {
        let mut set = Self::EMPTY;
        for token in Token::ALL {
            set.0 |= u8::from(test(token)) << token.index();
        }
        set
    }
}

impl BitAnd for TokenSet {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}
