//! Pig in the terminal, for two to eight. Its moves have no place on a board, and chance makes some
//! of them.

#[allow(dead_code, reason = "the match is of no use here")]
#[path = "pig.rs"]
mod pig;

use game_ai::kind::General;
use game_ai::{Chances, GeneralGame};
use game_session::custom::{BoardGame, Standing};
use game_session::picture::{Picture, Role, Shape, Spot};
use game_session::{Catalogue, Choices, Guide, Language, Message, Refused, message};
use pig::{GOAL, Move, Pig};
use std::ops::RangeInclusive;
use std::process::ExitCode;

/// Each side has a track to the goal, on which a cell is so many points.
const POINTS_A_CELL: u8 = 10;

impl BoardGame<General> for Pig {
    const SAVE_NAME: &str = "pig.json";

    fn start() -> Self {
        Self::new(3)
    }

    fn title(language: Language) -> String {
        Self::say(language, message!("Pig"))
    }

    fn picture(&self) -> Picture {
        let cells = GOAL / POINTS_A_CELL + 1;
        let mut picture = Picture::of_cells(self.sides() as u8, cells);
        for (row, side) in (0..).zip(0..self.sides()) {
            for column in 0..cells {
                picture
                    .add(Shape::square(Role::Square, Spot::cell(row, column), 1.0).with_glyph("·"));
            }
            picture.add(Self::piece(
                side,
                Spot::cell(row, self.banked[side] / POINTS_A_CELL),
            ));
        }
        picture
    }

    fn notation(&self, mv: Move) -> String {
        match mv {
            Move::Roll => "again".into(),
            Move::Hold => "hold".into(),
            Move::Die(pips) => pips.to_string(),
        }
    }

    fn announcement(&self, _: Option<Move>, mv: Move) -> Option<Message> {
        let name = Message::player(Self::colour(self.turn()));
        match mv {
            Move::Roll => Some(message!("{name} goes on.", name)),
            Move::Hold => Some(message!(
                "{name} banks {points}.",
                name,
                points = self.at_stake
            )),
            Move::Die(_) => None,
        }
    }

    fn standing(&self, side: usize) -> Option<Standing> {
        let banked = self.banked[side];
        let status = if side == self.turn() {
            message!(
                "{banked} banked, {points} at stake",
                banked,
                points = self.at_stake
            )
        } else {
            message!("{banked} banked", banked)
        };
        Some(Standing::new(status))
    }

    fn guide(language: Language) -> Guide {
        let about = message!(
            "Roll as often as you dare. Holding banks the sum of your rolls, and a 1 loses it. \
             The first to 100 wins."
        );
        let typing = message!("Type again or hold.");
        Guide::new(Self::say(language, about), Self::say(language, typing))
    }

    fn catalogues() -> &'static [Catalogue] {
        board_games::catalogues()
    }

    fn player_counts() -> RangeInclusive<usize> {
        2..=Chances::CAPACITY
    }

    fn from_choices(_: &Choices, sides: &[usize]) -> Result<Self, Refused> {
        Ok(Self::new(sides.len()))
    }
}

fn main() -> ExitCode {
    game_tui::run::<Pig, _>()
}

#[test]
fn three_play_to_the_end_and_a_hold_can_be_taken_back() {
    use game_session::{Action, GameSession, custom::Session};

    let mut session = Session::<Pig, _, _>::open((), 1);
    session
        .act(Action::NewGame([("black", "easy"), ("red", "easy")].into()))
        .unwrap();
    while session.position().outcome().is_none() {
        let view = session.view_in(Language::English);
        match session.next_job() {
            Some(job) => assert!(session.accept(job.run())),
            None if view.is_step_due => session.act(Action::Proceed).unwrap(),
            None if view.offers(&Action::Roll) => session.act(Action::Roll).unwrap(),
            None => session.act(view.command("hold")).unwrap(),
        }
    }
    assert_eq!(session.view_in(Language::English).players.len(), 3);

    session.act(Action::Undo).unwrap();
    let view = session.view_in(Language::English);
    assert_eq!(view.hint, "Make your move.");
    assert_eq!(view.targets.len(), 2);
}
