//! Matches between two players, with margins of error.
//!
//! A match is a number of rounds. In each, the first player takes every seat once, from the same
//! opening and with the same dice, and the second player takes the other seats. Each round depends
//! only on its seed, so a match gives the same result on any number of threads. The crate
//! `game-lab` builds on that to save matches, resume them and share them among machines.
//!
//! A player is any [`Agent`](crate::Agent): a searcher, a closure or a type of your own. The game
//! may be of any [kind](crate::kind). Where there may be dice, a player is not asked for a forced
//! move. A player whose limits have a [game clock](crate::Limits::with_game_clock) plays on it.
//!
//! ```
#![doc = include_str!("doctests/nim.txt")]
//! use game_ai::arena::Arena;
//! use game_ai::{Entrant, Limits, MonteCarlo, Turn};
//!
//! let searching = Entrant::new(MonteCarlo::new(0)).with_limits(Limits::nodes(1000));
//! let random = |turn: Turn<Nim>| turn.random_move();
//! let opening = |seed| Nim { sticks: 15 + (seed % 4) as u8, turn: 0 };
//! let results = Arena::new(10).run(opening, searching, random, |_| {});
//! assert!(results.score() > 0.8, "{results}");
//! ```

mod judge;
mod played;
mod referee;
mod results;
mod schedule;
mod sprt;
mod tally;

pub use judge::{Judge, ScoreRule};
pub use played::{Ending, GameResult, PlayedGame, Thought};
pub use results::Results;
pub use schedule::Arena;
pub use sprt::Sprt;
pub use tally::Tally;
