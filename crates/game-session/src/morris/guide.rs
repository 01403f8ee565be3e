//! How to play Morris.

use super::{Diagram, rules_in_force};
use crate::{Guide, Language, Page, Tip};
use alloc::vec::Vec;
use morris_rules::{Move, Position, Rules, Variant};

/// A tip, with its words in English and in Vietnamese.
struct Source {
    position: &'static str,
    mv: &'static str,
    title: [&'static str; 2],
    text: [&'static str; 2],
}

/// The index of the tip on flying. Those after it are about the standard game alone.
const FLYING: usize = 7;

const TIPS: [Source; 9] = [
    Source {
        position: "white=a7,d7 black=b4,d2 hand=7,7",
        mv: "g7xb4",
        title: ["Make mills", "Tạo cối xay"],
        text: [
            "Take turns to place your men. Three of yours on a line make a mill, and capture \
             an enemy man. A man in a mill is safe while its side has one that is not.",
            "Hai bên lần lượt đặt quân. Ba quân của bạn trên một đường kẻ là một cối xay, và \
             bạn bắt một quân đối phương. Quân trong cối xay chỉ bị bắt khi bên đó không còn quân \
             nào ở ngoài.",
        ],
    },
    Source {
        position: "white=a7,d6,g7,b4,e3 black=f6,c4,d2,g1,a1",
        mv: "d6-d7xc4",
        title: ["Then move", "Rồi đi quân"],
        text: [
            "When all are placed, move one step along a line. Leave your opponent two men, or no \
             move, and you win. Fifty moves each without a mill are a draw.",
            "Đặt xong thì mỗi lượt đi một bước theo đường kẻ. Bạn thắng khi đối phương chỉ còn \
             hai quân hoặc hết nước đi. Mỗi bên đi 50 nước mà không có cối xay thì hòa.",
        ],
    },
    Source {
        position: "white=d6,b4 black=a7,g1 hand=7,7",
        mv: "f4",
        title: ["Keep room to move", "Giữ chỗ để đi"],
        text: [
            "Spread out: an early rush for a mill only gets blocked. The middle square's \
             midpoints have four lines, the other midpoints three, and corners two.",
            "Hãy dàn quân ra: vội tạo cối xay sớm chỉ khiến bạn bị chặn. Điểm giữa cạnh của hình \
             vuông giữa có bốn đường đi, các điểm giữa cạnh khác có ba, còn góc chỉ có hai.",
        ],
    },
    Source {
        position: "white=f4,a1 black=b6,d6 hand=7,7",
        mv: "f6",
        title: ["Block", "Chặn"],
        text: [
            "Stop every two in a row, best of all with a man that begins a line of your own.",
            "Thấy hai quân thẳng hàng là phải chặn, hay nhất là bằng một quân đồng thời mở hàng \
             cho mình.",
        ],
    },
    Source {
        position: "white=b6,f2 black=d7,a4 hand=7,7",
        mv: "f6",
        title: ["Threaten twice", "Dọa hai đường"],
        text: [
            "Open two mills with one man. Your opponent can block only one.",
            "Dùng một quân để dọa hai cối xay cùng lúc. Đối phương chỉ chặn được một.",
        ],
    },
    Source {
        position: "white=a7,d7,g7,b6,f6 black=c4,e3,d2,g1",
        mv: "d7-d6xe3",
        title: ["Swing", "Cối xay đôi"],
        text: [
            "A man that leaves one mill to close another captures on every move.",
            "Một quân rời cối xay này để khép cối xay kia sẽ bắt quân ở mọi nước đi.",
        ],
    },
    Source {
        position: "white=d6,b4,g4,d1 black=a7,d7,g7,a4",
        mv: "d1-a1",
        title: ["Hem them in", "Vây quân"],
        text: [
            "If no enemy man can move, you win without another capture.",
            "Nếu không quân nào của đối phương đi được, bạn thắng mà không cần bắt thêm quân.",
        ],
    },
    Source {
        position: "white=c5,e3,a1 black=a7,d7,g4,b2,f2",
        mv: "a1-g7",
        title: ["Flying", "Nhảy quân"],
        text: [
            "A player's last three men fly to any empty point. They can block any one threat, so \
             beating them takes two at once.",
            "Bên chỉ còn ba quân được nhảy tới điểm trống bất kỳ. Họ chặn được mọi đòn dọa đơn, \
             nên muốn thắng phải dọa hai đường cùng lúc.",
        ],
    },
    Source {
        position: "hand=9,9",
        mv: "",
        title: ["An old game", "Một trò chơi cổ"],
        text: [
            "Morris is very old, and was played all over medieval Europe. In 1993 Ralph Gasser \
             showed that perfect play draws. Between people, the placing decides most games.",
            "Cờ cối xay có từ rất xưa và từng phổ biến khắp châu Âu thời Trung cổ. Năm 1993, \
             Ralph Gasser chứng minh rằng chơi hoàn hảo thì hòa. Giữa người với người, phần lớn \
             ván cờ được định đoạt ngay khi đặt quân.",
        ],
    },
];

/// The how-to-play page: the rules of the standard game, and advice.
pub fn guide(language: Language) -> Vec<Tip<Position, Move>> {
    let tip = |source: &Source| {
        Some(Tip {
            title: language.pick(source.title[0], source.title[1]),
            text: language.pick(source.text[0], source.text[1]),
            position: source.position.parse().ok()?,
            arrow: source.mv.parse().ok(),
        })
    };
    TIPS.iter().filter_map(tip).collect()
}

/// What differs from the standard game comes first, and tips that do not hold are left out.
pub(super) fn for_rules(rules: Rules, language: Language) -> Guide {
    let mut pages = Vec::new();
    for rule in rules_in_force(rules, language) {
        pages.push(Page::new(rule.name, rule.explanation, None));
    }
    if rules.variant() != Variant::NineMens {
        pages[0].picture = Some(Diagram::new(&Position::new(rules)).picture());
    }

    for (index, tip) in guide(language).into_iter().enumerate() {
        let holds = match rules.variant() {
            Variant::ThreeMens => false,
            _ if index == FLYING => rules.flying(),
            variant => index < FLYING || variant == Variant::NineMens,
        };
        if holds {
            pages.push(page(&tip));
        }
    }

    let about = language.pick(
        "A game for two with no luck in it. Put three of your men on a line to make a mill, and \
         take an enemy man.",
        "Trò chơi cho hai người, không có may rủi. Xếp ba quân của bạn thẳng hàng để tạo cối xay \
         và bắt một quân đối phương.",
    );
    let typing = language.pick(
        "Type a move such as d6, d6-d5 or d6-d5xb4.",
        "Hãy gõ nước đi như d6, d6-d5 hay d6-d5xb4.",
    );
    Guide {
        about: about.into(),
        typing: typing.into(),
        pages,
    }
}

fn page(tip: &Tip<Position, Move>) -> Page {
    let mut diagram = Diagram::new(&tip.position);
    if let Some(mv) = tip.arrow {
        diagram = diagram.with_suggestion(mv);
    }
    Page::new(tip.title, tip.text, Some(diagram.picture()))
}
