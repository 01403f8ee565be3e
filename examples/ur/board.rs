//! All that Ur needs for a session: one trait.

use crate::rules::{HOME, MAX_PIECES, Move, ROSETTES, SHARED, Ur, WAITING};
use game_ai::kind::Dice;
use game_ai::{Chances, DiceGame, DiceSearcher, Entrant, Limits};
use game_session::custom::{BoardGame, Level, Standing};
use game_session::picture::{Picture, Role, Shape, Spot};
use game_session::{
    Catalogue, Choices, Field, Guide, Input, Language, Message, Offer, Refused, message,
};
use std::time::Duration;

pub const PIECES: &str = "pieces";

/// Side 0 has the bottom row. Its pieces wait in the gap of that row, and leave through it.
fn spot_of(side: usize, square: u8) -> Spot {
    let own_row = [2, 0][side];
    match square {
        ..5 => Spot::cell(own_row, 4 - square),
        5..=12 => Spot::cell(1, square - 5),
        _ => Spot::cell(own_row, 20 - square),
    }
}

/// A lead of about 20 pips wins three games of four.
pub fn evaluate(game: &Ur) -> Chances {
    let lead = f32::from(game.pips(0)) - f32::from(game.pips(1));
    Chances::from_weights(&[(lead / 18.0).exp(), 1.0])
}

impl BoardGame<Dice> for Ur {
    const SAVE_NAME: &str = "ur.json";

    fn start() -> Self {
        Self::new(MAX_PIECES)
    }

    fn title(language: Language) -> String {
        Self::say(language, message!("The Royal Game of Ur"))
    }

    fn picture(&self) -> Picture {
        let mut picture = Picture::of_cells(3, 8);
        (picture.text_columns, picture.text_rows) = (5, 2);
        picture.add_board(None);

        for (side, square) in (0..2).flat_map(|side| (1..HOME).map(move |square| (side, square))) {
            let centre = spot_of(side, square);
            let is_rosette = ROSETTES.contains(&square);
            if side == 0 || !SHARED.contains(&square) {
                let glyph = format!("{square}{}", if is_rosette { "*" } else { "" });
                picture.add(Shape::square(Role::Square, centre, 0.94).with_glyph(glyph));
                picture
                    .shapes
                    .extend(is_rosette.then(|| Shape::circle(Role::Star, centre, 0.25)));
            }
            if self.has(side, square) {
                picture.add(Self::piece(side, centre));
            }
        }
        for side in (0..2).filter(|&side| self.waiting[side] > 0) {
            picture.add(Self::piece(side, spot_of(side, WAITING)));
        }
        picture
    }

    /// A move is typed as the square that it starts from.
    fn notation(&self, mv: Move) -> String {
        match mv {
            Move::Go { from, .. } => from.to_string(),
            Move::Pass => "pass".into(),
        }
    }

    fn roll_notation(&self, heads: u8, _: usize) -> String {
        heads.to_string()
    }

    fn is_pass(&self, mv: Move) -> bool {
        mv == Move::Pass
    }

    /// A tap on where a piece would land moves it, and so does one on the piece.
    fn spots(&self, mv: Move) -> Vec<Spot> {
        match mv {
            Move::Go { from, to } => [to, from].map(|square| spot_of(self.turn(), square)).into(),
            Move::Pass => Vec::new(),
        }
    }

    fn move_name(&self, mv: Move) -> Message {
        match mv {
            Move::Go { from, to: HOME } => message!("{from} to home", from),
            Move::Go { from, to } => message!("{from} to {to}", from, to),
            Move::Pass => Message::default(),
        }
    }

    fn reason(&self, _: u8, mv: Move) -> Option<Message> {
        match mv {
            Move::Go { to, .. } if self.meets_enemy(to) => {
                Some(message!("It sends an enemy back."))
            }
            Move::Go { to, .. } if ROSETTES.contains(&to) => {
                Some(message!("It earns another roll."))
            }
            _ => None,
        }
    }

    fn standing(&self, side: usize) -> Option<Standing> {
        let waiting = self.waiting[side];
        let home = self.borne_off(side);
        Some(Standing::new(message!(
            "{waiting} waiting, {home} home",
            waiting,
            home
        )))
    }

    fn guide(language: Language) -> Guide {
        let about = message!(
            "Bring all your pieces along the squares 1 to 14, and off the board by the exact roll. \
             Land on an enemy to send it back. A rosette earns another roll, and is safe."
        );
        let typing = message!("Type the square that a piece stands on, or 0 for a new one.");
        Guide::new(Self::say(language, about), Self::say(language, typing))
    }

    fn catalogues() -> &'static [Catalogue] {
        crate::catalogues()
    }

    fn fields(&self, language: Language) -> Vec<Field> {
        let offers = (1..=MAX_PIECES).map(|count| Offer::new(count, count.to_string()));
        let label = Self::say(language, message!("Pieces"));
        vec![Field::new(
            PIECES,
            &label,
            Input::List(offers.collect()),
            self.pieces,
        )]
    }

    fn from_choices(choices: &Choices, _: &[usize]) -> Result<Self, Refused> {
        match choices.parse(PIECES)? {
            pieces @ 1..=MAX_PIECES => Ok(Self::new(pieces)),
            _ => Err(choices.refusal(PIECES)),
        }
    }

    fn computer(level: Level) -> Entrant<'static, Self, Dice> {
        let limits = match level {
            Level::Easy => Limits::depth(1),
            Level::Medium => Limits::depth(2),
            _ => Limits::time(Duration::from_millis(500)).with_depth(8),
        };
        Entrant::new(DiceSearcher::new(evaluate)).with_limits(limits)
    }
}
