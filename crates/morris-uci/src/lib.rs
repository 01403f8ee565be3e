#![doc = include_str!("../README.md")]
#![cfg_attr(docsrs, feature(doc_cfg))]

mod driver;
mod info;
mod server;
#[cfg(feature = "suite")]
pub mod suite;

pub use driver::{Engine, EngineError};
pub use server::Server;

/// For the project's fuzzer. **This is no part of the API.**
#[doc(hidden)]
pub use server::command::read_only;

/// The first word of a text, in lower case, and the rest.
fn first_word(text: &str) -> (String, &str) {
    let text = text.trim();
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (word.to_lowercase(), rest.trim_start())
}

/// Each move with a space before it.
fn spaced(moves: &[morris_rules::Move]) -> String {
    moves.iter().map(|mv| format!(" {mv}")).collect()
}
