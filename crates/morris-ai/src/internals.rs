//! What the project's own trainer must share with this crate: the formats of its data.
//!
//! **This is no part of the API.** Anything here may change or go in any release.

/// The opening books.
pub mod book {
    pub use crate::book::deep::{PLIES as DEEP_PLIES, guesses, write as write_deep};
    pub use crate::book::index::{is_regular, key, plies};
    pub use crate::book::sparse::{Entry, write};
    pub use crate::book::values::{PLIES, Value, value};
}

/// Where the curves from scores to chances are given.
pub mod chances {
    pub use crate::chances::{KNOTS, is_placing};
}

/// The networks' inputs, stages and weights.
pub mod network {
    pub use crate::network::inference::{Activations, activations};
    pub use crate::network::inputs::Inputs;
    pub use crate::network::layout::*;
    pub use crate::network::stages::{Family, Stage};
}

/// The files of solved positions.
#[cfg(feature = "suite")]
pub mod solved {
    pub use crate::suite::solved::write;
}
