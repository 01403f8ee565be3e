//! Finds the mistakes in a game.

use crate::computer::ALL_MOVES;
use crate::{Chances, Computer, book};
use alloc::vec::Vec;
use game_ai::{Limits, Line, Score};
use morris_rules::{Game, Move, Position};

/// The fall in expected points that makes a mistake. Giving up a win or a draw costs a half, so at
/// this much it is as likely as not that the move did.
const MISTAKE: f32 = 0.25;

/// The verdict on one move of a game. Scores and chances are for the player who made it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Review {
    /// The move that was played.
    pub played: Move,
    /// Its value.
    pub played_score: Score,
    /// What that value means.
    pub played_chances: Chances,
    /// The best move that was found.
    pub best: Move,
    /// Its value.
    pub best_score: Score,
    /// What that value means.
    pub best_chances: Chances,
    /// Whether the values come from tables or the opening book. Then only their sign matters: a
    /// win, a draw or a loss.
    pub exact: bool,
}

impl Review {
    /// Whether the move gave up a win or a draw: for certain if the review is exact, and otherwise
    /// more likely than not.
    #[doc(alias = "blunder")]
    pub fn is_mistake(&self) -> bool {
        self.best_chances.expected_points() - self.played_chances.expected_points() >= MISTAKE
    }
}

impl Computer {
    /// Reviews each move of a game, exactly where tables or the book's first six plies cover it,
    /// and elsewhere by a search within `limits`. Review with a Hard computer: the others lack its
    /// network or its table, and find fewer mistakes.
    ///
    /// ```
    /// use morris_ai::{Computer, Level, Limits};
    /// use morris_rules::Record;
    ///
    /// let record: Record = "b6 a7 d6 g1".parse()?;
    /// let reviews = Computer::new(Level::Hard, 0).review(&record.game, &Limits::depth(4));
    ///
    /// // Black's second move leaves White's mill open.
    /// assert!(reviews[3].is_mistake() && reviews[3].exact);
    /// assert_eq!(reviews[3].best.to_string(), "f6");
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
        let position = positions.last()?;
        let mut exact_lines = self.knowledge().exact_lines(position);
        if exact_lines.is_none() && self.uses_book {
            exact_lines = book::exact_lines(position).or_else(|| book::solved_lines(position));
        }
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
        let (best, best_score) = match lines.first() {
            Some(line) if line.score > played_score => (line.moves[0], line.score),
            _ => (played, played_score),
        };

        let chances_of = |score| {
            if exact {
                Chances::exact(score)
            } else {
                Chances::of(score, position)
            }
        };
        Some(Review {
            played,
            played_score,
            played_chances: chances_of(played_score),
            best,
            best_score,
            best_chances: chances_of(best_score),
            exact,
        })
    }
}

/// The score of the line that starts with `mv`.
fn score_of(mv: Move, lines: &[Line<Move, Score>]) -> Option<Score> {
    let line = lines.iter().find(|line| line.moves[0] == mv)?;
    Some(line.score)
}
