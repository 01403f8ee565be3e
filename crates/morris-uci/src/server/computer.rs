//! The project's computer as an engine, with its options.

use super::board::Board;
use super::command::{ComputerSetting, MAX_HASH_MIB, MAX_LINES};
use super::thinker::{Task, Thinker};
use game_ai::{Assessment, Limits, OnDepth, Options, Report};
use game_text::ParseError;
use morris_ai::{Computer, Level, Strength};
use morris_rules::Move;

pub(super) struct OwnComputer {
    /// Hard or Perfect: it answers every `go` that has a limit.
    strongest: Computer,
    /// Whoever answers a plain `go`, if that is anyone weaker.
    casual: Option<Computer>,
    level: Level,
    /// The graded strength, if it was set later than the level.
    strength: Option<Strength>,
    options: Options,
    seed: u64,
    lines: usize,
    uses_book: bool,
    #[cfg(feature = "solver")]
    has_told_of_damage: bool,
}

impl OwnComputer {
    pub(super) fn new() -> Self {
        Self {
            strongest: Computer::new(Level::Hard, 0),
            casual: None,
            level: Level::Hard,
            strength: None,
            options: Computer::hard_options(),
            seed: 0,
            lines: 1,
            uses_book: true,
            #[cfg(feature = "solver")]
            has_told_of_damage: false,
        }
    }

    fn rebuild(&mut self, level: Level, options: Options, board: &Board) -> Result<(), ParseError> {
        let strongest = Computer::with_options(level.max(Level::Hard), self.seed, options);
        self.strongest = strongest.map_err(ParseError::new)?;
        self.level = level;
        self.options = options;
        self.take_tables(board);
        self.reseed(self.seed);
        Ok(())
    }

    fn take_tables(&mut self, _board: &Board) {
        #[cfg(feature = "solver")]
        {
            self.strongest.set_tables(_board.tables.clone());
            self.has_told_of_damage = false;
        }
    }

    /// Hard's pruning could pass over a mate at the very depth that was asked for, so that search
    /// is an exact one.
    fn mate_finder(&self) -> Option<Computer> {
        let mut exact = Computer::with_options(Level::Hard, self.seed, Options::default()).ok()?;
        exact.set_book(false);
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
            ComputerSetting::Level(level) => {
                self.strength = None;
                self.rebuild(level, self.options, board)?;
            }
            ComputerSetting::Strength(strength) => {
                self.strength = Some(strength);
                self.rebuild(Level::Hard, self.options, board)?;
            }
            ComputerSetting::Threads(threads) => {
                self.rebuild(self.level, self.options.with_threads(threads), board)?;
            }
            ComputerSetting::Hash(mib) => {
                self.rebuild(self.level, self.options.with_table_bytes(mib << 20), board)?;
            }
            ComputerSetting::Lines(lines) => self.lines = lines,
            ComputerSetting::Book(on) => self.uses_book = on,
            ComputerSetting::Tables(folder) => {
                board.set_tables(folder)?;
                self.take_tables(board);
            }
        }
        Ok(())
    }

    fn reseed(&mut self, seed: u64) {
        self.seed = seed;
        self.strongest.reseed(seed);
        self.casual = match self.strength {
            Some(strength) if strength < Strength::MAX => {
                Some(Computer::with_strength(strength, seed))
            }
            _ if self.level < Level::Hard => Some(Computer::new(self.level, seed)),
            _ => None,
        };
    }

    fn new_game(&mut self) {
        self.strongest.clear();
        self.reseed(self.seed);
    }

    fn limits(&self) -> Limits {
        self.strength.map_or(self.level.limits(), Strength::limits)
    }

    fn is_ranking(&self) -> bool {
        self.lines > 1
    }

    fn think(&mut self, task: &Task, on_depth: OnDepth<'_, Move>) -> Report<Move, Assessment> {
        self.strongest.set_book(self.uses_book);
        let mut mate_finder = if task.seeks_mate {
            self.mate_finder()
        } else {
            None
        };
        let casual = self.casual.as_mut().filter(|_| task.is_plain);
        let computer = mate_finder
            .as_mut()
            .or(casual)
            .unwrap_or(&mut self.strongest);

        let relay = |report: &Report<_, _>| on_depth(&report.map(Assessment::Score));
        let report =
            computer.analyse_among(&task.game, &task.moves, self.lines, &task.limits, relay);
        report.map(Assessment::Score)
    }

    #[cfg(feature = "solver")]
    fn take_error(&mut self) -> Option<String> {
        let error = self.strongest.table_error()?;
        let is_news = !std::mem::replace(&mut self.has_told_of_damage, true);
        is_news.then(|| error.to_string())
    }
}
