//! Thinking that is done by the user's own code.

use super::{Thinker, Thought};
use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;
use core::fmt;
use core::panic::{RefUnwindSafe, UnwindSafe};
use core::time::Duration;
use game_ai::kind::Playable;
use game_ai::{Agent, Assessment, Entrant, Limits, Turn};

/// A closure that does a job. Its limits have the job's stop handle and clock.
pub(crate) struct Errand(Box<dyn Work>);

/// `Clone` cannot be called through `dyn`, and this can.
trait Work: FnMut(&mut Thinker, &Limits) -> Thought + Send + Sync {
    fn clone_boxed(&self) -> Box<dyn Work>;
}

impl<F> Work for F
where
    F: FnMut(&mut Thinker, &Limits) -> Thought + Clone + Send + Sync + 'static,
{
    fn clone_boxed(&self) -> Box<dyn Work> {
        Box::new(self.clone())
    }
}

impl Errand {
    pub(crate) fn new(
        work: impl FnMut(&mut Thinker, &Limits) -> Thought + Clone + Send + Sync + 'static,
    ) -> Self {
        Self(Box::new(work))
    }

    pub(super) fn run(&mut self, thinker: &mut Thinker, limits: &Limits) -> Thought {
        (self.0)(thinker, limits)
    }
}

impl Clone for Errand {
    fn clone(&self) -> Self {
        Self(self.0.as_ref().clone_boxed())
    }
}

impl fmt::Debug for Errand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Errand")
    }
}

// A job that panics takes its errand with it, so nobody sees one half done.
impl UnwindSafe for Errand {}
impl RefUnwindSafe for Errand {}

/// A [`Turn`] that owns its parts, so that it can go to another thread.
pub(crate) struct OwnTurn<G: Playable<K>, K> {
    pub(crate) game: G,
    pub(crate) roll: G::Roll,
    pub(crate) legal_moves: Vec<G::Move>,
    /// How each of those is written.
    pub(crate) notations: Vec<String>,
    pub(crate) history: Vec<G>,
    pub(crate) played: Vec<G::Move>,
    pub(crate) seed: u64,
    /// The most that the player may take, whatever its own limits.
    pub(crate) time: Option<Duration>,
}

impl<G: Playable<K>, K> OwnTurn<G, K> {
    /// Asks a player for its move. It tells the chances only in a game of two sides.
    pub(crate) fn ask(&self, player: &mut Entrant<'static, G, K>, job: &Limits) -> Thought {
        let mut turn = Turn::new(&self.game, self.roll, &self.legal_moves);
        turn.history = &self.history;
        turn.played = &self.played;
        turn.seed = self.seed;

        let report = player.think(turn, &self.limits(&player.limits(), job), &mut |_| {});
        let is_chosen = |mv: &G::Move| Some(*mv) == report.best_move();
        let Some(index) = self.legal_moves.iter().position(is_chosen) else {
            return Thought {
                forfeits: true,
                ..Thought::default()
            };
        };

        let mut thought = Thought::choice(self.notations[index].clone());
        if let Some(chance) = report.score().and_then(chance_in)
            && self.game.sides() == 2
        {
            thought.chances = vec![1.0 - chance; 2];
            thought.chances[self.game.turn()] = chance;
        }
        thought
    }

    fn limits(&self, players: &Limits, job: &Limits) -> Limits {
        let mut limits = job.clone();
        if let Some(depth) = players.depth_limit() {
            limits = limits.with_depth(depth);
        }
        if let Some(nodes) = players.node_limit() {
            limits = limits.with_nodes(nodes);
        }
        for time in [players.time_limit(), self.time].into_iter().flatten() {
            limits = limits.with_time(time);
        }
        limits
    }
}

impl<G: Playable<K>, K> Clone for OwnTurn<G, K> {
    fn clone(&self) -> Self {
        Self {
            game: self.game.clone(),
            legal_moves: self.legal_moves.clone(),
            notations: self.notations.clone(),
            history: self.history.clone(),
            played: self.played.clone(),
            ..*self
        }
    }
}

/// The mover's chance of winning, if an assessment tells it. A score is in units that only its
/// evaluation knows, unless it is a forced result.
fn chance_in(assessment: Assessment) -> Option<f32> {
    match assessment {
        Assessment::Chance(chance) => Some(chance).filter(|chance| chance.is_finite()),
        Assessment::Estimate(estimate) => Some(estimate.chance()),
        Assessment::Score(score) if score.plies_to_win().is_some() => Some(1.0),
        Assessment::Score(score) if score.plies_to_loss().is_some() => Some(0.0),
        _ => None,
    }
}
