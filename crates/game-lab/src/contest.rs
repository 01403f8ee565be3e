//! Matches, tournaments and ladders.

mod ladder;
mod logbook;
mod match_result;
mod rated;
mod ratings;
mod round;
mod tournament;

pub use ladder::{Ladder, Rung};
pub use logbook::Logbook;
pub use match_result::MatchResult;
pub use ratings::Rating;
pub use tournament::{Standing, Tournament};

use crate::players::with_distinct_names;
use crate::{Error, Monitor};
use game_ai::arena::{Arena, PlayedGame, Sprt};
use game_ai::kind::{Plain, Playable};
use game_ai::{Agent, Chances, Entrant, Limits};
use logbook::Appender;
use round::{Pairing, Round};
use std::fmt::{self, Display};
use std::ops::ControlFlow;
use std::path::PathBuf;

type Opening<'a, G> = dyn Fn(u64) -> G + Sync + 'a;
type Evaluate<'a, G> = dyn Fn(&G) -> Chances + Sync + 'a;
type WriteRecord<'a, G, K> = dyn Fn(&PlayedGame<G, K>, [&str; 2]) -> String + Sync + 'a;

/// A game and the terms on which players meet in it: for a [match](Self::play), a
/// [tournament](Self::round_robin) or a [ladder](Self::ladder).
///
/// Every match is a number of rounds, each with a seed. In a round the first player takes every
/// seat once, from the same opening and with the same dice, and the second takes the other seats.
///
/// ```
#[doc = include_str!("nim.txt")]
/// use game_ai::{Entrant, Limits, MonteCarlo, Turn};
/// use game_lab::Contest;
///
/// let opening = |seed| Nim { sticks: 15 + (seed % 50) as u8, turn: 0 };
/// let searching = Entrant::new(MonteCarlo::new(0)).with_limits(Limits::nodes(200));
/// let random = Entrant::new(|turn: Turn<Nim>| turn.random_move()).with_name("random");
///
/// let result = Contest::new("Nim", opening).with_rounds(20).play(searching, random)?;
/// println!("{result}");
/// assert!(*result.results().interval().start() > 0.5);
/// # Ok::<(), game_lab::Error>(())
/// ```
#[doc(alias("match", "arena", "gauntlet"))]
pub struct Contest<'a, G: Playable<K>, K = Plain> {
    title: String,
    opening: Box<Opening<'a, G>>,
    rounds: u64,
    seed: u64,
    threads: Option<usize>,
    max_plies: Option<usize>,
    sprt: Option<Sprt>,
    /// What measures the luck, if that is cancelled.
    evaluate: Option<Box<Evaluate<'a, G>>>,
    logbook: Option<PathBuf>,
    records: Option<(PathBuf, Box<WriteRecord<'a, G, K>>)>,
    monitor: Monitor,
}

/// The files of a contest, while it runs.
struct Files {
    /// The rounds that the logbook held at the start.
    saved: Logbook,
    logbook: Option<Appender>,
    records: Option<Appender>,
}

impl<'a, G: Playable<K>, K> Contest<'a, G, K> {
    /// A contest of 100 rounds a match, on all cores, from seed 0.
    ///
    /// `opening` gives the start position for a round's seed. If the players leave nothing to
    /// chance, it must vary, or every round repeats the same games:
    /// [`random_opening`](game_ai::suite::random_opening) does that for any game.
    ///
    /// The `title` names the game. [Saved](Self::with_logbook) rounds are known by it, so let it
    /// tell different rules and openings apart.
    pub fn new(title: impl Into<String>, opening: impl Fn(u64) -> G + Sync + 'a) -> Self {
        Self {
            title: title.into(),
            opening: Box::new(opening),
            rounds: 100,
            seed: 0,
            threads: None,
            max_plies: None,
            sprt: None,
            evaluate: None,
            logbook: None,
            records: None,
            monitor: Monitor::new(),
        }
    }

    /// Sets the rounds of each match.
    #[must_use]
    pub fn with_rounds(self, rounds: u64) -> Self {
        Self { rounds, ..self }
    }

    /// Sets the first round's seed. The others count up from it.
    #[must_use]
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Sets how many games are played at once.
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Self {
        Self {
            threads: Some(threads),
            ..self
        }
    }

    /// Sets the length at which a game is called a draw: 10,000 plies by default.
    #[must_use]
    pub fn with_max_plies(self, max_plies: usize) -> Self {
        Self {
            max_plies: Some(max_plies),
            ..self
        }
    }

    /// Ends each match as soon as the test has a verdict.
    #[must_use]
    pub fn with_sprt(self, sprt: Sprt) -> Self {
        Self {
            sprt: Some(sprt),
            ..self
        }
    }

    /// Takes the luck of the dice off the scores, as [`PlayedGame::measure_luck`] measures it with
    /// `evaluate`. They stay right on average, and with a good evaluation a match needs many times
    /// fewer games.
    #[doc(alias = "variance reduction")]
    #[must_use]
    pub fn with_luck_cancelled(self, evaluate: impl Fn(&G) -> Chances + Sync + 'a) -> Self {
        Self {
            evaluate: Some(Box::new(evaluate)),
            ..self
        }
    }

