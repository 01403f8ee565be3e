//! A game of Morris as a front end sees it.

mod choosing;
mod cursor;
mod diagram;
mod guide;
mod men;
mod session;
mod settings;
mod thinking;
mod wording;

pub use choosing::{Refusal, Stage};
pub use cursor::Direction;
pub use diagram::Diagram;
pub use guide::guide;
pub use morris_ai::Level;
pub use session::{SAVE_NAME, Session};
pub use settings::{Seat, Settings};
pub use wording::{level_name, player_name, seat_name, variant_name};

use crate::picture::Colour;

const COLOURS: [Colour; 2] = [Colour::White, Colour::Black];
