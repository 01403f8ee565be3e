//! All that a run has between two stages, as its checkpoint holds it.

use super::Stage;
use super::learner::Learner;
use crate::parts::Adam;
use crate::{Features, Network};
use game_ai::Rng;

#[derive(Clone)]
pub(super) struct State<G, K> {
    pub(super) learner: Learner<G, K>,
    /// The network after the first stage.
    pub(super) first: Option<Network<G, K>>,
    pub(super) stages: Vec<Stage>,
}

impl<G: Features<K>, K> State<G, K> {
    pub(super) fn new(scales: Vec<f32>, rng: &mut Rng) -> Self {
        Self {
            learner: Learner::new(scales, rng),
            first: None,
            stages: Vec::new(),
        }
    }

    /// Four parts, each after its length in eight bytes.
    pub(super) fn to_bytes(&self) -> Vec<u8> {
        let figures = self.stages.iter().flat_map(Stage::figures);
        let parts = [
            self.learner.network.to_bytes(),
            self.learner.optimiser.to_bytes(),
            self.first.as_ref().map_or(Vec::new(), Network::to_bytes),
            figures.flat_map(f64::to_le_bytes).collect(),
        ];
        let framed = |part: &Vec<u8>| [&(part.len() as u64).to_le_bytes()[..], part].concat();
        parts.iter().flat_map(framed).collect()
    }

    pub(super) fn from_bytes(mut bytes: &[u8]) -> Option<Self> {
        let mut part = || {
            let (length, rest) = bytes.split_first_chunk()?;
            let part;
            (part, bytes) = rest.split_at_checked(u64::from_le_bytes(*length).try_into().ok()?)?;
            Some(part)
        };
        let network = Network::from_bytes(part()?).ok()?;
        let optimiser = Adam::from_bytes(part()?, network.layers.rows.as_flattened().len())?;
        let first = Network::from_bytes(part()?).ok();

        let (figures, _) = part()?.as_chunks();
        let figures: Vec<f64> = figures.iter().copied().map(f64::from_le_bytes).collect();
        Some(Self {
            learner: Learner { network, optimiser },
            first,
            stages: figures
                .as_chunks()
                .0
                .iter()
                .map(Stage::from_figures)
                .collect(),
        })
    }
}
