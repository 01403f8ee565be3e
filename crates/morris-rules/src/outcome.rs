//! How a game ends.

use crate::Player;
use core::fmt;

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// The loser has fewer than three men.
    TooFewMen,
    /// The loser has no legal move.
    Blockade,
    /// The winner made the first mill, in Three Men's Morris.
    FirstMill,
    /// The limit of quiet moves was reached.
    MoveLimit,
    /// The board filled up, in Twelve Men's Morris.
    FullBoard,
    /// A position occurred for the third time.
    Repetition,
    /// The loser resigned.
    Resignation,
    /// The loser forfeited, for example on time.
    Forfeit,
    /// The players agreed to a draw.
    Agreement,
    /// The result was declared with no reason given, as in a record that stops early.
    Adjudication,
}

game_text::names!(Reason, "a way to end a game", {
    TooFewMen => "too few men", Blockade => "blockade", FirstMill => "first mill", MoveLimit => "move limit",
    FullBoard => "full board", Repetition => "repetition", Resignation => "resignation", Forfeit => "forfeit",
    Agreement => "agreement", Adjudication => "adjudication",
});

/// The result of a finished game, and its reason.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Outcome {
    pub(crate) winner: Option<Player>,
    pub(crate) reason: Reason,
}

impl Outcome {
    /// The winner, or `None` for a draw.
    #[inline]
    pub const fn winner(self) -> Option<Player> {
        self.winner
    }

    /// Why the game ended.
    #[inline]
    pub const fn reason(self) -> Reason {
        self.reason
    }

    /// Whether players or a judge can declare this outcome, as opposed to the board showing it.
    pub(crate) fn can_be_declared(self) -> bool {
        matches!(
            (self.reason, self.winner),
            (Reason::Resignation | Reason::Forfeit, Some(_))
                | (Reason::Agreement, None)
                | (Reason::Adjudication, _)
        )
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.winner {
            Some(winner) => write!(f, "{winner} wins ({})", self.reason),
            None => write!(f, "draw ({})", self.reason),
        }
    }
}
