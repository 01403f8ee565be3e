//! The other end of the protocol: another program as a player.

mod connection;
mod dialect;
mod error;
mod listed;
mod process;
mod settings;

pub use error::EngineError;

use connection::{Connection, Question};
use dialect::Dialect;
use game_ai::{Agent, Assessment, Identity, Limits, OnDepth, Report, Turn};
use morris_ai::SearchPosition;
use morris_rules::{Game, Move};
use settings::Settings;
use std::ffi::OsString;
use std::fmt;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

/// Who is told of a line of text.
type Listener = Arc<dyn Fn(&str) + Send + Sync>;

/// Another program, which plays through the protocol. It is started when it is first needed. When it
/// fails or this is dropped, it is told to quit, and after two seconds it is killed with any
/// processes that it has started. A clone runs a process of its own.
///
/// The limits of a search become the words of `go`, and with none it is a plain `go`. An answer
/// that is later than the limit on time and the [grace](Self::with_grace) is an error, and so is one
/// that oversteps a game clock. As an [`Agent`], the engine forfeits a game on any error.
///
/// An engine that lists the option `Rules`, as a [`Server`](crate::Server) does, is told the rules
/// by it and the position by `setup`. Any other gets `startpos` or a FEN. If an engine closes a
/// mill and names no capture, it is given that move and a second search, within the same limits.
#[doc(alias("driver", "client", "external"))]
pub struct Engine {
    settings: Settings,
    notify: Listener,
    /// Why it gave no move when it was last asked as an `Agent`.
    failure: Option<EngineError>,
    /// Never locked: the mutex only lets the engine be shared between threads, to be cloned.
    connection: Mutex<Option<Connection>>,
}

impl Engine {
    /// The program at this path, or of this name on the `PATH`. No shell is involved, so the path
    /// may have spaces.
    pub fn new(program: impl Into<OsString>) -> Self {
        Self {
            settings: Settings::new(program.into().into()),
            notify: Arc::new(|_| {}),
            failure: None,
            connection: Mutex::new(None),
        }
    }

    /// Sanmill's program `tgf`, with the arguments `mill uci`, at full strength.
    ///
    /// It is told the rules through its own options. It cannot play Three or Six Men's Morris, nor
    /// with a move limit below 5. It overruns `movetime`, so it is given `go infinite` and stopped
    /// when its time is up. Its scores count a man as 5. Its forced results and the depth of a timed
    /// search are reported as unknown, because it does not state them reliably.
    pub fn sanmill(program: impl Into<OsString>) -> Self {
        let mut engine = Self::new(program).with_arguments(["mill", "uci"]);
        engine.settings.dialect = Some(Dialect::Sanmill);
        engine
    }

    /// Sets the program's arguments.
    #[must_use]
    pub fn with_arguments(
        mut self,
        arguments: impl IntoIterator<Item = impl Into<OsString>>,
    ) -> Self {
        self.settings.arguments = arguments.into_iter().map(Into::into).collect();
        self
    }

    /// Sets the folder that the program runs in. A relative path to the program is looked for there
    /// first.
    #[doc(alias("dir", "current_dir"))]
    #[must_use]
    pub fn with_folder(mut self, folder: impl Into<PathBuf>) -> Self {
        self.settings.folder = Some(folder.into());
        self
    }

    /// Sets what results, warnings and the log call it: by default, the name of its program.
    #[must_use]
    pub fn with_name(mut self, name: impl Into<String>) -> Self {
        self.settings.name = name.into();
        self
    }

    /// Gives `log` each line to and from the program, as it passes, from any thread. A line has the
    /// seconds since 1970, the engine's name and process id, and an arrow:
    ///
    /// ```text
    /// 1798612345.031207 mine[4711] <- go movetime 20
    /// 1798612345.051380 mine[4711] -> bestmove d6
    /// ```
    #[must_use]
    pub fn with_log(mut self, log: impl Fn(&str) + Send + Sync + 'static) -> Self {
        self.settings.log = Some(Arc::new(log));
        self
    }

    /// Adds a `setoption` for the program's start. It holds over any that the driver would send.
    #[must_use]
    pub fn with_option(mut self, name: impl Into<String>, value: impl Into<String>) -> Self {
        self.settings.options.push((name.into(), value.into()));
        self
    }

    /// Sends the rules by the option `Rules` and positions by `setup`, to an engine that takes them
    /// but does not list that option.
    #[must_use]
    pub fn with_setup(mut self) -> Self {
        self.settings.dialect = Some(Dialect::Own);
        self
    }

    /// Sets how long after its time for a move an answer still counts: half a second by default.
    /// A game clock has no grace.
    #[doc(alias("margin", "timeout"))]
    #[must_use]
    pub fn with_grace(mut self, grace: Duration) -> Self {
        self.settings.grace = grace;
        self
    }

