//! A conversation with a running engine.

use super::dialect::{Dialect, SANMILL_ENVIRONMENT, SANMILL_OPTIONS};
use super::process::{Deadline, Process, shortened};
use super::{EngineError, Settings};
use crate::{first_word, info};
use game_ai::{Assessment, Limits, Line, OnDepth, Report};
use morris_rules::{Game, Move, PlayError, Rules};
use std::process::Command;
use std::time::Duration;

/// How often a wait looks at the caller's stop handle.
const POLL_INTERVAL: Duration = Duration::from_millis(20);

pub(super) struct Connection {
    process: Process,
    settings: Settings,
    dialect: Dialect,
    /// The options that the engine has listed, in lower case.
    listed: Vec<String>,
    /// The rules that it has been given, and whether it is set for timed searches.
    prepared_for: Option<(Rules, bool)>,
}

impl Connection {
    /// Starts the program, and sets its options.
    pub(super) fn open(settings: &Settings) -> Result<Self, EngineError> {
        let mut command = Command::new(&settings.program);
        command.args(&settings.arguments);
        let (variable, value) = SANMILL_ENVIRONMENT;
        if settings.dialect == Some(Dialect::Sanmill) && std::env::var_os(variable).is_none() {
            command.env(variable, value);
        }

        let mut process = Process::spawn(command)?;
        let mut listed = Vec::new();
        process.send("uci")?;
        process.wait_for("uciok", settings.patience, |line| {
            listed.extend(option_name(line))
        })?;

        let has_rules = listed.iter().any(|name| name == "rules");
        let guess = if has_rules {
            Dialect::Own
        } else {
            Dialect::Plain
        };
        let mut connection = Self {
            process,
            settings: settings.clone(),
            dialect: settings.dialect.unwrap_or(guess),
            listed,
            prepared_for: None,
        };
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
            self.set(&name, &value)?;
        }
        if self.dialect == Dialect::Sanmill {
            // Its first search sets up its table, which should not count against its time.
            let warm_up = "position startpos";
            self.ask(warm_up, &Limits::depth(1), &mut |_| {})?;
        }
        self.synchronise(self.settings.patience)
    }

    /// Those of the user's options that the engine does not list, if it lists any.
    pub(super) fn unknown_options(&self) -> Vec<&str> {
        let names = self.settings.options.iter().map(|(name, _)| name.as_str());
        let is_unknown = |name: &&str| !self.listed.is_empty() && !self.lists(name);
        names.filter(is_unknown).collect()
    }

    fn lists(&self, name: &str) -> bool {
        self.listed.contains(&name.to_lowercase())
    }

    pub(super) fn new_game(&mut self, seed: u64) -> Result<(), EngineError> {
        if self.lists("Seed") {
            self.set_unless_given("Seed", &seed.to_string())?;
        }
        self.process.send("ucinewgame")?;
        self.synchronise(self.settings.patience)
    }

    /// Asks for a move, and checks it.
    pub(super) fn think(
        &mut self,
        game: &Game,
        limits: &Limits,
        on_depth: OnDepth<'_, Move>,
    ) -> Result<Report<Move, Assessment>, EngineError> {
        self.prepare(game.rules(), limits.time_limit().is_some())?;

        let mut report = Report::from(None);
        let mut on_info = |line: &str| {
            if let Some(newer) = info::read(line) {
                if newer.depth > report.depth {
                    on_depth(&newer);
                }
                report = newer;
            }
        };
        let mut answer = self.ask(&self.dialect.position(game, None)?, limits, &mut on_info)?;

        // Some engines take the capture as a move of its own, which needs a second search.
        if let Ok(mv) = answer.parse()
            && let Err(PlayError::MustCapture(_)) = game.position().check(mv)
        {
            let position = self.dialect.position(game, Some(&answer))?;
            answer += &self.ask(&position, limits, &mut |_| {})?;
        }

        let score = report.score().unwrap_or(Assessment::Unknown);
        report.lines = vec![Line::new(legal_move(game, &answer)?, score)];
        Ok(report)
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
        limits: &Limits,
        on_line: &mut dyn FnMut(&str),
    ) -> Result<String, EngineError> {
        let time = limits.time_limit();
        let with_grace = time.map(|time| time.saturating_add(self.settings.grace));
        let allowed = with_grace.unwrap_or(self.settings.patience);

        // Waiting for `readyok` also drops any second answer to the last search.
        self.process.send(position)?;
        self.synchronise(allowed)?;
        self.process.send(&self.dialect.go(limits))?;

        let deadline = Deadline::after(allowed);
        let until_stop = match time {
            Some(time) if self.dialect.needs_stopping(limits) => Deadline::after(time),
            _ => deadline,
        };
        while !limits.is_stopped() && !until_stop.left().is_zero() {
            let wait = Deadline::after(until_stop.left().min(POLL_INTERVAL));
            if let Some(answer) = self.read_answer(wait, on_line)? {
                return Ok(answer);
            }
        }

        self.process.send("stop")?;
        let last_chance = if deadline.left() > self.settings.grace {
            Deadline::after(self.settings.grace)
        } else {
            deadline
        };
        let answer = self.read_answer(last_chance, on_line)?;
        answer.ok_or(deadline.missed("bestmove"))
    }

    fn read_answer(
        &mut self,
        deadline: Deadline,
        on_line: &mut dyn FnMut(&str),
    ) -> Result<Option<String>, EngineError> {
        while let Some(line) = self.process.next_line(deadline)? {
            on_line(&line);
            if let Some(answer) = self.dialect.best_move(&line) {
                return Ok(Some(answer));
            }
        }
        Ok(None)
    }

    fn synchronise(&mut self, allowed: Duration) -> Result<(), EngineError> {
        self.process.send("isready")?;
        self.process.wait_for("readyok", allowed, |_| {})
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

/// The name in a line such as `option name Move Overhead type spin`, in lower case.
fn option_name(line: &str) -> Option<String> {
    let (first, rest) = first_word(line);
    let (second, rest) = first_word(rest);
    if first != "option" || second != "name" {
        return None;
    }
    let name = rest.split(" type ").next()?;
    Some(name.trim().to_lowercase())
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
