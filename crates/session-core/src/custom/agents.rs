//! The computer that any game has: players that know nothing of sessions.

use super::{BoardGame, Choice, Comparison, Computer};
use crate::Level;
use crate::game::{rolls_of, shares, sides_in};
use alloc::collections::BTreeMap;
use alloc::vec;
use alloc::vec::Vec;
use core::time::Duration;
use game_ai::kind::Kind;
use game_ai::{Agent, Assessment, Entrant, Limits, MonteCarlo, Rng, Turn};

/// How far a position is searched to judge it, over all its rolls.
const JUDGING_NODES: u64 = 30_000;
const JUDGING_TIME: Duration = Duration::from_millis(60);
/// The random games that share out what a search leaves to the other sides.
const PLAYOUTS: usize = 100;
const MAX_PLAYOUT_PLIES: usize = 2000;

#[derive(Clone)]
pub(crate) struct Agents<G: BoardGame<K>, K: Kind> {
    players: BTreeMap<Level, Entrant<'static, G, K>>,
    /// For where Hard's scores are not chances.
    judge: Option<MonteCarlo<G, K>>,
}

impl<G: BoardGame<K>, K: Kind> Agents<G, K> {
    /// The game's own players, each made when it is first needed.
    pub(crate) fn new() -> Self {
        Self {
            players: BTreeMap::new(),
            judge: None,
        }
    }

    /// A player in the place of Hard.
    pub(crate) fn with_player(player: Entrant<'static, G, K>) -> Self {
        let mut agents = Self::new();
        agents.players.insert(Level::Hard, player);
        agents
    }

    /// One searcher at every level, of which the lower ones look less far.
    pub(crate) fn with_searcher(searcher: &Entrant<'static, G, K>) -> Self {
        let at = |level| match level {
            Level::Easy => searcher.clone().with_limits(Limits::depth(1)),
            Level::Medium => searcher.clone().with_limits(Limits::depth(2)),
            _ => searcher.clone(),
        };
        let mut agents = Self::new();
        for level in G::levels().into_iter().chain([Level::Hard]) {
            agents.players.insert(level, at(level));
        }
        agents
    }

    fn player(&mut self, level: Level, seed: u64) -> &mut Entrant<'static, G, K> {
        self.players.entry(level).or_insert_with(|| {
            let mut player = G::computer(level);
            player.new_game(seed);
            player
        })
    }

    /// The best move after a short search, and its player's chance.
    fn judge(&mut self, turn: Turn<'_, G, K>, limits: &Limits) -> Option<(G::Move, f32)> {
        let hard = self.player(Level::Hard, turn.seed);
        let limits = match hard.limits().depth_limit() {
            Some(depth) => limits.clone().with_depth(depth),
            None => limits.clone(),
        };
        let report = hard.think(turn, &limits, &mut |_| {});
        let chance = report.score().and_then(chance_in).or_else(|| {
            let judge = self.judge.get_or_insert_with(|| MonteCarlo::new(0));
            judge
                .think(turn, &limits, &mut |_| {})
                .score()
                .and_then(chance_in)
        });
        Some((report.best_move()?, chance?))
    }

    fn chances_after(&mut self, turn: Turn<'_, G, K>, mv: G::Move, limits: &Limits) -> Vec<f32> {
        let mut after = turn.game.clone();
        after.advance(turn.roll, mv);
        if let Some(outcome) = after.outcome() {
            return shares(&after, outcome);
        }
        let history = [turn.history, core::slice::from_ref(turn.game)].concat();
        self.chances(&after, &history, limits)
    }
}

impl<G: BoardGame<K>, K: Kind> Computer<G, K> for Agents<G, K> {
    fn limits(&mut self, level: Level) -> Limits {
        match self.players.get(&level) {
            Some(player) => player.limits(),
            None => G::computer(level).limits(),
        }
    }

    fn choose(
        &mut self,
        level: Level,
        turn: Turn<'_, G, K>,
        limits: &Limits,
    ) -> Option<Choice<G::Move>> {
        // A forced move still gets a short search, for its chances.
        let is_forced = turn.legal_moves.len() == 1;
        let limits = if is_forced {
            judging(limits, 1)
        } else {
            limits.clone()
        };
        let report = self
            .player(level, turn.seed)
            .think(turn, &limits, &mut |_| {});

        let chance = report.score().and_then(chance_in);
        let chances = chance.map(|chance| shared_out(turn.game, chance));
        let mut choice = Choice::new(report.best_move()?, chances.unwrap_or_default());
        let is_out_of_nodes = limits
            .node_limit()
            .is_some_and(|nodes| report.stats.nodes >= nodes);
        let is_proven = matches!(report.score(), Some(Assessment::Estimate(it)) if it.is_proven());
        choice.is_final = is_forced || is_out_of_nodes || is_proven;
        // Monte Carlo keeps its tree, so its last slice is its best whatever the depth.
        if !matches!(report.score(), Some(Assessment::Estimate(_))) {
            choice.depth = report.depth;
        }
        Some(choice)
    }

