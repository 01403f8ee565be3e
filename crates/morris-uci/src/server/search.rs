//! A search on a thread of its own.

use super::Event;
use super::go::Go;
use super::thinker::{Task, Thinker};
use crate::info;
use game_ai::{Assessment, Limits, Report, StopHandle};
use morris_rules::{Game, Move};
use std::sync::mpsc::Sender;
use std::sync::{Arc, OnceLock};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};
use std::{io, panic};

/// How `stop` and `ponderhit` reach a search. Every `go` since the last such command shares one
/// signal, so the command also reaches searches that have yet to start, at no cost for each.
#[derive(Clone, Default)]
pub(super) struct Signals {
    pub(super) stop: StopHandle,
    /// When `ponderhit` came.
    pub(super) hit: Arc<OnceLock<Instant>>,
}

pub(super) struct Search {
    signals: Signals,
    is_infinite: bool,
    is_pondering: bool,
    /// It gives back the thinker, with the best line.
    thread: JoinHandle<(Box<dyn Thinker>, Vec<Move>)>,
    pub(super) has_finished: bool,
}

impl Search {
    /// Starts a search. That of a finished game finds nothing, but answers when any other would.
    pub(super) fn start(
        mut thinker: Box<dyn Thinker>,
        task: Task,
        go: &Go,
        signals: Signals,
        events: Sender<Event>,
    ) -> io::Result<Self> {
        let builder = game_ai::threads::builder();
        let thread = builder.spawn(move || {
            let reporter = Reporter(events);
            let line = think(thinker.as_mut(), &task, &reporter);
            (thinker, line)
        })?;
        Ok(Self {
            signals,
            is_infinite: go.is_infinite,
            is_pondering: go.is_pondering,
            thread,
            has_finished: false,
        })
    }

    /// Whether it may answer only after some further command, even if it has finished.
    pub(super) fn is_open_ended(&self) -> bool {
        let awaits_hit = self.is_pondering && self.signals.hit.get().is_none();
        (self.is_infinite || awaits_hit) && !self.signals.stop.is_stopped()
    }

    pub(super) fn stop(&self) {
        self.signals.stop.stop();
    }

    /// Waits for its end. A panic of the thinker goes on to the caller.
    pub(super) fn join(self) -> (Box<dyn Thinker>, Vec<Move>) {
        self.thread
            .join()
            .unwrap_or_else(|why| panic::resume_unwind(why))
    }
}

/// What a `go` asks of a thinker.
pub(super) fn task(game: &Game, go: &Go, own_limits: Limits, signals: &Signals) -> Task {
    let legal = game.legal_moves();
    let mut moves = legal.to_vec();
    moves.retain(|mv| go.moves.contains(mv));
    if moves.is_empty() {
        moves = legal.to_vec();
    }

    let mut limits = match go.limits(game.position().turn()) {
        Some(limits) => limits,
        None if legal.len() == 1 => Limits::depth(1),
        None => own_limits,
    };
    if go.is_pondering {
        // The clock stands still until the move that is pondered on has been made.
        let hit = Arc::clone(&signals.hit);
        limits = limits.with_clock(move || hit.get().map_or(Duration::ZERO, Instant::elapsed));
    }

    Task {
        game: game.clone(),
        moves,
        limits: limits.with_stop(signals.stop.clone()),
        seeks_mate: go.seeks_mate,
    }
}

/// Reports each depth, and returns the best line.
fn think(thinker: &mut dyn Thinker, task: &Task, reporter: &Reporter) -> Vec<Move> {
    if task.moves.is_empty() {
        return Vec::new();
    }

    let started = Instant::now();
    let is_ranking = thinker.is_ranking();
    let tell = |report: &Report<Move, Assessment>| {
        for line in info::write(report, started.elapsed(), is_ranking) {
            reporter.say(line);
        }
    };
    let mut told_move = None;
    let report = thinker.think(task, &mut |report| {
        told_move = report.best_move();
        tell(report);
    });

    // A search that is cut short may choose a move that no finished depth has told of.
    let has_score = report.score() != Some(Assessment::Unknown);
    if has_score && report.best_move() != told_move {
        tell(&report);
    }
    if let Some(fault) = thinker.take_fault() {
        reporter.complain(fault);
    }

    let best = report.lines.into_iter().next();
    best.map(|line| line.moves).unwrap_or_default()
}

/// A search's line to the server. However the search ends, dropping this tells the server.
struct Reporter(Sender<Event>);

impl Reporter {
    fn say(&self, line: String) {
        _ = self.0.send(Event::Output(line));
    }

    fn complain(&self, fault: String) {
        _ = self.0.send(Event::Fault(fault));
    }
}

impl Drop for Reporter {
    fn drop(&mut self) {
        _ = self.0.send(Event::Finished);
    }
}
