//! Ten graded strengths, and what each lacks of Hard's.

use crate::knowledge::Judge;
use game_ai::{Limits, Rng};

/// One of ten strengths, from 1, which is weaker than Easy, to 10, which is Hard. Each beats the
/// one below by about the same margin.
///
/// A strength is limited by nodes and not by time, so it plays the same on every machine. It always
/// plays the best move that it sees. It errs as people do: it looks only a little way ahead, judges
/// roughly, and now and then attends to its own plans alone.
///
/// ```
/// use morris_ai::{Computer, Strength};
/// use morris_rules::Game;
///
/// let strength = Strength::new(4).unwrap();
/// assert_eq!("4".parse(), Ok(strength));
/// assert_eq!(Strength::new(11), None);
///
/// let mut computer = Computer::with_strength(strength, 7);
/// assert!(computer.choose(&Game::default()).is_some());
/// ```
#[doc(alias = "skill level", alias = "Elo", alias = "handicap")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Strength(u8);

/// How a strength below the highest falls short of Hard. It also has no book and no tables.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Handicap {
    nodes: u64,
    judge: Judge,
    /// Each position is misjudged by up to this much, where a man is worth about 100.
    blur: u16,
    /// The percentage of its moves that it makes at a glance.
    lapses: usize,
}

/// How a player with a handicap thinks about one move.
pub(crate) struct Attention {
    pub(crate) limits: Limits,
    pub(crate) judge: Judge,
    pub(crate) blur: u16,
}

/// About what Hard searches in its second.
const FULL_NODES: u64 = 4_000_000;

/// For strengths 1 to 9. Matches between neighbours have set these, to give even steps.
#[rustfmt::skip]
const HANDICAPS: [Handicap; 9] = [
    Handicap { nodes:   200, judge: Judge::Heuristic, blur: 30, lapses: 60 },
    Handicap { nodes:   200, judge: Judge::Heuristic, blur: 30, lapses: 32 },
    Handicap { nodes:   200, judge: Judge::Heuristic, blur: 23, lapses: 13 },
    Handicap { nodes:   310, judge: Judge::Heuristic, blur: 14, lapses:  4 },
    Handicap { nodes:   540, judge: Judge::Heuristic, blur:  9, lapses:  1 },
    Handicap { nodes: 1_400, judge: Judge::Heuristic, blur:  3, lapses:  0 },
    Handicap { nodes:   200, judge: Judge::Network,   blur: 47, lapses:  1 },
    Handicap { nodes:   470, judge: Judge::Network,   blur: 27, lapses:  0 },
    Handicap { nodes: 2_200, judge: Judge::Network,   blur: 12, lapses:  0 },
];

impl Strength {
    /// How far it searches. Other limits can make that less, but not more. Strength 7 is the first
    /// with the learned evaluation, and so needs fewer nodes than strength 6.
    pub fn limits(self) -> Limits {
        Limits::nodes(self.nodes())
    }

    pub(crate) fn nodes(self) -> u64 {
        self.handicap()
            .map_or(FULL_NODES, |handicap| handicap.nodes)
    }

    pub(crate) fn handicap(self) -> Option<Handicap> {
        HANDICAPS.get(usize::from(self.0 - Self::MIN.0)).copied()
    }
}

impl Handicap {
    /// Draws how much attention the next move gets.
    pub(crate) fn attend(self, limits: Limits, rng: &mut Rng) -> Attention {
        let mut attention = Attention {
            limits: limits.with_nodes(self.nodes),
            judge: self.judge,
            blur: self.blur,
        };
        if rng.below(100) < self.lapses {
            attention.limits = attention.limits.with_depth(1);
            attention.judge = Judge::OwnPlans;
            // The blur must not hide a capture.
            attention.blur = self.blur.min(HANDICAPS[0].blur);
        }
        attention
    }
}

game_text::ten_strengths!(Strength);

#[cfg(feature = "serde")]
game_text::serde_as_text!(Strength);
