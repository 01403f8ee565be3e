//! The relatives and the options, in words.

use crate::view::Rule;
use crate::{Label, Language};
use alloc::string::String;
use alloc::vec::Vec;
use morris_rules::{Rules, Variant};

/// A variant's name.
pub fn variant_name(variant: Variant, language: Language) -> &'static str {
    match variant {
        Variant::ThreeMens => language.pick("Three Men's Morris", "Cờ cối xay 3 quân"),
        Variant::SixMens => language.pick("Six Men's Morris", "Cờ cối xay 6 quân"),
        Variant::TwelveMens => language.pick("Twelve Men's Morris", "Cờ cối xay 12 quân"),
        Variant::Lasker => language.pick("Lasker Morris", "Cờ cối xay Lasker"),
        _ => Label::Morris.text(language),
    }
}

pub(super) fn variant_explanation(variant: Variant, language: Language) -> &'static str {
    match variant {
        Variant::ThreeMens => language.pick(
            "Each side places three men, and then moves them one step along a line. The first to \
             have three in a line wins.",
            "Mỗi bên đặt ba quân, rồi mỗi lượt đi một bước theo đường kẻ. Ai có ba quân thẳng \
             hàng trước sẽ thắng.",
        ),
        Variant::SixMens => language.pick(
            "Each side has six men, on two squares. Only the sides of a square make mills, and \
             nobody flies.",
            "Mỗi bên có sáu quân, chơi trên hai hình vuông. Chỉ cạnh hình vuông mới tạo được cối \
             xay, và không ai được nhảy quân.",
        ),
        Variant::TwelveMens => language.pick(
            "Each side has twelve men. The diagonals are lines too, for moves and for mills. A \
             full board is a draw.",
            "Mỗi bên có mười hai quân. Đường chéo cũng dùng để đi quân và tạo cối xay. Kín bàn \
             thì hòa.",
        ),
        Variant::Lasker => language.pick(
            "Each side has ten men. While you have some in hand, you may place one or move one.",
            "Mỗi bên có mười quân. Khi còn quân chưa đặt, bạn được chọn đặt quân hoặc đi quân.",
        ),
        _ => language.pick(
            "The standard game: nine men each, on three squares.",
            "Luật chuẩn: mỗi bên chín quân, chơi trên ba hình vuông.",
        ),
    }
}

/// An option that is on or off.
#[derive(Clone, Copy, Debug)]
pub(super) enum Switch {
    NoFlying,
    Repetition,
    CaptureInMills,
}

impl Switch {
    pub(super) const ALL: [Self; 3] = [Self::NoFlying, Self::Repetition, Self::CaptureInMills];

    /// Its name in a list of rules, and in the menu.
    pub(super) fn key(self) -> &'static str {
        match self {
            Self::NoFlying => "no-flying",
            Self::Repetition => "repetition",
            Self::CaptureInMills => "capture-in-mills",
        }
    }

    pub(super) fn is_on(self, rules: Rules) -> bool {
        match self {
            Self::NoFlying => rules.flying() != Rules::new(rules.variant()).flying(),
            Self::Repetition => rules.repetition(),
            Self::CaptureInMills => rules.capture_in_mills(),
        }
    }

    pub(super) fn set(self, rules: Rules, is_on: bool) -> Rules {
        match self {
            Self::NoFlying => rules.with_flying(!is_on),
            Self::Repetition => rules.with_repetition(is_on),
            Self::CaptureInMills => rules.with_capture_in_mills(is_on),
        }
    }

    pub(super) fn rule(self, language: Language) -> Rule {
        let (label, english, vietnamese) = match self {
            Self::NoFlying => (
                Label::NoFlying,
                "A player's last three men still move one step along a line.",
                "Bên chỉ còn ba quân vẫn phải đi từng bước theo đường kẻ.",
            ),
            Self::Repetition => (
                Label::Repetition,
                "The game is a draw when the same position comes up for the third time.",
                "Ván cờ hòa khi một thế cờ xuất hiện lần thứ ba.",
            ),
            Self::CaptureInMills => (
                Label::CaptureInMills,
                "A mill may capture any enemy man, even one that stands in a mill.",
                "Cối xay được bắt bất kỳ quân nào của đối phương, kể cả quân trong cối xay.",
            ),
        };
        Rule {
            name: label.text(language).into(),
            explanation: language.pick(english, vietnamese).into(),
        }
    }
}

/// The name and the explanation of each thing in which some rules differ from the standard game.
///
/// ```
/// use game_session::{Language, morris};
///
/// let rules = morris::rules_in_force("lasker,no-flying".parse()?, Language::English);
/// assert_eq!([&rules[0].name, &rules[1].name], ["Lasker Morris", "No flying"]);
/// # Ok::<(), morris_rules::ParseError>(())
/// ```
pub fn rules_in_force(rules: Rules, language: Language) -> Vec<Rule> {
    let mut in_force = Vec::new();
    let variant = rules.variant();
    if variant != Variant::NineMens {
        in_force.push(Rule {
            name: variant_name(variant, language).into(),
            explanation: variant_explanation(variant, language).into(),
        });
    }

    let switches = Switch::ALL.into_iter().filter(|switch| switch.is_on(rules));
    in_force.extend(switches.map(|switch| switch.rule(language)));

    if rules.move_limit() != Rules::new(variant).move_limit() {
        in_force.push(Rule {
            name: limit_name(rules.move_limit(), language),
            explanation: limit_explanation(rules.move_limit(), language),
        });
    }
    in_force
}

fn limit_name(limit: Option<u16>, language: Language) -> String {
    match limit {
        Some(moves) => words!(
            language,
            "A draw after {moves} moves",
            "Hòa sau {moves} nước"
        ),
        None => words!(language, "No limit on moves", "Không giới hạn số nước"),
    }
}

pub(super) fn limit_explanation(limit: Option<u16>, language: Language) -> String {
    match limit {
        Some(moves) => words!(
            language,
            "{moves} moves each without a mill are a draw.",
            "Mỗi bên đi {moves} nước mà không có cối xay thì hòa.",
        ),
        None => words!(
            language,
            "No number of moves without a mill is a draw.",
            "Đi bao nhiêu nước không có cối xay cũng không bị xử hòa.",
        ),
    }
}
