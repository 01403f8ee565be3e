#![doc = include_str!("../README.md")]
#![no_std]
#![cfg_attr(docsrs, feature(doc_cfg))]

extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

mod board;
mod capture;
mod dice;
mod game;
mod key;
mod legality;
mod move_list;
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
mod traditional;

pub use board::{Board, Place, Progress, Square};
pub use dice::{Dice, Roll};
pub use game::{Event, Game};
pub use game_text::{
    Mark, Note, Notes, ParseError, RecordError, RecordErrorKind, RecordWarning, RecordWarningKind,
    Tags, Variation,
};
pub use legality::PlayError;
pub use move_list::{MoveIter, MoveList};
pub use moves::{Move, Token};
pub use outcome::{Outcome, Reason};
pub use player::{Player, PlayerIter, PlayerSet};
pub use ply::{Capture, PassReason, Ply};
pub use position::Position;
pub use record::{Record, RecordReader};
pub use rules::{HouseRule, Rules, Variant};
pub use setup::{Setup, SetupError};
