//! The session.

use super::BoardGame;
use super::state::State;
use crate::host::Host;
use crate::interface::hosted_session;
use crate::{Refused, Storage};
use core::fmt;
use game_ai::Agent;

/// A [`BoardGame`] with everything around it, as a [`GameSession`](crate::GameSession). Each step
/// is saved to the storage. It has no records: it exports and imports its saves.
#[derive(Clone)]
pub struct Session<G: BoardGame, S = ()> {
    host: Host<State<G>, S>,
}

hosted_session!(Session<G, S>, G: BoardGame, S: Storage);

impl<G: BoardGame, S: Storage> Session<G, S> {
    /// Resumes the saved game, or else starts one in which a person has side 0 against Hard. The
    /// seed varies the computer's play.
    pub fn open(storage: S, seed: u64) -> Self {
        Self {
            host: Host::open(storage, seed),
        }
    }

    /// Seats a player of your own on side 0 or 1. It thinks within its own limits, and forfeits if
    /// it gives no legal move.
    ///
    /// # Errors
    /// If `side` is neither 0 nor 1.
    pub fn set_player(
        &mut self,
        side: usize,
        player: impl Agent<G> + Clone + Send + Sync + 'static,
    ) -> Result<(), Refused> {
        if side > 1 {
            return Err(Refused::new(
                "The sides are 0 and 1.",
                "Chỉ có bên 0 và bên 1.",
            ));
        }
        self.host.set_player(side, player);
        Ok(())
    }
}

impl<G: BoardGame, S> Session<G, S> {
    /// The position now.
    pub fn position(&self) -> &G {
        self.host.game().position()
    }

    /// The moves that have led to it.
    pub fn moves(&self) -> &[G::Move] {
        &self.host.game().moves
    }

    /// Whether [`open`](Self::open) found a save.
    pub fn is_resumed(&self) -> bool {
        self.host.is_resumed
    }

    /// The storage.
    pub fn storage(&self) -> &S {
        self.host.storage()
    }
}

impl<G: BoardGame, S> fmt::Debug for Session<G, S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let deeds = &self.host.game().deeds;
        f.debug_struct("Session")
            .field("deeds", deeds)
            .finish_non_exhaustive()
    }
}
