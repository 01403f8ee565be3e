//! The searches that are timed, which are the same on every target. Each returns a signature of
//! what it has found.
#![allow(unsafe_code, reason = "JavaScript calls each search by its name")]

mod ludo;
mod morris;

pub use ludo::search_ludo;
pub use morris::search_morris;
