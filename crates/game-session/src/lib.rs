#![doc = include_str!("../README.md")]
#![no_std]
#![cfg_attr(docsrs, feature(doc_cfg))]

extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

#[cfg(feature = "std")]
mod files;
#[cfg(any(feature = "morris", feature = "ludo"))]
mod job;
mod label;
mod language;
#[cfg(any(feature = "morris", feature = "ludo"))]
mod loaded;
#[cfg(feature = "ludo")]
pub mod ludo;
#[cfg(feature = "morris")]
pub mod morris;
mod notice;
pub mod picture;
mod records;
#[cfg(any(feature = "morris", feature = "ludo"))]
mod saves;
#[cfg(any(feature = "morris", feature = "ludo"))]
mod seat;
mod storage;
mod tip;

#[cfg(feature = "std")]
pub use files::FileStorage;
pub use game_ai::StopHandle;
#[cfg(any(feature = "morris", feature = "ludo"))]
pub use job::{Answer, Job};
pub use label::Label;
pub use language::Language;
pub use notice::Notice;
#[cfg(any(feature = "morris", feature = "ludo"))]
pub use seat::Seat;
pub use storage::{MAX_SAVE, MemoryStorage, Storage, StorageError};
pub use tip::Tip;
