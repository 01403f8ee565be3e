//! What Hard and Perfect do before they search: they ask the tables, and failing those the book.

use super::Computer;
use crate::{Level, book};
use alloc::vec;
use alloc::vec::Vec;
use game_ai::{Limits, Report, Score};
use morris_rules::{Move, Position};
#[cfg(feature = "solver")]
use {crate::steering, game_ai::Stats};

/// Hard searches this many of the book's sound moves, drawn by its seed.
const BOOK_CHOICES: usize = 4;

/// What is left to do once the tables and the book have been asked.
pub(super) enum Plan {
    /// Nothing: these are the moves with their true values, the choice first.
    Answer(Report<Move, Score>),
    /// Search these moves.
    SearchAmong(Vec<Move>),
    /// Search every move.
    SearchAll,
}

impl Computer {
    /// The plan for the last of `positions`. An empty list of `allowed` moves allows all.
    pub(super) fn plan(
        &mut self,
        positions: &[Position],
        allowed: Vec<Move>,
        lines: usize,
        limits: &Limits,
    ) -> Plan {
        if let Some(plan) = self.plan_from_tables(positions, &allowed, lines, limits) {
            return plan;
        }
        if let Some(plan) = self.plan_from_solution(positions, &allowed, lines) {
            return plan;
        }
        if !allowed.is_empty() {
            return Plan::SearchAmong(allowed);
        }
        // Whoever asks for several lines wants the best ones, not a random few.
        match positions.last() {
            Some(position) if self.uses_book && lines == 1 => self.plan_from_book(position),
            _ => Plan::SearchAll,
        }
    }

    /// In Three Men's Morris: the quickest win or the slowest loss, or a search for the drawing move
    /// that looks best.
    fn plan_from_solution(
        &mut self,
        positions: &[Position],
        allowed: &[Move],
        lines: usize,
    ) -> Option<Plan> {
        let position = positions
            .last()
            .filter(|_| self.uses_book || self.level == Level::Perfect)?;
        let mut exact = book::solved_lines(position)?;
        exact.retain(|line| allowed.is_empty() || allowed.contains(&line.moves[0]));

        let best_score = exact.first()?.score;
        if best_score != Score::default() || lines > 1 {
            return Some(Plan::Answer(Report::new(exact)));
        }
        let draws = exact.iter().take_while(|line| line.score == best_score);
        Some(Plan::SearchAmong(draws.map(|line| line.moves[0]).collect()))
    }

    /// Draws a few of the book's sound moves, so that the opening varies with the seed. The deep
    /// book has only one.
    fn plan_from_book(&mut self, position: &Position) -> Plan {
        if let Some(deep_book) = &self.deep_book
            && let Some(mv) = deep_book.sound_move(position)
        {
            return Plan::SearchAmong(vec![mv]);
        }

        let mut sound = book::sound_moves(position);
        if sound.is_empty() {
            return Plan::SearchAll;
        }
        self.rng.shuffle(&mut sound);
        sound.truncate(BOOK_CHOICES);
        Plan::SearchAmong(sound)
    }

    #[cfg(not(feature = "solver"))]
    fn plan_from_tables(&self, _: &[Position], _: &[Move], _: usize, _: &Limits) -> Option<Plan> {
        None
    }

    #[cfg(feature = "solver")]
    fn plan_from_tables(
        &mut self,
        positions: &[Position],
        allowed: &[Move],
        lines: usize,
        limits: &Limits,
    ) -> Option<Plan> {
        let mut exact = self.knowledge().exact_lines(positions.last()?)?;
        exact.retain(|line| allowed.is_empty() || allowed.contains(&line.moves[0]));

        let best_score = exact.first()?.score;
        let best_lines = exact.iter().take_while(|line| line.score == best_score);
        let best_moves: Vec<Move> = best_lines.map(|line| line.moves[0]).collect();

        // To the tables all drawing moves are alike, so Hard searches for the one that looks best.
        if self.level == Level::Hard && lines == 1 && best_score == Score::default() {
            return Some(Plan::SearchAmong(best_moves));
        }

        let (choice, stats) =
            self.choose_among_equals(positions, best_moves, best_score, limits)?;
        // The sort is stable: the choice comes first, and the rest keep their order.
        exact.sort_by_key(|line| line.moves[0] != choice);
        let mut report = Report::new(exact);
        report.stats = stats;
        Some(Plan::Answer(report))
    }

    /// Chooses among moves that all have the true value `score`.
    #[cfg(feature = "solver")]
    fn choose_among_equals(
        &mut self,
        positions: &[Position],
        mut moves: Vec<Move>,
        score: Score,
        limits: &Limits,
    ) -> Option<(Move, Stats)> {
        use morris_solver::Verdict;

        let root = positions.last()?;
        self.rng.shuffle(&mut moves);
        if score > Score::default() {
            let decisiveness = |&mv: &Move| {
                let ends_the_game = root.play_unchecked(mv).outcome().is_some();
                (ends_the_game, mv.capture().is_some())
            };
            let choice = moves.into_iter().max_by_key(decisiveness)?;
            return Some((choice, Stats::default()));
        }

        // Steering would always open alike, so the seed draws the first moves that it may consider.
        if book::is_opening(root) {
            moves.truncate(BOOK_CHOICES);
        }
        let verdict = if score < Score::default() {
            Verdict::Loss
        } else {
            Verdict::Draw
        };
        let tablebase = self.knowledge().tablebase.as_ref()?;
        steering::choose(tablebase, positions, &moves, verdict, limits)
    }
}
