//! A game of the model against itself.

use super::model::{Model, Shares};
use game_ai::Rng;
use ludo_rules::{PlayerSet, Position, Roll};
use std::array;

/// Play is ε-greedy: one answer in so many is random, which shows the model positions that it would
/// avoid.
const EXPLORE_ONE_IN: usize = 40;

/// A position of a game, with two estimates of its worth.
pub(super) struct Step {
    pub(super) position: Position,
    /// What the model says of the position itself.
    pub(super) value: Shares,
    /// What it says one ply on: the mean, over the six rolls, of the best answer's value.
    pub(super) lookahead: Shares,
}

/// A position, and what the model says of it.
#[derive(Clone, Copy)]
struct Valued {
    position: Position,
    value: Shares,
}

impl Valued {
    fn new(model: &Model, position: Position) -> Self {
        let value = model.evaluate(&position);
        Self { position, value }
    }

    /// The chance that one of these players wins.
    fn chance_of(&self, side: PlayerSet) -> f32 {
        side.iter().map(|player| self.value[player.index()]).sum()
    }
}

/// Plays a game to its end. Returns a step for each position in which the die was rolled.
pub(super) fn play_game(model: &Model, start: Position, rng: &mut Rng) -> Vec<Step> {
    let mut steps = Vec::new();
    let mut now = Valued::new(model, start);

    while now.position.outcome().is_none() {
        let best = best_answers(model, &now);
        steps.push(Step {
            position: now.position,
            value: now.value,
            lookahead: mean_value(&best),
        });

        let face = rng.below(Roll::ALL.len());
        let roll = Roll::ALL[face];
        if rng.below(EXPLORE_ONE_IN) == 0
            && let Some(mv) = rng.choose(&now.position.distinct_moves(roll))
        {
            now = Valued::new(model, now.position.play_unchecked(roll, mv));
        } else {
            now = best[face];
        }
    }
    steps
}

/// For each roll, where the answer that is best for the mover's side leads. Of equals it is the
/// last.
fn best_answers(model: &Model, now: &Valued) -> [Valued; 6] {
    let position = &now.position;
    let side = position.team_of(position.turn());

    // Several rolls in a row often pass, to the same position, so the latest value is remembered.
    let mut latest = *now;
    let mut evaluate = |next: Position| {
        if next != latest.position {
            latest = Valued::new(model, next);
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

fn mean_value(answers: &[Valued; 6]) -> Shares {
    array::from_fn(|colour| {
        let total: f32 = answers.iter().map(|answer| answer.value[colour]).sum();
        total / answers.len() as f32
    })
}
