#![doc = include_str!("../README.md")]
#![no_std]
#![cfg_attr(docsrs, feature(doc_cfg))]

extern crate alloc;

mod dice;
mod event;
mod game;
mod legality;
mod movegen;
mod moves;
mod notation;
mod outcome;
mod play;
mod player;
mod ply;
mod position;
mod record;
mod rules;
#[cfg(feature = "serde")]
mod serial;
mod setup;
mod tokens;
mod track;

pub use dice::{Dice, Roll};
pub use event::Event;
pub use game::Game;
pub use game_text::{ParseError, RecordError, Tags};
pub use legality::PlayError;
pub use moves::{Move, MoveIter, MoveList, Token};
pub use outcome::{Outcome, Reason};
pub use player::{Player, PlayerSet};
pub use ply::{Capture, PassReason, Ply};
pub use position::Position;
pub use record::Record;
pub use rules::{HouseRule, Rules};
pub use setup::{Setup, SetupError};
pub use track::{Place, Progress, Square};
