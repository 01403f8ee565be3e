#![doc = include_str!("../README.md")]
#![no_std]
#![cfg_attr(docsrs, feature(doc_cfg))]

extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

// The modules below use its macros.
#[macro_use]
mod voice;

mod action;
mod clock;
pub mod custom;
#[cfg(feature = "std")]
mod files;
mod guide;
mod host;
mod interface;
mod job;
mod label;
mod language;
#[cfg(feature = "ludo")]
pub mod ludo;
mod menu;
#[cfg(feature = "morris")]
pub mod morris;
mod notice;
pub mod picture;
mod record_messages;
#[cfg(any(feature = "morris", feature = "ludo"))]
mod records;
mod saves;
mod seat;
mod storage;
pub mod view;

pub use action::{Action, Refused};
pub use clock::TimeControl;
#[cfg(feature = "std")]
pub use files::FileStorage;
pub use game_ai::StopHandle;
pub use guide::{Guide, Page, Tip};
pub use interface::{Export, GameSession};
pub use job::{Answer, Job, Thinker};
pub use label::Label;
pub use language::Language;
pub use menu::{Choices, Field, Input, Menu, Offer, Preset, Section};
pub use notice::Notice;
pub use saves::is_save;
pub use seat::Seat;
pub use storage::{MAX_SAVE, MemoryStorage, Storage, StorageError};
#[doc(inline)]
pub use view::View;
