//! The rules once more, as plainly as they can be written, to check the bitboards against.

use crate::support::{any_rules, game_of_mills, random_game, seeded};
use morris_rules::{Game, Move, Player, Point, Position, Rules, Variant};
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
        Variant::TwelveMens | Variant::Morabaraba => {
            [OUTER, MIDDLE, INNER, SPOKES, DIAGONALS].concat()
        }
        _ => [OUTER, MIDDLE, INNER, SPOKES].concat(),
    };
    lines.iter().map(|line| line.split(' ').collect()).collect()
}

fn men_each(variant: Variant) -> usize {
    match variant {
        Variant::ThreeMens => 3,
        Variant::SixMens => 6,
        Variant::TwelveMens | Variant::Morabaraba => 12,
        Variant::Lasker => 10,
        _ => 9,
    }
}

#[derive(Clone)]
struct PlainMove {
    from: Option<Name>,
    to: Name,
    victims: Vec<Name>,
}

impl PlainMove {
    fn to_move(&self) -> Move {
        let point = |name: Name| name.parse::<Point>().unwrap();
        let mut mv = Move::new(self.from.map(point), point(self.to), None);
        for victim in &self.victims {
            mv = mv.with_capture(point(victim)).unwrap();
        }
        mv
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
    banned: [Option<(Name, Name)>; 2],
}

struct PlainGame {
    rules: Rules,
    lines: Vec<Line>,
    now: State,
    earlier: Vec<State>,
    quiet: u16,
    /// Each player's last move, if it left one mill and closed another.
    swings: [Option<(Name, Name)>; 2],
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
                banned: [None; 2],
            },
            earlier: Vec::new(),
            quiet: 0,
            swings: [None; 2],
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

    fn mills_through(&self, men: &[Name], man: Name) -> usize {
        self.lines
            .iter()
            .filter(|line| line.len() == 3 && line.contains(&man))
            .filter(|line| line.iter().all(|point| men.contains(point)))
            .count()
    }

    fn is_in_mill(&self, men: &[Name], man: Name) -> bool {
        self.mills_through(men, man) > 0
    }

    fn has_mill(&self, player: Player) -> bool {
        let men = self.men(player);
        men.iter().any(|man| self.is_in_mill(&men, man))
    }

