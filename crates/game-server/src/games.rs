//! The games that a server offers.

use crate::RoomStorage;
use crate::error::Refusal;
use axum::http::StatusCode;
use session_core::{Action, Choices, Field, GameSession, Input, Language, Seat};
use std::collections::BTreeMap;
use std::fmt;

pub(crate) type Session = Box<dyn GameSession + Send>;
type Opener = Box<dyn Fn(RoomStorage, u64) -> Session + Send + Sync>;

/// The games that a [`Server`](crate::Server) offers, each under a name.
///
/// ```
/// use game_session::morris;
///
/// let games = game_server::Games::new().with("morris", |storage, seed| {
///     let mut session = morris::Session::open(storage, seed);
///     session.set_thinking_time(std::time::Duration::from_millis(300));
///     session
/// });
/// ```
#[derive(Default)]
pub struct Games(BTreeMap<String, Opener>);

impl Games {
    /// No games.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a game. `open` opens its session on a storage with a seed, as `Session::open` does. It
    /// is called whenever one of the game's rooms comes into memory.
    ///
    /// Rooms are stored with the name, so keep it from one run to the next.
    #[must_use]
    pub fn with<S: GameSession + Send + 'static>(
        mut self,
        name: &str,
        open: impl Fn(RoomStorage, u64) -> S + Send + Sync + 'static,
    ) -> Self {
        let opener = move |storage, seed| Box::new(open(storage, seed)) as Session;
        self.0.insert(name.into(), Box::new(opener));
        self
    }

    pub(crate) fn names(&self) -> Vec<&str> {
        self.0.keys().map(String::as_str).collect()
    }

    pub(crate) fn open(&self, name: &str, storage: RoomStorage) -> Result<Session, Refusal> {
        let Some(open) = self.0.get(name) else {
            let error = format!(
                "There is no such game. There are: {}.",
                self.names().join(", ")
            );
            return Err(Refusal::new(StatusCode::NOT_FOUND, error));
        };
        Ok(open(storage, crate::secrets::seed()?))
    }

    /// A new session, with a game between two people.
    pub(crate) fn start(&self, name: &str, storage: RoomStorage) -> Result<Session, Refusal> {
        let mut session = self.open(name, storage)?;
        let mut seats = session.menu(Language::English).fields;
        seats.retain(is_seat);

        // They sit opposite if the game allows it, and alone if it needs no more players.
        let seatings = [
            seating(&seats, seats.len() / 2, Some(Seat::Nobody)),
            seating(&seats, 1, Some(Seat::Nobody)),
            seating(&seats, 1, None),
        ];
        for choices in seatings {
            if session.act(Action::NewGame(choices)).is_ok() {
                break;
            }
        }
        Ok(session)
    }
}

impl fmt::Debug for Games {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.names()).finish()
    }
}

fn is_seat(field: &Field) -> bool {
    let person = Seat::Person.to_string();
    matches!(&field.input, Input::List(offers) if offers.iter().any(|offer| offer.value == person))
}

/// People in the first seat and in one more. The others get `rest`, or stay as they are.
fn seating(seats: &[Field], second: usize, rest: Option<Seat>) -> Choices {
    let choice = |(side, field): (usize, &Field)| {
        let is_persons = side == 0 || side == second;
        let seat = if is_persons { Seat::Person } else { rest? };
        Some((field.key.clone(), seat))
    };
    seats.iter().enumerate().filter_map(choice).collect()
}
