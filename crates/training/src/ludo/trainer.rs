//! The training of one network, in stages: examples are drawn, shuffled and learned from, in turn.
//!
//! A stage starts from a network's file and from a seed of its own, and ends with the next file. So
//! a run that resumes gives the same bytes as an unbroken one.

use super::backpropagation::Pass;
use super::model::{Model, NetworkFile};
use super::recipe::{Recipe, Source};
use super::{Example, exact};
use game_ai::{Chances, Rng};
use game_learn::parts::{self, Adam, SelfPlay};
use ludo_ai::internals::{Weights, odds, players_by_seat};
use ludo_ai::{Endings, SearchPosition};
use ludo_rules::Player;

pub(super) const STAGES: u32 = 20;

/// The learning rate falls along a parabola from the first to the last.
const FIRST_RATE: f32 = 0.006;
const LAST_RATE: f32 = 0.00001;

/// The examples behind one step of the optimiser.
const BATCH: usize = 2048;
/// The examples that are shuffled together. They come from hundreds of games, so that a batch has
/// few from any one.
const POOL: usize = 32 * BATCH;

/// The λ of TD(λ): how much of a surprise is passed back to the position before. A high one carries
/// the result back to the opening quickly. Once that is done, a low one is less noisy.
const FIRST_LAMBDA: f32 = 0.9;
const LAST_LAMBDA: f32 = 0.5;
/// The share of the run over which λ falls.
const LAMBDA_FALLS_FOR: f32 = 1.0 / 3.0;

const EXPLORE_ONE_IN: usize = 40;

/// What stays the same through a run.
pub(super) struct Trainer<'a> {
    pub(super) recipe: Recipe,
    pub(super) seed: u64,
    /// The exact endings, if the recipe [needs](Recipe::needs_endings) them.
    pub(super) endings: Option<&'a Endings>,
}

impl Trainer<'_> {
    /// The network before the first stage.
    pub(super) fn untrained(&self) -> NetworkFile {
        Model::random(
            self.recipe.tiles,
            self.recipe.encoding(),
            &mut Rng::new(self.seed),
        )
        .to_file()
    }

    /// Trains the network through a stage, counted from 0. Returns the root mean square of the
    /// errors.
    pub(super) fn run_stage(&self, network: &mut NetworkFile, stage: u32) -> f64 {
        debug_assert!(stage < STAGES, "there is no stage {stage}");
        let mut rng = Rng::new(self.seed ^ (u64::from(stage + 1) << 32));
        let mut learner = Learner::new(network.weights().into());
        let wanted = (self.recipe.plies / u64::from(STAGES)).max(1) as usize;

        let mut learned = 0;
        let mut squared_error = 0.0;
        while learned < wanted {
            let share_done = (stage as f32 + learned as f32 / wanted as f32) / STAGES as f32;
            let count = POOL.min(wanted - learned);
            let mut examples = self.draw(network, count, lambda(share_done), &mut rng);
            rng.shuffle(&mut examples);

            for batch in examples.chunks(BATCH) {
                squared_error += learner.learn(batch, learning_rate(share_done));
            }
            learned += examples.len();
            *network = learner.model.to_file();
        }
        (squared_error / learned as f64).sqrt()
    }

    /// At least `count` examples, from whole games.
    fn draw(
        &self,
        network: &NetworkFile,
        count: usize,
        lambda: f32,
        rng: &mut Rng,
    ) -> Vec<Example> {
        let self_play = SelfPlay::new(lambda, EXPLORE_ONE_IN);
        let weights = network.weights();
        let evaluate = |game: &SearchPosition| expected_chances(weights, game);
        let known = |game: &SearchPosition| {
            let shares = exact::shares(self.endings?, game.position())?;
            Some(game.chances_from(|player| shares[player.index()]))
        };

        let mut played = Vec::new();
        let mut examples = Vec::new();
        while examples.len() < count {
            match self.recipe.source {
                Source::SelfPlay(games) => {
                    self_play.play(games.start(rng).into(), evaluate, known, rng, &mut played);
                    examples.extend(played.drain(..).map(by_colour));
                }
                Source::Endings => {
                    let endings = self.endings.expect("this recipe needs the endings");
                    exact::play(endings, rng, &mut examples);
                }
            }
        }
        examples
    }
}

