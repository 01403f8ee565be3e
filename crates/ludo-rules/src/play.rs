//! What a move, or a player's leaving, does to a position.
//!
//! A branch that depends on the dice is often mispredicted, which costs more than the move itself.
//! So the common move is branch-free: it chooses between values with `select_unpredictable`, and
//! combines conditions with `&` and `|`, which do not short-circuit. One branch leads to all that
//! is rare.

use crate::position::MAX_SIXES;
use crate::tokens::Tokens;
use crate::{
    HouseRule, Move, PlayError, Player, PlayerSet, Position, Progress, Roll, Rules, Variant,
};
use core::hint::select_unpredictable;

impl Position {
    /// The position after a roll and an answer to it. [`ply`](Self::ply) also says what happened.
    ///
    /// # Errors
    /// If the answer is illegal. The error names the rule that it breaks.
    ///
    /// # Examples
    /// ```
    /// use ludo_rules::{Player, Position, Progress, Roll, Token};
    ///
    /// let after = Position::default().play(Roll::SIX, Token::ALL[0].into())?;
    /// assert_eq!(after.tokens(Player::Red)[0], Progress::START);
    /// assert_eq!(after.turn(), Player::Red); // a 6 earns another roll
    /// # Ok::<(), ludo_rules::PlayError>(())
    /// ```
    #[doc(alias = "make_move", alias = "apply_action")]
    pub fn play(&self, roll: Roll, mv: Move) -> Result<Self, PlayError> {
        self.check(roll, mv)?;
        Ok(self.play_unchecked(roll, mv))
    }

    /// The position after an answer that is known to be legal. After any other it is meaningless,
    /// but nothing panics.
    #[inline(always)]
    #[must_use]
    pub fn play_unchecked(&self, roll: Roll, mv: Move) -> Self {
        let mut next = *self;
        next.advance_unchecked(roll, mv);
        next
    }

    /// As [`play_unchecked`](Self::play_unchecked), in place. That is quicker in a loop that plays
    /// a game out.
    ///
    /// ```
    /// use ludo_rules::{Dice, Position};
    ///
    /// let mut position = Position::default();
    /// let mut dice = Dice::new(1);
    /// while position.outcome().is_none() {
    ///     let roll = dice.roll();
    ///     position.advance_unchecked(roll, position.legal_moves(roll)[0]);
    /// }
    /// assert!(position.playing().is_empty());
    /// ```
    #[doc(alias = "playout", alias = "rollout")]
    // Always inlined, so that the position can stay in registers from one move to the next.
    #[inline(always)]
    pub fn advance_unchecked(&mut self, roll: Roll, mv: Move) {
        if self.rules.variant() != Variant::Ludo {
            *self = self.play_traditional(roll, mv);
            return;
        }

        let mover = self.turn.index();
        let token = mv.token_or_first();
        let from = self.tokens[mover].get(token);
        let to = Self::destination(from, roll);

        // A pass is played as a move of no distance that lands in the yard, where it meets nobody.
        let passes = mv == Move::PASS;
        let distance = select_unpredictable(passes, 0, to.0 - from.0);
        let landing = select_unpredictable(passes, Progress::YARD, to);
        let moved = self.tokens[mover].advanced(token, distance);

        // Captures are rare enough to branch on. The next player's move then need not wait for this
        // one's result.
        let capturable = self.capturable_at(landing);
        let captures = (0..4).any(|player| self.tokens[player].any_at(capturable[player]));
        let has_house_rules = self.rules != Rules::STANDARD;
        let finishes = moved == Tokens::HOME;
        if captures | has_house_rules | finishes {
            self.advance_slow_path(moved, roll, landing);
            return;
        }

        self.tokens[mover] = moved;
        self.end_ply(roll, self.six_earns_a_roll(roll));
    }

    /// Where a token goes in Ludo, if it can move. One that cannot stops at home, so that even an illegal
    /// move leaves a valid progress.
    #[inline]
    pub(crate) fn destination(from: Progress, roll: Roll) -> Progress {
        let ahead = Progress(from.0 + roll.0).min(Progress::HOME);
        select_unpredictable(from == Progress::YARD, Progress::START, ahead)
    }

