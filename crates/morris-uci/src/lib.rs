#![doc = include_str!("../README.md")]
//!
//! # The protocol in detail
//!
//! A line of `info` is `depth D score cp S nodes N nps N time MS pv ...`, with `score mate M` for a
//! forced result in M moves, and `multipv K` if several lines are asked for. The last best line
//! begins with the move that is played. An answer from tables has depth 0 and a score near ±20,000,
//! or 0. A search with no time for one ply also has depth 0, and its score is a guess. With the
//! option `Ponder`, `bestmove` is followed by `ponder` and the expected reply.
//!
//! A command that fails answers `error <why>` and changes nothing, and so does an option whose
//! value is out of range. `go` always searches: it skips a word that it cannot use, and takes the
//! nearest value for a number out of range. Unknown words before a command, or after a whole one,
//! are skipped too. Each skip and each change is told in an `info string`.
//!
//! During a search, `isready`, `ponderhit`, `stop` and `quit` act at once, and the others wait
//! their turn. During `go infinite` or `go ponder`, questions are answered and changes are refused.
//! Those two hold back their `bestmove` even if the search has ended or the game is over. At the
//! end of the input, a search with a limit still finishes. `stop` and `quit` also end a `perft`
//! that has run for a second, with an error.
//!
//! | Setting | A plain `go` | A `go` with limits |
//! |---|---|---|
//! | `Level` easy or medium, `Strength` 1 to 9 | Its own depth or nodes | The same, or less if a limit comes first |
//! | `Level` hard, which is the default | A second | As far as the limits allow |
//! | `Strength` 10, which is Hard | Four million nodes | As far as the limits allow |
//! | `Level` perfect | The tables' best move where they reach, and elsewhere as Hard | The same, as far as the limits allow |
//!
//! `Threads`, `Hash`, `Book` and `Tables` play no part in the moves of the first row. Perfect
//! without tables plays as Hard, and with `Hash` 0 a search has one thread: an `info string` tells
//! of both. A damaged table gets an `error` line, and the engine plays on without it. `serve` then
//! returns that error when it ends, and `morris_engine` exits with 1.
//!
//! Sanmill's scores are turned to the mover's side, and count a man as 5. Its forced results, and
//! the depth of a timed search, are reported as unknown. It cannot play Three or Six Men's Morris
//! or a move limit below 5, so such a match is refused.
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
