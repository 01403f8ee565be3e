//! The hash key of a position.
//!
//! A position fits in one word, so it needs no Zobrist tables and no updating move by move. It is
//! packed whole and then scrambled:
//!
//! ```text
//!  63  59   58   57   54 53   50 49               25 24                0
//! +------+------+-------+-------+-------------------+-------------------+
//! | zero | turn | enemy |  own  |     enemy men     |      own men      |
//! |      |      | hand  | hand  |                   |                   |
//! +------+------+-------+-------+-------------------+-------------------+
//! ```

use crate::{Point, Position};

const MEN_BITS: u32 = Point::COUNT as u32;
const HAND_BITS: u32 = 4;

// Large odd numbers. Multiplying by an odd number can be undone modulo 2^64.
const RULES_MULTIPLIER: u64 = 0xD6E8_FEB8_6659_FD93;
const FIRST_MULTIPLIER: u64 = 0x9E37_79B9_7F4A_7C15;
const SECOND_MULTIPLIER: u64 = 0xBF58_476D_1CE4_E5B9;

impl Position {
    /// A hash of everything but the quiet count. Under the same rules, no two such positions share
    /// a key, unless one has a [ban](Self::banned): then it is only very unlikely. Keys may change between releases.
    ///
    /// ```
    /// use morris_rules::Position;
    ///
    /// let position: Position = "white=d6,b4,e3,g1 black=d7,c4,f2".parse()?;
    /// let later: Position = "white=d6,b4,e3,g1 black=d7,c4,f2 quiet=8".parse()?;
    ///
    /// assert_eq!(position.key(), later.key());
    /// assert_ne!(position.key(), Position::default().key());
    /// # Ok::<(), morris_rules::ParseError>(())
    /// ```
    #[doc(alias = "hash", alias = "zobrist", alias = "zobrist_hash")]
    #[inline]
    pub fn key(&self) -> u64 {
        let rules_and_bans = u64::from(self.rules.bits()) | (u64::from(self.bans.0) << u32::BITS);
        let salt = rules_and_bans.wrapping_mul(RULES_MULTIPLIER);
        scramble(self.packed() ^ salt)
    }

    #[inline]
    fn packed(&self) -> u64 {
        debug_assert!(
            self.own_hand.max(self.enemy_hand) < 1 << HAND_BITS,
            "a hand must fit its field"
        );

        let men = u64::from(self.own.bits()) | (u64::from(self.enemy.bits()) << MEN_BITS);
        let hands = u64::from(self.own_hand) | (u64::from(self.enemy_hand) << HAND_BITS);
        let hands_and_turn = hands | ((self.turn as u64) << (2 * HAND_BITS));
        men | (hands_and_turn << (2 * MEN_BITS))
    }
}

/// A multiply-xorshift mixer. Each step can be undone, so different words stay different.
#[inline]
fn scramble(word: u64) -> u64 {
    // A product carries bits only upwards, so the high half is folded down between the two.
    let spread = word.wrapping_mul(FIRST_MULTIPLIER);
    let folded = spread ^ (spread >> 32);
    folded.wrapping_mul(SECOND_MULTIPLIER)
}
