//! How much work and time each depth of a search takes.

mod table;

pub use table::{DepthRow, DepthTable};

use crate::players::{check_players, with_distinct_names};
use crate::{Error, Monitor};
use game_ai::kind::{Plain, Playable, Unrolled};
use game_ai::suite::legal_moves;
use game_ai::{Agent, Assessment, Entrant, Limits, Report, Turn};
use std::fmt::{self, Debug};
use std::time::{Duration, Instant};

type Notation<'a, G, K> =
    dyn Fn(&G, <G as Playable<K>>::Roll, <G as Playable<K>>::Move) -> String + 'a;

/// Searches positions with players, and makes a table of what each depth took.
///
/// Monte Carlo search reaches depth `d` with 2^`d` playouts. A player that does not
/// [show its working](Agent::think) gets one row, of depth 0.
///
/// ```
#[doc = include_str!("nim.txt")]
/// use game_ai::{Limits, MonteCarlo, Searcher};
/// use game_lab::DepthTest;
///
/// let table = DepthTest::new("Nim")
///     .with_position("start", Nim { sticks: 30, turn: 0 })
///     .with_player(Searcher::new(|_: &Nim| 0))
///     .with_player(MonteCarlo::new(0))
///     .with_limits(Limits::depth(8))
///     .run()?;
/// println!("{table}");
/// assert_eq!(table.rows.len(), 16);
/// # Ok::<(), game_lab::Error>(())
/// ```
#[doc(alias("bench", "nps", "speed"))]
pub struct DepthTest<'a, G: Playable<K>, K = Plain> {
    title: String,
    positions: Vec<NamedPosition<G, K>>,
    players: Vec<Entrant<'a, G, K>>,
    limits: Option<Limits>,
    repeats: u32,
    notation: Box<Notation<'a, G, K>>,
    monitor: Monitor,
}

struct NamedPosition<G: Playable<K>, K> {
    name: String,
    game: G,
    roll: G::Roll,
}

/// One player in one position.
struct Trial<'t, 'a, G: Playable<K>, K> {
    position: &'t NamedPosition<G, K>,
    player: &'t Entrant<'a, G, K>,
    /// What the first search found, with the times of all of them.
    rows: Vec<DepthRow>,
}

/// A finished depth, and the time up to its end.
type Step<M> = (Report<M, Assessment>, Duration);

impl<'a, G: Playable<K>, K> DepthTest<'a, G, K> {
    /// A test of a game with this name. Its moves are shown as they are by `{:?}`, unless it is
    /// given a [notation](Self::with_notation).
    pub fn new(title: impl Into<String>) -> Self
    where
        G::Move: Debug,
    {
        Self {
            title: title.into(),
            positions: Vec::new(),
            players: Vec::new(),
            limits: None,
            repeats: 3,
            notation: Box::new(|_, _, mv| format!("{mv:?}")),
            monitor: Monitor::new(),
        }
    }

    /// Adds a position of a [`Game`](game_ai::Game) or a [`GeneralGame`](game_ai::GeneralGame).
    #[must_use]
    pub fn with_position(self, name: impl Into<String>, game: G) -> Self
    where
        G: Unrolled<K>,
    {
        self.with_rolled_position(name, game, G::NO_ROLL)
    }

    /// Adds a position of a [`DiceGame`](game_ai::DiceGame), and the roll to answer.
    #[must_use]
    pub fn with_rolled_position(mut self, name: impl Into<String>, game: G, roll: G::Roll) -> Self {
        let name = name.into();
        self.positions.push(NamedPosition { name, game, roll });
        self
    }

    /// Adds a player. Each search is made by a fresh clone of it, with a seed of 0.
    #[must_use]
    pub fn with_player(mut self, player: impl Agent<G, K> + Clone + Send + Sync + 'a) -> Self {
        self.players.push(Entrant::new(player));
        self
    }

    /// Sets how far every search goes, in place of each player's own limits.
    #[must_use]
    pub fn with_limits(self, limits: Limits) -> Self {
        Self {
            limits: Some(limits),
            ..self
        }
    }

    /// Sets how often each search is timed: at least once, and by default three times. The
    /// searches take turns, so that a busy spell on the machine does not fall on one alone.
    #[must_use]
    pub fn with_repeats(self, repeats: u32) -> Self {
        Self { repeats, ..self }
    }

    /// Sets how a move is written, given the position and the roll.
    #[must_use]
    pub fn with_notation(self, notation: impl Fn(&G, G::Roll, G::Move) -> String + 'a) -> Self {
        Self {
            notation: Box::new(notation),
            ..self
        }
    }

    /// Lets a monitor watch the test, and end it early.
    #[must_use]
    pub fn with_monitor(self, monitor: Monitor) -> Self {
        Self { monitor, ..self }
    }

