//! A computer player, and its advice.

use crate::{Endings, Level, Network, SearchPosition, Strength};
use alloc::vec::Vec;
use game_ai::{
    Chances, DiceEvaluator, DiceGame, DiceOptions, DiceSearcher, Limits, Rng, Rollout, Rollouts,
    TableSizeError,
};
use ludo_rules::{Move, Ply, Position, Roll};

/// More lines than any roll has answers.
pub(crate) const ALL_LINES: usize = usize::MAX;

/// A computer player. It holds no game, so one can serve many. Only Hard has a table, of 4 MiB.
///
/// The [crate's front page](crate) has an example.
#[derive(Clone, Debug)]
#[doc(alias = "Bot", alias = "Engine")]
pub struct Computer {
    strength: Strength,
    rng: Rng,
    pub(crate) searcher: DiceSearcher<Knowledge>,
}

impl Computer {
    /// A player of this level. Easy and Medium vary their play with the seed.
    pub fn new(level: Level, seed: u64) -> Self {
        Self::with_strength(level.strength(), seed)
    }

    /// A player of one of the ten graded strengths. The seed varies the play of all but the highest.
    pub fn with_strength(strength: Strength, seed: u64) -> Self {
        let options = if strength == Strength::MAX {
            Self::hard_options()
        } else {
            DiceOptions::default().with_table_bytes(0)
        };

        // If there is no memory for the table, a weaker player is better than none.
        let searcher = DiceSearcher::with_options(Knowledge::default(), options)
            .unwrap_or_else(|_| DiceSearcher::new(Knowledge::default()));
        Self {
            strength,
            rng: Rng::new(seed),
            searcher,
        }
    }

    /// A player with other settings for its search, such as
    /// `Computer::hard_options().with_threads(2)`.
    ///
    /// # Errors
    /// If the table is too large.
    pub fn with_options(
        level: Level,
        seed: u64,
        options: DiceOptions,
    ) -> Result<Self, TableSizeError> {
        Ok(Self {
            strength: level.strength(),
            rng: Rng::new(seed),
            searcher: DiceSearcher::with_options(Knowledge::default(), options)?,
        })
    }

    /// The settings of Hard's search.
    pub fn hard_options() -> DiceOptions {
        // Forward pruning: below the root only the network's first choice is followed. It ranks
        // moves so well that the time is better spent on more rolls than on second choices.
        DiceOptions::default().with_move_filter(Some(0.0))
    }

    /// Gives it the exact endings, or takes them away. Hard plays by them, and every level uses
    /// them for advice, rollouts and reviews.
    #[doc(alias = "tablebase")]
    pub fn set_endings(&mut self, endings: Option<Endings>) {
        self.searcher.evaluator_mut().endings = endings;
        // The values of earlier searches rest on what was known then.
        self.searcher.clear();
    }

    pub(crate) fn knows_exactly(&self, position: &Position) -> bool {
        self.searcher.evaluator().endings.is_some() && Endings::covers(position)
    }

    /// Its level: the lowest that is at least as strong as it is.
    pub fn level(&self) -> Level {
        let mut levels = Level::ALL.iter().copied();
        let found = levels.find(|level| level.strength() >= self.strength);
        found.unwrap_or(Level::Hard)
    }

    /// Its graded strength.
    pub fn strength(&self) -> Strength {
        self.strength
    }

