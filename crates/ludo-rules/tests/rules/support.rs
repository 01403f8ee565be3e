//! What the tests share: short ways to write values, and random positions, games and texts.

use ludo_rules::{Dice, Game, HouseRule, Player, PlayerSet, Position, Roll, Rules, Setup, Variant};
use proptest::prelude::*;
use proptest::sample::{Index, select, subsequence};
use proptest::strategy::ValueTree;
use proptest::test_runner::{RngSeed, TestRunner};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// Nothing, a character that means something in our formats, or any printable one.
const NOISE: &str = r"[0-9,:=/ ]?|\PC";

pub fn position(text: &str) -> Position {
    text.parse().unwrap()
}

pub fn roll(pips: u8) -> Roll {
    Roll::new(pips).unwrap()
}

/// Settings under which a property test tries the same cases on every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}

/// Any variant, any house rules that it allows, any colours, and any of them first.
pub fn any_start() -> impl Strategy<Value = Position> {
    start_of(Variant::ALL)
}

pub fn start_of(variants: &'static [Variant]) -> impl Strategy<Value = Position> {
    let house_rules = subsequence(HouseRule::ALL, 0..=HouseRule::ALL.len());
    let colours = subsequence(&Player::ALL, 2..=4);
    let choices = (select(variants), house_rules, colours, any::<Index>());
    choices.prop_map(|(variant, house_rules, colours, first)| {
        start(variant, &house_rules, &colours, *first.get(&colours))
    })
}

fn start(
    variant: Variant,
    house_rules: &[HouseRule],
    colours: &[Player],
    first: Player,
) -> Position {
    let mut rules = Rules::new(variant);
    for &rule in house_rules {
        rules = rules.with(rule, variant.allows(rule));
    }
    let players = if rules.has(HouseRule::Teams) {
        PlayerSet::ALL
    } else {
        colours.iter().copied().collect()
    };

    let mut setup = Setup::new(rules, players);
    setup.turn = first;
    setup.try_into().unwrap()
}

/// Whether players leave a random game.
#[derive(Clone, Copy, PartialEq)]
pub enum Leaving {
    Never,
    NowAndThen,
}

/// A game of random moves, which stops at its end or after `max_events`.
pub fn random_game(start: Position, seed: u64, max_events: usize, leaving: Leaving) -> Game {
    let mut game = Game::from(start);
    let mut dice = Dice::new(seed);
    let mut rng = ChaCha8Rng::seed_from_u64(seed);

    while game.outcome().is_none() && game.events().len() < max_events {
        if leaving == Leaving::NowAndThen && rng.random_ratio(1, 300) {
            someone_leaves(&mut game, &mut rng);
        } else if game.pending_roll().is_none() {
            game.roll(dice.roll()).unwrap();
        } else {
            let moves = game.legal_moves();
            game.play(moves[rng.random_range(0..moves.len())]).unwrap();
        }
    }
    game
}

fn someone_leaves(game: &mut Game, rng: &mut ChaCha8Rng) {
    let playing: Vec<Player> = game.position().playing().iter().collect();
    let player = playing[rng.random_range(0..playing.len())];
    if rng.random() {
        game.resign(player).unwrap();
    } else {
        game.forfeit(player).unwrap();
    }
}

/// Copies of `text`, each with a short part dropped, or replaced by another part or by noise. They
/// are the same on every run.
pub fn damaged_copies(text: &str, count: usize) -> Vec<String> {
    let part = |from: usize, len: usize| -> String { text.chars().skip(from).take(len).collect() };
    let mut runner = TestRunner::deterministic();
    let mut rng = ChaCha8Rng::seed_from_u64(1);

    let mut copies = Vec::new();
    for _ in 0..count {
        let patch = if rng.random() {
            NOISE.new_tree(&mut runner).unwrap().current()
        } else {
            part(rng.random_range(0..text.len()), rng.random_range(4..8))
        };
        let cut_from = rng.random_range(0..text.len());
        let cut_to = cut_from + rng.random_range(0..8);
        copies.push([part(0, cut_from), patch, part(cut_to, text.len())].concat());
    }
    copies
}
