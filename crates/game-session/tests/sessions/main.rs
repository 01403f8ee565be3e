//! The sessions, used as a front end uses them.

mod any_actions;
mod clocks;
mod custom;
mod helpers;
mod history;
mod ludo;
mod morris;
mod players;
mod records;
mod reviews;
mod saves;
mod sharing;
mod tapping;
