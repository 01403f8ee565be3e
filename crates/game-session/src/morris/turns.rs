//! A turn, one point at a time: the man, its destination, and its victim.

use super::state::State;
use crate::Refused;
use crate::host::{Departure, Turns};
use morris_rules::{Game, Move, Outcome, Phase, PlayError, Player, Point, PointSet};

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

/// Why a choice was refused. [`text`](Self::text) words it for the player.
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

/// A move without its capture.
fn first_half(mv: Move) -> Move {
    Move::new(mv.from(), mv.to(), None)
}

impl State {
    pub(super) fn stage(&self) -> Stage {
        if let Some(outcome) = self.game.outcome() {
            return Stage::Over(outcome);
        }
        if !self.is_persons_turn() {
            return Stage::Computer;
        }
        if self.capturing.is_some() {
            return Stage::Capture;
        }

        let position = self.game.position();
        match self.selected {
            Some(man) => Stage::Move(man),
            None if position.phase(position.turn()) == Phase::Placing => Stage::Place,
            None => Stage::Select,
        }
    }

    /// The points that take the turn a step further.
    pub(super) fn next_points(&self) -> PointSet {
        let stage = self.stage();
        let next_point = |mv: Move| match stage {
            Stage::Place | Stage::Select => Some(mv.from().unwrap_or(mv.to())),
            Stage::Move(man) if mv.from() == Some(man) => Some(mv.to()),
            Stage::Capture if Some(first_half(mv)) == self.capturing => mv.capture(),
            _ => None,
        };
        let moves = self.game.legal_moves().into_iter();
        moves.filter_map(next_point).collect()
    }

    /// Those, and the men that the selection can change to.
    pub(super) fn open_points(&self) -> PointSet {
        match self.selected {
            Some(_) => self.next_points() | self.movable_men(),
            None => self.next_points(),
        }
    }

    fn movable_men(&self) -> PointSet {
        let moves = self.game.legal_moves().into_iter();
        moves.filter_map(Move::from).collect()
    }

    pub(super) fn choose(&mut self, point: Point) -> Result<(), Refusal> {
        let position = *self.game.position();
        if position.rules().board().points().contains(point) {
            self.cursor = point;
        }
        if let Some(mv) = self.capturing {
            return self.play(Move::new(mv.from(), mv.to(), Some(point)));
        }

        let is_own = position.men(position.turn()).contains(point);
        let can_move = self.movable_men().contains(point);
        match self.stage() {
            Stage::Move(man) if man == point => self.selected = None,
            Stage::Place | Stage::Select | Stage::Move(_) if can_move => {
                self.selected = Some(point)
            }
            Stage::Select | Stage::Move(_) if is_own => return Err(Refusal::HemmedIn(point)),
            Stage::Select => return Err(PlayError::NotOwnMan(point).into()),
            _ => self.play(Move::new(self.selected, point, None))?,
        }
        Ok(())
    }

    /// Plays a person's move. One that lacks only its capture waits for it.
    pub(super) fn play(&mut self, mv: Move) -> Result<(), Refusal> {
        if self.stage() == Stage::Computer {
            return Err(Refusal::ComputersTurn);
        }
        if self.capturing.is_none() && self.may_await_capture(mv) {
            self.selected = None;
            self.capturing = Some(mv);
            return Ok(());
        }
        self.advance(|game| game.play(mv))
    }

    /// Takes the game a step further, by a move or an ending.
    pub(super) fn advance(
        &mut self,
        step: impl FnOnce(&mut Game) -> Result<(), PlayError>,
    ) -> Result<(), Refusal> {
        step(&mut self.game)?;
        self.let_go();
        self.is_out_of_time = false;
        Ok(())
    }
}

impl Turns for State {
    const HAS_DRAWS: bool = true;

    fn turn(&self) -> Option<usize> {
        let is_on = self.game.outcome().is_none();
        is_on.then_some(self.game.position().turn().index())
    }

    fn awaits_move(&self) -> bool {
        self.game.outcome().is_none() && self.capturing.is_none()
    }

    fn is_open(&self, mv: &str) -> bool {
        let Ok(mv) = mv.parse() else {
            return false;
        };
        let is_legal = self.game.legal_moves().contains(&mv);
        is_legal && self.capturing.is_none_or(|begun| begun == first_half(mv))
    }

    fn choose_target(&mut self, name: &str) -> Result<(), Refused> {
        let point = point_named(name)?;

        // In Lasker Morris, a point that the selected man cannot reach is one to place on.
        let position = self.game.position();
        let placing = Move::new(None, point, None);
        let may_place = position.check(placing).is_ok() || self.may_await_capture(placing);
        if self.selected.is_some() && may_place && !self.next_points().contains(point) {
            return Ok(self.play(placing)?);
        }
        Ok(self.choose(point)?)
    }

    fn drop_on(&mut self, name: &str) -> Result<(), Refused> {
        let point = point_named(name)?;
        Ok(self.choose(point)?)
    }

    fn deselect(&mut self) {
        self.selected = None;
    }

    fn play_typed(&mut self, text: &str) -> Result<(), Refused> {
        let victim = text.trim().trim_start_matches(['x', 'X']).parse();
        if let (Stage::Capture, Ok(victim)) = (self.stage(), victim) {
            return Ok(self.choose(victim)?);
        }
        let mv = text.parse().map_err(|_| Refused::not_a_move(text))?;
        Ok(self.play(mv)?)
    }

    fn play_for_computer(&mut self, mv: &str) -> Result<(), Refused> {
        let mv = mv.parse().map_err(|_| Refused::not_a_move(mv))?;
        Ok(self.advance(|game| game.play(mv))?)
    }

    fn leave(&mut self, side: usize, departure: Departure) -> Result<(), Refused> {
        let player = Player::ALL[side];
        self.advance(|game| match departure {
            Departure::Resigns => game.resign(player),
            Departure::Forfeits | Departure::OutOfTime => game.forfeit(player),
        })?;
        self.is_out_of_time = departure == Departure::OutOfTime;
        Ok(())
    }

    fn agree_draw(&mut self) -> Result<(), Refused> {
        Ok(self.advance(Game::agree_draw)?)
    }

    /// The empty board is a draw with best play, and that is no reason to stop.
    fn is_ripe_for_draw(&self) -> bool {
        let position = self.game.position();
        Player::ALL.map(|player| position.hand(player)) == [0, 0]
    }
}

fn point_named(name: &str) -> Result<Point, Refused> {
    name.parse().map_err(|_| Refused::not_a_move(name))
}
