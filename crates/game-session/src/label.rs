//! The fixed wording of menus, buttons and boards.

use crate::Language;

macro_rules! labels {
    ($($name:ident: $english:literal, $vietnamese:literal;)+) => {
        /// A fixed piece of wording.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Label {
            $(#[doc = concat!("“", $english, "”, “", $vietnamese, "”")] $name,)+
        }

        impl Label {
            /// Every label.
            pub const ALL: &[Self] = &[$(Self::$name),+];

            /// The wording in a language.
            pub fn text(self, language: Language) -> &'static str {
                match self {
                    $(Self::$name => language.pick($english, $vietnamese),)+
                }
            }

            /// The variant's name, as a key for a front end in another programming language.
            pub fn key(self) -> &'static str {
                match self {
                    $(Self::$name => stringify!($name),)+
                }
            }
        }
    };
}

labels! {
    Morris: "Nine Men's Morris", "Cờ cối xay";
    Ludo: "Ludo", "Cờ cá ngựa";
    NewGame: "New game", "Ván mới";
    Start: "Start", "Bắt đầu";
    Back: "Back", "Quay lại";
    Quit: "Quit", "Thoát";
    Undo: "Undo", "Đi lại";
    Suggest: "Suggest a move", "Gợi ý";
    Resign: "Resign", "Xin thua";
    AgreeDraw: "Agree a draw", "Hòa";
    HowToPlay: "How to play", "Cách chơi";
    Roll: "Roll the die", "Gieo xúc xắc";
    Opponent: "Opponent", "Đối thủ";
    PlayComputer: "Play the computer", "Chơi với máy";
    TwoPlayers: "Two players", "2 người chơi";
    Level: "Level", "Mức độ";
    Easy: "Easy", "Dễ";
    Medium: "Medium", "Vừa";
    Hard: "Hard", "Khó";
    Perfect: "Perfect", "Hoàn hảo";
    WhoStarts: "Who starts", "Ai đi trước";
    You: "You", "Bạn";
    Computer: "Computer", "Máy";
    Person: "Person", "Người";
    Nobody: "Nobody", "Bỏ trống";
    OtherRules: "Other rules", "Luật khác";
    Variant: "Game", "Loại cờ";
    NoFlying: "No flying", "Không nhảy quân";
    Repetition: "Threefold repetition draws", "Lặp thế ba lần thì hòa";
    CaptureInMills: "Capture men in mills", "Được bắt quân trong cối xay";
    MoveLimit: "Moves until a draw", "Số nước để xử hòa";
    NoLimit: "No limit", "Không giới hạn";
    Yes: "Yes", "Có";
    No: "No", "Không";
    Language: "Language", "Ngôn ngữ";
    Export: "Export the game", "Xuất biên bản";
    Load: "Load a game", "Mở biên bản";
    Exported: "The game was exported to", "Đã xuất biên bản ra";
    WinsInARow: "Wins in a row", "Chuỗi thắng";
    InHand: "in hand", "quân chưa đặt";
    OnBoard: "on the board", "quân trên bàn";
    Empty: "empty", "trống";
    Selected: "selected", "đang chọn";
    Board: "Board", "Bàn cờ";
    Token: "token", "ngựa";
    Yard: "yard", "chuồng";
    Home: "home", "đích";
    TooSmall: "Make the window at least 80 × 24.", "Hãy mở rộng cửa sổ tới ít nhất 80 × 24.";
    TypeMorris: "Type a move such as d6, d6-d5 or d6-d5xb4, or: undo, suggest, resign, record, quit.", "Hãy gõ nước đi như d6, d6-d5 hay d6-d5xb4, hoặc: undo, suggest, resign, record, quit.";
    TypeLudo: "Type the number of a token, or: undo, suggest, resign, record, quit.", "Hãy gõ số của ngựa, hoặc: undo, suggest, resign, record, quit.";
    ShortGame: "Short game: two tokens each", "Ván ngắn: mỗi bên hai ngựa";
    ForcedMoves: "Play forced moves for me", "Tự đi khi chỉ có một nước";
    Redo: "Redo", "Khôi phục";
    First: "To the start", "Về đầu ván";
    StepBack: "Step back", "Lùi";
    StepForward: "Step forward", "Tiến";
    Last: "To the end", "Tới cuối ván";
    PlayOn: "Play on from here", "Chơi tiếp từ đây";
    Review: "Review", "Phân tích";
    Chances: "Chances", "Cơ hội thắng";
    Moves: "Moves", "Các nước đi";
    OfferDraw: "Offer a draw", "Xin hòa";
    AcceptDraw: "Accept the draw", "Đồng ý hòa";
    DeclineDraw: "Decline the draw", "Không hòa";
    Rematch: "Play again", "Chơi lại";
    Adjust: "Continue this game with these players", "Đổi người chơi, giữ ván này";
    Names: "Names", "Tên người chơi";
    Clock: "Clock", "Đồng hồ";
    NoClock: "No clock", "Không tính giờ";
    Reload: "Take the other game", "Dùng ván kia";
    Overwrite: "Keep this game", "Giữ ván này";
    Cancel: "Cancel", "Hủy";
    FileName: "The file's name", "Tên tệp";
    Commands: "You can also type: undo, redo, suggest, back, forward, play on, review, resign, draw, new, record, quit.", "Bạn cũng có thể gõ: undo, redo, suggest, back, forward, play on, review, resign, draw, new, record, quit.";
}
