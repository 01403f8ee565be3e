//! A game of Ludo as a front end sees it.
//!
//! A [`Session`] is a [`GameSession`](crate::GameSession). Its [menu](crate::Menu) has these fields
//! of its own.
//!
//! | Key | Values |
//! |---|---|
//! | `variant` | `ludo`, `ca-ngua` or `maedn` |
//! | `first` | A colour. If its seat is empty, the next one rolls first |
//! | `short`, and each house rule, such as `teams` | `yes` or `no` |
//!
//! [`Diagram`], [`announcement`], [`reason`] and [`result`] give pictures and sentences with no
//! session.

mod board;
mod diagram;
mod draft;
mod empty_board;
mod guide;
mod layout;
mod players;
mod reasons;
mod record;
mod rules;
mod session;
mod wording;

pub use board::Board;
pub use diagram::Diagram;
pub use ludo_ai::Endings;
pub(crate) use players::Players;
pub use reasons::reason;
pub use rules::{choices, rules_in_force};
pub use session::Session;
pub use wording::{Refusal, announcement, result};

use crate::picture::Colour;

/// The name under which a session saves itself.
pub const SAVE_NAME: &str = "ludo.json";

const COLOURS: [Colour; 4] = [Colour::Red, Colour::Green, Colour::Yellow, Colour::Blue];
