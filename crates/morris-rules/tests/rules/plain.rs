//! The rules once more, as plainly as they can be written, to check the bitboards against.

use crate::support::{any_rules, random_game, seeded};
use morris_rules::{Move, Player, Point, Position, Rules, Variant};
use proptest::prelude::*;
use std::collections::{BTreeMap, BTreeSet};

/// A point, by its name.
type Name = &'static str;
/// Points that follow each other along a straight line.
type Line = Vec<Name>;

const OUTER: [&str; 4] = ["a7 d7 g7", "g7 g4 g1", "g1 d1 a1", "a1 a4 a7"];
const MIDDLE: [&str; 4] = ["b6 d6 f6", "f6 f4 f2", "f2 d2 b2", "b2 b4 b6"];
const INNER: [&str; 4] = ["c5 d5 e5", "e5 e4 e3", "e3 d3 c3", "c3 c4 c5"];
const SPOKES: [&str; 4] = ["d7 d6 d5", "g4 f4 e4", "d1 d2 d3", "a4 b4 c4"];
const SHORT_SPOKES: [&str; 4] = ["d7 d6", "g4 f4", "d1 d2", "a4 b4"];
const DIAGONALS: [&str; 4] = ["a7 b6 c5", "g7 f6 e5", "g1 f2 e3", "a1 b2 c3"];
const THROUGH_CENTRE: [&str; 4] = ["a7 d4 g1", "g7 d4 a1", "d7 d4 d1", "a4 d4 g4"];

fn lines(variant: Variant) -> Vec<Line> {
    let lines = match variant {
        Variant::ThreeMens => [OUTER, THROUGH_CENTRE].concat(),
        Variant::SixMens => [OUTER, MIDDLE, SHORT_SPOKES].concat(),
        Variant::TwelveMens => [OUTER, MIDDLE, INNER, SPOKES, DIAGONALS].concat(),
        _ => [OUTER, MIDDLE, INNER, SPOKES].concat(),
    };
    lines.iter().map(|line| line.split(' ').collect()).collect()
}

fn men_each(variant: Variant) -> usize {
    match variant {
        Variant::ThreeMens => 3,
        Variant::SixMens => 6,
        Variant::TwelveMens => 12,
        Variant::Lasker => 10,
        _ => 9,
    }
}

#[derive(Clone, Copy)]
struct PlainMove {
    from: Option<Name>,
    to: Name,
    victim: Option<Name>,
}

impl PlainMove {
    fn to_move(self) -> Move {
        let point = |name: Name| name.parse::<Point>().unwrap();
        Move::new(self.from.map(point), point(self.to), self.victim.map(point))
    }
}

#[derive(Debug, PartialEq)]
enum Status {
    Ongoing,
    Won(Player),
    Drawn,
}

/// All that has to come back for a position to count as repeated.
#[derive(Clone, PartialEq)]
struct State {
    men: BTreeMap<Name, Player>,
    hands: [usize; 2],
    turn: Player,
}

struct PlainGame {
    rules: Rules,
    lines: Vec<Line>,
    now: State,
    earlier: Vec<State>,
    quiet: u16,
}

impl PlainGame {
    fn new(rules: Rules) -> Self {
        Self {
            rules,
            lines: lines(rules.variant()),
            now: State {
                men: BTreeMap::new(),
                hands: [men_each(rules.variant()); 2],
                turn: Player::White,
            },
            earlier: Vec::new(),
            quiet: 0,
        }
    }

    fn men(&self, player: Player) -> Vec<Name> {
        let mut men = Vec::new();
        for (&point, &owner) in &self.now.men {
            if owner == player {
                men.push(point);
            }
        }
        men
    }

    fn hand(&self, player: Player) -> usize {
        self.now.hands[player.index()]
    }

    fn empty_points(&self) -> BTreeSet<Name> {
        let points = self.lines.iter().flatten().copied();
        points
            .filter(|point| !self.now.men.contains_key(point))
            .collect()
    }

    fn are_adjacent(&self, a: Name, b: Name) -> bool {
        let mut steps = self.lines.iter().flat_map(|line| line.windows(2));
        steps.any(|step| step == [a, b] || step == [b, a])
    }

    fn is_in_mill(&self, men: &[Name], man: Name) -> bool {
        self.lines
            .iter()
            .filter(|line| line.len() == 3 && line.contains(&man))
            .any(|line| line.iter().all(|point| men.contains(point)))
    }

    fn has_mill(&self, player: Player) -> bool {
        let men = self.men(player);
        men.iter().any(|man| self.is_in_mill(&men, man))
    }

    /// The men that a new mill may capture.
    fn victims(&self) -> Vec<Name> {
        if self.rules.variant() == Variant::ThreeMens {
            return Vec::new();
        }

        let enemy = self.men(self.now.turn.opponent());
        let mut loose = enemy.clone();
        loose.retain(|man| !self.is_in_mill(&enemy, man));

        if loose.is_empty() || self.rules.capture_in_mills() {
            enemy
        } else {
            loose
        }
    }

