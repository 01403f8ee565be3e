//! What each command does, and when.

use super::Event;
use super::board::Board;
use super::command::{Command, Setting};
use super::go::Go;
use super::search::{self, Search, Signals};
use super::thinker::Thinker;
use game_ai::StopHandle;
use game_text::ParseError;
use morris_rules::Move;
use std::collections::VecDeque;
use std::fmt::Display;
use std::io::{self, Write};
use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};

/// A count may run this long in spite of `stop` or `quit`, so that a script that ends with `quit`
/// gets its answers.
const PERFT_GRACE: Duration = Duration::from_secs(1);

/// A line that earns more remarks than this gets only the number of the others.
const MAX_REMARKS: usize = 8;

/// A line of input.
pub(super) struct Input {
    pub(super) command: Result<Command, ParseError>,
    /// The unknown words around the command.
    pub(super) skipped: Vec<String>,
    /// Set as soon as a later `stop` or `quit` has been read, however busy the session is.
    pub(super) interrupt: StopHandle,
}

/// Why a command was not carried out.
#[derive(Debug, thiserror::Error)]
enum Failure {
    /// It is answered with `error`, and the session goes on.
    #[error(transparent)]
    Refused(#[from] ParseError),
    #[error(transparent)]
    Io(#[from] io::Error),
}

pub(super) struct Session<W> {
    /// The answer to `uci`.
    introduction: String,
    output: W,
    events: Sender<Event>,
    board: Board,
    /// Away during a search.
    thinker: Option<Box<dyn Thinker>>,
    search: Option<Search>,
    /// The commands that wait for a search to end, each with the signals of its time.
    waiting: VecDeque<(Input, Signals)>,
    signals: Signals,
    is_closing: bool,
    is_debugging: bool,
    offers_ponder_move: bool,
    /// The first fault that it has gone on from, such as a damaged table.
    fault: Option<String>,
}

impl<W: Write> Session<W> {
    pub(super) fn new(
        name: &str,
        thinker: Box<dyn Thinker>,
        output: W,
        events: Sender<Event>,
    ) -> Self {
        Self {
            introduction: introduction(name, thinker.as_ref()),
            output,
            events,
            board: Board::default(),
            thinker: Some(thinker),
            search: None,
            waiting: VecDeque::new(),
            signals: Signals::default(),
            is_closing: false,
            is_debugging: false,
            offers_ponder_move: false,
            fault: None,
        }
    }

    pub(super) fn is_over(&self) -> bool {
        self.is_closing && self.search.is_none()
    }

    /// Ends the session, as a failure if it has met a fault.
    pub(super) fn close(mut self) -> io::Result<()> {
        match self.fault.take() {
            Some(fault) => Err(io::Error::other(fault)),
            None => Ok(()),
        }
    }

    pub(super) fn handle(&mut self, event: Event) -> io::Result<()> {
        match event {
            Event::Input(input) => self.receive(*input)?,
            Event::EndOfInput => self.is_closing = true,
            Event::Output(line) => self.say(line)?,
            Event::Fault(fault) => self.complain(fault)?,
            Event::Finished => {
                if let Some(search) = &mut self.search {
                    search.has_finished = true;
                }
            }
        }
        self.catch_up()
    }

    /// Acts on what cannot wait, and queues the rest.
    fn receive(&mut self, input: Input) -> io::Result<()> {
        let remark = |word: &String| {
            let why = ParseError::unexpected(word, "a word of the command");
            format!("skipped: {why}")
        };
        self.say_remarks(input.skipped.iter().map(remark).collect())?;

        match input.command {
            Ok(Command::IsReady) => self.say("readyok")?,
            Ok(Command::Stop | Command::Quit) => std::mem::take(&mut self.signals.stop).stop(),
            Ok(Command::PonderHit) => _ = std::mem::take(&mut self.signals.hit).set(Instant::now()),
            _ => self.waiting.push_back((input, self.signals.clone())),
        }
        Ok(())
    }

    /// Does all that can be done until something more happens.
    fn catch_up(&mut self) -> io::Result<()> {
        loop {
            if let Some(search) = &self.search
                && self.is_closing
                && self.waiting.is_empty()
                && search.is_open_ended()
            {
                search.stop();
            }
            let has_answer = |search: &mut Search| search.has_finished && !search.is_open_ended();
            if let Some(search) = self.search.take_if(has_answer) {
                let (thinker, line) = search.join();
                self.thinker = Some(thinker);
                self.say_best_move(&line)?;
            }

            // Nothing may wait for a search that does not end by itself.
            if self
                .search
                .as_ref()
                .is_some_and(|search| !search.is_open_ended())
            {
                return Ok(());
            }
            let Some((input, signals)) = self.waiting.pop_front() else {
                return Ok(());
            };
            match self.carry_out(input, signals) {
                Ok(()) => {}
                Err(Failure::Refused(why)) => self.say(format_args!("error {why}"))?,
                Err(Failure::Io(error)) => return Err(error),
            }
        }
    }

    fn carry_out(&mut self, input: Input, signals: Signals) -> Result<(), Failure> {
        match input.command? {
            Command::Uci => self.say(self.introduction.clone())?,
            Command::Debug(on) => self.is_debugging = on,
            Command::Show => self.say(self.board.show())?,
            Command::Status => self.say(self.board.status())?,
            Command::Moves => self.say(self.board.moves())?,
            Command::Probe => match self.board.probe() {
                Ok(answer) => self.say(answer)?,
                Err(fault) => self.complain(fault.to_string())?,
            },
            Command::Perft(depth) => self.perft(depth, &input.interrupt)?,
            Command::NewGame => idle(&mut self.thinker)?.new_game(),
            Command::Set(setting) => self.set(setting)?,
            Command::Position(text) => {
                idle(&mut self.thinker)?;
                self.board.set_position(&text)?;
            }
            Command::Go(go) => self.go(&go, signals)?,
            // These never wait.
            Command::IsReady | Command::PonderHit | Command::Stop | Command::Quit => {}
        }
        Ok(())
    }

    fn set(&mut self, setting: Setting) -> Result<(), ParseError> {
        let thinker = idle(&mut self.thinker)?;
        match setting {
            Setting::Seed(seed) => thinker.reseed(seed),
            Setting::Ponder(on) => self.offers_ponder_move = on,
            Setting::Rules(rules) => self.board.set_rules(rules),
            Setting::Computer(setting) => thinker.set(setting, &mut self.board)?,
        }
        Ok(())
    }

    fn perft(&mut self, depth: u32, interrupt: &StopHandle) -> Result<(), Failure> {
        let started = Instant::now();
        // A search that is told to stop must answer at once.
        let has_grace = || self.search.is_none() && started.elapsed() < PERFT_GRACE;
        let answer = self
            .board
            .perft(depth, || interrupt.is_stopped() && !has_grace())?;
        Ok(self.say(answer)?)
    }

    fn go(&mut self, go: &Go, signals: Signals) -> Result<(), Failure> {
        let thinker = idle(&mut self.thinker)?;
        let game = &self.board.game;
        let task = search::task(game, go, thinker.limits(), &signals);

        let mut remarks = thinker.remarks();
        if self.is_debugging {
            remarks.push(format!(
                "searching {}, within {}",
                game.position(),
                task.limits
            ));
        }
        remarks.extend(go.remarks(game.position().turn(), &game.legal_moves()));
        self.say_remarks(remarks)?;

        if let Some(thinker) = self.thinker.take() {
            let events = self.events.clone();
            self.search = Some(Search::start(thinker, task, go, signals, events)?);
        }
        Ok(())
    }

    fn say_best_move(&mut self, line: &[Move]) -> io::Result<()> {
        match line {
            [] => self.say("bestmove none"),
            [best, reply, ..] if self.offers_ponder_move => {
                self.say(format_args!("bestmove {best} ponder {reply}"))
            }
            [best, ..] => self.say(format_args!("bestmove {best}")),
        }
    }

    fn say_remarks(&mut self, remarks: Vec<String>) -> io::Result<()> {
        for remark in remarks.iter().take(MAX_REMARKS) {
            self.say(format_args!("info string {remark}"))?;
        }
        if remarks.len() > MAX_REMARKS {
            let others = remarks.len() - MAX_REMARKS;
            self.say(format_args!("info string and {others} more"))?;
        }
        Ok(())
    }

    /// Tells of a fault of the engine's own, as opposed to one of a command.
    fn complain(&mut self, fault: String) -> io::Result<()> {
        self.say(format_args!("error {fault}"))?;
        self.fault.get_or_insert(fault);
        Ok(())
    }

    fn say(&mut self, line: impl Display) -> io::Result<()> {
        self.output.write_all(format!("{line}\n").as_bytes())?;
        self.output.flush()
    }
}

/// If the session ends early, its search must not run on.
impl<W> Drop for Session<W> {
    fn drop(&mut self) {
        if let Some(search) = &self.search {
            search.stop();
        }
    }
}

fn introduction(name: &str, thinker: &dyn Thinker) -> String {
    let max_seed = u64::MAX;
    let mut lines = vec![
        format!("id name {}", name.replace(char::is_control, " ")),
        "id author the morris-uci authors".into(),
    ];
    lines.extend(thinker.options());
    lines.extend([
        format!("option name Seed type spin default 0 min 0 max {max_seed}"),
        "option name Rules type string default standard".into(),
        "option name Ponder type check default false".into(),
        "uciok".into(),
    ]);
    lines.join("\n")
}

/// The thinker, unless it is searching.
fn idle(thinker: &mut Option<Box<dyn Thinker>>) -> Result<&mut Box<dyn Thinker>, ParseError> {
    let busy = || ParseError::new("a search is running: send stop first");
    thinker.as_mut().ok_or_else(busy)
}
