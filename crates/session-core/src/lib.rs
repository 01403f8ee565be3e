#![doc = include_str!("../README.md")]
#![no_std]
#![cfg_attr(docsrs, feature(doc_cfg))]

extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

mod action;
mod catalogue;
mod clock;
pub mod custom;
mod dice;
#[cfg(feature = "std")]
mod files;
mod game;
mod guide;
mod interface;
mod job;
mod language;
mod menu;
mod message;
mod notice;
pub mod picture;
mod record_messages;
mod refusal;
mod saves;
mod seat;
mod session;
mod storage;
pub mod view;
mod viewer;

pub use action::Action;
pub use catalogue::Catalogue;
#[cfg(feature = "po")]
pub use catalogue::CatalogueError;
pub use clock::TimeControl;
#[cfg(feature = "std")]
pub use files::FileStorage;
pub use game_ai::StopHandle;
pub use guide::{Guide, Page};
pub use interface::{Export, GameSession, Status};
pub use job::{Answer, Job, Thinker};
pub use language::Language;
pub use menu::{Choices, Field, Input, Menu, Offer, Preset, PuzzleSet, Section};
pub use message::Message;
pub use notice::Notice;
pub use refusal::Refused;
pub use saves::is_save;
pub use seat::{Level, Seat};
pub use storage::{MAX_SAVE, MemoryStorage, Storage, StorageError};
#[doc(inline)]
pub use view::View;
pub use viewer::Viewer;
