//! Going back and forth in a game. Each event is a beat, and each but a roll is a step.

use super::state::State;
use crate::host::{History, Seating};
use alloc::vec::Vec;
use ludo_rules::{Event, Game, Player, Ply};

/// An event, with all that it did.
#[derive(Clone, Copy, Debug)]
#[allow(clippy::large_enum_variant, reason = "half of all events are plies")]
pub(super) enum Happening {
    Rolls(Player, u8),
    Answers(Ply),
    Resigns(Player),
    Forfeits(Player),
}

pub(super) fn happenings(game: &Game) -> Vec<Happening> {
    let mut replay = Game::from(*game.start());
    let mut happenings = Vec::new();
    for &event in game.events() {
        let roller = replay.position().turn();
        let happening = match event {
            Event::Move(mv) => replay.play(mv).map(Happening::Answers),
            Event::Roll(roll) => replay
                .roll(roll)
                .map(|()| Happening::Rolls(roller, roll.pips())),
            Event::Resign(player) => replay.resign(player).map(|()| Happening::Resigns(player)),
            Event::Forfeit(player) => replay.forfeit(player).map(|()| Happening::Forfeits(player)),
            _ => continue,
        };
        happenings.extend(happening);
    }
    happenings
}

pub(super) fn is_step(event: &Event) -> bool {
    !matches!(event, Event::Roll(_))
}

impl State {
    /// How many events lead up to the end of so many steps.
    fn events_in(&self, steps: usize) -> usize {
        let events = self.game().events().iter().enumerate();
        let of_steps = events.filter(|(_, event)| is_step(event)).take(steps);
        of_steps.last().map_or(0, |(index, _)| index + 1)
    }

    fn after_events(&self, count: usize) -> Self {
        let mut earlier = self.clone();
        earlier.view.game = Game::from(*self.game().start());
        for &event in &self.game().events()[..count] {
            _ = earlier.view.game.apply(event);
        }
        earlier
    }

    /// How many events an undo takes back: a person's resignation, or the last choice of a person
    /// with all that has happened since.
    pub(super) fn events_to_undo(&self) -> Option<usize> {
        for (count, happening) in (1..).zip(happenings(self.game()).into_iter().rev()) {
            match happening {
                Happening::Answers(ply) if self.was_chosen(&ply) => return Some(count),
                Happening::Resigns(player) if count == 1 && self.is_person(player.index()) => {
                    return Some(count);
                }
                Happening::Resigns(_) | Happening::Forfeits(_) => return None,
                Happening::Answers(_) | Happening::Rolls(..) => {}
            }
        }
        None
    }

    /// Whether a ply was a person's own doing. A forced move that plays itself would only be played
    /// again.
    fn was_chosen(&self, ply: &Ply) -> bool {
        let had_choice = ply.before().distinct_moves(ply.roll()).len() > 1;
        self.is_person(ply.player().index())
            && ply.answer().token().is_some()
            && (had_choice || !self.view.plays_forced_moves)
    }
}

impl History for State {
    fn step_count(&self) -> usize {
        self.game()
            .events()
            .iter()
            .filter(|event| is_step(event))
            .count()
    }

    fn beat_count(&self) -> usize {
        self.game().events().len()
    }

    fn can_undo(&self) -> bool {
        self.events_to_undo().is_some()
    }

    fn undo(&mut self) {
        for _ in 0..self.events_to_undo().unwrap_or(0) {
            self.view.game.undo();
        }
    }

    fn can_redo(&self) -> bool {
        self.game().clone().redo()
    }

    /// Brings back what one undo took: a choice, and all that followed until the next.
    fn redo(&mut self) {
        self.view.game.redo();
        while self.view.game.redo() {
            let is_next_choice = self.events_to_undo() == Some(1);
            if is_next_choice {
                self.view.game.undo();
                return;
            }
        }
    }

    fn rewound(&self, steps: usize) -> Self {
        self.after_events(self.events_in(steps))
    }

    fn before_choice(&self, step: usize) -> Self {
        let count = self.events_in(step);
        let has_roll = self
            .game()
            .events()
            .get(count)
            .is_some_and(|next| !is_step(next));
        self.after_events(count + usize::from(has_roll))
    }
}
