//! A game of an evaluation against itself, and the targets that TD(λ) takes from it.

use game_ai::kind::Playable;
use game_ai::{Chances, Rng};
use std::array;

/// Without dice, the share of a lead that is left one ply earlier. Otherwise moving to and fro
/// would seem as good as winning.
const DISCOUNT: f32 = 0.995;

/// A number for each side.
type Shares = [f32; Chances::CAPACITY];

/// A position, and what an evaluation should say of it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Example<G> {
    /// The position.
    pub game: G,
    /// Each side's chance. They add up to 1, though one may lie a little outside 0 to 1.
    pub target: Shares,
}

/// Temporal-difference learning, TD(λ), with the luck taken out.
///
/// A position's target is the mean, over all its rolls, of the best answer's value, plus the
/// surprises that follow in the game. What the dice happen to show only decides which position comes
/// next.
#[derive(Clone, Copy, Debug)]
pub struct SelfPlay {
    lambda: f32,
    explore_one_in: usize,
}

/// A position, and what is thought of it.
#[derive(Clone)]
struct Valued<G> {
    game: G,
    value: Shares,
    /// Whether the value is the true one, which leaves nothing to learn from playing on.
    is_exact: bool,
}

impl SelfPlay {
    /// A game is cut short here, as untrained players may never end one.
    pub const MAX_PLIES: usize = 2000;

    /// `lambda` is how much of a surprise is passed back to the position before. One answer in
    /// `explore_one_in` is random, which shows the evaluation positions that it would avoid.
    pub fn new(lambda: f32, explore_one_in: usize) -> Self {
        Self {
            lambda,
            explore_one_in,
        }
    }

    /// Plays a game, and adds an example for each of its positions. It ends where `exact` knows the
    /// true chances, if not before.
    pub fn play<G: Playable<K>, K>(
        &self,
        start: G,
        evaluate: impl Fn(&G) -> Chances,
        exact: impl Fn(&G) -> Option<Chances>,
        rng: &mut Rng,
        examples: &mut Vec<Example<G>>,
    ) {
        let judge = |game: G| {
            let known = game.outcome().or_else(|| exact(&game));
            let chances = known.unwrap_or_else(|| evaluate(&game));
            Valued {
                game,
                value: array::from_fn(|side| chances.of(side)),
                is_exact: known.is_some(),
            }
        };
        let draw = Chances::equal(start.sides());

        // Each position, and its value by one ply of search.
        let mut steps = Vec::new();
        let mut answers = Vec::new();
        let mut has_dice = false;
        let mut now = judge(start);
        while !now.is_exact && steps.len() < Self::MAX_PLIES {
            best_answers(&now.game, judge, &mut answers);
            has_dice |= answers.len() > 1;
            let lookahead = mean_value(&answers, draw);
            let next = self.play_one(&now.game, &mut answers, judge, rng);
            steps.push((now, lookahead));
            let Some(next) = next else {
                break;
            };
            now = next;
        }

        // The λ-return is a value plus the errors from there on, each weighing λ times as much as
        // the one before. Going through the game backwards makes that a running sum.
        let discount = if has_dice { 1.0 } else { DISCOUNT };
        let mut correction = Shares::default();
        for (Valued { game, value, .. }, lookahead) in steps.into_iter().rev() {
            correction = array::from_fn(|side| {
                let ahead = discount * lookahead[side] + (1.0 - discount) * draw.of(side);
                ahead - value[side] + self.lambda * correction[side]
            });
            let target = array::from_fn(|side| value[side] + correction[side]);
            examples.push(Example { game, target });
        }
    }

    /// Rolls, and gives the best answer or now and then a random one.
    fn play_one<G: Playable<K>, K>(
        &self,
        game: &G,
        answers: &mut Vec<Answer<G, G::Roll>>,
        judge: impl Fn(G) -> Valued<G>,
        rng: &mut Rng,
    ) -> Option<Valued<G>> {
        let total: u64 = answers.iter().map(|it| u64::from(it.weight)).sum();
        let mut drawn = rng.next_u64().checked_rem(total)?;
        let Answer { roll, best, .. } = answers.drain(..).find(|answer| {
            let rest = drawn.checked_sub(answer.weight.into());
            drawn = rest.unwrap_or(0);
            rest.is_none()
        })?;
        if rng.below(self.explore_one_in) > 0 {
            return best;
        }

        let mut moves = Vec::new();
        game.moves(roll, |mv| moves.push(mv));
        let mut next = game.clone();
        next.advance(roll, rng.choose(&moves)?);
        Some(judge(next))
    }
}

/// A roll, and where its best answer leads if it has any.
struct Answer<G, R> {
    roll: R,
    weight: u32,
    best: Option<Valued<G>>,
}

fn best_answers<G: Playable<K>, K>(
    game: &G,
    judge: impl Fn(G) -> Valued<G>,
    answers: &mut Vec<Answer<G, G::Roll>>,
) {
    let side = game.turn();
    game.rolls(|roll, weight| {
        let mut best: Option<Valued<G>> = None;
        game.moves(roll, |mv| {
            let mut next = game.clone();
            next.advance(roll, mv);

            // Several rolls in a row often pass, to the same position.
            let latest = answers.last().and_then(|it| it.best.as_ref());
            let next = match latest.filter(|it| it.game.key() == next.key()) {
                Some(latest) => latest.clone(),
                None => judge(next),
            };
            if best
                .as_ref()
                .is_none_or(|it| next.value[side] > it.value[side])
            {
                best = Some(next);
            }
        });
        answers.push(Answer { roll, weight, best });
    });
}

/// A roll with no answer counts as a draw.
fn mean_value<G, R>(answers: &[Answer<G, R>], draw: Chances) -> Shares {
    let total: f32 = answers.iter().map(|it| it.weight as f32).sum();
    let mut mean = Shares::default();
    for Answer { weight, best, .. } in answers {
        for (side, mean) in mean.iter_mut().enumerate() {
            let value = best.as_ref().map_or(draw.of(side), |it| it.value[side]);
            *mean += *weight as f32 / total * value;
        }
    }
    mean
}
