//! How large a network is, and how its weights are stored.
//!
//! The first layer comes in tiles of 32 units, and a network has as many as it deserves. Its file
//! is the head and then the tiles, with no header.
//!
//! ```text
//! head  ┌────────────────────────────────────────────────────────────────┐
//!       │ for each of the 4 × 8 summary numbers: its 16 weights (f32)    │
//!       │ the second layer's 16 biases (f32)                             │
//!       │ the output's 16 weights (f32)                                  │
//! tile  ├────────────────────────────────────────────────────────────────┤
//!       │ for each of its 32 units: its 8 weights into the summary (f32) │
//!       │ for each input: its 32 weights into the units (i16)            │
//!       └────────────────────────────────────────────────────────────────┘
//! ```
//!
//! Every number has its low byte first. The first layer needs no biases: one input for the turn is
//! always on, and serves as one.

use super::seats::SEATS;

/// The first layer's units in one tile. An input's weights for them fill one cache line.
pub const TILE_UNITS: usize = 32;
/// The numbers that sum up a seat.
pub const SUMMARY: usize = 8;
/// What the second layer reads: the summaries of all seats.
pub const SECOND_INPUTS: usize = SEATS * SUMMARY;
/// The units in the second layer.
pub const SECOND_UNITS: usize = 16;

/// Quantisation: the integer that stands for 1.0 in the first layer's weights and sums.
pub const FIRST_SCALE: f32 = 2048.0;

/// A network is fastest if its first byte lies at a multiple of this.
pub const ALIGNMENT: usize = 64;

const FIRST_ROW: usize = size_of::<[i16; TILE_UNITS]>();
const SUMMARY_ROW: usize = size_of::<[f32; SUMMARY]>();
const HEAD_ROW: usize = size_of::<[f32; SECOND_UNITS]>();

const BIASES: usize = SECOND_INPUTS;
const OUTPUT: usize = BIASES + 1;
const HEAD_BYTES: usize = (OUTPUT + 1) * HEAD_ROW;

const SUMMARY_BYTES: usize = TILE_UNITS * SUMMARY_ROW;

/// The weights of one network, read in place from the bytes of its file.
#[derive(Clone, Copy, Debug)]
pub struct Weights<'a> {
    head: &'a [u8; HEAD_BYTES],
    tiles: &'a [u8],
    tile_bytes: usize,
}

impl<'a> Weights<'a> {
    /// The weights in a file, unless it is not of the size of a network with so many inputs.
    pub const fn new(bytes: &'a [u8], inputs: usize) -> Option<Self> {
        let tile_bytes = SUMMARY_BYTES + inputs * FIRST_ROW;
        match bytes.split_first_chunk() {
            Some((head, tiles @ [_, ..])) if tiles.len().is_multiple_of(tile_bytes) => Some(Self {
                head,
                tiles,
                tile_bytes,
            }),
            _ => None,
        }
    }

    /// How many inputs it has.
    pub const fn inputs(self) -> usize {
        (self.tile_bytes - SUMMARY_BYTES) / FIRST_ROW
    }

    /// The tiles of the first layer.
    #[inline(always)]
    pub fn tiles(self) -> impl Iterator<Item = Tile<'a>> {
        // `chunks_exact` would divide, once for each seat of each position.
        let mut rest = self.tiles;
        core::iter::from_fn(move || rest.split_off(..self.tile_bytes).map(Tile))
    }

    /// The weights from one summary number into the second layer.
    #[inline(always)]
    pub fn second(self, input: usize) -> [f32; SECOND_UNITS] {
        self.head_row(input)
    }

    /// The second layer's biases.
    #[inline(always)]
    pub fn biases(self) -> [f32; SECOND_UNITS] {
        self.head_row(BIASES)
    }

    /// The weights from the second layer into the logit.
    #[inline(always)]
    pub fn output(self) -> [f32; SECOND_UNITS] {
        self.head_row(OUTPUT)
    }

    #[inline(always)]
    fn head_row(self, row: usize) -> [f32; SECOND_UNITS] {
        let (rows, _) = self.head.as_chunks::<HEAD_ROW>();
        floats(&rows[row])
    }
}

/// The weights into and out of 32 units of the first layer.
#[derive(Clone, Copy, Debug)]
pub struct Tile<'a>(&'a [u8]);

impl Tile<'_> {
    /// The weights from one input into the units, times [`FIRST_SCALE`].
    #[inline(always)]
    pub fn first(self, input: usize) -> [i16; TILE_UNITS] {
        let (rows, _) = self.0[SUMMARY_BYTES..].as_chunks::<FIRST_ROW>();
        let (numbers, _) = rows[input].as_chunks();

        let mut weights = [0; TILE_UNITS];
        for (weight, &bytes) in weights.iter_mut().zip(numbers) {
            *weight = i16::from_le_bytes(bytes);
        }
        weights
    }

    /// The weights from one unit into the summary.
    #[inline(always)]
    pub fn summary(self, unit: usize) -> [f32; SUMMARY] {
        let (rows, _) = self.0[..SUMMARY_BYTES].as_chunks::<SUMMARY_ROW>();
        floats(&rows[unit])
    }
}

#[inline(always)]
fn floats<const N: usize>(row: &[u8]) -> [f32; N] {
    let (numbers, _) = row.as_chunks();
    let mut floats = [0.0; N];
    for (float, &bytes) in floats.iter_mut().zip(numbers) {
        *float = f32::from_le_bytes(bytes);
    }
    floats
}
