//! Finds the mistakes in a game.

use crate::Computer;
use crate::computer::ALL_MOVES;
use alloc::vec::Vec;
use game_ai::{Limits, Line, Score};
use morris_rules::{Game, Move, Position};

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
    #[doc(alias = "blunder")]
    pub fn is_mistake(&self) -> bool {
        let best = self.best_score.value();
        let played = self.played_score.value();
        if self.exact {
            return played.signum() < best.signum();
        }

        let loss = best.clamp(-DECIDED, DECIDED) - played.clamp(-DECIDED, DECIDED);
        loss >= MISTAKE
    }
}

impl Computer {
    /// Reviews each move of a game, exactly where tables cover it, and elsewhere by a search within
    /// `limits`.
    ///
    /// ```
    /// use morris_ai::{Computer, Level, Limits};
    /// use morris_rules::Record;
    ///
    /// let record: Record = "a7 b6 d7 d2".parse()?;
    /// let reviews = Computer::new(Level::Hard, 0).review(&record.game, &Limits::depth(4));
    ///
    /// // Black's second move leaves White's mill open.
    /// assert!(reviews[3].is_mistake());
    /// assert_eq!(reviews[3].best.to_string(), "g7");
    /// # Ok::<(), morris_rules::RecordError>(())
    /// ```
    #[doc(alias = "annotate")]
    pub fn review(&mut self, game: &Game, limits: &Limits) -> Vec<Review> {
        let mut reviews = Vec::new();
        for (ply, &played) in game.moves().iter().enumerate() {
            let positions = &game.positions()[..=ply];
            if let Some(review) = self.review_move(positions, played, limits) {
                reviews.push(review);
            }
        }
        reviews
    }

    /// Reviews a move that was played in the last of `positions`.
    fn review_move(
        &mut self,
        positions: &[Position],
        played: Move,
        limits: &Limits,
    ) -> Option<Review> {
        let exact_lines = self.knowledge().exact_lines(positions.last()?);
        let exact = exact_lines.is_some();
        let lines = match exact_lines {
            Some(lines) => lines,
            None => self.search(positions, ALL_MOVES, 1, limits, |_| {}).lines,
        };

        // A search gives the value of its best move only, so any other needs a search of its own.
        let played_score = match score_of(played, &lines) {
            Some(score) => score,
            None => {
                let report = self.search(positions, &[played], 1, limits, |_| {});
                score_of(played, &report.lines)?
            }
        };

        // That second search may see further, and find the played move to be the better one.
        let mut review = Review {
            played,
            played_score,
            best: played,
            best_score: played_score,
            exact,
        };
        if let Some(best) = lines.first()
            && best.score > played_score
        {
            review.best = best.moves[0];
            review.best_score = best.score;
        }
        Some(review)
    }
}

/// The score of the line that starts with `mv`.
fn score_of(mv: Move, lines: &[Line<Move, Score>]) -> Option<Score> {
    let line = lines.iter().find(|line| line.moves[0] == mv)?;
    Some(line.score)
}
