//! How often players err in positions with known answers.

mod rates;

pub use rates::{ErrorRate, ErrorRates};

use crate::error::check_threads;
use crate::players::{check_players, with_distinct_names, without_limits};
use crate::{Error, Monitor};
use game_ai::kind::{Plain, Playable};
use game_ai::suite::{Solved, legal_moves};
use game_ai::{Agent, Entrant, Options, Turn};
use std::sync::mpsc::{self, Sender};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};
use std::{fmt, thread};

/// Asks players for a move in positions with known answers, and counts those that give up some of
/// the position's value.
///
/// ```
#[doc = include_str!("nim.txt")]
/// use game_ai::suite::Solved;
/// use game_ai::{Entrant, Limits, Searcher};
/// use game_lab::ErrorTest;
///
/// // Whoever leaves a multiple of four sticks wins.
/// let solve = |sticks| Solved::new(Nim { sticks, turn: 0 }, [(sticks % 4, 1.0)]);
/// let mut test = ErrorTest::new("Nim", (1..30).filter(|sticks| sticks % 4 != 0).map(solve))
///     .with_group("few_sticks", |game| game.sticks < 10);
/// for depth in [1, 5, 15] {
///     let searcher = Entrant::new(Searcher::new(|_: &Nim| 0));
///     test = test.with_player(searcher.with_limits(Limits::depth(depth)));
/// }
/// let rates = test.run()?;
/// println!("{rates}");
/// assert!(rates.players[0].errors > 0 && rates.players[2].errors == 0);
/// # Ok::<(), game_lab::Error>(())
/// ```
#[doc(alias("accuracy", "blunder", "epd"))]
pub struct ErrorTest<'a, G: Playable<K>, K = Plain> {
    title: String,
    positions: Vec<Solved<G, K>>,
    groups: Vec<Group>,
    players: Vec<Entrant<'a, G, K>>,
    threads: usize,
    monitor: Monitor,
}

struct Group {
    name: String,
    /// For each position, whether it is in the group.
    members: Vec<bool>,
}

/// What a player made of one position.
struct Answer {
    position: usize,
    given_up: f32,
    time: Duration,
}

impl<'a, G: Playable<K>, K> ErrorTest<'a, G, K> {
    /// A test of a game with this name, on all cores.
    pub fn new(
        title: impl Into<String>,
        positions: impl IntoIterator<Item = Solved<G, K>>,
    ) -> Self {
        let cores = game_ai::threads::cores();
        Self {
            title: title.into(),
            positions: positions.into_iter().collect(),
            groups: Vec::new(),
            players: Vec::new(),
            threads: cores.min(Options::MAX_THREADS),
            monitor: Monitor::new(),
        }
    }

    /// Adds a column with the error rate in those positions for which `is_member` holds. Groups may
    /// overlap.
    #[must_use]
    pub fn with_group(mut self, name: impl Into<String>, is_member: impl Fn(&G) -> bool) -> Self {
        let members = self.positions.iter().map(|solved| is_member(&solved.game));
        self.groups.push(Group {
            name: name.into(),
            members: members.collect(),
        });
        self
    }

    /// Adds a player, who thinks within its own limits. It starts a new game in each position, with
    /// the position's number as the seed.
    #[must_use]
    pub fn with_player(mut self, player: impl Agent<G, K> + Clone + Send + Sync + 'a) -> Self {
        self.players.push(Entrant::new(player));
        self
    }

    /// Sets how many positions are tried at once, from 1 to [`Options::MAX_THREADS`].
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// Lets a monitor watch the test, and end it early.
    #[must_use]
    pub fn with_monitor(self, monitor: Monitor) -> Self {
        Self { monitor, ..self }
    }

