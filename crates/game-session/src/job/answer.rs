//! What a job has found. None of it is in words, so it serves every language.

use super::Thinker;
use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;
use serde::{Deserialize, Serialize};

/// The result of a [`Job`](super::Job).
///
/// It also takes the computer's search table back to the session, for the next move. One that goes
/// through `serde` leaves the table behind: a worker keeps its own in a [`Thinker`].
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Answer {
    pub(crate) ticket: u32,
    pub(crate) thought: Box<Thought>,
    #[serde(skip)]
    pub(crate) thinker: Thinker,
}

impl Answer {
    /// The number of the job that it answers.
    pub fn ticket(&self) -> u32 {
        self.ticket
    }

    /// The move as it is written. It is empty if the job was not for a move.
    pub fn choice(&self) -> &str {
        &self.thought.choice
    }

    /// Each side's chance of winning after that move, with a draw as half a win. It is empty if the
    /// player does not say.
    pub fn chances(&self) -> &[f32] {
        &self.thought.chances
    }
}

impl PartialEq for Answer {
    fn eq(&self, other: &Self) -> bool {
        self.ticket == other.ticket && self.thought == other.thought
    }
}

impl Eq for Answer {}

/// The result of one slice of thinking.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Thought {
    pub(crate) choice: String,
    /// By side.
    pub(crate) chances: Vec<f32>,
    pub(crate) analysis: Option<Analysis>,
    /// Set if a player of the user's own has given no legal move.
    pub(crate) forfeits: bool,
    /// A table that could not be used.
    pub(crate) trouble: Option<String>,
    #[serde(skip)]
    pub(crate) depth: u32,
    /// Whether another slice would be of use.
    #[serde(skip)]
    pub(crate) wants_more: bool,
}

impl Thought {
    pub(crate) fn choice(choice: String) -> Self {
        Self {
            choice,
            ..Self::default()
        }
    }

    pub(crate) fn chances(chances: Vec<f32>) -> Self {
        Self {
            chances,
            ..Self::default()
        }
    }

    /// A review, or the wish for another slice if it is not finished.
    pub(crate) fn review(analysis: Option<Analysis>) -> Self {
        Self {
            wants_more: analysis.is_none(),
            analysis,
            ..Self::default()
        }
    }
}

/// The findings of a review.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Analysis {
    /// The chances by side, at the start and after each step.
    pub(crate) course: Vec<Vec<f32>>,
    /// In the order of play.
    pub(crate) slips: Vec<Slip>,
    /// Only a game with dice has any.
    pub(crate) fortunes: Vec<Fortune>,
}

/// A mistake.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Slip {
    pub(crate) step: usize,
    pub(crate) played: String,
    pub(crate) better: String,
    /// The mover's chance after the move that was played.
    pub(crate) chance: f32,
    /// The mover's chance after the better one.
    pub(crate) better_chance: f32,
    /// Whether those are from tables, and not from a search.
    pub(crate) is_exact: bool,
}

impl Slip {
    pub(crate) fn cost(&self) -> f32 {
        self.better_chance - self.chance
    }
}

/// One player's luck and skill.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Fortune {
    pub(crate) side: usize,
    pub(crate) luck: f32,
    pub(crate) given_up: f32,
    pub(crate) decisions: u32,
    /// From 0 for a beginner to 4 for an expert.
    pub(crate) grade: Option<usize>,
}
