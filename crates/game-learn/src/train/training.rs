//! What a run gives: its network, and how that grew stronger.

use crate::Network;
use game_ai::kind::Plain;
use game_lab::plot::{Axis, Plot, Point};
use game_lab::{Cell, Format, Measurement, Table};
use std::fmt;

/// A trained network, and its progress. It prints as a table, and as a [`Measurement`] it has a
/// plot.
#[non_exhaustive]
pub struct Training<G, K = Plain> {
    /// The network after the last of the stages.
    pub network: Network<G, K>,
    /// Each twentieth of the run that has been finished.
    pub stages: Vec<Stage>,
    /// Whether that is all of them.
    pub is_finished: bool,
    pub(super) run: String,
}

/// How a network stood after a part of its training. It has taken each seat in turn, and an earlier
/// self all the others, so an equal player of a game of four scores a quarter.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stage {
    /// The positions that it has learned from in all.
    pub positions: u64,
    /// Against itself a stage earlier, and after the first: the score, and the ends of its interval.
    scores: [[f64; 3]; 2],
}

impl Stage {
    pub(super) fn new(positions: u64, scores: [[f64; 3]; 2]) -> Self {
        Self { positions, scores }
    }

    /// Its share of the points against itself a stage earlier.
    pub fn against_last(&self) -> f64 {
        self.scores[0][0]
    }

    /// Likewise against itself after the first stage.
    pub fn against_first(&self) -> f64 {
        self.scores[1][0]
    }

    pub(super) fn figures(&self) -> impl Iterator<Item = f64> + use<> {
        let scores = self.scores.into_iter().flatten();
        scores.chain([self.positions as f64])
    }

    pub(super) fn from_figures(figures: &[f64; 7]) -> Self {
        let scores = [0, 3].map(|first| [0, 1, 2].map(|index| figures[first + index]));
        Self::new(figures[6] as u64, scores)
    }
}

/// The name of each opponent's column, and what the plot calls it.
const OPPONENTS: [(&str, &str); 2] = [
    ("against_last", "against itself a stage earlier"),
    ("against_first", "against itself after the first stage"),
];

impl<G, K> Measurement for Training<G, K> {
    fn title(&self) -> String {
        "Learning by self-play".into()
    }

    fn table(&self) -> Table {
        let positions = self.stages.iter().map(|it| Cell::from(it.positions));
        let mut table =
            Table::new().with_column("positions", "The positions learned from", positions);

        for (index, (name, opponent)) in OPPONENTS.into_iter().enumerate() {
            let percents = |pick: fn([f64; 3]) -> f64| {
                self.stages
                    .iter()
                    .map(move |it| Cell::Decimal(100.0 * pick(it.scores[index]), 1))
            };
            table = table
                .with_column(
                    name,
                    format!("The percent of the points {opponent}"),
                    percents(|[score, ..]| score),
                )
                .with_column(
                    format!("{name}_margin"),
                    "How far the true percent may be from that, with 95% confidence",
                    percents(|[score, low, high]| (score - low).max(high - score)),
                );
        }
        table
    }

    fn settings(&self) -> Vec<(&'static str, String)> {
        vec![("Run", self.run.clone())]
    }

    fn plots(&self) -> Vec<Plot> {
        let x = Axis::linear("positions");
        let y = Axis::linear("percent of the points");
        let mut plot = Plot::new(self.title(), x, y);
        for stage in &self.stages {
            for ((_, opponent), scores) in OPPONENTS.into_iter().zip(stage.scores) {
                let [score, low, high] = scores.map(|share| 100.0 * share);
                let point = Point::new(stage.positions as f64, score);
                plot.add_point(opponent, point.with_interval(low..=high));
            }
        }
        vec![plot]
    }
}

/// The table, as [text](Format::Text).
impl<G, K> fmt::Display for Training<G, K> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.render(Format::Text))
    }
}

impl<G, K> fmt::Debug for Training<G, K> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Training")
            .field("run", &self.run)
            .field("stages", &self.stages)
            .finish_non_exhaustive()
    }
}
