//! What the network is told about a position: sparse, one-hot features, in five blocks.
//!
//! | Block | One input for each | On for |
//! |---|---|---|
//! | `TOKEN` | seat, place | Each token on the track or its stretch |
//! | `IN_YARD` | seat, count | How many of the seat's tokens are in the yard |
//! | `AT_HOME` | seat, count | How many are home |
//! | `SIXES` | count | The sixes in a row so far |
//! | `DANGER` | seat, rival, stake, range | Each token with a token of that rival close behind |
//!
//! The shipped weights hold a row for each input, so any change here means training them again.

use super::seats::{SEATS, contending_seats, players_by_seat};
use core::hint::select_unpredictable;
use ludo_rules::{HouseRule, Position, Rules};

// A token's place is its steps from its start square, and the yard comes after home.
const LAST_ON_TRACK: usize = 50;
const HOME: usize = 56;
const YARD: usize = 57;
const PLACES: usize = YARD + 1;

/// The squares of the track.
const LAP: usize = 52;
/// The squares from one seat's start to the next one's.
const QUARTER: usize = LAP / SEATS;

/// A bitboard of the places on the track. A bitboard here has a bit for each place of one seat.
///
/// ```text
/// bit   57    56   55 ... 51   50 ... 0
///      yard  home   stretch     track
/// ```
const TRACK: u64 = (1 << (LAST_ON_TRACK + 1)) - 1;
/// A bitboard of the stars: each start square, and the eighth square after it.
const STARS: u64 = {
    let starts = 1 | (1 << QUARTER) | (1 << (2 * QUARTER)) | (1 << (3 * QUARTER));
    starts | (starts << 8)
};

/// A seat has 0 to 4 tokens in the yard, or at home.
const TOKEN_COUNTS: usize = 5;
/// The player to roll has had 0 to 2 sixes.
const SIX_COUNTS: usize = 3;
/// The other seats.
const RIVALS: usize = SEATS - 1;

/// A token's stake is how much it has to lose. One that can be captured where it stands has a stake
/// for each run of this many squares.
const SQUARES_PER_STAKE: usize = 4;
const EXPOSED_STAKES: usize = LAP / SQUARES_PER_STAKE;
/// A sheltered token's stakes come after those, one for each quarter of the track.
const STAKES: usize = EXPOSED_STAKES + LAP / QUARTER;

/// A pursuer's range says how far behind it is: up to `NEAR` squares, up to `MIDDLE`, or up to
/// `FAR`. One further back does not count.
const RANGES: usize = 3;
const NEAR: u32 = 6;
const MIDDLE: u32 = 12;
const FAR: u32 = 24;

// The first input of each block.
const TOKEN: usize = 0;
const IN_YARD: usize = TOKEN + SEATS * PLACES;
const AT_HOME: usize = IN_YARD + SEATS * TOKEN_COUNTS;
const SIXES: usize = AT_HOME + SEATS * TOKEN_COUNTS;
const DANGER: usize = SIXES + SIX_COUNTS;
/// How many inputs there are.
pub const INPUTS: usize = DANGER + SEATS * RIVALS * STAKES * RANGES;

/// Room for all that can be on at once, which is the sixes and 18 for each seat, rounded up to a
/// power of two.
const CAPACITY: usize = 128;

/// A position, by seat.
struct Board {
    rules: Rules,
    /// A bitboard of the places where nothing is captured.
    safe: u64,
    /// The places of each seat's tokens.
    places: [[usize; 4]; SEATS],
    /// A bitboard of each seat's tokens on the track.
    on_track: [u64; SEATS],
}

impl Board {
    #[inline(always)]
    fn new(position: &Position) -> Self {
        let rules = position.rules();
        let safe = if rules.has(HouseRule::NoSafeSquares) {
            0
        } else {
            STARS
        };

        let players = players_by_seat(position);
        let mut places = [[0; 4]; SEATS];
        let mut on_track = [0; SEATS];
        for seat in 0..SEATS {
            for (token, progress) in position.tokens(players[seat]).into_iter().enumerate() {
                let place = progress.steps().map_or(YARD, usize::from);
                places[seat][token] = place;
                on_track[seat] |= (1 << place) & TRACK;
            }
        }

        Self {
            rules,
            safe,
            places,
            on_track,
        }
    }

