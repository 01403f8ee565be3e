//! A computer player: it asks the tables, then the opening book, and searches what they leave open.

mod plan;

use crate::knowledge::{Blur, Judge, Knowledge};
use crate::strength::Handicap;
#[cfg(feature = "solver")]
use crate::tablebase::Tablebase;
use crate::{DeepBook, Level, SearchPosition, Strength, noise};
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use game_ai::{Limits, Options, Query, Report, Rng, Score, Searcher, Stats, TableSizeError};
use morris_rules::{Game, Move, Player, Position};
use plan::Plan;

/// Hard's margin a ply for reverse futility pruning, where a man is worth about 100.
const FUTILITY_MARGIN: u16 = 25;
/// How far Hard expects its score to move from one depth to the next.
const ASPIRATION_WIDTH: u16 = 12;

/// An empty list of root moves puts no limit on a search.
pub(crate) const ALL_MOVES: &[Move] = &[];
/// More lines than any position has moves.
const ALL_LINES: usize = usize::MAX;

/// A computer player. It holds no game, so one can serve many. Easy and Medium have no
/// transposition table; Hard's has 16 MiB.
///
/// ```
/// use morris_ai::{Computer, Level};
/// use morris_rules::Game;
///
/// let mut computer = Computer::new(Level::Easy, 7);
/// let mut game = Game::default();
/// while let Some(mv) = computer.choose(&game) {
///     game.play(mv)?;
/// }
/// assert!(game.outcome().is_some());
/// # Ok::<(), morris_rules::PlayError>(())
/// ```
#[doc(alias = "engine", alias = "bot", alias = "AI")]
#[derive(Clone, Debug)]
pub struct Computer {
    level: Level,
    strength: Option<Strength>,
    rng: Rng,
    pub(crate) uses_book: bool,
    deep_book: Option<DeepBook>,
    searcher: Searcher<Knowledge>,
}

impl Computer {
    /// A player of this level. The seed varies the play of Easy and Medium, and Hard's opening.
    pub fn new(level: Level, seed: u64) -> Self {
        // Short of memory for its table, it still plays.
        Self::with_options(level, seed, Self::options_of(level)).unwrap_or_else(|_| {
            Self::from_searcher(level, seed, Searcher::new(Knowledge::new(level.judge())))
        })
    }

    /// A player of one of the ten graded strengths. The seed varies its play.
    pub fn with_strength(strength: Strength, seed: u64) -> Self {
        let mut computer = if strength.handicap().is_some() {
            let options = Options::default().with_table_bytes(0);
            let computer = Self::with_options(Level::Hard, seed, options);
            computer.expect("a table of no bytes is never too large")
        } else {
            Self::new(Level::Hard, seed)
        };
        computer.strength = Some(strength);
        computer
    }

    /// A player with other settings for its search.
    ///
    /// ```
    /// use morris_ai::{Computer, Level};
    ///
    /// let options = Computer::hard_options().with_threads(2);
    /// assert!(Computer::with_options(Level::Hard, 0, options).is_ok());
    ///
    /// let too_large = options.with_table_bytes(usize::MAX);
    /// assert!(Computer::with_options(Level::Hard, 0, too_large).is_err());
    /// ```
    ///
    /// # Errors
    /// If the transposition table is too large.
    pub fn with_options(level: Level, seed: u64, options: Options) -> Result<Self, TableSizeError> {
        let searcher = Searcher::with_options(Knowledge::new(level.judge()), options)?;
        Ok(Self::from_searcher(level, seed, searcher))
    }

    fn from_searcher(level: Level, seed: u64, searcher: Searcher<Knowledge>) -> Self {
        Self {
            level,
            strength: None,
            rng: Rng::new(seed),
            uses_book: true,
            deep_book: DeepBook::included(),
            searcher,
        }
    }

    /// The settings of Hard's search: late move reductions, reverse futility pruning, and values
    /// from the transposition table's deeper entries, with aspiration windows and a cache of
    /// evaluations. Each saves errors in solved positions (`cargo bench --bench settings`), where
    /// razoring and a quiescence search save none with the learned evaluation.
    pub fn hard_options() -> Options {
        Options::default()
            .with_evaluation_cache(true)
            .with_aspiration(ASPIRATION_WIDTH)
            .with_deeper_entries(true)
            .with_reductions(true)
            .with_futility(FUTILITY_MARGIN)
    }

    pub(crate) fn options_of(level: Level) -> Options {
        if level >= Level::Hard {
            Self::hard_options()
        } else {
            Options::default().with_table_bytes(0)
        }
    }

