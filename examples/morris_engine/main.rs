//! A UCI-style Morris engine on standard input and output. `docs/formats.md` has the protocol.
//!
//! Commands are carried out in order. While a search runs, `isready`, `stop` and `quit` act at
//! once, and the others wait for it. During `go infinite`, which never ends by itself, questions
//! are answered and changes are refused.

mod command;
mod engine;
#[cfg(test)]
mod tests;

use command::{Command, Go};
use engine::{Board, Players};
use example_kit::{Outcome, say};
use morris_ai::StopHandle;
use std::collections::VecDeque;
use std::io::{BufRead, BufReader};
use std::sync::mpsc::{self, SyncSender};
use std::thread;

enum Event {
    Input(Outcome<Command>),
    EndOfInput,
    Info(String),
    /// The search is over: the players come back, with the `bestmove` line.
    Finished(Box<Players>, String),
}

struct Search {
    stop: StopHandle,
    infinite: bool,
    /// The answer of an infinite search that has ended by itself, which must wait for `stop`.
    answer: Option<String>,
}

struct Engine<S> {
    board: Board,
    /// Away during a search.
    players: Option<Box<Players>>,
    search: Option<Search>,
    events: SyncSender<Event>,
    say: S,
}

fn main() {
    serve(BufReader::new(std::io::stdin()), |line| say!("{line}"));
}

fn serve(input: impl BufRead + Send + 'static, say: impl FnMut(&str)) {
    let (events, inbox) = mpsc::sync_channel(64);
    let reader = events.clone();
    thread::spawn(move || {
        let commands = game_text::Lines::new(input).map(|line| {
            Event::Input(
                line.map_err(Into::into)
                    .and_then(|line| Command::parse(&line)),
            )
        });
        commands
            .chain([Event::EndOfInput])
            .try_for_each(|event| reader.send(event).ok())
    });
    let mut engine = Engine {
        board: Board::default(),
        players: Some(Box::new(Players::new())),
        search: None,
        events,
        say,
    };
    let (mut waiting, mut closing) = (VecDeque::new(), false);
    for event in inbox {
        match event {
            Event::Input(_) if closing => {}
            Event::Input(Ok(Command::IsReady)) => (engine.say)("readyok"),
            Event::Input(Ok(command @ (Command::Stop | Command::Quit))) => {
                closing = matches!(command, Command::Quit);
                engine.stop();
                // Searches that have yet to start are meant too.
                let searches = (0..waiting.len())
                    .rev()
                    .filter(|&nth| matches!(waiting[nth], Ok(Command::Go(_))));
                searches
                    .collect::<Vec<_>>()
                    .into_iter()
                    .for_each(|nth| waiting.insert(nth + 1, Ok(Command::Stop)));
            }
            Event::Input(command) => waiting.push_back(command),
            Event::EndOfInput => closing = true,
            Event::Info(line) => (engine.say)(&line),
            Event::Finished(players, answer) => engine.finish(players, answer),
        }
        while let Some(command) = waiting.pop_front() {
            if !matches!(command, Ok(Command::Stop))
                && engine
                    .search
                    .as_ref()
                    .is_some_and(|search| !search.infinite)
            {
                waiting.push_front(command);
                break;
            }
            if let Err(error) = command.and_then(|command| engine.carry_out(command)) {
                (engine.say)(&format!("error {error}"));
            }
        }
        if closing && engine.search.as_ref().is_some_and(|search| search.infinite) {
            engine.stop();
        }
        if closing && engine.search.is_none() {
            return;
        }
    }
}

impl<S: FnMut(&str)> Engine<S> {
    fn carry_out(&mut self, command: Command) -> Outcome {
        let players = self
            .players
            .as_deref_mut()
            .filter(|_| self.search.is_none())
            .ok_or("a search is running: send stop first");
        match command {
            Command::Uci => Players::introduction().lines().for_each(&mut self.say),
            Command::IsReady => (self.say)("readyok"),
            Command::Show => (self.say)(&format!("position {}", self.board.game.position())),
            Command::Status => (self.say)(self.board.status()),
            Command::Moves => (self.say)(&self.board.moves()),
            Command::Perft(depth) => (self.say)(&self.board.perft(depth)),
            Command::Probe => (self.say)(&self.board.probe()?),
            Command::NewGame => players?.new_game(),
            Command::Set(setting) => players?.set(setting, &mut self.board)?,
            Command::Position(text) => players
                .map_err(Into::into)
                .and_then(|_| self.board.set_position(&text))?,
            Command::Go(go) => players
                .map(drop)
                .map_err(Into::into)
                .and_then(|()| self.go(&go))?,
            Command::Stop | Command::Quit => self.stop(),
        }
        Ok(())
    }

    fn go(&mut self, go: &Go) -> Outcome {
        let (limits, stop) = (
            go.limits(self.board.game.position().turn())?,
            StopHandle::new(),
        );
        let Some(mut players) = self.players.take() else {
            return Ok(());
        };
        let infinite = go.infinite && self.board.game.outcome().is_none();
        self.search = Some(Search {
            stop: stop.clone(),
            infinite,
            answer: None,
        });
        let (game, events) = (self.board.game.clone(), self.events.clone());
        thread::spawn(move || {
            let answer = players.search(&game, limits, stop, |line| {
                _ = events.send(Event::Info(line))
            });
            _ = events.send(Event::Finished(players, answer));
        });
        Ok(())
    }

    fn stop(&mut self) {
        let Some(search) = &mut self.search else {
            return;
        };
        search.stop.stop();
        search.infinite = false;
        if let Some(answer) = search.answer.take() {
            self.search = None;
            (self.say)(&answer);
        }
    }

    fn finish(&mut self, players: Box<Players>, answer: String) {
        self.players = Some(players);
        let Some(search) = &mut self.search else {
            return;
        };
        search.answer = Some(answer);
        if !search.infinite {
            self.stop();
        }
    }
}
