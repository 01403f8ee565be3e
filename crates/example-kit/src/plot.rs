//! Line charts as SVG files.

use crate::Outcome;
use plotters::prelude::*;
use std::path::Path;

/// Colours that stay distinct for colour-blind readers.
const COLOURS: [RGBColor; 6] = [
    RGBColor(0, 114, 178),
    RGBColor(213, 94, 0),
    RGBColor(0, 158, 115),
    RGBColor(204, 121, 167),
    RGBColor(230, 159, 0),
    RGBColor(60, 60, 60),
];

/// A line chart.
#[derive(Clone, Debug, Default)]
pub struct Plot {
    /// The heading.
    pub title: String,
    /// What the horizontal and the vertical axis show.
    pub axes: [&'static str; 2],
    /// Whether the vertical axis shows powers of ten.
    pub logarithmic: bool,
    /// The lines: a name, and points.
    pub lines: Vec<(String, Vec<(f64, f64)>)>,
}

impl Plot {
    /// Writes charts to one file, one below the other.
    ///
    /// # Errors
    /// If the file cannot be written.
    pub fn save(plots: &[Self], path: &Path) -> Outcome {
        let mut svg = String::new();
        let rows = plots.len().max(1);
        let canvas =
            SVGBackend::with_string(&mut svg, (820, 400 * rows as u32)).into_drawing_area();
        canvas.fill(&WHITE)?;
        plots
            .iter()
            .zip(canvas.split_evenly((rows, 1)))
            .try_for_each(|(plot, area)| plot.draw(&area))?;
        canvas.present()?;
        drop(canvas);
        std::fs::write(path, svg).map_err(|error| format!("{}: {error}", path.display()).into())
    }

    fn draw(&self, area: &DrawingArea<SVGBackend<'_>, plotters::coord::Shift>) -> Outcome {
        let scaled = |&(x, y): &(f64, f64)| {
            (
                x,
                if self.logarithmic {
                    y.max(1.0).log10()
                } else {
                    y
                },
            )
        };
        let range = |axis: fn((f64, f64)) -> f64, start: f64| {
            let values = self
                .lines
                .iter()
                .flat_map(|(_, points)| points)
                .map(scaled)
                .map(axis);
            let (low, high) = values.fold((start, start), |(low, high), value| {
                (value.min(low), value.max(high))
            });
            if high > low {
                low..high + (high - low) / 50.0
            } else {
                low..low + 1.0
            }
        };
        let mut chart = ChartBuilder::on(area)
            .caption(crate::printable(&self.title), ("sans-serif", 22))
            .margin(14)
            .x_label_area_size(42)
            .y_label_area_size(64)
            .build_cartesian_2d(range(|(x, _)| x, 1.0), range(|(_, y)| y, 0.0))?;
        let plain = |value: &f64| format!("{}", (value * 100.0).round() / 100.0);
        let vertical = |y: &f64| {
            if self.logarithmic {
                format!("{:.0e}", 10f64.powf(*y))
            } else {
                plain(y)
            }
        };
        chart
            .configure_mesh()
            .max_light_lines(0)
            .label_style(("sans-serif", 15))
            .x_desc(self.axes[0])
            .y_desc(self.axes[1])
            .x_label_formatter(&plain)
            .y_label_formatter(&vertical)
            .draw()?;
        for ((name, points), colour) in self.lines.iter().zip(COLOURS.iter().cycle()) {
            let line = LineSeries::new(points.iter().map(scaled), colour.filled().stroke_width(2))
                .point_size(2);
            let key = |(x, y)| PathElement::new([(x, y), (x + 18, y)], colour.stroke_width(2));
            chart
                .draw_series(line)?
                .label(crate::printable(name))
                .legend(key);
        }
        let mut legend = chart.configure_series_labels();
        legend
            .position(SeriesLabelPosition::UpperLeft)
            .label_font(("sans-serif", 15))
            .background_style(WHITE.mix(0.8));
        Ok(legend.draw()?)
    }
}
