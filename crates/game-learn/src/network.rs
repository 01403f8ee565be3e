//! A learned evaluation, and its file.
//!
//! The body of `game-learn weights` is all `f32`: a scale for each feature, and then rows of 128.
//! Those are the units' biases, the seats' biases, the weights of each of eight seats from the side
//! to move on, and the weights of each feature. A `game-learn checkpoint` serves only the run that
//! made it.

use crate::layers::{FEATURE_ROWS, Input, Layers, SEATS, UNITS};
use alloc::string::String;
use alloc::vec::Vec;
use core::f32::consts::LOG10_E;
use core::marker::PhantomData;
use core::{array, fmt};
use game_ai::format::{Format, FormatError};
use game_ai::kind::{Dice, Plain, Playable};
use game_ai::{Agent, Chances, DiceEvaluator, DiceGame, Evaluator, Game, Identity, Limits, Turn};
use smallvec::SmallVec;

const FORMAT: Format = Format::new("game-learn weights", 1);
/// The score for each unit of log-odds, on the usual scale where 400 is ten to one.
const POINTS: f32 = 400.0 * LOG10_E;

/// What a network is shown of a position. `K` is the game's [kind](game_ai::kind): write
/// `Features<Dice>` for a `DiceGame`, and `Features<General>` for a `GeneralGame`.
///
/// Describe the position **as the side to move sees it**: its own pieces, then those of the next
/// side, and so on. Plain facts serve best, each as a feature of its own with the value 1: "my piece
/// is on square 5", "the next side has 3 in hand". Amounts can stand beside them, on any scale.
pub trait Features<K = Plain>: Playable<K> {
    /// How many features there are.
    const FEATURES: usize;

    /// Calls `add` with the number and the value of each feature of an unfinished game. Numbers
    /// are below [`FEATURES`](Self::FEATURES), and a feature that is left out is 0.
    fn features(&self, add: impl FnMut(usize, f32));
}

/// An evaluation that has been learned. It gives the same answers on every machine.
///
/// | For | Give it |
/// |---|---|
/// | `Searcher` | Itself. A score of 400 is ten to one |
/// | `DiceSearcher`, in a `DiceGame` | Itself |
/// | `MonteCarlo::with_evaluation`, or `DiceSearcher` in a `GeneralGame` | [`into_fn`](Self::into_fn) |
/// | A match | Itself: it is an [`Agent`] that looks one ply ahead |
#[doc(alias("weights", "model", "nnue"))]
pub struct Network<G, K = Plain> {
    pub(crate) layers: Layers,
    game: PhantomData<fn(&G, K)>,
}

impl<G: Features<K>, K> Network<G, K> {
    pub(crate) fn new(layers: Layers) -> Self {
        Self {
            layers,
            game: PhantomData,
        }
    }

    /// Each side's chance, before any roll. In a finished game it is the result.
    pub fn chances(&self, game: &G) -> Chances {
        if let Some(result) = game.outcome() {
            return result;
        }
        let sides = game.sides().min(SEATS);
        let turn = game.turn();
        let units = self.layers.units(&self.inputs(game));
        let by_seat = self.layers.shares(&units, sides);
        let by_side: [f32; SEATS] = array::from_fn(|side| by_seat[seat_of(side, turn, sides)]);
        Chances::from_weights(&by_side[..sides])
    }

    /// [`chances`](Self::chances), as a function that owns the network.
    pub fn into_fn(self) -> impl Fn(&G) -> Chances + Clone + Send + Sync {
        move |game| self.chances(game)
    }

    /// The weights as a file, with a version and a checksum. It takes 516 bytes for each feature,
    /// and 5 kB more.
    pub fn to_bytes(&self) -> Vec<u8> {
        let Layers { scales, rows } = &self.layers;
        let numbers = scales.iter().chain(rows.as_flattened());
        FORMAT.write(|body| body.extend(numbers.flat_map(|it| it.to_le_bytes())))
    }

    /// Reads such a file.
    ///
    /// # Errors
    /// If it has no weights, is damaged, or is for another number of features.
    pub fn from_bytes(file: &[u8]) -> Result<Self, FormatError> {
        let (words, rest) = FORMAT.read(file)?.as_chunks();
        let numbers: Vec<f32> = words.iter().copied().map(f32::from_le_bytes).collect();
        if !rest.is_empty() || !numbers.iter().all(|it| it.is_finite()) {
            return Err(FormatError::Damaged);
        }
        if numbers.len() != G::FEATURES + (FEATURE_ROWS + G::FEATURES) * UNITS {
            return Err(FormatError::OtherGame("it has another number of features"));
        }

        let (scales, weights) = numbers.split_at(G::FEATURES);
        Ok(Self::new(Layers {
            scales: scales.into(),
            rows: weights.as_chunks().0.into(),
        }))
    }

    pub(crate) fn inputs(&self, game: &G) -> SmallVec<[Input; 64]> {
        let mut inputs = SmallVec::new();
        game.features(|feature, value| {
            if let Some(scale) = self.layers.scales.get(feature) {
                inputs.push((FEATURE_ROWS + feature, scale * value));
            }
        });
        inputs
    }
}

/// How many turns a side comes after the one to move.
pub(crate) fn seat_of(side: usize, turn: usize, sides: usize) -> usize {
    (side + if side < turn { sides } else { 0 }).saturating_sub(turn) % SEATS
}

impl<G: Game + Features> Evaluator<G> for Network<G> {
    fn evaluate(&self, game: &G) -> i32 {
        let units = self.layers.units(&self.inputs(game));
        let log_odds = self.layers.logit(&units, 0) - self.layers.logit(&units, 1);
        (POINTS * log_odds) as i32
    }
}

impl<G: DiceGame + Features<Dice>> DiceEvaluator<G> for Network<G, Dice> {
    fn evaluate(&self, game: &G) -> Chances {
        self.chances(game)
    }
}

impl<G: Features<K>, K> Agent<G, K> for Network<G, K> {
    fn choose_move(&mut self, turn: Turn<'_, G, K>, _: &Limits) -> Option<G::Move> {
        let valued = |&mv: &G::Move| {
            let mut next = turn.game.clone();
            next.advance(turn.roll, mv);
            (mv, self.chances(&next).of(turn.game.turn()))
        };
        let answers = turn.legal_moves.iter().map(valued);
        answers.max_by(|a, b| a.1.total_cmp(&b.1)).map(|it| it.0)
    }

    fn name(&self) -> String {
        "learned".into()
    }

    fn limits(&self) -> Limits {
        Limits::depth(1)
    }

    fn identity(&self) -> Identity {
        let file = self.to_bytes();
        let checksum = file.last_chunk().copied().map_or(0, u32::from_le_bytes);
        Identity::new(alloc::format!("weights with the checksum {checksum:08x}"))
    }
}

impl<G, K> Clone for Network<G, K> {
    fn clone(&self) -> Self {
        Self {
            layers: self.layers.clone(),
            game: PhantomData,
        }
    }
}

impl<G, K> fmt::Debug for Network<G, K> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Network")
            .field("features", &self.layers.scales.len())
            .finish_non_exhaustive()
    }
}
