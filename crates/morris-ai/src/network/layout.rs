//! How large a network is, and how its weights are stored.
//!
//! ```text
//! 18 inputs on ──► 256 sums ──► 128 products ──► 16 units ──► log-odds
//!                  clipped      of two sums      clipped
//! ```
//!
//! A file holds its networks end to end. A network is rows of 256 bytes. A weight into the first
//! layer is one signed byte, and every other is two, with the low byte first.
//!
//! ```text
//! row        ┌───────────────────┬──────────────────┬──────────┬────────┐
//!          0 │ 16 biases of the  │ 16 weights of    │ output's │ unused │
//!            │ second layer      │ the output       │ bias     │        │
//!            ├───────────────────┴──────────────────┴──────────┴────────┤
//!    1 to 16 │ for each second-layer unit: its 128 weights              │
//!            ├──────────────────────────────────────────────────────────┤
//!   17 on    │ for each input: its 256 weights into the first layer     │
//!            └──────────────────────────────────────────────────────────┘
//! ```
//!
//! The first layer needs no biases: one input of each hand is always on, and serves as one.

/// The sums in the first layer.
pub const FIRST_UNITS: usize = 256;
/// Each sum of the first half is multiplied by its partner in the second. That lets one layer say
/// "this and that", and halves the work of the next.
pub const PRODUCTS: usize = FIRST_UNITS / 2;
/// The units in the second layer.
pub const SECOND_UNITS: usize = 16;

/// A row of weights, as the file has it.
pub type Row = [u8; FIRST_UNITS];

/// Quantisation: the integer that stands for 1.0 in the first layer's weights and sums.
pub const FIRST_SCALE: i32 = 64;
/// The same for a product.
pub const PRODUCT_SCALE: i32 = FIRST_SCALE * FIRST_SCALE;
/// The same for all later weights, biases and units.
pub const LATER_SCALE: i32 = 512;
/// The same for the output.
pub const OUTPUT_SCALE: i32 = LATER_SCALE * LATER_SCALE;

/// A first-layer sum is clipped to lie between 0 and this, so that a product fits in 16 bits.
pub const FIRST_CEILING: i16 = 127;
/// A second-layer unit is clipped to lie between 0 and this.
pub const SECOND_CEILING: i32 = 8 * LATER_SCALE;
/// No weight is further from 0 than this, so that every sum fits in its integer.
pub const MAX_WEIGHT: f32 = FIRST_CEILING as f32 / FIRST_SCALE as f32;

/// The row that holds the biases and the output's weights.
pub const OUTPUT_ROW: usize = 0;
/// The row of the second layer's first unit.
pub const SECOND_LAYER_ROW: usize = 1;
/// The row of the first input.
pub const INPUT_ROW: usize = SECOND_LAYER_ROW + SECOND_UNITS;

/// Where the second layer's biases start in [`OUTPUT_ROW`], counted in weights.
pub const SECOND_BIASES: usize = 0;
/// Where the output's weights start.
pub const OUTPUT_WEIGHTS: usize = SECOND_BIASES + SECOND_UNITS;
/// Where the output's bias is.
pub const OUTPUT_BIAS: usize = OUTPUT_WEIGHTS + SECOND_UNITS;

/// The output is in log-odds: a win is as likely as not at this value, and a loss at its negation.
pub const THRESHOLD: f32 = 3.0;