    /// Turns the opening book off or on. It is on at first, and serves Hard and reviews under
    /// the standard rules. The solution of Three Men's Morris counts as that game's book.
    #[doc(alias = "OwnBook")]
    pub fn set_book(&mut self, on: bool) {
        self.uses_book = on;
    }

    /// Gives it the later plies of the opening book. With the default feature `deep-book` it has
    /// them already.
    pub fn set_deep_book(&mut self, book: DeepBook) {
        self.deep_book = Some(book);
    }

    /// Gives Hard and Perfect these tables, or takes them away. Easy and Medium use them only to
    /// [review](Self::review).
    ///
    /// ```
    /// use morris_ai::{Computer, Level, Limits};
    /// use morris_rules::{Game, Position};
    /// use morris_solver::Tables;
    ///
    /// let mut computer = Computer::new(Level::Perfect, 0);
    /// computer.set_tables(Some(Tables::in_memory(6)?));
    ///
    /// // The win is 25 plies away, and is found without a search.
    /// let position: Position = "white=a4,f2,g1 black=d7,g7,d1".parse()?;
    /// let report = computer.analyse(&Game::from(position), 1, &Limits::depth(1), |_| {});
    /// assert!(report.lines[0].score.value() > 10_000);
    /// assert_eq!(report.stats.nodes, 0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[cfg(feature = "solver")]
    #[doc(alias = "tablebase", alias = "endgame database")]
    pub fn set_tables(&mut self, tables: Option<morris_solver::Tables>) {
        self.searcher.evaluator_mut().tablebase = tables.map(Tablebase::new);
        // The values of earlier searches rest on what was known then.
        self.searcher.clear();
    }

    /// The first damaged or unreadable table that has been met. The computer plays on as if it were
    /// missing.
    #[cfg(feature = "solver")]
    pub fn table_error(&self) -> Option<&morris_solver::Error> {
        self.knowledge().tablebase.as_ref()?.first_error()
    }

    /// Its level. A graded strength is Hard, with a handicap.
    pub fn level(&self) -> Level {
        self.level
    }

    /// Its graded strength, if it was made with one.
    pub fn strength(&self) -> Option<Strength> {
        self.strength
    }

    /// How far it searches unless it is told otherwise.
    pub(crate) fn own_limits(&self) -> Limits {
        self.strength.map_or(self.level.limits(), Strength::limits)
    }

    /// What changes its play, besides its level or strength.
    pub(crate) fn settings(&self) -> String {
        #[cfg(feature = "solver")]
        let tables = self
            .knowledge()
            .tablebase
            .as_ref()
            .map_or(0, Tablebase::len);
        #[cfg(not(feature = "solver"))]
        let tables = 0;

        let book = match (self.uses_book, &self.deep_book) {
            (false, _) => "no",
            (true, None) => "the small",
            (true, Some(_)) => "the deep",
        };
        format!(
            "{book} book, {tables} tables and {:?}",
            self.searcher.options()
        )
    }

    /// Starts its random choices again from a seed. One computer can so serve many games, and each
    /// can be repeated.
    ///
    /// ```
    /// use morris_ai::{Computer, Level};
    /// use morris_rules::Game;
    ///
    /// let mut computer = Computer::new(Level::Easy, 7);
    /// let first = computer.choose(&Game::default());
    ///
    /// computer.reseed(7);
    /// assert_eq!(computer.choose(&Game::default()), first);
    /// ```
    pub fn reseed(&mut self, seed: u64) {
        self.rng = Rng::new(seed);
    }

    /// Forgets all earlier searches.
    #[doc(alias = "new_game", alias = "ucinewgame")]
    pub fn clear(&mut self) {
        self.searcher.clear();
    }

    /// Its move, or `None` if the game is over.
    #[doc(alias = "best_move", alias = "choose_move")]
    pub fn choose(&mut self, game: &Game) -> Option<Move> {
        self.choose_within(game, &self.own_limits())
    }

