//! The sessions, used as a front end uses them.

mod any_actions;
mod clocks;
mod custom;
mod dice;
mod earlier;
mod guides;
mod helpers;
mod history;
mod languages;
mod ludo;
mod morris;
mod players;
mod puzzles;
mod records;
mod relatives;
mod reviews;
mod saves;
mod seats;
mod sharing;
mod studies;
mod tapping;