    /// Where a man can come from to reach `to`. `None` is the hand.
    fn origins(&self, own: &[Name], to: Name) -> Vec<Option<Name>> {
        let hand = self.hand(self.now.turn);
        let may_move = hand == 0 || self.rules.variant() == Variant::Lasker;
        let may_fly = hand == 0 && own.len() == 3 && self.rules.flying();

        let mut origins = Vec::new();
        if hand > 0 {
            origins.push(None);
        }
        for &from in own {
            if may_move && (may_fly || self.are_adjacent(from, to)) {
                origins.push(Some(from));
            }
        }
        origins
    }

    fn moves(&self) -> Vec<PlainMove> {
        let own = self.men(self.now.turn);
        let victims = self.victims();

        let mut moves = Vec::new();
        for to in self.empty_points() {
            for from in self.origins(&own, to) {
                let mut after = own.clone();
                after.retain(|&man| Some(man) != from);
                after.push(to);

                if self.is_in_mill(&after, to) && !victims.is_empty() {
                    for &victim in &victims {
                        let victim = Some(victim);
                        moves.push(PlainMove { from, to, victim });
                    }
                } else {
                    let victim = None;
                    moves.push(PlainMove { from, to, victim });
                }
            }
        }
        moves
    }

    fn status(&self) -> Status {
        let mover = self.now.turn;
        let other = mover.opponent();

        if self.men(mover).len() + self.hand(mover) < 3 {
            return Status::Won(other);
        }
        if self.rules.variant() == Variant::ThreeMens && self.has_mill(other) {
            return Status::Won(other);
        }
        if self.empty_points().is_empty() {
            return Status::Drawn;
        }
        if self.moves().is_empty() {
            return Status::Won(other);
        }

        let seen_before = self.earlier.iter().filter(|&state| *state == self.now);
        if self.rules.repetition() && seen_before.count() >= 2 {
            return Status::Drawn;
        }
        if let Some(limit) = self.rules.move_limit()
            && self.quiet >= 2 * limit
        {
            return Status::Drawn;
        }
        Status::Ongoing
    }

    fn play(&mut self, mv: PlainMove) {
        let mover = self.now.turn;
        self.earlier.push(self.now.clone());

        let is_counting = self.now.hands == [0, 0] || self.rules.variant() == Variant::Lasker;
        if is_counting && mv.from.is_some() && mv.victim.is_none() {
            self.quiet += 1;
        } else {
            self.quiet = 0;
        }

        if let Some(from) = mv.from {
            self.now.men.remove(from);
        } else {
            self.now.hands[mover.index()] -= 1;
        }
        if let Some(victim) = mv.victim {
            self.now.men.remove(victim);
        }
        self.now.men.insert(mv.to, mover);
        self.now.turn = mover.opponent();
    }
}

/// Checks each way of asking a position for its moves.
fn check_moves(position: &Position, mut expected: Vec<Move>) {
    expected.sort_unstable();

    let mut moves = position.legal_moves().to_vec();
    moves.sort_unstable();
    assert_eq!(moves, expected, "{position}");
    assert_eq!(position.move_count(), expected.len(), "{position}");

    let mut captures = Vec::new();
    position.for_each_capture(|mv| captures.push(mv));
    captures.sort_unstable();
    expected.retain(|mv| mv.capture().is_some());
    assert_eq!(captures, expected, "{position}");
}

/// Follows a random game under the plain rules, and compares the two at every ply.
fn check_game(rules: Rules, seed: u64) {
    let game = random_game(rules, seed, 150);
    let mut plain = PlainGame::new(rules);

    for (position, &played) in game.positions().iter().zip(game.moves()) {
        assert_eq!(plain.status(), Status::Ongoing, "{position}");
        assert_eq!(position.quiet(), plain.quiet, "{position}");

        let plain_moves = plain.moves();
        let moves: Vec<Move> = plain_moves.iter().map(|mv| mv.to_move()).collect();
        let index = moves.iter().position(|&mv| mv == played).unwrap();
        check_moves(position, moves);

        plain.play(plain_moves[index]);
    }

    let status = match game.outcome() {
        Some(outcome) => outcome.winner().map_or(Status::Drawn, Status::Won),
        None => Status::Ongoing,
    };
    assert_eq!(status, plain.status(), "{}", game.position());
}

#[test]
#[ignore = "slow"]
fn thousands_of_standard_games_agree_move_by_move() {
    for seed in 0..2000 {
        check_game(Rules::STANDARD, seed);
    }
}

fn check_games_under_any_rules(cases: u32) {
    proptest!(seeded(cases), |(rules in any_rules(), seed in any::<u64>())| {
        check_game(rules, seed);
    });
}

#[test]
fn games_under_any_rules_agree_move_by_move() {
    check_games_under_any_rules(100);
}

#[test]
#[ignore = "slow"]
fn a_thousand_games_under_any_rules_agree_move_by_move() {
    check_games_under_any_rules(1000);
}
