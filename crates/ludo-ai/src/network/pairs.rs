//! The inputs for pairs of tokens: one of a seat's own on the track, and one of a rival's.
//!
//! Most of what matters in Ludo is who can catch whom, how soon, and who rolls first. A table, made
//! at compile time, gives each pair its input in one look-up. Pairs that are far apart are told
//! apart only roughly, which keeps the network small.

use super::seats::SEATS;
use ludo_rules::Board;

/// A token's place is its steps from its start square, or this in the yard.
pub(super) const YARD: usize = 63;
const PLACES: usize = YARD + 1;
/// The most places that a track has.
const TRACK_PLACES: usize = Board::CA_NGUA.lap() as usize;

/// Up to two rolls apart, each gap has an input of its own.
const NEAR: usize = 12;

/// In the table, a pair that cannot meet. The inputs are numbered from 1.
pub(super) const NO_INPUT: u16 = 0;

/// A board's track, as one token goes along it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Track {
    lap: usize,
    /// The last place on it.
    pub(super) last: usize,
}

impl Track {
    const fn of(board: &Board) -> Self {
        Self {
            lap: board.lap() as usize,
            last: board.last_on_track().steps().expect("it is on the track") as usize,
        }
    }

    /// How far a token must go from one of its places to another, if that is still to come on the
    /// track.
    const fn squares_between(self, from: usize, to: usize) -> Option<usize> {
        if to > self.last {
            return None;
        }
        to.checked_sub(from)
    }
}

/// Another seat, as one seat sees it.
#[derive(Clone, Copy)]
struct Rival {
    /// How many seats further on it is, from 1 to 3.
    seats_on: usize,
    /// Whether its turn comes before the seat's own.
    rolls_first: bool,
}

impl Rival {
    const COUNT: usize = 2 * (SEATS - 1);

    #[inline(always)]
    const fn new(seat: usize, rival: usize) -> Self {
        Self {
            seats_on: (SEATS + rival - seat) % SEATS,
            rolls_first: rival < seat,
        }
    }

    #[inline(always)]
    const fn index(self) -> usize {
        2 * (self.seats_on - 1) + self.rolls_first as usize
    }

    const fn from_index(index: usize) -> Self {
        Self {
            seats_on: index / 2 + 1,
            rolls_first: index % 2 == 1,
        }
    }
}

/// All that the network is told of a rival's token, beside the place of the seat's own.
#[derive(Clone, Copy)]
enum Feature {
    InYard { rival: Rival },
    CloseBehind { gap: usize, rolls_first: bool },
    CloseAhead { gap: usize, rolls_first: bool },
    FarBehind { gap: usize, seats_on: usize },
    FarAhead { gap: usize },
}

impl Feature {
    // The first index of each kind.
    const IN_YARD: usize = 0;
    const CLOSE_BEHIND: usize = Self::IN_YARD + Rival::COUNT;
    const CLOSE_AHEAD: usize = Self::CLOSE_BEHIND + 2 * (NEAR + 1);
    const FAR_BEHIND: usize = Self::CLOSE_AHEAD + 2 * (NEAR + 1);
    const FAR_AHEAD: usize = Self::FAR_BEHIND + SEATS * RANGES;
    const COUNT: usize = Self::FAR_AHEAD + RANGES;

    /// How a rival's token at `other` stands to a token at `place`, unless they can never meet.
    /// Each place is counted from its owner's start.
    const fn of(track: Track, place: usize, rival: Rival, other: usize) -> Option<Self> {
        let Rival {
            seats_on,
            rolls_first,
        } = rival;
        let offset = track.lap / SEATS * seats_on;

        let place_for_rival = (place + track.lap - offset) % track.lap;
        if other == YARD && place_for_rival <= track.last {
            let rival = Rival {
                seats_on,
                rolls_first: rolls_first && place_for_rival <= NEAR,
            };
            return Some(Self::InYard { rival });
        }
        if other > track.last {
            return None;
        }

        let behind = track.squares_between(other, place_for_rival);
        let ahead = track.squares_between(place, (other + offset) % track.lap);
        match (behind, ahead) {
            (Some(gap @ ..=NEAR), _) => Some(Self::CloseBehind { gap, rolls_first }),
            (_, Some(gap @ ..=NEAR)) => Some(Self::CloseAhead { gap, rolls_first }),
            (Some(gap), _) => Some(Self::FarBehind { gap, seats_on }),
            (None, Some(gap)) => Some(Self::FarAhead { gap }),
            (None, None) => None,
        }
    }

