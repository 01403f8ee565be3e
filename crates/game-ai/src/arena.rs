//! Matches between two players, with margins of error.
//!
//! A match is a number of rounds. In each, the first player takes every seat once, from the same
//! opening and with the same dice, and the second player takes the other seats. Each round depends
//! only on its seed, so a match gives the same result on any number of threads, and can be resumed,
//! or shared among machines, by ranges of seeds.
//!
//! A player is a closure, made afresh for each game from a seed.
//!
//! ```
#![doc = include_str!("doctests/nim.txt")]
//! use game_ai::arena::{Arena, Turn};
//! use game_ai::{Limits, Rng, Searcher};
//!
//! let searching = |_seed| {
//!     let mut searcher = Searcher::new(|_: &Nim| 0);
//!     move |turn: Turn<Nim>| searcher.search(turn.game, &Limits::depth(20)).best_move()
//! };
//! let random = |seed| {
//!     let mut rng = Rng::new(seed);
//!     move |turn: Turn<Nim>| rng.choose(turn.legal_moves)
//! };
//! let opening = |seed| Nim { sticks: 15 + (seed % 4) as u8, turn: 0 };
//! let results = Arena::new(10).play(opening, searching, random, |_| {});
//! assert!(results.score() > 0.8, "{results}");
//! ```

mod referee;
mod results;
mod schedule;
mod sprt;

pub use referee::Turn;
pub use results::Results;
pub use schedule::Arena;
pub use sprt::Sprt;
