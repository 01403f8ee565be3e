//! The engine's end of the protocol.

mod board;
pub(crate) mod command;
mod computer;
mod go;
mod search;
mod session;
mod thinker;

use command::Command;
use computer::OwnComputer;
use game_ai::{Agent, StopHandle};
use game_text::Lines;
use morris_ai::SearchPosition;
use session::{Input, Session};
use std::io::{self, BufRead, Write};
use std::sync::mpsc::{self, Sender};
use std::{fmt, thread};
use thinker::{Guest, Thinker};

/// An engine: it reads commands, one a line, and answers them.
///
/// | Command | Answer |
/// |---|---|
/// | `uci`, `isready`, `ucinewgame`, `quit` | As in UCI |
/// | `debug on` or `off` | None. When it is on, each search begins with an `info string` of its position and limits |
/// | `setoption name N value V` | None. `Level`, `Strength`, `Seed`, `Threads`, `Hash`, `MultiPV`, `Book`, `Tables`, `Ponder`, and `Rules`, which also resets the position |
/// | `position startpos`, `setup <position>` or `fen <FEN>`, then any `moves ...` | None |
/// | `go` | Searches as the later of `Level` and `Strength` (1 to 10) says: `info` lines, then `bestmove`, which is `none` once the game is over |
/// | `go depth N`, `nodes N`, `movetime MS`, `mate N`, `infinite`, `wtime MS btime MS [winc MS binc MS] [movestogo N]` | The same within those limits |
/// | `go ... searchmoves MOVE...` | The best of those moves |
/// | `go ponder ...`, `ponderhit` | The search's time runs from `ponderhit`, and it does not answer before that or `stop` |
/// | `stop` | The search's `bestmove` |
/// | `show`, `status`, `moves`, `perft N` | The position; `ongoing`, `white-wins`, `black-wins` or `draw`; the legal moves; the count |
/// | `probe` | `probe win`, `draw` or `loss`, with any `distance`; or `probe unknown` |
///
/// A level or a strength holds under every `go`. Limits only cap Easy, Medium and the strengths
/// below 10. Hard, which is the default and is also strength 10, and Perfect search as far as the
/// limits allow.
///
/// A line of `info` is `depth D score cp S nodes N nps N time MS pv ...`, with `score mate M` for a
/// forced result in M moves, and `multipv K` if several lines are asked for. An answer from tables
/// has depth 0 and a score near ±20,000, or 0. A search with no time for one ply also has depth 0,
/// and its score is a guess. With the option `Ponder`, `bestmove` is followed by `ponder` and the
/// expected reply.
///
/// A command that fails answers `error <why>` and changes nothing, and so does an option whose
/// value is out of range. `go` always searches: it skips a word that it cannot use, and takes the
/// nearest value for a number out of range. Unknown words before a command, or after a whole one,
/// are skipped too. Each skip and each change is told in an `info string`.
///
/// During a search, `isready`, `ponderhit`, `stop` and `quit` act at once, and the others wait
/// their turn. During `go infinite` or `go ponder`, questions are answered and changes are refused.
/// Those two hold back their `bestmove` even if the search has ended or the game is over. At the
/// end of the input, a search with a limit still finishes. `stop` and `quit` also end a `perft`
/// that has run for a second, with an error.
#[doc(alias("uci", "engine"))]
pub struct Server {
    name: String,
    thinker: Box<dyn Thinker>,
}

enum Event {
    Input(Box<Input>),
    EndOfInput,
    /// A line from the search.
    Output(String),
    /// A fault that the search has played on from.
    Fault(String),
    /// The search has ended.
    Finished,
}

impl Server {
    /// An engine that plays with the computer of `morris-ai`.
    pub fn new() -> Self {
        Self {
            name: concat!("morris_engine ", env!("CARGO_PKG_VERSION")).into(),
            thinker: Box::new(OwnComputer::new()),
        }
    }

    /// An engine that plays with a player of your own, and goes by its name. It has only the
    /// options `Seed`, `Rules` and `Ponder`. A plain `go` is within the player's own limits.
    ///
    /// ```
    /// use game_ai::Searcher;
    /// use morris_ai::SearchPosition;
    /// use morris_uci::Server;
    ///
    /// let mobility = |game: &SearchPosition| game.position().move_count() as i32;
    /// let mut answers = Vec::new();
    /// Server::with_player(Searcher::new(mobility)).serve(&b"go depth 2"[..], &mut answers)?;
    /// assert!(answers.starts_with(b"info depth 1 score cp -23 "));
    /// # Ok::<(), std::io::Error>(())
    /// ```
    pub fn with_player(player: impl Agent<SearchPosition> + Send + 'static) -> Self {
        Self {
            name: player.name(),
            thinker: Box::new(Guest::new(player)),
        }
    }

    /// Answers the commands of `input`, until it ends or says `quit`. It reads on one thread and
    /// searches on another.
    ///
    /// # Errors
    /// If `output` cannot be written, or the system refuses a thread. Also at the end, if it has
    /// met a damaged table and gone on without it.
    pub fn serve(self, input: impl BufRead + Send + 'static, output: impl Write) -> io::Result<()> {
        let (sender, events) = mpsc::channel();
        let mut session = Session::new(&self.name, self.thinker, output, sender.clone());
        thread::Builder::new().spawn(move || read(input, &sender))?;

        for event in events {
            session.handle(event)?;
            if session.is_over() {
                break;
            }
        }
        session.close()
    }
}

/// Passes on each command, up to `quit`.
fn read(input: impl BufRead, events: &Sender<Event>) {
    let mut interrupt = StopHandle::new();
    for line in Lines::new(input) {
        let mut skipped = Vec::new();
        let command = line.and_then(|line| Command::parse(&line, &mut skipped));
        let is_last = matches!(command, Ok(Command::Quit));
        if matches!(command, Ok(Command::Stop | Command::Quit)) {
            std::mem::take(&mut interrupt).stop();
        }

        let input = Input {
            command,
            skipped,
            interrupt: interrupt.clone(),
        };
        let sent = events.send(Event::Input(Box::new(input)));
        if is_last || sent.is_err() {
            break;
        }
    }
    _ = events.send(Event::EndOfInput);
}

impl Default for Server {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Server {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Server")
            .field("name", &self.name)
            .finish_non_exhaustive()
    }
}
