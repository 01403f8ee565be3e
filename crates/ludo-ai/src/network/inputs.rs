//! What the network is told about one seat: sparse, one-hot features, in six blocks.
//!
//! | Block | One input for each | On for |
//! |---|---|---|
//! | Pairs | See the module `pairs` | Each of its tokens on the track, with each token of a rival |
//! | Tokens | place, and whether the seat is to roll | Each of its tokens that has a place to itself |
//! | Company, in Ludo | place | Each of those that has joined another |
//! | Company, elsewhere | place, and gap | Each of those with another of its own up to a roll ahead |
//! | Counts | seats on, count in the yard, count at home | The seat itself, and each other |
//! | Turn | seat, sixes in a row | The seat |
//! | Rules | house rule | Each rule in force |
//!
//! The shipped weights hold a row for each input, so any change here means training them again.

use super::pairs::{self, NO_INPUT, YARD};
use super::seats::{SEATS, contending_seats, players_by_seat};
use core::ops::Range;
use ludo_rules::{Board, HouseRule, Position, Roll, Rules, Variant};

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
/// The gaps that one roll can close.
const GAPS: usize = Roll::ALL.len();

/// Room for the 72 inputs that can be on at once, rounded up to a power of two.
const CAPACITY: usize = 128;

/// How the inputs are numbered on one board.
#[derive(Debug)]
pub struct Encoding {
    pairs: pairs::Table,
    /// The places out of the yard, apart from a home that tokens share.
    places: usize,
    /// The first of the places where tokens finish.
    first_home: usize,
    tokens_share: bool,
    // The first input of each block after the pairs.
    tokens: usize,
    company: usize,
    counts: usize,
    turn: usize,
    rules: usize,
}

static LUDO: Encoding = Encoding::new(&Board::STANDARD);
static CA_NGUA: Encoding = Encoding::new(&Board::CA_NGUA);
static MAEDN: Encoding = Encoding::new(&Board::MAEDN);

impl Encoding {
    /// That of a variant's board.
    #[inline(always)]
    pub const fn of(variant: Variant) -> &'static Self {
        match variant {
            Variant::CaNgua => &CA_NGUA,
            Variant::Maedn => &MAEDN,
            _ => &LUDO,
        }
    }

    const fn new(board: &Board) -> Self {
        let pairs = pairs::Table::new(board);
        let end = board.end().steps().expect("it is on the board") as usize;
        let tokens_share = board.has_shared_home();
        let places = if tokens_share { end } else { end + 1 };

        let tokens = pairs.inputs;
        let company = tokens + 2 * places;
        let counts = company + if tokens_share { places } else { GAPS * places };
        let turn = counts + SEATS * COUNT_PAIRS;
        Self {
            pairs,
            places,
            first_home: board.first_home().steps().expect("it is on the board") as usize,
            tokens_share,
            tokens,
            company,
            counts,
            turn,
            rules: turn + SEATS * SIX_COUNTS,
        }
    }

    /// How many inputs there are.
    pub const fn inputs(&self) -> usize {
        self.rules + INPUT_RULES.len()
    }

    /// The inputs that say where a seat's own tokens are.
    pub const fn token_inputs(&self) -> Range<usize> {
        self.tokens..self.company
    }
}

/// A position, by seat.
#[derive(Debug)]
pub struct Seats {
    encoding: &'static Encoding,
    rules: Rules,
    sixes: usize,
    /// Whether each seat can still win. The others have no inputs, and are in nobody's.
    pub contending: [bool; SEATS],
    /// The places of each seat's tokens.
    places: [[usize; 4]; SEATS],
    /// Each seat's counts in the yard and at home, as one number below `COUNT_PAIRS`.
    counts: [usize; SEATS],
}

impl Seats {
    /// The board as the player to roll sees it.
    #[inline(always)]
    pub fn new(position: &Position) -> Self {
        let encoding = Encoding::of(position.rules().variant());
        let players = players_by_seat(position);
        let mut places = [[0; 4]; SEATS];
        let mut counts = [0; SEATS];
        for seat in 0..SEATS {
            for (token, progress) in position.tokens(players[seat]).into_iter().enumerate() {
                let place = progress.steps().map_or(YARD, usize::from);
                places[seat][token] = place;
                counts[seat] += TOKEN_COUNTS * usize::from(place == YARD);
                counts[seat] += usize::from((encoding.first_home..YARD).contains(&place));
            }
        }

        Self {
            encoding,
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
        let encoding = self.encoding;
        let mut inputs = Inputs::NONE;
        inputs.push(encoding.turn + SIX_COUNTS * seat + self.sixes);
        inputs.push(encoding.counts + self.counts[seat]);
        self.push_tokens(&mut inputs, seat);
        if !encoding.tokens_share {
            self.push_followers(&mut inputs, seat);
        }

        for seats_on in 1..SEATS {
            let other = (seat + seats_on) % SEATS;
            if !self.contending[other] {
                continue;
            }
            inputs.push(encoding.counts + COUNT_PAIRS * seats_on + self.counts[other]);

            let is_partner = seats_on == 2 && self.rules.has(HouseRule::Teams);
            if !is_partner {
                self.push_pairs(&mut inputs, seat, other);
            }
        }

        if self.rules != Rules::STANDARD {
            for (index, rule) in INPUT_RULES.into_iter().enumerate() {
                inputs.push_if(self.rules.has(rule), encoding.rules + index);
            }
        }
        inputs
    }

    #[inline(always)]
    fn push_tokens(&self, inputs: &mut Inputs, seat: usize) {
        let encoding = self.encoding;
        let block = encoding.tokens + if seat == 0 { 0 } else { encoding.places };

        // A bitboard, with a bit for each place.
        let mut taken = 0u64;
        for place in self.places[seat] {
            let is_under_way = place < encoding.places;
            let is_taken = (taken >> place) & 1 != 0;
            inputs.push_if(is_under_way, block + place);
            inputs.push_if(is_under_way & is_taken, encoding.company + place);
            taken |= 1 << place;
        }
    }

    /// Where tokens do not share squares, each may stand in the way of those behind it.
    #[inline(always)]
    fn push_followers(&self, inputs: &mut Inputs, seat: usize) {
        for place in self.places[seat] {
            for other in self.places[seat] {
                let between = other.wrapping_sub(place + 1);
                if other != YARD && between < GAPS {
                    inputs.push(self.encoding.company + GAPS * place + between);
                }
            }
        }
    }

    #[inline(always)]
    fn push_pairs(&self, inputs: &mut Inputs, seat: usize, rival: usize) {
        let pairs = &self.encoding.pairs;
        for place in self.places[seat] {
            if place > pairs.track.last {
                continue;
            }
            let by_rivals_place = pairs.inputs_for(seat, place, rival);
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

        // The `%` changes nothing, but drops the bounds check.
        self.list[self.len % CAPACITY] = input as u16;
        self.len += usize::from(is_on);
    }

    /// The numbers of the inputs, each below [`Encoding::inputs`].
    #[inline(always)]
    pub fn iter(&self) -> impl Iterator<Item = usize> {
        self.list[..self.len]
            .iter()
            .map(|&input| usize::from(input))
    }
}
