//! How a Monte Carlo search works, as opposed to how far it goes.

use super::Playout;
use super::policy::Policy;
use crate::Chances;
use crate::kind::Playable;
use crate::sync::Arc;
use alloc::vec::Vec;

pub(super) type PlayoutFn<G, M> = dyn Fn(&mut G, &mut Playout<M>) -> Chances + Send + Sync;
pub(super) type EvaluationFn<G> = dyn Fn(&G) -> Chances + Send + Sync;
pub(super) type PriorsFn<G, K> =
    dyn Fn(&G, <G as Playable<K>>::Roll, &[<G as Playable<K>>::Move]) -> Vec<f32> + Send + Sync;

/// How a leaf gets its result. The caller's code is behind `dyn`: it is called once a playout, and
/// a searcher's type stays one that can be written down.
#[derive(Clone)]
pub(super) enum Simulation<G, M> {
    /// Random moves, to the end.
    Random,
    /// The caller's playout.
    Custom(Arc<PlayoutFn<G, M>>),
    /// So many random plies, and then the caller's evaluation.
    Evaluation {
        plies: u32,
        evaluate: Arc<EvaluationFn<G>>,
    },
}

pub(super) struct Settings<G: Playable<K>, K> {
    pub(super) tree_bytes: usize,
    pub(super) threads: usize,
    /// `None` leaves it to the policy.
    pub(super) exploration: Option<f32>,
    /// With RAVE, what gives a move its id.
    pub(super) rave: Option<fn(G::Move) -> u16>,
    pub(super) priors: Option<Arc<PriorsFn<G, K>>>,
    pub(super) simulation: Simulation<G, G::Move>,
}

impl<G: Playable<K>, K> Settings<G, K> {
    pub(super) fn policy(&self, sides: usize) -> Policy {
        let uses_rave = self.rave.is_some();
        let uses_priors = self.priors.is_some();
        Policy::new(self.exploration, uses_rave, uses_priors, sides)
    }

    /// Whether its threads have one tree in common.
    pub(super) fn shares_tree(&self) -> bool {
        self.priors.is_some() || matches!(self.simulation, Simulation::Evaluation { .. })
    }

    /// The memory for the tree of one thread.
    pub(super) fn tree_bytes_of(&self, thread: usize) -> usize {
        if self.threads == 1 || self.shares_tree() {
            return if thread == 0 { self.tree_bytes } else { 0 };
        }
        // The rest is for the pool, and each thread's links to it.
        let part = self.tree_bytes / self.threads;
        part - part / 4
    }
}

impl<G: Playable<K>, K> Default for Settings<G, K> {
    fn default() -> Self {
        Self {
            tree_bytes: 64 << 20,
            threads: 1,
            exploration: None,
            rave: None,
            priors: None,
            simulation: Simulation::Random,
        }
    }
}

impl<G: Playable<K>, K> Clone for Settings<G, K> {
    fn clone(&self) -> Self {
        Self {
            priors: self.priors.clone(),
            simulation: self.simulation.clone(),
            ..*self
        }
    }
}
