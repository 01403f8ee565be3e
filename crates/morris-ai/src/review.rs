//! Finds the mistakes in a game.

use crate::Computer;
use alloc::vec::Vec;
use game_ai::{Limits, Line, Score};
use morris_rules::{Game, Move};

/// Beyond this estimate a game is as good as decided, and more or less of it is no mistake.
const DECIDED: i32 = 300;
/// The loss of about a man.
const MISTAKE: i32 = 100;

/// The verdict on one move of a game. Scores are for the player who made it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Review {
    /// The move that was played.
    pub played: Move,
    /// Its value.
    pub played_score: Score,
    /// The best move that was found.
    pub best: Move,
    /// Its value.
    pub best_score: Score,
    /// Whether the values come from tables. Then only their sign matters: a win, a draw or a loss.
    pub exact: bool,
}

impl Review {
    /// Whether the move gave up a win or a draw or, by the search's estimate, about a man.
    pub fn is_mistake(&self) -> bool {
        let [best, played] = [self.best_score, self.played_score].map(Score::value);
        if self.exact {
            return played.signum() < best.signum();
        }
        best.clamp(-DECIDED, DECIDED) - played.clamp(-DECIDED, DECIDED) >= MISTAKE
    }
}

impl Computer {
    /// Reviews each move of a game, exactly where tables cover it, and elsewhere by a search within
    /// `limits`.
    ///
    /// ```
    /// use morris_ai::{Computer, Level, Limits};
    ///
    /// let record: morris_rules::Record = "a7 b6 d7 d2".parse()?;
    /// let reviews = Computer::new(Level::Hard, 0).review(&record.game, &Limits::depth(4));
    /// assert!(reviews[3].is_mistake());
    /// assert_eq!(reviews[3].best.to_string(), "g7");
    /// # Ok::<(), morris_rules::RecordError>(())
    /// ```
    pub fn review(&mut self, game: &Game, limits: &Limits) -> Vec<Review> {
        let review = |(ply, &played): (usize, &Move)| {
            let positions = &game.positions()[..=ply];
            let exact = self.searcher.evaluator().exact_lines(&positions[ply]);
            let is_exact = exact.is_some();
            let mut lines: Vec<Line<Move, Score>> =
                exact.unwrap_or_else(|| self.search(positions, &[], 1, limits, |_| {}).lines);
            if lines.iter().all(|line| line.moves[0] != played) {
                lines.extend(self.search(positions, &[played], 1, limits, |_| {}).lines);
            }
            let played_score = lines.iter().find(|line| line.moves[0] == played)?.score;
            let (best, best_score) = if lines[0].score > played_score {
                (lines[0].moves[0], lines[0].score)
            } else {
                (played, played_score)
            };
            Some(Review {
                played,
                played_score,
                best,
                best_score,
                exact: is_exact,
            })
        };
        game.moves().iter().enumerate().filter_map(review).collect()
    }
}
