//! How another engine can fail.

use std::time::Duration;

/// Why an [`Engine`](crate::Engine) gave no move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum EngineError {
    /// The program could not be started, for this reason.
    #[error("the engine cannot be started: {0}")]
    NotStarted(String),
    /// The program has ended, or closed its input or output.
    #[error("the engine has quit")]
    Quit,
    /// It did not answer in time.
    #[error("the engine did not answer with {awaited} within {} ms", allowed.as_millis())]
    #[non_exhaustive]
    Late {
        /// The word that it should have answered with.
        awaited: &'static str,
        /// How long it had.
        allowed: Duration,
    },
    /// It reported an error, in this line.
    #[error("the engine says {0:?}")]
    Reported(String),
    /// An option was given a value that the engine does not list for it.
    #[error("the engine's option {name} cannot be {value:?}: it must be {allowed}")]
    #[non_exhaustive]
    OutOfRange {
        /// The option.
        name: String,
        /// What it was given.
        value: String,
        /// The values that it takes, in words.
        allowed: String,
    },
    /// Its answer is not a legal move.
    #[error("the engine's move {answer:?} is not legal: {reason}")]
    #[non_exhaustive]
    Illegal {
        /// What it answered.
        answer: String,
        /// What is wrong with that.
        reason: String,
    },
    /// The game cannot be described to it, for this reason.
    #[error("the engine cannot be told of this game: {0}")]
    Unsupported(String),
}

/// As much of an engine's text as an error message should hold.
pub(super) fn shortened(text: &str) -> String {
    text.chars().take(200).collect()
}