    pub(crate) fn searches(&self) -> bool {
        self.strength == Strength::MAX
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
    #[doc(alias = "best_move")]
    pub fn choose(&mut self, position: &Position, roll: Roll) -> Option<Move> {
        self.choose_within(position, roll, &self.strength.limits())
    }

    /// As [`choose`](Self::choose), with other limits for Hard. A forced answer takes no time.
    ///
    /// ```
    /// use ludo_ai::{Computer, Level, Limits};
    /// use ludo_rules::{Position, Token};
    ///
    /// // With a 3, Red's first token captures Yellow's last.
    /// let position: Position = "red=17,30,56,56 yellow=46,56,56,56".parse()?;
    /// let mut computer = Computer::new(Level::Hard, 1);
    /// let mv = computer.choose_within(&position, "3".parse()?, &Limits::depth(2));
    /// assert_eq!(mv, Some(Token::ALL[0].into()));
    /// # Ok::<(), ludo_rules::ParseError>(())
    /// ```
    pub fn choose_within(
        &mut self,
        position: &Position,
        roll: Roll,
        limits: &Limits,
    ) -> Option<Move> {
        if let [forced] = *position.distinct_moves(roll) {
            return Some(forced);
        }

        if !self.searches() {
            return self.strength.choose(position, roll, &mut self.rng);
        }
        let game = SearchPosition::from(*position);
        self.searcher.search(&game, roll, limits).best_move()
    }

    /// Every distinct answer to a roll with its chance of winning, best first. All but Hard put
    /// their own choice first, whatever its chance. [`Advice::find`] looks up any legal move.
    ///
    /// ```
    /// use ludo_ai::{Computer, Level, Limits};
    /// use ludo_rules::Position;
    ///
    /// let position: Position = "red=17,52,56,56 yellow=37,40,56,56".parse()?;
    /// let mut computer = Computer::new(Level::Hard, 1);
    /// let advice = computer.advise(&position, "4".parse()?, &Limits::depth(3));
    /// assert_eq!(advice.len(), 2);
    /// assert!(advice[0].chance > advice[1].chance);
    /// # Ok::<(), ludo_rules::ParseError>(())
    /// ```
    #[doc(
        alias = "analyse",
        alias = "analyze",
        alias = "hint",
        alias = "multipv"
    )]
    pub fn advise(&mut self, position: &Position, roll: Roll, limits: &Limits) -> Vec<Advice> {
        let game = SearchPosition::from(*position);
        let report = self
            .searcher
            .analyse(&game, roll, ALL_LINES, limits, |_| {});

        let mut ranked = Vec::new();
        for line in &report.lines {
            if let Some(&mv) = line.moves.first()
                && let Ok(ply) = position.ply(roll, mv)
            {
                ranked.push(Advice {
                    ply,
                    chance: line.score.of(game.turn()),
                    depth: report.depth,
                    exact: self.knows_exactly(position),
                });
            }
        }

        if !self.searches() {
            // `false` sorts first, and the sort is stable, so the others stay in their order.
            let own_choice = self.choose(position, roll);
            ranked.sort_by_key(|advice| Some(advice.ply.answer()) != own_choice);
        }
        ranked
    }

    /// Every distinct answer to a roll, best first, by playing games on from each. It takes longer
    /// than a search, and gives a margin.
    ///
    /// ```
    /// use ludo_ai::{Computer, Level, Rollouts};
    /// use ludo_rules::Position;
    ///
    /// let position: Position = "red=30,35,56,56 yellow=17,34,56,56".parse()?;
    /// let ranked = Computer::new(Level::Hard, 0).roll_out(&position, "4".parse()?, &Rollouts::new(200));
    ///
    /// // Moving the front token is better by about 1%, and 200 games show it.
    /// assert_eq!(ranked[0].mv.to_string(), "2");
    /// assert!(ranked[1].is_worse());
    /// # Ok::<(), ludo_rules::ParseError>(())
    /// ```
    #[doc(alias = "rollout")]
    pub fn roll_out(
        &self,
        position: &Position,
        roll: Roll,
        rollouts: &Rollouts,
    ) -> Vec<Rollout<Move>> {
        rollouts.run(self.searcher.evaluator(), &(*position).into(), roll)
    }
}

/// A level's answer to a roll, in one call. It is `None` only if the game is over.
///
/// ```
/// use ludo_ai::{Level, choose_move};
/// use ludo_rules::{Position, Roll};
///
/// let start = Position::default();
/// let mv = choose_move(&start, Roll::SIX, Level::Easy, 1).expect("the game is not over");
/// assert!(start.legal_moves(Roll::SIX).contains(&mv));
/// ```
#[doc(alias = "best_move")]
pub fn choose_move(position: &Position, roll: Roll, level: Level, seed: u64) -> Option<Move> {
    Computer::new(level, seed).choose(position, roll)
}

/// The exact endings where it has them, and elsewhere the network.
#[derive(Clone, Debug, Default)]
pub(crate) struct Knowledge {
    pub(crate) endings: Option<Endings>,
}

impl DiceEvaluator<SearchPosition> for Knowledge {
    #[inline]
    fn evaluate(&self, game: &SearchPosition) -> Chances {
        Network.evaluate(game)
    }

    #[inline]
    fn exact(&self, game: &SearchPosition) -> Option<Chances> {
        self.endings.as_ref()?.chances(game)
    }
}

/// One answer to a roll, and what it is worth.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[doc(alias = "Hint")]
pub struct Advice {
    /// The answer and what it does.
    pub ply: Ply,
    /// The chance that the mover, or the mover's team, wins after it. Where the game goes on for
    /// places, it is the chance of the best place still open.
    pub chance: f32,
    /// The depth, in plies, of the search behind that chance.
    pub depth: u32,
    /// Whether the chance is from the exact [`Endings`](crate::Endings).
    pub exact: bool,
}

impl Advice {
    /// The advice on any legal move. Of tokens with the same progress, a list has only the first,
    /// and this gives the same chance for each of the others.
    ///
    /// ```
    /// use ludo_ai::{Advice, Computer, Level, Limits};
    /// use ludo_rules::{Position, Roll};
    ///
    /// let start = Position::default();
    /// let ranked = Computer::new(Level::Hard, 0).advise(&start, Roll::SIX, &Limits::depth(2));
    /// assert_eq!(ranked.len(), 1);
    ///
    /// for mv in start.legal_moves(Roll::SIX) {
    ///     let advice = Advice::find(&ranked, mv).unwrap();
    ///     assert_eq!((advice.ply.answer(), advice.chance), (mv, ranked[0].chance));
    /// }
    /// ```
    #[doc(alias = "look up")]
    pub fn find(ranked: &[Self], mv: Move) -> Option<Self> {
        let first = ranked.first()?.ply;
        let ply = first.before().ply(first.roll(), mv).ok()?;
        let alike = ranked
            .iter()
            .find(|advice| advice.ply.from() == ply.from())?;
        Some(Self { ply, ..*alike })
    }
}
