//! Matches, tournaments and ladders.

mod files;
mod fingerprint;
mod ladder;
mod logbook;
mod match_result;
mod pairing;
mod rated;
mod ratings;
mod round;
mod running;
mod tournament;

pub use ladder::{Ladder, Rung};
pub use logbook::Logbook;
pub use match_result::MatchResult;
pub use ratings::Rating;
pub use tournament::{Standing, Tournament};

use crate::players::with_distinct_names;
use crate::{Error, Monitor};
use game_ai::arena::{Arena, Judge, PlayedGame, ScoreRule, Sprt};
use game_ai::kind::{Plain, Playable};
use game_ai::{Agent, Chances, Entrant, Limits};
use std::fmt::{self, Display};
use std::path::PathBuf;

type Opening<'a, G> = dyn Fn(u64) -> G + Sync + 'a;
type WriteRecord<'a, G, K> = dyn Fn(&PlayedGame<G, K>, [&str; 2]) -> String + Sync + 'a;

/// A game and the terms on which players meet in it: for a [match](Self::play), a
/// [tournament](Self::round_robin), a [gauntlet](Self::gauntlet) or a [ladder](Self::ladder).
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
///
/// # Reusing rounds
///
/// A round is reused only if the same players played it under the same conditions. Otherwise
/// nothing is played, and the error says what differs. A player is known by its settings, by the
/// checksums of its files, and by its answers in up to 128 trial positions, which take at most
/// about a second.
///
/// | What has changed | To go on |
/// |---|---|
/// | A player's settings or answers; the openings; the game's rules, as 16 random games show them; the limit on plies; adjudication; the cancelling of luck | Put it back, or save to another file |
/// | Only a file: an engine's program, a file that its command names, a script beside such a script, or for any other player your own program | If the player is the same, add `with_logbook_trusted` |
/// | Nothing that can be seen, but a player of your own does not repeat its answers | The same |
///
/// Other names or limits make another match, which the same file can hold. A change to a file that
/// an engine opens by itself is noticed only if it shows in the engine's answers. The trials have
/// no game clock.
#[doc(alias("match", "arena"))]
pub struct Contest<'a, G: Playable<K>, K = Plain> {
    title: String,
    opening: Box<Opening<'a, G>>,
    rounds: u64,
    seed: u64,
    threads: Option<usize>,
    max_plies: usize,
    sprt: Option<Sprt>,
    judge: Judge<'a, G>,
    logbook: Option<PathBuf>,
    trusts_logbook: bool,
    records: Option<(PathBuf, Box<WriteRecord<'a, G, K>>)>,
    monitor: Monitor,
}

impl<'a, G: Playable<K>, K> Contest<'a, G, K> {
    /// A contest of 100 rounds a match, on all cores, from seed 0.
    ///
    /// `opening` gives the start position for a round's seed. If the players leave nothing to
    /// chance, it must vary, or every round repeats the same games:
    /// [`random_opening`](game_ai::suite::random_opening) does that for any game.
    ///
    /// The `title` names the game, in reports and in the [logbook](Self::with_logbook).
    pub fn new(title: impl Into<String>, opening: impl Fn(u64) -> G + Sync + 'a) -> Self {
        Self {
            title: title.into(),
            opening: Box::new(opening),
            rounds: 100,
            seed: 0,
            threads: None,
            max_plies: Arena::DEFAULT_MAX_PLIES,
            sprt: None,
            judge: Judge::new(),
            logbook: None,
            trusts_logbook: false,
            records: None,
            monitor: Monitor::new(),
        }
    }

    /// A contest whose rounds start from these positions, in order: seed 0 takes the first, and
    /// after the last they begin again.
    ///
    /// # Errors
    /// If there are none, or the game is over in one.
    #[doc(alias("book", "epd"))]
    pub fn from_openings(
        title: impl Into<String>,
        openings: impl IntoIterator<Item = G>,
    ) -> Result<Self, Error>
    where
        G: 'a,
    {
        let openings: Vec<G> = openings.into_iter().collect();
        if openings.is_empty() {
            return Err(Error::Missing("an opening"));
        }
        if let Some(index) = openings.iter().position(|game| game.outcome().is_some()) {
            return Err(Error::GameOver(format!("opening {}", index + 1)));
        }
        let count = openings.len() as u64;
        Ok(Self::new(title, move |seed| {
            openings[(seed % count) as usize].clone()
        }))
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

    /// Sets how many games are played at once, from 1 to 256.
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
        Self { max_plies, ..self }
    }

