//! A game of Ludo as a front end sees it.
//!
//! ```
//! use game_session::Language;
//! use game_session::ludo::{Level, Seat, Session, Settings, Stage};
//!
//! let mut session = Session::open((), 1);
//! session.new_game(Settings::new([Some(Seat::Person), None, Some(Seat::Computer(Level::Easy)), None]))?;
//! loop {
//!     println!("{}", session.hint(Language::English));
//!     match session.stage() {
//!         Stage::Roll | Stage::ComputerRolls => drop(session.roll()?),
//!         Stage::Choose => drop(session.play(session.view().options()[0].answer())?),
//!         Stage::Computer => drop(session.next_job().map(|job| session.accept(job.run()))),
//!         _ => break,
//!     }
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Session`] is also a [`GameSession`](crate::GameSession). [`Diagram`], [`announcement`],
//! [`reason`] and [`result`] give pictures and sentences with no session.

mod board;
mod diagram;
mod guide;
mod history;
mod layout;
mod menu;
mod question;
mod reasons;
mod record;
mod rules;
mod session;
mod settings;
mod showing;
mod state;
mod thinking;
mod turns;
mod view;
mod wording;

pub use diagram::Diagram;
pub use guide::guide;
pub use ludo_ai::{Endings, Level};
pub(crate) use question::Question;
pub use reasons::reason;
pub use rules::{house_rule_name, rules_in_force};
pub use session::{SAVE_NAME, Session};
pub use settings::{Seat, Settings};
pub use turns::Refusal;
pub use view::{Stage, View};
pub use wording::{announcement, level_name, player_name, progress_name, result, seat_name};

use crate::picture::Colour;

const COLOURS: [Colour; 4] = [Colour::Red, Colour::Green, Colour::Yellow, Colour::Blue];
