//! A guide follows the rules in force.

use crate::helpers::{Driven, morris_with};
use game_session::Language::English;
use game_session::picture::{Picture, Role};
use game_session::{GameSession, Guide, ludo};
use ludo_rules::HouseRule;
use morris_rules::Variant;

fn words(guide: &Guide) -> String {
    let pages = guide
        .pages
        .iter()
        .flat_map(|page| [&*page.title, &page.text]);
    pages
        .chain([&*guide.about, &guide.typing])
        .collect::<Vec<_>>()
        .join(" ")
        .to_lowercase()
}

fn count(picture: &Picture, roles: &[Role]) -> usize {
    picture
        .shapes
        .iter()
        .filter(|shape| roles.contains(&shape.role))
        .count()
}

#[test]
fn every_morris_tip_has_a_picture_of_the_board_in_play() {
    for variant in Variant::ALL {
        let mut session = morris_with(&format!("variant={variant}"));
        let board = count(&session.look().picture, &[Role::Point, Role::Line]);
        for page in session.guide(English).pages {
            let picture = page.picture.expect(&page.title);
            assert_eq!(
                count(&picture, &[Role::Point, Role::Line]),
                board,
                "{}",
                page.title
            );
        }
    }
}

#[test]
fn a_morris_guide_says_nothing_that_does_not_hold() {
    for (choices, absent, present) in [
        ("", "diagonal", "50 moves each"),
        ("limit=none", "moves each", "no number of moves"),
        ("limit=30", "50", "30 moves each"),
        ("no-flying", "fly to any", "still move one step"),
        ("capture-in-mills", "is safe", "even one that stands"),
        ("variant=three-mens", "captur", "centre"),
        ("variant=three-mens", "enemy man", "three men"),
        ("variant=six-mens", "middle square", "swing"),
        ("variant=twelve-mens", "corners two", "diagonals"),
        ("variant=lasker", "when all are placed", "instead"),
    ] {
        let words = words(&morris_with(choices).guide(English));
        assert!(
            !words.contains(absent) && words.contains(present),
            "{choices}: {words}"
        );
    }
}

#[test]
fn a_ludo_guide_follows_each_house_rule() {
    for rule in HouseRule::ALL {
        let mut session = ludo::Session::open((), 1);
        let stars = count(
            &session.obey(&format!("new {rule}")).look().picture,
            &[Role::Star],
        );
        let guide = session.guide(English);
        for page in &guide.pages[session.look().rules.len()..] {
            assert_eq!(
                count(page.picture.as_ref().expect(&page.title), &[Role::Star]),
                stars
            );
        }

        let absent = match rule {
            HouseRule::Blockades | HouseRule::Walls => "whole stack",
            HouseRule::NoSafeSquares => "on a star",
            HouseRule::TakeBack => "two moves stand",
            HouseRule::Teams => "two sit opposite",
            _ => continue,
        };
        assert!(!words(&guide).contains(absent), "{rule}");
        assert!(words(&ludo::Session::open((), 1).guide(English)).contains(absent));
    }
}
