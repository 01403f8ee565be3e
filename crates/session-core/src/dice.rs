//! A session's source of chance.

use alloc::string::{String, ToString};
use core::fmt;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// A stream of rolls that a seed fixes, in every release. Whoever knows it knows all that are to
/// come, so it goes into the save and nowhere else.
#[derive(Clone)]
pub(crate) struct Dice {
    seed: u64,
    /// The words of the stream that have been used.
    used: u64,
}

/// The names of the fields are part of the format.
#[derive(Serialize, Deserialize)]
struct Stored {
    /// As text, because JavaScript rounds large numbers.
    seed: String,
    used: u64,
}

impl Dice {
    pub(crate) fn new(seed: u64) -> Self {
        Self { seed, used: 0 }
    }

    /// One of some rolls, each as likely as its weight says.
    pub(crate) fn roll<R: Copy>(&mut self, rolls: &[(R, u32)]) -> Option<R> {
        let total = rolls.iter().map(|&(_, weight)| u64::from(weight)).sum();
        pick(rolls, self.below(total)?)
    }

    /// By rejection sampling: the remainder of every word would favour the low numbers.
    fn below(&mut self, bound: u64) -> Option<u64> {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&self.seed.to_le_bytes());
        let mut stream = ChaCha8Rng::from_seed(key);
        stream.set_word_pos(self.used.into());

        let is_wide = bound > u32::MAX.into();
        let greatest = if is_wide { u64::MAX } else { u32::MAX.into() };
        let fair_words = greatest.checked_div(bound)? * bound;
        loop {
            let word = if is_wide {
                stream.next_u64()
            } else {
                stream.next_u32().into()
            };
            if word < fair_words {
                self.used = stream.get_word_pos() as u64;
                return Some(word % bound);
            }
        }
    }
}

/// The roll that a number below the sum of the weights stands for.
pub(crate) fn pick<R: Copy>(rolls: &[(R, u32)], mut number: u64) -> Option<R> {
    for &(roll, weight) in rolls {
        match number.checked_sub(weight.into()) {
            Some(rest) => number = rest,
            None => return Some(roll),
        }
    }
    None
}

impl Serialize for Dice {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let stored = Stored {
            seed: self.seed.to_string(),
            used: self.used,
        };
        stored.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Dice {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Stored { seed, used } = Stored::deserialize(deserializer)?;
        let seed = game_text::number(&seed, "a seed").map_err(de::Error::custom)?;
        Ok(Self { seed, used })
    }
}

impl fmt::Debug for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Dice").finish_non_exhaustive()
    }
}

#[test]
fn rolls_come_as_often_as_their_weights_say() {
    for unit in [1, u32::MAX / 3] {
        let mut dice = Dice::new(1);
        let rolls = [(0, 3 * unit), (1, unit)];
        let rare: u32 = (0..4000).filter_map(|_| dice.roll(&rolls)).sum();
        assert!((900..1100).contains(&rare), "{rare}");
    }
}
