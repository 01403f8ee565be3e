//! Why a move is illegal.

use crate::{Move, Outcome, Phase, Point, PointSet, Position, Variant};

/// The rule that a move breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PlayError {
    /// The game has ended.
    #[error("the game is over: {0}")]
    GameOver(Outcome),
    /// The point belongs to another variant's board.
    #[error("{0} is not a point of this board")]
    OffBoard(Point),
    /// A man already stands on the destination.
    #[error("{0} is taken")]
    Occupied(Point),
    /// A man is placed from an empty hand.
    #[error("no men are left in hand: move one that is on the board")]
    EmptyHand,
    /// A man is moved while others wait in hand.
    #[error("men in hand must be placed before any man moves")]
    MustPlace,
    /// The mover has no man on the origin.
    #[error("the player to move has no man on {0}")]
    NotOwnMan(Point),
    /// A man that cannot fly goes from the first point to the second, which is not its neighbour.
    #[error("{0} cannot reach {1}: a man slides along a line to the next point")]
    NotAdjacent(Point, Point),
    /// The move closes a mill on this point and captures nothing.
    #[error("{0} closes a mill, so the move must capture a man")]
    MustCapture(Point),
    /// The move captures on this point without the right to.
    #[error("{0} cannot be captured: the move closes no mill that captures")]
    NoMill(Point),
    /// The capture names a point with no enemy man.
    #[error("{0} cannot be captured: no enemy man stands there")]
    NotEnemyMan(Point),
    /// The first man is in a mill, and the second is not.
    #[error("{0} cannot be captured: it is in a mill, and {1} is not")]
    InMill(Point, Point),
}

impl Position {
    /// Says whether a move is legal, without playing it.
    ///
    /// # Errors
    /// The first rule that the move breaks.
    #[inline(always)]
    pub fn check(&self, mv: Move) -> Result<(), PlayError> {
        self.specialised(
            #[inline(always)]
            |position| position.find_fault(mv),
        )
    }

    #[inline(always)]
    fn find_fault(&self, mv: Move) -> Result<(), PlayError> {
        if let Some(outcome) = self.find_outcome() {
            return Err(PlayError::GameOver(outcome));
        }
        let (board, to, phase) = (self.rules.board(), mv.to(), self.phase(self.turn));
        let staying = match mv.from() {
            None if phase != Phase::Placing => return Err(PlayError::EmptyHand),
            None => self.own,
            Some(_) if phase == Phase::Placing && self.rules.variant() != Variant::Lasker => {
                return Err(PlayError::MustPlace);
            }
            Some(from) if !self.own.contains(from) => return Err(PlayError::NotOwnMan(from)),
            Some(from) => self.own - PointSet::from(from),
        };
        if !self.empty_points().contains(to) {
            return Err(if board.points().contains(to) {
                PlayError::Occupied(to)
            } else {
                PlayError::OffBoard(to)
            });
        }
        if let Some(from) = mv.from()
            && phase != Phase::Flying
            && !board.neighbours_of(from).contains(to)
        {
            return Err(PlayError::NotAdjacent(from, to));
        }
        match (self.capturing_points(staying).contains(to), mv.capture()) {
            (false, None) => Ok(()),
            (false, Some(victim)) => Err(PlayError::NoMill(victim)),
            (true, None) => Err(PlayError::MustCapture(to)),
            (true, Some(victim)) if !self.enemy.contains(victim) => {
                Err(PlayError::NotEnemyMan(victim))
            }
            (true, Some(victim)) => match self.capturable() {
                loose if loose.contains(victim) => Ok(()),
                loose => Err(PlayError::InMill(
                    victim,
                    loose.iter().next().unwrap_or(victim),
                )),
            },
        }
    }
}
