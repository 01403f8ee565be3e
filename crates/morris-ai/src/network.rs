//! The learned evaluation: small neural networks, one for each stage of the game.
//!
//! Each stage of the game has a small network: six while placing, five while sliding, and one for
//! flying. Its inputs are the pattern of men on each line, and the size of each hand. Two halves of
//! a first layer of 256 are multiplied together, and feed 16 units and then one output.
//!
//! The first layer is summed afresh in each position. Updating it from move to move is slower,
//! because a move often changes the stage or the canonical mirror image.

pub(crate) mod inference;
pub(crate) mod inputs;
pub(crate) mod layout;
pub(crate) mod stages;

use crate::{Heuristic, SearchPosition};
use game_ai::{Evaluator, cpu};
use inputs::Inputs;
use layout::OUTPUT_SCALE;
use morris_rules::Position;
use stages::Stage;

/// The score for one unit of the network's output, which is in log-odds.
const SCORE_PER_LOG_ODDS: i32 = 32;
/// The network sees little difference between two won positions. Counting the men as well makes it
/// head for the end.
const MAN: i32 = 24;
/// In a close game that count would only blur the network's judgement. So it begins at this score
/// for either side, and is in full at twice this.
const DECIDED: i32 = 128;
/// With fewer men than this, a side has lost.
const FEWEST_MEN: u8 = 3;

/// The evaluation learned from the exact values of the solved game. At about 100 a win is as likely
/// as not.
///
/// The relatives, and the games without flying and with two captures, have networks of their own,
/// learned from self-play. On the smaller boards it gives the value of [`Heuristic`].
///
/// ```
/// use game_ai::Evaluator;
/// use morris_ai::Network;
/// use morris_rules::Position;
///
/// // The empty board is a draw.
/// let start = Position::default();
/// assert!(Network::new().evaluate(&start.into()).abs() < 100);
///
/// // White is to move, with seven men against four.
/// let ahead: Position = "white=d6,b4,f4,d2,a1,d1,g1 black=a7,g7,c3,e3".parse()?;
/// assert!(Network::new().evaluate(&ahead.into()) > 100);
/// # Ok::<(), morris_rules::ParseError>(())
/// ```
#[doc(alias = "NNUE", alias = "neural network")]
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Network;

impl Network {
    /// The networks that ship in the crate.
    pub const fn new() -> Self {
        Self
    }
}

impl Evaluator<SearchPosition> for Network {
    #[inline]
    fn evaluate(&self, game: &SearchPosition) -> i32 {
        let position = game.position();
        let Some(stage) = Stage::of(position) else {
            return Heuristic.evaluate(game);
        };
        cpu::dispatch(
            #[inline(always)]
            || evaluate(stage, position),
        )
    }

    /// Mirror images have the same value, so early in the game they share an entry.
    #[inline]
    fn table_key(&self, game: &SearchPosition) -> u64 {
        Heuristic.table_key(game)
    }

    /// A network has learned what threats are worth, but no score can stand for the end of the
    /// game.
    #[inline]
    fn is_reliable(&self, game: &SearchPosition) -> bool {
        let position = game.position();
        let survives_a_capture = position.men_left(position.turn()) > FEWEST_MEN;
        let judges_threats = survives_a_capture && Stage::of(position).is_some();
        judges_threats || Heuristic.is_reliable(game)
    }
}

/// The value of a position for the player to move.
#[inline(always)]
fn evaluate(stage: Stage, position: &Position) -> i32 {
    let output = inference::forward(stage.network(), &Inputs::of(position)).output;
    let score = output / (OUTPUT_SCALE / SCORE_PER_LOG_ODDS);

    let own = i32::from(position.men_left(position.turn()));
    let enemy = i32::from(position.men_left(position.turn().opponent()));
    let decidedness = (score.abs() - DECIDED).clamp(0, DECIDED);
    score + MAN * (own - enemy) * decidedness / DECIDED
}

#[cfg(test)]
mod tests {
    use super::*;
    use game_ai::Rng;

    #[test]
    fn the_code_chosen_at_run_time_equals_the_portable_code() {
        if cpu::lacks_vectors_to_test() {
            return;
        }
        let mut rng = Rng::new(1);
        for _ in 0..20 {
            let mut position = Position::default();
            while let Some(mv) = rng.choose(&position.legal_moves()) {
                let portable = evaluate(Stage::of(&position).unwrap(), &position);
                assert_eq!(Network.evaluate(&position.into()), portable);
                position = position.play_unchecked(mv);
            }
        }
    }
}
