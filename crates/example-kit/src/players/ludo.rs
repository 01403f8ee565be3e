//! Ludo players for matches.

use super::Description;
use crate::Outcome;
use game_ai::{Limits, Rng};
use ludo_ai::{Baseline, Computer, Level, SearchPosition};
use ludo_rules::{Move, Roll};

/// The help text for a Ludo player.
pub const LUDO_PLAYERS: &str = "A player is a level (easy, medium, hard) or a baseline (random, fast, aggressive, defensive, \
mixed).\nHard takes limits: hard:depth=3, hard:nodes=2000, hard:ms=5";

/// A description of a Ludo player, from which one is made for each game.
#[derive(Clone, Debug)]
pub enum LudoPlayer {
    /// A level, within limits.
    Level(Level, Limits),
    /// A rule of thumb.
    Baseline(Baseline),
}

impl LudoPlayer {
    /// Reads a description, as [`LUDO_PLAYERS`] explains it.
    ///
    /// # Errors
    /// If it names no player, or has a setting that the player lacks.
    pub fn parse(text: &str) -> Outcome<Self> {
        let mut description = Description::parse(text)?;
        let player = match (description.name.parse::<Level>(), description.name.parse()) {
            (Ok(level), _) => Self::Level(level, description.limits()?.unwrap_or(level.limits())),
            (_, Ok(baseline)) => Self::Baseline(baseline),
            (Err(not_a_level), Err(_)) => return Err(format!("{not_a_level} or a baseline").into()),
        };
        description.finish().map(|()| player)
    }

    /// The player for one game.
    pub fn start(&self, seed: u64) -> impl FnMut(&SearchPosition, Roll) -> Option<Move> {
        let (mut rng, mut computer) = (Rng::new(seed), None);
        move |game, roll| match self {
            Self::Baseline(baseline) => baseline.choose(game.position(), roll, &mut rng),
            Self::Level(level, limits) => computer
                .get_or_insert_with(|| Computer::new(*level, seed))
                .choose_within(game.position(), roll, limits),
        }
    }
}
