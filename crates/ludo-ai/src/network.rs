//! The learned evaluation: a network with one hidden layer, in integers, so that it gives the same
//! answer everywhere.

pub(crate) mod inputs;

use crate::SearchPosition;
use game_ai::{Chances, DiceEvaluator, DiceGame};
use inputs::{HIDDEN, INPUTS, Inputs, SCALES};
use ludo_rules::{HouseRule, Player, Position};

/// A row of 16-bit weights for each input, then one for each seat's output, with the low byte
/// first.
#[repr(align(64))]
struct Weights([u8; 2 * HIDDEN * (INPUTS + 4)]);

static TWO: Weights = Weights(*include_bytes!("../weights/two.bin"));
static THREE: Weights = Weights(*include_bytes!("../weights/three.bin"));
static FOUR: Weights = Weights(*include_bytes!("../weights/four.bin"));
static TEAMS: Weights = Weights(*include_bytes!("../weights/teams.bin"));
static UNSAFE: Weights = Weights(*include_bytes!("../weights/unsafe.bin"));

impl Weights {
    #[inline(always)]
    fn row(&self, number: usize) -> [i16; HIDDEN] {
        let row = &self.0.as_chunks::<{ 2 * HIDDEN }>().0[number];
        core::array::from_fn(|unit| i16::from_le_bytes([row[2 * unit], row[2 * unit + 1]]))
    }

    /// Each seat's output. The loops have a fixed length, so the compiler turns them into vector
    /// instructions.
    #[inline(always)]
    fn outputs(&self, position: &Position) -> [i32; 4] {
        let mut hidden = [0i16; HIDDEN];
        for input in Inputs::of(position).iter() {
            hidden
                .iter_mut()
                .zip(self.row(input))
                .for_each(|(sum, weight)| *sum = sum.saturating_add(weight));
        }
        let mut outputs = [0; 4];
        for (seat, output) in outputs.iter_mut().enumerate() {
            let products = hidden
                .iter()
                .zip(self.row(INPUTS + seat))
                .map(|(&sum, weight)| i32::from(sum.max(0)) * i32::from(weight));
            *output = products.fold(0, i32::wrapping_add);
        }
        outputs
    }

    /// The same code, compiled for wider vectors.
    #[cfg(all(feature = "std", target_arch = "x86_64"))]
    #[target_feature(enable = "avx2,bmi2")]
    fn wide_outputs(&self, position: &Position) -> [i32; 4] {
        self.outputs(position)
    }

    #[allow(unsafe_code)]
    fn fastest_outputs(&self, position: &Position) -> [i32; 4] {
        #[cfg(all(feature = "std", target_arch = "x86_64"))]
        if std::is_x86_feature_detected!("avx2") && std::is_x86_feature_detected!("bmi2") {
            // SAFETY: the processor has just been found to have both features.
            return unsafe { self.wide_outputs(position) };
        }
        self.outputs(position)
    }
}

/// The evaluation learned by self-play, with weights for two, three and four players, for teams,
/// and for a board without safe squares.
///
/// Under other house rules, and combinations of them, it plays well, but its chances are only
/// approximate.
///
/// ```
/// use ludo_ai::Network;
/// use ludo_rules::{Player, Position};
///
/// let position: Position = "red=50,56,56,56 yellow=yard,yard,3,20".parse()?;
/// assert!(Network::new().chance(&position, Player::Red) > 0.95);
/// # Ok::<(), ludo_rules::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Network;

impl Network {
    /// The network that ships in the crate.
    pub const fn new() -> Self {
        Self
    }

    /// The chance that a player, or the player's team, wins from here, without any search.
    pub fn chance(&self, position: &Position, player: Player) -> f32 {
        let game = SearchPosition::from(*position);
        game.side_of(player).map_or(0.0, |side| {
            game.outcome()
                .unwrap_or_else(|| self.evaluate(&game))
                .of(side)
        })
    }
}

impl DiceEvaluator<SearchPosition> for Network {
    fn evaluate(&self, game: &SearchPosition) -> Chances {
        let position = game.position();
        let weights = match position.playing().len() {
            _ if position.rules().has(HouseRule::Teams) => &TEAMS,
            _ if position.rules().has(HouseRule::NoSafeSquares) => &UNSAFE,
            4 => &FOUR,
            3 => &THREE,
            _ => &TWO,
        };
        let (outputs, present) = (
            weights.fastest_outputs(position),
            inputs::contenders(position),
        );
        let top = (0..4)
            .filter(|&seat| present[seat])
            .map(|seat| outputs[seat])
            .max()
            .unwrap_or(0);
        let odds =
            outputs.map(|output| exp(output.saturating_sub(top) as f32 / (SCALES[0] * SCALES[1])));
        game.chances_from(|player| {
            let seat = (4 + player.index() - position.turn().index()) % 4;
            if present[seat] { odds[seat] } else { 0.0 }
        })
    }
}

/// `e^x` for `x` up to 0, from arithmetic that every machine rounds alike: a short series for `x /
/// 32`, squared five times.
#[inline]
fn exp(x: f32) -> f32 {
    let small = x.clamp(-30.0, 0.0) / 32.0;
    let series = 1.0 + small * (1.0 + small / 2.0 * (1.0 + small / 3.0 * (1.0 + small / 4.0)));
    (0..5).fold(series, |power, _| power * power)
}

#[cfg(test)]
mod tests {
    use super::*;
    use ludo_rules::Dice;

    #[test]
    fn the_code_chosen_at_run_time_equals_the_portable_code() {
        let (mut position, mut dice) = (Position::default(), Dice::new(1));
        while position.outcome().is_none() {
            assert_eq!(FOUR.fastest_outputs(&position), FOUR.outputs(&position));
            let roll = dice.roll();
            position = position.play(roll, position.legal_moves(roll)[0]).unwrap();
        }
    }

    #[test]
    fn exp_is_close() {
        for (x, expected) in [
            (0.0, 1.0),
            (-1.0, 0.367_879_4),
            (-5.0, 0.006_737_9),
            (-100.0, 0.0),
        ] {
            assert!((exp(x) - expected).abs() < 1e-5, "{x}");
        }
    }
}