    /// As [`choose`](Self::choose), within other limits. A forced move takes no time.
    ///
    /// ```
    /// use morris_ai::{Computer, Level, Limits};
    /// use morris_rules::Record;
    ///
    /// // White threatens to close a mill on g7.
    /// let record: Record = "a7 d6 d7".parse()?;
    /// let mut computer = Computer::new(Level::Hard, 0);
    /// let block = computer.choose_within(&record.game, &Limits::nodes(10_000));
    /// assert_eq!(block, Some("g7".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn choose_within(&mut self, game: &Game, limits: &Limits) -> Option<Move> {
        if let [forced] = *game.legal_moves() {
            return Some(forced);
        }
        self.analyse(game, 1, limits, |_| {}).best_move()
    }

    /// The level's best `lines` lines, with a call to `on_depth` for each finished depth. Easy and
    /// Medium never look further than their own depth, nor a strength than its own nodes. They and
    /// the strengths below 10 report only their final choice. Those strengths choose as they do
    /// with one line, and then rank the other moves with as many nodes again. The report has the
    /// choice even if `lines` is 0.
    ///
    /// ```
    /// use morris_ai::{Computer, Level, Limits};
    /// use morris_rules::Game;
    ///
    /// let mut computer = Computer::new(Level::Hard, 0);
    /// let mut depths = Vec::new();
    /// let report = computer.analyse(&Game::default(), 2, &Limits::depth(3), |report| {
    ///     depths.push(report.depth);
    /// });
    ///
    /// assert_eq!(depths, [1, 2, 3]);
    /// assert!(report.lines[0].score >= report.lines[1].score);
    /// ```
    #[doc(alias = "analyze", alias = "MultiPV", alias = "hint")]
    pub fn analyse(
        &mut self,
        game: &Game,
        lines: usize,
        limits: &Limits,
        on_depth: impl FnMut(&Report<Move, Score>),
    ) -> Report<Move, Score> {
        self.analyse_among(game, ALL_MOVES, lines, limits, on_depth)
    }

    /// As [`analyse`](Self::analyse), with the choice kept to those of `moves` that are legal. If
    /// none is, the choice is free.
    ///
    /// ```
    /// use morris_ai::{Computer, Level, Limits};
    /// use morris_rules::{Game, Move};
    ///
    /// let corners = Move::parse_list("a1 g7")?;
    /// let mut computer = Computer::new(Level::Hard, 0);
    /// let report = computer.analyse_among(&Game::default(), &corners, 1, &Limits::depth(3), |_| {});
    /// assert!(corners.contains(&report.lines[0].moves[0]));
    /// # Ok::<(), morris_rules::ParseError>(())
    /// ```
    #[doc(alias = "searchmoves")]
    pub fn analyse_among(
        &mut self,
        game: &Game,
        moves: &[Move],
        lines: usize,
        limits: &Limits,
        mut on_depth: impl FnMut(&Report<Move, Score>),
    ) -> Report<Move, Score> {
        if game.outcome().is_some() {
            return Report::new(Vec::new());
        }
        self.analyse_last(game.positions(), moves, lines, limits, &mut on_depth)
    }

    /// Analyses the last of `positions`, which is unfinished. The others are the game so far.
    ///
    /// It is not generic, so the search is compiled here once, and not again in each caller's
    /// crate.
    pub(crate) fn analyse_last(
        &mut self,
        positions: &[Position],
        moves: &[Move],
        lines: usize,
        limits: &Limits,
        on_depth: &mut dyn FnMut(&Report<Move, Score>),
    ) -> Report<Move, Score> {
        let Some(position) = positions.last() else {
            return Report::new(Vec::new());
        };
        let lines = lines.max(1);
        let allowed = allowed_moves(position, moves);

        if let Some(depth) = self.level.fixed_depth() {
            let limits = limits.clone().with_depth(depth);
            let mut report = self.search(positions, &allowed, ALL_LINES, &limits, |_| {});
            noise::rank(&mut report.lines, self.level, &mut self.rng);
            return report_once(report, lines, on_depth);
        }

        if let Some(handicap) = self.strength.and_then(Strength::handicap) {
            let report = self.search_with_handicap(handicap, positions, &allowed, lines, limits);
            return report_once(report, lines, on_depth);
        }

        let mut limits = limits.clone();
        if let Some(strength) = self.strength {
            limits = limits.with_nodes(strength.nodes());
        }
        match self.plan(positions, allowed, lines, &limits) {
            Plan::Answer(report) => report_once(report, lines, on_depth),
            Plan::SearchAmong(moves) => self.search(positions, &moves, lines, &limits, on_depth),
            Plan::SearchAll => self.search(positions, ALL_MOVES, lines, &limits, on_depth),
        }
    }

    /// Searches with no more attention than a graded strength has to give.
    fn search_with_handicap(
        &mut self,
        handicap: Handicap,
        positions: &[Position],
        root_moves: &[Move],
        lines: usize,
        limits: &Limits,
    ) -> Report<Move, Score> {
        let attention = handicap.attend(limits.clone(), &mut self.rng);
        let knowledge = self.searcher.evaluator_mut();
        knowledge.judge = attention.judge;
        knowledge.blur = Some(Blur {
            width: attention.blur,
            seed: self.rng.next_u64(),
        });

        // The choice has a search to itself, because lines that shared its few nodes would weaken it.
        let mut report = self.search(positions, root_moves, 1, &attention.limits, |_| {});
        if lines > 1 {
            let left = less_spent(attention.limits, limits, report.stats);
            self.add_other_lines(&mut report, positions, root_moves, lines - 1, &left);
        }

        // Its reviews are Hard's.
        let knowledge = self.searcher.evaluator_mut();
        knowledge.judge = Judge::Network;
        knowledge.blur = None;
        report
    }

    /// Adds the best `lines` lines of the `root_moves` that the report has not chosen.
    fn add_other_lines(
        &mut self,
        report: &mut Report<Move, Score>,
        positions: &[Position],
        root_moves: &[Move],
        lines: usize,
        limits: &Limits,
    ) {
        let Some(root) = positions.last() else {
            return;
        };
        let mut others = root.legal_moves().to_vec();
        others.retain(|mv| root_moves.is_empty() || root_moves.contains(mv));
        others.retain(|&mv| Some(mv) != report.best_move());
        if others.is_empty() {
            return;
        }

        let ranking = self.search(positions, &others, lines, limits, |_| {});
        report.lines.extend(ranking.lines);
        report.stats.nodes += ranking.stats.nodes;
        report.stats.time += ranking.stats.time;
    }

    pub(crate) fn knowledge(&self) -> &Knowledge {
        self.searcher.evaluator()
    }

    /// Searches `root_moves` in the last of `positions`. The others are the game so far.
    pub(crate) fn search(
        &mut self,
        positions: &[Position],
        root_moves: &[Move],
        lines: usize,
        limits: &Limits,
        on_depth: impl FnMut(&Report<Move, Score>),
    ) -> Report<Move, Score> {
        let Some((&root, earlier)) = positions.split_last() else {
            return Report::new(Vec::new());
        };
        let history = repeatable_history(&root, earlier);

        let root = SearchPosition::from(root);
        let query = Query::new(&root)
            .with_history(&history)
            .with_moves(root_moves)
            .with_lines(lines);
        self.searcher.analyse(&query, limits, on_depth)
    }
}

