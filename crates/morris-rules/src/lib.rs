#![doc = include_str!("../README.md")]
#![no_std]
#![cfg_attr(docsrs, feature(doc_cfg))]

extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

mod ban;
mod bitboard;
mod board;
mod fen;
mod game;
mod key;
mod legality;
mod mfen;
mod move_list;
mod movegen;
mod moves;
mod notation;
mod outcome;
mod play;
mod player;
mod point;
mod point_set;
mod position;
mod record;
mod rules;
#[cfg(feature = "serde")]
mod serial;
mod setup;
mod symmetry;
mod variant;

pub use board::Board;
pub use game::Game;
pub use game_text::{
    Mark, Note, Notes, ParseError, RecordError, RecordErrorKind, RecordWarning, RecordWarningKind,
    Tags, Variation,
};
pub use legality::PlayError;
pub use move_list::{MoveIter, MoveList};
pub use moves::Move;
pub use outcome::{Outcome, Reason};
pub use player::Player;
pub use point::Point;
pub use point_set::{PointIter, PointSet};
pub use position::{Phase, Position};
pub use record::{Record, RecordReader};
pub use rules::Rules;
pub use setup::{Setup, SetupError};
pub use symmetry::Symmetry;
pub use variant::Variant;
