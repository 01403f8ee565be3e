//! The learned evaluation: a network that looks at each seat alone, and then compares them.
//!
//! ```text
//! seat 0: inputs ──► first layer ──► summary ──┐     ┌──► second layer ──► logit ──┐
//! seat 1: inputs ──► first layer ──► summary ──┼─────┼──► second layer ──► logit ──┼──► softmax
//!   ...   about 25    32 or 64       8 numbers ┘     └──►   16 units               ┘
//! ```
//!
//! All seats use the same weights. A seat's logit is the first number of its summary, and a
//! correction from the second layer, which sees every summary.
//!
//! The first layer is summed in integers. The rest uses only arithmetic that every machine rounds
//! alike, in a fixed order, so the network gives the same answer everywhere.
//!
//! Most of what matters in Ludo is who can catch whom and who rolls first. So its chief inputs are
//! pairs of tokens: one of the seat's own and one of a rival's, with the gap between them. The
//! others are each token's place, the counts in the yard and at home, the sixes in a row, and the
//! house rules. Where tokens cannot share a square, so is the gap between two of one's own.

pub(crate) mod inference;
pub(crate) mod inputs;
pub(crate) mod layout;
mod pairs;
pub(crate) mod seats;
mod shipped;

use crate::SearchPosition;
use game_ai::{Chances, DiceEvaluator, DiceGame};
use ludo_rules::{Player, Position};
use seats::seat_of;

/// The evaluation learned by self-play. It has weights for two, three and four players, for the
/// endings of two, for the house rules and for each variant, and picks those that suit the position.
///
/// Its chances are truest under the standard rules, on which it has trained longest.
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
        let odds = inference::odds(shipped::weights_for(position), position);
        game.chances_from(|player| odds[seat_of(player, position)])
    }
}
