//! How a game ends.

use crate::position::MIN_MEN;
use crate::{Phase, Player, Position};
use core::fmt;

/// Why a game ended.
#[doc(alias = "termination")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// The loser has fewer than three men.
    TooFewMen,
    /// The loser has no legal move.
    #[doc(alias = "stalemate")]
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
    TooFewMen => "too few men",
    Blockade => "blockade",
    FirstMill => "first mill",
    MoveLimit => "move limit",
    FullBoard => "full board",
    Repetition => "repetition",
    Resignation => "resignation",
    Forfeit => "forfeit",
    Agreement => "agreement",
    Adjudication => "adjudication",
});

/// The result of a finished game, and its reason.
#[doc(alias = "result")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Outcome {
    pub(crate) winner: Option<Player>,
    pub(crate) reason: Reason,
}

impl Outcome {
    #[inline]
    pub(crate) const fn win(winner: Player, reason: Reason) -> Self {
        Self {
            winner: Some(winner),
            reason,
        }
    }

    #[inline]
    pub(crate) const fn draw(reason: Reason) -> Self {
        Self {
            winner: None,
            reason,
        }
    }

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

    /// Whether the reason can give this result: some only win a game, and some only draw it.
    pub(crate) fn is_possible(self) -> bool {
        match self.reason {
            Reason::TooFewMen
            | Reason::Blockade
            | Reason::FirstMill
            | Reason::Resignation
            | Reason::Forfeit => self.winner.is_some(),
            Reason::MoveLimit | Reason::FullBoard | Reason::Repetition | Reason::Agreement => {
                self.winner.is_none()
            }
            Reason::Adjudication => true,
        }
    }

    /// Whether players or a judge can declare this outcome, as opposed to the board showing it.
    pub(crate) fn can_be_declared(self) -> bool {
        let is_off_the_board = matches!(
            self.reason,
            Reason::Resignation | Reason::Forfeit | Reason::Agreement | Reason::Adjudication
        );
        is_off_the_board && self.is_possible()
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

impl Position {
    /// The result, if the position ends the game.
    ///
    /// ```
    /// use morris_rules::Position;
    ///
    /// assert_eq!(Position::default().outcome(), None);
    ///
    /// let shut_in: Position = "white=a7,d7,g7,a4 black=d6,b4,g4,a1".parse()?;
    /// assert_eq!(shut_in.outcome().unwrap().to_string(), "black wins (blockade)");
    /// # Ok::<(), morris_rules::ParseError>(())
    /// ```
    #[doc(alias = "is_game_over", alias = "is_terminal", alias = "status")]
    #[inline(always)]
    pub fn outcome(&self) -> Option<Outcome> {
        self.specialised(
            #[inline(always)]
            |position| position.find_outcome(),
        )
    }

    /// The work of [`outcome`](Self::outcome), for code that is already specialised.
    #[inline(always)]
    pub(crate) fn find_outcome(&self) -> Option<Outcome> {
        if self.own_left < MIN_MEN {
            return Some(Outcome::win(self.turn.opponent(), Reason::TooFewMen));
        }
        if self.enemy_left < MIN_MEN {
            return Some(Outcome::win(self.turn, Reason::TooFewMen));
        }
        if self.rules.variant().first_mill_wins()
            && let Some(winner) = self.player_with_a_mill()
        {
            return Some(Outcome::win(winner, Reason::FirstMill));
        }

        let empty = self.empty_points();
        if empty.is_empty() {
            return Some(Outcome::draw(Reason::FullBoard));
        }

        // A blockade on the last quiet ply wins, so it is tested before the limit.
        let cannot_slide = self.rules.board().neighbours(self.own).is_disjoint(empty);
        if cannot_slide && self.phase(self.turn) == Phase::Sliding {
            return Some(Outcome::win(self.turn.opponent(), Reason::Blockade));
        }
        if self.plies_until_draw() == Some(0) {
            return Some(Outcome::draw(Reason::MoveLimit));
        }
        None
    }

    /// Cold, because only Three Men's Morris asks.
    #[cold]
    fn player_with_a_mill(self) -> Option<Player> {
        let board = self.rules.board();
        Player::ALL
            .into_iter()
            .find(|&player| board.has_mill(self.men(player)))
    }
}
