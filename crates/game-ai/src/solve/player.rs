//! A solution as a player, and as part of an evaluation.

use super::Solution;
use super::solution::best_of;
use super::values::Value;
use crate::kind::{Dice, Plain, Playable};
use crate::{
    Agent, Assessment, Chances, DiceEvaluator, DiceGame, Evaluator, Game, Identity, Limits, Line,
    OnDepth, Report, Rng, Score, Turn,
};
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

/// It takes no time, and draws one of the [best moves](Solution::best_moves) by the turn's seed.
/// In a position that it does not know, it gives no move.
impl<G: Playable<K>, K> Agent<G, K> for Solution<G, K> {
    fn choose_move(&mut self, turn: Turn<'_, G, K>, limits: &Limits) -> Option<G::Move> {
        self.think(turn, limits, &mut |_| {}).best_move()
    }

    fn think(
        &mut self,
        turn: Turn<'_, G, K>,
        _: &Limits,
        on_depth: OnDepth<'_, G::Move>,
    ) -> Report<G::Move, Assessment> {
        let answers = self.rank(turn.game, turn.roll, turn.legal_moves);
        let mut answers = answers.unwrap_or_default();
        let choice = Rng::new(turn.seed).choose(&best_of(&answers));
        answers.sort_by_key(|&(mv, _)| Some(mv) != choice);

        let line = |(mv, value)| Line::new(mv, self.assess(value, turn.game.turn()));
        let report = Report::new(Vec::from_iter(answers.into_iter().map(line)));
        on_depth(&report);
        report
    }

    fn name(&self) -> String {
        "perfect".into()
    }

    fn limits(&self) -> Limits {
        Limits::default()
    }

    fn identity(&self) -> Identity {
        Identity::new(format!("{self:?} from {:x}", self.start.key()))
    }

    fn check_game(&self, game: &G) -> Result<(), String> {
        match self.value(game) {
            Some(_) => Ok(()),
            None => Err("the position cannot be reached from the start that was solved".into()),
        }
    }
}

impl<G: Playable<K>, K> Solution<G, K> {
    /// An evaluation that is exact where this solution reaches, and elsewhere is `evaluator`.
    ///
    /// It serves [`Searcher`](crate::Searcher) and [`DiceSearcher`](crate::DiceSearcher). Where a
    /// search takes a function, write `|game| solution.chances(game).unwrap_or_else(|| guess(game))`.
    ///
    /// ```
    #[doc = include_str!("../doctests/nim.txt")]
    /// use game_ai::solve::Solver;
    /// use game_ai::{Limits, Searcher};
    ///
    /// let endings = Solver::new().solve(&Nim { sticks: 30, turn: 0 })?;
    /// let mut searcher = Searcher::new(endings.or(|_: &Nim| 0));
    ///
    /// let report = searcher.search(&Nim { sticks: 34, turn: 0 }, &Limits::depth(7));
    /// assert_eq!(report.best_move(), Some(2));
    /// # Ok::<(), game_ai::solve::SolveError>(())
    /// ```
    pub fn or<E>(&self, evaluator: E) -> Backed<G, E, K> {
        Backed {
            solution: self.clone(),
            evaluator,
        }
    }

    /// What a side makes of a move that leads to this value.
    fn assess(&self, value: Value, side: usize) -> Assessment {
        let lead = value.lead_of(side);
        let win = Score::win_in(value.plies + 1);
        match lead {
            _ if self.table.tolerance.is_some() => Assessment::Chance((0.5 + lead) as f32),
            0.5 => Assessment::Score(win),
            -0.5 => Assessment::Score(-win),
            _ => Assessment::Chance((0.5 + lead) as f32),
        }
    }
}

/// An evaluation that a solution backs. It comes from [`Solution::or`].
#[derive(Clone, Debug)]
pub struct Backed<G, E, K = Plain> {
    solution: Solution<G, K>,
    evaluator: E,
}

impl<G: Game, E> Backed<G, E> {
    /// A win is worth the greatest estimate, less the plies that it takes.
    fn true_score(&self, game: &G) -> Option<i32> {
        let value = self.solution.value(game)?;
        let plies = value.plies.min(Score::MAX_ESTIMATE.unsigned_abs() / 2);
        let sign = (2.0 * value.lead_of(Game::turn(game))) as i32;
        Some(sign * (Score::MAX_ESTIMATE - plies as i32))
    }
}

impl<G: Game, E: Evaluator<G>> Evaluator<G> for Backed<G, E> {
    fn evaluate(&self, game: &G) -> i32 {
        let guess = || self.evaluator.evaluate(game);
        self.true_score(game).unwrap_or_else(guess)
    }

    fn known_value(&self, game: &G, depth: u32) -> Option<i32> {
        let known = || self.evaluator.known_value(game, depth);
        self.true_score(game).or_else(known)
    }

    fn is_reliable(&self, game: &G) -> bool {
        self.evaluator.is_reliable(game)
    }
}

impl<G: DiceGame, E: DiceEvaluator<G>> DiceEvaluator<G> for Backed<G, E, Dice> {
    fn evaluate(&self, game: &G) -> Chances {
        let guess = || self.evaluator.evaluate(game);
        self.solution.chances(game).unwrap_or_else(guess)
    }

    fn exact(&self, game: &G) -> Option<Chances> {
        let known = || self.evaluator.exact(game);
        self.solution.chances(game).or_else(known)
    }
}
