//! A picture as SVG.

use super::spot::round;
use super::{Form, Picture, Rgb, Shape, Spot};
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

/// The SVG's units in one of the picture's. Some programs draw text badly at sizes below 1.
const SCALE: f32 = 100.0;
/// How wide the image is shown, in pixels, unless a page says otherwise.
const PIXELS: f32 = 480.0;

impl Picture {
    /// A whole SVG image. Each element has its role and its colour as classes, so a style sheet can
    /// give it another look.
    pub fn to_svg(&self) -> String {
        let view_box = [self.corner.x, self.corner.y, self.width, self.height]
            .map(|length| scaled(length).to_string())
            .join(" ");
        let height = (PIXELS * self.height / self.width) as u32;

        let mut svg = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"{view_box}\" \
             width=\"{PIXELS}\" height=\"{height}\" stroke-linecap=\"round\" \
             stroke-linejoin=\"round\" font-family=\"sans-serif\" text-anchor=\"middle\">\n"
        );
        for shape in &self.shapes {
            svg += &element(shape);
            svg.push('\n');
        }
        svg + "</svg>\n"
    }
}

fn element(shape: &Shape) -> String {
    let look = look(shape);
    let x = scaled(shape.at.x);
    let y = scaled(shape.at.y);
    match &shape.form {
        Form::Circle { radius } => {
            let radius = scaled(*radius);
            format!(r#"<circle cx="{x}" cy="{y}" r="{radius}" {look}/>"#)
        }
        Form::Polygon { corners } => format!(r#"<polygon points="{}" {look}/>"#, list(corners)),
        Form::Path { spots } => format!(r#"<polyline points="{}" {look}/>"#, list(spots)),
        Form::Text { text, size } => {
            let size = scaled(*size);
            let text = escape(text);
            format!(r#"<text x="{x}" y="{y}" dy="0.35em" font-size="{size}" {look}>{text}</text>"#)
        }
    }
}

/// The attributes that say how a shape is painted.
fn look(shape: &Shape) -> String {
    let class = match shape.colour {
        Some(colour) => format!("{} {colour}", shape.role),
        None => shape.role.to_string(),
    };
    let paint = shape.paint();

    let mut look = format!(r#"class="{class}" fill="{}""#, hex(paint.fill));
    if paint.stroke.is_some() {
        let width = scaled(paint.stroke_width);
        look += &format!(r#" stroke="{}" stroke-width="{width}""#, hex(paint.stroke));
    }
    look
}

fn hex(colour: Option<Rgb>) -> String {
    match colour {
        Some([red, green, blue]) => format!("#{red:02x}{green:02x}{blue:02x}"),
        None => "none".into(),
    }
}

fn list(spots: &[Spot]) -> String {
    let pair = |spot: &Spot| format!("{},{}", scaled(spot.x), scaled(spot.y));
    spots.iter().map(pair).collect::<Vec<_>>().join(" ")
}

fn scaled(length: f32) -> i32 {
    round(SCALE * length)
}

/// XML allows no control characters, even escaped.
fn escape(text: &str) -> String {
    text.replace(char::is_control, "")
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
}
