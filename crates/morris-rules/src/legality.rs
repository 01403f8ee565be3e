//! Why a move is illegal.

use crate::Player;
use crate::{Move, Outcome, Phase, Point, PointSet, Position};

/// The rule that a move breaks.
#[doc(alias = "IllegalMove")]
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
    /// The move closes two mills on this point, and captures fewer than two men.
    #[error("{0} closes two mills, so the move must capture two men")]
    MustCaptureTwice(Point),
    /// The move captures on this point as well, and has the right to only one man.
    #[error("{0} cannot be captured: the move may capture only one man")]
    OnlyOneCapture(Point),
    /// In Morabaraba, a man goes from the first point straight back to its mill on the second.
    #[error("{0} cannot go straight back to {1}: it has just left that mill to close another")]
    Banned(Point, Point),
}

impl PlayError {
    /// Whether the move is right so far, and only needs [one more capture](Move::with_capture).
    pub const fn lacks_capture(self) -> bool {
        matches!(self, Self::MustCapture(_) | Self::MustCaptureTwice(_))
    }
}

impl Position {
    /// Says whether a move is legal, without playing it.
    ///
    /// ```
    /// use morris_rules::{PlayError, Point, Position};
    ///
    /// let position: Position = "white=a7,d7 black=b6,d2 hand=7,7".parse()?;
    /// assert_eq!(position.check("g7xb6".parse()?), Ok(()));
    /// assert_eq!(position.check("g7".parse()?), Err(PlayError::MustCapture(Point::G7)));
    /// # Ok::<(), morris_rules::ParseError>(())
    /// ```
    ///
    /// # Errors
    /// The first rule that the move breaks.
    #[doc(alias = "is_legal", alias = "validate")]
    #[inline(always)]
    pub fn check(&self, mv: Move) -> Result<(), PlayError> {
        self.specialised(
            #[inline(always)]
            |position| position.check_each_rule(mv),
        )
    }

    #[inline(always)]
    fn check_each_rule(&self, mv: Move) -> Result<(), PlayError> {
        if let Some(outcome) = self.find_outcome() {
            return Err(PlayError::GameOver(outcome));
        }

        let phase = self.phase(self.turn);
        let staying = self.check_origin(mv, phase)?;
        self.check_destination(mv, phase)?;
        self.check_capture(mv, staying)
    }

    /// Checks where the man comes from, and returns the mover's men that stay where they are.
    #[inline(always)]
    fn check_origin(&self, mv: Move, phase: Phase) -> Result<PointSet, PlayError> {
        let Some(from) = mv.from() else {
            if phase != Phase::Placing {
                return Err(PlayError::EmptyHand);
            }
            return Ok(self.own);
        };

        if phase == Phase::Placing && !self.rules.variant().slides_while_placing() {
            return Err(PlayError::MustPlace);
        }
        if !self.own.contains(from) {
            return Err(PlayError::NotOwnMan(from));
        }
        Ok(self.own.without(from))
    }

    #[inline(always)]
    fn check_destination(&self, mv: Move, phase: Phase) -> Result<(), PlayError> {
        let board = self.rules.board();
        let to = mv.to();

        if !self.empty_points().contains(to) {
            if board.points().contains(to) {
                return Err(PlayError::Occupied(to));
            }
            return Err(PlayError::OffBoard(to));
        }

        if let Some(from) = mv.from()
            && phase != Phase::Flying
            && !board.neighbours_of(from).contains(to)
        {
            return Err(PlayError::NotAdjacent(from, to));
        }
        if let Some(from) = mv.from()
            && self.banned_from(self.turn, from).contains(to)
        {
            return Err(PlayError::Banned(from, to));
        }
        Ok(())
    }

    /// Checks that the move captures exactly when it makes a mill with two of `staying`, and that
    /// it takes as many men as it must.
    #[inline(always)]
    fn check_capture(&self, mv: Move, staying: PointSet) -> Result<(), PlayError> {
        let must_capture = self.capturing_points(staying).contains(mv.to());
        let must_capture_twice = self.double_capturing_points(staying).contains(mv.to());
        let Some(victim) = mv.capture() else {
            if must_capture_twice {
                return Err(PlayError::MustCaptureTwice(mv.to()));
            }
            if must_capture {
                return Err(PlayError::MustCapture(mv.to()));
            }
            return Ok(());
        };

        if !must_capture {
            return Err(PlayError::NoMill(victim));
        }
        self.check_victim(victim, self.enemy)?;

        match mv.second_capture() {
            None if must_capture_twice => Err(PlayError::MustCaptureTwice(mv.to())),
            None => Ok(()),
            Some(second) if must_capture_twice => {
                self.check_victim(second, self.enemy.without(victim))
            }
            Some(second) => Err(PlayError::OnlyOneCapture(second)),
        }
    }

    /// Checks that a man may be captured, if `men` are all that the enemy has on the board.
    #[inline(always)]
    fn check_victim(&self, victim: Point, men: PointSet) -> Result<(), PlayError> {
        if !men.contains(victim) {
            return Err(PlayError::NotEnemyMan(victim));
        }

        let capturable = self.capturable_among(men);
        if !capturable.contains(victim) {
            debug_assert!(!capturable.is_empty(), "only a loose man protects a mill");
            let loose = capturable.first().unwrap_or(victim);
            return Err(PlayError::InMill(victim, loose));
        }
        Ok(())
    }
}

impl Position {
    /// The slide that a player may not make on their next turn, in Morabaraba. It would take a man
    /// straight back into the mill that it has just left to close another.
    ///
    /// ```
    /// use morris_rules::{Player, Position};
    ///
    /// let text = "white=a7,d7,g7,b6,f6 black=a1,d1,b2,f2,e3 rules=morabaraba";
    /// let after = text.parse::<Position>()?.play("d7-d6xe3".parse()?)?;
    /// assert_eq!(after.banned(Player::White), Some("d6-d7".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn banned(&self, player: Player) -> Option<Move> {
        if !self.rules.variant().bans_going_back() {
            return None;
        }
        self.bans.slides()[usize::from(player != self.turn)]
    }

    /// The point, if any, that the player's man on `from` may not go to.
    #[inline]
    pub(crate) fn banned_from(&self, player: Player, from: Point) -> PointSet {
        match self.banned(player) {
            Some(slide) if slide.from() == Some(from) => slide.entered(),
            _ => PointSet::EMPTY,
        }
    }
}
