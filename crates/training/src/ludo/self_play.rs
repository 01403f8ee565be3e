//! A game of the network against itself, and the targets that TD(λ) takes from it.

use super::{Example, Shares, exact};
use game_ai::Rng;
use ludo_ai::Endings;
use ludo_ai::internals::{Weights, odds, players_by_seat};
use ludo_rules::{Outcome, Player, PlayerSet, Position, Roll};
use std::array;

/// Play is ε-greedy: one answer in so many is random, which shows the network positions that it
/// would avoid.
const EXPLORE_ONE_IN: usize = 40;

/// A position of a game, with two estimates of its worth.
struct Step {
    now: Valued,
    /// What the network says one ply on: the mean, over the six rolls, of the best answer's value.
    lookahead: Shares,
}

/// A position, and what is thought of it.
#[derive(Clone, Copy)]
struct Valued {
    position: Position,
    value: Shares,
    /// Whether the value is the true one, which leaves nothing to learn from playing on.
    is_exact: bool,
}

impl Valued {
    /// The chance that one of these players wins.
    fn chance_of(&self, side: PlayerSet) -> f32 {
        side.iter().map(|player| self.value[player.index()]).sum()
    }
}

pub(super) struct SelfPlay<'a> {
    pub(super) weights: Weights<'a>,
    pub(super) endings: Option<&'a Endings>,
    pub(super) lambda: f32,
}

impl SelfPlay<'_> {
    /// Plays a game, and adds an example for each position in which the die was rolled.
    ///
    /// Its target is the λ-return: its value plus the TD errors from there on, each weighing λ
    /// times as much as the one before. Going through the game backwards makes that a running sum.
    pub(super) fn play(&self, start: Position, rng: &mut Rng, examples: &mut Vec<Example>) {
        let mut correction: Shares = [0.0; 4];
        for Step { now, lookahead } in self.steps(start, rng).into_iter().rev() {
            correction = array::from_fn(|colour| {
                let td_error = lookahead[colour] - now.value[colour];
                td_error + self.lambda * correction[colour]
            });
            examples.push(Example {
                position: now.position,
                target: array::from_fn(|colour| now.value[colour] + correction[colour]),
            });
        }
    }

    fn steps(&self, start: Position, rng: &mut Rng) -> Vec<Step> {
        let mut steps = Vec::new();
        let mut now = self.evaluate(start);

        while !now.is_exact {
            let best = self.best_answers(&now);
            steps.push(Step {
                now,
                lookahead: mean_value(&best),
            });

            let face = rng.below(Roll::ALL.len());
            let roll = Roll::ALL[face];
            if rng.below(EXPLORE_ONE_IN) == 0
                && let Some(mv) = rng.choose(&now.position.distinct_moves(roll))
            {
                now = self.evaluate(now.position.play_unchecked(roll, mv));
            } else {
                now = best[face];
            }
        }
        steps
    }

    /// For each roll, where the answer that is best for the mover's side leads. Of equals it is the
    /// last.
    fn best_answers(&self, now: &Valued) -> [Valued; 6] {
        let position = &now.position;
        let side = position.team_of(position.turn());

        // Several rolls in a row often pass, to the same position, so the latest value is
        // remembered.
        let mut latest = *now;
        let mut evaluate = |next: Position| {
            if next != latest.position {
                latest = self.evaluate(next);
            }
            latest
        };

        Roll::ALL.map(|roll| {
            position
                .distinct_moves(roll)
                .into_iter()
                .map(|mv| evaluate(position.play_unchecked(roll, mv)))
                .max_by(|a, b| a.chance_of(side).total_cmp(&b.chance_of(side)))
                .expect("every roll has an answer until the game is over")
        })
    }

    fn evaluate(&self, position: Position) -> Valued {
        let known = match position.outcome() {
            Some(outcome) => Some(final_shares(outcome)),
            None => self.endings.and_then(|all| exact::shares(all, &position)),
        };
        Valued {
            position,
            value: known.unwrap_or_else(|| expected_shares(self.weights, &position)),
            is_exact: known.is_some(),
        }
    }
}

/// What a network expects of an unfinished game.
pub(super) fn expected_shares(weights: Weights<'_>, position: &Position) -> Shares {
    let odds = odds(weights, position);
    let total: f32 = odds.iter().sum();

    let mut shares = [0.0; 4];
    for (player, odds) in players_by_seat(position).into_iter().zip(odds) {
        shares[player.index()] = odds / total;
    }
    shares
}

/// The winners share the win equally.
fn final_shares(outcome: Outcome) -> Shares {
    let winners = outcome.winners();
    let share = 1.0 / winners.len() as f32;
    Player::ALL.map(|player| if winners.contains(player) { share } else { 0.0 })
}

fn mean_value(answers: &[Valued; 6]) -> Shares {
    array::from_fn(|colour| {
        let total: f32 = answers.iter().map(|answer| answer.value[colour]).sum();
        total / answers.len() as f32
    })
}
