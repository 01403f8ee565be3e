//! The searchers as players. None of them thinks about a forced move.

use super::{Agent, Turn};
use crate::kind::{Dice, General};
use crate::{
    Chances, DiceEvaluator, DiceGame, DiceSearcher, Evaluator, Game, GeneralGame, Limits,
    MonteCarlo, Searcher, kind,
};
use alloc::string::String;

impl<G: Game, E: Evaluator<G>> Agent<G> for Searcher<E> {
    fn choose_move(&mut self, turn: Turn<'_, G>, limits: &Limits) -> Option<G::Move> {
        match *turn.legal_moves {
            [forced] => Some(forced),
            _ => self.analyse(&turn.query(), limits, |_| {}).best_move(),
        }
    }

    fn name(&self) -> String {
        "negamax".into()
    }

    fn new_game(&mut self, _: u64) {
        self.clear();
    }
}

impl<G: DiceGame, E: DiceEvaluator<G>> Agent<G, Dice> for DiceSearcher<E> {
    fn choose_move(&mut self, turn: Turn<'_, G, Dice>, limits: &Limits) -> Option<G::Move> {
        match *turn.legal_moves {
            [forced] => Some(forced),
            _ => self.search(turn.game, turn.roll, limits).best_move(),
        }
    }

    fn name(&self) -> String {
        "expectimax".into()
    }

    fn new_game(&mut self, _: u64) {
        self.clear();
    }
}

impl<G: GeneralGame, E: Fn(&G) -> Chances + Send + Sync> Agent<G, General> for DiceSearcher<E> {
    fn choose_move(&mut self, turn: Turn<'_, G, General>, limits: &Limits) -> Option<G::Move> {
        match *turn.legal_moves {
            [forced] => Some(forced),
            _ => self.search_general(turn.game, limits).best_move(),
        }
    }

    fn name(&self) -> String {
        "expectimax".into()
    }

    fn new_game(&mut self, _: u64) {
        self.clear();
    }
}

impl<G: kind::Playable<K>, K> Agent<G, K> for MonteCarlo<G, K> {
    fn choose_move(&mut self, turn: Turn<'_, G, K>, limits: &Limits) -> Option<G::Move> {
        match *turn.legal_moves {
            [forced] => Some(forced),
            _ => self.run(&turn.query(), limits, None).best_move(),
        }
    }

    fn name(&self) -> String {
        "monte-carlo".into()
    }

    fn new_game(&mut self, seed: u64) {
        self.clear();
        self.reseed(seed);
    }
}
