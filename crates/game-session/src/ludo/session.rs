//! The session, with the few methods that take the types of Ludo.

use super::{Board, Endings, Players, record};
use crate::shared::Seated;
use crate::{Storage, custom};
use core::ops::{Deref, DerefMut};
use game_ai::kind::Dice;
use game_ai::{Agent, Entrant};
use ludo_ai::SearchPosition;
use ludo_rules::{Game, Player};

/// A game of Ludo with everything around it: a [`GameSession`](crate::GameSession), with all the
/// methods of the [session of any game](custom::Session).
#[derive(Clone, Debug)]
pub struct Session<S = ()>(custom::Session<Board, S, Dice>);

impl<S: Storage> Session<S> {
    /// Resumes the saved game with its dice, or else starts one with a person as Red against three
    /// Hards. A seed gives the rolls that it gives `ludo_rules::Dice`.
    pub fn open(storage: S, seed: u64) -> Self {
        let mut session = Self::open_remote(storage, seed);
        session.set_endings(None);
        session
    }

    /// As [`open`](Self::open), for a session whose jobs all go to a [`Thinker`](crate::Thinker)
    /// elsewhere. A program that has only such sessions links no network.
    pub fn open_remote(storage: S, seed: u64) -> Self {
        Self(custom::Session::open_remote(storage, seed))
    }

    /// The game so far.
    pub fn game(&self) -> Game {
        record::game_of(&self.transcript())
    }

    /// Seats a player of your own: a closure, a searcher, or any other [`Agent`]. It thinks within
    /// its own limits, and forfeits if it gives no legal move. In later games it has that colour
    /// wherever the seat is [`Seat::Own`](crate::Seat::Own).
    pub fn set_player(
        &mut self,
        colour: Player,
        player: impl Agent<SearchPosition, Dice> + Clone + Send + Sync + 'static,
    ) {
        let seated = Seated {
            player: Entrant::new(player),
            convert: Board::searched,
        };
        // Every colour is a side.
        _ = self.0.set_player(colour.index(), seated);
    }

    /// Gives the exact endings to Hard, to suggestions and to reviews, or takes them away. A job
    /// that goes through `serde` leaves them behind.
    pub fn set_endings(&mut self, endings: Option<Endings>) {
        self.set_computer(Players::with_endings(endings));
    }
}

impl<S> Deref for Session<S> {
    type Target = custom::Session<Board, S, Dice>;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl<S> DerefMut for Session<S> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.0
    }
}