    /// Adds each round to a [`Logbook`] file as it ends, and plays none that the file has already.
    /// So a contest that is run again goes on where it stopped.
    ///
    /// A round is known by the title, the players' names and limits, and its seed. A player that
    /// has changed in any other way needs a new name.
    #[doc(alias("save", "resume"))]
    #[must_use]
    pub fn with_logbook(self, path: impl Into<PathBuf>) -> Self {
        Self {
            logbook: Some(path.into()),
            ..self
        }
    }

    /// Adds each game that is played to the end of a file, with a blank line after it. `record`
    /// writes a game, given the names of the first player and the second.
    #[doc(alias = "pgn")]
    #[must_use]
    pub fn with_records<R: Display>(
        self,
        path: impl Into<PathBuf>,
        record: impl Fn(&PlayedGame<G, K>, [&str; 2]) -> R + Sync + 'a,
    ) -> Self {
        let as_text =
            move |game: &PlayedGame<G, K>, names: [&str; 2]| record(game, names).to_string();
        Self {
            records: Some((path.into(), Box::new(as_text))),
            ..self
        }
    }

    /// Lets a monitor watch the contest, and end it early.
    #[must_use]
    pub fn with_monitor(self, monitor: Monitor) -> Self {
        Self { monitor, ..self }
    }

    /// Plays a match. Each game is played by fresh clones of the players, within their own limits.
    /// A player's panic goes on to the caller at once.
    ///
    /// # Errors
    /// If a file cannot be read or written.
    pub fn play(
        &self,
        first: impl Agent<G, K> + Clone + Send + Sync,
        second: impl Agent<G, K> + Clone + Send + Sync,
    ) -> Result<MatchResult, Error> {
        let players = with_distinct_names(&[Entrant::new(first), Entrant::new(second)]);
        self.play_match([&players[0], &players[1]], &mut self.open_files()?)
    }

    /// Plays a match between each two players, and rates them all. Players of different types fit
    /// in one list as [`Entrant`]s.
    ///
    /// ```
    #[doc = include_str!("nim.txt")]
    /// use game_ai::{Entrant, Limits, MonteCarlo, Searcher, Turn};
    /// use game_lab::Contest;
    ///
    /// let contest = Contest::new("Nim", |seed| Nim { sticks: 9 + (seed % 20) as u8, turn: 0 });
    /// let tournament = contest.with_rounds(8).round_robin([
    ///     Entrant::new(|turn: Turn<Nim>| turn.random_move()).with_name("random"),
    ///     Entrant::new(MonteCarlo::new(0)).with_limits(Limits::nodes(10)),
    ///     Entrant::new(Searcher::new(|_: &Nim| 0)).with_limits(Limits::depth(15)),
    /// ])?;
    /// println!("{tournament}");
    /// assert_eq!(tournament.standings[0].player, "negamax");
    /// # Ok::<(), game_lab::Error>(())
    /// ```
    ///
    /// # Errors
    /// If there are fewer than two players, or a file cannot be read or written.
    #[doc(alias = "tournament")]
    pub fn round_robin(
        &self,
        players: impl IntoIterator<Item = impl Agent<G, K> + Clone + Send + Sync>,
    ) -> Result<Tournament, Error> {
        let players: Vec<_> = players.into_iter().map(Entrant::new).collect();
        if players.len() < 2 {
            return Err(Error::Missing("two players"));
        }
        let players = with_distinct_names(&players);

        let mut pairs = Vec::new();
        for first in 0..players.len() {
            pairs.extend((first + 1..players.len()).map(|second| [first, second]));
        }
        Ok(Tournament::new(self.play_pairs(&players, &pairs)?))
    }

    /// Measures strength against depth or time. Each player meets itself at each of the `limits`
    /// and at the one before. At the first of them, each also meets the first player, which puts
    /// them all on one scale.
    ///
    /// ```
    #[doc = include_str!("nim.txt")]
    /// use game_ai::{Limits, Searcher};
    /// use game_lab::Contest;
    ///
    /// let contest = Contest::new("Nim", |seed| Nim { sticks: 9 + (seed % 20) as u8, turn: 0 });
    /// let searcher = Searcher::new(|_: &Nim| 0);
    /// let ladder = contest.with_rounds(5).ladder([searcher], [1, 3, 5].map(Limits::depth))?;
    /// println!("{ladder}");
    /// assert!(ladder.rungs[2].rating.unwrap().elo > 0.0);
    /// # Ok::<(), game_lab::Error>(())
    /// ```
    ///
    /// # Errors
    /// If there is no player, there are fewer than two limits, or a file cannot be read or written.
    pub fn ladder(
        &self,
        players: impl IntoIterator<Item = impl Agent<G, K> + Clone + Send + Sync>,
        limits: impl IntoIterator<Item = Limits>,
    ) -> Result<Ladder, Error> {
        let players: Vec<_> = players.into_iter().map(Entrant::new).collect();
        let limits: Vec<Limits> = limits.into_iter().collect();
        if players.is_empty() {
            return Err(Error::Missing("a player"));
        }
        if limits.len() < 2 {
            return Err(Error::Missing("two limits"));
        }

        let mut entrants = Vec::new();
        let mut rungs = Vec::new();
        let mut pairs = Vec::new();
        for player in with_distinct_names(&players) {
            for (step, limits) in limits.iter().enumerate() {
                let own = entrants.len();
                if own > 0 {
                    let below = if step > 0 { own - 1 } else { 0 };
                    pairs.push([own, below]);
                }
                entrants.push(player.clone().with_limits(limits.clone()));
                rungs.push(Rung::new(player.name(), limits));
            }
        }

        let matches = self.play_pairs(&with_distinct_names(&entrants), &pairs)?;
        Ok(Ladder::new(&self.title, rungs, &pairs, matches))
    }

