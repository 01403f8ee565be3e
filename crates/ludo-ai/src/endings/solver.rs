//! Solves the endings by value iteration: each position is given the mean, over the rolls, of its
//! best answer's value, again and again until nothing changes.
//!
//! A game can go round in circles, so no order of positions solves them in one sweep. But only a
//! capture sets a token back. So a sweep goes from the end of the game to its start, and uses each
//! new value at once (the Gauss–Seidel method). The other circle, in which both players pass, is
//! solved in closed form. One sweep is then exact for games without a capture, and each further one
//! for one capture more.
//!
//! Nine sweeps bring every change below 0.000001.

use super::pair::{Pair, Step};
use super::table::Table;
use alloc::vec::Vec;
use ludo_rules::Roll;

/// The sweeps end when no value changes by this much, well above its rounding error. Nine do that.
const TOLERANCE: f32 = 1e-6;

const FACES: usize = Roll::ALL.len();

/// A pair, with its moves for each roll.
struct Mover {
    pair: Pair,
    steps: [Vec<Step>; FACES],
}

/// A chance of winning, but for one unknown: what it is worth to end the turn with no token moved.
#[derive(Clone, Copy, Default)]
struct Equation {
    known: f32,
    /// The probability that the turn ends so.
    passes: f32,
}

impl Equation {
    const PASS: Self = Self {
        known: 0.0,
        passes: 1.0,
    };

    fn known(chance: f32) -> Self {
        Self {
            known: chance,
            passes: 0.0,
        }
    }

    /// Adds the case of one face of the die.
    fn with_face(self, face: Self) -> Self {
        const ONE_FACE: f32 = 1.0 / FACES as f32;
        Self {
            known: self.known + ONE_FACE * face.known,
            passes: self.passes + ONE_FACE * face.passes,
        }
    }

    fn given(self, after_pass: f32) -> f32 {
        (self.known + self.passes * after_pass).clamp(0.0, 1.0)
    }
}

pub(super) fn solve() -> Table {
    let mover = |pair: Pair| Mover {
        pair,
        steps: Roll::ALL.map(|roll| pair.steps(roll)),
    };
    let movers: Vec<Mover> = Pair::all().into_iter().map(mover).collect();

    let mut table = Table::even();
    while sweep(&mut table, &movers) >= TOLERANCE {}
    table
}

/// Updates every position, and returns the greatest change.
fn sweep(table: &mut Table, movers: &[Mover]) -> f32 {
    let mut change = 0.0f32;
    for (row, a) in movers.iter().enumerate().rev() {
        for b in movers[row..].iter().rev() {
            change = change.max(update(table, a, b));
        }
    }
    change
}

/// Updates the positions in which one player has `a` and the other `b`, and returns the change.
#[inline]
fn update(table: &mut Table, a: &Mover, b: &Mover) -> f32 {
    let of_a = equations(table, a, b.pair);
    let of_b = equations(table, b, a.pair);

    // With x and y for the two chances at the start of a turn, a pass is worth 1 − y to `a` and
    // 1 − x to `b`. That makes two linear equations.
    let first = of_a[0];
    let second = of_b[0];
    let x = (first.known + first.passes * (1.0 - second.known - second.passes))
        / (1.0 - first.passes * second.passes);
    let y = second.given(1.0 - x);

    let change = (x - table.get(a.pair, b.pair)[0]).abs();
    table.set(a.pair, b.pair, of_a.map(|chance| chance.given(1.0 - y)));
    table.set(b.pair, a.pair, of_b.map(|chance| chance.given(1.0 - x)));
    change
}

/// The mover's chance after no, one and two sixes in a row.
#[inline(always)]
fn equations(table: &Table, mover: &Mover, other: Pair) -> [Equation; 3] {
    let [below_six @ .., six] = &mover.steps;

    let mut without_six = Equation::default();
    for steps in below_six {
        let turn_ends = |own, other| 1.0 - table.get(other, own)[0];
        let face = best(steps, other, turn_ends).unwrap_or(Equation::PASS);
        without_six = without_six.with_face(face);
    }

    // A six earns another roll even if it cannot be played, but the third ends the turn.
    let with_six = |sixes: usize, if_unplayable| {
        let rolls_again = |own, other| table.get(own, other)[sixes + 1];
        without_six.with_face(best(six, other, rolls_again).unwrap_or(if_unplayable))
    };
    let after_two = without_six.with_face(Equation::PASS);
    let after_one = with_six(1, after_two);
    let after_none = with_six(0, after_one);
    [after_none, after_one, after_two]
}

/// The best of the steps, if there is one. `chance` values the two pairs after a step, for the
/// player who made it.
#[inline(always)]
fn best(steps: &[Step], other: Pair, chance: impl Fn(Pair, Pair) -> f32) -> Option<Equation> {
    let value = |step: &Step| {
        if step.after == Pair::FINISHED {
            return 1.0;
        }
        chance(step.after, other.after_opponents(step))
    };
    steps
        .iter()
        .map(value)
        .reduce(f32::max)
        .map(Equation::known)
}
