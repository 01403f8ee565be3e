//! What a player should be told about saves and records.

use crate::record_messages::warning_message;
use crate::storage::cause_message;
use crate::{Language, MAX_SAVE, Message, message};
use alloc::string::String;
use alloc::vec::Vec;
use game_text::RecordWarning;

/// Trouble with saving, resuming or loading. The game goes on regardless.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Notice {
    /// The save is cut short or damaged. The text says where it is now kept.
    Damaged(String),
    /// The save comes from a later release. The text says where it is now kept.
    Newer(String),
    /// The game is not being saved, for this reason.
    NotSaved(String),
    /// The record that was loaded may not have been read as it was meant.
    Assumed(Vec<RecordWarning>),
    /// The game is not being saved, because it is over [`MAX_SAVE`]. The last save stays.
    TooLarge,
    /// Another program or tab has changed the save, so this session saves under the name in the
    /// text. [`Action::Reload`](crate::Action::Reload) or
    /// [`Action::Overwrite`](crate::Action::Overwrite) ends that.
    Conflict(String),
    /// The save has lost characters, because it was not Unicode.
    NotUnicode,
    /// Another program's or tab's game has replaced one with moves that could not be saved. That
    /// one is among the [earlier games](crate::View::earlier).
    Replaced,
    /// The earlier games could not be saved, for this reason. They last until the session ends.
    EarlierNotSaved(String),
}

impl Notice {
    /// The message for the player.
    pub fn text(&self, language: Language) -> String {
        let message = match self {
            Self::Damaged(place) => message!(
                "The saved game is damaged, so a new one has begun. It is kept as {place}.",
                place
            ),
            Self::Newer(place) => message!(
                "The saved game is from a newer version, so a new one has begun. \
                 It is kept as {place}.",
                place
            ),
            Self::NotSaved(reason) => not_saved(cause_message(reason)),
            Self::Assumed(warnings) => assumed(warnings),
            Self::TooLarge => not_saved(message!("it is over {limit} MiB", limit = MAX_SAVE >> 20)),
            Self::Conflict(copy) => message!(
                "Another window has changed the saved game. This one is now saved as {copy}.",
                copy
            ),
            Self::NotUnicode => {
                message!("The save has lost characters, because its text is not Unicode.")
            }
            Self::Replaced => message!(
                "This is another window's game. Yours had moves that could not be saved, \
                 and is among the earlier games."
            ),
            Self::EarlierNotSaved(reason) => message!(
                "The earlier games could not be saved ({reason}). Export any that you want to keep.",
                reason = cause_message(reason)
            ),
        };
        message.text(language)
    }
}

fn not_saved(reason: Message) -> Message {
    message!(
        "You can play on, but the game is not being saved ({reason}).",
        reason
    )
}

/// A notice has room for one warning, and the number of the others.
fn assumed(warnings: &[RecordWarning]) -> Message {
    let Some((first, others)) = warnings.split_first() else {
        return Message::default();
    };
    let text = message!(
        "Check the record at {warning}.",
        warning = warning_message(first)
    );
    match others.len() {
        0 => text,
        more => text.then(message!("Other warnings: {more}.", more)),
    }
}
