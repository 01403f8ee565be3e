//! A computer player.

use crate::knowledge::Knowledge;
use crate::{Level, SearchPosition, book, casual};
use alloc::vec::Vec;
use game_ai::{Limits, Line, Options, Query, Report, Rng, Score, Searcher, TableSizeError};
use morris_rules::{Game, Move, Position};

/// Hard searches this many of the book's sound moves, drawn by its seed.
const BOOK_CHOICES: usize = 4;

/// What is left to do once the tables and the book have been asked.
enum Plan {
    /// Nothing: these are the moves with their true values, the choice first.
    Answer(Vec<Line<Move, Score>>),
    /// Search these moves, which are known to be sound, or all if there are none.
    Search(Vec<Move>),
}

/// A computer player. It holds no game, so one can serve many. Easy and Medium have no table;
/// Hard's has 16 MiB.
///
/// The [crate's front page](crate) has an example.
#[derive(Clone, Debug)]
pub struct Computer {
    level: Level,
    rng: Rng,
    book: bool,
    pub(crate) searcher: Searcher<Knowledge>,
}

impl Computer {
    /// A player of this level. The seed varies the play of Easy and Medium, and Hard's opening.
    pub fn new(level: Level, seed: u64) -> Self {
        let options = if level >= Level::Hard {
            Self::hard_options()
        } else {
            Options::default().with_table_bytes(0)
        };
        // Short of memory for its table, it still plays.
        let without_table =
            |_| Self::from_searcher(level, seed, Searcher::new(Knowledge::new(level)));
        Self::with_options(level, seed, options).unwrap_or_else(without_table)
    }

    /// A player with other settings for its search, such as
    /// `Computer::hard_options().with_threads(2)`.
    ///
    /// # Errors
    /// If the table is too large.
    pub fn with_options(level: Level, seed: u64, options: Options) -> Result<Self, TableSizeError> {
        Ok(Self::from_searcher(
            level,
            seed,
            Searcher::with_options(Knowledge::new(level), options)?,
        ))
    }

    fn from_searcher(level: Level, seed: u64, searcher: Searcher<Knowledge>) -> Self {
        Self {
            level,
            rng: Rng::new(seed),
            book: true,
            searcher,
        }
    }

    /// The settings of Hard's search.
    pub fn hard_options() -> Options {
        Options::default()
            .with_deeper_entries(true)
            .with_reductions(true)
            .with_futility(25)
    }

    /// Turns the opening book off or on. It is on at first, and serves Hard under the standard
    /// rules.
    pub fn set_book(&mut self, on: bool) {
        self.book = on;
    }

    /// Gives Hard and Perfect these tables, or takes them away. Easy and Medium use them only to
    /// [review](Self::review).
    #[cfg(feature = "solver")]
    pub fn set_tables(&mut self, tables: Option<morris_solver::Tables>) {
        self.searcher.evaluator_mut().tables = tables.map(crate::probes::Probes::new);
        self.searcher.clear();
    }

    /// The first damaged or unreadable table that has been met. The computer plays on as if it were
    /// missing.
    #[cfg(feature = "solver")]
    pub fn table_error(&self) -> Option<&morris_solver::Error> {
        self.searcher.evaluator().tables.as_ref()?.fault.get()
    }

    /// Its level.
    pub fn level(&self) -> Level {
        self.level
    }

    /// Starts its random choices again from a seed. One computer can so serve many games, and each
    /// can be repeated.
    pub fn reseed(&mut self, seed: u64) {
        self.rng = Rng::new(seed);
    }

    /// Forgets all earlier searches.
    pub fn clear(&mut self) {
        self.searcher.clear();
    }

    /// Its move, or `None` if the game is over.
    pub fn choose(&mut self, game: &Game) -> Option<Move> {
        self.choose_within(game, &self.level.limits())
    }

    /// As [`choose`](Self::choose), within other limits. A forced move takes no time.
    pub fn choose_within(&mut self, game: &Game, limits: &Limits) -> Option<Move> {
        match *game.legal_moves() {
            [forced] => Some(forced),
            _ => self.analyse(game, 1, limits, |_| {}).best_move(),
        }
    }

    /// The level's best `lines` lines, with a call to `on_depth` for each finished depth. Easy and
    /// Medium never look further than their own depth, and report only their final choice.
    pub fn analyse(
        &mut self,
        game: &Game,
        lines: usize,
        limits: &Limits,
        mut on_depth: impl FnMut(&Report<Move, Score>),
    ) -> Report<Move, Score> {
        if game.outcome().is_some() {
            return Report::new(Vec::new());
        }
        let (now, wanted) = (game.positions(), lines.max(1));
        let mut report = if let Some(depth) = self.level.fixed_depth() {
            let mut report = self.search(
                now,
                &[],
                usize::MAX,
                &limits.clone().with_depth(depth),
                |_| {},
            );
            casual::blur(self.level, &mut report.lines, &mut self.rng);
            report
        } else {
            match self.consult(game.position(), wanted) {
                Plan::Answer(exact) => Report::new(exact),
                Plan::Search(candidates) => {
                    return self.search(now, &candidates, wanted, limits, on_depth);
                }
            }
        };
        report.lines.truncate(wanted);
        on_depth(&report);
        report
    }

    /// Asks the tables, and failing those the book.
    fn consult(&mut self, position: &Position, lines: usize) -> Plan {
        let knowledge = self.searcher.evaluator();
        let Some(mut exact) = knowledge.exact_lines(position) else {
            let mut sound = if self.book && lines == 1 {
                book::sound_moves(position)
            } else {
                Vec::new()
            };
            sound.sort_by_cached_key(|_| self.rng.next_u64());
            sound.truncate(BOOK_CHOICES);
            return Plan::Search(sound);
        };
        let best = exact.first().map(|line| line.score);
        if self.level == Level::Hard && lines == 1 && best == Some(Score::default()) {
            let drawing = exact.iter().filter(|line| Some(line.score) == best);
            return Plan::Search(drawing.map(|line| line.moves[0]).collect());
        }
        let choice = self.rng.choose(&knowledge.perfect_moves(position));
        exact.sort_by_key(|line| Some(line.moves[0]) != choice);
        Plan::Answer(exact)
    }

    /// Searches the last of `positions`.
    pub(crate) fn search(
        &mut self,
        positions: &[Position],
        only: &[Move],
        lines: usize,
        limits: &Limits,
        on_depth: impl FnMut(&Report<Move, Score>),
    ) -> Report<Move, Score> {
        let Some((&now, earlier)) = positions.split_last() else {
            return Report::new(Vec::new());
        };
        // A placement or a capture cannot be taken back, so nothing before the last one can come
        // again.
        let stock = |position: &Position| {
            morris_rules::Player::ALL
                .map(|player| (position.hand(player), position.men_left(player)))
        };
        let repeatable = earlier
            .iter()
            .rev()
            .take_while(|position| now.rules().repetition() && stock(position) == stock(&now));
        let (history, now): (Vec<SearchPosition>, _) = (
            repeatable.map(|&position| position.into()).collect(),
            now.into(),
        );
        let query = Query::new(&now)
            .with_history(&history)
            .with_moves(only)
            .with_lines(lines);
        self.searcher.analyse(&query, limits, on_depth)
    }
}

/// A level's move, in one call. It is `None` only if the game is over.
///
/// A [`Computer`] that is kept between moves is quicker at Hard, and sees the history that
/// repetition depends on.
pub fn choose_move(position: &Position, level: Level, seed: u64) -> Option<Move> {
    Computer::new(level, seed).choose(&(*position).into())
}
