//! A game of Morris as a front end sees it.
//!
//! A [`Session`] is a [`GameSession`](crate::GameSession), and also has methods in the types of
//! `morris-rules`. Pictures and sentences need no session:
//!
//! ```
//! use game_session::Language::English;
//! use game_session::morris::{self, Diagram};
//! use morris_rules::Position;
//!
//! let position: Position = "white=a7,d7 black=b6 hand=7,8 turn=black".parse()?;
//! let block = "g7".parse()?;
//!
//! assert_eq!(morris::announcement(&position, block, English), "Black places on g7.");
//! assert_eq!(morris::reason(&position, block, English), "It blocks the mill on g7.");
//! let svg = Diagram::new(&position).with_suggestion(block).picture().to_svg();
//! # Ok::<(), morris_rules::ParseError>(())
//! ```

mod choosing;
mod diagram;
mod guide;
mod history;
mod men;
mod menu;
mod question;
mod reasons;
mod record;
mod rules;
mod runs;
mod session;
mod settings;
mod showing;
mod state;
mod thinking;
mod turns;
mod wording;

pub use crate::view::Direction;
pub use diagram::Diagram;
pub use guide::guide;
pub use morris_ai::{Level, Strength};
pub(crate) use question::Question;
pub use reasons::reason;
pub use rules::{rules_in_force, variant_name};
pub use runs::Run;
pub use session::{SAVE_NAME, Session};
pub use settings::{Seat, Settings};
pub use turns::{Refusal, Stage};
pub use wording::{announcement, level_name, player_name, result, seat_name};

use crate::picture::Colour;

const COLOURS: [Colour; 2] = [Colour::White, Colour::Black];
