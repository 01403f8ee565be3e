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
    /// Every token on the board would overshoot home.
    Overshoot,
    /// A blockade stops every token that could otherwise move.
    Blocked,
}

/// A token that was sent back to its yard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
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
/// assert_eq!(ply.path().map(|step| step.to_string()).collect::<Vec<_>>(), ["50", "51", "52"]);
/// assert!(ply.enters_stretch() && !ply.reaches_home());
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
        Some(self.before.tokens(self.player())[self.mv.token()?.index()])
    }

    /// Where the token went, or `None` for a pass.
    pub fn to(&self) -> Option<Progress> {
        Some(Position::destination(self.from()?, self.roll))
    }

    /// Each square that the token stepped on, the one where it stopped last.
    pub fn path(&self) -> impl Iterator<Item = Progress> + Clone + use<> {
        (self.from().unwrap_or_default().0 + 1..=self.to().unwrap_or_default().0).map(Progress)
    }

    /// The enemy tokens that the move sent back to their yards.
    pub fn captures(&self) -> impl Iterator<Item = Capture> + Clone + use<> {
        let (before, victims) = (
            self.before,
            self.before.victims(self.to().unwrap_or_default()),
        );
        let capture = move |player: Player, token: Token| {
            let from = before.tokens[player.index()].get(token);
            (from == victims[player.index()].get(token)).then_some(Capture {
                player,
                token,
                from,
            })
        };
        Player::ALL.into_iter().flat_map(move |player| {
            Token::ALL
                .into_iter()
                .filter_map(move |token| capture(player, token))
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
        let on_board = |progress: &Progress| !matches!(*progress, Progress::YARD | Progress::HOME);
        (self.mv == Move::PASS).then(|| match () {
            () if self.before.is_third_six(self.roll) => PassReason::ThirdSix,
            () if self.before.with_room(self.roll) != 0 => PassReason::Blocked,
            () if self.before.tokens(self.player()).iter().any(on_board) => PassReason::Overshoot,
            () => PassReason::InYard,
        })
    }

    /// Whether a third 6 put the tokens back as they were when the turn began.
    pub fn takes_back(&self) -> bool {
        self.mv == Move::PASS && self.before.tokens != self.after.tokens
    }

    /// Who rolls next, or `None` if the game is over.
    pub fn next_player(&self) -> Option<Player> {
        self.after.outcome().is_none().then_some(self.after.turn)
    }
}
