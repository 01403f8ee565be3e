//! The networks of one family, as they stand in training.

use super::model::{self, Example, Model};
use crate::vector;
use game_ai::Rng;
use morris_ai::internals::network::{Family, Inputs, Row, Stage};
use morris_rules::Position;

/// The log-odds that stand for a game that is won.
const WON: f32 = 100.0;

/// A model for each stage of a family.
pub(super) struct Pupil {
    pub(super) family: Family,
    pub(super) models: Vec<Model>,
}

/// Examples for each stage of a family.
pub(super) type Lesson = Vec<Vec<Example>>;

/// A position one move on, as the pupil sees it.
#[derive(Clone, Copy)]
pub(super) struct Successor {
    pub(super) position: Position,
    /// For the player who has made the move.
    pub(super) log_odds: f32,
}

impl Pupil {
    /// The standard game starts from random weights, and a relative from those of a game like it.
    pub(super) fn new(family: Family, rng: &mut Rng) -> Self {
        let models = (0..family.stages()).map(|stage| match nearest_stage(family, stage) {
            Some(nearest) => Model::starting_from(nearest.network(), family.rows()),
            None => Model::new(family.rows(), rng),
        });
        Self {
            family,
            models: models.collect(),
        }
    }

    /// The pupil whose file this is, or `None` if it has the wrong size.
    pub(super) fn from_bytes(family: Family, bytes: &[u8]) -> Option<Self> {
        if bytes.len() != family.stages() * family.rows() * size_of::<Row>() {
            return None;
        }
        let networks = bytes.as_chunks().0.chunks(family.rows());
        let models = networks.map(|network| Model::starting_from(network, family.rows()));
        Some(Self {
            family,
            models: models.collect(),
        })
    }

    /// The family's file, as `morris-ai` includes it.
    pub(super) fn to_bytes(&self) -> Vec<u8> {
        let networks = self.models.iter().map(|model| model.rows().as_flattened());
        networks.flatten().copied().collect()
    }

    pub(super) fn empty_lesson(&self) -> Lesson {
        vec![Vec::new(); self.models.len()]
    }

    /// Adds a position to a lesson, if it is one that the pupil judges.
    pub(super) fn add_example(&self, lesson: &mut Lesson, position: &Position, target: f32) {
        if self.judges(position) {
            let inputs = Inputs::of(position);
            lesson[stage_of(position).index].push(Example { inputs, target });
        }
    }

    /// Whether a position is unfinished, and in one of its own stages.
    pub(super) fn judges(&self, position: &Position) -> bool {
        position.outcome().is_none() && stage_of(position).family == self.family
    }

    /// What it thinks of a position, for the player to move. The shipped networks answer for the
    /// stages of other families.
    pub(super) fn log_odds(&self, position: &Position) -> f32 {
        if let Some(outcome) = position.outcome() {
            return match outcome.winner() {
                None => 0.0,
                Some(winner) if winner == position.turn() => WON,
                Some(_) => -WON,
            };
        }

        let stage = stage_of(position);
        let network = if stage.family == self.family {
            self.models[stage.index].rows()
        } else {
            stage.network()
        };
        model::log_odds(network, &Inputs::of(position))
    }

    /// The positions one move on, the most appealing first. Noise of up to `noise` in log-odds
    /// blurs that order.
    pub(super) fn successors(
        &self,
        position: &Position,
        noise: f32,
        rng: &mut Rng,
    ) -> Vec<Successor> {
        let mut ranked = Vec::new();
        for &mv in &position.legal_moves() {
            let position = position.play_unchecked(mv);
            let log_odds = -self.log_odds(&position);
            let appeal = log_odds + noise * vector::fraction(rng);
            ranked.push((appeal, Successor { position, log_odds }));
        }
        ranked.sort_by(|(a, _), (b, _)| b.total_cmp(a));
        ranked.into_iter().map(|(_, successor)| successor).collect()
    }
}

/// The stage of an older family that is most like a relative's.
fn nearest_stage(family: Family, stage: usize) -> Option<Stage> {
    let (family, indices): (_, &[usize]) = match family {
        Family::Standard => return None,
        Family::NoFlying => (Family::Standard, &[9, 10]),
        Family::Lasker => (Family::Standard, &[0, 2]),
        Family::TwelveMens => (Family::Standard, &[0, 3, 9]),
        Family::Morabaraba => (Family::TwelveMens, &[2]),
        Family::DoubleCapture => (Family::Standard, &[3]),
    };
    let index = indices[stage];
    Some(Stage { family, index })
}

fn stage_of(position: &Position) -> Stage {
    Stage::of(position).expect("the rules of every family have networks")
}
