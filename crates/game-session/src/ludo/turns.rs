//! The steps of a turn: the roll, and its answer.

use super::Stage;
use super::state::State;
use crate::Refused;
use crate::host::{Departure, History, Turns};
use game_ai::Rng;
use ludo_ai::Baseline;
use ludo_rules::{Move, PlayError, Player, Ply, Roll};

/// Why a roll or a choice was refused. [`text`](Self::text) words it for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// It breaks a rule.
    #[error(transparent)]
    Illegal(#[from] PlayError),
    /// It is not a person's turn.
    #[error("the computer is to move")]
    ComputersTurn,
}

impl State {
    /// The dice are used only if a roll is due.
    pub(super) fn roll(&mut self) -> Result<Roll, Refusal> {
        let mut dice = self.dice.clone();
        let roll = dice.roll();
        self.view.game.roll(roll)?;
        self.dice = dice;
        Ok(roll)
    }

    /// Plays a person's move.
    pub(super) fn play(&mut self, mv: Move) -> Result<Ply, Refusal> {
        if matches!(self.view.stage(), Stage::Computer | Stage::ComputerRolls) {
            return Err(Refusal::ComputersTurn);
        }
        Ok(self.view.game.play(mv)?)
    }

    /// The person's only move, if it is to be played unasked.
    fn forced_move(&self) -> Option<Move> {
        let is_forced = self.view.stage() == Stage::Choose && !self.view.has_choice();
        let first = self.game().legal_moves().first().copied();
        first.filter(|_| is_forced && self.view.plays_forced_moves)
    }

    /// Rolls, if that is still to do, and answers by rules of thumb.
    fn move_for_late_player(&mut self) -> Result<(), Refusal> {
        let roll = match self.game().pending_roll() {
            Some(roll) => roll,
            None => self.roll()?,
        };
        let step = self.step_count();
        let choice =
            Baseline::Mixed.choose(self.game().position(), roll, &mut Rng::new(step as u64));

        self.view.game.play(choice.unwrap_or(Move::PASS))?;
        self.late_steps.push(step);
        Ok(())
    }
}

impl Turns for State {
    const HAS_DRAWS: bool = false;
    const HAS_DICE: bool = true;

    fn turn(&self) -> Option<usize> {
        let is_on = self.game().outcome().is_none();
        is_on.then_some(self.game().position().turn().index())
    }

    fn is_playing(&self, side: usize) -> bool {
        self.game().position().playing().contains(Player::ALL[side])
    }

    fn awaits_move(&self) -> bool {
        self.game().pending_roll().is_some()
    }

    fn is_open(&self, mv: &str) -> bool {
        mv.parse()
            .is_ok_and(|mv| self.game().legal_moves().contains(&mv))
    }

    fn choose_target(&mut self, name: &str) -> Result<(), Refused> {
        self.play_typed(name)
    }

    fn play_typed(&mut self, text: &str) -> Result<(), Refused> {
        self.play(text.parse().map_err(|_| Refused::not_a_move(text))?)?;
        Ok(())
    }

    fn play_for_computer(&mut self, mv: &str) -> Result<(), Refused> {
        let mv = mv.parse().map_err(|_| Refused::not_a_move(mv))?;
        self.view.game.play(mv).map_err(Refusal::from)?;
        Ok(())
    }

    fn leave(&mut self, side: usize, departure: Departure) -> Result<(), Refused> {
        let player = Player::ALL[side];
        match departure {
            Departure::Resigns => self.view.game.resign(player).map_err(Refusal::from)?,
            Departure::Forfeits => self.view.game.forfeit(player).map_err(Refusal::from)?,
            Departure::OutOfTime => self.move_for_late_player()?,
        }
        Ok(())
    }

    fn awaits_roll(&self) -> bool {
        matches!(self.view.stage(), Stage::Roll | Stage::ComputerRolls)
    }

    fn roll_die(&mut self) -> Result<(), Refused> {
        if self.view.stage() == Stage::Computer {
            return Err(Refusal::ComputersTurn.into());
        }
        self.roll()?;
        Ok(())
    }

    fn is_step_due(&self) -> bool {
        self.view.stage() == Stage::ComputerRolls || self.forced_move().is_some()
    }

    fn take_due_step(&mut self) -> Result<(), Refused> {
        if let Some(mv) = self.forced_move() {
            self.play(mv)?;
        } else if self.view.stage() == Stage::ComputerRolls {
            self.roll()?;
        } else {
            return Err(Refused::unavailable());
        }
        Ok(())
    }
}
