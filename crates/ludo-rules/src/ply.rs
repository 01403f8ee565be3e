//! Everything that a roll and its answer did.

use crate::tokens::Tokens;
use crate::{Move, Place, PlayError, Player, Position, Progress, Roll, Token};

/// Why no token could move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PassReason {
    /// It was the third 6 in a row.
    ThirdSix,
    /// Every token that has not finished is in the yard, and the roll brings none out.
    InYard,
    /// Every token on the board would overshoot home.
    Overshoot,
    /// A blockade stops every token that could otherwise move.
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
        Some(Position::destination(self.from()?, self.roll))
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
        let tokens = self.before.tokens;
        let landing = self.to().unwrap_or(Progress::YARD);
        let capturable = self.before.capturable_at(landing);

        Player::ALL.into_iter().flat_map(move |player| {
            captures_of(player, tokens[player.index()], capturable[player.index()])
        })
    }

    /// Whether the token came out of the yard.
    pub fn leaves_yard(&self) -> bool {
        self.from() == Some(Progress::YARD)
    }

    /// Whether the token turned off the track into its home stretch.
    pub fn enters_stretch(&self) -> bool {
        self.path()
            .any(|step| step.place(self.player()) == Place::Stretch(0))
    }

    /// Whether the token finished.
    pub fn reaches_home(&self) -> bool {
        self.to() == Some(Progress::HOME)
    }

    /// Why the player passed, if it was a pass.
    pub fn pass_reason(&self) -> Option<PassReason> {
        if self.mv != Move::PASS {
            return None;
        }

        let tokens = self.before.tokens(self.player());
        let is_on_board =
            |progress: &Progress| !matches!(*progress, Progress::YARD | Progress::HOME);
        let reason = if self.before.is_third_six(self.roll) {
            PassReason::ThirdSix
        } else if !self.before.tokens_with_room(self.roll).is_empty() {
            PassReason::Blocked
        } else if tokens.iter().any(is_on_board) {
            PassReason::Overshoot
        } else {
            PassReason::InYard
        };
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

/// A capture for each of a player's tokens that is at `place`.
fn captures_of(
    player: Player,
    tokens: Tokens,
    place: Tokens,
) -> impl Iterator<Item = Capture> + Clone {
    Token::ALL
        .into_iter()
        .filter(move |&token| tokens.get(token) == place.get(token))
        .map(move |token| Capture {
            player,
            token,
            from: tokens.get(token),
        })
}
