//! The rules once more, as plainly as they can be written, to check the fast ones against.

use crate::support::{Leaving, any_start, random_game, seeded};
use ludo_rules::{HouseRule, Move, Player, Position, Roll, Rules, Token, Variant};
use proptest::prelude::*;

const YARD: i32 = -1;
const HOME: i32 = 56;
const STARS: [i32; 8] = [0, 8, 13, 21, 26, 34, 39, 47];

/// A game in progress. Players and tokens are their indices, and an answer of `None` is a pass.
struct Plain {
    rules: Rules,
    seated: Vec<usize>,
    tokens: [[i32; 4]; 4],
    at_turn_start: [[i32; 4]; 4],
    turn: usize,
    sixes: u8,
    finished: Vec<usize>,
}

impl Plain {
    fn new(start: &Position) -> Self {
        Self {
            rules: start.rules(),
            seated: start.players().iter().map(Player::index).collect(),
            tokens: plain_tokens(start),
            at_turn_start: plain_tokens(start),
            turn: start.turn().index(),
            sixes: 0,
            finished: Vec::new(),
        }
    }

    fn is(&self, variant: Variant) -> bool {
        self.rules.variant() == variant
    }

    /// The square of the shared track that a player's token is on, if any.
    fn square(&self, player: usize, progress: i32) -> Option<i32> {
        let (lap, last) = match self.rules.variant() {
            Variant::CaNgua => (56, 55),
            Variant::Maedn => (40, 39),
            _ => (52, 50),
        };
        if !(0..=last).contains(&progress) {
            return None;
        }
        Some((lap / 4 * player as i32 + progress) % lap)
    }

    fn is_safe(&self, square: i32) -> bool {
        self.is(Variant::Ludo)
            && !self.rules.has(HouseRule::NoSafeSquares)
            && STARS.contains(&square)
    }

    fn is_third_six(&self, roll: i32) -> bool {
        roll == 6 && self.sixes == 2
    }

    fn enemies(&self) -> Vec<usize> {
        let mut enemies = vec![(self.turn + 1) % 4, (self.turn + 3) % 4];
        if !self.rules.has(HouseRule::Teams) {
            enemies.push((self.turn + 2) % 4);
        }
        enemies
    }

    /// Those of a player's tokens that are on a square.
    fn tokens_on(&self, player: usize, at: i32) -> Vec<usize> {
        (0..4)
            .filter(|&token| self.square(player, self.tokens[player][token]) == Some(at))
            .collect()
    }

    fn has_enemy_pair(&self, at: i32) -> bool {
        self.enemies()
            .into_iter()
            .any(|enemy| self.tokens_on(enemy, at).len() >= 2)
    }

    fn is_blocked(&self, from: i32, to: i32) -> bool {
        let walls = self.rules.has(HouseRule::Walls);
        let blockades = walls || self.rules.has(HouseRule::Blockades);

        let cannot_land = blockades
            && self
                .square(self.turn, to)
                .is_some_and(|at| !self.is_safe(at) && self.has_enemy_pair(at));
        let mut passed = (from + 1..to).filter_map(|step| self.square(self.turn, step));
        let cannot_pass = walls && passed.any(|at| self.has_enemy_pair(at));
        cannot_land || cannot_pass
    }

    /// Where a token goes, or `None` if it cannot move.
    fn destination(&self, token: usize, roll: i32) -> Option<i32> {
        let own = self.tokens[self.turn];
        let from = own[token];
        let one_will_do = self.rules.has(HouseRule::OneOrSix) || self.is(Variant::CaNgua);
        let opens_yard = roll == 6 || (roll == 1 && one_will_do);
        if self.is_third_six(roll) || (from == YARD && !opens_yard) {
            return None;
        }

        let to = if from == YARD { 0 } else { from + roll };
        match self.rules.variant() {
            Variant::CaNgua => self.horses_destination(from, to, roll),
            Variant::Maedn => (to <= 43 && !own.contains(&to)).then_some(to),
            _ => (to <= HOME && !self.is_blocked(from, to)).then_some(to),
        }
    }

    fn horses_destination(&self, from: i32, mut to: i32, roll: i32) -> Option<i32> {
        const DOOR: i32 = 55;

        if from > DOOR {
            to = from + 1;
            if roll != to - DOOR {
                return None;
            }
        } else if from < DOOR && to > DOOR {
            return None;
        }

        let has_own = |step| self.tokens[self.turn].contains(&step);
        let has_enemy = |step| {
            let is_there = |at, enemy| !self.tokens_on(enemy, at).is_empty();
            let square = self.square(self.turn, step);
            square.is_some_and(|at| self.enemies().into_iter().any(|it| is_there(at, it)))
        };
        let passes = (from + 1..to).any(|step| has_own(step) || has_enemy(step));
        (!passes && !has_own(to)).then_some(to)
    }

    fn has_finished(&self) -> bool {
        let mut own = self.tokens[self.turn];
        own.sort_unstable();
        match self.rules.variant() {
            Variant::CaNgua => own == [58, 59, 60, 61],
            Variant::Maedn => own == [40, 41, 42, 43],
            _ => own == [HOME; 4],
        }
    }

