//! Morris players by name.

use crate::{Computer, Heuristic, Level, Options, SearchPosition, Strength};
use alloc::format;
use core::fmt::Display;
use core::str::FromStr;
use game_ai::suite::{PlayerSpec, SpecError};
use game_ai::{Agent, Assessment, Entrant, Identity, Limits, OnDepth, Report, Searcher, Turn};
use morris_rules::Move;

type Player = Entrant<'static, SearchPosition>;

/// What [`player`] reads, for a program's help.
pub const PLAYERS: &str = "\
A Morris player is a name, and any settings after a colon, such as hard:ms=50,book=false

  easy, medium, hard, perfect, random
  strength-N   a graded strength, from strength-1 to strength-10: it takes limits
  heuristic    Hard's search with the evaluation of Medium
  monte-carlo  knows only the rules: it takes limits, threads=N and exploration=X

  any player   name=TEXT, and tc=SECONDS+INCREMENT for a clock
  limits       depth=N, nodes=N, ms=N
  search       threads=N, hash=MIB, aspiration=N, futility=N, razoring=N, and true or
               false for cache, reductions, quiescence, deeper, book
  tables       tables=DIR";

/// The player that `text` describes, as [`PLAYERS`] explains. Unless it is given a name, its name
/// is the text. `tables` needs the feature `solver`, and the player forfeits a game in which it meets
/// a damaged one.
///
/// `notify` is told of a setting that has no effect.
///
/// # Errors
/// If the text names no player, or has a setting that is wrong or that the player lacks.
pub fn player(
    text: &str,
    notify: impl Fn(&str),
) -> Result<Entrant<'static, SearchPosition>, SpecError> {
    PlayerSpec::make_player(text, |spec| {
        if let Some(player) = spec.take_general_player()? {
            Ok(player)
        } else if spec.name() == "heuristic" {
            take_heuristic(spec)
        } else if let Some(number) = spec.name().strip_prefix("strength-") {
            let strength = number.parse().map_err(SpecError::new)?;
            take_strength(spec, strength)
        } else {
            take_level(spec, &notify)
        }
    })
}

fn take_heuristic(spec: &mut PlayerSpec) -> Result<Player, SpecError> {
    let options = take_options(spec, Computer::hard_options())?;
    let limits = spec.take_limits()?.unwrap_or(Level::Hard.limits());
    let searcher = Searcher::with_options(Heuristic::new(), options).map_err(SpecError::new)?;
    Ok(Entrant::new(searcher).with_limits(limits))
}

fn take_strength(spec: &mut PlayerSpec, strength: Strength) -> Result<Player, SpecError> {
    let limits = spec.take_limits()?.unwrap_or(strength.limits());
    Ok(Entrant::new(Computer::with_strength(strength, 0)).with_limits(limits))
}

fn take_level(spec: &mut PlayerSpec, notify: &dyn Fn(&str)) -> Result<Player, SpecError> {
    let level: Level = spec
        .name()
        .parse()
        .map_err(|error| SpecError::new(format_args!("{error}, or another player's name")))?;
    let limits = spec.take_limits()?.unwrap_or(level.limits());
    if let Some(own) = level.fixed_depth() {
        if let Some(depth) = limits.depth_limit().filter(|&depth| depth > own) {
            notify(&format!(
                "depth={depth} has no effect on {level}, which never looks beyond depth {own}"
            ));
        }
        warn_of_knowledge(spec, level, notify);
    }

    let options = take_options(spec, Computer::options_of(level))?;
    let mut computer = Computer::with_options(level, 0, options).map_err(SpecError::new)?;
    computer.set_book(spec.take("book")?.unwrap_or(true));
    let has_tables = take_tables(spec, &mut computer)?;
    if level == Level::Perfect && !has_tables {
        return Err(SpecError::new("perfect needs tables: perfect:tables=DIR"));
    }
    Ok(Entrant::new(Strict(computer)).with_limits(limits))
}

/// Easy and Medium play without the book and the tables.
fn warn_of_knowledge(spec: &PlayerSpec, level: Level, notify: &dyn Fn(&str)) {
    for key in ["book", "tables"] {
        if spec.has(key) {
            notify(&format!(
                "{key} has no effect on {level}, which plays without"
            ));
        }
    }
}

fn take_options(spec: &mut PlayerSpec, mut options: Options) -> Result<Options, SpecError> {
    let with_hash =
        |options: Options, mib: usize| options.with_table_bytes(mib.saturating_mul(1 << 20));

    if let Some(threads) = spec.take_within("threads", 1..=Options::MAX_THREADS)? {
        options = options.with_threads(threads);
    }
    options = apply(spec, "hash", options, with_hash)?;
    if options.threads() > 1 && options.table_bytes() == 0 {
        return Err(SpecError::new(
            "threads share their work through a table, so they need hash=1 or more",
        ));
    }
    options = apply(spec, "cache", options, Options::with_evaluation_cache)?;
    options = apply(spec, "aspiration", options, Options::with_aspiration)?;
    options = apply(spec, "futility", options, Options::with_futility)?;
    options = apply(spec, "razoring", options, Options::with_razoring)?;
    options = apply(spec, "reductions", options, Options::with_reductions)?;
    options = apply(spec, "quiescence", options, Options::with_quiescence)?;
    apply(spec, "deeper", options, Options::with_deeper_entries)
}

/// The options, changed by a setting if it is there.
fn apply<T: FromStr<Err: Display>>(
    spec: &mut PlayerSpec,
    key: &str,
    options: Options,
    change: impl Fn(Options, T) -> Options,
) -> Result<Options, SpecError> {
    let setting = spec.take(key)?;
    Ok(setting.map_or(options, |value| change(options, value)))
}

/// Gives the computer its tables, and says whether there are any.
#[cfg(feature = "solver")]
fn take_tables(spec: &mut PlayerSpec, computer: &mut Computer) -> Result<bool, SpecError> {
    let Some(folder) = spec.take_text("tables")? else {
        return Ok(false);
    };
    let tables = morris_solver::Tables::open(folder).map_err(SpecError::new)?;
    let has_tables = !tables.is_empty();
    computer.set_tables(Some(tables));
    Ok(has_tables)
}

#[cfg(not(feature = "solver"))]
fn take_tables(spec: &mut PlayerSpec, _: &mut Computer) -> Result<bool, SpecError> {
    if spec.has("tables") {
        return Err(SpecError::new("tables need morris-ai's feature solver"));
    }
    Ok(false)
}

/// A computer that forfeits if it meets a damaged table. To play on without it would put the wrong
/// player's results under its name.
#[derive(Clone)]
struct Strict(Computer);

impl Agent<SearchPosition> for Strict {
    fn choose_move(&mut self, turn: Turn<'_, SearchPosition>, limits: &Limits) -> Option<Move> {
        let choice = self.0.choose_move(turn, limits);
        choice.filter(|_| self.failure().is_none())
    }

    fn think(
        &mut self,
        turn: Turn<'_, SearchPosition>,
        limits: &Limits,
        on_depth: OnDepth<'_, Move>,
    ) -> Report<Move, Assessment> {
        let mut report = self.0.think(turn, limits, on_depth);
        if self.failure().is_some() {
            report.lines.clear();
        }
        report
    }

    fn new_game(&mut self, seed: u64) {
        self.0.new_game(seed);
    }

    fn identity(&self) -> Identity {
        self.0.identity()
    }

    #[cfg(feature = "solver")]
    fn failure(&self) -> Option<alloc::string::String> {
        self.0.table_error().map(alloc::string::ToString::to_string)
    }
}
