//! The range and the marks of an axis.

use super::Scale;
use plotters::coord::ranged1d::{KeyPointHint, NoDefaultFormatting, Ranged, ValueFormatter};
use plotters::coord::types::RangedCoordf64;
use std::ops::Range;

/// The share of the range that is left free at each end.
const PADDING: f64 = 0.04;
/// No axis can show a larger number. It keeps sums of them finite.
const LARGEST: f64 = 1e100;

/// An axis, fitted to its values. Its coordinates are *places*: the values themselves, or on a
/// logarithmic scale their logarithms.
#[derive(Clone)]
pub(super) struct Ruler {
    scale: Scale,
    places: Range<f64>,
}

/// Where a value goes on a scale, if it can be shown there.
pub(super) fn place(scale: Scale, value: f64) -> Option<f64> {
    let place = match scale {
        Scale::Linear | Scale::Whole => value,
        Scale::Logarithmic => value.log10(),
    };
    (place.abs() <= LARGEST).then_some(place)
}

impl Ruler {
    pub(super) fn fit(scale: Scale, values: impl Iterator<Item = f64>) -> Self {
        let mut places: Vec<f64> = values.filter_map(|value| place(scale, value)).collect();
        if scale == Scale::Linear || places.is_empty() {
            places.push(0.0);
        }
        let mut low = places.iter().copied().fold(f64::INFINITY, f64::min);
        let mut high = places.iter().copied().fold(f64::NEG_INFINITY, f64::max);

        // Only whole places get a mark on these scales, so there must be some in sight.
        if scale != Scale::Linear {
            low = low.floor();
            high = high.ceil();
        }
        let smallest_span = f64::max(1e-9, 1e-6 * high.abs());
        if high - low < smallest_span {
            high += smallest_span.max(1.0);
        }

        let padding = PADDING * (high - low);
        Self {
            scale,
            places: low - padding..high + padding,
        }
    }

    /// Where a value goes, or the nearer edge if it is out of sight.
    pub(super) fn place_or_edge(&self, value: f64) -> f64 {
        match place(self.scale, value) {
            Some(place) => place,
            None if value > 0.0 => self.places.end,
            None => self.places.start,
        }
    }

    fn evenly(&self) -> RangedCoordf64 {
        self.places.clone().into()
    }
}

impl Ranged for Ruler {
    type FormatOption = NoDefaultFormatting;
    type ValueType = f64;

    fn map(&self, place: &f64, pixels: (i32, i32)) -> i32 {
        self.evenly().map(place, pixels)
    }

    fn key_points<Hint: KeyPointHint>(&self, hint: Hint) -> Vec<f64> {
        let mut marks = self.evenly().key_points(hint);
        if self.scale != Scale::Linear {
            marks.retain(|mark| (mark - mark.round()).abs() < 1e-6);
        }
        marks
    }

    fn range(&self) -> Range<f64> {
        self.places.clone()
    }
}

impl ValueFormatter<f64> for Ruler {
    fn format_ext(&self, &place: &f64) -> String {
        let value = match self.scale {
            Scale::Linear | Scale::Whole => place,
            Scale::Logarithmic => 10f64.powi(place.round() as i32),
        };
        if value.abs() >= 1e6 {
            return format!("{:e}", value as f32);
        }
        // Rounding hides the error of the arithmetic, and adding zero turns −0 into 0.
        ((value * 1e9).round() / 1e9 + 0.0).to_string()
    }
}
