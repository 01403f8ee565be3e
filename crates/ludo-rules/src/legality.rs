//! Why a roll or an answer is illegal.

use crate::{Move, Outcome, Player, Position, Progress, Roll, Token, Variant};

/// The rule that a roll or a move breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[doc(alias = "IllegalMove")]
pub enum PlayError {
    /// The game has ended.
    #[error("the game is over: {0}")]
    GameOver(Outcome),
    /// This roll has not been answered yet.
    #[error("the roll of {0} must be answered before the next roll")]
    AlreadyRolled(Roll),
    /// There is no roll to answer.
    #[error("the die must be rolled before a move")]
    NotRolled,
    /// A pass, though this token can move.
    #[error("a player who can move may not pass, and token {0} can move")]
    MustMove(Token),
    /// A move on the third 6 in a row.
    #[error("a third 6 in a row is not played: the only answer is to pass")]
    ThirdSix,
    /// The roll does not bring the token out.
    #[error("token {0} is in the yard, and a {1} does not bring it out")]
    InYard(Token, Roll),
    /// The token has finished.
    #[error("token {0} is already home")]
    AlreadyHome(Token),
    /// The roll would take the token past home.
    #[error("token {0} would overshoot home with a {1}")]
    Overshoot(Token, Roll),
    /// A blockade stands in the token's way.
    #[error("token {0} is stopped by a blockade")]
    Blocked(Token),
    /// In cá ngựa, a horse stands in the token's way.
    #[error("token {0} may not pass another")]
    CannotPass(Token),
    /// The token would land on its own colour, where tokens do not share squares.
    #[error("token {0} may not land on its own colour")]
    Occupied(Token),
    /// In cá ngựa, the roll would take the token past the door of its stall.
    #[error("token {0} would pass the door of its stall with a {1}")]
    PastDoor(Token, Roll),
    /// In cá ngựa, the token is in its stall, and only this roll takes it up a step.
    #[error("token {0} needs a {1} to climb its next step")]
    WrongStep(Token, Roll),
    /// In Mensch ärgere dich nicht, another token moves while this one can leave the start.
    #[error("token {0} must clear the start while others wait in the yard")]
    MustClearStart(Token),
    /// In Mensch ärgere dich nicht, another token moves while this one can come out.
    #[error("the roll must bring a token out of the yard, and token {0} can come out")]
    MustLeaveYard(Token),
    /// The player is not in the game, has finished, or has left.
    #[error("{0} takes no turns in this game")]
    NotPlaying(Player),
}

impl Position {
    /// Says whether an answer to a roll is legal, without playing it.
    ///
    /// # Errors
    /// The first rule that the answer breaks.
    ///
    /// # Examples
    /// ```
    /// use ludo_rules::{Move, PlayError, Position, Roll, Token};
    ///
    /// let start = Position::default();
    /// let first = Token::ALL[0];
    /// assert_eq!(start.check(Roll::SIX, first.into()), Ok(()));
    /// assert_eq!(start.check(Roll::SIX, Move::PASS), Err(PlayError::MustMove(first)));
    /// ```
    #[doc(alias = "is_legal", alias = "validate")]
    pub fn check(&self, roll: Roll, mv: Move) -> Result<(), PlayError> {
        if let Some(outcome) = self.outcome() {
            return Err(PlayError::GameOver(outcome));
        }

        let legal = self.legal_moves(roll);
        if legal.contains(&mv) {
            return Ok(());
        }
        match mv.token() {
            Some(token) => Err(self.why_token_cannot_move(token, roll)),
            // The pass is not in the list, so the list starts with a token.
            None => Err(PlayError::MustMove(legal[0].token_or_first())),
        }
    }

    pub(crate) fn why_token_cannot_move(&self, token: Token, roll: Roll) -> PlayError {
        if self.rules.variant() != Variant::Ludo {
            return self.traditional_objection(token, roll);
        }
        if self.is_third_six(roll) {
            return PlayError::ThirdSix;
        }
        if self.tokens_with_room(roll).contains(token) {
            return PlayError::Blocked(token);
        }
        match self.own_tokens().get(token) {
            Progress::YARD => PlayError::InYard(token, roll),
            Progress::HOME => PlayError::AlreadyHome(token),
            _ => PlayError::Overshoot(token, roll),
        }
    }
}