/// The legal moves among `wanted`, or an empty list if that would rule out all of them, or none.
fn allowed_moves(position: &Position, wanted: &[Move]) -> Vec<Move> {
    let legal = position.legal_moves();
    let mut allowed = legal.to_vec();
    allowed.retain(|mv| wanted.contains(mv));
    if allowed.len() == legal.len() {
        allowed.clear();
    }
    allowed
}

/// The `limits` of a second search, kept within what the first has left of the caller's `total`.
fn less_spent(mut limits: Limits, total: &Limits, spent: Stats) -> Limits {
    if let Some(nodes) = total.node_limit() {
        limits = limits.with_nodes(nodes.saturating_sub(spent.nodes));
    }
    if let Some(time) = total.time_limit() {
        limits = limits.with_time(time.saturating_sub(spent.time));
    }
    limits
}

/// Cuts a finished report down to `lines` lines, and announces it as the only depth.
fn report_once(
    mut report: Report<Move, Score>,
    lines: usize,
    mut on_depth: impl FnMut(&Report<Move, Score>),
) -> Report<Move, Score> {
    report.lines.truncate(lines);
    on_depth(&report);
    report
}

/// Those of the `earlier` positions that could count towards a draw by repetition, latest first.
fn repeatable_history(root: &Position, earlier: &[Position]) -> Vec<SearchPosition> {
    if !root.rules().repetition() {
        return Vec::new();
    }

    // A placement or a capture is irreversible, so nothing before the last one can come again.
    earlier
        .iter()
        .rev()
        .take_while(|position| has_same_material(position, root))
        .map(|&position| SearchPosition::from(position))
        .collect()
}

/// Whether each player has as many men in both positions, on the board and in hand.
fn has_same_material(a: &Position, b: &Position) -> bool {
    Player::ALL
        .into_iter()
        .all(|player| a.hand(player) == b.hand(player) && a.men_left(player) == b.men_left(player))
}

/// A level's move, in one call. It is `None` only if the game is over.
///
/// A [`Computer`] that is kept between moves is quicker at Hard, and sees the history that
/// repetition depends on.
///
/// ```
/// use morris_ai::{Level, choose_move};
/// use morris_rules::Position;
///
/// let position: Position = "white=b6,d6 black=d2 hand=7,8 turn=black".parse()?;
/// assert_eq!(choose_move(&position, Level::Medium, 0), Some("f6".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[doc(alias = "best_move")]
pub fn choose_move(position: &Position, level: Level, seed: u64) -> Option<Move> {
    Computer::new(level, seed).choose(&Game::from(*position))
}
