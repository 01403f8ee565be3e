//! Runs the code in the README and the docs. Only a library has documentation tests, so this is the
//! root package's library, and it holds nothing else.
#![cfg_attr(doctest, doc = include_str!("../../README.md"))]
#![cfg_attr(doctest, doc = include_str!("../../docs/adding-a-game.md"))]
#![cfg_attr(doctest, doc = include_str!("../../docs/front-ends.md"))]
#![cfg_attr(doctest, doc = include_str!("../../docs/ludo-analysis.md"))]
#![cfg_attr(doctest, doc = include_str!("../../docs/measuring.md"))]
#![cfg_attr(doctest, doc = include_str!("../../docs/records.md"))]
