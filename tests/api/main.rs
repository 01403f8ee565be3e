//! What holds for the whole public API.

mod extremes;
mod traits;
mod translations;
