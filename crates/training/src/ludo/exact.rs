//! Examples from the exact endings, without the test endings.

use super::{Example, opening};
use game_ai::Rng;
use ludo_ai::{Endings, suite};
use ludo_rules::{Player, Position, Progress, Roll};
use std::collections::HashSet;
use std::sync::LazyLock;

/// The test endings, and the positions after each answer in them.
static HELD_OUT: LazyLock<HashSet<Likeness>> = LazyLock::new(|| {
    let mut held_out = HashSet::new();
    for ending in suite::solved_positions() {
        let position = ending.game.position();
        held_out.insert(Likeness::of(position));
        for mv in position.distinct_moves(ending.roll) {
            held_out.insert(Likeness::of(&position.play_unchecked(ending.roll, mv)));
        }
    }
    held_out
});

/// What endings have in common that the network cannot tell apart: all but the colours and the
/// order of the tokens.
#[derive(PartialEq, Eq, Hash)]
struct Likeness {
    tokens: [[Progress; 4]; 2],
    sixes: u8,
}

impl Likeness {
    fn of(position: &Position) -> Self {
        let mover = position.turn();
        let mut tokens = [mover, mover.opposite()].map(|player| position.tokens(player));
        for tokens in &mut tokens {
            tokens.sort_unstable();
        }
        Self {
            tokens,
            sixes: position.sixes(),
        }
    }
}

/// Plays an ending at random, and adds an example for each of its positions that is not held out.
pub(super) fn play(endings: &Endings, rng: &mut Rng, examples: &mut Vec<Example>) {
    let mut position = opening::ending(rng);
    while let Some(target) = shares(endings, &position) {
        if !HELD_OUT.contains(&Likeness::of(&position)) {
            examples.push(Example { position, target });
        }

        let roll = Roll::ALL[rng.below(Roll::ALL.len())];
        let mv = rng.choose(&position.distinct_moves(roll));
        position = position.play_unchecked(roll, mv.expect("every roll has an answer"));
    }
}

/// The true shares, if the position is one of the endings.
pub(super) fn shares(endings: &Endings, position: &Position) -> Option<super::Shares> {
    let mut shares = [0.0; 4];
    for player in Player::ALL {
        shares[player.index()] = endings.chance(position, player)?;
    }
    Some(shares)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_test_ending_is_held_out_in_other_colours_and_another_order() {
        let ending = *suite::solved_positions()[0].game.position();
        let mut setup = ludo_rules::Setup::from(ending);
        setup.tokens.rotate_right(1);
        setup.tokens.iter_mut().for_each(|tokens| tokens.reverse());
        setup.players = [Player::Green, Player::Blue].into_iter().collect();
        setup.turn = Player::Green;

        assert!(HELD_OUT.contains(&Likeness::of(&setup.try_into().unwrap())));
    }
}
