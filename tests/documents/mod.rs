//! Runs the code in the README and the docs.
#![doc = include_str!("../../README.md")]
#![doc = include_str!("../../docs/adding-a-game.md")]
#![doc = include_str!("../../docs/front-ends.md")]
#![doc = include_str!("../../docs/ludo-analysis.md")]
#![doc = include_str!("../../docs/measuring.md")]
#![doc = include_str!("../../docs/records.md")]
