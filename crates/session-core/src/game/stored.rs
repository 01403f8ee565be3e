//! A game as a save holds it.

use super::{Details, Event, Game, Log, sides_in};
use crate::Choices;
use crate::Seat;
use crate::custom::BoardGame;
use alloc::string::String;
use alloc::vec::Vec;
use game_ai::kind::Kind;
use serde::{Deserialize, Serialize};

/// The names of the fields are part of the format. It holds no roll that has not been seen.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Stored {
    #[serde(flatten)]
    pub(crate) details: Details,
    #[serde(default)]
    start: Choices,
    #[serde(alias = "deeds")]
    events: Vec<Event>,
    /// What redo would bring back, the next event last.
    undone: Vec<Event>,
}

impl<G: BoardGame<K>, K: Kind> From<&Game<G, K>> for Stored {
    fn from(game: &Game<G, K>) -> Self {
        let (events, undone) = game.log.written();
        Self {
            details: game.details.clone(),
            start: game.log.start().to_choices(),
            events: events.into(),
            undone: undone.iter().rev().cloned().collect(),
        }
    }
}

impl Stored {
    /// Plays the game again, if it is sound.
    pub(crate) fn restore<G: BoardGame<K>, K: Kind>(self) -> Option<Game<G, K>> {
        let mut details = self.details;
        let sides = details.sides();
        let mut log: Log<G, K> =
            Log::replay(&self.start, &sides, details.number, &self.events).ok()?;
        self.undone
            .iter()
            .rev()
            .try_for_each(|event| log.push(event))
            .ok()?;
        log.go_to(self.events.len());

        let count = Game::<G, K>::seat_count().max(log.start().sides());
        let is_sound = sides == sides_in(log.start())
            && details
                .clocks
                .iter()
                .all(|clocks| clocks.left.len() >= log.start().sides())
            && details.replaced.iter().all(|side| sides.contains(side))
            && details.draw_offer.is_none_or(|side| side < 2)
            && details
                .loaded
                .iter()
                .all(|text| G::read_record(text.as_bytes()).is_ok());
        details.seats.resize(count, Seat::Nobody);
        details.names.resize(count, String::new());
        details.seen_rolls.resize(count, Vec::new());
        for seat in &mut details.seats {
            if let Seat::Computer(level) = seat {
                *level = level.among(&G::levels());
            }
        }

        let mut game = Game { log, details };
        if self.undone.is_empty() {
            game.settle();
        }
        is_sound.then_some(game)
    }
}
