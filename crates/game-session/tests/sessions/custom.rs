//! A game that the crate does not know.

use crate::helpers::Driven;
use game_ai::{Game, Outcome, Turn};
use game_session::Language::English;
use game_session::custom::{BoardGame, Session};
use game_session::picture::{Picture, Spot};
use game_session::{Action, GameSession, Language, MemoryStorage};
use std::time::Duration;

/// Each side has one runner on a track of eight, which goes one or two cells towards the other and
/// may not pass it. Who cannot move loses.
#[derive(Clone)]
pub struct Runners {
    cells: [u8; 2],
    turn: usize,
}

impl Runners {
    fn gap(&self) -> u8 {
        self.cells[1] - self.cells[0] - 1
    }
}

impl Game for Runners {
    type Move = u8;

    fn turn(&self) -> usize {
        self.turn
    }

    fn moves(&self, add: impl FnMut(u8)) {
        (1..=self.gap().min(2)).for_each(add);
    }

    fn play(&self, steps: u8) -> Self {
        let [left, right] = self.cells;
        Self {
            cells: [[left + steps, right], [left, right - steps]][self.turn],
            turn: 1 - self.turn,
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.gap() == 0).then_some(Outcome::Winner(1 - self.turn))
    }

    fn key(&self) -> u64 {
        u64::from_le_bytes([self.cells[0], self.cells[1], self.turn as u8, 0, 0, 0, 0, 0])
    }

    fn move_id(steps: u8) -> u16 {
        steps.into()
    }
}

impl BoardGame for Runners {
    const SAVE_NAME: &str = "runners.json";

    fn start() -> Self {
        Self {
            cells: [0, 8],
            turn: 0,
        }
    }

    fn title(_: Language) -> String {
        "Runners".into()
    }

    fn picture(&self) -> Picture {
        let mut picture = Picture::grid(9, 1);
        for (side, cell) in self.cells.into_iter().enumerate() {
            picture.add(Self::piece(side, Spot::cell(0, cell)));
        }
        picture
    }

    fn notation(&self, steps: u8) -> String {
        ["Walk", "Run"][usize::from(steps) - 1].into()
    }

    fn spots(&self, steps: u8) -> Vec<Spot> {
        vec![Spot::cell(0, self.play(steps).cells[self.turn])]
    }

    fn origin(&self, _: u8) -> Option<Spot> {
        Some(Spot::cell(0, self.cells[self.turn]))
    }
}

pub fn open(storage: MemoryStorage) -> Session<Runners, MemoryStorage> {
    let mut session = Session::open(storage, 1);
    session.set_thinking_time(Duration::from_millis(50));
    session
}

#[test]
fn a_move_takes_two_taps_and_the_game_resumes_between_them() {
    let mut session = open(MemoryStorage::default());
    session.act(Action::Tap(Spot::cell(0, 0))).unwrap();

    let mut session = open(session.storage().clone());
    session.act(Action::Tap(Spot::cell(0, 2))).unwrap();
    assert_eq!(session.refusal("walk"), "It is not your turn.");
    assert_eq!(session.think().notations(), "Run Run");
    assert_eq!(session.refusal("fly"), "“fly” cannot be played now.");
}

#[test]
fn undo_redo_and_a_resignation_outlast_a_save_and_an_export() {
    let mut session = open(MemoryStorage::default());
    session.obey(" RUN").think().obey("resign,undo,undo");

    let mut other = open(MemoryStorage::default());
    other
        .import(session.export(English).unwrap().text.as_bytes())
        .unwrap();
    assert_eq!(other.obey("redo").notations(), "Run Run");
    assert_eq!(other.obey("redo").look().hint, "You lose: White resigned.");
}

#[test]
fn it_has_suggestions_and_a_review() {
    let mut session = open(MemoryStorage::default());
    let view = session.obey("new black=person,suggest").think().look();
    assert_eq!(view.suggestion.unwrap(), "Suggestion: Walk.");

    let view = session.obey("run,run,walk,run,review").think().look();
    assert_eq!(view.result.unwrap(), "Black wins.");
    let mistakes = view.review.unwrap().mistakes;
    assert_eq!(mistakes.len(), 1);
    assert!(
        mistakes[0]
            .text
            .ends_with("turned a win into a loss. Better was Walk.")
    );
}

#[test]
fn a_player_is_seated_only_on_a_side_that_there_is() {
    let player = |turn: Turn<'_, Runners>| turn.random_move();
    let mut session = Session::<Runners>::open((), 1);
    let before = session.view_in(English).players;

    let refused = session.set_player(2, player).unwrap_err();
    assert_eq!(refused.to_string(), "The sides are 0 and 1.");
    assert_eq!(session.view_in(English).players, before);

    session.set_player(1, player).unwrap();
    assert_eq!(session.view_in(English).players[1].name, "player");
}
