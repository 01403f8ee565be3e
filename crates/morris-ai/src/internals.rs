//! What the project's own trainer must share with this crate: the formats of its data.
//!
//! **This is no part of the API.** Anything here may change or go in any release.

/// The opening book's entries.
pub mod book {
    pub use crate::book::entry::{Entry, PLIES, Value, key, plies};
    pub use crate::book::value;
}

/// The networks' inputs, stages and weights.
pub mod network {
    pub use crate::network::inputs::{INPUTS, for_each_active_input};
    pub use crate::network::layout::*;
    pub use crate::network::stages::{
        FLYING_STAGES, PLACING_STAGES, SLIDING_STAGES, STAGES, stage,
    };
}
