//! A game of the user's own, with its history.

use super::BoardGame;
use crate::host::{Departure, History, Hosted, Seating, Starting};
use crate::picture::{Colour, Spot};
use crate::seat::Sitter;
use crate::{Choices, Refused};
use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;
use game_ai::Outcome;
use serde::{Deserialize, Serialize};

/// One thing that the players do. The names are part of the format.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Deed {
    Move(String),
    Leave(usize, Departure),
    AgreeDraw,
}

/// The names of the fields are part of the format.
#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub(super) struct State<G: BoardGame> {
    seats: [Sitter; 2],
    pub(super) deeds: Vec<Deed>,
    /// What `redo` would bring back, the next deed last.
    undone: Vec<Deed>,
    /// The piece that is about to move.
    pub(super) selected: Option<Spot>,

    /// One more than there are moves. They are played again when a save is read.
    #[serde(skip, default = "Vec::new")]
    pub(super) positions: Vec<G>,
    #[serde(skip, default = "Vec::new")]
    pub(super) moves: Vec<G::Move>,
}

impl<G: BoardGame> State<G> {
    fn with_seats(seats: [Sitter; 2]) -> Self {
        Self {
            seats,
            deeds: Vec::new(),
            undone: Vec::new(),
            selected: None,
            positions: vec![G::start()],
            moves: Vec::new(),
        }
    }

    pub(super) fn position(&self) -> &G {
        &self.positions[self.moves.len()]
    }

    pub(super) fn outcome(&self) -> Option<Outcome> {
        match self.deeds.last() {
            Some(&Deed::Leave(side, _)) => Some(Outcome::Winner(1 - side)),
            Some(Deed::AgreeDraw) => Some(Outcome::Draw),
            _ => self
                .position()
                .outcome()
                .or(self.is_drawn().then_some(Outcome::Draw)),
        }
    }

    /// Whether the limit of moves or a repetition has ended the game.
    fn is_drawn(&self) -> bool {
        let position = self.position();
        let is_repeated = |limit| {
            let alike = self
                .positions
                .iter()
                .filter(|it| it.key() == position.key());
            alike.count() >= limit as usize
        };
        position.plies_until_draw() == Some(0)
            || position.repetitions_to_draw().is_some_and(is_repeated)
    }

    pub(super) fn legal_moves(&self) -> Vec<G::Move> {
        match self.outcome() {
            Some(_) => Vec::new(),
            None => self.position().legal_moves(),
        }
    }

    /// The legal move that is written so.
    pub(super) fn move_called(&self, text: &str) -> Option<G::Move> {
        let plain = |text: &str| game_text::clean(text).ok();
        let text = plain(text)?;
        let is_it = |mv: &G::Move| plain(&self.position().notation(*mv)).as_ref() == Some(&text);
        self.legal_moves().into_iter().find(is_it)
    }

    /// Does something new, after which nothing can be redone.
    pub(super) fn perform(&mut self, deed: Deed) -> Result<(), Refused> {
        self.apply(deed)?;
        self.undone.clear();
        Ok(())
    }

    fn apply(&mut self, mut deed: Deed) -> Result<(), Refused> {
        if self.outcome().is_some() {
            return Err(Refused::game_over());
        }
        match &mut deed {
            Deed::Move(text) => {
                let mv = self.move_called(text).ok_or_else(|| illegal(text))?;
                *text = self.position().notation(mv);
                self.positions.push(self.position().play(mv));
                self.moves.push(mv);
            }
            Deed::Leave(2.., _) => return Err(Refused::unavailable()),
            Deed::Leave(..) | Deed::AgreeDraw => {}
        }
        self.deeds.push(deed);
        self.selected = None;
        Ok(())
    }

    /// Returns whether there was a deed to take back.
    fn take_back(&mut self) -> bool {
        let Some(deed) = self.deeds.pop() else {
            return false;
        };
        if let Deed::Move(_) = deed {
            self.positions.pop();
            self.moves.pop();
        }
        self.undone.push(deed);
        self.selected = None;
        true
    }

    /// Returns whether there was a deed to bring back.
    fn bring_back(&mut self) -> bool {
        self.undone
            .pop()
            .is_some_and(|deed| self.apply(deed).is_ok())
    }

    pub(super) fn is_persons_turn(&self) -> bool {
        self.is_person(self.position().turn())
    }

    fn is_declared(&self) -> bool {
        self.deeds.len() > self.moves.len()
    }
}

fn illegal(text: &str) -> Refused {
    let text = crate::voice::quoted(text);
    refused!(
        "{text} cannot be played now.",
        "Lúc này không đi được {text}."
    )
}

impl<G: BoardGame> Hosted for State<G> {
    const SAVE_NAME: &str = G::SAVE_NAME;

    fn new(_seed: u64) -> Self {
        Self::with_seats([Sitter::Person, Sitter::Hard])
    }

    fn resume(&mut self) -> bool {
        let selected = self.selected;
        self.positions = vec![G::start()];
        let deeds = core::mem::take(&mut self.deeds);
        if deeds.into_iter().any(|deed| self.apply(deed).is_err()) {
            return false;
        }

        let is_origin = |spot| {
            self.legal_moves()
                .into_iter()
                .any(|mv| self.position().origin(mv) == Some(spot))
        };
        self.selected = selected.filter(|&spot| is_origin(spot));
        !self.seats.contains(&Sitter::Nobody)
    }
}

impl<G: BoardGame> Seating for State<G> {
    const COLOURS: &[Colour] = &G::COLOURS;

    fn sitter(&self, side: usize) -> Sitter {
        self.seats[side]
    }

    fn seat(&mut self, side: usize, sitter: Sitter) {
        self.seats[side] = sitter;
        self.selected = None;
    }
}

impl<G: BoardGame> Starting for State<G> {
    fn start(&self, sitters: &[Sitter], _: &Choices) -> Result<Self, Refused> {
        Ok(Self::with_seats([sitters[0], sitters[1]]))
    }
}

impl<G: BoardGame> History for State<G> {
    fn step_count(&self) -> usize {
        self.moves.len()
    }

    fn can_undo(&self) -> bool {
        let moved_in = &self.positions[..self.moves.len()];
        self.is_declared() || moved_in.iter().any(|before| self.is_person(before.turn()))
    }

    /// The computer's reply goes with the person's move.
    fn undo(&mut self) {
        let was_move = !self.is_declared();
        self.take_back();
        while was_move && !self.is_persons_turn() && self.take_back() {}
    }

    fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    fn redo(&mut self) {
        self.bring_back();
        while !self.is_persons_turn() && self.bring_back() {}
    }

    fn rewound(&self, steps: usize) -> Self {
        let mut earlier = self.clone();
        while earlier.moves.len() > steps && earlier.take_back() {}
        earlier
    }
}
