//! How to play Morris.

use crate::{Language, Tip};
use alloc::vec::Vec;
use morris_rules::{Move, Position};

/// A position, a move, and a title and a text in English and in Vietnamese.
const TIPS: [(&str, &str, [&str; 2], [&str; 2]); 9] = [
    (
        "white=a7,d7 black=b4,d2 hand=7,7",
        "g7xb4",
        [
            "Make mills",
            "Take turns to place nine men each. Three of yours on a line make a mill, and capture an enemy man. A man in a mill is safe while its side has one that is not.",
        ],
        [
            "Tạo cối xay",
            "Hai bên lần lượt đặt chín quân. Ba quân của bạn trên một đường kẻ là một cối xay, và bạn bắt một quân đối phương. Quân trong cối xay chỉ bị bắt khi bên đó không còn quân nào ở ngoài.",
        ],
    ),
    (
        "white=a7,d6,g7,b4,e3 black=f6,c4,d2,g1,a1",
        "d6-d7xc4",
        [
            "Then move",
            "When all are placed, move one step along a line. Leave your opponent two men, or no move, and you win. Fifty moves each without a mill are a draw.",
        ],
        [
            "Rồi đi quân",
            "Đặt xong thì mỗi lượt đi một bước theo đường kẻ. Bạn thắng khi đối phương chỉ còn hai quân hoặc hết nước đi. Mỗi bên đi 50 nước mà không có cối xay thì hòa.",
        ],
    ),
    (
        "white=d6,b4 black=a7,g1 hand=7,7",
        "f4",
        [
            "Keep room to move",
            "Spread out: an early rush for a mill only gets blocked. The middle square's midpoints have four lines, the other midpoints three, and corners two.",
        ],
        [
            "Giữ chỗ để đi",
            "Hãy dàn quân ra: vội tạo cối xay sớm chỉ khiến bạn bị chặn. Điểm giữa cạnh của hình vuông giữa có bốn đường đi, các điểm giữa cạnh khác có ba, còn góc chỉ có hai.",
        ],
    ),
    (
        "white=f4,a1 black=b6,d6 hand=7,7",
        "f6",
        [
            "Block",
            "Stop every two in a row, best of all with a man that begins a line of your own.",
        ],
        [
            "Chặn",
            "Thấy hai quân thẳng hàng là phải chặn, hay nhất là bằng một quân đồng thời mở hàng cho mình.",
        ],
    ),
    (
        "white=b6,f2 black=d7,a4 hand=7,7",
        "f6",
        [
            "Threaten twice",
            "Open two mills with one man. Your opponent can block only one.",
        ],
        [
            "Dọa hai đường",
            "Dùng một quân để dọa hai cối xay cùng lúc. Đối phương chỉ chặn được một.",
        ],
    ),
    (
        "white=a7,d7,g7,b6,f6 black=c4,e3,d2,g1",
        "d7-d6xe3",
        [
            "Swing",
            "A man that leaves one mill to close another captures on every move.",
        ],
        [
            "Cối xay đôi",
            "Một quân rời cối xay này để khép cối xay kia sẽ bắt quân ở mọi nước đi.",
        ],
    ),
    (
        "white=d6,b4,g4,d1 black=a7,d7,g7,a4",
        "d1-a1",
        [
            "Hem them in",
            "If no enemy man can move, you win without another capture.",
        ],
        [
            "Vây quân",
            "Nếu không quân nào của đối phương đi được, bạn thắng mà không cần bắt thêm quân.",
        ],
    ),
    (
        "white=c5,e3,a1 black=a7,d7,g4,b2,f2",
        "a1-g7",
        [
            "Flying",
            "A player's last three men fly to any empty point. They can block any one threat, so beating them takes two at once.",
        ],
        [
            "Nhảy quân",
            "Bên chỉ còn ba quân được nhảy tới điểm trống bất kỳ. Họ chặn được mọi đòn dọa đơn, nên muốn thắng phải dọa hai đường cùng lúc.",
        ],
    ),
    (
        "hand=9,9",
        "",
        [
            "An old game",
            "Morris is very old, and was played all over medieval Europe. In 1993 Ralph Gasser showed that perfect play draws. Between people, the placing decides most games.",
        ],
        [
            "Một trò chơi cổ",
            "Cờ cối xay có từ rất xưa và từng phổ biến khắp châu Âu thời Trung cổ. Năm 1993, Ralph Gasser chứng minh rằng chơi hoàn hảo thì hòa. Giữa người với người, phần lớn ván cờ được định đoạt ngay khi đặt quân.",
        ],
    ),
];

/// The how-to-play page: the rules of the standard game, and advice.
pub fn guide(language: Language) -> Vec<Tip<Position, Move>> {
    let tip = |(position, mv, english, vietnamese): (&str, &str, _, _)| {
        let [title, text] = language.pick(english, vietnamese);
        Some(Tip {
            title,
            text,
            position: position.parse().ok()?,
            arrow: mv.parse().ok(),
        })
    };
    TIPS.into_iter().filter_map(tip).collect()
}
