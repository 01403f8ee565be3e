//! The legal answers to a roll.

use crate::tokens::Tokens;
use crate::{HouseRule, MoveList, Position, Progress, Roll, Token};

impl Position {
    /// Every legal answer to a roll: each token that can move, or else the pass. There is none once
    /// the game is over.
    #[inline]
    pub fn legal_moves(&self, roll: Roll) -> MoveList {
        if self.playing.is_empty() {
            MoveList::EMPTY
        } else {
            MoveList::of(self.movable(roll))
        }
    }

    /// As [`legal_moves`](Self::legal_moves), but of tokens with the same progress only the first.
    /// A search needs no more.
    #[inline]
    pub fn distinct_moves(&self, roll: Roll) -> MoveList {
        let distinct = self.tokens[self.turn.index()].distinct();
        if self.playing.is_empty() {
            MoveList::EMPTY
        } else {
            MoveList::of(self.movable(roll) & distinct)
        }
    }

    /// The tokens that can move, one bit each.
    #[inline]
    pub(crate) fn movable(&self, roll: Roll) -> u8 {
        let tokens = if self.is_third_six(roll) {
            0
        } else {
            self.with_room(roll)
        };
        if self.rules.protects_pairs() {
            self.unblocked(tokens, roll)
        } else {
            tokens
        }
    }

    /// The tokens that could move if nothing stood in the way.
    #[inline]
    pub(crate) fn with_room(&self, roll: Roll) -> u8 {
        self.tokens[self.turn.index()].with_room(roll, self.rules.opens_yard(roll))
    }

    #[cold]
    fn unblocked(&self, tokens: u8, roll: Roll) -> u8 {
        let has_pair = |places: [Tokens; 4]| {
            self.tokens
                .iter()
                .zip(places)
                .any(|(tokens, place)| tokens.count_at(place) >= 2)
        };
        let is_blocked = |&token: &Token| {
            let from = self.tokens[self.turn.index()].get(token);
            let to = Self::destination(from, roll);
            let mut passed = (from.0 + 1..to.0).map(Progress);
            has_pair(self.victims(to))
                || (self.rules.has(HouseRule::Walls)
                    && passed.any(|step| has_pair(self.enemies_on(step))))
        };
        Token::ALL
            .into_iter()
            .filter(is_blocked)
            .fold(tokens, |tokens, token| tokens & !(1 << token.index()))
    }

    /// Counts the sequences of exactly `depth` plies, each a roll and one of its
    /// [distinct](Self::distinct_moves) answers: the usual test of a move generator.
    ///
    /// Returns `None` for a depth over 64, which could never finish.
    pub fn perft(&self, depth: u32) -> Option<u64> {
        (depth <= 64).then(|| self.leaves(depth))
    }

    fn leaves(&self, depth: u32) -> u64 {
        let after = |roll| match (depth, self.distinct_moves(roll)) {
            (1, moves) => moves.len() as u64,
            (_, moves) => moves
                .iter()
                .map(|&mv| self.play_unchecked(roll, mv).leaves(depth - 1))
                .sum(),
        };
        if depth == 0 {
            1
        } else {
            Roll::ALL.into_iter().map(after).sum()
        }
    }
}
