//! A ready look for each role.

use super::{Colour, Form, Role, Shape};

/// Red, green and blue.
pub type Rgb = [u8; 3];

const INK: Rgb = [0x2b, 0x21, 0x18];
const PAPER: Rgb = [0xff, 0xfd, 0xf6];
const WOOD: Rgb = [0xe7, 0xc5, 0x90];
const ENGRAVING: Rgb = [0x5b, 0x3d, 0x1d];
const GREY: Rgb = [0x9a, 0x91, 0x87];
const TEAL: Rgb = [0x0b, 0x6b, 0x5d];
const AMBER: Rgb = [0xc4, 0x6a, 0x08];
const CRIMSON: Rgb = [0xd0, 0x1f, 0x1f];
const VIOLET: Rgb = [0x6a, 0x2c, 0xc9];

/// How [`Picture::to_svg`](super::Picture::to_svg) paints a shape.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Paint {
    /// The colour of its inside, or of its text. A path has none.
    pub fill: Option<Rgb>,
    /// The colour of its edge, or of a path.
    pub stroke: Option<Rgb>,
    /// How wide that is, in the picture's units.
    pub stroke_width: f32,
}

impl Paint {
    const fn filled(fill: Rgb) -> Self {
        Self {
            fill: Some(fill),
            stroke: None,
            stroke_width: 0.0,
        }
    }

    const fn stroked(stroke: Rgb, stroke_width: f32) -> Self {
        Self {
            fill: None,
            stroke: Some(stroke),
            stroke_width,
        }
    }

    const fn edged(fill: Rgb, stroke: Rgb, stroke_width: f32) -> Self {
        Self {
            fill: Some(fill),
            ..Self::stroked(stroke, stroke_width)
        }
    }
}

impl Shape {
    /// A look for it, by its role and its colour.
    pub fn paint(&self) -> Paint {
        let full = self.colour.map(Colour::rgb);
        let pale = full.map_or(PAPER, lighten);
        match self.role {
            Role::Board | Role::Area => Paint::filled(full.unwrap_or(WOOD)),
            Role::Hollow => Paint::filled(pale),
            Role::Line => Paint::stroked(ENGRAVING, 0.05),
            Role::Point | Role::Coordinate => Paint::filled(ENGRAVING),
            Role::Square => Paint::edged(pale, GREY, 0.02),
            Role::Star => Paint::filled(GREY),
            Role::Heading => Paint::filled(full.unwrap_or(GREY)),
            Role::Piece => Paint::edged(full.unwrap_or(GREY), INK, 0.04),
            Role::Inscription => self.inscription_paint(),
            Role::Target => Paint::stroked(TEAL, 0.05),
            Role::Selected => Paint::stroked(TEAL, 0.09),
            Role::Victim => Paint::stroked(CRIMSON, 0.07),
            Role::LastMove => Paint::stroked(AMBER, 0.05),
            Role::Mill => Paint::stroked(AMBER, 0.16),
            Role::Arrow => self.arrow_paint(INK),
            Role::Suggestion => self.arrow_paint(VIOLET),
            Role::Mistake => self.arrow_paint(CRIMSON),
        }
    }

    fn inscription_paint(&self) -> Paint {
        match (&self.form, self.colour) {
            (Form::Text { .. }, None | Some(Colour::White | Colour::Yellow)) => Paint::filled(INK),
            (Form::Text { .. }, _) => Paint::filled(PAPER),
            _ => Paint::stroked(GREY, 0.02),
        }
    }

    fn arrow_paint(&self, colour: Rgb) -> Paint {
        match self.form {
            Form::Path { .. } | Form::Circle { .. } => Paint::stroked(colour, 0.1),
            Form::Polygon { .. } | Form::Text { .. } => Paint::edged(colour, PAPER, 0.02),
        }
    }
}

impl Colour {
    /// The colour of its pieces.
    pub const fn rgb(self) -> Rgb {
        match self {
            Self::White => PAPER,
            Self::Black => [0x2a, 0x26, 0x22],
            Self::Red => [0xd1, 0x37, 0x2c],
            Self::Green => [0x1d, 0x83, 0x48],
            Self::Yellow => [0xf0, 0xbd, 0x1a],
            Self::Blue => [0x23, 0x66, 0xc9],
            Self::Orange => [0xc8, 0x5a, 0x0a],
            Self::Purple => [0x7d, 0x3c, 0x98],
        }
    }
}

/// Three quarters of the way to white.
fn lighten(colour: Rgb) -> Rgb {
    colour.map(|part| u8::MAX - (u8::MAX - part) / 4)
}
