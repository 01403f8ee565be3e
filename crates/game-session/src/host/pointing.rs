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

        // A piece from beside the board is no target, and only its destination is chosen.
        let targets = self.targets();
        if let Some(held) = target_near(from, REACH, &targets) {
            // A token knows where it goes, so choosing it is the whole move.
            if let [_, destinations @ ..] = &held.spots[..]
                && !destinations.is_empty()
            {
                let has_arrived = destinations
                    .iter()
                    .any(|spot| spot.distance(to) < 2.0 * REACH);
                return if has_arrived {
                    self.dispatch(held.action())
                } else {
                    Ok(())
                };
            }

            let beats = self.game().beat_count();
            self.dispatch(held.action())?;
            if self.game().beat_count() != beats || from.distance(to) < REACH {
                return Ok(());
            }
        }

        match target_near(to, REACH, &self.targets()) {
            Some(destination) => self.play(|game| game.drop_on(&destination.name)),
            None => Ok(()),
        }
    }
}
