//! What the network is told about a position: its input features, each of which is on or off.
//!
//! Morris is a game of lines, and so are the inputs. Each of a line's three points is empty, the
//! mover's or the opponent's, which gives the line 27 patterns. Each pattern of each line is an
//! input, and so is each size of each hand. In every position the same number of inputs are on.
//!
//! ```text
//!  0         13        26                    350          458          566
//! ┌─────────┬─────────┬─────────────────────┬────────────┬────────────┐
//! │ mover's │ other's │ 12 sides of squares │ 4 spokes   │ 4 diagonals│
//! │ hand    │ hand    │ × 27 patterns       │ × 27       │ × 27       │
//! └─────────┴─────────┴─────────────────────┴────────────┴────────────┘
//! ```
//!
//! Only Twelve Men's Morris and Morabaraba have the diagonals. The board is first turned to its canonical image, so
//! a network need not learn everything sixteen times, and mirror images have the same value.

use morris_rules::Position;

/// A hand holds 0 to 12 men.
const HAND_SIZES: usize = 13;
const PATTERNS: usize = 3 * 3 * 3;

const HANDS: usize = 2;
const LINES: usize = 16;
const DIAGONALS: usize = 4;

const FIRST_LINE_INPUT: usize = HANDS * HAND_SIZES;
/// The number of inputs on the standard board.
pub const INPUTS: usize = FIRST_LINE_INPUT + LINES * PATTERNS;
/// The number of inputs on the board with diagonals.
pub const INPUTS_WITH_DIAGONALS: usize = INPUTS + DIAGONALS * PATTERNS;

/// The most inputs that are on at once.
pub(super) const MAX_ACTIVE: usize = HANDS + LINES + DIAGONALS;

/// The inputs that are on in one position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Inputs {
    hands: [u8; HANDS],
    patterns: [u8; LINES + DIAGONALS],
    has_diagonals: bool,
}

impl Inputs {
    /// The inputs of a position on a board of three squares.
    #[inline(always)]
    pub fn of(position: &Position) -> Self {
        let position = position.canonical();
        let mover = position.turn();
        let own = position.men(mover);
        // Illegal unchecked moves can put men of both sides on one point, which has no pattern.
        let enemy = position.men(mover.opponent()) - own;

        let own = own.bits().to_le_bytes();
        let enemy = enemy.bits().to_le_bytes();

        let outer = digits(own[0], enemy[0]);
        let middle = digits(own[1], enemy[1]);
        let inner = digits(own[2], enemy[2]);

        // Corners are at even places of a square, and midpoints at odd ones.
        let along = [
            along_square(outer),
            along_square(middle),
            along_square(inner),
        ];
        let across = patterns(outer, middle, inner);
        let mut patterns = [0; LINES + DIAGONALS];
        for side in 0..4 {
            patterns[side] = along[0][2 * side];
            patterns[4 + side] = along[1][2 * side];
            patterns[8 + side] = along[2][2 * side];
            patterns[12 + side] = across[2 * side + 1];
            patterns[LINES + side] = across[2 * side];
        }

        Self {
            hands: [position.hand(mover), position.hand(mover.opponent())],
            patterns,
            has_diagonals: position.rules().variant().has_diagonals(),
        }
    }

    /// Calls `visit` with the number of each input that is on.
    #[inline(always)]
    pub fn for_each(&self, mut visit: impl FnMut(usize)) {
        // Illegal unchecked moves can leave any number in a hand.
        for (player, &hand) in self.hands.iter().enumerate() {
            visit(player * HAND_SIZES + usize::from(hand).min(HAND_SIZES - 1));
        }

        let input = |line| FIRST_LINE_INPUT + line * PATTERNS + usize::from(self.patterns[line]);
        for line in 0..LINES {
            visit(input(line));
        }
        if self.has_diagonals {
            for line in LINES..LINES + DIAGONALS {
                visit(input(line));
            }
        }
    }
}

// The functions below work on the eight points of a square at once, with a byte of a word for each.

/// A square as digits in base 3: 0 is empty, 1 the mover's and 2 the opponent's.
#[inline(always)]
fn digits(own: u8, enemy: u8) -> u64 {
    BITS_AS_BYTES[usize::from(own)] + 2 * BITS_AS_BYTES[usize::from(enemy)]
}

/// For each point, the pattern of that point and the next two round the square.
#[inline(always)]
fn along_square(digits: u64) -> [u8; 8] {
    patterns(digits, digits.rotate_right(8), digits.rotate_right(16))
}

/// Eight patterns, from their three digits. None is over 26, so no byte carries into the next.
#[inline(always)]
fn patterns(first: u64, second: u64, third: u64) -> [u8; 8] {
    (first + 3 * second + 9 * third).to_le_bytes()
}

/// For each byte, the word whose bytes are its bits.
static BITS_AS_BYTES: [u64; 256] = {
    let mut table = [0; 256];
    let mut bits = 1;
    while bits < table.len() {
        table[bits] = (table[bits >> 1] << 8) | (bits as u64 & 1);
        bits += 1;
    }
    table
};

#[cfg(test)]
mod tests {
    use super::*;
    use alloc::vec::Vec;
    use game_ai::Rng;
    use morris_rules::{Rules, Variant};

    /// The digits of each pattern, as counts of the mover's men and of the opponent's.
    fn men_by_inputs(position: &Position) -> Vec<[usize; 2]> {
        let mut lines = Vec::new();
        Inputs::of(position).for_each(|input| {
            if let Some(pattern) = input.checked_sub(FIRST_LINE_INPUT) {
                let digits = [pattern % 3, pattern / 3 % 3, pattern / 9 % 3];
                lines.push([1, 2].map(|man| digits.iter().filter(|&&digit| digit == man).count()));
            }
        });
        lines.sort_unstable();
        lines
    }

    fn men_by_mills(position: &Position) -> Vec<[usize; 2]> {
        let players = [position.turn(), position.turn().opponent()];
        let mut lines = Vec::new();
        for mill in position.rules().board().mills() {
            lines.push(players.map(|player| (position.men(player) & mill.into()).len()));
        }
        lines.sort_unstable();
        lines
    }

    #[test]
    fn the_patterns_are_those_of_the_boards_mills() {
        let mut rng = Rng::new(1);
        for variant in [Variant::NineMens, Variant::TwelveMens] {
            let mut position = Position::new(Rules::new(variant));
            while let Some(mv) = rng.choose(&position.legal_moves()) {
                assert_eq!(men_by_inputs(&position), men_by_mills(&position));
                position = position.play_unchecked(mv);
            }
        }
    }
}
