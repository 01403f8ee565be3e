//! Taking a turn, in one tap or in two.

use super::BoardGame;
use super::state::{Deed, State};
use crate::Refused;
use crate::host::{Departure, Turns};
use crate::picture::Spot;
use alloc::format;
use alloc::string::String;

/// The name of the target that selects the piece on a spot.
pub(super) fn origin_name(spot: Spot) -> String {
    format!("@{},{}", spot.x, spot.y)
}

impl<G: BoardGame> State<G> {
    fn check_is_persons_turn(&self) -> Result<(), Refused> {
        if self.outcome().is_none() && !self.is_persons_turn() {
            return Err(Refused::not_your_turn());
        }
        Ok(())
    }
}

impl<G: BoardGame> Turns for State<G> {
    const HAS_DRAWS: bool = true;

    fn turn(&self) -> Option<usize> {
        self.outcome().is_none().then(|| self.position().turn())
    }

    fn is_open(&self, mv: &str) -> bool {
        self.move_called(mv).is_some()
    }

    fn choose_target(&mut self, name: &str) -> Result<(), Refused> {
        self.check_is_persons_turn()?;
        let moves = self.legal_moves().into_iter();
        let mut origins = moves.filter_map(|mv| self.position().origin(mv));
        match origins.find(|&spot| origin_name(spot) == name) {
            Some(spot) if self.selected == Some(spot) => self.selected = None,
            Some(spot) => self.selected = Some(spot),
            None => self.perform(Deed::Move(name.into()))?,
        }
        Ok(())
    }

    fn deselect(&mut self) {
        self.selected = None;
    }

    fn play_typed(&mut self, text: &str) -> Result<(), Refused> {
        self.check_is_persons_turn()?;
        self.perform(Deed::Move(text.into()))
    }

    fn play_for_computer(&mut self, mv: &str) -> Result<(), Refused> {
        self.perform(Deed::Move(mv.into()))
    }

    fn leave(&mut self, side: usize, departure: Departure) -> Result<(), Refused> {
        self.perform(Deed::Leave(side, departure))
    }

    fn agree_draw(&mut self) -> Result<(), Refused> {
        self.perform(Deed::AgreeDraw)
    }
}
