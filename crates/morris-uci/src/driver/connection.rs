//! A conversation with a running engine.

use super::dialect::{Dialect, SANMILL_OPTIONS};
use super::error::shortened;
use super::listed::Listed;
use super::process::{Deadline, Process};
use super::{EngineError, Settings};
use crate::first_word;
use crate::info::{self, Info};
use game_ai::{Assessment, GameClock, Limits, Line, OnDepth, Report};
use morris_rules::{Game, Move, PlayError, Rules};
use std::time::{Duration, Instant};

/// The most men that one move captures.
const MAX_CAPTURES: usize = 2;

/// How often a wait looks at the caller's stop handle.
const POLL_INTERVAL: Duration = Duration::from_millis(20);

/// What an engine is asked for a move in.
pub(super) struct Question<'a> {
    pub(super) game: &'a Game,
    pub(super) limits: Limits,
    /// The opponent's game clock, if it is known.
    pub(super) other_clock: Option<GameClock>,
}

pub(super) struct Connection {
    process: Process,
    settings: Settings,
    dialect: Dialect,
    listed: Vec<Listed>,
    /// The rules that it has been given, and whether it is set for timed searches.
    prepared_for: Option<(Rules, bool)>,
    /// Its latest line that begins with the word `error`, and did not have to mean a failure.
    complaint: Option<String>,
}

impl Connection {
    /// Starts the program, and sets its options.
    pub(super) fn open(settings: &Settings) -> Result<Self, EngineError> {
        let mut connection = Self {
            process: Process::spawn(settings.command()?, &settings.name, settings.log.clone())?,
            settings: settings.clone(),
            dialect: Dialect::Plain,
            listed: Vec::new(),
            prepared_for: None,
            complaint: None,
        };
        let mut listed = Vec::new();
        connection.process.send("uci")?;
        connection.wait_for("uciok", settings.patience, |line| {
            listed.extend(Listed::read(line))
        })?;
        connection.listed = listed;

        let has_rules = connection.listing("Rules").is_some();
        let guess = if has_rules {
            Dialect::Own
        } else {
            Dialect::Plain
        };
        connection.dialect = settings.dialect.unwrap_or(guess);
        connection.set_options()?;
        Ok(connection)
    }

    fn set_options(&mut self) -> Result<(), EngineError> {
        if self.dialect == Dialect::Sanmill {
            for (name, value) in SANMILL_OPTIONS {
                self.set_unless_given(name, value)?;
            }
        }
        for (name, value) in self.settings.options.clone() {
            if let Some(listed) = self.listing(&name) {
                listed.check(&value)?;
            }
            self.complaint = None;
            self.set(&name, &value)?;
            self.synchronise(self.settings.patience)?;
            if let Some(refusal) = self.complaint.take() {
                return Err(EngineError::Reported(refusal));
            }
        }
        if self.dialect == Dialect::Sanmill {
            // Its first search sets up its table, which should not count against its time.
            let warm_up = Question {
                game: &Game::default(),
                limits: Limits::depth(1),
                other_clock: None,
            };
            self.ask("position startpos", &warm_up, &mut |_| {})?;
        }
        self.synchronise(self.settings.patience)
    }

    /// Those of the user's options that the engine does not list, if it lists any.
    pub(super) fn unknown_options(&self) -> Vec<&str> {
        let names = self.settings.options.iter().map(|(name, _)| name.as_str());
        let is_unknown = |name: &&str| !self.listed.is_empty() && self.listing(name).is_none();
        names.filter(is_unknown).collect()
    }

    fn listing(&self, name: &str) -> Option<&Listed> {
        self.listed.iter().find(|listed| listed.is_named(name))
    }

    pub(super) fn new_game(&mut self, seed: u64) -> Result<(), EngineError> {
        if let Some(listed) = self.listing("Seed") {
            self.set_unless_given("Seed", &listed.wrapped(seed).to_string())?;
        }
        self.process.send("ucinewgame")?;
        self.synchronise(self.settings.patience)
    }

    /// Asks for a move, and checks it.
    pub(super) fn think(
        &mut self,
        question: Question<'_>,
        on_depth: OnDepth<'_, Move>,
    ) -> Result<Report<Move, Assessment>, EngineError> {
        self.complaint = None;
        let thought = self.find_move(question, on_depth);

        // What the engine said before it fell silent is the better reason.
        match (thought, self.complaint.take()) {
            (Err(EngineError::Late { .. } | EngineError::Quit), Some(complaint)) => {
                Err(EngineError::Reported(complaint))
            }
            (thought, _) => thought,
        }
    }

