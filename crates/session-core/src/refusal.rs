//! Why an action is refused.

use crate::record_messages::error_message;
use crate::{Catalogue, Language, Message, message};
use alloc::string::String;
use game_text::RecordError;

/// Why an [`Action`](crate::Action) was refused, in words for the player. `Display` gives the English.
///
/// A [`Message`] becomes one by `into`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.text(Language::English))]
pub struct Refused(pub(crate) Message);

impl Refused {
    /// The refusal of an action that this game, or this moment, has no use for.
    pub fn unavailable() -> Self {
        message!("That cannot be done now.").into()
    }

    /// The refusal of something typed that is no move in any position.
    pub fn not_a_move(text: &str) -> Self {
        message!("{text} is not a move.", text = Message::quoted(text)).into()
    }

    /// The sentence for the player.
    pub fn text(&self, language: Language) -> String {
        self.0.text(language)
    }

    /// Whether the action was [meant for](crate::Action::At) a version that has passed.
    pub fn is_late(&self) -> bool {
        self.0.clone().with_catalogues(&[]) == Self::late().0
    }

    pub(crate) fn late() -> Self {
        message!("The game has changed in the meantime.").into()
    }

    pub(crate) fn with_catalogues(self, catalogues: &'static [Catalogue]) -> Self {
        Self(self.0.with_catalogues(catalogues))
    }

    pub(crate) fn illegal(text: &str) -> Self {
        message!("{text} cannot be played now.", text = Message::quoted(text)).into()
    }

    pub(crate) fn game_over() -> Self {
        message!("The game is over.").into()
    }

    pub(crate) fn not_your_turn() -> Self {
        message!("It is not your turn.").into()
    }
}

impl From<Message> for Refused {
    fn from(message: Message) -> Self {
        Self(message)
    }
}

impl From<RecordError> for Refused {
    fn from(error: RecordError) -> Self {
        message!(
            "The game cannot be loaded ({cause}).",
            cause = error_message(&error)
        )
        .into()
    }
}

/// The outcome of an action.
pub(crate) type Done = Result<(), Refused>;

/// Refuses with a message unless a condition holds.
pub(crate) fn require(condition: bool, otherwise: Message) -> Done {
    if condition {
        Ok(())
    } else {
        Err(otherwise.into())
    }
}