    /// A number below [`Self::COUNT`]. Far gaps in the same range share one.
    const fn index(self) -> usize {
        match self {
            Self::InYard { rival } => Self::IN_YARD + rival.index(),
            Self::CloseBehind { gap, rolls_first } => {
                Self::CLOSE_BEHIND + 2 * gap + rolls_first as usize
            }
            Self::CloseAhead { gap, rolls_first } => {
                Self::CLOSE_AHEAD + 2 * gap + rolls_first as usize
            }
            Self::FarBehind { gap, seats_on } => Self::FAR_BEHIND + RANGES * seats_on + range(gap),
            Self::FarAhead { gap } => Self::FAR_AHEAD + range(gap),
        }
    }
}

const RANGES: usize = 4;

const fn range(far_gap: usize) -> usize {
    match far_gap {
        ..=18 => 0,
        19..=24 => 1,
        25..=36 => 2,
        _ => 3,
    }
}

/// The input of each pair on one board.
#[derive(Debug)]
pub(super) struct Table {
    pub(super) track: Track,
    /// A row for each rival and each place on the track.
    rows: [[u16; PLACES]; Rival::COUNT * TRACK_PLACES],
    /// How many inputs there are, with [`NO_INPUT`].
    pub(super) inputs: usize,
}

impl Table {
    /// The inputs for a seat's token at a place on the track, by the place of the rival's token.
    #[inline(always)]
    pub(super) fn inputs_for(&self, seat: usize, place: usize, rival: usize) -> &[u16; PLACES] {
        &self.rows[Rival::new(seat, rival).index() * TRACK_PLACES + place]
    }

    /// Many features cannot occur at a given place. So that those take no room in the network, the
    /// inputs are numbered as they are met.
    pub(super) const fn new(board: &Board) -> Self {
        let track = Track::of(board);
        let mut numbers = [[NO_INPUT; Feature::COUNT]; TRACK_PLACES];
        let mut table = Self {
            track,
            rows: [[NO_INPUT; PLACES]; Rival::COUNT * TRACK_PLACES],
            inputs: 1,
        };

        let mut row = 0;
        while row < table.rows.len() {
            let rival = Rival::from_index(row / TRACK_PLACES);
            let place = row % TRACK_PLACES;

            let mut other = 0;
            while place <= track.last && other < PLACES {
                if let Some(feature) = Feature::of(track, place, rival, other) {
                    let number = &mut numbers[place][feature.index()];
                    if *number == NO_INPUT {
                        *number = table.inputs as u16;
                        table.inputs += 1;
                    }
                    table.rows[row][other] = *number;
                }
                other += 1;
            }
            row += 1;
        }
        table
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use ludo_rules::{Player, Progress, Variant};

    /// The steps, up to two rolls' worth, that take one seat's token onto another's.
    fn steps_onto(board: &Board, from: (usize, usize), onto: (usize, usize)) -> Option<usize> {
        let square = |seat, place| board.square(Progress::new(place as u8)?, Player::ALL[seat]);
        let target = square(onto.0, onto.1)?;
        (0..=NEAR).find(|steps| square(from.0, from.1 + steps) == Some(target))
    }

    fn check_gaps(board: &Board, rival: usize) {
        let track = Track::of(board);
        for place in 0..=track.last {
            for other in 0..YARD {
                let behind = steps_onto(board, (rival, other), (0, place));
                let ahead = steps_onto(board, (0, place), (rival, other));
                match Feature::of(track, place, Rival::new(0, rival), other) {
                    Some(Feature::CloseBehind { gap, .. }) => assert_eq!(behind, Some(gap)),
                    Some(Feature::CloseAhead { gap, .. }) => assert_eq!(ahead, Some(gap)),
                    _ => assert_eq!((behind, ahead), (None, None), "{place} {other}"),
                }
            }
        }
    }

    #[test]
    fn close_gaps_are_those_of_the_board() {
        for variant in Variant::ALL {
            for rival in 1..SEATS {
                check_gaps(variant.board(), rival);
            }
        }
    }
}
