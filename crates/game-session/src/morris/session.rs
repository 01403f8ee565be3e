//! The session, with the few methods that take the types of Morris.

use super::{Board, Players, record};
use crate::shared::Seated;
use crate::{Storage, custom};
use core::ops::{Deref, DerefMut};
use game_ai::{Agent, Entrant};
use morris_ai::SearchPosition;
use morris_rules::{Game, Player};

/// A game of Morris with everything around it: a [`GameSession`](crate::GameSession), with all the
/// methods of the [session of any game](custom::Session).
#[derive(Clone, Debug)]
pub struct Session<S = ()>(custom::Session<Board, S>);

impl<S: Storage> Session<S> {
    /// Resumes the saved game, or else starts the standard one, with a person as White against Hard.
    /// The seed varies the computer's play.
    pub fn open(storage: S, seed: u64) -> Self {
        let mut session = Self::open_remote(storage, seed);
        session.set_computer(Players::default());
        session
    }

    /// As [`open`](Self::open), for a session whose jobs all go to a [`Thinker`](crate::Thinker)
    /// elsewhere. A program that has only such sessions links no network and no book.
    pub fn open_remote(storage: S, seed: u64) -> Self {
        Self(custom::Session::open_remote(storage, seed))
    }

    /// The game, as far as its moves are complete.
    pub fn game(&self) -> Game {
        record::game_of(&self.transcript())
    }

    /// Seats a player of your own: a closure, a searcher, an outside engine, or any other
    /// [`Agent`]. It thinks within its own limits, and forfeits if it gives no legal move. In later
    /// games it has that colour wherever the seat is [`Seat::Own`](crate::Seat::Own).
    pub fn set_player(
        &mut self,
        colour: Player,
        player: impl Agent<SearchPosition> + Clone + Send + Sync + 'static,
    ) {
        let seated = Seated {
            player: Entrant::new(player),
            convert: Board::searched,
        };
        // Every colour is a side.
        _ = self.0.set_player(colour.index(), seated);
    }

    /// Gives these tables to Perfect, to suggestions and to reviews. Hard does without, so that it
    /// stays a level of its own. A job that goes through `serde` leaves them behind.
    #[cfg(feature = "solver")]
    pub fn set_tables(&mut self, tables: Option<morris_solver::Tables>) {
        self.set_computer(Players::with_tables(tables));
    }
}

impl<S> Deref for Session<S> {
    type Target = custom::Session<Board, S>;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl<S> DerefMut for Session<S> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.0
    }
}
