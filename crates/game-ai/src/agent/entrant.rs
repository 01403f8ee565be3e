//! A player of any type, with its limits and its name.

use super::{Agent, Assessment, Identity, OnDepth, Turn};
use crate::kind::{Plain, Playable};
use crate::{Limits, Report};
use alloc::boxed::Box;
use alloc::string::String;
use core::fmt;

/// An [`Agent`] with limits and a name of your choosing. It hides the agent's type, so different
/// players fit in one list.
///
/// ```
#[doc = include_str!("../doctests/nim.txt")]
/// use game_ai::{Agent, Entrant, Limits, MonteCarlo, Searcher, Turn};
///
/// let players = [
///     Entrant::new(Searcher::new(|_: &Nim| 0)).with_limits(Limits::depth(4)),
///     Entrant::new(MonteCarlo::new(0)).with_limits(Limits::nodes(1000)),
///     Entrant::new(|turn: Turn<Nim>| turn.random_move()).with_name("random"),
/// ];
/// assert_eq!(players.map(|player| player.name()), ["negamax", "monte-carlo", "random"]);
/// ```
pub struct Entrant<'a, G: Playable<K>, K = Plain> {
    agent: Box<dyn ClonableAgent<'a, G, K> + 'a>,
    limits: Limits,
    name: String,
}

/// `Clone` cannot be called through `dyn`, and this can.
trait ClonableAgent<'a, G: Playable<K>, K>: Agent<G, K> + Send + Sync {
    fn clone_boxed(&self) -> Box<dyn ClonableAgent<'a, G, K> + 'a>;
}

impl<'a, G: Playable<K>, K, A> ClonableAgent<'a, G, K> for A
where
    A: Agent<G, K> + Clone + Send + Sync + 'a,
{
    fn clone_boxed(&self) -> Box<dyn ClonableAgent<'a, G, K> + 'a> {
        Box::new(self.clone())
    }
}

impl<'a, G: Playable<K>, K> Entrant<'a, G, K> {
    /// The agent, with its own limits and name.
    pub fn new(agent: impl Agent<G, K> + Clone + Send + Sync + 'a) -> Self {
        Self {
            limits: agent.limits(),
            name: agent.name(),
            agent: Box::new(agent),
        }
    }

    /// Sets how far it thinks on each move, in place of the agent's own limits.
    #[must_use]
    pub fn with_limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }

    /// Sets what results call it.
    #[must_use]
    pub fn with_name(self, name: impl Into<String>) -> Self {
        Self {
            name: name.into(),
            ..self
        }
    }
}

impl<G: Playable<K>, K> Agent<G, K> for Entrant<'_, G, K> {
    fn choose_move(&mut self, turn: Turn<'_, G, K>, limits: &Limits) -> Option<G::Move> {
        self.agent.choose_move(turn, limits)
    }

    fn think(
        &mut self,
        turn: Turn<'_, G, K>,
        limits: &Limits,
        on_depth: OnDepth<'_, G::Move>,
    ) -> Report<G::Move, Assessment> {
        self.agent.think(turn, limits, on_depth)
    }

    fn name(&self) -> String {
        self.name.clone()
    }

    fn limits(&self) -> Limits {
        self.limits.clone()
    }

    fn new_game(&mut self, seed: u64) {
        self.agent.new_game(seed);
    }

    fn identity(&self) -> Identity {
        self.agent.identity()
    }

    fn check_game(&self, game: &G) -> Result<(), String> {
        self.agent.check_game(game)
    }

    fn failure(&self) -> Option<String> {
        self.agent.failure()
    }
}

impl<G: Playable<K>, K> Clone for Entrant<'_, G, K> {
    fn clone(&self) -> Self {
        Self {
            agent: self.agent.as_ref().clone_boxed(),
            limits: self.limits.clone(),
            name: self.name.clone(),
        }
    }
}

impl<G: Playable<K>, K> fmt::Debug for Entrant<'_, G, K> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Entrant")
            .field("name", &self.name)
            .field("limits", &self.limits)
            .finish_non_exhaustive()
    }
}
