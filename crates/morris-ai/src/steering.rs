//! Chooses among moves that the tables rate alike, by how likely each makes the opponent to err.
//!
//! This is opponent-model search: an expectimax in which our moves are the sound ones, and the
//! opponent's are chance moves. The tables say which replies are errors, and a model of a good but
//! fallible player says how likely each is. So a trap counts only if its bait looks good.

mod opponent;

use crate::tablebase::Tablebase;
use crate::{Limits, Network};
use alloc::rc::Rc;
use alloc::vec::Vec;
use game_ai::{Budget, Evaluator, Stats};
use morris_rules::{Move, Phase, Player, Position};
use morris_solver::Verdict;
use opponent::Opponent;
use std::collections::{HashMap, HashSet};

/// A round is a move of ours and a reply. Looking further than this wins no more games.
const MAX_ROUNDS: u32 = 3;
/// Nor does a search of more nodes.
const MAX_NODES: u64 = 100_000;
/// After the first round, so many of our sound moves are tried.
const WIDTH: usize = 3;
/// A reply that is less likely than this is not followed into another round.
const MIN_CHANCE_TO_FOLLOW: f32 = 0.05;
/// What an error is worth if it comes one round later.
const DISCOUNT: f32 = 0.9;

/// The chance of a later error that is put on the most promising draw.
const MAX_PROMISE: f32 = 0.6;
/// A draw has half of that if the network gives it this score,
const HALF_PROMISE_SCORE: f32 = 96.0;
/// and its odds grow *e* times with so much more.
const PROMISE_SCALE: f32 = 64.0;

/// A look-up in the tables counts as so many nodes.
const NODES_PER_PROBE: u64 = 20;

/// A reply, as the model and the tables see it.
struct Reply {
    position: Position,
    chance: f32,
    is_error: bool,
}

/// The limits have been reached.
struct Spent;

/// The search for one move.
pub(crate) struct Steering<'a> {
    tablebase: &'a Tablebase,
    budget: Budget<'a>,
    /// Our true result, which every move that we consider keeps.
    verdict: Verdict,
    /// The keys of the game's positions. A trap that the opponent has passed once is no trap.
    seen: HashSet<u64>,
    opponent: Opponent,
    /// Kept from one round of deepening to the next.
    replies: HashMap<Position, Rc<[Reply]>>,
}

/// The most testing of `moves`, which all have the true result `verdict` in the last of
/// `positions`. Even with no time at all there is a choice.
pub(crate) fn choose(
    tablebase: &Tablebase,
    positions: &[Position],
    moves: &[Move],
    verdict: Verdict,
    limits: &Limits,
) -> Option<(Move, Stats)> {
    let root = positions.last()?;
    let limits = limits.clone().with_nodes(MAX_NODES);
    let mut steering = Steering {
        tablebase,
        budget: Budget::new(&limits),
        verdict,
        seen: positions.iter().map(Position::key).collect(),
        opponent: Opponent::new(),
        replies: HashMap::new(),
    };

    let mut moves = moves.to_vec();
    moves.sort_by_cached_key(|&mv| Network.evaluate(&root.play_unchecked(mv).into()));

    let most_rounds = limits
        .depth_limit()
        .map_or(MAX_ROUNDS, |plies| (plies / 2).min(MAX_ROUNDS));
    if moves.len() > 1 {
        // The limits end the search early, and leave the best order so far.
        _ = steering.deepen(root, &mut moves, most_rounds);
    }

    let mut stats = Stats::default();
    stats.nodes = steering.budget.nodes();
    stats.time = steering.budget.time();
    Some((*moves.first()?, stats))
}

