//! A game of Morris as a front end sees it.
//!
//! A [`Session`] is a [`GameSession`](crate::GameSession). Its [menu](crate::Menu) has the seats
//! `strength-1` to `strength-10`, with tables `perfect`, and these fields of its own.
//!
//! | Key | Values |
//! |---|---|
//! | `variant` | `nine-mens`, `three-mens`, `six-mens`, `twelve-mens`, `lasker` or `morabaraba` |
//! | `limit` | `none`, or the moves without a mill that draw |
//! | `no-flying`, `repetition`, `capture-in-mills`, `double-capture` | `yes` or `no` |
//!
//! Pictures and sentences need no session:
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

mod board;
mod diagram;
mod draft;
mod guide;
mod men;
mod players;
mod reasons;
mod record;
mod rules;
mod session;
mod wording;

pub use board::Board;
pub use diagram::Diagram;
pub(crate) use players::Players;
pub use reasons::reason;
pub use rules::{choices, rules_in_force};
pub use session::Session;
pub use wording::{Refusal, announcement, result};

use crate::picture::Colour;

/// The name under which a session saves itself.
pub const SAVE_NAME: &str = "morris.json";

const COLOURS: [Colour; 2] = [Colour::White, Colour::Black];
