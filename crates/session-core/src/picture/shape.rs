//! One thing to draw.

use super::{Colour, Spot};
use alloc::string::String;
use alloc::vec::Vec;
use serde::{Deserialize, Serialize};

/// One thing to draw.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct Shape {
    /// What it stands for.
    pub role: Role,
    /// Its geometry.
    pub form: Form,
    /// Its centre. Of a path, it is the end.
    pub at: Spot,
    /// Whose it is, if anyone's.
    pub colour: Option<Colour>,
    /// The piece that it is part of. A piece keeps its name from one picture of a game to the next,
    /// and a [`Motion`](super::Motion) moves all its shapes together.
    pub piece: Option<String>,
    /// What stands for it [in text](super::Picture::to_text): up to three characters, or none.
    pub glyph: String,
}

/// The geometry of a [`Shape`]. Every picture is made of these four, so a front end that draws them
/// can show any game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Form {
    /// A circle round the shape's centre.
    Circle {
        /// Its radius.
        radius: f32,
    },
    /// A closed figure. A star is not convex, but every corner can be seen from the shape's centre,
    /// so a fan of triangles fills it.
    Polygon {
        /// Its corners, in order.
        corners: Vec<Spot>,
    },
    /// An open line.
    Path {
        /// The spots that it joins, in order.
        spots: Vec<Spot>,
    },
    /// A few characters, centred on the shape's centre.
    Text {
        /// The characters.
        text: String,
        /// The size of the font.
        size: f32,
    },
}

/// What a [`Shape`] stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "typescript",
    derive(tsify::Tsify),
    serde(rename_all = "kebab-case")
)]
#[non_exhaustive]
pub enum Role {
    /// The ground under everything.
    Board,
    /// A part of the board in a player's colour, such as a yard.
    Area,
    /// A place where pieces rest, such as a token's in its yard.
    Hollow,
    /// A line between points.
    Line,
    /// A point where a man may stand.
    Point,
    /// A square where a piece may stand.
    Square,
    /// The mark of a safe square.
    Star,
    /// A mark that shows which way the pieces go.
    Heading,
    /// The name of a row or a column.
    Coordinate,
    /// A man, a token or a stone.
    Piece,
    /// What is drawn on a piece, such as a token's number.
    Inscription,
    /// A place or a piece that can be chosen now.
    Target,
    /// The piece that is about to move.
    Selected,
    /// A piece that can be captured now, or the place where one was.
    Victim,
    /// Where the last move began or ended.
    LastMove,
    /// A mill that has just been closed.
    Mill,
    /// A move that can be made.
    Arrow,
    /// A move that is advised.
    Suggestion,
    /// A move that a review has found fault with.
    Mistake,
}

game_text::names!(Role, "a role", {
    Board => "board",
    Area => "area",
    Hollow => "hollow",
    Line => "line",
    Point => "point",
    Square => "square",
    Star => "star",
    Heading => "heading",
    Coordinate => "coordinate",
    Piece => "piece",
    Inscription => "inscription",
    Target => "target",
    Selected => "selected",
    Victim => "victim",
    LastMove => "last-move",
    Mill => "mill",
    Arrow => "arrow",
    Suggestion => "suggestion",
    Mistake => "mistake",
});
game_text::serde_as_text!(Role);

impl Shape {
    fn new(role: Role, at: Spot, form: Form) -> Self {
        Self {
            role,
            form,
            at,
            colour: None,
            piece: None,
            glyph: String::new(),
        }
    }

    /// A circle.
    pub fn circle(role: Role, centre: Spot, radius: f32) -> Self {
        Self::new(role, centre, Form::Circle { radius })
    }

    /// An upright square.
    pub fn square(role: Role, centre: Spot, side: f32) -> Self {
        Self::rectangle(role, centre, side, side)
    }

    /// An upright rectangle.
    pub fn rectangle(role: Role, centre: Spot, width: f32, height: f32) -> Self {
        let corners = [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)];
        Self::polygon(role, centre, corners.map(|(x, y)| (x * width, y * height)))
    }

    /// A closed figure. Each corner is so far to the right and down from the centre.
    pub fn polygon(
        role: Role,
        centre: Spot,
        corners: impl IntoIterator<Item = (f32, f32)>,
    ) -> Self {
        let place = |(right, down)| centre.shifted(right, down);
        let corners = corners.into_iter().map(place).collect();
        Self::new(role, centre, Form::Polygon { corners })
    }

    /// An open line through some spots.
    pub fn path(role: Role, spots: impl IntoIterator<Item = Spot>) -> Self {
        let spots: Vec<Spot> = spots.into_iter().collect();
        let end = spots.last().copied().unwrap_or_default();
        Self::new(role, end, Form::Path { spots })
    }

    /// A few characters. They are also its glyph.
    pub fn text(role: Role, centre: Spot, text: &str, size: f32) -> Self {
        let form = Form::Text {
            text: text.into(),
            size,
        };
        Self::new(role, centre, form).with_glyph(text)
    }

    /// Sets whose it is.
    #[must_use]
    pub fn with_colour(self, colour: Colour) -> Self {
        Self {
            colour: Some(colour),
            ..self
        }
    }

    /// Sets the piece that it is part of.
    #[must_use]
    pub fn with_piece(self, piece: impl Into<String>) -> Self {
        Self {
            piece: Some(piece.into()),
            ..self
        }
    }

    /// Sets what stands for it in text.
    #[must_use]
    pub fn with_glyph(self, glyph: impl Into<String>) -> Self {
        Self {
            glyph: glyph.into(),
            ..self
        }
    }
}
