//! The optimiser.

/// The share of each weight that a step takes away, for each unit of the learning rate.
const WEIGHT_DECAY: f32 = 0.01;

/// The share of itself that each average keeps at a step: Adam's β₁ and β₂.
const MEAN_KEPT: f32 = 0.9;
const SQUARE_KEPT: f32 = 0.995;

// These tiny terms keep the averages of unused inputs out of the slow subnormal range. The second
// also serves as Adam's ε, which keeps a step from dividing by 0.
const MEAN_FLOOR: f32 = 1e-20;
const SQUARE_FLOOR: f32 = 1e-10;

/// Adam, with its weight decay decoupled from the gradient (AdamW). For each weight it has moving
/// averages of the gradient and of that gradient's square.
#[derive(Clone, Debug)]
pub struct Adam {
    means: Vec<f32>,
    squares: Vec<f32>,
    /// How much of `squares` is made of gradients so far, and not of its first zeros.
    filled: f32,
}

impl Adam {
    /// An optimiser for so many weights.
    pub fn new(weights: usize) -> Self {
        Self {
            means: vec![0.0; weights],
            squares: vec![0.0; weights],
            filled: 0.0,
        }
    }

    /// Its state, for a checkpoint.
    pub fn to_bytes(&self) -> Vec<u8> {
        let numbers = self.means.iter().chain(&self.squares).chain([&self.filled]);
        numbers.flat_map(|number| number.to_le_bytes()).collect()
    }

    /// Reads that state, if it is for so many weights.
    pub fn from_bytes(bytes: &[u8], weights: usize) -> Option<Self> {
        let (words, _) = bytes.as_chunks();
        let mut means: Vec<f32> = words.iter().copied().map(f32::from_le_bytes).collect();
        let filled = means.pop().filter(|_| words.len() == 2 * weights + 1)?;
        let squares = means.split_off(weights);
        Some(Self {
            means,
            squares,
            filled,
        })
    }

    /// Moves each weight against its gradient, by up to about `rate`.
    #[inline(always)]
    pub fn step(&mut self, weights: &mut [f32], gradient: &[f32], rate: f32) {
        // The averages are poor at first, so the rate warms up as they fill.
        self.filled = SQUARE_KEPT * self.filled + (1.0 - SQUARE_KEPT);
        let rate = rate * self.filled;

        let averages = self.means.iter_mut().zip(&mut self.squares);
        for ((weight, gradient), (mean, square)) in weights.iter_mut().zip(gradient).zip(averages) {
            *mean = MEAN_KEPT * *mean + (1.0 - MEAN_KEPT) * gradient + MEAN_FLOOR;
            *square =
                SQUARE_KEPT * *square + (1.0 - SQUARE_KEPT) * gradient * gradient + SQUARE_FLOOR;
            *weight = *weight * (1.0 - WEIGHT_DECAY * rate) - rate * *mean / square.sqrt();
        }
    }
}
