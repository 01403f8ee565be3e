//! Draws charts as SVG.

use super::ruler::{Ruler, place};
use super::{Plot, Point};
use crate::table::printable;
use plotters::coord::Shift;
use plotters::prelude::*;

type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;
type Axes<'a> = DrawingArea<SVGBackend<'a>, Cartesian2d<Ruler, Ruler>>;
type Drawn = Result<(), DrawingAreaErrorKind<std::io::Error>>;

// Sizes, in pixels.
const WIDTH: u32 = 820;
const CHART_HEIGHT: u32 = 380;
const LEGEND_ROW: u32 = 20;
const LEGEND_LEFT: i32 = 88;
const TITLE_FONT: (&str, u32) = ("sans-serif", 22);
const FONT: (&str, u32) = ("sans-serif", 16);

/// Colours that stay distinct for colour-blind readers.
const COLOURS: [RGBColor; 7] = [
    RGBColor(0, 114, 178),
    RGBColor(213, 94, 0),
    RGBColor(0, 158, 115),
    RGBColor(204, 121, 167),
    RGBColor(230, 159, 0),
    RGBColor(60, 60, 60),
    RGBColor(86, 180, 233),
];

/// Draws charts as one SVG image, one below the other. Each has its legend under it.
pub fn svg(plots: &[Plot]) -> String {
    let mut svg = String::new();
    draw_all(plots, &mut svg).expect("drawing in memory cannot fail");
    svg
}

fn draw_all(plots: &[Plot], svg: &mut String) -> Drawn {
    let height = plots.iter().map(height_of).sum::<u32>().max(1);
    let canvas = SVGBackend::with_string(svg, (WIDTH, height)).into_drawing_area();
    canvas.fill(&WHITE)?;

    let mut rest = canvas.clone();
    for plot in plots {
        let (own, below) = rest.split_vertically(height_of(plot));
        let (chart, legend) = own.split_vertically(CHART_HEIGHT);
        draw_chart(plot, &chart)?;
        draw_legend(plot, &legend)?;
        rest = below;
    }
    canvas.present()
}

fn height_of(plot: &Plot) -> u32 {
    CHART_HEIGHT + LEGEND_ROW * (plot.lines.len() as u32 + 1)
}

fn draw_chart(plot: &Plot, area: &Area<'_>) -> Drawn {
    let points = || plot.lines.iter().flat_map(|line| &line.points);
    let across = Ruler::fit(plot.x.scale, points().map(|point| point.x));
    let up = Ruler::fit(plot.y.scale, points().flat_map(heights));

    let mut chart = ChartBuilder::on(area)
        .caption(printable(&plot.title), TITLE_FONT)
        .margin(14)
        .margin_right(30)
        .x_label_area_size(42)
        .y_label_area_size(74)
        .build_cartesian_2d(across, up.clone())?;
    chart
        .configure_mesh()
        .max_light_lines(0)
        .x_labels(16)
        .bold_line_style(BLACK.mix(0.1))
        .label_style(FONT)
        .x_desc(printable(&plot.x.label))
        .y_desc(printable(&plot.y.label))
        .draw()?;

    for (line, &colour) in plot.lines.iter().zip(COLOURS.iter().cycle()) {
        let mut path = Vec::new();
        for point in &line.points {
            if let Some(x) = place(plot.x.scale, point.x)
                && let Some(y) = place(plot.y.scale, point.y)
            {
                path.push((x, y));
                draw_error_bar(point, x, &up, colour, chart.plotting_area())?;
            }
        }
        draw_path(path, colour, chart.plotting_area())?;
    }
    Ok(())
}

/// The height of a point, and those of the ends of its error bar.
fn heights(point: &Point) -> Vec<f64> {
    match &point.interval {
        Some(interval) => vec![point.y, *interval.start(), *interval.end()],
        None => vec![point.y],
    }
}

fn draw_path(mut path: Vec<(f64, f64)>, colour: RGBColor, axes: &Axes<'_>) -> Drawn {
    path.sort_by(|a, b| a.0.total_cmp(&b.0));
    for &point in &path {
        axes.draw(&Circle::new(point, 3, colour.filled()))?;
    }
    axes.draw(&PathElement::new(path, colour.stroke_width(2)))
}

fn draw_error_bar(point: &Point, x: f64, up: &Ruler, colour: RGBColor, axes: &Axes<'_>) -> Drawn {
    let Some(interval) = &point.interval else {
        return Ok(());
    };
    let ends = [*interval.start(), *interval.end()];
    let bar = ends.map(|end| (x, up.place_or_edge(end)));
    axes.draw(&PathElement::new(bar, colour))?;

    // An end without a cap is open.
    for (end, at) in ends.into_iter().zip(bar) {
        if end.is_finite() {
            axes.draw(&(EmptyElement::at(at) + PathElement::new([(-4, 0), (4, 0)], colour)))?;
        }
    }
    Ok(())
}

fn draw_legend(plot: &Plot, area: &Area<'_>) -> Drawn {
    let mut top = 0;
    for (line, colour) in plot.lines.iter().zip(COLOURS.iter().cycle()) {
        let key = [(LEGEND_LEFT, top + 6), (LEGEND_LEFT + 22, top + 6)];
        area.draw(&PathElement::new(key, colour.stroke_width(3)))?;
        area.draw(&Text::new(
            printable(&line.name),
            (LEGEND_LEFT + 30, top),
            FONT,
        ))?;
        top += LEGEND_ROW as i32;
    }
    Ok(())
}
