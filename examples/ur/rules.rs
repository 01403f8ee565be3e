//! The rules of the Royal Game of Ur, as Irving Finkel has reconstructed them.
//!
//! Each side's path has 14 squares, of which 5 to 12 are shared. A piece waits at 0, and is borne
//! off by reaching 15 exactly.

use game_ai::{Chances, DiceGame};
use std::ops::RangeInclusive;

pub const MAX_PIECES: u8 = 7;
pub const WAITING: u8 = 0;
pub const HOME: u8 = 15;
/// Landing on one earns another roll, and a piece on the shared one cannot be captured.
pub const ROSETTES: [u8; 3] = [4, 8, 14];
pub const SHARED: RangeInclusive<u8> = 5..=12;

/// How often four coins show 0 to 4 heads.
const WEIGHTS: [u32; 5] = [1, 4, 6, 4, 1];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Go { from: u8, to: u8 },
    Pass,
}

#[derive(Clone, Copy, Debug)]
pub struct Ur {
    /// How many each side has in all.
    pub pieces: u8,
    /// For each side, a bit for each square that it stands on.
    squares: [u16; 2],
    pub waiting: [u8; 2],
    turn: usize,
}

impl Ur {
    pub fn new(pieces: u8) -> Self {
        Self {
            pieces,
            squares: [0; 2],
            waiting: [pieces; 2],
            turn: 0,
        }
    }

    pub fn has(&self, side: usize, square: u8) -> bool {
        self.squares[side] & (1 << square) != 0
    }

    /// Whether the mover would land on an enemy there.
    pub fn meets_enemy(&self, square: u8) -> bool {
        SHARED.contains(&square) && self.has(1 - self.turn, square)
    }

    pub fn borne_off(&self, side: usize) -> u8 {
        self.pieces - self.waiting[side] - self.squares[side].count_ones() as u8
    }

    /// How far all of a side's pieces have come.
    pub fn pips(&self, side: usize) -> u8 {
        let on_board: u8 = (1..HOME).filter(|&square| self.has(side, square)).sum();
        on_board + HOME * self.borne_off(side)
    }

    fn can_go(&self, from: u8, to: u8) -> bool {
        let has_piece = match from {
            WAITING => self.waiting[self.turn] > 0,
            _ => self.has(self.turn, from),
        };
        let is_guarded = ROSETTES.contains(&to) && self.meets_enemy(to);
        has_piece && !self.has(self.turn, to) && !is_guarded
    }
}

impl DiceGame for Ur {
    type Roll = u8;
    type Move = Move;

    fn sides(&self) -> usize {
        2
    }

    fn turn(&self) -> usize {
        self.turn
    }

    fn rolls(&self, mut add: impl FnMut(u8, u32)) {
        (0..)
            .zip(WEIGHTS)
            .for_each(|(heads, weight)| add(heads, weight));
    }

    fn moves(&self, roll: u8, mut add: impl FnMut(Move)) {
        let mut can_move = false;
        for (from, to) in (WAITING..).zip(roll..=HOME) {
            if roll > 0 && self.can_go(from, to) {
                add(Move::Go { from, to });
                can_move = true;
            }
        }
        if !can_move {
            add(Move::Pass);
        }
    }

    fn play(&self, _: u8, mv: Move) -> Self {
        let own = self.turn;
        let enemy = 1 - self.turn;
        let mut next = Self {
            turn: enemy,
            ..*self
        };
        let Move::Go { from, to } = mv else {
            return next;
        };

        next.waiting[own] -= u8::from(from == WAITING);
        next.squares[own] &= !(1 << from);
        if to != HOME {
            next.squares[own] |= 1 << to;
        }
        if self.meets_enemy(to) {
            next.squares[enemy] &= !(1 << to);
            next.waiting[enemy] += 1;
        }
        if ROSETTES.contains(&to) {
            next.turn = own;
        }
        next
    }

    fn outcome(&self) -> Option<Chances> {
        let winner = (0..2).find(|&side| self.borne_off(side) == self.pieces)?;
        Some(Chances::winner(winner))
    }

    fn key(&self) -> u64 {
        let [[a, b], [c, d]] = self.squares.map(u16::to_le_bytes);
        let [e, f] = self.waiting;
        u64::from_le_bytes([a, b, c, d, e, f, self.turn as u8, self.pieces])
    }
}
