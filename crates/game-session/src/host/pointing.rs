//! Taps and drags.

use super::{Host, Hosted};
use crate::picture::Spot;
use crate::view::{Target, meaning_of_tap, target_near};
use crate::{Language, Refused, Storage};
use alloc::vec::Vec;

/// How far from its place a piece may be taken up or let go.
const REACH: f32 = 0.7;

impl<G: Hosted, S: Storage> Host<G, S> {
    fn targets(&self) -> Vec<Target> {
        self.game().targets(self.voice(Language::default()))
    }

    pub(super) fn tap(&mut self, spot: Spot) -> Result<(), Refused> {
        self.check_is_present()?;
        match meaning_of_tap(spot, &self.targets(), self.is_person_to_roll()) {
            Some(action) => self.dispatch(action),
            None if self.game().turn().is_none() => Err(Refused::game_over()),
            None => Err(Refused::not_your_turn()),
        }
    }

    pub(super) fn drag(&mut self, from: Spot, to: Spot) -> Result<(), Refused> {
        self.check_is_present()?;
        self.update(G::deselect);

        let targets = self.targets();
        let Some(held) = target_near(from, REACH, &targets) else {
            // A piece from beside the board is no target, and only its destination is chosen.
            return self.drop_at(to);
        };
        match &held.spots[..] {
            [] | [_] => self.drag_piece(held, from, to),
            // A token knows where it goes, so choosing it is the whole move.
            [_, destinations @ ..] if has_arrived(to, destinations) => self.dispatch(held.action()),
            _ => Ok(()),
        }
    }

    /// Takes up a piece that may go to several places, and puts it on one.
    fn drag_piece(&mut self, held: &Target, from: Spot, to: Spot) -> Result<(), Refused> {
        let beats = self.game().beat_count();
        self.dispatch(held.action())?;

        let has_moved = self.game().beat_count() != beats;
        let is_put_back = from.distance(to) < REACH;
        if has_moved || is_put_back {
            return Ok(());
        }
        self.drop_at(to)
    }

    fn drop_at(&mut self, spot: Spot) -> Result<(), Refused> {
        match target_near(spot, REACH, &self.targets()) {
            Some(destination) => self.play(|game| game.drop_on(&destination.name)),
            None => Ok(()),
        }
    }
}

fn has_arrived(spot: Spot, destinations: &[Spot]) -> bool {
    let is_near = |destination: &Spot| destination.distance(spot) < 2.0 * REACH;
    destinations.iter().any(is_near)
}
