//! How to play Ludo.

use crate::{Language, Tip};
use alloc::vec::Vec;
use ludo_rules::{Ply, Position, Roll, Token};

/// A position, a roll for Red's first token, and a title and a text in English and in Vietnamese.
const TIPS: [(&str, u8, [&str; 2], [&str; 2]); 9] = [
    (
        "red=yard,yard,yard,yard yellow=yard,yard,yard,yard",
        0,
        [
            "The race",
            "Two to four play, with four tokens each; two sit opposite each other. The first to bring all four home wins.",
        ],
        [
            "Cuộc đua",
            "Hai đến bốn bên cùng chơi, mỗi bên bốn ngựa; nếu chỉ có hai bên thì ngồi đối diện nhau. Ai đưa cả bốn ngựa về đích trước sẽ thắng.",
        ],
    ),
    (
        "red=yard,yard,yard,yard yellow=yard,yard,yard,5",
        6,
        [
            "Leaving the yard",
            "A 6 brings a token to its start square, and you roll again. A third 6 in a row is not played. Players differ on that: here, the first two moves stand.",
        ],
        [
            "Xuất chuồng",
            "Gieo được 6 thì đưa một ngựa ra ô xuất phát và được gieo tiếp. Lần 6 thứ ba liên tiếp không được đi. Luật này mỗi nơi một khác: ở đây hai nước đầu vẫn được tính.",
        ],
    ),
    (
        "red=2,yard,yard,yard yellow=yard,yard,yard,5",
        5,
        [
            "Round the board",
            "Tokens go clockwise, by exactly the roll. If you can move, you must.",
        ],
        [
            "Vòng quanh bàn",
            "Ngựa đi theo chiều kim đồng hồ, đúng bằng số gieo được. Hễ đi được là phải đi.",
        ],
    ),
    (
        "red=14,yard,yard,yard yellow=yard,yard,yard,44",
        4,
        [
            "Capturing",
            "Land on an enemy and it goes back to its yard. Here that holds for a whole stack too.",
        ],
        [
            "Đá ngựa",
            "Dừng đúng ô có ngựa đối phương thì ngựa đó bị đá về chuồng. Ở đây cả chồng ngựa cũng bị đá.",
        ],
    ),
    (
        "red=18,21,yard,yard yellow=yard,yard,yard,47",
        3,
        [
            "Safe squares",
            "Nobody is captured on a star, and any colours may share one. Look for the stars before you take a risk.",
        ],
        [
            "Ô an toàn",
            "Không ai bị đá ở ô có ngôi sao, và các màu được đứng chung. Hãy tìm ô sao trước khi mạo hiểm.",
        ],
    ),
    (
        "red=48,yard,yard,yard yellow=yard,yard,yard,5",
        5,
        [
            "The home stretch",
            "After a lap, a token turns into the stretch of its own colour, where no enemy can follow.",
        ],
        [
            "Đường về đích",
            "Đi hết một vòng, ngựa rẽ vào đường về đích cùng màu, nơi đối phương không vào được.",
        ],
    ),
    (
        "red=53,56,yard,yard yellow=yard,yard,yard,5",
        3,
        [
            "Reaching home",
            "Home takes the exact roll. A token that would overshoot stays where it is.",
        ],
        [
            "Về đích",
            "Phải gieo đúng số mới về được đích. Ngựa nào sẽ đi quá đích thì phải đứng yên.",
        ],
    ),
    (
        "red=yard,8,21,yard yellow=yard,yard,yard,5",
        6,
        [
            "Bring several out",
            "With more tokens on the board early on, one bad roll does not leave you stuck.",
        ],
        [
            "Ra nhiều ngựa",
            "Sớm có nhiều ngựa trên bàn thì một lần gieo xấu không làm bạn bị kẹt.",
        ],
    ),
    (
        "red=28,yard,yard,yard yellow=yard,yard,22,24",
        6,
        [
            "But not always",
            "While enemies wait near your start, a token may be better off in the yard.",
        ],
        [
            "Nhưng đừng vội",
            "Khi đối phương đang rình gần ô xuất phát của bạn, để ngựa trong chuồng có khi lại tốt hơn.",
        ],
    ),
];

/// The how-to-play page: the rules of the standard game, and advice.
pub fn guide(language: Language) -> Vec<Tip<Position, Ply>> {
    let tip = |(position, pips, english, vietnamese): (&str, u8, _, _)| {
        let ([title, text], position) = (
            language.pick(english, vietnamese),
            position.parse::<Position>().ok()?,
        );
        Some(Tip {
            title,
            text,
            position,
            arrow: Roll::new(pips).and_then(|roll| position.ply(roll, Token::ALL[0].into()).ok()),
        })
    };
    TIPS.into_iter().filter_map(tip).collect()
}
