//! How to play Ludo.

use super::{Diagram, rules_in_force};
use crate::{Guide, Language, Page, Tip};
use alloc::vec::Vec;
use ludo_rules::{Ply, Position, Roll, Rules, Token};

/// A tip, with its words in English and in Vietnamese.
struct Source {
    position: &'static str,
    /// The roll that Red's first token answers, or 0 for none.
    pips: u8,
    title: [&'static str; 2],
    text: [&'static str; 2],
}

const TIPS: [Source; 9] = [
    Source {
        position: "red=yard,yard,yard,yard yellow=yard,yard,yard,yard",
        pips: 0,
        title: ["The race", "Cuộc đua"],
        text: [
            "Two to four play, with four tokens each; two sit opposite each other. The first to \
             bring all four home wins.",
            "Hai đến bốn bên cùng chơi, mỗi bên bốn ngựa; nếu chỉ có hai bên thì ngồi đối diện \
             nhau. Ai đưa cả bốn ngựa về đích trước sẽ thắng.",
        ],
    },
    Source {
        position: "red=yard,yard,yard,yard yellow=yard,yard,yard,5",
        pips: 6,
        title: ["Leaving the yard", "Xuất chuồng"],
        text: [
            "A 6 brings a token to its start square, and you roll again. A third 6 in a row is \
             not played. Players differ on that: here, the first two moves stand.",
            "Gieo được 6 thì đưa một ngựa ra ô xuất phát và được gieo tiếp. Lần 6 thứ ba liên \
             tiếp không được đi. Luật này mỗi nơi một khác: ở đây hai nước đầu vẫn được tính.",
        ],
    },
    Source {
        position: "red=2,yard,yard,yard yellow=yard,yard,yard,5",
        pips: 5,
        title: ["Round the board", "Vòng quanh bàn"],
        text: [
            "Tokens go clockwise, by exactly the roll. If you can move, you must.",
            "Ngựa đi theo chiều kim đồng hồ, đúng bằng số gieo được. Hễ đi được là phải đi.",
        ],
    },
    Source {
        position: "red=14,yard,yard,yard yellow=yard,yard,yard,44",
        pips: 4,
        title: ["Capturing", "Đá ngựa"],
        text: [
            "Land on an enemy and it goes back to its yard. Here that holds for a whole stack \
             too.",
            "Dừng đúng ô có ngựa đối phương thì ngựa đó bị đá về chuồng. Ở đây cả chồng ngựa cũng \
             bị đá.",
        ],
    },
    Source {
        position: "red=18,21,yard,yard yellow=yard,yard,yard,47",
        pips: 3,
        title: ["Safe squares", "Ô an toàn"],
        text: [
            "Nobody is captured on a star, and any colours may share one. Look for the stars \
             before you take a risk.",
            "Không ai bị đá ở ô có ngôi sao, và các màu được đứng chung. Hãy tìm ô sao trước khi \
             mạo hiểm.",
        ],
    },
    Source {
        position: "red=48,yard,yard,yard yellow=yard,yard,yard,5",
        pips: 5,
        title: ["The home stretch", "Đường về đích"],
        text: [
            "After a lap, a token turns into the stretch of its own colour, where no enemy can \
             follow.",
            "Đi hết một vòng, ngựa rẽ vào đường về đích cùng màu, nơi đối phương không vào được.",
        ],
    },
    Source {
        position: "red=53,56,yard,yard yellow=yard,yard,yard,5",
        pips: 3,
        title: ["Reaching home", "Về đích"],
        text: [
            "Home takes the exact roll. A token that would overshoot stays where it is.",
            "Phải gieo đúng số mới về được đích. Ngựa nào sẽ đi quá đích thì phải đứng yên.",
        ],
    },
    Source {
        position: "red=yard,8,21,yard yellow=yard,yard,yard,5",
        pips: 6,
        title: ["Bring several out", "Ra nhiều ngựa"],
        text: [
            "With more tokens on the board early on, one bad roll does not leave you stuck.",
            "Sớm có nhiều ngựa trên bàn thì một lần gieo xấu không làm bạn bị kẹt.",
        ],
    },
    Source {
        position: "red=28,yard,yard,yard yellow=yard,yard,22,24",
        pips: 6,
        title: ["But not always", "Nhưng đừng vội"],
        text: [
            "While enemies wait near your start, a token may be better off in the yard.",
            "Khi đối phương đang rình gần ô xuất phát của bạn, để ngựa trong chuồng có khi lại \
             tốt hơn.",
        ],
    },
];

/// The how-to-play page: the rules of the standard game, and advice.
pub fn guide(language: Language) -> Vec<Tip<Position, Ply>> {
    let tip = |source: &Source| {
        let position: Position = source.position.parse().ok()?;
        let answer = |roll| position.ply(roll, Token::ALL[0].into()).ok();
        Some(Tip {
            title: language.pick(source.title[0], source.title[1]),
            text: language.pick(source.text[0], source.text[1]),
            position,
            arrow: Roll::new(source.pips).and_then(answer),
        })
    };
    TIPS.iter().filter_map(tip).collect()
}

/// The house rules come first, as they overrule the tips.
pub(super) fn for_rules(rules: Rules, language: Language) -> Guide {
    let mut pages = Vec::new();
    for rule in rules_in_force(rules, language) {
        pages.push(Page::new(rule.name, rule.explanation, None));
    }
    for tip in guide(language) {
        let mut diagram = Diagram::new(&tip.position);
        if let Some(ply) = tip.arrow {
            diagram = diagram.with_suggestion(ply);
        }
        pages.push(Page::new(tip.title, tip.text, Some(diagram.picture())));
    }

    let about = language.pick(
        "A race for two to four, with one die. Bring your tokens round the board and home, and \
         send back any that you land on.",
        "Cuộc đua cho hai đến bốn bên với một con xúc xắc. Đưa ngựa đi hết một vòng để về đích, \
         và đá ngựa đối phương về chuồng.",
    );
    let typing = language.pick("Type the number of a token.", "Hãy gõ số của ngựa.");
    Guide {
        about: about.into(),
        typing: typing.into(),
        pages,
    }
}
