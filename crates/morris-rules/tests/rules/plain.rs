//! The rules once more, as plainly as they can be written, to check the bitboards against.

use crate::{any_rules, random_game, seeded};
use morris_rules::{Move, Player, Rules, Variant};
use proptest::prelude::*;
use std::collections::BTreeMap;

const OUTER: &str = "a7 d7 g7,g7 g4 g1,g1 d1 a1,a1 a4 a7";
const MIDDLE: &str = "b6 d6 f6,f6 f4 f2,f2 d2 b2,b2 b4 b6";
const INNER: &str = "c5 d5 e5,e5 e4 e3,e3 d3 c3,c3 c4 c5,d7 d6 d5,g4 f4 e4,d1 d2 d3,a4 b4 c4";

type Name = &'static str;

#[derive(Clone, PartialEq)]
struct State {
    men: BTreeMap<Name, usize>,
    hands: [u8; 2],
    turn: usize,
}

struct Plain {
    rules: Rules,
    lines: Vec<Vec<Name>>,
    now: State,
    quiet: u16,
    seen: Vec<State>,
}

impl Plain {
    fn new(rules: Rules) -> Self {
        let (lines, men) = match rules.variant() {
            Variant::ThreeMens => (vec![OUTER, "a7 d4 g1,g7 d4 a1,d7 d4 d1,a4 d4 g4"], 3),
            Variant::SixMens => (vec![OUTER, MIDDLE, "d7 d6,g4 f4,d1 d2,a4 b4"], 6),
            Variant::TwelveMens => (
                vec![OUTER, MIDDLE, INNER, "a7 b6 c5,g7 f6 e5,g1 f2 e3,a1 b2 c3"],
                12,
            ),
            Variant::Lasker => (vec![OUTER, MIDDLE, INNER], 10),
            _ => (vec![OUTER, MIDDLE, INNER], 9),
        };
        let lines = lines
            .into_iter()
            .flat_map(|text| text.split(','))
            .map(|line| line.split(' ').collect())
            .collect();
        Self {
            rules,
            lines,
            now: State {
                men: BTreeMap::new(),
                hands: [men; 2],
                turn: 0,
            },
            quiet: 0,
            seen: Vec::new(),
        }
    }

    fn men(&self, side: usize) -> Vec<Name> {
        self.now
            .men
            .iter()
            .filter(|&(_, &owner)| owner == side)
            .map(|(&point, _)| point)
            .collect()
    }

    fn in_mill(&self, men: &[Name], point: Name) -> bool {
        self.lines.iter().any(|line| {
            line.len() == 3 && line.contains(&point) && line.iter().all(|point| men.contains(point))
        })
    }

    fn empty(&self) -> Vec<Name> {
        let mut points: Vec<Name> = self
            .lines
            .concat()
            .into_iter()
            .filter(|point| !self.now.men.contains_key(point))
            .collect();
        points.sort_unstable();
        points.dedup();
        points
    }

    fn moves(&self) -> Vec<(Option<Name>, Name, Option<Name>)> {
        let (own, enemy, hand) = (
            self.men(self.now.turn),
            self.men(1 - self.now.turn),
            self.now.hands[self.now.turn],
        );
        let adjacent = |a, b| {
            self.lines
                .iter()
                .any(|line| line.windows(2).any(|pair| pair == [a, b] || pair == [b, a]))
        };
        let flies = hand == 0 && own.len() == 3 && self.rules.flying();
        let mut victims: Vec<Name> = enemy
            .iter()
            .copied()
            .filter(|man| !self.in_mill(&enemy, man))
            .collect();
        if victims.is_empty() || self.rules.capture_in_mills() {
            victims = enemy;
        }
        let mut moves = Vec::new();
        for to in self.empty() {
            let slides = own.iter().filter(|&&from| {
                (hand == 0 || self.rules.variant() == Variant::Lasker)
                    && (flies || adjacent(from, to))
            });
            for from in slides
                .map(|&from| Some(from))
                .chain((hand > 0).then_some(None))
            {
                let after: Vec<Name> = own
                    .iter()
                    .copied()
                    .filter(|&man| Some(man) != from)
                    .chain([to])
                    .collect();
                if self.in_mill(&after, to)
                    && !victims.is_empty()
                    && self.rules.variant() != Variant::ThreeMens
                {
                    moves.extend(victims.iter().map(|&victim| (from, to, Some(victim))));
                } else {
                    moves.push((from, to, None));
                }
            }
        }
        moves
    }

