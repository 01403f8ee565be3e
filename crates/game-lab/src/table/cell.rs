//! One figure of a table.

use serde::{Serialize, Serializer};
use std::fmt;

/// One figure of a [`Table`](crate::Table). Text, whole numbers and options of them convert to it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Cell {
    /// No figure. In JSON it is `null`.
    Empty,
    /// A name, or other text.
    Text(String),
    /// A whole number.
    Whole(i128),
    /// A number, and how many decimals of it to show. In JSON an infinite one is `null`.
    Decimal(f64, u8),
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Empty => Ok(()),
            Self::Text(ref text) => f.write_str(text),
            Self::Whole(number) => write!(f, "{number}"),
            Self::Decimal(number, places) => {
                write!(f, "{:.*}", usize::from(places), rounded(number, places))
            }
        }
    }
}

impl From<&str> for Cell {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<&String> for Cell {
    fn from(text: &String) -> Self {
        Self::Text(text.clone())
    }
}

impl From<String> for Cell {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl<T: Into<Cell>> From<Option<T>> for Cell {
    fn from(figure: Option<T>) -> Self {
        figure.map_or(Self::Empty, Into::into)
    }
}

macro_rules! from_whole_numbers {
    ($($number:ty),+) => {$(
        impl From<$number> for Cell {
            fn from(number: $number) -> Self {
                Self::Whole(number as i128)
            }
        }
    )+};
}
from_whole_numbers!(i32, i64, u32, u64, usize);

/// A cell in JSON. The wrapper keeps `serde` out of the public API.
pub(super) struct JsonCell<'a>(pub(super) &'a Cell);

impl Serialize for JsonCell<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match *self.0 {
            Cell::Empty => serializer.serialize_none(),
            Cell::Text(ref text) => serializer.serialize_str(text),
            Cell::Whole(number) => serializer.serialize_i128(number),
            Cell::Decimal(number, places) => serializer.serialize_f64(rounded(number, places)),
        }
    }
}

fn rounded(number: f64, places: u8) -> f64 {
    let scale = 10f64.powi(places.into());
    // Adding zero turns −0 into 0.
    (number * scale).round() / scale + 0.0
}
