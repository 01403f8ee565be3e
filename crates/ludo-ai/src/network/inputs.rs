//! What the network is told about a position. The trainer shares this file.
//!
//! Everything is seen from the player to roll, who has seat 0; the others follow clockwise.

use ludo_rules::{HouseRule, Player, Position};

/// Units in the hidden layer.
pub const HIDDEN: usize = 96;
/// One unit of a stored weight, in the first layer and in the second.
pub const SCALES: [f32; 2] = [512.0, 1024.0];

/// A token's progress, the yard included.
const PLACES: usize = 58;
/// How much a token has to lose: 13 stretches of the track, then 4 for a token that cannot be
/// captured where it stands.
const STAKES: usize = 17;
/// Each enemy's nearest token may be 1 to 6 squares behind, 7 to 12, or 13 to 24.
const RANGES: usize = 3;

const TOKEN: usize = 0;
const IN_YARD: usize = TOKEN + 4 * PLACES;
const AT_HOME: usize = IN_YARD + 4 * 5;
const SIXES: usize = AT_HOME + 4 * 5;
const DANGER: usize = SIXES + 3;
/// All inputs.
pub const INPUTS: usize = DANGER + 4 * 3 * STAKES * RANGES;

/// The inputs that are on. One that is listed twice counts twice.
#[derive(Debug)]
pub struct Inputs {
    list: [u16; 128],
    len: usize,
}

impl Inputs {
    #[inline(always)]
    pub fn of(position: &Position) -> Self {
        let mut inputs = Self {
            list: [0; 128],
            len: 0,
        };
        let (rules, present, players) = (position.rules(), contenders(position), seats(position));
        // The steps of each seat's tokens, with the yard as 57, and its tokens on the track as
        // bits.
        let (mut steps, mut on_track) = ([[0; 4]; 4], [0u64; 4]);
        for seat in 0..4 {
            for (token, progress) in position.tokens(players[seat]).into_iter().enumerate() {
                steps[seat][token] = progress.steps().map_or(57, usize::from);
                on_track[seat] |= 1 << steps[seat][token] & ((1 << 51) - 1);
            }
        }
        let stars: u64 = if rules.has(HouseRule::NoSafeSquares) {
            0
        } else {
            0x101 * (1 | 1 << 13 | 1 << 26 | 1 << 39)
        };
        inputs.add(SIXES + usize::from(position.sixes()), true);
        for seat in (0..4).filter(|&seat| present[seat]) {
            let count = |place: usize| steps[seat].iter().filter(|&&steps| steps == place).count();
            inputs.add(IN_YARD + 5 * seat + count(57), true);
            inputs.add(AT_HOME + 5 * seat + count(56), true);
            let mut stakes = [0; 4];
            for (stake, steps) in stakes.iter_mut().zip(steps[seat]) {
                inputs.add(TOKEN + PLACES * seat + steps, steps < 56);
                let sheltered =
                    (stars >> steps & 1 != 0) | (rules.protects_pairs() && count(steps) > 1);
                *stake = core::hint::select_unpredictable(sheltered, 13 + steps / 13, steps / 4);
            }
            for later in (1..4).filter(|&later| {
                present[(seat + later) % 4] && (later != 2 || !rules.has(HouseRule::Teams))
            }) {
                for (stake, steps) in stakes.into_iter().zip(steps[seat]) {
                    // The same square as that enemy counts it. Its 51st is one that it never
                    // reaches.
                    let theirs = (steps + 52 - 13 * later).min(steps.wrapping_sub(13 * later)) % 64;
                    let gap = (on_track[(seat + later) % 4] << (63 - theirs) << 1).leading_zeros();
                    let range = usize::from(gap >= 6) + usize::from(gap >= 12);
                    let input = DANGER + ((3 * seat + later - 1) * STAKES + stake) * RANGES + range;
                    inputs.add(input, (steps <= 50) & (theirs <= 50) & (gap < 24));
                }
            }
        }
        inputs
    }

    /// Written always and kept only if `on`, because a branch here is rarely predicted.
    #[inline(always)]
    fn add(&mut self, input: usize, on: bool) {
        self.list[self.len % 128] = input as u16;
        self.len += usize::from(on);
    }

    #[inline(always)]
    pub fn iter(&self) -> impl Iterator<Item = usize> {
        self.list[..self.len]
            .iter()
            .map(|&input| usize::from(input))
    }
}

/// The player in each seat.
#[inline(always)]
pub fn seats(position: &Position) -> [Player; 4] {
    core::array::from_fn(|seat| Player::ALL[(position.turn().index() + seat) % 4])
}

/// The seats that can still win. A partner who has finished is one of them.
#[inline(always)]
pub fn contenders(position: &Position) -> [bool; 4] {
    let (players, seats) = (
        if position.rules().has(HouseRule::Teams) {
            position.players() - position.left()
        } else {
            position.playing()
        },
        seats(position),
    );
    core::array::from_fn(|seat| players.contains(seats[seat]))
}
