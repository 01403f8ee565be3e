//! The tests of `morris-ai`, as one program, which builds sooner than several.

mod book;
#[cfg(feature = "solver")]
mod perfect;
mod play;
#[cfg(feature = "solver")]
mod solved;
mod strengths;
#[cfg(feature = "suite")]
mod suite;
