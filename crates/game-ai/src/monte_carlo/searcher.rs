//! The way in.

use super::reuse::{Context, Root};
use super::settings::{EvaluationFn, PlayoutFn, PriorsFn, Settings, Simulation};
use super::tree::Tree;
use super::worker::{OnDepth, Worker, max_playouts};
use super::{Estimate, Playout};
use crate::budget::Budget;
use crate::kind::{Dice, Plain, Playable, Unrolled};
use crate::sync::Arc;
use crate::{Chances, Limits, MAX_TABLE_BYTES, Options, Query, Report, Rng};
use alloc::boxed::Box;
use alloc::vec::Vec;
use core::{fmt, mem};

/// Monte Carlo tree search, which plays any game and needs no evaluation.
///
/// It judges a move by playing the game out at random many times, and spends its playouts on the
/// moves that do best (UCT). It proves wins, draws and losses as it meets them, and stops once the
/// result is certain. Keep one between moves: it finds the new position in its last tree, and goes
/// on from there.
///
/// ```
#[doc = include_str!("../doctests/nim.txt")]
/// use game_ai::{Limits, MonteCarlo};
///
/// let game = Nim { sticks: 10, turn: 0 }; // the game on the crate's front page
/// let report = MonteCarlo::new(1).search(&game, &Limits::nodes(10_000));
/// for line in &report.lines {
///     println!("{:?}: {} visits, {}", line.moves, line.score.visits(), line.score.chance());
/// }
/// assert_eq!(report.best_move(), Some(2));
/// assert_eq!(report.lines[0].score.to_string(), "win in 5");
/// ```
///
/// # Limits
///
/// A node is one playout. A depth is a doubling of the playouts, so `Limits::depth(10)` allows
/// 1,024. With one thread and no limit on time, the same seed gives the same result on every
/// machine.
///
/// # Making it stronger
///
/// | Add | Where it pays |
/// |---|---|
/// | [`with_rave`](Self::with_rave) | A good move stays good whenever it is made, as in Hex or Go |
/// | [`with_playout`](Self::with_playout) | There is a quicker or wiser way to finish a game |
/// | [`with_evaluation`](Self::with_evaluation) | Games are long, or random play says little |
/// | [`with_priors`](Self::with_priors) | There are many moves, and some are plainly better |
/// | [`with_threads`](Self::with_threads) | There are cores to spare |
///
/// Each of the `with_` methods also empties the tree.
#[doc(alias("mcts", "uct", "MonteCarloTreeSearch"))]
pub struct MonteCarlo<G: Playable<K>, K = Plain> {
    settings: Settings<G, K>,
    rng: Rng,
    /// One for each thread, once there has been a search.
    trees: Vec<Tree<G::Roll, G::Move>>,
    /// The position at the root of the trees.
    last_root: Option<Context<G>>,
}

impl<G: Playable<K>, K> MonteCarlo<G, K> {
    /// Plain UCT on one thread, with random playouts that follow from the seed.
    pub fn new(seed: u64) -> Self {
        Self::with_settings(Settings::default(), Rng::new(seed))
    }

    fn with_settings(settings: Settings<G, K>, rng: Rng) -> Self {
        Self {
            settings,
            rng,
            trees: Vec::new(),
            last_root: None,
        }
    }

    fn changed(mut self, change: impl FnOnce(&mut Settings<G, K>)) -> Self {
        change(&mut self.settings);
        Self::with_settings(self.settings, self.rng)
    }

    /// Sets the most memory that the tree may take, on all threads together: 64 MiB by default,
    /// and at most [`MAX_TABLE_BYTES`]. The first search reserves it, or less if memory is short.
    ///
    /// A tree grows more slowly as it fills, and a full one plays on from its leaves. The first
    /// moves always have room.
    ///
    /// A greater size counts as the most, which [`tree_bytes`](Self::tree_bytes) then gives.
    #[must_use]
    #[doc(alias = "memory")]
    pub fn with_tree_bytes(self, bytes: usize) -> Self {
        self.changed(|settings| settings.tree_bytes = bytes.min(MAX_TABLE_BYTES))
    }

