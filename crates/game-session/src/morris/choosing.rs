//! A turn, one point at a time: the man, its destination, and its victim.

use super::{Seat, Session};
use crate::Storage;
use morris_rules::{Move, Outcome, Phase, PlayError, Player, Point, PointSet};

/// What the session is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Stage {
    /// A person is to place a man or, in Lasker Morris, may select one.
    Place,
    /// A person is to select a man.
    Select,
    /// A person is to choose where this man goes, or another man.
    Move(Point),
    /// A person has closed a mill, and is to choose a man to capture.
    Capture,
    /// The computer is to move.
    Computer,
    /// The game has ended.
    Over(Outcome),
}

/// Why a choice was refused. The session's [hint](Session::hint) words it for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// It breaks a rule.
    #[error(transparent)]
    Illegal(#[from] PlayError),
    /// The man on this point has nowhere to go.
    #[error("the man on {0} has nowhere to go")]
    HemmedIn(Point),
    /// It is not a person's turn.
    #[error("the computer is to move")]
    ComputersTurn,
}

impl<S: Storage> Session<S> {
    /// Chooses a point: places a man, selects one, changes or drops the selection, moves, or
    /// captures.
    ///
    /// # Errors
    /// If the point cannot be chosen now. Only the hint and the cursor change.
    pub fn choose(&mut self, point: Point) -> Result<(), Refusal> {
        let position = *self.game().position();
        if position.rules().board().points().contains(point) {
            self.state.cursor = point;
        }
        let is_own = position.men(position.turn()).contains(point);
        let can_move = self
            .game()
            .legal_moves()
            .iter()
            .any(|mv| mv.from() == Some(point));
        match (self.stage(), self.state.capturing) {
            (_, Some(mv)) => self.play(Move::new(mv.from(), mv.to(), Some(point))),
            (Stage::Move(man), _) if man == point => self.hold(None, None),
            (Stage::Place | Stage::Select | Stage::Move(_), _) if can_move => {
                self.hold(Some(point), None)
            }
            (Stage::Select | Stage::Move(_), _) if is_own => {
                Err(*self.refusal.insert(Refusal::HemmedIn(point)))
            }
            (Stage::Select, _) => Err(*self.refusal.insert(PlayError::NotOwnMan(point).into())),
            _ => self.play(Move::new(self.state.selected, point, None)),
        }
    }

    /// Plays a whole move for the person whose turn it is. One that lacks only its capture leads to
    /// [`Stage::Capture`].
    ///
    /// # Errors
    /// If the move is illegal, or it is not a person's turn.
    pub fn play(&mut self, mv: Move) -> Result<(), Refusal> {
        self.load_notice = None;
        match (self.stage(), self.game().position().check(mv)) {
            (Stage::Computer, _) => Err(*self.refusal.insert(Refusal::ComputersTurn)),
            (Stage::Place | Stage::Select | Stage::Move(_), Err(PlayError::MustCapture(_))) => {
                self.hold(None, Some(mv))
            }
            _ => self.change(|game| game.play(mv)),
        }
    }

    fn hold(&mut self, selected: Option<Point>, capturing: Option<Move>) -> Result<(), Refusal> {
        if capturing.is_some() {
            self.cancel_job();
            self.suggestion
                .take_if(|mv| Some(Move::new(mv.from(), mv.to(), None)) != capturing);
        }
        (self.state.selected, self.state.capturing) = (selected, capturing);
        self.save();
        Ok(())
    }
}

impl<S> Session<S> {
    /// What the session is waiting for.
    pub fn stage(&self) -> Stage {
        let position = self.game().position();
        match (self.game().outcome(), self.state.selected) {
            (Some(outcome), _) => Stage::Over(outcome),
            _ if self.seat_to_move() != Seat::Person => Stage::Computer,
            _ if self.state.capturing.is_some() => Stage::Capture,
            (_, Some(man)) => Stage::Move(man),
            _ if position.phase(position.turn()) == Phase::Placing => Stage::Place,
            _ => Stage::Select,
        }
    }

    /// The points that take the turn a step further: those to highlight.
    pub fn targets(&self) -> PointSet {
        let (stage, moves) = (self.stage(), self.game().legal_moves());
        let target = |mv: &Move| match stage {
            Stage::Place | Stage::Select => mv.from().or(Some(mv.to())),
            Stage::Move(man) => (mv.from() == Some(man)).then_some(mv.to()),
            Stage::Capture => mv
                .capture()
                .filter(|_| Some(Move::new(mv.from(), mv.to(), None)) == self.state.capturing),
            Stage::Computer | Stage::Over(_) => None,
        };
        moves.iter().filter_map(target).collect()
    }

    /// Every point that [`choose`](Self::choose) accepts now: the targets, and the men that the
    /// selection can change to.
    pub fn choices(&self) -> PointSet {
        let moves = self.game().legal_moves();
        self.targets()
            | moves
                .iter()
                .filter_map(|mv| self.state.selected.and(mv.from()))
                .collect()
    }

    /// Where to draw a player's men. A man that waits to capture has already arrived.
    pub fn men(&self, player: Player) -> PointSet {
        let position = self.game().position();
        self.state
            .capturing
            .map_or(*position, |mv| position.play_unchecked(mv))
            .men(player)
    }

    /// What a player's counter shows: the men in hand while anyone is placing, and afterwards those
    /// on the board. The label says which.
    pub fn counter(&self, player: Player) -> (usize, crate::Label) {
        let position = self.game().position();
        let shown = self
            .state
            .capturing
            .map_or(*position, |mv| position.play_unchecked(mv));
        match Player::ALL.map(|player| shown.hand(player)) {
            [0, 0] => (shown.men(player).len(), crate::Label::OnBoard),
            hands => (hands[player.index()].into(), crate::Label::InHand),
        }
    }

    /// The last move, or the one that waits for its capture.
    pub fn last_move(&self) -> Option<Move> {
        self.state.capturing.or(self.game().moves().last().copied())
    }

    /// The points of the mill, or the mills, that the last move closed.
    pub fn closed_mill(&self) -> PointSet {
        let Some(to) = self.last_move().map(Move::to) else {
            return PointSet::EMPTY;
        };
        let is_closed = |mill: &[Point; 3]| {
            Player::ALL
                .iter()
                .any(|&player| mill.iter().all(|&point| self.men(player).contains(point)))
        };
        self.game()
            .rules()
            .board()
            .mills()
            .filter(|mill| mill.contains(&to) && is_closed(mill))
            .flatten()
            .collect()
    }
}
