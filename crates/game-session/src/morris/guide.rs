//! How to play Morris, under the rules that are in force.

use super::rules::limit_explanation;
use super::{Diagram, rules_in_force};
use crate::picture::Picture;
use crate::shared::say;
use crate::{Guide, Language, Message, Page, message};
use alloc::vec::Vec;
use alloc::{format, vec};
use morris_rules::{Position, Rules, Variant};

/// A rule or a piece of advice.
struct Tip {
    title: Message,
    text: Message,
    example: Example,
}

/// The points of White and of Black, and a move of White's.
enum Example {
    /// The other men are still in hand.
    Placing(&'static str, &'static str, &'static str),
    Moving(&'static str, &'static str, &'static str),
    EmptyBoard,
}

impl Example {
    fn picture(&self, rules: Rules) -> Option<Picture> {
        let in_hand = |points: &str| usize::from(rules.men()) - points.split(',').count();
        let (white, black, hand, mv) = match *self {
            Self::Placing(white, black, mv) => (white, black, [white, black].map(in_hand), mv),
            Self::Moving(white, black, mv) => (white, black, [0, 0], mv),
            Self::EmptyBoard => return Some(Diagram::new(&Position::new(rules)).picture()),
        };
        let text = format!(
            "white={white} black={black} hand={},{} rules={rules}",
            hand[0], hand[1]
        );
        let (position, mv): (Position, _) = (text.parse().ok()?, mv.parse().ok()?);
        position.check(mv).ok()?;
        Some(Diagram::new(&position).with_suggestion(mv).picture())
    }
}

/// What differs from the standard game comes first.
pub(super) fn for_rules(rules: Rules, language: Language) -> Guide {
    let (about, typing, tips) = match rules.variant() {
        Variant::ThreeMens => (
            message!(
                "A small game for two with no luck in it. Put your three men on a line to win."
            ),
            message!("Type a move such as d4 or d4-d7."),
            three_mens_tips(rules),
        ),
        _ => (
            message!(
                "A game for two with no luck in it. Put three of your men on a line to make a mill, and \
                 take an enemy man."
            ),
            message!("Type a move such as d6, d6-d7 or d6-d7xb4."),
            [basics(rules), advice(rules)]
                .into_iter()
                .flatten()
                .collect(),
        ),
    };

    let mut guide = Guide::new(say(language, about), say(language, typing));
    for rule in rules_in_force(rules, language) {
        let is_of_board = guide.pages.is_empty() && rules.variant() != Variant::NineMens;
        let picture = Example::EmptyBoard.picture(rules).filter(|_| is_of_board);
        guide
            .pages
            .push(Page::new(rule.name, rule.explanation, picture));
    }
    for Tip {
        title,
        text,
        example,
    } in tips
    {
        guide.pages.push(Page::new(
            say(language, title),
            say(language, text),
            example.picture(rules),
        ));
    }
    guide
}

fn basics(rules: Rules) -> Vec<Tip> {
    let mut mills = message!(
        "Take turns to place your men. Three of yours on a line make a mill, and capture an enemy man."
    );
    if !rules.capture_in_mills() {
        mills = mills.then(message!(
            "A man in a mill is safe while its side has one that is not."
        ));
    }
    let moving = match rules.variant() {
        Variant::Lasker => {
            message!("At any turn you may move a man one step along a line instead.")
        }
        _ => message!("When all are placed, move one step along a line."),
    };
    let winning = message!("Leave your opponent two men, or no move, and you win.");

    vec![
        Tip {
            title: message!("Make mills"),
            text: mills,
            example: Example::Placing("a7,d7", "b4,d2", "g7xb4"),
        },
        Tip {
            title: message!("Then move"),
            text: moving
                .then(winning)
                .then(limit_explanation(rules.move_limit())),
            example: Example::Moving("a7,d6,g7,b4", "f6,f4,d2,g1", "d6-d7xf4"),
        },
    ]
}

fn blocking(example: Example) -> Tip {
    Tip {
        title: message!("Block"),
        text: message!(
            "Stop every two in a row, best of all with a man that begins a line of your own."
        ),
        example,
    }
}

fn advice(rules: Rules) -> Vec<Tip> {
    let variant = rules.variant();
    let mut tips = Vec::new();
    if let Variant::NineMens | Variant::Lasker = variant {
        tips.push(Tip {
            title: message!("Keep room to move"),
            text: message!(
                "Spread out: an early rush for a mill only gets blocked. The middle square's \
                 midpoints have four lines, the other midpoints three, and corners two."
            ),
            example: Example::Placing("d6,b4", "a7,g1", "f4"),
        });
    }

    // The diagonals are two more ways out.
    let besiegers = if variant.has_diagonals() {
        "b6,d6,f6,b4,g4,d1"
    } else {
        "d6,b4,g4,d1"
    };
    let swing = if variant == Variant::Morabaraba {
        message!(
            "A man that leaves one mill to close another can go back after one other move, and \
             capture again."
        )
    } else {
        message!("A man that leaves one mill to close another captures on every move.")
    };
    tips.extend([
        blocking(Example::Placing("f4,a1", "b6,d6", "f6")),
        Tip {
            title: message!("Threaten twice"),
            text: message!("Open two mills with one man. Your opponent can block only one."),
            example: Example::Placing("b6,f2", "d7,a4", "f6"),
        },
        Tip {
            title: message!("Swing"),
            text: swing,
            example: Example::Moving("a7,d7,g7,b6,f6", "b2,f2,d1,g4", "d7-d6xg4"),
        },
        Tip {
            title: message!("Hem them in"),
            text: message!("If no enemy man can move, you win without another capture."),
            example: Example::Moving(besiegers, "a7,d7,g7,a4", "d1-a1"),
        },
    ]);

    if rules.flying() {
        tips.push(Tip {
            title: message!("Flying"),
            text: message!(
                "A player's last three men fly to any empty point. They can block any one threat, so \
                 beating them takes two at once."
            ),
            example: Example::Moving("c5,e3,a1", "a7,d7,g4,b2,f2", "a1-g7"),
        });
    }
    if variant == Variant::NineMens {
        tips.push(Tip {
            title: message!("An old game"),
            text: message!(
                "Morris is very old, and was played all over medieval Europe. In 1993 Ralph Gasser \
                 showed that perfect play draws. Between people, the placing decides most games."
            ),
            example: Example::EmptyBoard,
        });
    }
    tips
}

fn three_mens_tips(rules: Rules) -> Vec<Tip> {
    let moving = message!("When all are placed, move one step along a line.");
    vec![
        Tip {
            title: message!("Then move"),
            text: moving.then(limit_explanation(rules.move_limit())),
            example: Example::Moving("a7,d4,g4", "d7,a4,d1", "g4-g1"),
        },
        Tip {
            title: message!("Take the centre"),
            text: message!("The centre is on four lines, and one step from every other point."),
            example: Example::Placing("a4", "g7", "d4"),
        },
        blocking(Example::Placing("d4,g1", "a7,d7", "g7")),
    ]
}