    /// The men that a new mill may capture, once those in `gone` have been.
    fn victims(&self, gone: &[Name]) -> Vec<Name> {
        if self.rules.variant() == Variant::ThreeMens {
            return Vec::new();
        }

        let mut enemy = self.men(self.now.turn.opponent());
        enemy.retain(|man| !gone.contains(man));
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

    /// Each sequence of captures that a move may make which closes so many mills.
    fn captures(&self, mills: usize) -> Vec<Vec<Name>> {
        let firsts = self.victims(&[]);
        if mills == 0 || firsts.is_empty() {
            return vec![Vec::new()];
        }

        let mut captures = Vec::new();
        for first in firsts {
            let seconds = self.victims(&[first]);
            let has_won = self.men_left(self.now.turn.opponent()) - 1 < 3;
            if mills < 2 || !self.rules.double_capture() || has_won || seconds.is_empty() {
                captures.push(vec![first]);
            } else {
                captures.extend(seconds.into_iter().map(|second| vec![first, second]));
            }
        }
        captures
    }

    fn men_left(&self, player: Player) -> usize {
        self.men(player).len() + self.hand(player)
    }

    fn men_after(&self, player: Player, from: Option<Name>, to: Name) -> Vec<Name> {
        let mut after = self.men(player);
        after.retain(|&man| Some(man) != from);
        after.push(to);
        after
    }

    /// The way back from the player's last move, if that is open and would close a mill.
    fn ban(&self, player: Player) -> Option<(Name, Name)> {
        let (to, from) = self.swings[player.index()]?;
        let is_open = self.now.men.get(from) == Some(&player) && !self.now.men.contains_key(to);
        let closes = self.is_in_mill(&self.men_after(player, Some(from), to), to);
        (self.rules.variant() == Variant::Morabaraba && is_open && closes).then_some((from, to))
    }

    /// Two captures are listed in each order that is legal.
    fn moves(&self) -> Vec<PlainMove> {
        let mover = self.now.turn;
        let own = self.men(mover);

        let mut moves = Vec::new();
        for to in self.empty_points() {
            for from in self.origins(&own, to) {
                if from.is_some_and(|from| self.ban(mover) == Some((from, to))) {
                    continue;
                }
                let mills = self.mills_through(&self.men_after(mover, from, to), to);
                for victims in self.captures(mills) {
                    moves.push(PlainMove { from, to, victims });
                }
            }
        }
        moves
    }

    fn status(&self) -> Status {
        let mover = self.now.turn;
        let other = mover.opponent();

        if self.men_left(mover) < 3 {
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
        let has_three_men = self.men_left(mover) == 3 || self.men_left(other) == 3;
        if self.rules.variant() == Variant::Morabaraba && has_three_men && self.quiet >= 20 {
            return Status::Drawn;
        }
        Status::Ongoing
    }

    fn play(&mut self, mv: &PlainMove) {
        let mover = self.now.turn;
        self.earlier.push(self.now.clone());

        let is_counting = self.now.hands == [0, 0] || self.rules.variant() == Variant::Lasker;
        if is_counting && mv.from.is_some() && mv.victims.is_empty() {
            self.quiet += 1;
        } else {
            self.quiet = 0;
        }

        let closes = self.is_in_mill(&self.men_after(mover, mv.from, mv.to), mv.to);
        let left_mill = mv
            .from
            .filter(|from| self.is_in_mill(&self.men(mover), from));
        self.swings[mover.index()] = left_mill.filter(|_| closes).map(|from| (from, mv.to));

        if let Some(from) = mv.from {
            self.now.men.remove(from);
        } else {
            self.now.hands[mover.index()] -= 1;
        }
        for victim in &mv.victims {
            self.now.men.remove(victim);
        }
        self.now.men.insert(mv.to, mover);
        self.now.turn = mover.opponent();
        self.now.banned = Player::ALL.map(|player| self.ban(player));
    }
}

/// Checks each way of asking a position for its moves.
fn check_moves(position: &Position, mut expected: Vec<Move>) {
    let legal_orders: BTreeSet<String> = expected.iter().map(Move::to_string).collect();
    for mv in &expected {
        assert_eq!(position.check(*mv), Ok(()), "{mv} in {position}");
    }
    expected.sort_unstable();
    expected.dedup();

    let mut moves = position.legal_moves().to_vec();
    let ids: BTreeSet<u16> = moves.iter().map(|mv| mv.bits()).collect();
    assert_eq!(ids.len(), moves.len(), "{position}");
    for mv in &moves {
        assert!(legal_orders.contains(&mv.to_string()), "{mv} in {position}");
    }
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
    check_played(&random_game(rules, seed, 150));
}

fn check_played(game: &Game) {
    let mut plain = PlainGame::new(game.rules());

    for (position, &played) in game.positions().iter().zip(game.moves()) {
        assert_eq!(plain.status(), Status::Ongoing, "{position}");
        assert_eq!(position.quiet(), plain.quiet, "{position}");

        let plain_moves = plain.moves();
        let moves: Vec<Move> = plain_moves.iter().map(|mv| mv.to_move()).collect();
        let index = moves.iter().position(|&mv| mv == played).unwrap();
        check_moves(position, moves);

        plain.play(&plain_moves[index]);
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

#[test]
fn games_with_many_bans_and_double_captures_agree_move_by_move() {
    let mut bans = 0;
    let mut double_captures = 0;
    for rules in ["double-capture", "morabaraba", "morabaraba,double-capture"] {
        for seed in 0..25 {
            let game = game_of_mills(rules.parse().unwrap(), seed);
            check_played(&game);
            let positions = game.positions().iter();
            bans += positions.filter_map(|it| it.banned(it.turn())).count();
            double_captures += game
                .moves()
                .iter()
                .filter_map(|it| it.second_capture())
                .count();
        }
    }
    assert!(
        bans >= 10 && double_captures >= 10,
        "{bans} {double_captures}"
    );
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