    fn answers(&self, roll: i32) -> Vec<Option<usize>> {
        let own = self.tokens[self.turn];
        let mut moves: Vec<usize> = (0..4).collect();
        moves.retain(|&token| self.destination(token, roll).is_some());

        if self.is(Variant::Maedn) && own.contains(&YARD) {
            let can_move_from = |place: &i32| moves.iter().any(|&token| own[token] == *place);
            if let Some(place) = [0, YARD].into_iter().find(can_move_from) {
                moves.retain(|&token| own[token] == place);
            }
        }
        if moves.is_empty() {
            return vec![None];
        }
        moves.into_iter().map(Some).collect()
    }

    /// Captures what the mover meets on landing at `to`. Returns how many tokens that was.
    fn capture(&mut self, to: i32) -> usize {
        let Some(at) = self.square(self.turn, to) else {
            return 0;
        };
        if self.is_safe(at) {
            return 0;
        }

        let mut captured = 0;
        for enemy in self.enemies() {
            for token in self.tokens_on(enemy, at) {
                self.tokens[enemy][token] = YARD;
                captured += 1;
            }
        }
        captured
    }

    /// Returns how many tokens were captured.
    fn play(&mut self, answer: Option<usize>, roll: i32) -> usize {
        let mut rolls_again = roll == 6 && self.sixes < 2;
        rolls_again |= roll == 1 && self.is(Variant::CaNgua);
        let mut captured = 0;

        if let Some(token) = answer {
            let to = self.destination(token, roll).unwrap();
            captured = self.capture(to);
            self.tokens[self.turn][token] = to;
            rolls_again |= captured > 0 && self.rules.has(HouseRule::CaptureBonus);
            rolls_again |= to == HOME && self.rules.has(HouseRule::HomeBonus);
        } else if self.is_third_six(roll) && self.rules.has(HouseRule::TakeBack) {
            self.tokens = self.at_turn_start;
        }

        if self.has_finished() {
            self.finished.push(self.turn);
            rolls_again = false;
        }

        if rolls_again && roll == 6 && self.is(Variant::Ludo) {
            self.sixes += 1;
        } else {
            self.sixes = 0;
        }
        if !rolls_again {
            self.end_turn();
        }
        captured
    }

    fn end_turn(&mut self) {
        self.turn = (1..=4)
            .map(|later| (self.turn + later) % 4)
            .find(|next| self.seated.contains(next) && !self.finished.contains(next))
            .unwrap();
        self.at_turn_start = self.tokens;
    }

    /// The players with a place, best first, or `None` while the game goes on.
    fn places(&self) -> Option<Vec<usize>> {
        if self.rules.has(HouseRule::Teams) {
            return [vec![0, 2], vec![1, 3]]
                .into_iter()
                .find(|team| team.iter().all(|member| self.finished.contains(member)));
        }

        let mut places = self.finished.clone();
        if self.rules.has(HouseRule::Places) {
            if places.len() + 1 < self.seated.len() {
                return None;
            }
            places.push(self.turn);
        }
        if places.is_empty() {
            None
        } else {
            Some(places)
        }
    }
}

fn plain_answer(mv: Move) -> Option<usize> {
    mv.token().map(Token::index)
}

fn plain_tokens(position: &Position) -> [[i32; 4]; 4] {
    Player::ALL.map(|player| {
        let tokens = position.tokens(player);
        tokens.map(|token| token.steps().map_or(YARD, i32::from))
    })
}

/// Checks that the game goes on, and that both versions offer the same player the same answers.
fn assert_same_choices(plain: &Plain, position: &Position) {
    assert_eq!(plain.places(), None, "{position}");
    assert_eq!(plain.turn, position.turn().index(), "{position}");
    assert_eq!(plain.sixes, position.sixes(), "{position}");

    for roll in Roll::ALL {
        let answers: Vec<_> = position
            .legal_moves(roll)
            .into_iter()
            .map(plain_answer)
            .collect();
        assert_eq!(
            answers,
            plain.answers(roll.pips().into()),
            "{position} roll={roll}"
        );
    }
}

/// Plays a random game to its end, and follows it with the plain rules.
fn assert_games_agree(start: Position, seed: u64) {
    let game = random_game(start, seed, 100_000, Leaving::Never);
    let mut plain = Plain::new(&start);

    for ply in game.plies() {
        assert_same_choices(&plain, ply.before());

        let captured = plain.play(plain_answer(ply.answer()), ply.roll().pips().into());
        assert_eq!(ply.captures().count(), captured, "{ply:?}");
        assert_eq!(plain_tokens(ply.after()), plain.tokens, "{ply:?}");
    }

    let outcome = game.outcome().expect("the game ends");
    let places = outcome.places().map(Player::index).collect();
    assert_eq!(Some(places), plain.places());
}

#[test]
fn standard_games_agree_move_by_move() {
    for seed in 0..1000 {
        let players = 2 + seed as usize % 3;
        assert_games_agree(Position::new(Rules::STANDARD, players).unwrap(), seed);
    }
}

fn check_games_under_any_house_rules(cases: u32) {
    proptest!(seeded(cases), |(start in any_start(), seed in any::<u64>())| {
        assert_games_agree(start, seed);
    });
}

#[test]
fn games_under_any_house_rules_agree_move_by_move_and_end() {
    check_games_under_any_house_rules(150);
}

#[test]
#[ignore = "slow"]
fn hundreds_of_games_under_any_house_rules_agree_move_by_move_and_end() {
    check_games_under_any_house_rules(900);
}
