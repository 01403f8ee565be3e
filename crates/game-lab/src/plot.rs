//! Line charts: as plain data, and with the feature `plot` as SVG.
//!
//! ```
//! use game_lab::plot::{Axis, Plot, Point};
//!
//! let points = [Point::new(1.0, 20.0), Point::new(2.0, 400.0).with_interval(350.0..=460.0)];
//! let plot = Plot::new("Growth", Axis::whole("depth"), Axis::logarithmic("nodes"))
//!     .with_line("start", points);
//! # #[cfg(feature = "plot")]
//! assert!(game_lab::plot::svg(&[plot]).starts_with("<svg"));
//! ```

#[cfg(feature = "plot")]
mod draw;
#[cfg(feature = "plot")]
mod ruler;

#[cfg(feature = "plot")]
pub use draw::svg;

use std::ops::RangeInclusive;

/// A line chart.
#[doc(alias("chart", "graph"))]
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Plot {
    /// The heading.
    pub title: String,
    /// The horizontal axis.
    pub x: Axis,
    /// The vertical axis.
    pub y: Axis,
    /// The lines.
    pub lines: Vec<Series>,
}

impl Plot {
    /// A chart with no lines.
    pub fn new(title: impl Into<String>, x: Axis, y: Axis) -> Self {
        Self {
            title: title.into(),
            x,
            y,
            lines: Vec::new(),
        }
    }

    /// Adds points to the line of this name, which is begun if there is none.
    #[must_use]
    pub fn with_line(mut self, name: &str, points: impl IntoIterator<Item = Point>) -> Self {
        for point in points {
            self.add_point(name, point);
        }
        self
    }

    /// Adds a point to the line of this name, which is begun if there is none.
    pub fn add_point(&mut self, name: &str, point: Point) {
        match self.lines.iter_mut().find(|line| line.name == name) {
            Some(line) => line.points.push(point),
            None => self.lines.push(Series {
                name: name.into(),
                points: vec![point],
            }),
        }
    }
}

/// One line of a [`Plot`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Series {
    /// Its name in the legend.
    pub name: String,
    /// Its points, which are joined from left to right. Any that the axes cannot show are left out.
    pub points: Vec<Point>,
}

/// A point of a [`Plot`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Point {
    /// Its place across.
    pub x: f64,
    /// Its height.
    pub y: f64,
    /// The ends of its error bar. An infinite one runs to the edge of the chart.
    pub interval: Option<RangeInclusive<f64>>,
}

impl Point {
    /// A point with no error bar.
    pub fn new(x: f64, y: f64) -> Self {
        Self {
            x,
            y,
            interval: None,
        }
    }

    /// Gives it an error bar.
    #[must_use]
    pub fn with_interval(self, interval: RangeInclusive<f64>) -> Self {
        Self {
            interval: Some(interval),
            ..self
        }
    }
}

/// An axis of a [`Plot`]. Its range follows from the points.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Axis {
    /// What it shows.
    pub label: String,
    /// How it is marked.
    pub scale: Scale,
}

/// How an [`Axis`] is marked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Scale {
    /// Evenly, with 0 always in sight.
    Linear,
    /// Evenly, at whole numbers only.
    Whole,
    /// At powers of ten.
    Logarithmic,
}

impl Axis {
    /// An axis with a [linear](Scale::Linear) scale.
    pub fn linear(label: impl Into<String>) -> Self {
        Self::new(label, Scale::Linear)
    }

    /// An axis of [whole](Scale::Whole) numbers.
    pub fn whole(label: impl Into<String>) -> Self {
        Self::new(label, Scale::Whole)
    }

    /// An axis with a [logarithmic](Scale::Logarithmic) scale.
    pub fn logarithmic(label: impl Into<String>) -> Self {
        Self::new(label, Scale::Logarithmic)
    }

    fn new(label: impl Into<String>, scale: Scale) -> Self {
        Self {
            label: label.into(),
            scale,
        }
    }
}
