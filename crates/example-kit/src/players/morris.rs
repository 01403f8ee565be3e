//! Morris players for matches.

use super::Description;
use super::external::External;
use crate::Outcome;
use game_ai::{Limits, Options, Rng, Searcher};
use morris_ai::{Computer, Heuristic, Level, SearchPosition};
use morris_rules::{Game, Move};
use morris_solver::Tables;
use std::io::Write;
use std::path::PathBuf;

/// The help text for a Morris player.
pub const MORRIS_PLAYERS: &str = "\
A player is a name, and any settings after a colon, such as hard:ms=50,book=false

  random, easy, medium, hard, perfect
  heuristic   Hard's search with the evaluation of Medium
  engine      another program: cmd=PROGRAM ARGUMENTS, one limit, and any of its own options
  sanmill     the same, with the options and the dialect that Sanmill needs

  limits      depth=N, nodes=N, ms=N
  search      threads=N, hash=MIB, aspiration=N, futility=N, razoring=N, and true or
              false for reductions, quiescence, extensions, deeper, book
  tables      tables=DIR";

#[derive(Clone, Debug)]
enum Kind {
    Random,
    Level {
        level: Level,
        options: Options,
        limits: Limits,
        book: bool,
        tables: Option<Tables>,
    },
    Heuristic(Options, Limits),
    External(External),
}

/// A description of a Morris player, from which one is made for each game.
#[derive(Clone, Debug)]
pub struct MorrisPlayer(Kind);

type Chooser<'a> = Box<dyn FnMut(&Game) -> Outcome<Option<Move>> + 'a>;

fn search_options(description: &mut Description, level: Level) -> Outcome<Options> {
    let mut options = if level >= Level::Hard {
        Computer::hard_options()
    } else {
        Options::default().with_table_bytes(0)
    };
    description.apply(&mut options, "threads", Options::with_threads)?;
    description.apply(&mut options, "hash", |options, mib: usize| {
        options.with_table_bytes(mib.saturating_mul(1 << 20))
    })?;
    description.apply(&mut options, "aspiration", Options::with_aspiration)?;
    description.apply(&mut options, "futility", Options::with_futility)?;
    description.apply(&mut options, "razoring", Options::with_razoring)?;
    description.apply(&mut options, "reductions", Options::with_reductions)?;
    description.apply(&mut options, "quiescence", Options::with_quiescence)?;
    description.apply(&mut options, "extensions", Options::with_extensions)?;
    description.apply(&mut options, "deeper", Options::with_deeper_entries)?;
    Ok(options)
}

impl MorrisPlayer {
    /// Reads a description, as [`MORRIS_PLAYERS`] explains it.
    ///
    /// # Errors
    /// If it names no player, has a setting that the player lacks, or the player cannot be started.
    pub fn parse(text: &str) -> Outcome<Self> {
        let mut description = Description::parse(text)?;
        let player = Self(match description.name.as_str() {
            "random" => Kind::Random,
            "engine" | "sanmill" => Kind::External(External::new(&mut description)?),
            "heuristic" => Kind::Heuristic(
                search_options(&mut description, Level::Hard)?,
                description.limits()?.unwrap_or(Level::Hard.limits()),
            ),
            name => {
                let level: Level = name
                    .parse()
                    .map_err(|error| format!("{error}, random, heuristic, engine or sanmill"))?;
                let tables = description
                    .take::<PathBuf>("tables")?
                    .map(Tables::open)
                    .transpose()?;
                if level == Level::Perfect && tables.as_ref().is_none_or(Tables::is_empty) {
                    return Err("perfect needs tables: perfect:tables=DIR".into());
                }
                let (options, limits) = (
                    search_options(&mut description, level)?,
                    description.limits()?.unwrap_or(level.limits()),
                );
                Kind::Level {
                    level,
                    options,
                    limits,
                    book: description.take("book")?.unwrap_or(true),
                    tables,
                }
            }
        });
        description.finish()?;
        drop(player.chooser(0)?);
        Ok(player)
    }

    /// The player for one game. If it fails, it says why on standard error and gives no move.
    pub fn start(&self, seed: u64) -> impl FnMut(&Game) -> Option<Move> {
        let mut chooser = self.chooser(seed).map_err(|error| error.to_string());
        move |game| {
            let choice = chooser
                .as_mut()
                .map_err(|error| error.as_str().into())
                .and_then(|choose| choose(game));
            choice
                .inspect_err(|error| {
                    _ = writeln!(std::io::stderr(), "forfeit in {}: {error}", game.position())
                })
                .ok()?
        }
    }

    fn chooser(&self, seed: u64) -> Outcome<Chooser<'_>> {
        Ok(match &self.0 {
            Kind::Random => {
                let mut rng = Rng::new(seed);
                Box::new(move |game| Ok(rng.choose(&game.legal_moves())))
            }
            Kind::Level {
                level,
                options,
                limits,
                book,
                tables,
            } => {
                let mut computer = Computer::with_options(*level, seed, *options)?;
                computer.set_book(*book);
                computer.set_tables(tables.clone());
                Box::new(move |game| {
                    let choice = computer.choose_within(game, limits);
                    computer
                        .table_error()
                        .map_or(Ok(choice), |error| Err(error.clone().into()))
                })
            }
            Kind::Heuristic(options, limits) => {
                let mut searcher = Searcher::with_options(Heuristic::new(), *options)?;
                Box::new(move |game| {
                    Ok(searcher
                        .search(&SearchPosition::from(*game.position()), limits)
                        .best_move())
                })
            }
            Kind::External(external) => {
                let mut process = external.start(seed)?;
                Box::new(move |game| process.choose(game).map(Some))
            }
        })
    }
}
