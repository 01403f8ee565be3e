//! What all results have in common.

use crate::plot::Plot;
use crate::{Format, Table};

/// A result of any kind. It prints as text, CSV or JSON, and goes into plots and pages.
///
/// Implement it for a result of your own to put that on a page with the others.
pub trait Measurement {
    /// What was measured.
    fn title(&self) -> String;

    /// The figures.
    fn table(&self) -> Table;

    /// What it takes to measure the same again, as names and values.
    fn settings(&self) -> Vec<(&'static str, String)> {
        Vec::new()
    }

    /// The figures as line charts.
    fn plots(&self) -> Vec<Plot> {
        Vec::new()
    }

    /// The figures in a format. As text, they are followed by what each column means.
    fn render(&self, format: Format) -> String {
        self.table().render(format)
    }

    /// All the plots as one SVG image.
    #[cfg(feature = "plot")]
    fn svg(&self) -> String {
        crate::plot::svg(&self.plots())
    }
}

/// Implements `Display` as the result's text.
macro_rules! display_as_text {
    ($result:ty) => {
        /// The result as [text](crate::Format::Text).
        impl std::fmt::Display for $result {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(&self.render(crate::Format::Text))
            }
        }
    };
}
pub(crate) use display_as_text;
