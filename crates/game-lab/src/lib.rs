#![doc = include_str!("../README.md")]
//!
//! # The format of a logbook
//!
//! Each round is one line of JSON.
//!
//! | Field | Meaning |
//! |---|---|
//! | `logbook` | The format's version, 2 |
//! | `title`, `players`, `limits` | The game, and both players' names and limits. Together they name the match. In a game of two sides, the order of the players does not matter |
//! | `seed` | The round's seed. A round that two files have counts once |
//! | `games` | One for each seat: the first player's `score`; each player's `forfeited`, `moves` and `nanoseconds`; an `id`, which is the same for a repeat of the game; and the hash of its `opening`. If luck is cancelled, also the first player's `luck`. If three sides or more shared the game, also `best_other_score` |
//! | `rules`, `max_plies`, `adjudication`, `sprt` | The conditions. The first is a checksum of some random games. The last two are left out if there was none |
//! | `fingerprints` | What each player is known by: its `settings`, its `files` with their CRC-32, whether those are `complete`, and checksums of its `answers` |
//!
//! Version 1 has no conditions, fingerprints or openings. Its rounds are reused if up to 16 of
//! them, played again, have the same scores and lengths, or if the logbook is trusted.
//!
//! # Reading the figures
//!
//! - A round is one opening, and one sequence of dice, with the first player in every seat. Its
//!   games are not independent, so an interval rests on the scores of whole rounds.
//! - Players that leave nothing to chance repeat their games when an opening comes again. Such a
//!   repeat counts in the score, but narrows no interval and does not move the SPRT. Where dice or
//!   the players' own choices have led two games from an opening apart, every game from it is
//!   evidence.
//! - Where a game's outcome is shared out, the greatest share wins it, and a tie for that draws.
//! - The matches of a tournament share their openings and dice, and its intervals allow for that.
//! - An interval is 95%, and never leaves the range from 0 to 100%. A margin is the distance to its
//!   further end. Near 0 and 100% it is shown by its two ends, and a clean sweep's Elo is that of a
//!   match with half a game dropped. The Elo interval is the score's, on another scale. Simulations
//!   hold every kind to at least 93% (`cargo test --tests -- --include-ignored --nocapture
//!   coverage:: margins`).
//! - Elo counts from what is level, which is 25% against three others.
//! - A match that an SPRT stops early tends to overstate its Elo, so its interval is made wider.
//! - A player that answers late, wrongly or not at all forfeits the game, and the result says so.
#![cfg_attr(docsrs, feature(doc_cfg))]

mod contest;
mod depth;
mod error;
mod error_rate;
mod measurement;
mod monitor;
#[cfg(feature = "plot")]
mod page;
mod players;
pub mod plot;
mod table;

pub use contest::{Contest, Ladder, Logbook, MatchResult, Rating, Rung, Standing, Tournament};
pub use depth::{DepthRow, DepthTable, DepthTest};
pub use error::Error;
pub use error_rate::{ErrorRate, ErrorRates, ErrorTest};
pub use measurement::Measurement;
pub use monitor::{Monitor, Progress};
#[cfg(feature = "plot")]
pub use page::html_page;
pub use table::{Cell, Format, Table};
