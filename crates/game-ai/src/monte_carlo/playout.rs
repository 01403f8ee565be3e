//! Simulation: playing a game out.

use crate::Chances;
use crate::kind::Playable;
use crate::rng::{Random, roll};
use alloc::boxed::Box;
use alloc::vec::Vec;
use core::fmt;

/// A position with more moves than this has them listed twice. It is a power of two.
const SHORT_LIST: usize = 512;

/// What [a playout of your own](crate::MonteCarlo::with_playout) works with: random numbers, and a
/// record of its moves for RAVE.
#[doc(alias("rollout", "simulation"))]
pub struct Playout<M> {
    /// Each side has streams of its own, so that its luck does not depend on how long the other
    /// sides' turns last.
    dice: [Random; Chances::CAPACITY],
    choices: [Random; Chances::CAPACITY],
    /// Room for a list of moves, and for the rare one that is longer.
    short_list: Box<[M; SHORT_LIST]>,
    long_list: Vec<M>,
    pub(super) amaf: Option<Amaf<M>>,
}

impl<M: Copy> Playout<M> {
    /// A random number below `bound`, or 0 if `bound` is 0.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        self.choices[0].below(bound as u64) as usize
    }

    /// One of `items`, each as likely as the next.
    #[inline]
    pub fn choose<T: Clone>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len())).cloned()
    }

    /// Tells [RAVE](crate::MonteCarlo::with_rave) that a side has made a move. Without RAVE it does
    /// nothing.
    #[inline]
    pub fn record(&mut self, side: usize, mv: M) {
        if let Some(amaf) = &mut self.amaf {
            amaf.add(side, (amaf.move_id)(mv));
        }
    }

    /// `filler` is any move. It only fills the room for lists.
    pub(super) fn new(rave: Option<fn(M) -> u16>, filler: M) -> Self {
        Self {
            dice: Default::default(),
            choices: Default::default(),
            short_list: Box::new([filler; SHORT_LIST]),
            long_list: Vec::new(),
            amaf: rave.map(Amaf::new),
        }
    }

    /// Starts all streams again from a seed.
    #[inline]
    pub(super) fn reseed(&mut self, seed: u64, sides: usize) {
        let mut seeds = Random::new(seed);
        for (dice, choices) in self.dice.iter_mut().zip(&mut self.choices).take(sides) {
            *dice = Random::new(seeds.next_u64());
            *choices = Random::new(seeds.next_u64());
        }
    }

    #[inline(always)]
    pub(super) fn dice(&mut self, side: usize) -> &mut Random {
        // `%` changes no side. It is a trick to drop the bounds check.
        &mut self.dice[side % Chances::CAPACITY]
    }

    /// Plays up to so many random plies of an unfinished game. Returns its result, if it ends.
    #[inline]
    pub(super) fn play_randomly<G, K>(&mut self, game: &mut G, plies: u32) -> Option<Chances>
    where
        G: Playable<K, Move = M>,
    {
        for _ in 0..plies {
            let side = game.turn();
            let Some(roll) = roll(game, |total| self.dice(side).below(total)) else {
                return Some(Chances::equal(game.sides()));
            };
            if let Some(result) = self.answer_randomly(game, roll) {
                return Some(result);
            }
        }
        None
    }

    /// Makes a random answer to a roll. Returns the game's result, if it ends.
    #[inline(always)]
    pub(super) fn answer_randomly<G, K>(&mut self, game: &mut G, roll: G::Roll) -> Option<Chances>
    where
        G: Playable<K, Move = M>,
    {
        let count = self.list_moves(game, roll);
        if count == 0 {
            return Some(Chances::equal(game.sides()));
        }

        let side = game.turn();
        let number = self.choices[side % Chances::CAPACITY].below(count as u64) as usize;
        let mv = if count <= SHORT_LIST {
            self.short_list[number % SHORT_LIST]
        } else {
            self.nth_of_many_moves(game, roll, number)
        };
        if self.amaf.is_some() && count > 1 {
            self.record(side, mv);
        }
        game.advance(roll, mv);
        game.outcome()
    }

    /// Counts the legal moves. If they fit, they are then at the front of the short list.
    #[inline(always)]
    fn list_moves<G, K>(&mut self, game: &G, roll: G::Roll) -> usize
    where
        G: Playable<K, Move = M>,
    {
        // `%` is a trick to drop the bounds check. With no branch and the count in a register, the
        // compiler copies a game's own list many moves at a time, which `Vec::push` prevents.
        let list = &mut *self.short_list;
        let mut count = 0;
        game.moves(
            roll,
            #[inline(always)]
            |mv| {
                list[count % SHORT_LIST] = mv;
                count += 1;
            },
        );
        count
    }

    #[cold]
    fn nth_of_many_moves<G, K>(&mut self, game: &G, roll: G::Roll, number: usize) -> M
    where
        G: Playable<K, Move = M>,
    {
        self.long_list.clear();
        game.moves(roll, |mv| self.long_list.push(mv));
        self.long_list[number]
    }
}

impl<M> fmt::Debug for Playout<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Playout").finish_non_exhaustive()
    }
}

// All moves as first (AMAF): who made which moves in one playout.
//
// In many games a good move is good whenever it is made. RAVE therefore credits a playout not only
// to the move that began it, but to each other move there that the same side made later on.

#[derive(Clone, Debug)]
pub(super) struct Amaf<M> {
    pub(super) move_id: fn(M) -> u16,
    /// For each move id, the sides that have made the move: one bit each.
    sides_by_id: Vec<u8>,
    /// The ids that have been added, so that clearing need not look at the rest.
    added: Vec<u16>,
}

impl<M> Amaf<M> {
    pub(super) fn new(move_id: fn(M) -> u16) -> Self {
        Self {
            move_id,
            sides_by_id: Vec::new(),
            added: Vec::new(),
        }
    }

    #[inline]
    pub(super) fn add(&mut self, side: usize, id: u16) {
        let index = usize::from(id);
        if index >= self.sides_by_id.len() {
            self.sides_by_id.resize(index + 1, 0);
        }
        self.sides_by_id[index] |= bit(side);
        self.added.push(id);
    }

    #[inline]
    pub(super) fn contains(&self, side: usize, id: u16) -> bool {
        let sides = self.sides_by_id.get(usize::from(id)).copied().unwrap_or(0);
        sides & bit(side) != 0
    }

    pub(super) fn clear(&mut self) {
        for id in self.added.drain(..) {
            self.sides_by_id[usize::from(id)] = 0;
        }
    }
}

#[inline]
fn bit(side: usize) -> u8 {
    const { assert!(crate::Chances::CAPACITY <= u8::BITS as usize) };
    1 << (side % u8::BITS as usize)
}
