//! What holds for the whole public API. It is tested from here, because this crate depends on all
//! the others.

mod extremes;
mod traits;
