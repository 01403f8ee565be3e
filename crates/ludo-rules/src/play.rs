//! What a move, or a player's leaving, does to a position.

use crate::tokens::Tokens;
use crate::track::{LAST_ON_TRACK, SQUARES};
use crate::{
    HouseRule, Move, PlayError, Player, PlayerSet, Position, Progress, Roll, Rules, Square,
};
use core::hint::select_unpredictable;

/// For a player and a progress, the progress at which each other player's tokens stand on the same
/// square.
static SAME_SQUARE: [[[Tokens; 4]; 64]; 4] = {
    let mut table = [[[Tokens::NOWHERE; 4]; 64]; 4];
    let mut entry = 0;
    while entry < 16 * (LAST_ON_TRACK as usize + 1) {
        let (player, other, steps) = (entry % 4, entry / 4 % 4, entry / 16);
        let ahead = Square::start(Player::ALL[(4 + player - other) % 4]).index();
        let theirs = ((steps + ahead) % SQUARES as usize) as u8;
        if player != other && theirs <= LAST_ON_TRACK {
            table[player][steps + 1][other] = Tokens::all_at(Progress(theirs + 1));
        }
        entry += 1;
    }
    table
};

/// The progresses that are on a star, one bit each. They are the same for every player.
const STARS: u64 = {
    let (mut stars, mut code) = (0, 0);
    while code < 64 {
        stars |= (matches!(Progress(code).square(Player::Red), Some(square) if square.is_star())
            as u64)
            << code;
        code += 1;
    }
    stars
};

impl Position {
    /// The position after a roll and an answer to it. [`ply`](Self::ply) also says what happened.
    ///
    /// # Errors
    /// If the answer is illegal. The error names the rule that it breaks.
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
    #[inline(always)]
    pub fn advance_unchecked(&mut self, roll: Roll, mv: Move) {
        // The dice make every branch here a coin toss, so a pass is treated as a move that stays in
        // the yard.
        let (mover, token) = (self.turn.index(), mv.token_or_first());
        let (own, passes) = (self.tokens[mover], mv == Move::PASS);
        let from = own.get(token);
        let to = Self::destination(from, roll);
        let step = select_unpredictable(passes, 0, u32::from(to.0 - from.0) << (8 * token.index()));
        let victims = self.victims(select_unpredictable(passes, Progress::YARD, to));
        let moved = Tokens(own.0 + step);
        // Captures are rare enough to branch on. The next player's move then need not wait for this
        // one's result.
        let captures = (0..4).any(|player| self.tokens[player].any_at(victims[player]));
        if captures | (self.rules != Rules::STANDARD) | (moved == Tokens::HOME) {
            self.finish_unusual(
                moved,
                roll,
                select_unpredictable(passes, Progress::YARD, to),
            );
        } else {
            self.tokens[mover] = moved;
            self.next_roll(roll, (roll == Roll::SIX) & (self.sixes < 2));
        }
    }

    #[inline(always)]
    fn next_roll(&mut self, roll: Roll, same_player: bool) {
        self.sixes = select_unpredictable(same_player & (roll == Roll::SIX), self.sixes + 1, 0);
        self.turn = select_unpredictable(same_player, self.turn, self.playing.after(self.turn));
    }

    /// The rest of a move that captures, brings the mover's last token home, or is under house
    /// rules. A pass goes `to` the yard.
    #[cold]
    fn finish_unusual(&mut self, moved: Tokens, roll: Roll, to: Progress) {
        let (before, victims) = (self.tokens, self.victims(to));
        self.tokens = core::array::from_fn(|player| before[player].without(victims[player]));
        let rolls_again = (roll == Roll::SIX && self.sixes < 2)
            || (self.rules.has(HouseRule::CaptureBonus) && self.tokens != before)
            || (self.rules.has(HouseRule::HomeBonus) && to == Progress::HOME);
        self.tokens[self.turn.index()] = moved;
        if moved == Tokens::HOME {
            *self = self.after_finish();
            return;
        }
        if self.rules.has(HouseRule::TakeBack) && !rolls_again {
            if self.is_third_six(roll) {
                self.tokens = self.turn_start;
            }
            self.turn_start = self.tokens;
        }
        self.next_roll(roll, rolls_again);
    }

    #[inline]
    pub(crate) fn is_third_six(&self, roll: Roll) -> bool {
        // One comparison, so that the branch on it is as rare as the event.
        roll.0 + self.sixes == 8
    }

    /// Where a token goes, if it can move.
    #[inline]
    pub(crate) fn destination(from: Progress, roll: Roll) -> Progress {
        select_unpredictable(
            from == Progress::YARD,
            Progress::START,
            Progress(from.0 + roll.0).min(Progress::HOME),
        )
    }

    /// For each player, the progress at which a token is captured when the mover lands on `to`.
    #[inline]
    pub(crate) fn victims(&self, to: Progress) -> [Tokens; 4] {
        let safe = (STARS >> (to.0 % 64) & 1 != 0) & !self.rules.has(HouseRule::NoSafeSquares);
        self.enemies_on(select_unpredictable(safe, Progress::YARD, to))
    }

    /// For each enemy of the mover, the progress at which a token shares the square that the mover
    /// has at `progress`.
    #[inline]
    pub(crate) fn enemies_on(&self, progress: Progress) -> [Tokens; 4] {
        let places = SAME_SQUARE[self.turn.index()][usize::from(progress.0 % 64)];
        if self.rules.has(HouseRule::Teams) {
            return core::array::from_fn(|player| {
                if player == self.turn.opposite().index() {
                    Tokens::NOWHERE
                } else {
                    places[player]
                }
            });
        }
        places
    }

    /// The mover's last token has come home.
    #[cold]
    fn after_finish(mut self) -> Self {
        if let Some(place) = self
            .finished
            .iter_mut()
            .find(|place| place.is_none())
            .filter(|_| self.rules.plays_on())
        {
            *place = Some(self.turn);
        }
        self.settled()
    }

    /// The position once a player has left the game, which goes on without their tokens.
    ///
    /// With teams the partner plays on alone. A partner who has already finished cannot, so the
    /// team is then out.
    ///
    /// # Errors
    /// If the game is over, or the player takes no more turns in it.
    pub fn without(&self, player: Player) -> Result<Self, PlayError> {
        if let Some(outcome) = self.outcome() {
            return Err(PlayError::GameOver(outcome));
        }
        if !self.playing.contains(player) {
            return Err(PlayError::NotPlaying(player));
        }
        let (mut next, leaving) = (*self, self.team_of(player) - (self.playing - player.into()));
        for player in leaving.iter() {
            (next.tokens[player.index()], next.turn_start[player.index()]) = Default::default();
        }
        next.left = self.left | leaving;
        Ok(next.settled())
    }

    /// Works out who still plays, and ends the turn of a player who does not.
    pub(crate) fn settled(mut self) -> Self {
        let outcome = self.judge();
        self.playing = if outcome.is_some() {
            PlayerSet::EMPTY
        } else {
            self.players - self.left - self.all_home()
        };
        if !self.playing.contains(self.turn) {
            self.turn =
                outcome.map_or_else(|| self.playing.after(self.turn), |outcome| outcome.winner());
            self.sixes = 0;
            if self.rules.has(HouseRule::TakeBack) {
                self.turn_start = self.tokens;
            }
        }
        self
    }
}
