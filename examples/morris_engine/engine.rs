//! The engine's state, and what each command does to it.

use crate::command::{self, MAX_HASH_MIB, MAX_LINES, Setting};
use example_kit::Outcome;
use morris_ai::{Computer, Level, Limits, Options, Report, Score, StopHandle};
use morris_rules::{Game, Move, Player, Rules};
use morris_solver::{Error, Tables};
use std::time::{Duration, Instant};

/// The position and the rules: all that can be asked about during a search.
#[derive(Clone, Default)]
pub struct Board {
    pub game: Game,
    rules: Rules,
    tables: Option<Tables>,
}

impl Board {
    pub fn set_position(&mut self, text: &str) -> Outcome {
        self.game = command::game(text, self.rules)?;
        Ok(())
    }

    pub fn status(&self) -> &'static str {
        match self.game.outcome().map(|outcome| outcome.winner()) {
            None => "status ongoing",
            Some(Some(Player::White)) => "status white-wins",
            Some(Some(Player::Black)) => "status black-wins",
            Some(None) => "status draw",
        }
    }

    pub fn moves(&self) -> String {
        let mut moves = self.game.legal_moves();
        moves.sort_unstable();
        format!("moves{}", spaced(&moves))
    }

    pub fn perft(&self, depth: u32) -> String {
        let over = self.game.outcome().is_some() && depth > 0;
        format!(
            "perft {depth} {}",
            self.game
                .position()
                .perft(depth)
                .filter(|_| !over)
                .unwrap_or(0)
        )
    }

    pub fn probe(&self) -> Outcome<String> {
        match self
            .tables
            .as_ref()
            .map_or(Ok(None), |tables| tables.probe(self.game.position()))
        {
            Ok(Some(value)) => Ok(format!("probe {value}")),
            Ok(None) | Err(Error::Missing(_)) => Ok("probe unknown".into()),
            Err(error) => Err(error.into()),
        }
    }
}

/// The computer players, which go to the search's thread and come back.
pub struct Players {
    /// Hard or Perfect: it answers every `go` with a limit.
    strongest: Computer,
    /// Easy or Medium, if that is the level.
    casual: Option<Computer>,
    level: Level,
    options: Options,
    seed: u64,
    lines: usize,
    book: bool,
}

impl Players {
    pub fn new() -> Self {
        let (level, options) = (Level::Hard, Computer::hard_options());
        Self {
            strongest: Computer::new(level, 0),
            casual: None,
            level,
            options,
            seed: 0,
            lines: 1,
            book: true,
        }
    }

    pub fn introduction() -> String {
        let (version, threads) = (env!("CARGO_PKG_VERSION"), Options::MAX_THREADS);
        format!(
            "id name morris_engine {version}\n\
             option name Level type combo default hard var easy var medium var hard var perfect\n\
             option name Seed type spin default 0 min 0 max {}\n\
             option name Threads type spin default 1 min 1 max {threads}\n\
             option name Hash type spin default 16 min 0 max {MAX_HASH_MIB}\n\
             option name MultiPV type spin default 1 min 1 max {MAX_LINES}\n\
             option name Book type check default true\n\
             option name Tables type string default <empty>\n\
             option name Rules type string default standard\n\
             uciok",
            u64::MAX
        )
    }

    pub fn new_game(&mut self) {
        self.strongest.clear();
        self.reseed();
    }

    fn reseed(&mut self) {
        self.strongest.reseed(self.seed);
        self.casual = (self.level < Level::Hard).then(|| Computer::new(self.level, self.seed));
    }

    pub fn set(&mut self, setting: Setting, board: &mut Board) -> Outcome {
        match setting {
            Setting::Level(level) => self.rebuild(level, self.options, board)?,
            Setting::Threads(threads) => {
                self.rebuild(self.level, self.options.with_threads(threads), board)?
            }
            Setting::Hash(mib) => {
                self.rebuild(self.level, self.options.with_table_bytes(mib << 20), board)?
            }
            Setting::Lines(lines) => self.lines = lines,
            Setting::Book(book) => self.book = book,
            Setting::Rules(rules) => (board.rules, board.game) = (rules, Game::new(rules)),
            Setting::Seed(seed) => {
                self.seed = seed;
                self.reseed();
            }
            Setting::Tables(folder) => {
                board.tables = folder.map(Tables::open).transpose()?;
                self.strongest.set_tables(board.tables.clone());
            }
        }
        Ok(())
    }

    fn rebuild(&mut self, level: Level, options: Options, board: &Board) -> Outcome {
        self.strongest = Computer::with_options(level.max(Level::Hard), self.seed, options)?;
        self.strongest.set_tables(board.tables.clone());
        (self.level, self.options) = (level, options);
        self.reseed();
        Ok(())
    }

    /// Searches, reports each depth through `say`, and returns the `bestmove` line.
    pub fn search(
        &mut self,
        game: &Game,
        limits: Option<Limits>,
        stop: StopHandle,
        say: impl Fn(String),
    ) -> String {
        self.strongest.set_book(self.book);
        let computer = self
            .casual
            .as_mut()
            .filter(|_| limits.is_none())
            .unwrap_or(&mut self.strongest);
        let by_level = if game.legal_moves().len() == 1 {
            Limits::depth(1)
        } else {
            self.level.limits()
        };
        let (limits, started, sound) = (
            limits.unwrap_or(by_level).with_stop(stop),
            Instant::now(),
            computer.table_error().is_none(),
        );
        let report = computer.analyse(game, self.lines, &limits, |report| {
            info(report, started.elapsed(), self.lines > 1).for_each(&say)
        });
        if let Some(error) = computer.table_error().filter(|_| sound) {
            say(format!("error {error}"));
        }
        format!(
            "bestmove {}",
            report
                .best_move()
                .map_or("none".into(), |mv| mv.to_string())
        )
    }
}

fn spaced(moves: &[Move]) -> String {
    moves.iter().map(|mv| format!(" {mv}")).collect()
}

fn info(
    report: &Report<Move, Score>,
    time: Duration,
    numbered: bool,
) -> impl Iterator<Item = String> {
    let (depth, nodes, ms) = (report.depth, report.stats.nodes, time.as_millis());
    let nps = u128::from(nodes) * 1_000_000 / time.as_micros().max(1);
    (1..).zip(&report.lines).map(move |(rank, line)| {
        let score = match (line.score.plies_to_win(), line.score.plies_to_loss()) {
            (Some(plies), _) => format!("mate {}", plies.div_ceil(2)),
            (_, Some(plies)) => format!("mate -{}", plies.div_ceil(2)),
            _ => format!("cp {}", line.score.value()),
        };
        let rank = if numbered {
            format!(" multipv {rank}")
        } else {
            String::new()
        };
        format!(
            "info depth {depth}{rank} score {score} nodes {nodes} nps {nps} time {ms} pv{}",
            spaced(&line.moves)
        )
    })
}
