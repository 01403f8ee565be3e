//! What a player can ask for, and why it may be refused.

use crate::picture::Spot;
use crate::{Choices, Language, TimeControl};
use alloc::string::String;
use core::time::Duration;
use serde::{Deserialize, Serialize};

/// What a front end sends to a [`GameSession`](crate::GameSession). A side is the number of a
/// player, as in [`view::Player::side`](crate::view::Player::side).
///
/// ```
/// use game_session::Action;
///
/// let json = r#"{"type":"play","value":"d6-d5"}"#;
/// assert_eq!(serde_json::from_str::<Action>(json)?, Action::Play("d6-d5".into()));
/// # Ok::<(), serde_json::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", content = "value", rename_all = "kebab-case")]
#[non_exhaustive]
#[doc(alias = "Command", alias = "Message")]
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
    /// Plays a move as it is written: `d6-d5xb4` in Morris, or a token's number in Ludo.
    Play(String),
    /// Rolls the die, for whoever is to roll.
    Roll,
    /// Takes the step that is [due](crate::View::is_step_due), and needs nobody's choice.
    Proceed,

    /// Takes back a person's last move, with all that the computer has done since. In Ludo the
    /// move's roll stands, and no person may have rolled since.
    Undo,
    /// Brings back what was last undone.
    Redo,
    /// Shows the game as it was after so many of its [steps](crate::View::steps). The game itself
    /// goes on. The number of all steps, or any more, shows it as it is now.
    Show(usize),
    /// Drops the steps after the one that is shown, and plays on from there. In Ludo the roll that
    /// came next stands.
    PlayOn,

    /// Asks for a suggestion, which the next job finds.
    Suggest,
    /// Asks for a review of the game so far, which the next job makes.
    Review,
    /// Sets whether jobs keep the players' [chances](crate::view::Player::chance) up to date after
    /// every step. Otherwise they come only with a move or a suggestion of the computer's.
    Evaluate(bool),
    /// Stops the job that is out and drops its answer, as after a worker has failed. Thinking that
    /// is still due comes as a new job.
    CancelJob,

    /// Resigns for this side.
    Resign(usize),
    /// Offers a draw for this side. The computer answers by a job, and a person by one of the next
    /// two actions.
    OfferDraw(usize),
    /// Accepts the draw that has been offered.
    AcceptDraw,
    /// Declines it.
    DeclineDraw,

    /// Starts a game. Each field of the [menu](crate::Menu) that is left out stays as it is, so no
    /// choices at all make a rematch.
    NewGame(Choices),
    /// Changes the seats, the names and the clock of the game in hand. Choices of rules are passed
    /// over.
    Adjust(Choices),
    /// Gives a player a name of up to 40 characters. An empty one takes the name away.
    Rename {
        /// The player.
        side: usize,
        /// The name.
        name: String,
    },
    /// Starts the clocks afresh, or takes them away. The choice holds for later games too.
    SetClock(Option<TimeControl>),
    /// Runs the clock of the player on turn for so long. A session has no clock of its own.
    Elapse(Duration),

    /// Goes on from what another program or tab has saved, if one has.
    Reload,
    /// After a [conflict](crate::Notice::Conflict), makes this game the saved one. The other is
    /// kept as a copy.
    Overwrite,
}

/// Why an [`Action`] was refused, in words for the player. `Display` gives the English.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{english}")]
pub struct Refused {
    english: String,
    vietnamese: String,
}

impl Refused {
    /// A refusal with this sentence in each language.
    pub fn new(english: impl Into<String>, vietnamese: impl Into<String>) -> Self {
        Self {
            english: english.into(),
            vietnamese: vietnamese.into(),
        }
    }

    /// The refusal of an action that this game, or this moment, has no use for.
    pub fn unavailable() -> Self {
        Self::new("That cannot be done now.", "Lúc này không làm vậy được.")
    }

    /// The sentence for the player.
    pub fn text(&self, language: Language) -> &str {
        language.pick(&self.english, &self.vietnamese)
    }

    /// A refusal with what `sentence` gives for each language.
    #[cfg(any(feature = "morris", feature = "ludo"))]
    pub(crate) fn worded<T: Into<String>>(sentence: impl Fn(Language) -> T) -> Self {
        Self::new(sentence(Language::English), sentence(Language::Vietnamese))
    }

    pub(crate) fn game_over() -> Self {
        Self::new("The game is over.", "Ván cờ đã kết thúc.")
    }

    pub(crate) fn not_your_turn() -> Self {
        Self::new("It is not your turn.", "Chưa tới lượt bạn.")
    }

    #[cfg(any(feature = "morris", feature = "ludo"))]
    pub(crate) fn not_a_move(text: &str) -> Self {
        let text = crate::voice::quoted(text);
        refused!("{text} is not a move.", "{text} không phải là một nước đi.")
    }
}