    /// Sets how long the program may take to start, and for a search with no limit on time: a
    /// minute by default.
    #[must_use]
    pub fn with_patience(mut self, patience: Duration) -> Self {
        self.settings.patience = patience;
        self
    }

    /// Tells `notify` why the engine forfeits, whenever it does so as an [`Agent`].
    #[must_use]
    pub fn with_notify(mut self, notify: impl Fn(&str) + Send + Sync + 'static) -> Self {
        self.notify = Arc::new(notify);
        self
    }

    /// Starts the program now, unless it is running. Returns those of its
    /// [options](Self::with_option) that it does not list, and has passed over without a word.
    ///
    /// # Errors
    /// If it cannot be started, does not speak the protocol, or refuses an option or lists it with a
    /// range that lacks its value.
    pub fn start(&mut self) -> Result<Vec<String>, EngineError> {
        self.converse(|connection| {
            let unknown = connection.unknown_options().into_iter();
            Ok(unknown.map(String::from).collect())
        })
    }

    /// Its move in a game, which is legal. It is `None` only if the game is over.
    ///
    /// # Errors
    /// If the engine fails in any way. The next call starts it again.
    pub fn best_move(&mut self, game: &Game, limits: &Limits) -> Result<Option<Move>, EngineError> {
        if game.outcome().is_some() {
            return Ok(None);
        }
        let question = Question {
            game,
            limits: limits.clone(),
            other_clock: None,
        };
        let report = self.converse(|connection| connection.think(question, &mut |_| {}))?;
        Ok(report.best_move())
    }

    /// Talks to the program, which is started if need be and ended if it fails.
    fn converse<T>(
        &mut self,
        talk: impl FnOnce(&mut Connection) -> Result<T, EngineError>,
    ) -> Result<T, EngineError> {
        let slot = self
            .connection
            .get_mut()
            .unwrap_or_else(PoisonError::into_inner);
        let mut connection = match slot.take() {
            Some(connection) => connection,
            None => Connection::open(&self.settings)?,
        };
        let answer = talk(&mut connection)?;
        *slot = Some(connection);
        Ok(answer)
    }
}

/// It has no limits of its own.
impl Agent<SearchPosition> for Engine {
    fn choose_move(&mut self, turn: Turn<'_, SearchPosition>, limits: &Limits) -> Option<Move> {
        self.think(turn, limits, &mut |_| {}).best_move()
    }

    fn think(
        &mut self,
        turn: Turn<'_, SearchPosition>,
        limits: &Limits,
        on_depth: OnDepth<'_, Move>,
    ) -> Report<Move, Assessment> {
        let game = game_of(turn);
        let opponent = game.position().turn().opponent();
        let question = Question {
            game: &game,
            limits: limits.clone(),
            other_clock: turn.clocks.get(opponent.index()).copied().flatten(),
        };
        let thought = self.converse(|connection| connection.think(question, on_depth));
        self.failure = thought.as_ref().err().cloned();

        thought.unwrap_or_else(|error| {
            // An engine that was interrupted has forfeited nothing.
            if !limits.is_stopped() {
                let position = game.position();
                (self.notify)(&format!("{} forfeits in {position}: {error}", self.name()));
            }
            Report::from(None)
        })
    }

    fn name(&self) -> String {
        self.settings.name.clone()
    }

    /// Its command and options, with its program, each argument or option that is a file, and the
    /// scripts beside a script.
    fn identity(&self) -> Identity {
        self.settings.identity()
    }

    fn check_game(&self, game: &SearchPosition) -> Result<(), String> {
        let Some(dialect) = self.settings.dialect else {
            return Ok(());
        };
        let position = dialect.position(&Game::from(*game.position()), None);
        position.map(drop).map_err(|error| error.to_string())
    }

    fn failure(&self) -> Option<String> {
        self.failure.as_ref().map(ToString::to_string)
    }

    fn limits(&self) -> Limits {
        Limits::default()
    }

    /// Starts the program, so that its start does not count as time for a move.
    fn new_game(&mut self, seed: u64) {
        // If this fails, the first move tries again, and reports the error.
        _ = self.converse(|connection| connection.new_game(seed));
    }
}

/// The game so far, or the position alone if the history does not lead to it.
fn game_of(turn: Turn<'_, SearchPosition>) -> Game {
    let start = turn.history.first().unwrap_or(turn.game);
    let mut game = Game::from(*start.position());
    let is_legal = turn.played.iter().all(|&mv| game.play(mv).is_ok());
    if is_legal && game.position() == turn.game.position() {
        game
    } else {
        Game::from(*turn.game.position())
    }
}

impl Clone for Engine {
    fn clone(&self) -> Self {
        Self {
            settings: self.settings.clone(),
            notify: Arc::clone(&self.notify),
            failure: None,
            connection: Mutex::new(None),
        }
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Engine").field(&self.settings).finish()
    }
}