    fn find_move(
        &mut self,
        mut question: Question<'_>,
        on_depth: OnDepth<'_, Move>,
    ) -> Result<Report<Move, Assessment>, EngineError> {
        let started = Instant::now();
        let game = question.game;
        let dialect = self.dialect;
        let position = dialect.position(game, None)?;
        self.prepare(game.rules(), question.limits.time_limit().is_some())?;

        let mut latest = Info::default();
        let mut on_line = |line: &str| {
            let Some(info) = info::read(line) else {
                return;
            };
            let info = dialect.interpret(info, game.position().turn(), &question.limits);
            if let Some(mv) = info.mv.filter(|_| info.depth > latest.depth) {
                on_depth(&report_of(info, mv));
            }
            latest = info;
        };
        let game_clock = question.limits.game_clock();
        let mut answer = self.ask(&position, &question, &mut on_line)?;

        // Some engines take each capture as a move of its own, which needs another search.
        for _ in 0..MAX_CAPTURES {
            let checked = answer.parse().map(|mv| game.position().check(mv));
            if !checked.is_ok_and(|checked| checked.is_err_and(PlayError::lacks_capture)) {
                break;
            }
            if let Some(clock) = game_clock {
                let left = clock.remaining.saturating_sub(started.elapsed());
                question.limits = question.limits.with_game_clock(left, clock.increment);
            }
            let position = dialect.position(game, Some(&answer))?;
            answer += &self.ask(&position, &question, &mut |_| {})?;
        }
        Ok(report_of(latest, legal_move(game, &answer)?))
    }

    fn prepare(&mut self, rules: Rules, is_timed: bool) -> Result<(), EngineError> {
        if self.prepared_for != Some((rules, is_timed)) {
            for (name, value) in self.dialect.options(rules, is_timed) {
                self.set_unless_given(name, &value)?;
            }
            self.prepared_for = Some((rules, is_timed));
        }
        Ok(())
    }

    /// Has a position searched, and returns the word after `bestmove`.
    fn ask(
        &mut self,
        position: &str,
        question: &Question<'_>,
        on_line: &mut dyn FnMut(&str),
    ) -> Result<String, EngineError> {
        let limits = &question.limits;
        let allowed = self.time_allowed(limits);

        // Waiting for `readyok` also drops any second answer to the last search.
        self.process.send(position)?;
        self.synchronise(allowed)?;
        let mover = question.game.position().turn();
        self.process
            .send(&self.dialect.go(limits, mover, question.other_clock))?;

        let deadline = Deadline::after(allowed);
        let until_stop = self
            .dialect
            .time_to_stop(limits)
            .map_or(deadline, Deadline::after);
        while !limits.is_stopped() && !until_stop.left().is_zero() {
            let wait = Deadline::after(until_stop.left().min(POLL_INTERVAL));
            if let Some(answer) = self.read_answer(wait, on_line)? {
                return Ok(answer);
            }
        }

        self.process.send("stop")?;
        let last_chance = if limits.is_stopped() {
            Deadline::after(self.settings.grace.min(deadline.left()))
        } else {
            deadline
        };
        let answer = self.read_answer(last_chance, on_line)?;
        answer.ok_or(deadline.missed("bestmove"))
    }

    /// How long an answer is waited for.
    fn time_allowed(&self, limits: &Limits) -> Duration {
        let for_move = limits
            .move_time()
            .map(|time| time.saturating_add(self.settings.grace));
        let on_clock = limits.game_clock().map(|clock| clock.remaining);
        let shorter = for_move.into_iter().chain(on_clock).min();
        shorter.unwrap_or(self.settings.patience)
    }

    fn read_answer(
        &mut self,
        deadline: Deadline,
        on_line: &mut dyn FnMut(&str),
    ) -> Result<Option<String>, EngineError> {
        while let Some(line) = self.next_line(deadline)? {
            on_line(&line);
            if let Some(answer) = self.dialect.best_move(&line) {
                return Ok(Some(answer));
            }
        }
        Ok(None)
    }

    fn synchronise(&mut self, allowed: Duration) -> Result<(), EngineError> {
        self.process.send("isready")?;
        self.wait_for("readyok", allowed, |_| {})
    }

    /// Waits for a line that is just `word`, and shows the others to `on_line`.
    fn wait_for(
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

    /// The next line, if it comes by the deadline. One that says that a command has failed is that
    /// error.
    fn next_line(&mut self, deadline: Deadline) -> Result<Option<String>, EngineError> {
        let Some(line) = self.process.next_line(deadline)? else {
            return Ok(None);
        };
        if self.dialect.is_failure(&line) {
            return Err(EngineError::Reported(shortened(&line)));
        }
        if first_word(&line).0.trim_end_matches(':') == "error" {
            self.complaint = Some(shortened(&line));
        }
        Ok(Some(line))
    }

    /// Sets an option, unless the user has given it a value.
    fn set_unless_given(&mut self, name: &str, value: &str) -> Result<(), EngineError> {
        let mut given = self.settings.options.iter();
        if given.any(|(other, _)| other.eq_ignore_ascii_case(name)) {
            return Ok(());
        }
        self.set(name, value)
    }

    fn set(&mut self, name: &str, value: &str) -> Result<(), EngineError> {
        self.process
            .send(&format!("setoption name {name} value {value}"))
    }
}

fn report_of(info: Info, mv: Move) -> Report<Move, Assessment> {
    let score = info.score.map_or(Assessment::Unknown, Assessment::Score);
    let mut report = Report::new(vec![Line::new(mv, score)]);
    report.depth = info.depth;
    report.stats.nodes = info.nodes;
    report
}

fn legal_move(game: &Game, answer: &str) -> Result<Move, EngineError> {
    let illegal = |reason: String| EngineError::Illegal {
        answer: shortened(answer),
        reason,
    };
    let mv = answer
        .parse::<Move>()
        .map_err(|error| illegal(error.to_string()))?;
    game.position()
        .check(mv)
        .map_err(|error| illegal(error.to_string()))?;
    Ok(mv)
}
