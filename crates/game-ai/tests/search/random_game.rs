//! Games whose every detail follows from a seed. They have few states, so positions transpose and
//! repeat, and a side often moves twice in a row.

use game_ai::{Chances, DiceGame, Game, Outcome};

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

    pub fn pick(&self, question: u64, choices: u64) -> u64 {
        let mixed = (self.seed ^ self.state << 20 ^ question).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        ((mixed ^ mixed >> 32).wrapping_mul(0xBF58_476D_1CE4_E5B9) >> 32) % choices
    }

    pub fn value(&self) -> i32 {
        self.pick(1, 41) as i32 - 20
    }

    pub fn chances(&self) -> Chances {
        Chances::from_weights(
            &[10, 11, 12, 13].map(|side| 1.0 + self.pick(side, 100_000) as f32)[..self.sides],
        )
    }

    fn winner(&self) -> Option<usize> {
        (self.can_end && self.state != 0 && self.pick(2, 9) == 0)
            .then(|| self.pick(3, self.sides as u64) as usize)
    }

    pub fn legal(&self) -> std::ops::Range<u8> {
        0..1 + self.pick(4, 4) as u8
    }
}

impl Game for Maze {
    type Move = u8;

    fn turn(&self) -> usize {
        self.pick(5, self.sides as u64) as usize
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
            state: self.pick(100 + u64::from(mv), self.states),
            left,
            ..*self
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        self.winner()
            .map(Outcome::Winner)
            .or((self.left == 0).then_some(Outcome::Draw))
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

    fn legal_move(&self, id: u16) -> Option<u8> {
        self.legal()
            .find(|&mv| u16::from(mv) == id && self.seed.is_multiple_of(2))
    }

    fn is_tactical(&self, mv: u8) -> bool {
        self.pick(200 + u64::from(mv), 5) == 0
    }

    fn is_threatened(&self) -> bool {
        self.pick(6, 4) == 0
    }
}

/// The same maze, with a loaded die of three faces.
#[derive(Clone, Copy, Debug)]
pub struct DiceMaze(pub Maze);

pub const ROLLS: [(u8, u32); 3] = [(0, 1), (1, 2), (2, 4)];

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
        ROLLS
            .into_iter()
            .for_each(|(roll, weight)| add(roll, weight));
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
