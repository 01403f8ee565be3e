//! What a player should be told about saves.

use crate::Language;
use alloc::format;
use alloc::string::String;

/// Trouble with saving or resuming. The game goes on regardless.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Notice {
    /// The save is cut short or damaged. The text says where it is now kept.
    Damaged(String),
    /// The save comes from a later release. The text says where it is now kept.
    Newer(String),
    /// The game is not being saved, for this reason.
    NotSaved(String),
}

impl Notice {
    /// The message for the player.
    pub fn text(&self, language: Language) -> String {
        match self {
            Self::Damaged(place) => language.pick(
                format!("The saved game is damaged, so a new one has begun. It is kept as {place}."),
                format!("Ván đã lưu bị hỏng nên một ván mới được bắt đầu. Bản cũ được giữ tại {place}."),
            ),
            Self::Newer(place) => language.pick(
                format!("The saved game is from a newer version, so a new one has begun. It is kept as {place}."),
                format!("Ván đã lưu thuộc phiên bản mới hơn nên một ván mới được bắt đầu. Bản cũ được giữ tại {place}."),
            ),
            Self::NotSaved(reason) => language.pick(
                format!("You can play on, but the game is not being saved ({reason})."),
                format!("Bạn vẫn chơi tiếp được, nhưng ván này không được lưu ({reason})."),
            ),
        }
    }
}
