//! The shipped weights, and the forward pass through them.
//!
//! Every loop over a row has a fixed length, so the compiler turns it into vector instructions. The
//! pass is inlined whole, down to the inputs, so that the copy for AVX2 has all of it compiled for
//! AVX2.

use super::inputs::{INPUTS, Inputs};
use super::seats::SEATS;
use ludo_rules::{HouseRule, Position};

/// The units in the hidden layer.
pub const HIDDEN: usize = 96;
/// What a weight of 1 is stored as, from an input to a hidden unit.
pub const HIDDEN_SCALE: f32 = 512.0;
/// What a weight of 1 is stored as, from a hidden unit to an output.
pub const OUTPUT_SCALE: f32 = 1024.0;

/// One number for each hidden unit.
type Row = [i16; HIDDEN];

const ROW_BYTES: usize = size_of::<Row>();

/// A file of weights: rows of 16-bit numbers with the low byte first, and no header. Each row
/// fills three whole cache lines.
///
/// ```text
/// | input 0 | input 1 | ... | input INPUTS - 1 | seat 0 | seat 1 | seat 2 | seat 3 |
/// |<------------ to the hidden layer --------->|<------------- from it ----------->|
/// ```
#[repr(align(64))]
pub(super) struct Weights([u8; (INPUTS + SEATS) * ROW_BYTES]);

static TWO: Weights = Weights(*include_bytes!("../../weights/two.bin"));
static THREE: Weights = Weights(*include_bytes!("../../weights/three.bin"));
static FOUR: Weights = Weights(*include_bytes!("../../weights/four.bin"));
static TEAMS: Weights = Weights(*include_bytes!("../../weights/teams.bin"));
static NO_SAFE_SQUARES: Weights = Weights(*include_bytes!("../../weights/unsafe.bin"));

impl Weights {
    /// The weights that were trained on games most like this one.
    #[inline]
    pub(super) fn for_position(position: &Position) -> &'static Self {
        if position.rules().has(HouseRule::Teams) {
            return &TEAMS;
        }
        if position.rules().has(HouseRule::NoSafeSquares) {
            return &NO_SAFE_SQUARES;
        }
        match position.playing().len() {
            4 => &FOUR,
            3 => &THREE,
            _ => &TWO,
        }
    }

    /// Each seat's logit, times both scales, from the fastest code that the processor can run.
    #[allow(unsafe_code, reason = "to call the code for AVX2")]
    #[inline]
    pub(super) fn logits(&self, position: &Position) -> [i32; SEATS] {
        #[cfg(all(feature = "std", target_arch = "x86_64"))]
        if std::is_x86_feature_detected!("avx2") && std::is_x86_feature_detected!("bmi2") {
            // SAFETY: the processor has just been found to have both features.
            return unsafe { self.forward_avx2(position) };
        }
        self.forward(position)
    }

    /// The same code as [`forward`](Self::forward), compiled for wider vectors.
    #[cfg(all(feature = "std", target_arch = "x86_64"))]
    #[target_feature(enable = "avx2,bmi2")]
    fn forward_avx2(&self, position: &Position) -> [i32; SEATS] {
        self.forward(position)
    }

    #[inline(always)]
    fn forward(&self, position: &Position) -> [i32; SEATS] {
        // Few inputs are on, so the first layer is a sum of their rows, with no multiplication.
        let mut hidden = [0i16; HIDDEN];
        for input in Inputs::of(position).iter() {
            for (sum, weight) in hidden.iter_mut().zip(self.row(input)) {
                *sum = sum.saturating_add(weight);
            }
        }

        let mut logits = [0; SEATS];
        for (seat, logit) in logits.iter_mut().enumerate() {
            *logit = relu_dot(&hidden, self.row(INPUTS + seat));
        }
        logits
    }

    #[inline(always)]
    fn row(&self, index: usize) -> Row {
        let (rows, _) = self.0.as_chunks::<ROW_BYTES>();
        let bytes = &rows[index];
        core::array::from_fn(|unit| i16::from_le_bytes([bytes[2 * unit], bytes[2 * unit + 1]]))
    }
}

/// The dot product of the weights with the hidden sums, of which the negative ones count as 0.
#[inline(always)]
fn relu_dot(hidden: &Row, weights: Row) -> i32 {
    let mut total = 0i32;
    for (&sum, weight) in hidden.iter().zip(weights) {
        let activation = sum.max(0);
        total = total.wrapping_add(i32::from(activation) * i32::from(weight));
    }
    total
}

#[cfg(test)]
mod tests {
    use super::*;
    use ludo_rules::Dice;

    #[test]
    fn the_code_chosen_at_run_time_equals_the_portable_code() {
        let mut position = Position::default();
        let mut dice = Dice::new(1);
        while position.outcome().is_none() {
            assert_eq!(FOUR.logits(&position), FOUR.forward(&position));

            let roll = dice.roll();
            position = position.play(roll, position.legal_moves(roll)[0]).unwrap();
        }
    }
}