    /// Sets the number of threads, from 1 to [`Options::MAX_THREADS`]. A search on several does
    /// not repeat exactly. Without the feature `std`, and in WebAssembly, the search uses one.
    ///
    /// With an [evaluation](Self::with_evaluation) or [priors](Self::with_priors) they share a tree,
    /// and call those for different positions at once. So they gain where those take most of the
    /// time. Otherwise each grows a tree of its own, and they pool their results as they go.
    ///
    /// A number out of range counts as the nearest in it, which [`threads`](Self::threads) gives.
    #[must_use]
    #[doc(alias = "parallel")]
    pub fn with_threads(self, threads: usize) -> Self {
        let has_threads = cfg!(feature = "std") && !cfg!(target_family = "wasm");
        let most = if has_threads { Options::MAX_THREADS } else { 1 };
        self.changed(|settings| settings.threads = threads.clamp(1, most))
    }

    /// Sets how much the search explores moves that look worse, from 0 to 100. The default is 0.5
    /// for UCT, 0.01 with RAVE, and 1.5 with priors. Let a match decide on another.
    ///
    /// A constant out of range counts as the nearest in it, and NaN as the default.
    /// [`exploration`](Self::exploration) gives the one in force.
    #[must_use]
    #[doc(alias("cpuct", "ucb"))]
    pub fn with_exploration(self, constant: f32) -> Self {
        let constant = (!constant.is_nan()).then(|| constant.clamp(0.0, 100.0));
        self.changed(|settings| settings.exploration = constant)
    }

    /// Turns on RAVE (rapid action value estimation). A playout then also counts, for a while,
    /// towards each move that the same side made later in it.
    ///
    /// `move_id` gives "the same move" the same number in every position, as
    /// [`Game::move_id`](crate::Game::move_id) does.
    ///
    /// ```
    #[doc = include_str!("../doctests/nim.txt")]
    /// use game_ai::{Game, Limits, MonteCarlo};
    ///
    /// let mut searcher = MonteCarlo::new(1).with_rave(Nim::move_id);
    /// let report = searcher.search(&Nim { sticks: 10, turn: 0 }, &Limits::nodes(10_000));
    /// assert_eq!(report.best_move(), Some(2));
    /// ```
    #[must_use]
    #[doc(alias = "amaf")]
    pub fn with_rave(self, move_id: fn(G::Move) -> u16) -> Self {
        self.changed(|settings| settings.rave = Some(move_id))
    }

    /// Finishes games with `play_out`, in place of random moves or an evaluation.
    ///
    /// It is given a copy of an unfinished position, which it may change as it likes and need not
    /// leave legal, and returns the result. It should take its random numbers from the [`Playout`],
    /// and with RAVE [record](Playout::record) its moves there.
    ///
    /// ```
    #[doc = include_str!("../doctests/nim.txt")]
    /// use game_ai::{Chances, Game, Limits, MonteCarlo, Playout};
    ///
    /// /// Random moves, except that a side that can win does.
    /// fn play_out(game: &mut Nim, playout: &mut Playout<u8>) -> Chances {
    ///     while game.sticks > 3 {
    ///         game.advance(1 + playout.below(3) as u8);
    ///     }
    ///     Chances::winner(game.turn)
    /// }
    ///
    /// let mut searcher = MonteCarlo::new(1).with_playout(play_out);
    /// let report = searcher.search(&Nim { sticks: 6, turn: 0 }, &Limits::nodes(30));
    /// assert_eq!(report.best_move(), Some(2));
    /// ```
    #[must_use]
    #[doc(alias("rollout", "RolloutPolicy"))]
    pub fn with_playout(
        self,
        play_out: impl Fn(&mut G, &mut Playout<G::Move>) -> Chances + Send + Sync + 'static,
    ) -> Self {
        let play_out: Box<PlayoutFn<G, G::Move>> = Box::new(play_out);
        self.changed(|settings| settings.simulation = Simulation::Custom(Arc::from(play_out)))
    }