    /// How many of a seat's tokens are at `place`.
    #[inline(always)]
    fn count_at(&self, seat: usize, place: usize) -> usize {
        self.places[seat]
            .iter()
            .filter(|&&other| other == place)
            .count()
    }

    /// The stake of a seat's token at `place`. It means nothing off the track.
    #[inline(always)]
    fn stake(&self, seat: usize, place: usize) -> usize {
        let is_safe = (self.safe >> place) & 1 != 0;
        let is_in_blockade = self.rules.protects_pairs() && self.count_at(seat, place) > 1;

        let sheltered = EXPOSED_STAKES + place / QUARTER;
        let exposed = place / SQUARES_PER_STAKE;
        select_unpredictable(is_safe | is_in_blockade, sheltered, exposed)
    }

    /// The squares between one of a seat's places and its nearest token behind that, or 64 if it
    /// has none.
    ///
    /// Shifting `place` just off the top of the bitboard leaves only the tokens behind it, and a
    /// bit scan finds the nearest. It takes two shifts, because one of 64 would overflow.
    #[inline(always)]
    fn gap_behind(&self, seat: usize, place: usize) -> u32 {
        let behind = (self.on_track[seat] << (63 - place)) << 1;
        behind.leading_zeros()
    }
}

/// The square at a token's `place`, as the rival so many seats on counts it. For a place off the
/// track it means nothing, but is still below 64 and so safe to shift by.
#[inline(always)]
fn place_for_rival(place: usize, seats_on: usize) -> usize {
    // This is `(place - offset) mod LAP` without a division: if the plain difference is negative,
    // it wraps to a huge number and the other is the smaller.
    let offset = QUARTER * seats_on;
    let difference = place.wrapping_sub(offset);
    let a_lap_on = place + LAP - offset;
    a_lap_on.min(difference) % 64
}

/// The inputs that are on. One that is listed twice counts twice.
#[derive(Debug)]
pub struct Inputs {
    list: [u16; CAPACITY],
    len: usize,
}

impl Inputs {
    /// The inputs that a position turns on.
    #[inline(always)]
    pub fn of(position: &Position) -> Self {
        let contending = contending_seats(position);
        let board = Board::new(position);

        let mut inputs = Self {
            list: [0; CAPACITY],
            len: 0,
        };
        inputs.push(SIXES + usize::from(position.sixes()));

        for seat in (0..SEATS).filter(|&seat| contending[seat]) {
            inputs.push(IN_YARD + TOKEN_COUNTS * seat + board.count_at(seat, YARD));
            inputs.push(AT_HOME + TOKEN_COUNTS * seat + board.count_at(seat, HOME));

            let mut stakes = [0; 4];
            for (stake, place) in stakes.iter_mut().zip(board.places[seat]) {
                inputs.push_if(place < HOME, TOKEN + PLACES * seat + place);
                *stake = board.stake(seat, place);
            }

            for seats_on in 1..SEATS {
                let is_partner = seats_on == 2 && board.rules.has(HouseRule::Teams);
                if contending[(seat + seats_on) % SEATS] && !is_partner {
                    inputs.push_dangers(&board, seat, seats_on, stakes);
                }
            }
        }
        inputs
    }

    /// Lists the danger, if any, that the rival so many seats on poses to each of a seat's tokens.
    #[inline(always)]
    fn push_dangers(&mut self, board: &Board, seat: usize, seats_on: usize, stakes: [usize; 4]) {
        let rival = (seat + seats_on) % SEATS;
        let pair = RIVALS * seat + seats_on - 1;

        for (stake, place) in stakes.into_iter().zip(board.places[seat]) {
            let rivals_place = place_for_rival(place, seats_on);
            let gap = board.gap_behind(rival, rivals_place);
            let range = usize::from(gap >= NEAR) + usize::from(gap >= MIDDLE);
            let input = DANGER + (pair * STAKES + stake) * RANGES + range;

            // The rival turns off the track before the last square of its lap.
            let is_reachable = (place <= LAST_ON_TRACK) & (rivals_place <= LAST_ON_TRACK);
            self.push_if(is_reachable & (gap < FAR), input);
        }
    }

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
