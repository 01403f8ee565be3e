//! Everything that a roll and its answer did.

use crate::{Move, Place, PlayError, Player, Position, Progress, Roll, Token};

/// Why no token could move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PassReason {
    /// It was the third 6 in a row.
    ThirdSix,
    /// Every token that has not finished is in the yard, and the roll brings none out.
    InYard,
    /// Every token on the board would overshoot home, or in cá ngựa needs another roll for its
    /// door or its next step.
    Overshoot,
    /// Other tokens stand in the way of each that could otherwise move.
    Blocked,
}

/// A token that was sent back to its yard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[doc(alias = "Hit", alias = "Kill")]
pub struct Capture {
    /// Its owner.
    pub player: Player,
    /// The token.
    pub token: Token,
    /// How far it had come.
    pub from: Progress,
}

/// A roll, its answer, and all that happened: what a front end needs to animate it.
///
/// ```
/// use ludo_rules::{Position, Token};
///
/// let position: Position = "red=49,yard,yard,yard yellow=yard,yard,yard,yard".parse()?;
/// let ply = position.ply("3".parse()?, Token::ALL[0].into())?;
///
/// let path: Vec<String> = ply.path().map(|step| step.to_string()).collect();
/// assert_eq!(path, ["50", "51", "52"]);
/// assert!(ply.enters_stretch());
/// assert!(!ply.reaches_home());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ply {
    before: Position,
    after: Position,
    roll: Roll,
    mv: Move,
}

impl Position {
    /// Plays an answer to a roll, and describes what happens.
    ///
    /// # Errors
    /// If the answer is illegal. The error names the rule that it breaks.
    pub fn ply(&self, roll: Roll, mv: Move) -> Result<Ply, PlayError> {
        Ok(Ply {
            before: *self,
            after: self.play(roll, mv)?,
            roll,
            mv,
        })
    }
}

impl Ply {
    /// The position before the roll.
    pub const fn before(&self) -> &Position {
        &self.before
    }

    /// The position after the answer.
    pub const fn after(&self) -> &Position {
        &self.after
    }

    /// Who rolled.
    pub const fn player(&self) -> Player {
        self.before.turn
    }

    /// What was rolled.
    pub const fn roll(&self) -> Roll {
        self.roll
    }

    /// The answer.
    pub const fn answer(&self) -> Move {
        self.mv
    }

    /// Where the token was, or `None` for a pass.
    pub fn from(&self) -> Option<Progress> {
        let token = self.mv.token()?;
        Some(self.before.own_tokens().get(token))
    }

    /// Where the token went, or `None` for a pass.
    pub fn to(&self) -> Option<Progress> {
        let token = self.mv.token()?;
        Some(self.after.tokens(self.player())[token.index()])
    }

    /// Each square that the token stepped on, the one where it stopped last.
    pub fn path(&self) -> impl Iterator<Item = Progress> + Clone + use<> {
        // A pass goes from the yard to the yard, which is an empty range.
        let from = self.from().unwrap_or(Progress::YARD);
        let to = self.to().unwrap_or(Progress::YARD);
        (from.0 + 1..=to.0).map(Progress)
    }

    /// The enemy tokens that the move sent back to their yards.
    ///
    /// ```
    /// use ludo_rules::{Player, Position, Token};
    ///
    /// let position: Position = "red=27,yard,yard,yard yellow=4,yard,yard,yard".parse()?;
    /// let ply = position.ply("3".parse()?, Token::ALL[0].into())?;
    ///
    /// let owners: Vec<Player> = ply.captures().map(|capture| capture.player).collect();
    /// assert_eq!(owners, [Player::Yellow]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn captures(&self) -> impl Iterator<Item = Capture> + Clone + use<> {
        let ply = *self;
        let tokens = Player::ALL
            .into_iter()
            .flat_map(|player| Token::ALL.map(|it| (player, it)));
        tokens.filter_map(move |(player, token)| {
            let from = ply.before.tokens(player)[token.index()];
            let has_moved = from != ply.after.tokens(player)[token.index()];
            let is_captured = has_moved && player != ply.player() && ply.mv != Move::PASS;
            is_captured.then_some(Capture {
                player,
                token,
                from,
            })
        })
    }

    /// Whether the token came out of the yard.
    pub fn leaves_yard(&self) -> bool {
        self.from() == Some(Progress::YARD)
    }

    /// Whether the token turned off the track into its home stretch, stall or goal.
    pub fn enters_stretch(&self) -> bool {
        let board = self.before.rules.board();
        self.path()
            .any(|step| board.place(step, self.player()) == Place::Stretch(0))
    }

    /// Whether the token came [home](crate::Board::is_home).
    pub fn reaches_home(&self) -> bool {
        let is_home = |progress| self.before.rules.board().is_home(progress);
        self.to().is_some_and(is_home) && !self.from().is_some_and(is_home)
    }

    /// Why the player passed, if it was a pass.
    pub fn pass_reason(&self) -> Option<PassReason> {
        if self.mv != Move::PASS {
            return None;
        }

        // Tokens that are home may be in each other's way, but that is not why their player passes.
        let tokens = self.before.tokens(self.player());
        let is_under_way =
            |token: &Token| !self.before.rules.board().is_home(tokens[token.index()]);
        let mut reason = PassReason::InYard;
        for token in Token::ALL.into_iter().filter(is_under_way) {
            match self.before.why_token_cannot_move(token, self.roll) {
                PlayError::ThirdSix => return Some(PassReason::ThirdSix),
                PlayError::Blocked(_) | PlayError::CannotPass(_) | PlayError::Occupied(_) => {
                    return Some(PassReason::Blocked);
                }
                PlayError::InYard(..) => {}
                _ => reason = PassReason::Overshoot,
            }
        }
        Some(reason)
    }

    /// Whether a third 6 put the tokens back as they were when the turn began.
    pub fn takes_back(&self) -> bool {
        self.mv == Move::PASS && self.before.tokens != self.after.tokens
    }

    /// Who rolls next, or `None` if the game is over.
    pub fn next_player(&self) -> Option<Player> {
        if self.after.outcome().is_some() {
            return None;
        }
        Some(self.after.turn)
    }
}