    /// Ends each playout after so many random plies, which may be 0, and asks `evaluate` for the
    /// chances in the unfinished position. This takes the place of a playout of your own.
    ///
    /// ```
    #[doc = include_str!("../doctests/nim.txt")]
    /// use game_ai::{Chances, Limits, MonteCarlo};
    ///
    /// let evaluate = |game: &Nim| {
    ///     let lead = if game.sticks % 4 == 0 { -2.0 } else { 2.0 };
    ///     Chances::from_lead(game.turn, lead)
    /// };
    /// let mut searcher = MonteCarlo::new(1).with_evaluation(0, evaluate);
    /// let report = searcher.search(&Nim { sticks: 99, turn: 0 }, &Limits::nodes(100));
    /// assert_eq!(report.best_move(), Some(3));
    /// ```
    #[must_use]
    #[doc(alias = "early playout termination")]
    pub fn with_evaluation(
        self,
        plies: u32,
        evaluate: impl Fn(&G) -> Chances + Send + Sync + 'static,
    ) -> Self {
        let evaluate: Box<EvaluationFn<G>> = Box::new(evaluate);
        let evaluate = Arc::from(evaluate);
        self.changed(|settings| settings.simulation = Simulation::Evaluation { plies, evaluate })
    }

    /// Explores moves in proportion to priors (PUCT), and not each in turn.
    ///
    /// `priors` is given a position, its roll and its legal moves, and returns a weight for each
    /// move: the higher, the more promising. Only a [`DiceGame`](crate::DiceGame) has a roll worth
    /// looking at. A debug build panics at too few or too many weights. Otherwise a missing one is 0.
    ///
    /// ```
    #[doc = include_str!("../doctests/nim.txt")]
    /// use game_ai::{Limits, MonteCarlo};
    ///
    /// let priors = |game: &Nim, _roll, moves: &[u8]| {
    ///     let weight = |take: &u8| if (game.sticks - take) % 4 == 0 { 20.0 } else { 1.0 };
    ///     moves.iter().map(weight).collect()
    /// };
    /// let mut searcher = MonteCarlo::new(1).with_priors(priors);
    /// let report = searcher.search(&Nim { sticks: 99, turn: 0 }, &Limits::nodes(100));
    /// assert_eq!(report.best_move(), Some(3));
    /// ```
    #[must_use]
    #[doc(alias("puct", "policy"))]
    pub fn with_priors(
        self,
        priors: impl Fn(&G, G::Roll, &[G::Move]) -> Vec<f32> + Send + Sync + 'static,
    ) -> Self {
        let priors: Box<PriorsFn<G, K>> = Box::new(priors);
        self.changed(|settings| settings.priors = Some(Arc::from(priors)))
    }

    /// The most memory that the tree may take.
    pub fn tree_bytes(&self) -> usize {
        self.settings.tree_bytes
    }

    /// The number of threads that is set.
    pub fn threads(&self) -> usize {
        self.settings.threads
    }

    /// The exploration constant, or `None` for the [default](Self::with_exploration).
    pub fn exploration(&self) -> Option<f32> {
        self.settings.exploration
    }

    /// Forgets all earlier searches.
    pub fn clear(&mut self) {
        self.last_root = None;
    }

    /// Starts its random choices again from a seed.
    pub fn reseed(&mut self, seed: u64) {
        self.rng = Rng::new(seed);
    }

    /// Finds the best move of a [`Game`](crate::Game) or a [`GeneralGame`](crate::GeneralGame)
    /// within the limits. There is always one if a move is legal, however tight they are.
    ///
    /// The report has a line for each legal move, with the move to play first. A line goes on by
    /// the most visited moves, until the tree ends or a roll is due.
    pub fn search(&mut self, game: &G, limits: &Limits) -> Report<G::Move, Estimate>
    where
        G: Unrolled<K>,
    {
        self.run(&Query::new(game), limits, None)
    }