    /// Plays a match for each pair of indices. Once the monitor has stopped, only saved rounds
    /// count.
    fn play_pairs(
        &self,
        players: &[Entrant<'_, G, K>],
        pairs: &[[usize; 2]],
    ) -> Result<Vec<MatchResult>, Error> {
        let mut files = self.open_files()?;
        let play = |pair: &[usize; 2]| self.play_match(pair.map(|nth| &players[nth]), &mut files);
        pairs.iter().map(play).collect()
    }

    fn open_files(&self) -> Result<Files, Error> {
        let mut saved = Logbook::new();
        if let Some(path) = self.logbook.as_ref().filter(|path| path.exists()) {
            saved.read(path)?;
        }
        let records = self.records.as_ref().map(|(path, _)| path.as_path());
        Ok(Files {
            saved,
            logbook: self.logbook.as_deref().map(Appender::open).transpose()?,
            records: records.map(Appender::open).transpose()?,
        })
    }

    /// Takes the rounds in the order of their seeds, from the logbook where it has them.
    fn play_match(
        &self,
        players: [&Entrant<'_, G, K>; 2],
        files: &mut Files,
    ) -> Result<MatchResult, Error> {
        let pairing = Pairing {
            title: self.title.clone(),
            players: players.map(Agent::name),
            limits: players.map(|player| player.limits().to_string()),
        };
        let mut saved = files.saved.take(&pairing);
        let mut result = MatchResult::new(pairing, self.seed, self.sprt);

        while result.results().rounds < self.rounds && result.verdict().is_none() {
            let seed = result.next_seed();
            if let Some(round) = saved.remove(&seed) {
                result.add(&round);
                result.resumed += 1;
            } else if self.monitor.is_stopped() {
                break;
            } else {
                let left = self.rounds - result.results().rounds;
                let unsaved = saved
                    .range(seed..)
                    .next()
                    .map_or(left, |(next, _)| next - seed);
                self.play_rounds(unsaved.min(left), players, &mut result, files)?;
            }
        }
        self.monitor.finish(self.rounds);
        Ok(result)
    }

    /// Plays the next so many rounds of a match.
    fn play_rounds(
        &self,
        count: u64,
        [first, second]: [&Entrant<'_, G, K>; 2],
        result: &mut MatchResult,
        files: &mut Files,
    ) -> Result<(), Error> {
        let mut arena = Arena::new(count)
            .with_seed(result.next_seed())
            .with_abort(self.monitor.stop_handle());
        if let Some(threads) = self.threads {
            arena = arena.with_threads(threads);
        }
        if let Some(max_plies) = self.max_plies {
            arena = arena.with_max_plies(max_plies);
        }

        let mut kept = Ok(());
        arena.record(&self.opening, first.clone(), second.clone(), |mut games| {
            if let Some(evaluate) = &self.evaluate {
                games
                    .iter_mut()
                    .for_each(|game| game.measure_luck(evaluate));
            }
            kept = self.keep(&games, result, files);
            if kept.is_err() || result.verdict().is_some() {
                return ControlFlow::Break(());
            }
            ControlFlow::Continue(())
        });
        kept
    }

    /// Adds a round that has just been played to its match and to the files.
    fn keep(
        &self,
        games: &[PlayedGame<G, K>],
        result: &mut MatchResult,
        files: &mut Files,
    ) -> Result<(), Error> {
        let round = Round {
            seed: result.next_seed(),
            games: games.iter().map(|game| game.result).collect(),
        };
        result.add(&round);
        let results = result.results();
        self.monitor.report(results.rounds, self.rounds, results);

        if let Some(file) = &mut files.records
            && let Some((_, record)) = &self.records
        {
            for game in games {
                let text = record(game, result.players());
                file.append(&format!("{}\n\n", text.trim_end()))?;
            }
        }
        match &mut files.logbook {
            Some(file) => file.append(&round.to_line(result.pairing())),
            None => Ok(()),
        }
    }
}

impl<G: Playable<K>, K> fmt::Debug for Contest<'_, G, K> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Contest")
            .field("title", &self.title)
            .field("rounds", &self.rounds)
            .field("seed", &self.seed)
            .finish_non_exhaustive()
    }
}