    /// Ends each match as soon as the test has a verdict.
    #[must_use]
    pub fn with_sprt(self, sprt: Sprt) -> Self {
        Self {
            sprt: Some(sprt),
            ..self
        }
    }

    /// Takes the luck of the dice off the scores, as [`Judge::with_luck`] measures it with
    /// `evaluate`. They stay right on average, and with a good evaluation a match needs many times
    /// fewer games.
    #[doc(alias = "variance reduction")]
    #[must_use]
    pub fn with_luck_cancelled(self, evaluate: impl Fn(&G) -> Chances + Sync + 'a) -> Self {
        Self {
            judge: self.judge.with_luck(evaluate),
            ..self
        }
    }

    /// Ends a game of two sides as soon as the players' scores have decided it.
    #[doc(alias("adjudicate", "resign"))]
    #[must_use]
    pub fn with_score_adjudication(self, rule: ScoreRule) -> Self {
        Self {
            judge: self.judge.with_scores(rule),
            ..self
        }
    }

    /// Ends a game after the first move to a position whose true result `look_up` knows.
    #[doc(alias("adjudicate", "tablebase"))]
    #[must_use]
    pub fn with_table_adjudication(
        self,
        look_up: impl Fn(&G) -> Option<Chances> + Sync + 'a,
    ) -> Self {
        Self {
            judge: self.judge.with_tables(look_up),
            ..self
        }
    }

    /// Adds each round to a [`Logbook`] file as it ends, and plays none that the file has already.
    /// So a contest that is run again goes on where it stopped.
    ///
    /// A match is known by the title, and the players' names and limits. Its rounds are reused only
    /// if all else is the same too: the openings, the conditions, and each player's
    /// [settings and files](Agent::identity) and its answers in some trial positions, which it is
    /// asked for first. Otherwise the contest is refused, with [`Error::Changed`].
    #[doc(alias("save", "resume"))]
    #[must_use]
    pub fn with_logbook(self, path: impl Into<PathBuf>) -> Self {
        Self {
            logbook: Some(path.into()),
            ..self
        }
    }

    /// Vouches for the players of the logbook where they only may have changed, as when this
    /// program has been built again. Rounds are still refused if anything is seen to differ. Those
    /// that are reused are saved again, so this is needed only once.
    #[must_use]
    pub fn with_logbook_trusted(self) -> Self {
        Self {
            trusts_logbook: true,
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
    /// If a setting is out of range, a player cannot play the game, a file cannot be read or
    /// written, or the logbook's rounds are not this match's.
    pub fn play(
        &self,
        first: impl Agent<G, K> + Clone + Send + Sync,
        second: impl Agent<G, K> + Clone + Send + Sync,
    ) -> Result<MatchResult, Error> {
        let players = with_distinct_names(&[Entrant::new(first), Entrant::new(second)]);
        Ok(self.play_pairs(&players, &[[0, 1]])?.remove(0))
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
    /// If there are fewer than two players, and as for [`play`](Self::play).
    #[doc(alias = "tournament")]
    pub fn round_robin(
        &self,
        players: impl IntoIterator<Item = impl Agent<G, K> + Clone + Send + Sync>,
    ) -> Result<Tournament, Error> {
        self.tournament(players, |_first| true)
    }

    /// Plays a match between the first player and each of the others, and rates them all.
    ///
    /// # Errors
    /// If there are fewer than two players, and as for [`play`](Self::play).
    pub fn gauntlet(
        &self,
        players: impl IntoIterator<Item = impl Agent<G, K> + Clone + Send + Sync>,
    ) -> Result<Tournament, Error> {
        self.tournament(players, |first| first == 0)
    }

    /// Each player for whose index `challenges` holds meets all those after it.
    fn tournament(
        &self,
        players: impl IntoIterator<Item = impl Agent<G, K> + Clone + Send + Sync>,
        challenges: impl Fn(usize) -> bool,
    ) -> Result<Tournament, Error> {
        let players: Vec<_> = players.into_iter().map(Entrant::new).collect();
        if players.len() < 2 {
            return Err(Error::Missing("two players"));
        }
        let players = with_distinct_names(&players);

        let mut pairs = Vec::new();
        for first in (0..players.len()).filter(|&first| challenges(first)) {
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
    /// If there is no player, there are fewer than two limits, and as for [`play`](Self::play).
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