    /// Makes the searches, one at a time.
    ///
    /// # Errors
    /// If there is no position, no player or no repeat, or a position is over or cannot be played
    /// by a player.
    pub fn run(&self) -> Result<DepthTable, Error> {
        self.check()?;
        let players = with_distinct_names(&self.players);
        let mut trials = Vec::new();
        for player in &players {
            for position in &self.positions {
                let rows = Vec::new();
                trials.push(Trial {
                    position,
                    player,
                    rows,
                });
            }
        }

        let count = trials.len() as u64;
        let total = u64::from(self.repeats) * count;
        for done in 0..total {
            if self.monitor.is_stopped() {
                break;
            }
            let trial = &mut trials[(done % count) as usize];
            self.monitor.report(done, total, &trial.position.name);
            if done < count {
                self.search_first(trial);
            } else {
                self.search_again(trial);
            }
        }
        self.monitor.finish(total);

        let describe =
            |player: &Entrant<'a, G, K>| (player.name(), self.limits_of(player).to_string());
        Ok(DepthTable {
            title: self.title.clone(),
            rows: trials.into_iter().flat_map(|trial| trial.rows).collect(),
            players: players.iter().map(describe).collect(),
            repeats: self.repeats,
        })
    }

    fn check(&self) -> Result<(), Error> {
        if self.positions.is_empty() {
            return Err(Error::Missing("a position"));
        }
        if self.players.is_empty() {
            return Err(Error::Missing("a player"));
        }
        if self.repeats == 0 {
            return Err(Error::Missing("a search to time"));
        }
        for position in &self.positions {
            if legal_moves(&position.game, position.roll).is_empty() {
                return Err(Error::GameOver(position.name.clone()));
            }
            check_players(&self.players, &position.game)?;
        }
        Ok(())
    }

    fn limits_of(&self, player: &Entrant<'a, G, K>) -> Limits {
        self.limits.clone().unwrap_or_else(|| player.limits())
    }

    fn search_first(&self, trial: &mut Trial<'_, 'a, G, K>) {
        let NamedPosition { name, game, roll } = trial.position;
        for (report, time) in self.search(trial, self.limits_of(trial.player)) {
            // Over two depths, because odd and even ones grow at different rates.
            let two_before = trial.rows.iter().find(|row| row.depth + 2 == report.depth);
            let growth = two_before.map(|row| report.stats.nodes as f64 / row.stats.nodes as f64);

            trial.rows.push(DepthRow {
                position: name.clone(),
                player: trial.player.name(),
                depth: report.depth,
                stats: report.stats,
                branching: growth.map(f64::sqrt).filter(|rate| rate.is_finite()),
                times: vec![time],
                best_move: report
                    .best_move()
                    .map(|mv| (self.notation)(game, *roll, mv)),
                score: report.score().unwrap_or(Assessment::Unknown),
            });
        }
    }

    /// Times the same depths again, and spends no time on any beyond them.
    fn search_again(&self, trial: &mut Trial<'_, 'a, G, K>) {
        let mut limits = self.limits_of(trial.player);
        if let Some(deepest) = trial.rows.last().filter(|row| row.depth > 0) {
            limits = limits.with_depth(deepest.depth);
        }
        for (report, time) in self.search(trial, limits) {
            if let Some(row) = trial.rows.iter_mut().find(|row| row.depth == report.depth) {
                row.times.push(time);
            }
        }
    }

    fn search(&self, trial: &Trial<'_, 'a, G, K>, limits: Limits) -> Vec<Step<G::Move>> {
        let NamedPosition { game, roll, .. } = trial.position;
        let moves = legal_moves(game, *roll);
        let turn = Turn::new(game, *roll, &moves);
        let limits = limits.with_stop(self.monitor.stop_handle());
        let mut player = trial.player.clone();
        player.new_game(0);

        let mut steps = Vec::new();
        let started = Instant::now();
        let last = player.think(turn, &limits, &mut |report| {
            steps.push((report.clone(), started.elapsed()));
        });
        let time = started.elapsed();
        self.monitor.warn_of_failure(&player);

        // A proof may end a search between two depths, and is then the last word on the one before.
        let is_proven = |report: &Report<_, Assessment>| report.score().is_some_and(is_forced);
        if is_proven(&last) {
            steps.pop_if(|(report, _)| report.depth == last.depth && !is_proven(report));
        }
        let is_new = steps
            .last()
            .is_none_or(|(report, _)| report.depth < last.depth);
        if is_new && (is_proven(&last) || steps.is_empty()) && !self.monitor.is_stopped() {
            steps.push((last, time));
        }
        steps
    }
}

/// Whether a score is a result that the search has proven.
fn is_forced(score: Assessment) -> bool {
    match score {
        Assessment::Score(score) => score.plies_to_win().or(score.plies_to_loss()).is_some(),
        Assessment::Estimate(estimate) => estimate.is_proven(),
        _ => false,
    }
}

impl<G: Playable<K>, K> Debug for DepthTest<'_, G, K> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("DepthTest")
            .field("title", &self.title)
            .field("players", &self.players)
            .finish_non_exhaustive()
    }
}