/// What a network expects of an unfinished game.
fn expected_chances(weights: Weights<'_>, game: &SearchPosition) -> Chances {
    let position = game.position();
    let mut by_colour = [0.0; 4];
    for (player, odds) in players_by_seat(position)
        .into_iter()
        .zip(odds(weights, position))
    {
        by_colour[player.index()] = odds;
    }
    game.chances_from(|player| by_colour[player.index()])
}

/// An example with a share for each colour, in place of each side.
fn by_colour(parts::Example { game, target, .. }: parts::Example<SearchPosition>) -> Example {
    let position = *game.position();
    let share = |player| {
        let partners = position.team_of(player).len() as f32;
        game.side_of(player)
            .map_or(0.0, |side| target[side] / partners)
    };
    Example {
        position,
        target: Player::ALL.map(share),
    }
}

/// A model, and what it takes to improve it.
struct Learner {
    model: Model,
    gradient: Model,
    /// One for each of the model's parts.
    optimisers: Vec<Adam>,
}

impl Learner {
    fn new(mut model: Model) -> Self {
        let parts = model.parts();
        let optimisers = parts.iter().map(|part| Adam::new(part.len())).collect();
        Self {
            gradient: model.zeroed(),
            model,
            optimisers,
        }
    }

    /// Takes one step. Returns the sum of the squared errors before it.
    fn learn(&mut self, batch: &[Example], rate: f32) -> f64 {
        let mut pass = Pass::default();
        let mut squared_error = 0.0;
        for example in batch {
            squared_error += f64::from(pass.observe(&self.model, example, &mut self.gradient));
        }

        let parts = self.model.parts().into_iter().zip(self.gradient.parts());
        for ((weights, gradient), optimiser) in parts.zip(&mut self.optimisers) {
            optimiser.step(weights, gradient, rate);
            gradient.fill(0.0);
        }
        squared_error
    }
}

fn learning_rate(share_done: f32) -> f32 {
    let share_left = 1.0 - share_done;
    LAST_RATE + (FIRST_RATE - LAST_RATE) * share_left * share_left
}

fn lambda(share_done: f32) -> f32 {
    let fallen = (share_done / LAMBDA_FALLS_FOR).min(1.0);
    FIRST_LAMBDA + (LAST_LAMBDA - FIRST_LAMBDA) * fallen
}

#[cfg(test)]
mod tests {
    use super::*;
    use ludo_ai::Network;

    /// How far a network's chance for Red is from the shipped one's, on average.
    fn distance_from_shipped(network: &NetworkFile, recipe: Recipe) -> f32 {
        const POSITIONS: usize = 200;
        let Source::SelfPlay(games) = recipe.source else {
            panic!("the recipe has no games");
        };

        let mut rng = Rng::new(99);
        let mut total = 0.0;
        for _ in 0..POSITIONS {
            let position = games.start(&mut rng);
            let game = SearchPosition::from(position);
            let chances = expected_chances(network.weights(), &game);
            let guess = game
                .side_of(Player::Red)
                .map_or(0.0, |side| chances.of(side));
            total += (guess - Network::new().chance(&position, Player::Red)).abs();
        }
        total / POSITIONS as f32
    }

    #[test]
    #[ignore = "slow"]
    fn a_short_run_brings_a_network_closer_to_the_shipped_one() {
        let recipe: Recipe = "three".parse().unwrap();
        let trainer = Trainer {
            recipe: recipe.with_plies(POOL as u64 * u64::from(STAGES)),
            seed: 1,
            endings: None,
        };
        let mut network = trainer.untrained();
        let before = distance_from_shipped(&network, recipe);

        for stage in 0..3 {
            trainer.run_stage(&mut network, stage);
        }

        let after = distance_from_shipped(&network, recipe);
        assert!(after < 0.9 * before, "{after} against {before}");
    }
}