    /// Tests the players, one after another. A player's panic goes on to the caller at once.
    ///
    /// # Errors
    /// If there is no position or no player, the threads are out of range, or a position is over or
    /// cannot be played by a player.
    pub fn run(&self) -> Result<ErrorRates, Error> {
        self.check()?;
        let mut players = Vec::new();
        for (player, named) in self.players.iter().zip(with_distinct_names(&self.players)) {
            let answers = self.ask_all(&named);
            if !answers.is_empty() {
                players.push(self.add_up(&named, without_limits(&player.name()), &answers));
            }
        }

        Ok(ErrorRates {
            title: self.title.clone(),
            groups: self.groups.iter().map(|group| group.name.clone()).collect(),
            players,
            threads: self.threads,
        })
    }

    fn check(&self) -> Result<(), Error> {
        if self.positions.is_empty() {
            return Err(Error::Missing("a position"));
        }
        if self.players.is_empty() {
            return Err(Error::Missing("a player"));
        }
        check_threads(self.threads)?;
        for (number, solved) in self.positions.iter().enumerate() {
            if legal_moves(&solved.game, solved.roll).is_empty() {
                return Err(Error::GameOver(format!("number {number}")));
            }
            check_players(&self.players, &solved.game)?;
        }
        Ok(())
    }

    /// The player's answers, by position.
    fn ask_all(&self, player: &Entrant<'a, G, K>) -> Vec<Answer> {
        let total = self.positions.len() as u64;
        let unasked = Mutex::new(0..self.positions.len());
        let (sender, receiver) = mpsc::channel();
        let mut answers = Vec::new();

        thread::scope(|scope| {
            for _ in 0..self.threads {
                let sender = sender.clone();
                let work = || self.ask_in_turn(player.clone(), Queue(&unasked), sender);
                let builder = game_ai::threads::builder();
                // If the system refuses a thread, the others do its share.
                _ = builder.spawn_scoped(scope, work);
            }
            drop(sender);

            for answer in receiver {
                self.monitor
                    .report(answers.len() as u64, total, player.name());
                answers.push(answer);
            }
        });
        self.monitor.finish(total);

        answers.sort_by_key(|answer| answer.position);
        answers
    }

    fn ask_in_turn(
        &self,
        mut player: Entrant<'a, G, K>,
        queue: Queue<'_>,
        answers: Sender<Answer>,
    ) {
        let limits = player.limits().with_stop(self.monitor.stop_handle());
        while let Some(position) = queue.next().filter(|_| !self.monitor.is_stopped()) {
            let solved = &self.positions[position];
            let moves = legal_moves(&solved.game, solved.roll);
            let mut turn = Turn::new(&solved.game, solved.roll, &moves);
            turn.seed = position as u64;
            player.new_game(turn.seed);

            let started = Instant::now();
            let choice = player.choose_move(turn, &limits);
            let answer = Answer {
                position,
                given_up: solved.given_up(choice),
                time: started.elapsed(),
            };
            self.monitor.warn_of_failure(&player);
            // A search that was cut short must not count.
            if !self.monitor.is_stopped() {
                _ = answers.send(answer);
            }
        }
    }

    fn add_up(&self, player: &Entrant<'a, G, K>, family: String, answers: &[Answer]) -> ErrorRate {
        let mut rate = ErrorRate::new(player.name(), family, &player.limits(), self.groups.len());
        for answer in answers {
            let groups = self.groups.iter();
            let memberships = groups.map(|group| group.members[answer.position]);
            rate.add(answer.given_up, answer.time, memberships);
        }
        rate
    }
}

/// A thread's hold on the positions that nobody has taken yet. Letting go of it empties them, so
/// that when one thread panics, the others end too.
struct Queue<'q>(&'q Mutex<std::ops::Range<usize>>);

impl Queue<'_> {
    fn next(&self) -> Option<usize> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).next()
    }
}

impl Drop for Queue<'_> {
    fn drop(&mut self) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = 0..0;
    }
}

impl<G: Playable<K>, K> fmt::Debug for ErrorTest<'_, G, K> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ErrorTest")
            .field("title", &self.title)
            .field("players", &self.players)
            .finish_non_exhaustive()
    }
}
