//! What a player is told about a record that is being loaded.

use crate::Language;
use alloc::format;
use alloc::string::{String, ToString};
use game_text::{RecordError, RecordErrorKind, RecordWarning, RecordWarningKind};

/// What follows a text that has lost characters.
const NOT_UNICODE: &str =
    "bị mất chữ vì văn bản không dùng bảng mã Unicode: hãy lưu bản gốc bằng UTF-8";

impl Language {
    /// Why a record cannot be read, and where.
    ///
    /// ```
    /// use game_session::Language;
    ///
    /// # #[cfg(feature = "morris")] {
    /// let error = "1. a7 b6\n3. d7".parse::<morris_rules::Record>().unwrap_err();
    /// let text = Language::Vietnamese.record_error(&error);
    /// assert_eq!(text, "dòng 2, nước 2: biên bản thiếu nước đi này");
    /// # }
    /// ```
    pub fn record_error(self, error: &RecordError) -> String {
        if self == Self::English {
            return error.to_string();
        }
        let line = error.line();
        let reason = error_in_vietnamese(error);
        match error.move_number() {
            Some(number) => format!("dòng {line}, nước {number}: {reason}"),
            None => format!("dòng {line}: {reason}"),
        }
    }

    /// What the reader of a record had to assume, and where.
    pub fn record_warning(self, warning: &RecordWarning) -> String {
        match warning_in_vietnamese(warning.kind()) {
            Some(message) if self == Self::Vietnamese => {
                format!("dòng {}: {:?} {message}", warning.line(), warning.text())
            }
            _ => warning.to_string(),
        }
    }
}

fn error_in_vietnamese(error: &RecordError) -> String {
    use RecordErrorKind as Kind;

    let text = error.text();
    match error.kind() {
        Kind::NoGame => "không tìm thấy ván cờ nào".into(),
        Kind::SeveralGames => "biên bản có nhiều hơn một ván".into(),
        Kind::Unreadable => format!("không đọc được tệp ({})", error.reason()),
        Kind::OverLimit => "biên bản quá lớn hoặc có quá nhiều lớp ngoặc".into(),
        Kind::UnclosedTag => "thẻ mở bằng [ nhưng không được đóng".into(),
        Kind::UnclosedComment => "lời bình mở bằng { nhưng không được đóng".into(),
        Kind::UnclosedVariation => "biến mở bằng ( nhưng không được đóng".into(),
        Kind::OtherGame => format!("đây là biên bản của trò chơi khác: {text:?}"),
        Kind::UnknownFormat => "phiên bản này chưa đọc được định dạng của biên bản".into(),
        Kind::BadRules => format!("không chơi được theo luật {text:?}"),
        Kind::BadPosition => format!("thế cờ {text:?} không hợp lệ"),
        Kind::NoPosition => "biên bản thiếu thẻ Position nên không rõ ai chơi".into(),
        Kind::NotAMove => format!("{text:?} không phải là một nước đi"),
        Kind::MixedNotation => format!("{text:?} ghi điểm bằng số, còn cả ván ghi bằng chữ"),
        Kind::IllegalMove => format!("nước {text:?} không đúng luật"),
        Kind::MoveAfterEnd => format!("nước {text:?} được đi khi ván đã kết thúc"),
        Kind::MissingMove => "biên bản thiếu nước đi này".into(),
        Kind::WrongMoveNumber => format!("số thứ tự {text} bị sai, hoặc biên bản thừa một nước"),
        Kind::WrongResult => format!("kết quả {text} không khớp với ván cờ"),
        Kind::NotText => "tệp này không phải là văn bản: hãy lưu các nước đi bằng UTF-8".into(),
        Kind::NotUnicode => format!("{text:?} {NOT_UNICODE}"),
        _ => error.reason().into(),
    }
}

/// What follows the warning's text.
fn warning_in_vietnamese(kind: RecordWarningKind) -> Option<&'static str> {
    use RecordWarningKind as Kind;

    Some(match kind {
        Kind::NotPlayed => "có thể chứa nước đi, luật hoặc thế cờ, nhưng được coi là lời bình",
        Kind::Remark => "được coi là lời bình, không phải nước đi",
        Kind::BadVariation => "không phải là biến hợp lệ nên được coi là lời bình",
        Kind::CommentPlayed => "được coi là nước đi, dù theo PGN thì đó là lời bình",
        Kind::ReadAsMoveNumbers => "và số đầu mỗi bộ ba được coi là số thứ tự, không phải điểm",
        Kind::ReadAsPoints => "và số đầu mỗi bộ ba được coi là điểm, không phải số thứ tự",
        Kind::NumberedPlies => "đứng sau chỉ một nước, nên mỗi số thứ tự được tính là một lượt",
        Kind::Gap => "nằm ở chỗ có thể thiếu một nước",
        Kind::SameGame => "đứng sau một dòng ngắt, và được coi là vẫn thuộc ván trước đó",
        Kind::NewGame => "được coi là tên ván mới, dù ván trước chưa kết thúc",
        Kind::BlackFirst => "ghi Đen trước, nhưng nước đầu tiên vẫn được coi là của Trắng",
        Kind::MissingCapture => "tạo cối xay mà chưa bắt quân, nên ván dừng trước nước này",
        Kind::AssumedRules => "là luật được áp dụng, vì biên bản chỉ ghi \"Custom\"",
        Kind::FullBoard => "là kết quả được ghi, nhưng ở đây kín bàn là hòa",
        Kind::NotUnicode => NOT_UNICODE,
        _ => return None,
    })
}
