//! The legal answers to a roll.

use crate::position::MAX_SIXES;
use crate::tokens::{TokenSet, Tokens};
use crate::{HouseRule, MoveList, Position, Progress, Roll, Token, Variant};

/// The deepest count that [`Position::perft`] attempts.
const MAX_PERFT_DEPTH: u32 = 64;

impl Position {
    /// Every legal answer to a roll: each token that can move, or else the pass. There is none once
    /// the game is over.
    ///
    /// ```
    /// use ludo_rules::{Move, Position, Roll};
    ///
    /// let start = Position::default();
    /// assert_eq!(start.legal_moves(Roll::SIX).len(), 4);
    /// assert_eq!(*start.legal_moves("5".parse()?), [Move::PASS]);
    /// # Ok::<(), ludo_rules::ParseError>(())
    /// ```
    #[doc(
        alias = "generate_moves",
        alias = "legal_actions",
        alias = "valid_moves"
    )]
    #[inline]
    pub fn legal_moves(&self, roll: Roll) -> MoveList {
        if self.playing.is_empty() {
            return MoveList::EMPTY;
        }
        MoveList::of(self.movable(roll))
    }

    /// As [`legal_moves`](Self::legal_moves), but of tokens with the same progress only the first.
    /// A search needs no more.
    ///
    /// ```
    /// use ludo_rules::{Position, Roll};
    ///
    /// // It makes no difference which token leaves the yard.
    /// assert_eq!(Position::default().distinct_moves(Roll::SIX).len(), 1);
    /// ```
    #[inline]
    pub fn distinct_moves(&self, roll: Roll) -> MoveList {
        let distinct = self.own_tokens().distinct();
        if self.playing.is_empty() {
            return MoveList::EMPTY;
        }
        MoveList::of(self.movable(roll) & distinct)
    }

    /// The tokens that can move.
    #[inline]
    fn movable(&self, roll: Roll) -> TokenSet {
        let tokens = if self.is_third_six(roll) {
            TokenSet::EMPTY
        } else {
            self.tokens_with_room(roll)
        };

        if self.rules.has_obstacles() {
            self.unblocked(tokens, roll)
        } else {
            tokens
        }
    }

    /// Whether the roll is the third 6 in a row, which is not played.
    #[inline]
    pub(crate) fn is_third_six(&self, roll: Roll) -> bool {
        // Only the highest roll after the most sixes makes this sum. Two comparisons would branch
        // on every 6, but the branch on this one is as rare as the event. The sum wraps only after
        // illegal moves.
        roll.0.wrapping_add(self.sixes) == Roll::SIX.0 + MAX_SIXES
    }

    /// The tokens that could move if nothing stood in the way.
    #[inline]
    pub(crate) fn tokens_with_room(&self, roll: Roll) -> TokenSet {
        let opens_yard = self.rules.opens_yard(roll);
        self.own_tokens().with_room(roll, opens_yard)
    }

    /// The tokens that can move where others may stop them, given those that could in the standard
    /// game. It is cold to keep it out of that game's code.
    #[cold]
    fn unblocked(&self, tokens: TokenSet, roll: Roll) -> TokenSet {
        if self.rules.variant() != Variant::Ludo {
            return self.traditionally_movable(roll);
        }
        TokenSet::matching(|token| tokens.contains(token) && !self.is_blocked(token, roll))
    }

    /// Whether the token would land on a blockade or, where they are walls, pass one.
    fn is_blocked(&self, token: Token, roll: Roll) -> bool {
        let from = self.own_tokens().get(token);
        let to = Self::destination(from, roll);
        if self.has_pair_at(self.capturable_at(to)) {
            return true;
        }

        let mut passed = (from.0 + 1..to.0).map(Progress);
        self.rules.has(HouseRule::Walls)
            && passed.any(|step| self.has_pair_at(self.enemies_at(step)))
    }

    /// Whether any player has two or more tokens at the place given for that player.
    #[inline]
    fn has_pair_at(&self, places: [Tokens; 4]) -> bool {
        self.tokens
            .iter()
            .zip(places)
            .any(|(tokens, place)| tokens.count_at(place) >= 2)
    }

    /// Counts the sequences of exactly `depth` plies, each a roll and one of its
    /// [distinct](Self::distinct_moves) answers: the usual test of a move generator.
    ///
    /// Returns `None` for a depth over 64, which could never finish.
    ///
    /// ```
    /// use ludo_rules::Position;
    ///
    /// assert_eq!(Position::default().perft(3), Some(227));
    /// ```
    pub fn perft(&self, depth: u32) -> Option<u64> {
        if depth > MAX_PERFT_DEPTH {
            return None;
        }
        Some(self.count_leaves(depth))
    }

    fn count_leaves(&self, depth: u32) -> u64 {
        if depth == 0 {
            return 1;
        }

        let mut leaves = 0;
        if depth == 1 {
            // Bulk counting: the last ply's moves need only be counted, not played.
            for roll in Roll::ALL {
                leaves += self.distinct_moves(roll).len() as u64;
            }
            return leaves;
        }

        for roll in Roll::ALL {
            for mv in self.distinct_moves(roll) {
                leaves += self.play_unchecked(roll, mv).count_leaves(depth - 1);
            }
        }
        leaves
    }
}
