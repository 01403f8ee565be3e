//! Connect Four in the terminal. The crates know nothing of this game: one trait gives it a
//! session, and with that the computer's levels, undo, saves, clocks and reviews.

#[allow(dead_code, reason = "the solver is of no use here")]
#[path = "connect_four.rs"]
mod connect_four;

use connect_four::Board;
use game_ai::Game;
use game_session::custom::BoardGame;
use game_session::picture::{Colour, Picture, Role, Shape, Spot};
use game_session::{Catalogue, Guide, Language, message};
use std::process::ExitCode;

const COLUMNS: u8 = 7;
const ROWS: u8 = 6;

/// A column has one bit more than it has rows, and counts them from the bottom.
fn spot_of(cell: u8) -> Spot {
    Spot::cell(ROWS - 1 - cell % (ROWS + 1), cell / (ROWS + 1))
}

fn cells_in(set: u64) -> impl Iterator<Item = u8> {
    (0..COLUMNS * (ROWS + 1)).filter(move |cell| set & (1 << cell) != 0)
}

impl BoardGame for Board {
    const SAVE_NAME: &str = "connect-four.json";
    const COLOURS: [Colour; 2] = [Colour::Red, Colour::Yellow];

    fn start() -> Self {
        Self::default()
    }

    fn title(language: Language) -> String {
        Self::say(language, message!("Connect Four"))
    }

    fn catalogues() -> &'static [Catalogue] {
        board_games::catalogues()
    }

    fn guide(language: Language) -> Guide {
        let about = message!(
            "Take turns to drop a stone into a column. The first with four in a line wins."
        );
        let typing = message!("Type the number of a column.");
        Guide::new(Self::say(language, about), Self::say(language, typing))
    }

    fn picture(&self) -> Picture {
        let mut picture = Picture::of_cells(ROWS + 1, COLUMNS);
        picture.text_columns = 5;
        picture.text_rows = 2;
        picture.add_board(None);

        for column in 0..COLUMNS {
            let number = (column + 1).to_string();
            picture.add(Shape::text(
                Role::Coordinate,
                Spot::cell(ROWS, column),
                &number,
                0.4,
            ));
            for row in 0..ROWS {
                let hole = Shape::circle(Role::Hollow, Spot::cell(row, column), 0.4);
                picture.add(hole.with_glyph("·"));
            }
        }

        let mover = self.turn();
        for (side, stones) in [(mover, self.own), (1 - mover, self.own ^ self.all)] {
            for cell in cells_in(stones) {
                picture.add(Self::piece(side, spot_of(cell)));
            }
        }
        picture
    }

    fn notation(&self, cell: u8) -> String {
        Self::column_of(cell).to_string()
    }

    /// A tap anywhere in a column drops a stone there.
    fn spots(&self, cell: u8) -> Vec<Spot> {
        let landing = spot_of(cell);
        let column = (0..=ROWS).map(|row| Spot::new(landing.x, row.into()));
        [landing].into_iter().chain(column).collect()
    }

    /// The search leaves out moves that lose at once, and a person may make them.
    fn legal_moves(&self) -> Vec<u8> {
        cells_in(self.open_cells()).collect()
    }
}

fn main() -> ExitCode {
    game_tui::run::<Board, _>()
}
