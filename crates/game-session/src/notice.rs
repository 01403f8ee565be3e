//! What a player should be told about saves and records.

use crate::{Language, MAX_SAVE};
use alloc::format;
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
    /// The save that was imported has lost characters, because it was not Unicode.
    NotUnicode,
}

impl Notice {
    /// The message for the player.
    pub fn text(&self, language: Language) -> String {
        match self {
            Self::Damaged(place) => words!(
                language,
                "The saved game is damaged, so a new one has begun. It is kept as {place}.",
                "Ván đã lưu bị hỏng nên một ván mới được bắt đầu. Bản cũ được giữ tại {place}.",
            ),
            Self::Newer(place) => words!(
                language,
                "The saved game is from a newer version, so a new one has begun. \
                 It is kept as {place}.",
                "Ván đã lưu thuộc phiên bản mới hơn nên một ván mới được bắt đầu. \
                 Bản cũ được giữ tại {place}.",
            ),
            Self::NotSaved(reason) => not_saved(reason, language),
            Self::Assumed(warnings) => assumed(warnings, language),
            Self::TooLarge => {
                let limit = MAX_SAVE >> 20;
                let reason = words!(language, "it is over {limit} MiB", "lớn hơn {limit} MiB");
                not_saved(&reason, language)
            }
            Self::Conflict(copy) => words!(
                language,
                "Another window has changed the saved game. This one is now saved as {copy}.",
                "Một cửa sổ khác đã thay đổi ván đã lưu. Ván này giờ được lưu thành {copy}.",
            ),
            Self::NotUnicode => words!(
                language,
                "The save has lost characters, because its text is not Unicode.",
                "Bản lưu bị mất chữ vì không dùng bảng mã Unicode.",
            ),
        }
    }

    /// The notice for a record with these warnings, if it has any.
    pub(crate) fn of_record(warnings: Vec<RecordWarning>) -> Option<Self> {
        (!warnings.is_empty()).then_some(Self::Assumed(warnings))
    }
}

fn not_saved(reason: &str, language: Language) -> String {
    words!(
        language,
        "You can play on, but the game is not being saved ({reason}).",
        "Bạn vẫn chơi tiếp được, nhưng ván này không được lưu ({reason}).",
    )
}

/// A notice has room for one warning, and the number of the others.
fn assumed(warnings: &[RecordWarning], language: Language) -> String {
    let Some((first, others)) = warnings.split_first() else {
        return String::new();
    };
    let opening = language.pick("Check the record at", "Hãy xem lại biên bản ở");
    let text = format!("{opening} {}.", language.record_warning(first));

    match others.len() {
        0 => text,
        more => language.pick(
            format!("{text} Other warnings: {more}."),
            format!("{text} Còn {more} cảnh báo khác."),
        ),
    }
}
