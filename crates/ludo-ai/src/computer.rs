//! A computer player, and its advice.

use crate::{Baseline, Level, Network, SearchPosition};
use alloc::vec::Vec;
use game_ai::{DiceGame, DiceOptions, DiceSearcher, Limits, Rng, TableSizeError};
use ludo_rules::{Move, Ply, Position, Roll};

/// One answer to a roll, and what it is worth.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Advice {
    /// The answer and what it does.
    pub ply: Ply,
    /// The chance that the mover, or the mover's team, wins after it. Where the game goes on for
    /// places, it is the chance of the best place still open.
    pub chance: f32,
    /// The depth, in plies, of the search behind that chance.
    pub depth: u32,
}

/// A computer player. It holds no game, so one can serve many. Only Hard has a table, of 4 MiB.
///
/// The [crate's front page](crate) has an example.
#[derive(Clone, Debug)]
pub struct Computer {
    level: Level,
    rng: Rng,
    searcher: DiceSearcher<Network>,
}

impl Computer {
    /// A player of this level. Easy and Medium vary their play with the seed.
    pub fn new(level: Level, seed: u64) -> Self {
        let options = if level == Level::Hard {
            Self::hard_options()
        } else {
            DiceOptions::default().with_table_bytes(0)
        };
        let searcher = DiceSearcher::with_options(Network, options)
            .unwrap_or_else(|_| DiceSearcher::new(Network));
        Self {
            level,
            rng: Rng::new(seed),
            searcher,
        }
    }

    /// A player with other settings for its search, such as
    /// `Computer::hard_options().with_table_bytes(1 << 16)`.
    ///
    /// # Errors
    /// If the table is too large.
    pub fn with_options(
        level: Level,
        seed: u64,
        options: DiceOptions,
    ) -> Result<Self, TableSizeError> {
        Ok(Self {
            level,
            rng: Rng::new(seed),
            searcher: DiceSearcher::with_options(Network, options)?,
        })
    }

    /// The settings of Hard's search.
    pub fn hard_options() -> DiceOptions {
        // The network ranks moves so well that depth is better spent on more rolls than on second
        // choices.
        DiceOptions::default().with_move_filter(Some(0.0))
    }

    /// Its level.
    pub fn level(&self) -> Level {
        self.level
    }

    /// Starts its random choices again from a seed. One computer can so serve many games, and each
    /// can be repeated.
    pub fn reseed(&mut self, seed: u64) {
        self.rng = Rng::new(seed);
    }

    /// Forgets all earlier searches.
    pub fn clear(&mut self) {
        self.searcher.clear();
    }

    /// Its answer to a roll, or `None` if the game is over.
    pub fn choose(&mut self, position: &Position, roll: Roll) -> Option<Move> {
        self.choose_within(position, roll, &self.level.limits())
    }

    /// As [`choose`](Self::choose), with other limits for Hard. A forced answer takes no time.
    pub fn choose_within(
        &mut self,
        position: &Position,
        roll: Roll,
        limits: &Limits,
    ) -> Option<Move> {
        match (self.level, &*position.distinct_moves(roll)) {
            (_, &[forced]) => Some(forced),
            (Level::Easy, _) if self.rng.below(4) > 0 => {
                Baseline::Random.choose(position, roll, &mut self.rng)
            }
            (Level::Easy | Level::Medium, _) => {
                Baseline::Mixed.choose(position, roll, &mut self.rng)
            }
            (Level::Hard, _) => self
                .searcher
                .search(&(*position).into(), roll, limits)
                .best_move(),
        }
    }

    /// Every distinct answer to a roll with its chance of winning, best first. Easy and Medium put
    /// their own choice first, whatever its chance.
    pub fn advise(&mut self, position: &Position, roll: Roll, limits: &Limits) -> Vec<Advice> {
        let game = SearchPosition::from(*position);
        let report = self
            .searcher
            .analyse(&game, roll, usize::MAX, limits, |_| {});
        let advice = |line: &game_ai::Line<Move, game_ai::Chances>| {
            let ply = position.ply(roll, *line.moves.first()?).ok()?;
            Some(Advice {
                ply,
                chance: line.score.of(game.turn()),
                depth: report.depth,
            })
        };
        let mut ranked: Vec<Advice> = report.lines.iter().filter_map(advice).collect();
        if self.level != Level::Hard {
            let own = self.choose(position, roll);
            ranked.sort_by_key(|advice| Some(advice.ply.answer()) != own);
        }
        ranked
    }
}

/// A level's answer to a roll, in one call. It is `None` only if the game is over.
pub fn choose_move(position: &Position, roll: Roll, level: Level, seed: u64) -> Option<Move> {
    Computer::new(level, seed).choose(position, roll)
}
