//! A board as plain shapes, and its rendering as SVG and as text.
//!
//! Each [`Shape`] has a [`Form`], which is all that a graphics library needs, and a [`Role`], which
//! says what it stands for. A front end can use the ready [`Paint`], or choose a look for each
//! role.
//!
//! ```
//! use session_core::picture::{Colour, Picture, Role, Shape, Spot};
//!
//! let mut picture = Picture::of_cells(1, 3);
//! for column in 0..3 {
//!     picture.add(Shape::square(Role::Square, Spot::cell(0, column), 1.0).with_glyph("·"));
//! }
//! let man = Shape::circle(Role::Piece, Spot::cell(0, 1), 0.4);
//! picture.add(man.with_colour(Colour::Red).with_glyph("X"));
//!
//! assert_eq!(picture.to_text().to_string(), " ·  X  ·");
//! assert!(picture.to_svg().starts_with("<svg"));
//! ```

mod colour;
mod paint;
mod shape;
mod spot;
mod svg;
mod text;

pub use colour::Colour;
pub use paint::{Paint, Rgb};
pub use shape::{Form, Role, Shape};
pub use spot::Spot;
pub use text::{Character, TextPicture};

use alloc::string::String;
use alloc::vec::Vec;
use serde::{Deserialize, Serialize};

/// A board with all that is on it, in the board's own coordinates: one unit is the step from a
/// column or a row to the next.
///
/// To fit it into a window, take its [`corner`](Self::corner) from each spot, and multiply by the
/// window's width over its [`width`](Self::width).
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
#[doc(alias = "scene", alias = "drawing")]
pub struct Picture {
    /// The top left corner.
    pub corner: Spot,
    /// How far it reaches to the right of that corner.
    pub width: f32,
    /// How far it reaches down.
    pub height: f32,
    /// What to draw, the lowest first.
    pub shapes: Vec<Shape>,
    /// As text, the characters from one column to the next.
    pub text_columns: u8,
    /// As text, the lines from one row to the next.
    pub text_rows: u8,
}

impl Picture {
    /// An empty picture with room for so many cells of one unit, each with its centre at a
    /// [`Spot::cell`]. Both take the rows first. As text, a cell is three characters on one line.
    #[doc(alias = "grid")]
    pub fn of_cells(rows: u8, columns: u8) -> Self {
        Self {
            corner: Spot::new(-0.5, -0.5),
            width: columns.into(),
            height: rows.into(),
            shapes: Vec::new(),
            text_columns: 3,
            text_rows: 1,
        }
    }

    /// Puts a shape on top of the others.
    pub fn add(&mut self, shape: Shape) {
        self.shapes.push(shape);
    }

    /// Fills the whole picture with a [`Role::Board`]: of wood, or else of a colour.
    pub fn add_board(&mut self, colour: Option<Colour>) {
        let centre = self.corner.shifted(self.width / 2.0, self.height / 2.0);
        let mut board = Shape::rectangle(Role::Board, centre, self.width, self.height);
        board.colour = colour;
        self.add(board);
    }
}

const HEAD_LENGTH: f32 = 0.34;
/// An arrow begins at the edge of the piece that moves.
const START_GAP: f32 = 0.36;

impl Picture {
    /// Adds an arrow through some spots, from the edge of a piece on the first to a tip on the
    /// last.
    pub fn add_arrow(&mut self, role: Role, spots: &[Spot]) {
        let [.., before_tip, tip] = *spots else {
            return;
        };
        let neck = tip.towards(before_tip, HEAD_LENGTH);

        let mut shaft = spots.to_vec();
        shaft[0] = spots[0].towards(spots[1], START_GAP);
        shaft[spots.len() - 1] = neck;
        self.add(Shape::path(role, shaft));

        // The head's base lies across the shaft.
        let right = neck.x - tip.x;
        let down = neck.y - tip.y;
        let corners = [
            (0.0, 0.0),
            (right - 0.6 * down, down + 0.6 * right),
            (right + 0.6 * down, down - 0.6 * right),
        ];
        self.add(Shape::polygon(role, tip, corners));
    }
}

/// Something that has happened on the board, for a front end to animate. The picture already shows
/// the result, so a front end may pass over any motion.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "type", rename_all = "kebab-case")]
#[non_exhaustive]
#[doc(alias = "animation")]
pub enum Motion {
    /// A die is rolled. Several dice have a motion each, in their order.
    Roll {
        /// Who rolls.
        side: usize,
        /// What it shows.
        pips: u8,
    },
    /// A piece moves.
    Move {
        /// Its name in the picture.
        piece: String,
        /// Where it starts, and each place that it steps on.
        path: Vec<Spot>,
    },
    /// A piece is captured.
    Capture {
        /// Its name in the picture.
        piece: String,
        /// Where it stood, and where it is put.
        path: Vec<Spot>,
    },
    /// The piece that has just moved is home.
    Home {
        /// Where it has arrived.
        at: Spot,
    },
    /// A new piece is put on the board.
    Appear {
        /// Its centre.
        at: Spot,
    },
}