    /// Like [`search`](Self::search), for a fuller [`Query`] of any kind of game, and with a call
    /// to `on_depth` each time the playouts have doubled. Several threads may skip some of the first.
    ///
    /// Where repetition draws, the tree is kept only between queries that give the whole history.
    ///
    /// ```
    #[doc = include_str!("../doctests/nim.txt")]
    /// use game_ai::{Limits, MonteCarlo, Query};
    ///
    /// let game = Nim { sticks: 99, turn: 0 };
    /// let mut playouts = Vec::new();
    /// MonteCarlo::new(1).analyse(&Query::new(&game), &Limits::depth(4), |report| {
    ///     playouts.push(report.stats.nodes);
    /// });
    /// assert_eq!(playouts, [2, 4, 8, 16]);
    /// ```
    #[doc(alias = "analyze")]
    pub fn analyse(
        &mut self,
        query: &Query<'_, G, K>,
        limits: &Limits,
        mut on_depth: impl FnMut(&Report<G::Move, Estimate>),
    ) -> Report<G::Move, Estimate> {
        self.run(query, limits, Some(&mut on_depth))
    }

    /// Without a listener, no time goes on reports of finished depths.
    pub(crate) fn run(
        &mut self,
        query: &Query<'_, G, K>,
        limits: &Limits,
        on_depth: Option<OnDepth<'_, G::Move>>,
    ) -> Report<G::Move, Estimate> {
        let moves = query.moves();
        if moves.is_empty() {
            return Report::new(Vec::new());
        }

        // If the caller's code panics, the trees are lost, and the next search starts afresh.
        let mut trees = mem::take(&mut self.trees);
        for thread in trees.len()..self.settings.threads {
            trees.push(Tree::new(self.settings.tree_bytes_of(thread)));
        }
        let last = self.last_root.take();
        let context = Context::of(query);
        let root = Root {
            query,
            context: &context,
            moves: &moves,
            last: last.as_ref(),
        };
        let report = self.search_root(&mut trees, &root, limits, on_depth);
        self.trees = trees;
        self.last_root = Some(context);
        report
    }

    /// Whether it has been given none of the caller's code.
    pub(crate) fn knows_only_the_rules(&self) -> bool {
        matches!(self.settings.simulation, Simulation::Random) && self.settings.priors.is_none()
    }

    fn search_root(
        &mut self,
        trees: &mut [Tree<G::Roll, G::Move>],
        root: &Root<'_, G, K>,
        limits: &Limits,
        on_depth: Option<OnDepth<'_, G::Move>>,
    ) -> Report<G::Move, Estimate> {
        #[cfg(feature = "std")]
        if trees.len() > 1 {
            let seeds = &mut self.rng;
            return super::parallel::search(trees, &self.settings, root, limits, seeds, on_depth);
        }

        let limits = limits.clone().with_nodes(max_playouts(limits));
        let mut budget = Budget::new(&limits);
        let seed = self.rng.next_u64();
        let mut worker = Worker::new(&mut trees[0], &self.settings, root, seed);
        worker.prepare_tree(root);
        worker.search_alone(&mut budget, on_depth)
    }
}

impl<G: Playable<Dice>> MonteCarlo<G, Dice> {
    /// Like [`search`](Self::search), for the best answer to a roll in a
    /// [`DiceGame`](crate::DiceGame).
    ///
    /// ```
    #[doc = include_str!("../doctests/race.txt")]
    /// use game_ai::{Limits, MonteCarlo};
    ///
    /// let game = Race { steps: [1, 2], turn: 0 }; // the game in the example of `DiceGame`
    /// let report = MonteCarlo::new(1).search_roll(&game, 2, &Limits::nodes(5000));
    /// assert_eq!(report.best_move(), Some(2));
    /// ```
    pub fn search_roll(
        &mut self,
        game: &G,
        roll: G::Roll,
        limits: &Limits,
    ) -> Report<G::Move, Estimate> {
        self.run(&Query::rolled(game, roll), limits, None)
    }
}

/// A clone has the same settings and the same random choices ahead, and an empty tree of its own.
impl<G: Playable<K>, K> Clone for MonteCarlo<G, K> {
    fn clone(&self) -> Self {
        Self::with_settings(self.settings.clone(), self.rng.clone())
    }
}

impl<G: Playable<K>, K> fmt::Debug for MonteCarlo<G, K> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("MonteCarlo")
            .field("tree_bytes", &self.settings.tree_bytes)
            .field("threads", &self.settings.threads)
            .field("exploration", &self.settings.exploration)
            .field("rave", &self.settings.rave.is_some())
            .field("priors", &self.settings.priors.is_some())
            .finish_non_exhaustive()
    }
}