impl Steering<'_> {
    /// Puts the moves in order, the most testing first, looking one round further each time.
    fn deepen(
        &mut self,
        root: &Position,
        moves: &mut [Move],
        most_rounds: u32,
    ) -> Result<(), Spent> {
        // With flying there are so many replies that the first round may not end in time.
        if Player::ALL
            .into_iter()
            .any(|player| root.phase(player) == Phase::Flying)
        {
            reorder(moves, |mv| self.share_of_errors(&root.play_unchecked(mv)))?;
        }

        for rounds in 1..=most_rounds {
            if !self.budget.allows_next_depth(false) {
                break;
            }
            reorder(moves, |mv| {
                self.after_our_move(&root.play_unchecked(mv), rounds)
            })?;
        }
        Ok(())
    }

    /// The chance that the opponent, who is to move, would err by moving at random.
    fn share_of_errors(&mut self, position: &Position) -> Result<f32, Spent> {
        if self.is_harmless(position) {
            return Ok(0.0);
        }

        let replies = position.legal_moves();
        let mut errors = 0;
        for &reply in &replies {
            if self.is_error(&position.play_unchecked(reply))? {
                errors += 1;
            }
        }
        Ok(errors as f32 / replies.len() as f32)
    }

    /// The chance that the opponent, who is to move, errs within so many rounds or soon after.
    fn after_our_move(&mut self, position: &Position, rounds: u32) -> Result<f32, Spent> {
        if self.is_harmless(position) {
            return Ok(0.0);
        }

        let mut total = 0.0;
        for reply in self.replies(position)?.iter() {
            let worth = if reply.is_error {
                1.0
            } else if rounds > 1 && reply.chance >= MIN_CHANCE_TO_FOLLOW {
                DISCOUNT * self.after_reply(&reply.position, rounds - 1)?
            } else {
                DISCOUNT * promise(&reply.position)
            };
            total += reply.chance * worth;
        }
        Ok(total)
    }

    /// The same with us to move. Only the sound moves that the network likes best are tried.
    fn after_reply(&mut self, position: &Position, rounds: u32) -> Result<f32, Spent> {
        let moves = position.legal_moves();
        let mut successors: Vec<Position> = moves
            .iter()
            .map(|&mv| position.play_unchecked(mv))
            .collect();
        successors.sort_by_cached_key(|&next| Network.evaluate(&next.into()));
        self.spend(successors.len() as u64)?;

        let mut best = 0.0f32;
        let mut tried = 0;
        for next in successors {
            if tried == WIDTH {
                break;
            }
            if self.probe(&next)? == Some(self.verdict.reversed()) {
                best = best.max(self.after_our_move(&next, rounds)?);
                tried += 1;
            }
        }
        Ok(best)
    }

    fn replies(&mut self, position: &Position) -> Result<Rc<[Reply]>, Spent> {
        if let Some(known) = self.replies.get(position) {
            return Ok(Rc::clone(known));
        }

        let mut replies = Vec::new();
        for (next, chance) in self
            .opponent
            .likely_replies(position, &mut self.budget)
            .ok_or(Spent)?
        {
            replies.push(Reply {
                position: next,
                chance,
                is_error: self.is_error(&next)?,
            });
        }
        let replies: Rc<[Reply]> = replies.into();
        self.replies.insert(*position, Rc::clone(&replies));
        Ok(replies)
    }

    /// Whether the opponent, who is to move, has no move to make or has been here before.
    fn is_harmless(&self, position: &Position) -> bool {
        position.outcome().is_some() || self.seen.contains(&position.key())
    }

    /// Whether the reply that led to this position has bettered our result.
    fn is_error(&mut self, after_reply: &Position) -> Result<bool, Spent> {
        Ok(self.probe(after_reply)? > Some(self.verdict))
    }

    fn probe(&mut self, position: &Position) -> Result<Option<Verdict>, Spent> {
        self.spend(NODES_PER_PROBE)?;
        Ok(self.tablebase.verdict(position))
    }

    fn spend(&mut self, nodes: u64) -> Result<(), Spent> {
        if self.budget.spend(nodes) {
            Ok(())
        } else {
            Err(Spent)
        }
    }
}

/// Sorts the moves by a rating, highest first. If the limits cut that short, it sorts those that it
/// has got through, which were the best by the rating before.
fn reorder(
    moves: &mut [Move],
    mut rate: impl FnMut(Move) -> Result<f32, Spent>,
) -> Result<(), Spent> {
    let mut rated = Vec::new();
    let mut result = Ok(());
    for &mv in &*moves {
        match rate(mv) {
            Ok(rating) => rated.push((mv, rating)),
            Err(spent) => {
                result = Err(spent);
                break;
            }
        }
    }

    rated.sort_by(|(_, a), (_, b)| b.total_cmp(a));
    for (place, (mv, _)) in moves.iter_mut().zip(rated) {
        *place = mv;
    }
    result
}

/// A guess at the chance of a later error, with us to move. The more a draw looks like a win to the
/// network, the harder it is to hold.
fn promise(position: &Position) -> f32 {
    if position.outcome().is_some() {
        return 0.0;
    }
    let score = Network.evaluate(&(*position).into()) as f32;
    MAX_PROMISE / (1.0 + ((HALF_PROMISE_SCORE - score) / PROMISE_SCALE).exp())
}
