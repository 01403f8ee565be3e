//! What a move does to a position.

use crate::ban::Bans;
use crate::{Move, PlayError, Position};

impl Position {
    /// The position after a move. This one is unchanged, so there is nothing to unmake.
    ///
    /// ```
    /// use morris_rules::{PlayError, Player, Point, Position};
    ///
    /// let mv = "d6".parse()?;
    /// let after = Position::default().play(mv)?;
    ///
    /// assert_eq!(after.hand(Player::White), 8);
    /// assert_eq!(after.play(mv), Err(PlayError::Occupied(Point::D6)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the move is illegal. The error names the rule that it breaks.
    #[doc(alias = "make_move", alias = "do_move", alias = "apply")]
    pub fn play(&self, mv: Move) -> Result<Self, PlayError> {
        self.check(mv)?;
        Ok(self.play_unchecked(mv))
    }

    /// The position after a move that is known to be legal. After any other move it is meaningless,
    /// but nothing panics.
    ///
    /// ```
    /// use morris_rules::Position;
    ///
    /// let position = Position::default();
    /// for mv in position.legal_moves() {
    ///     assert_eq!(position.play_unchecked(mv).move_count(), 23);
    /// }
    /// ```
    #[inline(always)]
    #[must_use]
    pub fn play_unchecked(&self, mv: Move) -> Self {
        let entered = mv.entered();
        let vacated = mv.vacated();
        let captured = mv.captured();
        let is_placement = vacated.is_empty();
        let is_capture = !captured.is_empty();

        // The kind of move is hard to predict, so this is free of branches: `&` and `|` do not
        // short-circuit, and a flag is subtracted as 0 or 1.
        let hands_are_empty = (self.own_hand | self.enemy_hand) == 0;
        let count_is_running = hands_are_empty | self.rules.variant().slides_while_placing();
        let is_quiet = !is_placement & !is_capture & count_is_running;
        let quiet = if is_quiet {
            self.quiet.saturating_add(1)
        } else {
            0
        };

        // The sides change places. The counts saturate so that an illegal move cannot overflow.
        let mut next = Self {
            own: self.enemy - captured,
            enemy: (self.own - vacated) | entered,
            rules: self.rules,
            quiet,
            bans: Bans::NONE,
            own_hand: self.enemy_hand,
            enemy_hand: self.own_hand.saturating_sub(u8::from(is_placement)),
            own_left: self.enemy_left.saturating_sub(u8::from(is_capture)),
            enemy_left: self.own_left,
            turn: self.turn.opponent(),
        };

        // A function that returned a whole position would force every `next` out of registers.
        if self.rules.has_rare_moves() {
            if mv.second_capture().is_some() {
                next.own = next.own.without(mv.other_capture());
                next.own_left = next.own_left.saturating_sub(1);
            }
            if self.rules.variant().bans_going_back() {
                next.bans = self.bans.after(mv, next.own, next.enemy);
            }
        }
        next
    }
}
