//! Symmetries, and the canonical positions and keys that are built on them.

use crate::support::{any_rules, random_game, seeded};
use morris_rules::{Board, Game, Point, PointSet, Symmetry};
use proptest::prelude::*;
use std::collections::HashSet;

#[test]
fn the_sixteen_symmetries_differ_and_can_be_undone() {
    let board = Board::STANDARD;
    let set = PointSet::from([Point::A7, Point::D7]);

    let mut images = HashSet::new();
    for symmetry in Symmetry::all() {
        let image = symmetry.map_set(board, set);
        assert_eq!(symmetry.inverse().map_set(board, image), set);
        images.insert(image);
    }
    assert_eq!(images.len(), 16);
}

fn check_images(game: &Game) {
    let board = game.rules().board();
    let canonical = game.position().canonical();

    let mut images = Vec::new();
    for symmetry in Symmetry::all() {
        let mut image = *game.start();
        for &mv in game.moves() {
            image = image.play(symmetry.map_move(board, mv)).unwrap();
        }

        assert_eq!(image, game.position().transformed(symmetry));
        assert_eq!(image.canonical(), canonical);
        assert_eq!(image.canonical().key(), canonical.key());
        images.push(image);
    }
    assert!(images.contains(&canonical), "{canonical} is no image");

    let distinct_images: HashSet<_> = images.iter().collect();
    let distinct_keys: HashSet<_> = images.iter().map(|image| image.key()).collect();
    assert_eq!(distinct_keys.len(), distinct_images.len());
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn symmetries_map_games_to_games(rules in any_rules(), seed: u64) {
        check_images(&random_game(rules, seed, 60));
    }
}
