//! The house rules, in words.

use crate::view::Rule;
use crate::{Label, Language};
use alloc::vec::Vec;
use ludo_rules::{HouseRule, Rules};

/// A house rule, as a menu shows it.
pub fn house_rule_name(rule: HouseRule, language: Language) -> &'static str {
    let (english, vietnamese) = match rule {
        HouseRule::Blockades => ("Pairs cannot be captured", "Không đá được ngựa đôi"),
        HouseRule::Walls => ("Pairs also block the way", "Ngựa đôi chặn cả đường"),
        HouseRule::CaptureBonus => ("A capture rolls again", "Đá ngựa được gieo thêm"),
        HouseRule::HomeBonus => ("Reaching home rolls again", "Về đích được gieo thêm"),
        HouseRule::OneOrSix => ("Leave the yard on 1 or 6", "Xuất chuồng bằng 1 hoặc 6"),
        HouseRule::TakeBack => ("A third 6 undoes the turn", "Ba lần 6 thì hủy cả lượt"),
        HouseRule::NoSafeSquares => ("No safe squares", "Không có ô an toàn"),
        HouseRule::Teams => ("Teams of two", "Chơi theo đội"),
        HouseRule::Places => ("Play on for places", "Chơi tiếp để xếp hạng"),
        _ => return Label::OtherRules.text(language),
    };
    language.pick(english, vietnamese)
}

fn explanation(rule: HouseRule, language: Language) -> &'static str {
    let (english, vietnamese) = match rule {
        HouseRule::Blockades => (
            "No enemy may land on two or more tokens of one colour, except on a star.",
            "Đối phương không được dừng ở ô có từ hai ngựa cùng màu, trừ ô an toàn.",
        ),
        HouseRule::Walls => (
            "No enemy may pass two or more tokens of one colour, nor land on them off a star.",
            "Đối phương không được vượt qua, cũng không đá được, từ hai ngựa cùng màu đứng chung ô.",
        ),
        HouseRule::CaptureBonus => (
            "After capturing a token you roll once more.",
            "Đá được ngựa thì bạn được gieo thêm một lần.",
        ),
        HouseRule::HomeBonus => (
            "After bringing a token home you roll once more.",
            "Đưa được một ngựa về đích thì bạn được gieo thêm một lần.",
        ),
        HouseRule::OneOrSix => (
            "A 1 also brings a token out, but earns no other roll.",
            "Gieo được 1 cũng được xuất chuồng, nhưng không được gieo thêm.",
        ),
        HouseRule::TakeBack => (
            "A third 6 in a row puts every token back where it was when the turn began.",
            "Lần 6 thứ ba liên tiếp đưa mọi ngựa về chỗ cũ như lúc đầu lượt.",
        ),
        HouseRule::NoSafeSquares => (
            "A token can be captured on every square of the track.",
            "Ngựa có thể bị đá ở mọi ô trên đường đua.",
        ),
        HouseRule::Teams => (
            "Red and Yellow play Green and Blue. Partners neither capture nor block each other, \
             and win when both are home.",
            "Đỏ và Vàng đấu với Xanh lá và Xanh dương. Đồng đội không đá, không chặn nhau, và \
             thắng khi cả hai đã về đích.",
        ),
        HouseRule::Places => (
            "The game goes on after the winner is home, until one player is left.",
            "Có người thắng rồi vẫn chơi tiếp, tới khi chỉ còn một bên.",
        ),
        _ => ("", ""),
    };
    language.pick(english, vietnamese)
}

pub(super) fn house_rule(rule: HouseRule, language: Language) -> Rule {
    Rule {
        name: house_rule_name(rule, language).into(),
        explanation: explanation(rule, language).into(),
    }
}

pub(super) fn short_game(language: Language) -> Rule {
    let explanation = language.pick(
        "Each player starts with two tokens already home.",
        "Mỗi bên bắt đầu với hai ngựa đã về đích sẵn.",
    );
    Rule {
        name: Label::ShortGame.text(language).into(),
        explanation: explanation.into(),
    }
}

/// The name and the explanation of each house rule that is on.
pub fn rules_in_force(rules: Rules, language: Language) -> Vec<Rule> {
    let in_force = HouseRule::ALL.iter().filter(|&&rule| rules.has(rule));
    in_force.map(|&rule| house_rule(rule, language)).collect()
}
