//! Expectimax and max^n for a [`GeneralGame`].

use super::expectimax::{Root, Worker};
use super::{Chances, DiceGame, DiceSearcher};
use crate::kind::{General, Playable};
use crate::{GeneralGame, Limits, Report};

impl<E> DiceSearcher<E> {
    /// Finds the best move of a [`GeneralGame`] in which a side is to choose. The evaluation is a
    /// function from a position to its chances. Each move and each roll is a ply.
    ///
    /// ```
    #[doc = include_str!("../doctests/sticks.txt")]
    /// use game_ai::{Chances, DiceSearcher, Limits};
    ///
    /// let game = Sticks { left: 2, turn: 1 }; // the game in the example of `GeneralGame`
    /// let mut searcher = DiceSearcher::new(|_: &Sticks| Chances::equal(3));
    /// let report = searcher.search_general(&game, &Limits::depth(4));
    /// assert_eq!(report.best_move(), Some(2));
    /// assert_eq!(report.score(), Some(Chances::winner(1)));
    /// ```
    pub fn search_general<G: GeneralGame>(
        &mut self,
        game: &G,
        limits: &Limits,
    ) -> Report<G::Move, Chances>
    where
        E: Fn(&G) -> Chances + Send + Sync,
    {
        self.analyse_general(game, limits, |_| {})
    }

    pub(crate) fn analyse_general<G: GeneralGame>(
        &mut self,
        game: &G,
        limits: &Limits,
        on_depth: impl FnMut(&Report<G::Move, Chances>),
    ) -> Report<G::Move, Chances>
    where
        E: Fn(&G) -> Chances + Send + Sync,
    {
        let evaluator = |game: &AsDiceGame<G>| (self.evaluator)(&game.0);
        let root = Root {
            game: &AsDiceGame(game.clone()),
            roll: None,
            lines: 1,
        };
        let worker = Worker::new(&evaluator, &self.table, self.options, &root, limits);
        worker.run(&root, limits.max_depth(), on_depth)
    }
}

/// A general game, with each ply as a roll and its answer.
#[derive(Clone)]
struct AsDiceGame<G>(G);

impl<G: GeneralGame> DiceGame for AsDiceGame<G> {
    type Roll = Option<G::Move>;
    type Move = G::Move;

    fn sides(&self) -> usize {
        GeneralGame::sides(&self.0)
    }

    fn turn(&self) -> usize {
        Playable::<General>::turn(&self.0)
    }

    fn rolls(&self, add: impl FnMut(Self::Roll, u32)) {
        Playable::<General>::rolls(&self.0, add);
    }

    fn moves(&self, roll: Self::Roll, add: impl FnMut(G::Move)) {
        Playable::<General>::moves(&self.0, roll, add);
    }

    fn play(&self, _: Self::Roll, mv: G::Move) -> Self {
        let mut next = self.0.clone();
        GeneralGame::advance(&mut next, mv);
        Self(next)
    }

    fn outcome(&self) -> Option<Chances> {
        GeneralGame::outcome(&self.0)
    }

    fn key(&self) -> u64 {
        GeneralGame::key(&self.0)
    }
}
