//! Morris players by name.

use crate::{Computer, Heuristic, Level, Options, SearchPosition, Strength};
use alloc::format;
use alloc::sync::Arc;
use core::fmt::Display;
use core::str::FromStr;
use game_ai::suite::{PlayerSpec, SpecError};
use game_ai::{Agent, Assessment, Entrant, Limits, OnDepth, Report, Searcher, Turn};
use morris_rules::Move;

type Player = Entrant<'static, SearchPosition>;
type Notify = Arc<dyn Fn(&str) + Send + Sync>;

/// What [`player`] reads, for a program's help.
pub const PLAYERS: &str = "\
A Morris player is a name, and any settings after a colon, such as hard:ms=50,book=false

  easy, medium, hard, perfect, random
  strength-N   a graded strength, from strength-1 to strength-10: it takes limits
  heuristic    Hard's search with the evaluation of Medium
  monte-carlo  knows only the rules: it takes limits, threads=N and exploration=X

  limits       depth=N, nodes=N, ms=N
  search       threads=N, hash=MIB, aspiration=N, futility=N, razoring=N, and true or
               false for reductions, quiescence, extensions, deeper, book
  tables       tables=DIR";

/// The player that `text` describes, as [`PLAYERS`] explains. Its name is the text. `tables` needs
/// the feature `solver`.
///
/// `notify` is told of a setting that has no effect, and of why the player forfeits a game, which
/// it does if it meets a damaged table.
///
/// # Errors
/// If the text names no player, or has a setting that is wrong or that the player lacks.
pub fn player(
    text: &str,
    notify: impl Fn(&str) + Send + Sync + 'static,
) -> Result<Entrant<'static, SearchPosition>, SpecError> {
    let mut spec: PlayerSpec = text.parse()?;
    let player = if let Some(player) = spec.take_general_player()? {
        player
    } else if spec.name() == "heuristic" {
        take_heuristic(&mut spec)?
    } else if let Some(number) = spec.name().strip_prefix("strength-") {
        let strength = number.parse().map_err(SpecError::new)?;
        take_strength(&mut spec, strength)?
    } else {
        take_level(&mut spec, Arc::new(notify))?
    };
    spec.finish()?;
    Ok(player.with_name(text.trim()))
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

fn take_level(spec: &mut PlayerSpec, notify: Notify) -> Result<Player, SpecError> {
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
        warn_of_knowledge(spec, level, &notify);
    }

    let options = take_options(spec, Computer::options_of(level))?;
    let mut computer = Computer::with_options(level, 0, options).map_err(SpecError::new)?;
    computer.set_book(spec.take("book")?.unwrap_or(true));
    let has_tables = take_tables(spec, &mut computer)?;
    if level == Level::Perfect && !has_tables {
        return Err(SpecError::new("perfect needs tables: perfect:tables=DIR"));
    }
    Ok(Entrant::new(Strict { computer, notify }).with_limits(limits))
}

/// Easy and Medium play without the book and the tables.
fn warn_of_knowledge(spec: &PlayerSpec, level: Level, notify: &Notify) {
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

    options = apply(spec, "threads", options, Options::with_threads)?;
    options = apply(spec, "hash", options, with_hash)?;
    options = apply(spec, "aspiration", options, Options::with_aspiration)?;
    options = apply(spec, "futility", options, Options::with_futility)?;
    options = apply(spec, "razoring", options, Options::with_razoring)?;
    options = apply(spec, "reductions", options, Options::with_reductions)?;
    options = apply(spec, "quiescence", options, Options::with_quiescence)?;
    options = apply(spec, "extensions", options, Options::with_extensions)?;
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
    let Some(folder) = spec.take::<alloc::string::String>("tables")? else {
        return Ok(false);
    };
    let tables = morris_solver::Tables::open(folder.trim_matches('"')).map_err(SpecError::new)?;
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
struct Strict {
    computer: Computer,
    #[cfg_attr(not(feature = "solver"), expect(dead_code))]
    notify: Notify,
}

impl Strict {
    fn must_forfeit(&self) -> bool {
        #[cfg(feature = "solver")]
        if let Some(error) = self.computer.table_error() {
            (self.notify)(&format!("{} forfeits: {error}", self.computer.level()));
            return true;
        }
        false
    }
}

impl Agent<SearchPosition> for Strict {
    fn choose_move(&mut self, turn: Turn<'_, SearchPosition>, limits: &Limits) -> Option<Move> {
        let choice = self.computer.choose_move(turn, limits);
        if self.must_forfeit() { None } else { choice }
    }

    fn think(
        &mut self,
        turn: Turn<'_, SearchPosition>,
        limits: &Limits,
        on_depth: OnDepth<'_, Move>,
    ) -> Report<Move, Assessment> {
        let mut report = self.computer.think(turn, limits, on_depth);
        if self.must_forfeit() {
            report.lines.clear();
        }
        report
    }

    fn new_game(&mut self, seed: u64) {
        self.computer.new_game(seed);
    }
}
