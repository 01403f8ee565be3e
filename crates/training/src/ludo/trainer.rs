//! The training of one network: games of self-play, each followed by TD(λ) updates.

use super::model::{Model, Shares};
use super::self_play::{self, Step};
use super::{Recipe, opening};
use game_ai::Rng;
use std::array;

/// A run has this many stages of equal length, each with a learning rate of its own.
pub(super) const STAGES: u32 = 20;
/// The learning rate falls geometrically from the first stage's to the last's.
const FIRST_RATE: f32 = 0.02;
const LAST_RATE: f32 = 0.001;

/// The λ of TD(λ): how much of a surprise is passed back to the position before. At 0 a position
/// learns only from the next one, and at 1 from all the rest of the game.
const LAMBDA: f32 = 0.8;

/// A network in training.
pub(super) struct Trainer {
    recipe: Recipe,
    model: Model,
    rng: Rng,
    games_played: usize,
}

impl Trainer {
    pub(super) fn new(recipe: Recipe, seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        let model = Model::random(&mut rng);
        Self {
            recipe,
            model,
            rng,
            games_played: 0,
        }
    }

    pub(super) fn model(&self) -> &Model {
        &self.model
    }

    /// Plays and learns from the games of a stage, counted from 0. Returns the root mean square of
    /// the errors.
    pub(super) fn run_stage(&mut self, stage: u32) -> f64 {
        let rate = learning_rate(stage);
        let wanted = (self.recipe.plies / u64::from(STAGES)).max(1);

        let mut plies = 0;
        let mut squared_error = 0.0;
        while plies < wanted {
            let steps = self.play_game();
            plies += steps.len() as u64;
            squared_error += self.learn_from(&steps, rate);
        }
        (squared_error / plies as f64).sqrt()
    }

    fn play_game(&mut self) -> Vec<Step> {
        let players = self.recipe.players[self.games_played % self.recipe.players.len()];
        self.games_played += 1;

        let start = opening::random(self.recipe.rules, players, &mut self.rng);
        self_play::play_game(&self.model, start, &mut self.rng)
    }

    /// Moves each position's value towards its λ-return. Returns the sum of the squared errors.
    ///
    /// The λ-return is the value plus the TD errors from there on, each weighing λ times as much as
    /// the one before. Going through the game backwards makes that a running sum.
    fn learn_from(&mut self, game: &[Step], rate: f32) -> f64 {
        let mut squared_error = 0.0;
        let mut correction: Shares = [0.0; 4];

        for step in game.iter().rev() {
            correction = array::from_fn(|colour| {
                let td_error = step.lookahead[colour] - step.value[colour];
                td_error + LAMBDA * correction[colour]
            });
            let target = array::from_fn(|colour| step.value[colour] + correction[colour]);
            squared_error += f64::from(self.model.learn(&step.position, target, rate));
        }
        squared_error
    }
}

fn learning_rate(stage: u32) -> f32 {
    debug_assert!(stage < STAGES, "there is no stage {stage}");
    let share_done = stage as f32 / (STAGES - 1) as f32;
    FIRST_RATE * (LAST_RATE / FIRST_RATE).powf(share_done)
}

#[cfg(test)]
mod tests {
    use super::*;
    use ludo_ai::Network;
    use ludo_rules::{Player, Position, Rules};

    /// How far a guess of Red's chance is from the shipped network's, on average, in games of two.
    fn distance_from_shipped(guess: impl Fn(&Position) -> f32) -> f32 {
        const POSITIONS: usize = 200;

        let mut rng = Rng::new(99);
        let mut total = 0.0;
        for _ in 0..POSITIONS {
            let position = opening::random(Rules::STANDARD, 2, &mut rng);
            let shipped = Network::new().chance(&position, Player::Red);
            total += (guess(&position) - shipped).abs();
        }
        total / POSITIONS as f32
    }

    #[test]
    fn a_short_run_judges_positions_better_than_a_coin() {
        let recipe: Recipe = "two".parse().unwrap();
        let plies_in_a_stage = 12_000;
        let mut trainer = Trainer::new(recipe.with_plies(plies_in_a_stage * u64::from(STAGES)), 1);

        trainer.run_stage(0);

        let model = trainer.model();
        let learned =
            distance_from_shipped(|position| model.evaluate(position)[Player::Red.index()]);
        let coin = distance_from_shipped(|_| 0.5);
        assert!(learned < 0.8 * coin, "{learned} against {coin}");
    }
}
