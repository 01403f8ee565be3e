//! Random rules, games and damaged texts, the same in every run.

use morris_rules::{Game, Move, Rules, Variant};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{RngSeed, TestRunner};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use std::cell::Cell;

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}

prop_compose! {
    pub fn any_rules()(
        variant in select(Variant::ALL),
        flying: bool,
        repetition: bool,
        capture_in_mills: bool,
        double_capture: bool,
        move_limit in select(&[None, Some(3), Some(50)][..]),
    ) -> Rules {
        Rules::new(variant)
            .with_flying(flying)
            .with_repetition(repetition)
            .with_capture_in_mills(capture_in_mills)
            .with_double_capture(double_capture)
            .with_move_limit(move_limit)
    }
}

/// A game of random moves, which stops at its end or after `plies`.
pub fn random_game(rules: Rules, seed: u64, plies: usize) -> Game {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut game = Game::new(rules);

    while game.outcome().is_none() && game.moves().len() < plies {
        let moves = game.legal_moves();
        let mv = moves[rng.random_range(0..moves.len())];
        game.play(mv).unwrap();
    }
    game
}

/// A game in which each side mostly builds mills, and closes them only now and then. So it has many
/// moves that close two mills, or leave one for another.
pub fn game_of_mills(rules: Rules, seed: u64) -> Game {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut game = Game::new(rules);

    while game.outcome().is_none() && game.moves().len() < 150 {
        let position = *game.position();
        let mover = position.turn();
        let appeal = |mv: &Move| {
            let after = position.play_unchecked(*mv);
            let is_rare = mv.second_capture().is_some() || after.banned(mover).is_some();
            let own_half = usize::from(mv.to().index() % 8 / 4 == mover.index());
            let threats = after.threats(mover).len();
            9 * usize::from(is_rare) + 2 * own_half + threats + rng.random_range(0..3)
        };
        let mv = game.legal_moves().into_iter().max_by_key(appeal).unwrap();
        game.play(mv).unwrap();
    }
    game
}

/// Replaces some characters of a text with others.
#[derive(Clone, Debug)]
struct Edit {
    at: Index,
    dropped: usize,
    added: String,
}

/// Up to two characters that mean something to a reader, or any printable one.
const ADDED_TEXT: &str = r#"[-=,x/ \n\[\]"{}()0-9a-h.*@]{0,2}|\PC"#;

prop_compose! {
    fn any_edit()(at: Index, dropped in 0..4usize, added in ADDED_TEXT) -> Edit {
        Edit { at, dropped, added }
    }
}

fn apply_edits(text: &str, edits: &[Edit]) -> String {
    let mut chars: Vec<char> = text.chars().collect();
    for edit in edits {
        let start = edit.at.index(chars.len() + 1);
        let end = (start + edit.dropped).min(chars.len());
        chars.splice(start..end, edit.added.chars());
    }
    chars.into_iter().collect()
}

/// Something like `text`, with a few characters replaced, dropped or added.
fn damaged(text: &'static str) -> impl Strategy<Value = String> {
    prop::collection::vec(any_edit(), 1..4).prop_map(move |edits| apply_edits(text, &edits))
}

/// Damages `text` in `cases` ways. Whatever `read` still accepts must pass `check`.
///
/// It also demands that some texts are accepted and some refused. Otherwise a reader that refused
/// everything, or ignored its input, would pass.
#[track_caller]
pub fn check_damaged<T, E>(
    text: &'static str,
    cases: u32,
    read: impl Fn(&str) -> Result<T, E>,
    check: impl Fn(&T),
) {
    let accepted = Cell::new(0);
    let verdict = TestRunner::new(seeded(cases)).run(&damaged(text), |text| {
        if let Ok(value) = read(&text) {
            check(&value);
            accepted.set(accepted.get() + 1);
        }
        Ok(())
    });

    verdict.unwrap();
    assert!(accepted.get() > 0, "every damaged text was refused");
    assert!(accepted.get() < cases, "every damaged text was accepted");
}
