//! The hash of a position.
//!
//! A position packs into three words, or five where a turn can be taken back. Hashing those afresh
//! takes a multiplication each, so there is no Zobrist key for every move to keep up to date.

use crate::tokens::Tokens;
use crate::{HouseRule, Player, Position};

/// Where the hash starts. Any number with well-mixed bits would do.
const SEED: u64 = 0xD6E8_FEB8_6659_FD93;
/// 2^64 divided by the golden ratio, the multiplier of Fibonacci hashing.
const MULTIPLIER: u128 = 0x9E37_79B9_7F4A_7C15;

impl Position {
    /// A hash of the whole position. Keys may change between releases.
    ///
    /// ```
    /// use ludo_rules::Position;
    ///
    /// let reds_turn: Position = "red=1,2,3,4 yellow=5,6,7,8 turn=red".parse()?;
    /// let yellows_turn: Position = "red=1,2,3,4 yellow=5,6,7,8 turn=yellow".parse()?;
    /// assert_ne!(reds_turn.key(), yellows_turn.key());
    /// # Ok::<(), ludo_rules::ParseError>(())
    /// ```
    #[doc(alias = "hash", alias = "zobrist")]
    #[inline]
    pub fn key(&self) -> u64 {
        let mut key = mix(SEED, self.packed_state());
        key = mix_tokens(key, self.tokens);
        if self.rules.has(HouseRule::TakeBack) {
            key = mix_tokens(key, self.turn_start);
        }
        key
    }

    /// Everything but the tokens, in one word. Who finished third and who still plays are left out,
    /// because they follow from the rest.
    ///
    /// ```text
    /// byte  7   6      5        4       3        2        1      0
    ///     | rules | second | first  | left  | players | sixes | turn |
    ///             |    to finish    |
    /// ```
    #[inline]
    fn packed_state(&self) -> u64 {
        const NOBODY: u8 = Player::ALL.len() as u8;

        let [first, second, _] = self.finished;
        let [rules_low, rules_high] = self.rules.0.to_le_bytes();
        u64::from_le_bytes([
            self.turn as u8,
            self.sixes,
            self.players.0,
            self.left.0,
            first.map_or(NOBODY, |player| player as u8),
            second.map_or(NOBODY, |player| player as u8),
            rules_low,
            rules_high,
        ])
    }
}

/// Mixes everyone's tokens into a key, two colours to a word.
#[inline]
fn mix_tokens(key: u64, [red, green, yellow, blue]: [Tokens; 4]) -> u64 {
    let join = |high: Tokens, low: Tokens| (u64::from(high.0) << 32) | u64::from(low.0);

    let key = mix(key, join(red, green));
    mix(key, join(yellow, blue))
}

/// Mixes a word into a key by a folded multiply. A product spreads each bit only upwards, so its
/// high half is folded back onto its low half.
#[inline]
fn mix(key: u64, word: u64) -> u64 {
    let product = u128::from(key ^ word) * MULTIPLIER;
    let high = (product >> 64) as u64;
    let low = product as u64;
    high ^ low
}
