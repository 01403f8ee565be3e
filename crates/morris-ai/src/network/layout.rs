//! How large a network is, and how its weights are stored.
//!
//! The file holds one network for each stage of the game. A network is [`ROWS`] rows of
//! [`FIRST_UNITS`] weights, and a weight is a signed 16-bit number with its low byte first.
//!
//! ```text
//! row       0                16               32    33           127
//!          ┌────────────────────────────────────────────────────────┐
//!   0..240 │ for each input: its weights into the first layer       │
//!          ├────────────────────────────────────────────────────────┤
//! 240..256 │ for each second-layer unit: its weights from the first │
//!          ├────────────────┬────────────────┬──────┬───────────────┤
//!      256 │ second layer's │ output's       │ its  │ unused        │
//!          │ biases         │ weights        │ bias │               │
//!          └────────────────┴────────────────┴──────┴───────────────┘
//! ```
//!
//! The first layer needs no biases: one input of each count is always on, and serves as one.

use super::inputs::INPUTS;

/// The units in the first hidden layer, and so the length of a row.
pub const FIRST_UNITS: usize = 128;
/// The units in the second hidden layer.
pub const SECOND_UNITS: usize = 16;
/// The activation is a clipped ReLU: a hidden unit's value lies between 0 and this.
pub const ACTIVATION_CEILING: i32 = 4;

/// Quantisation: the integer that stands for 1.0 in the first layer's weights, and in the values of
/// all hidden units.
pub const FIRST_SCALE: i32 = 256;
/// The integer that stands for 1.0 in all later weights and biases.
pub const LATER_SCALE: i32 = 512;

/// The row of the second layer's first unit.
pub const SECOND_LAYER_ROW: usize = INPUTS;
/// The row that holds the biases and the output's weights.
pub const LAST_ROW: usize = SECOND_LAYER_ROW + SECOND_UNITS;
/// The rows of one network.
pub const ROWS: usize = LAST_ROW + 1;

/// Where the second layer's biases start in the last row.
pub const SECOND_BIASES: usize = 0;
/// Where the output's weights start in the last row.
pub const OUTPUT_WEIGHTS: usize = SECOND_BIASES + SECOND_UNITS;
/// Where the output's bias is in the last row.
pub const OUTPUT_BIAS: usize = OUTPUT_WEIGHTS + SECOND_UNITS;
