//! Goes through a game, and searches each roll.

use super::{PlyReview, Review, WinChances};
use crate::computer::ALL_LINES;
use crate::{Computer, SearchPosition};
use alloc::vec::Vec;
use game_ai::Limits;
use ludo_rules::{Event, Game, Ply, Position, Roll};

impl Computer {
    /// Reviews a game: how much of each player's result was luck, and how much choice. Each roll is
    /// searched within `limits`, as Hard would at any level, or looked up if the
    /// [endings](Self::set_endings) have it.
    ///
    /// ```
    /// use ludo_ai::{Computer, Level, Review};
    /// use ludo_rules::{Player, Record};
    ///
    /// // Red rolls the 3 that would capture Yellow's last token, and moves the other one.
    /// let record: Record = "red=17,30,56,56 yellow=46,56,56,56\n3:2".parse()?;
    /// let review = Computer::new(Level::Hard, 0).review(&record.game, &Review::limits());
    ///
    /// let red = review.of(Player::Red);
    /// assert!(red.luck > 0.3 && red.given_up > 0.3);
    /// assert_eq!(review.mistakes(Player::Red)[0].best.to_string(), "1");
    /// # Ok::<(), ludo_rules::RecordError>(())
    /// ```
    #[doc(alias = "annotate", alias = "luck")]
    pub fn review(&mut self, game: &Game, limits: &Limits) -> Review {
        let start = self.chances_before_roll(game.start(), limits);
        let mut position = *game.start();
        let mut chances = start;

        let events = game.events().iter().enumerate();
        let answers = events.filter(|(_, event)| matches!(event, Event::Move(_)));
        let mut plies = Vec::new();
        for ((event, _), ply) in answers.zip(game.plies()) {
            let somebody_has_left = *ply.before() != position;
            if somebody_has_left {
                chances = self.chances_before_roll(ply.before(), limits);
            }
            let review = self.review_ply(ply, plies.len(), event, chances, limits);
            position = *ply.after();
            chances = review.after;
            plies.push(review);
        }

        if *game.position() != position {
            chances = self.chances_before_roll(game.position(), limits);
        }
        Review {
            players: game.start().players(),
            start,
            plies,
            end: chances,
        }
    }

    /// Judges one answer alone. Its roll is taken as given, so the result shows no luck.
    pub fn review_answer(&mut self, ply: Ply, limits: &Limits) -> PlyReview {
        let decided = WinChances::decided(ply.before()).unwrap_or(WinChances::NONE);
        let mut review = self.review_ply(ply, 0, 0, decided, limits);
        review.before = review.after_roll;
        review
    }

    fn review_ply(
        &mut self,
        ply: Ply,
        index: usize,
        event: usize,
        before: WinChances,
        limits: &Limits,
    ) -> PlyReview {
        let mut review = PlyReview {
            ply,
            index,
            event,
            best: ply.answer(),
            before,
            after_roll: before,
            after: before,
            is_decision: false,
            exact: self.knows_exactly(ply.before()),
        };
        if WinChances::decided(ply.before()).is_some() {
            return review;
        }

        let answers = self.answers(ply.before(), ply.roll(), limits);
        review.is_decision = answers.len() > 1;
        if let Some(&(_, chances)) = answers
            .iter()
            .find(|(answer, _)| answer.from() == ply.from())
        {
            review.after = chances;
            review.after_roll = chances;
        }
        if let Some(&(best, chances)) = answers.first()
            && chances.of(ply.player()) > review.after.of(ply.player())
        {
            review.best = best.answer();
            review.after_roll = chances;
        }
        review
    }

    fn chances_before_roll(&mut self, position: &Position, limits: &Limits) -> WinChances {
        WinChances::decided(position).unwrap_or_else(|| {
            let after_best_answer = |roll| self.answers(position, roll, limits)[0].1;
            WinChances::mean(Roll::ALL.map(after_best_answer))
        })
    }

    /// Each distinct answer with the chances after it, best first. An unfinished game has one at
    /// least.
    fn answers(
        &mut self,
        position: &Position,
        roll: Roll,
        limits: &Limits,
    ) -> Vec<(Ply, WinChances)> {
        let game = SearchPosition::from(*position);
        let report = self
            .searcher
            .analyse(&game, roll, ALL_LINES, limits, |_| {});

        let mut answers = Vec::new();
        for line in report.lines {
            if let Ok(ply) = position.ply(roll, line.moves[0]) {
                answers.push((ply, WinChances::by_side(&game, line.score)));
            }
        }
        answers
    }
}
