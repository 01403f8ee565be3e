//! A player's last two tokens, and their moves.

use alloc::vec::Vec;
use ludo_rules::{Board, Player, Progress, Roll, Rules};

/// Where a token is: in the yard, or else one more than its steps from its start square.
pub(super) type Place = u8;

const YARD: Place = 0;
const START: Place = 1;
const HOME: Place = place_of(Progress::HOME);

/// The places of two tokens. Which of them is which does not matter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Pair {
    back: Place,
    front: Place,
}

/// A move of one token of a pair.
#[derive(Clone, Copy)]
pub(super) struct Step {
    pub(super) after: Pair,
    /// The place, as the opponent counts it, from which the move captures.
    pub(super) captures_at: Option<Place>,
}

impl Pair {
    pub(super) const FINISHED: Self = Self::new(HOME, HOME);
    /// The number of pairs, not counting the finished one.
    pub(super) const COUNT: usize = Self::FINISHED.index();

    const fn new(one: Place, other: Place) -> Self {
        let (back, front) = if one < other {
            (one, other)
        } else {
            (other, one)
        };
        Self { back, front }
    }

    /// The two tokens that are furthest back, if the others are home.
    #[inline]
    pub(super) fn of(mut tokens: [Progress; 4]) -> Option<Self> {
        let at_home = tokens.iter().filter(|&&token| token == Progress::HOME);
        if at_home.count() < 2 {
            return None;
        }
        tokens.sort_unstable();
        Some(Self::new(place_of(tokens[0]), place_of(tokens[1])))
    }

    /// Every pair but the finished one, in the order of [`index`](Self::index).
    pub(super) fn all() -> Vec<Self> {
        let with_front = |front| (YARD..=front).map(move |back| Self { back, front });
        let pairs = (YARD..=HOME).flat_map(with_front);
        pairs.take(Self::COUNT).collect()
    }

    /// Its number, which every move makes greater.
    #[inline]
    pub(super) const fn index(self) -> usize {
        let front = self.front as usize;
        front * (front + 1) / 2 + self.back as usize
    }

    /// Its moves for a roll, which may be none.
    pub(super) fn steps(self, roll: Roll) -> Vec<Step> {
        let mut steps = Vec::new();
        for (moving, staying) in [(self.back, self.front), (self.front, self.back)] {
            if let Some(to) = destination(moving, roll) {
                steps.push(Step {
                    after: Self::new(to, staying),
                    captures_at: opponents_place(to),
                });
            }
        }
        steps
    }

    /// The pair once the opponent has made this step.
    #[inline]
    pub(super) fn after_opponents(self, step: &Step) -> Self {
        let is_captured = |place| Some(place) == step.captures_at;
        match (is_captured(self.back), is_captured(self.front)) {
            (false, false) => self,
            (false, true) => Self::new(YARD, self.back),
            (true, false) => Self::new(YARD, self.front),
            (true, true) => Self::new(YARD, YARD),
        }
    }
}

#[inline]
const fn place_of(progress: Progress) -> Place {
    match progress.steps() {
        Some(steps) => START + steps,
        None => YARD,
    }
}

fn destination(from: Place, roll: Roll) -> Option<Place> {
    if from == YARD {
        return (roll == Roll::SIX).then_some(START);
    }
    Some(from + roll.pips()).filter(|&to| to <= HOME)
}

/// The opponent's place on the same square, if a token can be captured there.
fn opponents_place(place: Place) -> Option<Place> {
    let square = Progress::new(place - START)?.square(Player::Red)?;
    if Rules::STANDARD.is_safe(square) {
        return None;
    }
    Board::STANDARD
        .progress(square, Player::Yellow)
        .map(place_of)
}
