//! The project's computer as an engine, with its options.

use super::board::Board;
use super::command::{ComputerSetting, MAX_HASH_MIB, MAX_LINES};
use super::thinker::{Task, Thinker};
use game_ai::{Assessment, Limits, OnDepth, Options, Report};
use game_text::ParseError;
use morris_ai::{Computer, Level, Strength};
use morris_rules::Move;
use std::path::PathBuf;

pub(super) struct OwnComputer {
    /// It plays at the level or the strength that was chosen, whatever the limits.
    computer: Computer,
    level: Level,
    /// The graded strength, if it was set later than the level.
    strength: Option<Strength>,
    options: Options,
    seed: u64,
    lines: usize,
    uses_book: bool,
    #[cfg(feature = "solver")]
    tables: Option<morris_solver::Tables>,
    /// What is wrong with a table that a search has met. It is told once for each set of tables.
    damage: Option<String>,
    has_told_of_damage: bool,
}

impl OwnComputer {
    pub(super) fn new() -> Self {
        Self {
            computer: Computer::new(Level::Hard, 0),
            level: Level::Hard,
            strength: None,
            options: Computer::hard_options(),
            seed: 0,
            lines: 1,
            uses_book: true,
            #[cfg(feature = "solver")]
            tables: None,
            damage: None,
            has_told_of_damage: false,
        }
    }

    /// Puts these settings in force, or on an error none of them.
    fn rebuild(
        &mut self,
        level: Level,
        strength: Option<Strength>,
        options: Options,
    ) -> Result<(), ParseError> {
        self.computer = match strength {
            // The highest is the option's default, so it is plain Hard, with no cap on its nodes.
            Some(strength) if strength < Strength::MAX => {
                Computer::with_strength(strength, self.seed)
            }
            _ if level < Level::Hard => Computer::new(level, self.seed),
            _ => Computer::with_options(level, self.seed, options).map_err(ParseError::new)?,
        };
        #[cfg(feature = "solver")]
        self.computer.set_tables(self.tables.clone());

        self.level = level;
        self.strength = strength;
        self.options = options;
        Ok(())
    }

    fn set_tables(&mut self, folder: Option<PathBuf>, board: &mut Board) -> Result<(), ParseError> {
        board.set_tables(folder)?;
        #[cfg(feature = "solver")]
        {
            self.tables = board.tables.clone();
            self.computer.set_tables(board.tables.clone());
        }
        self.damage = None;
        self.has_told_of_damage = false;
        Ok(())
    }

    fn has_tables(&self) -> bool {
        #[cfg(feature = "solver")]
        if let Some(tables) = &self.tables {
            return !tables.is_empty();
        }
        false
    }

    /// Hard's pruning could pass over a mate at the very depth that was asked for, so that search
    /// is an exact one. A weaker player has none: it looks for a mate as well as it can.
    fn mate_finder(&self) -> Option<Computer> {
        if self.level < Level::Hard || self.computer.strength().is_some() {
            return None;
        }

        let mut exact = Computer::with_options(self.level, self.seed, Options::default()).ok()?;
        exact.set_book(false);
        #[cfg(feature = "solver")]
        if self.level == Level::Perfect {
            exact.set_tables(self.tables.clone());
        }
        Some(exact)
    }
}

impl Thinker for OwnComputer {
    fn options(&self) -> Vec<String> {
        let max_threads = Options::MAX_THREADS;
        vec![
            "option name Level type combo default hard var easy var medium var hard var perfect"
                .into(),
            "option name Strength type spin default 10 min 1 max 10".into(),
            format!("option name Threads type spin default 1 min 1 max {max_threads}"),
            format!("option name Hash type spin default 16 min 0 max {MAX_HASH_MIB}"),
            format!("option name MultiPV type spin default 1 min 1 max {MAX_LINES}"),
            "option name Book type check default true".into(),
            "option name Tables type string default <empty>".into(),
        ]
    }

    fn set(&mut self, setting: ComputerSetting, board: &mut Board) -> Result<(), ParseError> {
        match setting {
            ComputerSetting::Level(level) => self.rebuild(level, None, self.options)?,
            ComputerSetting::Strength(strength) => {
                self.rebuild(Level::Hard, Some(strength), self.options)?;
            }
            ComputerSetting::Threads(threads) => {
                let options = self.options.with_threads(threads);
                self.rebuild(self.level, self.strength, options)?;
            }
            ComputerSetting::Hash(mib) => {
                let options = self.options.with_table_bytes(mib << 20);
                self.rebuild(self.level, self.strength, options)?;
            }
            ComputerSetting::Lines(lines) => self.lines = lines,
            ComputerSetting::Book(on) => self.uses_book = on,
            ComputerSetting::Tables(folder) => self.set_tables(folder, board)?,
        }
        Ok(())
    }

    fn reseed(&mut self, seed: u64) {
        self.seed = seed;
        self.computer.reseed(seed);
    }

    fn new_game(&mut self) {
        self.computer.clear();
        self.computer.reseed(self.seed);
    }

    fn limits(&self) -> Limits {
        self.strength.map_or(self.level.limits(), Strength::limits)
    }

    fn is_ranking(&self) -> bool {
        self.lines > 1
    }

    fn remarks(&self) -> Vec<String> {
        let mut remarks = Vec::new();
        if self.level == Level::Perfect && !self.has_tables() {
            remarks.push("perfect has no tables, and so plays as hard".into());
        }
        if self.options.threads() > 1 && self.options.table_bytes() == 0 {
            remarks.push("Hash is 0, and so the search has one thread".into());
        }
        remarks
    }

    fn think(&mut self, task: &Task, on_depth: OnDepth<'_, Move>) -> Report<Move, Assessment> {
        self.computer.set_book(self.uses_book);
        let mut mate_finder = if task.seeks_mate {
            self.mate_finder()
        } else {
            None
        };
        let computer = mate_finder.as_mut().unwrap_or(&mut self.computer);

        let relay = |report: &Report<_, _>| on_depth(&report.map(Assessment::Score));
        let report =
            computer.analyse_among(&task.game, &task.moves, self.lines, &task.limits, relay);

        #[cfg(feature = "solver")]
        if let Some(error) = computer.table_error() {
            self.damage = Some(error.to_string());
        }
        report.map(Assessment::Score)
    }

    fn take_fault(&mut self) -> Option<String> {
        if self.has_told_of_damage {
            return None;
        }
        self.has_told_of_damage = self.damage.is_some();
        self.damage.take()
    }
}
