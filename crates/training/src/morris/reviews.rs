//! Holds reviews by search against exact ones: what scores mean, and how many mistakes are found.

use super::Error;
use super::solved_game::SolvedGame;
use game_ai::{Limits, Rng};
use morris_ai::internals::chances::{KNOTS, is_placing};
use morris_ai::{Chances, Computer, Level, Review, Strength};
use morris_rules::{Game, Position};
use morris_solver::Verdict;
use rayon::prelude::*;
use std::fmt;
use std::ops::Range;
use std::path::Path;

/// The players of a game have this strength or more, and differ by at most one.
const WEAKEST: u8 = 4;
/// Hard itself would take too long.
const STRONGEST: u8 = 9;
/// A game that has gone this many plies without a capture has little more to show.
const MAX_QUIET_PLIES: u16 = 20;
/// Stated chances are compared with the truth in so many ranges of equal width.
const BANDS: usize = 10;

/// A move's review, beside the truth.
#[derive(Debug)]
struct Marked {
    position: Position,
    review: Review,
    before: Verdict,
    after: Verdict,
}

/// The result of [`check_reviews`], which is a report to print.
#[derive(Debug)]
pub struct ReviewCheck(Vec<Marked>);

/// Plays a game between graded strengths for each of `seeds`, and reviews it to `depth` plies.
///
/// # Errors
/// If a table is missing or damaged.
pub fn check_reviews(tables: &Path, seeds: Range<u64>, depth: u32) -> Result<ReviewCheck, Error> {
    let solved = SolvedGame::open(tables)?;
    let mut all = Vec::new();
    let games = seeds
        .into_par_iter()
        .map(|seed| mark(&solved, &play(seed), depth));
    for marked in games.collect::<Vec<_>>() {
        all.extend(marked?);
    }
    Ok(ReviewCheck(all))
}

fn play(seed: u64) -> Game {
    let mut rng = Rng::new(seed);
    let lower = WEAKEST + rng.below(usize::from(STRONGEST - WEAKEST)) as u8;
    let mut players = [(); 2].map(|()| {
        let strength = Strength::new(lower + rng.below(2) as u8);
        Computer::with_strength(strength.expect("it is in range"), rng.next_u64())
    });

    let mut game = Game::default();
    while game.position().quiet() < MAX_QUIET_PLIES
        && let Some(mv) = players[game.position().turn().index()].choose(&game)
    {
        game.play(mv).expect("the computer's moves are legal");
    }
    game
}

fn mark(solved: &SolvedGame, game: &Game, depth: u32) -> Result<Vec<Marked>, Error> {
    // The book's exact values would say nothing about the search.
    let mut computer = Computer::new(Level::Hard, 0);
    computer.set_book(false);
    let reviews = computer.review(game, &Limits::depth(depth));

    let mut marked = Vec::new();
    for (review, pair) in reviews.into_iter().zip(game.positions().windows(2)) {
        marked.push(Marked {
            position: pair[0],
            review,
            before: solved.verdict(&pair[0])?,
            after: solved.verdict(&pair[1])?.reversed(),
        });
    }
    Ok(marked)
}

/// A weighted average.
#[derive(Clone, Copy, Default)]
struct Mean {
    sum: f64,
    weight: f64,
}

impl Mean {
    fn add(&mut self, value: impl Into<f64>, weight: f64) {
        self.sum += value.into() * weight;
        self.weight += weight;
    }

    fn get(self) -> f64 {
        self.sum / self.weight
    }
}

impl ReviewCheck {
    /// For each knot, the thousandths of the positions near it that are wins. A position counts
    /// towards the two knots around its score, and more towards the nearer. Each also counts as its
    /// opponent sees it.
    fn curve(&self, placing: bool) -> [f64; KNOTS.len()] {
        let mut means = [Mean::default(); KNOTS.len()];
        for marked in self
            .0
            .iter()
            .filter(|marked| is_placing(&marked.position) == placing)
        {
            let score = marked.review.best_score.value();
            for (score, verdict) in [(score, marked.before), (-score, marked.before.reversed())] {
                let Some(below) = KNOTS
                    .windows(2)
                    .position(|pair| (pair[0]..pair[1]).contains(&score))
                else {
                    continue;
                };
                let share =
                    f64::from(score - KNOTS[below]) / f64::from(KNOTS[below + 1] - KNOTS[below]);
                means[below].add(verdict == Verdict::Win, 1.0 - share);
                means[below + 1].add(verdict == Verdict::Win, share);
            }
        }
        means.map(|mean| 1000.0 * mean.get())
    }

    fn show_calibration(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut stated = [Mean::default(); BANDS];
        let mut actual = [Mean::default(); BANDS];
        for marked in &self.0 {
            for (chance, verdict) in by_verdict(marked.review.best_chances) {
                let band = ((chance * BANDS as f32) as usize).min(BANDS - 1);
                stated[band].add(chance, 1.0);
                actual[band].add(verdict == marked.before, 1.0);
            }
        }

        writeln!(f, "stated chance  came true  statements")?;
        for (stated, actual) in stated.iter().zip(actual) {
            writeln!(
                f,
                "{:13.3}  {:9.3}  {:10}",
                stated.get(),
                actual.get(),
                stated.weight
            )?;
        }
        Ok(())
    }

    fn show_mistakes(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut found = Mean::default();
        let mut false_alarms = Mean::default();
        for marked in &self.0 {
            let is_mistake = marked.after < marked.before;
            if is_mistake {
                found.add(marked.review.is_mistake(), 1.0);
            }
            if marked.review.is_mistake() {
                false_alarms.add(!is_mistake, 1.0);
            }
        }

        writeln!(f, "moves: {}", self.0.len())?;
        writeln!(
            f,
            "true mistakes: {}, found: {:.1}%",
            found.weight,
            100.0 * found.get()
        )?;
        writeln!(
            f,
            "alarms: {}, false: {:.1}%",
            false_alarms.weight,
            100.0 * false_alarms.get()
        )
    }
}

fn by_verdict(chances: Chances) -> [(f32, Verdict); 3] {
    [
        (chances.win(), Verdict::Win),
        (chances.draw(), Verdict::Draw),
        (chances.loss(), Verdict::Loss),
    ]
}

impl fmt::Display for ReviewCheck {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.show_mistakes(f)?;
        writeln!(f)?;
        self.show_calibration(f)?;

        writeln!(f, "\nwins in a thousand, at the scores {KNOTS:?}")?;
        writeln!(f, "placing: {:.0?}", self.curve(true))?;
        writeln!(f, "moving: {:.0?}", self.curve(false))
    }
}
