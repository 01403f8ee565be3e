//! The rules once more, as plainly as they can be written, to check the fast ones against.

use crate::{any_start, random_game, seeded};
use ludo_rules::{HouseRule::*, Player, Position, Roll, Rules};
use proptest::prelude::*;

const YARD: i32 = -1;

struct Plain {
    rules: Rules,
    seated: [bool; 4],
    tokens: [[i32; 4]; 4],
    at_turn_start: [[i32; 4]; 4],
    turn: usize,
    sixes: u8,
    finished: Vec<usize>,
}

fn square(player: usize, progress: i32) -> Option<i32> {
    (0..=50)
        .contains(&progress)
        .then(|| (13 * player as i32 + progress) % 52)
}

impl Plain {
    fn is_safe(&self, square: i32) -> bool {
        !self.rules.has(NoSafeSquares) && [0, 8, 13, 21, 26, 34, 39, 47].contains(&square)
    }

    fn enemies(&self) -> Vec<usize> {
        (0..4)
            .filter(|&other| {
                other != self.turn && !(self.rules.has(Teams) && other % 2 == self.turn % 2)
            })
            .collect()
    }

    fn has_enemy_pair(&self, at: i32) -> bool {
        self.enemies().into_iter().any(|enemy| {
            self.tokens[enemy]
                .iter()
                .filter(|&&token| square(enemy, token) == Some(at))
                .count()
                >= 2
        })
    }

    fn destination(&self, token: usize, roll: i32) -> Option<i32> {
        let from = self.tokens[self.turn][token];
        let to = if from == YARD { 0 } else { from + roll };
        let stays_in = from == YARD && roll != 6 && !(roll == 1 && self.rules.has(OneOrSix));
        let cannot_land = (self.rules.has(Blockades) || self.rules.has(Walls))
            && square(self.turn, to).is_some_and(|at| !self.is_safe(at) && self.has_enemy_pair(at));
        let cannot_pass = self.rules.has(Walls)
            && (from + 1..to)
                .filter_map(|step| square(self.turn, step))
                .any(|at| self.has_enemy_pair(at));
        (!(stays_in || to > 56 || cannot_land || cannot_pass || (roll == 6 && self.sixes == 2)))
            .then_some(to)
    }

    /// Returns how many tokens were captured.
    fn play(&mut self, token: Option<usize>, roll: i32) -> usize {
        let (mut again, mut captured) = (roll == 6 && self.sixes < 2, 0);
        if let Some(token) = token {
            let to = self.destination(token, roll).unwrap();
            let at = square(self.turn, to).filter(|&at| !self.is_safe(at));
            for enemy in self.enemies() {
                for token in self.tokens[enemy]
                    .iter_mut()
                    .filter(|token| at.is_some() && square(enemy, **token) == at)
                {
                    (*token, captured) = (YARD, captured + 1);
                }
            }
            self.tokens[self.turn][token] = to;
            again |= (captured > 0 && self.rules.has(CaptureBonus))
                || (to == 56 && self.rules.has(HomeBonus));
        } else if roll == 6 && self.sixes == 2 && self.rules.has(TakeBack) {
            self.tokens = self.at_turn_start;
        }
        if self.tokens[self.turn] == [56; 4] {
            self.finished.push(self.turn);
            again = false;
        }
        self.sixes = if again && roll == 6 {
            self.sixes + 1
        } else {
            0
        };
        if !again {
            self.turn = (1..=4)
                .map(|later| (self.turn + later) % 4)
                .find(|next| self.seated[*next] && !self.finished.contains(next))
                .unwrap();
            self.at_turn_start = self.tokens;
        }
        captured
    }

    fn places(&self) -> Option<Vec<usize>> {
        if self.rules.has(Teams) {
            [vec![0, 2], vec![1, 3]]
                .into_iter()
                .find(|team| team.iter().all(|member| self.finished.contains(member)))
        } else if self.rules.has(Places) {
            (self.finished.len() + 1 == self.seated.iter().filter(|&&seated| seated).count())
                .then(|| [&self.finished[..], &[self.turn]].concat())
        } else {
            (!self.finished.is_empty()).then(|| self.finished.clone())
        }
    }
}

fn agree(start: Position, seed: u64) {
    let (game, yards) = (random_game(start, seed, 100_000, false), [[YARD; 4]; 4]);
    let (rules, seated, turn) = (
        start.rules(),
        Player::ALL.map(|player| start.players().contains(player)),
        start.turn().index(),
    );
    let mut plain = Plain {
        rules,
        seated,
        tokens: yards,
        at_turn_start: yards,
        turn,
        sixes: 0,
        finished: Vec::new(),
    };
    for ply in game.plies() {
        let before = ply.before();
        assert_eq!(
            (plain.places(), plain.turn, plain.sixes),
            (None, before.turn().index(), before.sixes()),
            "{before}"
        );
        for roll in Roll::ALL {
            let mut expected: Vec<_> = (0..4)
                .filter(|&token| plain.destination(token, roll.pips().into()).is_some())
                .map(Some)
                .collect();
            expected.extend(expected.is_empty().then_some(None));
            assert_eq!(
                before
                    .legal_moves(roll)
                    .iter()
                    .map(|mv| mv.token().map(|token| token.index()))
                    .collect::<Vec<_>>(),
                expected,
                "{before}"
            );
        }
        assert_eq!(
            plain.play(
                ply.answer().token().map(|token| token.index()),
                ply.roll().pips().into()
            ),
            ply.captures().count()
        );
        assert_eq!(
            Player::ALL.map(|player| ply
                .after()
                .tokens(player)
                .map(|token| token.steps().map_or(YARD, i32::from))),
            plain.tokens
        );
    }
    assert_eq!(
        Some(
            game.outcome()
                .expect("the game ends")
                .places()
                .map(Player::index)
                .collect()
        ),
        plain.places()
    );
}

#[test]
fn standard_games_agree_move_by_move() {
    (0..1000).for_each(|seed| {
        agree(
            Position::new(Rules::STANDARD, 2 + seed as usize % 3).unwrap(),
            seed,
        )
    });
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn under_any_house_rules_games_agree_every_roll_has_an_answer_and_the_game_ends(start in any_start(), seed: u64) {
        agree(start, seed);
    }
}
