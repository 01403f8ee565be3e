//! A review, in words.

use alloc::string::String;
use alloc::vec::Vec;
use serde::{Deserialize, Serialize};

/// How a game was won and lost.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Review {
    /// One for each player.
    pub verdicts: Vec<Verdict>,
    /// The mistakes, in the order of play. With dice they are each player's worst five.
    pub mistakes: Vec<Mistake>,
}

/// What a [`Review`] has to say of one player.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Verdict {
    /// The player.
    pub side: usize,
    /// A few sentences.
    pub text: String,
    /// The player's chance of winning at the start and after each step, for a plot.
    pub course: Vec<f32>,
    /// In a game with dice, how far all the rolls have moved that chance, up or down.
    pub luck: Option<f32>,
    /// In a game with dice, the chance that the player's own choices gave up.
    pub given_up: Option<f32>,
}

/// A move that a [`Review`] has found fault with.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Mistake {
    /// Its index in the view's steps. [`Action::Show`](crate::Action::Show) with this number shows
    /// the position before it, with an arrow for it and one for the better move.
    pub step: usize,
    /// Who made it.
    pub side: usize,
    /// The chance of winning that it gave up.
    pub cost: f32,
    /// What was played and what comes of it, what was better, and why.
    pub text: String,
}
