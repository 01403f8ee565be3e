//! A running program, and waiting for its answers.

use super::EngineError;
use game_text::Lines;
use std::io::{BufReader, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

/// A program that talks faster than it is heard is held up after so many lines.
const LINES_AHEAD: usize = 1024;

/// It is killed when this is dropped.
pub(super) struct Process {
    child: Child,
    input: ChildStdin,
    /// Each line of its output, and when it came.
    lines: Receiver<(Instant, String)>,
    /// A line that came after the time for which it was awaited.
    held: Option<(Instant, String)>,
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

impl Process {
    pub(super) fn spawn(mut command: Command) -> Result<Self, EngineError> {
        let spawned = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let program = command.get_program().display();
        let not_started = |error| EngineError::NotStarted(format!("{program}: {error}"));
        let mut child = spawned.map_err(not_started)?;
        let input = child.stdin.take().expect("the input was piped");
        let output = child.stdout.take().expect("the output was piped");

        let (sender, lines) = mpsc::sync_channel(LINES_AHEAD);
        let process = Self {
            child,
            input,
            lines,
            held: None,
        };
        let listen = move || {
            for line in Lines::new(BufReader::new(output)).flatten() {
                if sender.send((Instant::now(), line)).is_err() {
                    break;
                }
            }
        };
        thread::Builder::new().spawn(listen).map_err(not_started)?;
        Ok(process)
    }

    pub(super) fn send(&mut self, line: &str) -> Result<(), EngineError> {
        // A line break in an option's value would begin a command of its own.
        let line = line.replace(['\r', '\n'], " ") + "\n";
        let written = self.input.write_all(line.as_bytes());
        written.map_err(|_| EngineError::Quit)
    }

    /// The next line, if it comes by the deadline. What counts is when it came, and not when this
    /// thread gets to it. A line that reports an error is that error.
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
            Ok((_, line)) if is_error(&line) => Err(EngineError::Reported(shortened(&line))),
            Ok((_, line)) => Ok(Some(line)),
            Err(RecvTimeoutError::Timeout) => Ok(None),
            Err(RecvTimeoutError::Disconnected) => Err(EngineError::Quit),
        }
    }

    /// Waits for a line that is just `word`, and shows the others to `on_line`.
    pub(super) fn wait_for(
        &mut self,
        word: &'static str,
        allowed: Duration,
        mut on_line: impl FnMut(&str),
    ) -> Result<(), EngineError> {
        let deadline = Deadline::after(allowed);
        while let Some(line) = self.next_line(deadline)? {
            if line.eq_ignore_ascii_case(word) {
                return Ok(());
            }
            on_line(&line);
        }
        Err(deadline.missed(word))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.send("quit");
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

fn is_error(line: &str) -> bool {
    line.starts_with("error") || line.starts_with("info string sanmill_error")
}

/// As much of an engine's text as an error message should hold.
pub(super) fn shortened(text: &str) -> String {
    text.chars().take(200).collect()
}
