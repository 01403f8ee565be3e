//! The tests of `ludo-ai`, in one program so that they are linked once.

mod endings;
mod play;
mod review;
#[cfg(feature = "suite")]
mod suite;
