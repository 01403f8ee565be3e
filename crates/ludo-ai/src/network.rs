//! The learned evaluation: a network with one hidden layer.
//!
//! ```text
//! position -> sparse inputs -> hidden layer (ReLU) -> a logit for each seat -> softmax -> chances
//! ```
//!
//! The weights are quantised to integers, and the softmax uses only arithmetic that every machine
//! rounds alike, so the network gives the same answer everywhere.

pub(crate) mod inputs;
pub(crate) mod seats;
pub(crate) mod weights;

use crate::SearchPosition;
use game_ai::{Chances, DiceEvaluator, DiceGame};
use ludo_rules::{Player, Position};
use seats::{SEATS, contending_seats, seat_of};
use weights::{HIDDEN_SCALE, OUTPUT_SCALE, Weights};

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
#[doc(alias = "Evaluation", alias = "ValueNetwork")]
pub struct Network;

impl Network {
    /// The network that ships in the crate.
    pub const fn new() -> Self {
        Self
    }

    /// The chance that a player, or the player's team, wins from here, without any search.
    #[doc(alias = "win_probability", alias = "equity")]
    pub fn chance(&self, position: &Position, player: Player) -> f32 {
        let game = SearchPosition::from(*position);
        let Some(side) = game.side_of(player) else {
            return 0.0;
        };
        let chances = game.outcome().unwrap_or_else(|| self.evaluate(&game));
        chances.of(side)
    }
}

impl DiceEvaluator<SearchPosition> for Network {
    fn evaluate(&self, game: &SearchPosition) -> Chances {
        let position = game.position();
        let logits = Weights::for_position(position).logits(position);
        let contending = contending_seats(position);
        let odds = softmax_numerators(logits, contending);

        game.chances_from(|player| {
            let seat = seat_of(player, position);
            if contending[seat] { odds[seat] } else { 0.0 }
        })
    }
}

/// The softmax of the logits, short of dividing by the sum. The best contender's logit is first
/// taken from all, which changes no ratio and keeps every power from overflowing.
#[inline]
fn softmax_numerators(logits: [i32; SEATS], contending: [bool; SEATS]) -> [f32; SEATS] {
    let best = (0..SEATS)
        .filter(|&seat| contending[seat])
        .map(|seat| logits[seat])
        .max()
        .unwrap_or(0);

    logits.map(|logit| {
        let behind = logit.saturating_sub(best);
        exp(behind as f32 / (HIDDEN_SCALE * OUTPUT_SCALE))
    })
}

/// `e^x` for `x` up to 0. The standard library's differs between platforms, and `no_std` has none.
///
/// The method is scaling and squaring: a short Taylor series is accurate near 0, so it is taken of
/// `x / 32`, and the result is squared five times.
#[inline]
fn exp(x: f32) -> f32 {
    const SQUARINGS: u32 = 5;
    /// Below this the result is as good as 0, and the series would lose its accuracy.
    const LOWEST: f32 = -30.0;

    let small = x.clamp(LOWEST, 0.0) / (1 << SQUARINGS) as f32;
    let mut power = 1.0 + small * (1.0 + small / 2.0 * (1.0 + small / 3.0 * (1.0 + small / 4.0)));
    for _ in 0..SQUARINGS {
        power *= power;
    }
    power
}

#[cfg(test)]
mod tests {
    use super::*;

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