    /// Whether the roll is a first or second 6.
    #[inline(always)]
    fn six_earns_a_roll(&self, roll: Roll) -> bool {
        (roll == Roll::SIX) & (self.sixes < MAX_SIXES)
    }

    /// Counts the sixes, and passes the die on unless the mover rolls again.
    #[inline(always)]
    fn end_ply(&mut self, roll: Roll, rolls_again: bool) {
        let sixes_go_on = rolls_again & (roll == Roll::SIX);
        // Illegal moves can run the count up without end, and must not panic.
        self.sixes = select_unpredictable(sixes_go_on, self.sixes.wrapping_add(1), 0);

        let next_player = self.playing.after(self.turn);
        self.turn = select_unpredictable(rolls_again, self.turn, next_player);
    }

    /// The rest of a move that captures, brings the mover's last token home, or is under house
    /// rules. `moved` is the mover's tokens after it.
    #[cold]
    fn advance_slow_path(&mut self, moved: Tokens, roll: Roll, landing: Progress) {
        let before = self.tokens;
        let capturable = self.capturable_at(landing);
        self.tokens = core::array::from_fn(|player| before[player].captured_at(capturable[player]));

        let capture_bonus = self.rules.has(HouseRule::CaptureBonus) && self.tokens != before;
        let home_bonus = self.rules.has(HouseRule::HomeBonus) && landing == Progress::HOME;
        let rolls_again = self.six_earns_a_roll(roll) || capture_bonus || home_bonus;

        self.tokens[self.turn.index()] = moved;
        if moved == Tokens::HOME {
            *self = self.after_mover_finishes();
            return;
        }

        if self.rules.has(HouseRule::TakeBack) && !rolls_again {
            if self.is_third_six(roll) {
                self.tokens = self.turn_start;
            }
            self.turn_start = self.tokens;
        }
        self.end_ply(roll, rolls_again);
    }

    /// The position once the mover's last token has come home.
    #[cold]
    pub(crate) fn after_mover_finishes(mut self) -> Self {
        if self.rules.plays_for_places()
            && let Some(open_place) = self.finished.iter_mut().find(|place| place.is_none())
        {
            *open_place = Some(self.turn);
        }
        self.with_players_updated()
    }

    /// The position once a player has left the game, which goes on without their tokens.
    ///
    /// With teams the partner plays on alone. A partner who has already finished cannot, so the
    /// team is then out.
    ///
    /// # Errors
    /// If the game is over, or the player takes no more turns in it.
    ///
    /// # Examples
    /// ```
    /// use ludo_rules::{Player, Position};
    ///
    /// let position = Position::default().without(Player::Red)?;
    /// assert_eq!(position.playing().to_string(), "green,yellow,blue");
    /// assert_eq!(position.turn(), Player::Green);
    /// # Ok::<(), ludo_rules::PlayError>(())
    /// ```
    #[doc(alias = "resign", alias = "forfeit")]
    pub fn without(&self, player: Player) -> Result<Self, PlayError> {
        if let Some(outcome) = self.outcome() {
            return Err(PlayError::GameOver(outcome));
        }
        if !self.playing.contains(player) {
            return Err(PlayError::NotPlaying(player));
        }

        let playing_on = self.playing - player.into();
        let leaving = self.team_of(player) - playing_on;

        let mut next = *self;
        next.left = self.left | leaving;
        for leaver in leaving.iter() {
            next.tokens[leaver.index()] = Tokens::YARD;
            next.turn_start[leaver.index()] = Tokens::YARD;
        }
        Ok(next.with_players_updated())
    }

    /// Works out who still plays, and ends the turn of a player who does not.
    pub(crate) fn with_players_updated(mut self) -> Self {
        let outcome = self.compute_outcome();
        self.playing = match outcome {
            Some(_) => PlayerSet::EMPTY,
            None => self.present() - self.all_home(),
        };
        if self.playing.contains(self.turn) {
            return self;
        }

        self.turn = match outcome {
            Some(outcome) => outcome.winner(),
            None => self.playing.after(self.turn),
        };
        self.sixes = 0;
        if self.rules.has(HouseRule::TakeBack) {
            self.turn_start = self.tokens;
        }
        self
    }
}
