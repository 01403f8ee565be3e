//! A session for any game.
//!
//! Implement [`BoardGame`] for a position that is already a `Game`, a `DiceGame` or a `GeneralGame`
//! of `game-ai`, and [`Session`] gives it seats, computer players, undo, saves, clocks, suggestions
//! and reviews. Every front end for a [`GameSession`](crate::GameSession) can then play it.
//!
//! ```
//! use game_ai::{Game, Outcome};
//! use session_core::custom::{BoardGame, Session};
//! use session_core::picture::{Picture, Role, Shape, Spot};
//! use session_core::{Action, GameSession, Language};
//!
//! /// Take one, two or three sticks. Whoever takes the last one wins.
//! #[derive(Clone)]
//! struct Nim {
//!     sticks: u8,
//!     turn: usize,
//! }
//!
//! impl Game for Nim {
//!     type Move = u8;
//!     fn turn(&self) -> usize { self.turn }
//!     fn moves(&self, add: impl FnMut(u8)) { (1..=self.sticks.min(3)).for_each(add) }
//!     fn play(&self, taken: u8) -> Self { Nim { sticks: self.sticks - taken, turn: 1 - self.turn } }
//!     fn outcome(&self) -> Option<Outcome> { (self.sticks == 0).then_some(Outcome::Winner(1 - self.turn)) }
//!     fn key(&self) -> u64 { 2 * u64::from(self.sticks) + self.turn as u64 }
//!     fn move_id(taken: u8) -> u16 { taken.into() }
//! }
//!
//! impl BoardGame for Nim {
//!     const SAVE_NAME: &str = "nim.json";
//!
//!     fn start() -> Self { Nim { sticks: 10, turn: 0 } }
//!     fn title(_: Language) -> String { "Nim".into() }
//!     fn notation(&self, taken: u8) -> String { taken.to_string() }
//!
//!     /// A tap on a stick takes it, and all to its right.
//!     fn spots(&self, taken: u8) -> Vec<Spot> { vec![Spot::cell(0, self.sticks - taken)] }
//!
//!     fn picture(&self) -> Picture {
//!         let mut picture = Picture::of_cells(1, 10);
//!         for stick in 0..self.sticks {
//!             picture.add(Shape::circle(Role::Piece, Spot::cell(0, stick), 0.3).with_glyph("|"));
//!         }
//!         picture
//!     }
//! }
//!
//! let mut session = Session::<Nim>::open((), 1);
//! session.act(Action::Play("1".into()))?;
//! let job = session.next_job().expect("the computer is to move");
//! session.accept(job.run());
//!
//! // It has found the winning reply, which leaves a multiple of four.
//! assert_eq!(session.position().sticks, 8);
//! assert_eq!(session.view_in(Language::English).news, ["White plays 1.", "Black plays 1."]);
//! # Ok::<(), session_core::Refused>(())
//! ```

mod agents;
mod board_game;
mod computer;
mod data;

pub use crate::Level;
pub use crate::game::{Departure, Event};
pub use crate::session::Session;
pub(crate) use agents::Agents;
pub use board_game::{BoardGame, Scene};
pub use computer::{Choice, Comparison, Computer, Grade};
pub use data::{Draft, Puzzle, Standing, Tap, Transcript};