    /// `Some(None)` is a draw.
    fn result(&self) -> Option<Option<usize>> {
        let (mover, other) = (self.now.turn, 1 - self.now.turn);
        let first_mill = self.rules.variant() == Variant::ThreeMens
            && self
                .men(other)
                .iter()
                .any(|man| self.in_mill(&self.men(other), man));
        if self.men(mover).len() + usize::from(self.now.hands[mover]) < 3 || first_mill {
            Some(Some(other))
        } else if self.empty().is_empty() {
            Some(None)
        } else if self.moves().is_empty() {
            Some(Some(other))
        } else {
            let repeated = self.rules.repetition()
                && self.seen.iter().filter(|&state| *state == self.now).count() >= 2;
            (repeated
                || self
                    .rules
                    .move_limit()
                    .is_some_and(|limit| self.quiet >= 2 * limit))
            .then_some(None)
        }
    }

    fn play(&mut self, (from, to, victim): (Option<Name>, Name, Option<Name>)) {
        self.seen.push(self.now.clone());
        let counts = self.now.hands == [0, 0] || self.rules.variant() == Variant::Lasker;
        self.quiet = if counts && from.is_some() && victim.is_none() {
            self.quiet + 1
        } else {
            0
        };
        self.now.hands[self.now.turn] -= u8::from(from.is_none());
        self.now
            .men
            .retain(|&point, _| Some(point) != from && Some(point) != victim);
        self.now.men.insert(to, self.now.turn);
        self.now.turn = 1 - self.now.turn;
    }
}

fn agree(rules: Rules, seed: u64) {
    let (game, mut plain) = (random_game(rules, seed, 150), Plain::new(rules));
    let parse = |(from, to, victim): (Option<Name>, Name, Option<Name>)| {
        Move::new(
            from.map(|from| from.parse().unwrap()),
            to.parse().unwrap(),
            victim.map(|victim| victim.parse().unwrap()),
        )
    };
    for (position, &played) in game.positions().iter().zip(game.moves()) {
        let moves = plain.moves();
        let (mut expected, mut found) = (
            moves.iter().copied().map(parse).collect::<Vec<_>>(),
            position.legal_moves().to_vec(),
        );
        let chosen = moves[expected.iter().position(|&mv| mv == played).unwrap()];
        expected.sort_unstable();
        found.sort_unstable();
        assert_eq!(
            (plain.result(), plain.quiet, &expected),
            (None, position.quiet(), &found),
            "{position}"
        );
        assert_eq!(position.move_count(), found.len());
        plain.play(chosen);
    }
    assert_eq!(
        game.outcome()
            .map(|outcome| outcome.winner().map(Player::index)),
        plain.result(),
        "{}",
        game.position()
    );
}

#[test]
fn thousands_of_standard_games_agree_move_by_move() {
    (0..2000).for_each(|seed| agree(Rules::STANDARD, seed));
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn games_under_any_rules_agree_move_by_move(rules in any_rules(), seed: u64) {
        agree(rules, seed);
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn checking_accepts_exactly_the_listed_moves(rules in any_rules(), seed: u64, plies in 0..80usize) {
        let position = *random_game(rules, seed, plies).position();
        let legal = position.legal_moves();
        for mv in (0..=u16::MAX).filter_map(Move::from_bits) {
            prop_assert_eq!(position.check(mv).is_ok(), legal.contains(&mv), "{} in {}", mv, position);
            // Meaningless after an illegal move, but no panic.
            std::hint::black_box(position.play_unchecked(mv).move_count());
        }
    }
}
