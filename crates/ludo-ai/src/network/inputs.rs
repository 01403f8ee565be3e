//! What the network is told about one seat: sparse, one-hot features, in six blocks.
//!
//! | Block | One input for each | On for |
//! |---|---|---|
//! | Pairs | See the module `pairs` | Each of its tokens on the track, with each token of a rival |
//! | `TOKEN` | place, and whether the seat is to roll | Each of its tokens on the track or the stretch |
//! | `STACKED` | place | Each of those that has joined another |
//! | `COUNTS` | seats on, count in the yard, count at home | The seat itself, and each other |
//! | `TURN` | seat, sixes in a row | The seat |
//! | `RULE` | house rule | Each rule in force |
//!
//! The shipped weights hold a row for each input, so any change here means training them again.

use super::pairs::{self, HOME, LAST_ON_TRACK, NO_INPUT, PAIR_INPUTS, YARD};
use super::seats::{SEATS, contending_seats, players_by_seat};
use core::ops::Range;
use ludo_rules::{HouseRule, Position, Rules};

/// The house rules that are inputs. Of the others, two have networks of their own, and `Places`
/// changes nothing in the contest for the next place.
pub const INPUT_RULES: [HouseRule; 6] = [
    HouseRule::Blockades,
    HouseRule::Walls,
    HouseRule::CaptureBonus,
    HouseRule::HomeBonus,
    HouseRule::OneOrSix,
    HouseRule::TakeBack,
];

/// A seat has 0 to 4 tokens in the yard, and 0 to 4 at home.
const TOKEN_COUNTS: usize = 5;
const COUNT_PAIRS: usize = TOKEN_COUNTS * TOKEN_COUNTS;
/// The player to roll has had 0 to 2 sixes.
const SIX_COUNTS: usize = 3;

// The first input of each block after the pairs.
const TOKEN: usize = PAIR_INPUTS;
const STACKED: usize = TOKEN + 2 * HOME;
const COUNTS: usize = STACKED + HOME;
const TURN: usize = COUNTS + SEATS * COUNT_PAIRS;
const RULE: usize = TURN + SEATS * SIX_COUNTS;
/// How many inputs there are.
pub const INPUTS: usize = RULE + INPUT_RULES.len();

/// The inputs that say where a seat's own tokens are.
pub const TOKEN_INPUTS: Range<usize> = TOKEN..STACKED;

/// Room for the 66 inputs that can be on at once, rounded up to a power of two.
const CAPACITY: usize = 128;

/// A position, by seat.
#[derive(Debug)]
pub struct Board {
    rules: Rules,
    sixes: usize,
    /// Whether each seat can still win. The others have no inputs, and are in nobody's.
    pub contending: [bool; SEATS],
    /// The places of each seat's tokens.
    places: [[usize; 4]; SEATS],
    /// Each seat's counts in the yard and at home, as one number below `COUNT_PAIRS`.
    counts: [usize; SEATS],
}

impl Board {
    /// The board as the player to roll sees it.
    #[inline(always)]
    pub fn new(position: &Position) -> Self {
        let players = players_by_seat(position);
        let mut places = [[0; 4]; SEATS];
        let mut counts = [0; SEATS];
        for seat in 0..SEATS {
            for (token, progress) in position.tokens(players[seat]).into_iter().enumerate() {
                let place = progress.steps().map_or(YARD, usize::from);
                places[seat][token] = place;
                counts[seat] += TOKEN_COUNTS * usize::from(place == YARD);
                counts[seat] += usize::from(place == HOME);
            }
        }

        Self {
            rules: position.rules(),
            sixes: position.sixes().into(),
            contending: contending_seats(position),
            places,
            counts,
        }
    }

    /// The inputs that are on for a seat.
    #[inline(always)]
    pub fn inputs(&self, seat: usize) -> Inputs {
        let mut inputs = Inputs::NONE;
        inputs.push(TURN + SIX_COUNTS * seat + self.sixes);
        inputs.push(COUNTS + self.counts[seat]);
        self.push_tokens(&mut inputs, seat);

        for seats_on in 1..SEATS {
            let other = (seat + seats_on) % SEATS;
            if !self.contending[other] {
                continue;
            }
            inputs.push(COUNTS + COUNT_PAIRS * seats_on + self.counts[other]);

            let is_partner = seats_on == 2 && self.rules.has(HouseRule::Teams);
            if !is_partner {
                self.push_pairs(&mut inputs, seat, other);
            }
        }

        if self.rules != Rules::STANDARD {
            for (index, rule) in INPUT_RULES.into_iter().enumerate() {
                inputs.push_if(self.rules.has(rule), RULE + index);
            }
        }
        inputs
    }

    #[inline(always)]
    fn push_tokens(&self, inputs: &mut Inputs, seat: usize) {
        let block = if seat == 0 { TOKEN } else { TOKEN + HOME };

        // A bitboard, with a bit for each place.
        let mut taken = 0u64;
        for place in self.places[seat] {
            let is_under_way = place < HOME;
            let is_taken = (taken >> place) & 1 != 0;
            inputs.push_if(is_under_way, block + place);
            inputs.push_if(is_under_way & is_taken, STACKED + place);
            taken |= 1 << place;
        }
    }

    #[inline(always)]
    fn push_pairs(&self, inputs: &mut Inputs, seat: usize, rival: usize) {
        for place in self.places[seat] {
            if place > LAST_ON_TRACK {
                continue;
            }
            let by_rivals_place = pairs::inputs_for(seat, place, rival);
            for other in self.places[rival] {
                let input = by_rivals_place[other];
                inputs.push_if(input != NO_INPUT, input.into());
            }
        }
    }
}

/// The inputs that are on. One that is listed twice counts twice.
#[derive(Clone, Copy, Debug)]
pub struct Inputs {
    list: [u16; CAPACITY],
    len: usize,
}

impl Inputs {
    /// No input is on.
    pub const NONE: Self = Self {
        list: [0; CAPACITY],
        len: 0,
    };

    #[inline(always)]
    fn push(&mut self, input: usize) {
        self.push_if(true, input);
    }

    /// A branch-free push: the input is always written, and kept only if it is on. A branch here
    /// would often be mispredicted.
    #[inline(always)]
    fn push_if(&mut self, is_on: bool, input: usize) {
        debug_assert!(
            self.len < CAPACITY,
            "the list has room for every input that is on"
        );
        debug_assert!(!is_on || input < INPUTS, "input {input} has no weights");

        // The `%` changes nothing, but drops the bounds check.
        self.list[self.len % CAPACITY] = input as u16;
        self.len += usize::from(is_on);
    }

    /// The numbers of the inputs, each below [`INPUTS`].
    #[inline(always)]
    pub fn iter(&self) -> impl Iterator<Item = usize> {
        self.list[..self.len]
            .iter()
            .map(|&input| usize::from(input))
    }
}