    fn chances(&mut self, position: &G, history: &[G], limits: &Limits) -> Vec<f32> {
        let rolls = rolls_of(position);
        let limits = judging(limits, rolls.len());
        let mut sum = 0.0;
        let mut weights = 0.0;
        for (roll, weight) in rolls {
            let moves = position.legal_answers(roll);
            let mut turn = Turn::new(position, roll, &moves);
            turn.history = history;
            if let Some((_, chance)) = self.judge(turn, &limits) {
                sum += chance * weight as f32;
                weights += weight as f32;
            }
        }
        let even = 1.0 / sides_in(position).len() as f32;
        shared_out(position, if weights > 0.0 { sum / weights } else { even })
    }

    fn expected_line(&mut self, position: &G, limits: &Limits) -> Vec<G::Move> {
        let [(roll, _)] = rolls_of(position)[..] else {
            return Vec::new();
        };
        let moves = position.legal_answers(roll);
        let turn = Turn::new(position, roll, &moves);
        let hard = self.player(Level::Hard, 0);
        let report = hard.think(turn, &judging(limits, 1), &mut |_| {});
        let best = report.lines.into_iter().next();
        best.map(|line| line.moves).unwrap_or_default()
    }

    /// Both moves are judged by the positions that they lead to, so that they are judged alike.
    fn compare(
        &mut self,
        turn: Turn<'_, G, K>,
        played: G::Move,
        limits: &Limits,
    ) -> Option<Comparison<G::Move>> {
        let after_played = self.chances_after(turn, played, limits);
        let best = match turn.legal_moves {
            [_] => played,
            _ => self
                .judge(turn, &judging(limits, 1))
                .map_or(played, |(best, _)| best),
        };
        if best != played {
            let after_best = self.chances_after(turn, best, limits);
            let mover = turn.game.turn();
            if after_best[mover] > after_played[mover] {
                return Some(Comparison::new(best, after_best, after_played));
            }
        }
        Some(Comparison::new(played, after_played.clone(), after_played))
    }
}

/// The limits for one of so many searches that together judge a position.
fn judging(limits: &Limits, searches: usize) -> Limits {
    let searches = searches.max(1);
    let limits = limits
        .clone()
        .with_nodes(JUDGING_NODES.div_ceil(searches as u64));
    limits.with_time(JUDGING_TIME / searches as u32)
}

/// The mover's chance of winning, if an assessment tells it. A score is in units that only its
/// evaluation knows, unless it is a forced result.
fn chance_in(assessment: Assessment) -> Option<f32> {
    match assessment {
        Assessment::Chance(chance) => Some(chance).filter(|chance| chance.is_finite()),
        Assessment::Estimate(estimate) => Some(estimate.chance()),
        Assessment::Score(score) if score.plies_to_win().is_some() => Some(1.0),
        Assessment::Score(score) if score.plies_to_loss().is_some() => Some(0.0),
        _ => None,
    }
}

/// Every side's chance, from the mover's. Several others share the rest as they do random games.
fn shared_out<G: BoardGame<K>, K: Kind>(position: &G, chance: f32) -> Vec<f32> {
    let mover = position.turn();
    let mut others = sides_in(position);
    others.retain(|&side| side != mover);

    let mut wins = vec![0.0; position.sides()];
    others.iter().for_each(|&side| wins[side] = 1.0);
    let mut rng = Rng::new(position.key());
    let playouts = if others.len() > 1 { PLAYOUTS } else { 0 };
    for outcome in (0..playouts).filter_map(|_| play_out(position.clone(), &mut rng)) {
        others
            .iter()
            .for_each(|&side| wins[side] += outcome.of(side));
    }

    let total: f32 = wins.iter().sum();
    let mut chances: Vec<f32> = wins
        .iter()
        .map(|won| (1.0 - chance) * won / total)
        .collect();
    chances[mover] = chance;
    chances
}

fn play_out<G: BoardGame<K>, K: Kind>(mut game: G, rng: &mut Rng) -> Option<game_ai::Chances> {
    for _ in 0..MAX_PLAYOUT_PLIES {
        if let Some(outcome) = game.outcome() {
            return Some(outcome);
        }
        let rolls = rolls_of(&game);
        let total: usize = rolls.iter().map(|&(_, weight)| weight as usize).sum();
        let roll = crate::dice::pick(&rolls, rng.below(total) as u64)?;
        let mv = rng.choose(&game.legal_answers(roll))?;
        game.advance(roll, mv);
    }
    None
}
