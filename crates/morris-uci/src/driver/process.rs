//! A running program, and waiting for its answers.

use super::{EngineError, Listener};
use game_text::Lines;
use process_wrap::std::{ChildWrapper, CommandWrap};
use std::io::{self, BufReader, Write};
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant, SystemTime};

/// A program that talks faster than it is heard is held up after so many lines.
const LINES_AHEAD: usize = 1024;
/// How long a program has to exit after `quit`, and how often that is checked.
const TIME_TO_EXIT: Duration = Duration::from_secs(2);
const EXIT_POLL_INTERVAL: Duration = Duration::from_micros(200);

/// When this is dropped, the program is told to quit. Then whatever is left of it is killed, with
/// all the processes that it has started.
pub(super) struct Process {
    child: Box<dyn ChildWrapper>,
    /// Each line of its output, and when it came.
    lines: Receiver<(Instant, String)>,
    /// A line that came after the time for which it was awaited.
    held: Option<(Instant, String)>,
    log: Option<Log>,
}

/// A span of time from some moment on.
#[derive(Clone, Copy)]
pub(super) struct Deadline {
    pub(super) start: Instant,
    pub(super) allowed: Duration,
}

impl Deadline {
    pub(super) fn after(allowed: Duration) -> Self {
        let start = Instant::now();
        Self { start, allowed }
    }

    pub(super) fn left(self) -> Duration {
        self.allowed.saturating_sub(self.start.elapsed())
    }

    pub(super) fn missed(self, awaited: &'static str) -> EngineError {
        let allowed = self.allowed;
        EngineError::Late { awaited, allowed }
    }
}

/// Where one process's dialogue goes.
#[derive(Clone)]
struct Log {
    listener: Listener,
    /// The engine's name and the process's id.
    speaker: String,
}

impl Log {
    fn write(&self, arrow: &str, line: &str) {
        let time = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        let time = time.as_secs_f64();
        (self.listener)(&format!("{time:.6} {} {arrow} {line}", self.speaker));
    }
}

impl Process {
    /// Starts the program. Its dialogue goes to any `log`, under `name`.
    pub(super) fn spawn(
        mut command: Command,
        name: &str,
        log: Option<Listener>,
    ) -> Result<Self, EngineError> {
        let program = command.get_program().display().to_string();
        let not_started = |error| EngineError::NotStarted(format!("{program}: {error}"));
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = spawn_group(command).map_err(not_started)?;
        let output = child.stdout().take().expect("the output was piped");

        let speaker = format!("{name}[{}]", child.id());
        let log = log.map(|listener| Log { listener, speaker });
        let (sender, lines) = mpsc::sync_channel(LINES_AHEAD);
        let process = Self {
            child,
            lines,
            held: None,
            log: log.clone(),
        };
        let listen = move || {
            for line in Lines::new(BufReader::new(output)).flatten() {
                let came = Instant::now();
                if let Some(log) = &log {
                    log.write("->", &line);
                }
                if sender.send((came, line)).is_err() {
                    break;
                }
            }
        };
        thread::Builder::new().spawn(listen).map_err(not_started)?;
        Ok(process)
    }

    pub(super) fn send(&mut self, line: &str) -> Result<(), EngineError> {
        // A line break in an option's value would begin a command of its own.
        let line = line.replace(['\r', '\n'], " ");
        if let Some(log) = &self.log {
            log.write("<-", &line);
        }
        let input = self.child.stdin().as_mut().ok_or(EngineError::Quit)?;
        let written = input.write_all((line + "\n").as_bytes());
        written.map_err(|_| EngineError::Quit)
    }

    /// The next line, if it comes by the deadline. What counts is when it came, and not when this
    /// thread gets to it.
    pub(super) fn next_line(&mut self, deadline: Deadline) -> Result<Option<String>, EngineError> {
        let received = match self.held.take() {
            Some(held) => Ok(held),
            None => self.lines.recv_timeout(deadline.left()),
        };
        match received {
            Ok((came, line)) if came.duration_since(deadline.start) > deadline.allowed => {
                self.held = Some((came, line));
                Ok(None)
            }
            Ok((_, line)) => Ok(Some(line)),
            Err(RecvTimeoutError::Timeout) => Ok(None),
            Err(RecvTimeoutError::Disconnected) => Err(EngineError::Quit),
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.send("quit");
        drop(self.child.stdin().take());

        // The output ends when the engine does, even if its launcher has ended before it.
        let deadline = Deadline::after(TIME_TO_EXIT);
        while let Ok(Some(_)) = self.next_line(deadline) {}
        while matches!(self.child.try_wait(), Ok(None)) && !deadline.left().is_zero() {
            thread::sleep(EXIT_POLL_INTERVAL);
        }

        _ = self.child.start_kill();
        _ = self.child.wait();
    }
}

/// Starts a program so that it can be killed together with its children.
fn spawn_group(command: Command) -> io::Result<Box<dyn ChildWrapper>> {
    let mut command = CommandWrap::from(command);
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    command.wrap(process_wrap::std::JobObject);
    command.spawn()
}
