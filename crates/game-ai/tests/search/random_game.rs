//! Games whose every detail follows from a seed. They have few states, so positions transpose and
//! repeat, and a side often moves twice in a row.

use game_ai::{Chances, DiceGame, Game, Outcome};
use std::ops::Range;

/// What a state can be asked. Each question has an answer of its own, drawn from the seed.
const VALUE: u64 = 1;
const IS_OVER: u64 = 2;
const WINNER: u64 = 3;
const MOVE_COUNT: u64 = 4;
const TURN: u64 = 5;
const IS_THREATENED: u64 = 6;
/// These are followed by one question for each side or move.
const WEIGHT: u64 = 10;
const NEXT_STATE: u64 = 100;
const IS_TACTICAL: u64 = 200;

#[derive(Clone, Copy, Debug)]
pub struct Maze {
    pub seed: u64,
    pub state: u64,
    pub states: u64,
    pub sides: usize,
    /// The plies until a draw. One move in five resets them to `limit`.
    pub left: u32,
    pub limit: u32,
    pub repetition: bool,
    pub can_end: bool,
}

impl Maze {
    pub fn new(seed: u64, states: u64) -> Self {
        Self {
            seed,
            state: 0,
            states,
            sides: 2,
            left: 1000,
            limit: 1000,
            repetition: false,
            can_end: true,
        }
    }

    /// A maze that nobody wins, and so large that positions do not repeat.
    pub fn endless(seed: u64) -> Self {
        Self {
            can_end: false,
            ..Self::new(seed, 1 << 40)
        }
    }

    /// This state's answer to a question: a number below `choices`.
    fn answer(&self, question: u64, choices: u64) -> u64 {
        let mixed = (self.seed ^ self.state << 20 ^ question).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let mixed = (mixed ^ mixed >> 32).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        (mixed >> 32) % choices
    }

    pub fn value(&self) -> i32 {
        self.answer(VALUE, 41) as i32 - 20
    }

    pub fn chances(&self) -> Chances {
        let weight = |side| 1.0 + self.answer(WEIGHT + side, 100_000) as f32;
        let weights: Vec<f32> = (0..self.sides as u64).map(weight).collect();
        Chances::from_weights(&weights)
    }

    fn winner(&self) -> Option<usize> {
        let is_over = self.can_end && self.state != 0 && self.answer(IS_OVER, 9) == 0;
        is_over.then(|| self.answer(WINNER, self.sides as u64) as usize)
    }

    pub fn legal(&self) -> Range<u8> {
        0..1 + self.answer(MOVE_COUNT, 4) as u8
    }
}

impl Game for Maze {
    type Move = u8;

    fn turn(&self) -> usize {
        self.answer(TURN, self.sides as u64) as usize
    }

    fn moves(&self, add: impl FnMut(u8)) {
        self.legal().for_each(add);
    }

    fn play(&self, mv: u8) -> Self {
        let left = if self.is_tactical(mv) {
            self.limit
        } else {
            self.left - 1
        };
        Self {
            state: self.answer(NEXT_STATE + u64::from(mv), self.states),
            left,
            ..*self
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        match self.winner() {
            Some(side) => Some(Outcome::Winner(side)),
            None if self.left == 0 => Some(Outcome::Draw),
            None => None,
        }
    }

    fn key(&self) -> u64 {
        self.state
    }

    fn move_id(mv: u8) -> u16 {
        mv.into()
    }

    fn plies_until_draw(&self) -> Option<u32> {
        Some(self.left)
    }

    fn repetitions_to_draw(&self) -> Option<u32> {
        self.repetition.then_some(3)
    }

    /// Only the mazes with an even seed can tell.
    fn legal_move(&self, id: u16) -> Option<u8> {
        if !self.seed.is_multiple_of(2) {
            return None;
        }
        self.legal().find(|&mv| u16::from(mv) == id)
    }

    fn is_tactical(&self, mv: u8) -> bool {
        self.answer(IS_TACTICAL + u64::from(mv), 5) == 0
    }

    fn is_threatened(&self) -> bool {
        self.answer(IS_THREATENED, 4) == 0
    }
}

/// The same maze, with a loaded die of three faces.
#[derive(Clone, Copy, Debug)]
pub struct DiceMaze(pub Maze);

/// Each face and its weight.
pub const ROLLS: [(u8, u32); 3] = [(0, 1), (1, 2), (2, 4)];
pub const TOTAL_WEIGHT: u32 = 7;

impl DiceMaze {
    pub fn new(seed: u64, states: u64, sides: usize) -> Self {
        Self(Maze {
            sides,
            ..Maze::new(seed, states)
        })
    }

    pub fn chances(&self) -> Chances {
        self.0.chances()
    }
}

impl DiceGame for DiceMaze {
    type Roll = u8;
    type Move = u8;

    fn sides(&self) -> usize {
        self.0.sides
    }

    fn turn(&self) -> usize {
        self.0.turn()
    }

    fn rolls(&self, mut add: impl FnMut(u8, u32)) {
        for (roll, weight) in ROLLS {
            add(roll, weight);
        }
    }

    fn moves(&self, _: u8, add: impl FnMut(u8)) {
        self.0.moves(add);
    }

    fn play(&self, roll: u8, mv: u8) -> Self {
        Self(Maze {
            left: 1000,
            ..self.0.play(4 * roll + mv)
        })
    }

    fn outcome(&self) -> Option<Chances> {
        self.0.winner().map(Chances::winner)
    }

    fn key(&self) -> u64 {
        self.0.state
    }
}
