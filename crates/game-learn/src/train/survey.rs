//! A look at a game's features in random games, before any training.

use super::Error;
use crate::Features;
use crate::parts::SelfPlay;
use game_ai::{Chances, Rng};

const GAMES: usize = 50;

pub(super) struct Survey {
    /// For each feature, one over its greatest value.
    pub(super) scales: Vec<f32>,
    /// Tells this game and its features from others, for a checkpoint.
    pub(super) digest: u64,
}

impl Survey {
    pub(super) fn of<G: Features<K>, K>(start: &G) -> Result<Self, Error> {
        let mut examples = Vec::new();
        let mut rng = Rng::new(0);
        let no_idea = |game: &G| Chances::equal(game.sides());
        for _ in 0..GAMES {
            SelfPlay::new(0.0, 1).play(start.clone(), no_idea, |_| None, &mut rng, &mut examples);
        }
        let mut has_move = false;
        if !examples.is_empty() {
            start.rolls(|roll, _| start.moves(roll, |_| has_move = true));
        }
        if !has_move {
            return Err(Error::NoGame);
        }
        if examples.len() == GAMES * SelfPlay::MAX_PLIES {
            return Err(Error::Endless);
        }

        let mut greatest = vec![0.0; G::FEATURES];
        let mut digest = G::FEATURES as u64;
        let mut note = |number: usize, value: f32| {
            let word = (number as u64) << 32 | u64::from(value.to_bits());
            digest = (digest.rotate_left(23) ^ word).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        };
        for example in &examples {
            check_features(&example.game)?;
            example.game.features(|number, value| {
                greatest[number] = value.abs().max(greatest[number]);
                note(number, value);
            });
            // The target shows the number of sides, and who wins.
            note(example.game.turn(), example.target[0]);
        }
        let scale = |greatest: f32| {
            if greatest.is_normal() {
                1.0 / greatest
            } else {
                1.0
            }
        };
        let scales = greatest.into_iter().map(scale).collect();
        Ok(Self { scales, digest })
    }
}

pub(super) fn check_features<G: Features<K>, K>(game: &G) -> Result<(), Error> {
    let count = G::FEATURES;
    let mut checked = Ok(());
    game.features(|number, value| {
        if number >= count {
            checked = Err(Error::Feature { number, count });
        } else if !value.is_finite() {
            checked = Err(Error::Value { number, value });
        }
    });
    checked
}
