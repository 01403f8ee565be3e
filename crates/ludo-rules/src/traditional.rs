//! The moves of cá ngựa and of Mensch ärgere dich nicht.
//!
//! In both, each token has its square to itself and so stands in the way of others. What stands
//! where is kept in bitboards, with a bit for each code of the mover's [`Progress`].

use crate::tokens::{TokenSet, Tokens};
use crate::{HouseRule, Move, PlayError, Position, Progress, Roll, Token, Variant};

/// The tokens that can be in the mover's way. A partner's never are.
#[derive(Clone, Copy)]
struct Obstacles {
    /// The mover's own, on which none of them may land.
    own: u64,
    /// Those that may not be passed.
    impassable: u64,
}

const fn bit(progress: Progress) -> u64 {
    1 << progress.0
}

impl Position {
    /// The tokens that can move.
    pub(crate) fn traditionally_movable(&self, roll: Roll) -> TokenSet {
        let obstacles = self.obstacles();
        let free = TokenSet::matching(|token| self.check_way(token, roll, obstacles).is_ok());
        let bound = self.bound_to_move(free);
        if bound.is_empty() { free } else { bound }
    }

    /// The rule that a token's move would break, if it is not [movable](Self::traditionally_movable).
    pub(crate) fn traditional_objection(&self, token: Token, roll: Roll) -> PlayError {
        if let Err(error) = self.check_way(token, roll, self.obstacles()) {
            return error;
        }
        let bound = self.legal_moves(roll)[0].token_or_first();
        match self.own_tokens().get(bound) {
            Progress::YARD => PlayError::MustLeaveYard(bound),
            _ => PlayError::MustClearStart(bound),
        }
    }

    /// Those of the `free` tokens that take precedence in Mensch ärgere dich nicht: while any is in
    /// the yard, one on the start, or else those in the yard.
    fn bound_to_move(&self, free: TokenSet) -> TokenSet {
        let tokens = self.own_tokens();
        if self.rules.variant() != Variant::Maedn || !tokens.any_at(Tokens::YARD) {
            return TokenSet::EMPTY;
        }

        let on_start = free & tokens.those_at(Tokens::all_at(Progress::START));
        if on_start.is_empty() {
            free & tokens.those_at(Tokens::YARD)
        } else {
            on_start
        }
    }

    fn obstacles(&self) -> Obstacles {
        let mut own = 0;
        for progress in self.tokens(self.turn) {
            own |= bit(progress);
        }
        if self.rules.variant() != Variant::CaNgua {
            return Obstacles { own, impassable: 0 };
        }

        let board = Variant::CaNgua.board();
        let mut impassable = own;
        for enemy in (self.playing - self.team_of(self.turn)).iter() {
            for progress in self.tokens(enemy) {
                let square = board.square(progress, enemy);
                let on_own_way = square.and_then(|square| board.progress(square, self.turn));
                impassable |= on_own_way.map_or(0, bit);
            }
        }
        Obstacles { own, impassable }
    }

    #[inline]
    fn check_way(&self, token: Token, roll: Roll, obstacles: Obstacles) -> Result<(), PlayError> {
        let from = self.own_tokens().get(token);
        let to = self.traditional_destination(token, roll)?;

        // The difference of two bits has the lower one, and all between them.
        let passed = bit(to) - bit(from) - bit(from);
        if passed & obstacles.impassable != 0 {
            return Err(PlayError::CannotPass(token));
        }
        if bit(to) & obstacles.own != 0 {
            return Err(PlayError::Occupied(token));
        }
        Ok(())
    }

    /// Where a token would go on an empty board.
    #[inline]
    pub(crate) fn traditional_destination(
        &self,
        token: Token,
        roll: Roll,
    ) -> Result<Progress, PlayError> {
        let board = self.rules.board();
        let is_ca_ngua = self.rules.variant() == Variant::CaNgua;
        let door = board.last_on_track();
        let from = self.own_tokens().get(token);
        let ahead = Progress(from.0 + roll.0);

        if from == Progress::YARD {
            if self.rules.opens_yard(roll) || self.earns_another_roll(roll) {
                return Ok(Progress::START);
            }
            return Err(PlayError::InYard(token, roll));
        }
        if from == board.end() {
            return Err(PlayError::AlreadyHome(token));
        }
        if is_ca_ngua && from > door {
            let next_step = Roll(from.0 - door.0 + 1);
            if roll != next_step {
                return Err(PlayError::WrongStep(token, next_step));
            }
            return Ok(Progress(from.0 + 1));
        }
        if is_ca_ngua && from < door && ahead > door {
            return Err(PlayError::PastDoor(token, roll));
        }
        if ahead > board.end() {
            return Err(PlayError::Overshoot(token, roll));
        }
        Ok(ahead)
    }

    fn earns_another_roll(&self, roll: Roll) -> bool {
        roll == Roll::SIX || (roll.pips() == 1 && self.rules.variant() == Variant::CaNgua)
    }

    /// The position after an answer. It takes a copy, because a reference would force the caller's
    /// position out of registers.
    #[cold]
    pub(crate) fn play_traditional(mut self, roll: Roll, mv: Move) -> Self {
        let mut rolls_again = self.earns_another_roll(roll);
        if let Some(token) = mv.token()
            && let Ok(to) = self.traditional_destination(token, roll)
        {
            let own = self.own_tokens();
            self.tokens[self.turn.index()] = own.with(token, to);
            let captures = self.capture_at(to);
            rolls_again |= captures && self.rules.has(HouseRule::CaptureBonus);

            if self.rules.board().is_home(to) && self.has_finished(self.turn) {
                return self.after_mover_finishes();
            }
        }

        if !rolls_again {
            self.turn = self.playing.after(self.turn);
        }
        self
    }

    /// Sends back any enemy where the mover has landed. Returns whether there was one.
    fn capture_at(&mut self, landing: Progress) -> bool {
        let board = self.rules.board();
        let Some(square) = board.square(landing, self.turn) else {
            return false;
        };

        let before = self.tokens;
        for enemy in (self.playing - self.team_of(self.turn)).iter() {
            if let Some(place) = board.progress(square, enemy) {
                let tokens = &mut self.tokens[enemy.index()];
                *tokens = tokens.captured_at(Tokens::all_at(place));
            }
        }
        self.tokens != before
    }
}
