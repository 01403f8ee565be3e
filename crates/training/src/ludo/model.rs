//! The network of `ludo-ai` in floating point, and its file.

use crate::vector;
use game_ai::Rng;
use game_learn::parts::random_row;
use ludo_ai::internals::{
    ALIGNMENT, Encoding, FIRST_SCALE, SECOND_INPUTS, SECOND_UNITS, SUMMARY, TILE_UNITS, Weights,
};
use std::array;

// How far from 0 the weights start. Most inputs start at 0, so that one which is rarely on, or
// never, adds no noise.
const TOKEN_SPREAD: f32 = 0.15;
const SUMMARY_SPREAD: f32 = 0.15;
const SECOND_SPREAD: f32 = 0.3;
const OUTPUT_SPREAD: f32 = 0.2;

/// A number for each weight of a network: the weight itself, or the loss's slope along it.
pub(super) struct Model {
    pub(super) tiles: Vec<Tile>,
    pub(super) second: [[f32; SECOND_UNITS]; SECOND_INPUTS],
    pub(super) biases: [f32; SECOND_UNITS],
    pub(super) output: [f32; SECOND_UNITS],
}

/// The same for one tile of the first layer.
#[derive(Clone)]
pub(super) struct Tile {
    /// A row for each input.
    pub(super) first: Vec<[f32; TILE_UNITS]>,
    pub(super) summary: [[f32; SUMMARY]; TILE_UNITS],
}

impl Model {
    fn zero(tiles: usize, inputs: usize) -> Self {
        let tile = Tile {
            first: vec![[0.0; TILE_UNITS]; inputs],
            summary: [[0.0; SUMMARY]; TILE_UNITS],
        };
        Self {
            tiles: vec![tile; tiles],
            second: [[0.0; SECOND_UNITS]; SECOND_INPUTS],
            biases: [0.0; SECOND_UNITS],
            output: [0.0; SECOND_UNITS],
        }
    }

    fn inputs(&self) -> usize {
        self.tiles[0].first.len()
    }

    /// A model of the same shape, with every number 0.
    pub(super) fn zeroed(&self) -> Self {
        Self::zero(self.tiles.len(), self.inputs())
    }

    /// A model that knows nothing yet.
    pub(super) fn random(tiles: usize, encoding: &Encoding, rng: &mut Rng) -> Self {
        let mut model = Self::zero(tiles, encoding.inputs());
        for tile in &mut model.tiles {
            tile.first[encoding.token_inputs()].fill_with(|| random_row(TOKEN_SPREAD, rng));
            tile.summary = array::from_fn(|_| random_row(SUMMARY_SPREAD, rng));
        }
        model.second = array::from_fn(|_| random_row(SECOND_SPREAD, rng));
        model.biases = random_row(OUTPUT_SPREAD, rng);
        model.output = random_row(OUTPUT_SPREAD, rng);
        model
    }

    /// All its numbers, part by part.
    pub(super) fn parts(&mut self) -> Vec<&mut [f32]> {
        let mut parts = vec![
            self.second.as_flattened_mut(),
            &mut self.biases,
            &mut self.output,
        ];
        for tile in &mut self.tiles {
            parts.push(tile.summary.as_flattened_mut());
            parts.push(tile.first.as_flattened_mut());
        }
        parts
    }

    /// The network as it ships, with its first layer rounded.
    pub(super) fn to_file(&self) -> NetworkFile {
        let mut bytes = Vec::new();
        append_floats(&mut bytes, self.second.as_flattened());
        append_floats(&mut bytes, &self.biases);
        append_floats(&mut bytes, &self.output);
        for tile in &self.tiles {
            append_floats(&mut bytes, tile.summary.as_flattened());
            for weight in tile.first.as_flattened() {
                let rounded = (weight * FIRST_SCALE).round() as i16;
                bytes.extend(rounded.to_le_bytes());
            }
        }
        NetworkFile::new(&bytes, self.inputs()).expect("the bytes are laid out as a network's")
    }
}

fn append_floats(bytes: &mut Vec<u8>, floats: &[f32]) {
    bytes.extend(floats.iter().flat_map(|float| float.to_le_bytes()));
}

impl From<Weights<'_>> for Model {
    fn from(weights: Weights<'_>) -> Self {
        let tiles = weights.tiles().map(|tile| Tile {
            first: (0..weights.inputs())
                .map(|input| vector::scaled(&tile.first(input), 1.0 / FIRST_SCALE))
                .collect(),
            summary: array::from_fn(|unit| tile.summary(unit)),
        });
        Self {
            tiles: tiles.collect(),
            second: array::from_fn(|input| weights.second(input)),
            biases: weights.biases(),
            output: weights.output(),
        }
    }
}

/// The bytes of a network, kept where they are fastest to read.
pub(super) struct NetworkFile {
    buffer: Vec<u8>,
    /// The bytes before this are padding.
    start: usize,
    inputs: usize,
}

impl NetworkFile {
    /// A copy of the bytes, unless they are not of the size of a network with so many inputs.
    pub(super) fn new(bytes: &[u8], inputs: usize) -> Option<Self> {
        Weights::new(bytes, inputs)?;

        let mut buffer: Vec<u8> = Vec::with_capacity(ALIGNMENT + bytes.len());
        let start = buffer.as_ptr().align_offset(ALIGNMENT);
        buffer.resize(start, 0);
        buffer.extend(bytes);
        Some(Self {
            buffer,
            start,
            inputs,
        })
    }

    pub(super) fn bytes(&self) -> &[u8] {
        &self.buffer[self.start..]
    }

    pub(super) fn weights(&self) -> Weights<'_> {
        Weights::new(self.bytes(), self.inputs).expect("the size has been checked")
    }
}
