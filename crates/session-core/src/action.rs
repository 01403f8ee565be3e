//! What a player can ask for.

use crate::picture::Spot;
use crate::{Choices, TimeControl};
use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;
use core::time::Duration;
use serde::{Deserialize, Serialize};

/// What a front end sends to a [`GameSession`](crate::GameSession). A side is the number of a
/// player, as in [`view::Player::side`](crate::view::Player::side).
///
/// ```
/// use session_core::Action;
///
/// let json = r#"{"type":"play","value":"d6-d5"}"#;
/// assert_eq!(serde_json::from_str::<Action>(json)?, Action::Play("d6-d5".into()));
/// # Ok::<(), serde_json::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(tag = "type", content = "value", rename_all = "kebab-case")]
#[non_exhaustive]
#[doc(alias = "Command")]
pub enum Action {
    /// Does what a tap or a click at these coordinates of the picture
    /// [means](crate::View::tap).
    Tap(Spot),
    /// Plays the move that dragging a piece between two spots of the picture makes. A piece that is
    /// let go anywhere else makes none.
    Drag {
        /// Where the piece was taken up.
        from: Spot,
        /// Where it was let go.
        to: Spot,
    },
    /// Chooses the [target](crate::view::Target) with this name.
    Choose(String),
    /// Puts down the piece that has been selected, if there is one.
    Deselect,
    /// Plays a move as it is written, such as `d6-d5xb4`.
    Play(String),
    /// Rolls the die, for whoever is to roll.
    Roll,
    /// With the setting `real-dice`, says what has been rolled, such as `4`. It replaces a roll that
    /// has not been answered yet.
    EnterRoll(String),
    /// Takes the step that is [due](crate::View::is_step_due), and needs nobody's choice.
    Proceed,

    /// Takes back the viewer's last choice, with all that has happened since. A roll that has been
    /// seen comes again the same.
    Undo,
    /// Brings back the moves that were last undone. Half a move is not among them.
    Redo,
    /// Shows the game as it was after so many of its [steps](crate::View::steps). The game itself
    /// goes on. The number of all steps, or any more, shows it as it is now.
    Show(usize),
    /// Drops the steps after the one that is shown, and plays on from there. The rolls that have
    /// been seen come again the same. From a position that has been set up, it starts a game.
    PlayOn,

    /// Asks for a suggestion, which the next job finds.
    Suggest,
    /// Asks for a review of the game so far, which the next job makes.
    Review,
    /// Puts the review away.
    CloseReview,
    /// Sets whether jobs keep the players' [chances](crate::view::Player::chance) up to date after
    /// every step. Otherwise they come only with a move or a suggestion of the computer's.
    Evaluate(bool),
    /// Stops the job that is out and drops its answer, as after a worker has failed. Thinking that
    /// is still due comes as a new job.
    CancelJob,

    /// Plays on from before the review's mistake that is shown, and judges the move that is made in
    /// its place. This and the next three change the [mode](crate::view::Mode).
    Retry,
    /// Goes on from what is shown, with a person on every side and a suggestion at every move.
    Analyse,
    /// Lets the player change the position that is shown, by choosing targets.
    SetUp,
    /// Starts the puzzle with this number, which counts from 1, or else the next unsolved one.
    Puzzle(Option<usize>),
    /// Goes back from any of those four to the game, as it was left.
    Return,

    /// Resigns for this side.
    Resign(usize),
    /// Offers a draw for this side. The computer answers by a job, and a person by one of the next
    /// two actions.
    OfferDraw(usize),
    /// Accepts the draw that has been offered.
    AcceptDraw,
    /// Declines it.
    DeclineDraw,
    /// Agrees to what another [viewer](crate::Viewer) has asked for, or refuses it. Whoever has
    /// asked can withdraw with `false`.
    Consent(bool),
    /// Says which sides' people have stayed away, in place of the last such list. It is for the
    /// program that runs the session, which alone can tell.
    Away(Vec<usize>),
    /// Gives the seat of a person who is away to the computer, at the level Medium. It needs the
    /// consent of those who are not away.
    Replace(usize),
    /// Takes such a seat back, for the rest of that game. It needs nobody's consent.
    Reclaim(usize),

    /// Starts a game. Each field of the [menu](crate::Menu) that is left out stays as it is, so no
    /// choices at all make a rematch.
    NewGame(Choices),
    /// Goes back to one of the [earlier games](crate::View::earlier).
    GoBack(u32),
    /// Changes the seats, the names, the clock and the way of rolling of the game in hand. A change
    /// of rules is refused.
    Adjust(Choices),
    /// Gives a player a name of up to 40 characters. An empty one takes the name away.
    Rename {
        /// The player.
        side: usize,
        /// The name.
        name: String,
    },
    /// Starts the clocks afresh, or takes them away. The choice holds for later games too.
    SetClock(
        #[cfg_attr(feature = "typescript", tsify(type = "string | null"))] Option<TimeControl>,
    ),
    /// Runs the clock of the player on turn for so long. A session has no clock of its own, and
    /// the players' start with the first move.
    Elapse(Duration),

    /// Goes on from what another program or tab has saved, if one has.
    Reload,
    /// After a [conflict](crate::Notice::Conflict), makes this game the saved one. The other is
    /// kept as a copy.
    Overwrite,

    /// Does an action only if the game has not changed since the view in which it was chosen. Send
    /// this whenever time may have passed: from a client, or from a dialog. Names, offers and
    /// requests are no change, but consent holds only for the request that was in that view.
    At {
        /// The view's [`version`](crate::View::version).
        version: u64,
        /// What to do.
        action: Box<Action>,
    },
}

impl Action {
    /// This action, [only at](Self::At) a version.
    #[must_use]
    pub fn at(self, version: u64) -> Self {
        let action = Box::new(self);
        Self::At { version, action }
    }

    /// Whether it leaves the play as it is, so that it does no harm if it comes late, or twice.
    pub fn is_harmless(&self) -> bool {
        matches!(
            self,
            Self::Deselect
                | Self::Show(_)
                | Self::Review
                | Self::CloseReview
                | Self::Evaluate(_)
                | Self::Rename { .. }
        )
    }
}
