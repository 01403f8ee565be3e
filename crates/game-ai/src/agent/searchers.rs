//! The searchers as players. Asked only for a move, none of them thinks about a forced one.

use super::{Agent, Assessment, Identity, OnDepth, Turn};
use crate::kind::{Dice, General};
use crate::{
    Chances, DiceEvaluator, DiceGame, DiceSearcher, Evaluator, Game, GeneralGame, Limits,
    MonteCarlo, Report, Searcher, kind,
};
use alloc::format;
use alloc::string::String;
use core::any::type_name;
use core::fmt::Debug;

impl<G: Game, E: Evaluator<G>> Agent<G> for Searcher<E> {
    fn choose_move(&mut self, turn: Turn<'_, G>, limits: &Limits) -> Option<G::Move> {
        match *turn.legal_moves {
            [forced] => Some(forced),
            _ => self.analyse(&turn.query(), limits, |_| {}).best_move(),
        }
    }

    fn think(
        &mut self,
        turn: Turn<'_, G>,
        limits: &Limits,
        on_depth: OnDepth<'_, G::Move>,
    ) -> Report<G::Move, Assessment> {
        let relay = |report: &Report<_, _>| on_depth(&report.map(Assessment::Score));
        let report = self.analyse(&turn.query(), limits, relay);
        report.map(Assessment::Score)
    }

    fn name(&self) -> String {
        "negamax".into()
    }

    fn new_game(&mut self, _: u64) {
        self.clear();
    }

    fn identity(&self) -> Identity {
        identity_of::<E>(self.options())
    }
}

impl<G: DiceGame, E: DiceEvaluator<G>> Agent<G, Dice> for DiceSearcher<E> {
    fn choose_move(&mut self, turn: Turn<'_, G, Dice>, limits: &Limits) -> Option<G::Move> {
        match *turn.legal_moves {
            [forced] => Some(forced),
            _ => self.search(turn.game, turn.roll, limits).best_move(),
        }
    }

    fn think(
        &mut self,
        turn: Turn<'_, G, Dice>,
        limits: &Limits,
        on_depth: OnDepth<'_, G::Move>,
    ) -> Report<G::Move, Assessment> {
        let assess = |chances: Chances| Assessment::Chance(chances.of(turn.game.turn()));
        let relay = |report: &Report<_, _>| on_depth(&report.map(assess));
        let report = self.analyse(turn.game, turn.roll, 1, limits, relay);
        report.map(assess)
    }

    fn name(&self) -> String {
        "expectimax".into()
    }

    fn new_game(&mut self, _: u64) {
        self.clear();
    }

    fn identity(&self) -> Identity {
        identity_of::<E>(self.options())
    }
}

impl<G: GeneralGame, E: Fn(&G) -> Chances + Send + Sync> Agent<G, General> for DiceSearcher<E> {
    fn choose_move(&mut self, turn: Turn<'_, G, General>, limits: &Limits) -> Option<G::Move> {
        match *turn.legal_moves {
            [forced] => Some(forced),
            _ => self.search_general(turn.game, limits).best_move(),
        }
    }

    fn think(
        &mut self,
        turn: Turn<'_, G, General>,
        limits: &Limits,
        on_depth: OnDepth<'_, G::Move>,
    ) -> Report<G::Move, Assessment> {
        let assess = |chances: Chances| Assessment::Chance(chances.of(turn.game.turn()));
        let relay = |report: &Report<_, _>| on_depth(&report.map(assess));
        let report = self.analyse_general(turn.game, limits, relay);
        report.map(assess)
    }

    fn name(&self) -> String {
        "expectimax".into()
    }

    fn new_game(&mut self, _: u64) {
        self.clear();
    }

    fn identity(&self) -> Identity {
        identity_of::<E>(self.options())
    }
}

impl<G: kind::Playable<K>, K> Agent<G, K> for MonteCarlo<G, K> {
    fn choose_move(&mut self, turn: Turn<'_, G, K>, limits: &Limits) -> Option<G::Move> {
        match *turn.legal_moves {
            [forced] => Some(forced),
            _ => self.run(&turn.query(), limits, None).best_move(),
        }
    }

    fn think(
        &mut self,
        turn: Turn<'_, G, K>,
        limits: &Limits,
        on_depth: OnDepth<'_, G::Move>,
    ) -> Report<G::Move, Assessment> {
        let relay = |report: &Report<_, _>| on_depth(&report.map(Assessment::Estimate));
        let report = self.analyse(&turn.query(), limits, relay);
        report.map(Assessment::Estimate)
    }

    fn name(&self) -> String {
        "monte-carlo".into()
    }

    fn new_game(&mut self, seed: u64) {
        self.clear();
        self.reseed(seed);
    }

    fn identity(&self) -> Identity {
        let mut identity = Identity::new(format!("{self:?}"));
        identity.is_complete = self.knows_only_the_rules();
        identity
    }
}

/// The identity of a search with the evaluation `E`.
fn identity_of<E>(options: impl Debug) -> Identity {
    Identity::partial(format!("{} with {options:?}", type_name::<E>()))
}
