//! How to play Ludo, under the rules that are in force.

use super::Diagram;
use crate::picture::Picture;
use crate::shared::say;
use crate::view::Rule;
use crate::{Guide, Language, Message, Page, message};
use alloc::vec::Vec;
use alloc::{format, vec};
use ludo_rules::{HouseRule, Position, Roll, Rules, Token, Variant};

/// A rule or a piece of advice.
struct Tip {
    title: Message,
    text: Message,
    /// The tokens of Red and of Yellow.
    tokens: [&'static str; 2],
    /// The roll that Red's first token answers, or 0 for none.
    pips: u8,
}

impl Tip {
    fn picture(&self, rules: Rules) -> Option<Picture> {
        // The examples have two players.
        let rules = rules.with(HouseRule::Teams, false);
        let [red, yellow] = self.tokens;
        let position: Position = format!("red={red} yellow={yellow} rules={rules}")
            .parse()
            .ok()?;

        let mut diagram = Diagram::new(&position);
        if let Some(roll) = Roll::new(self.pips) {
            diagram = diagram.with_suggestion(position.ply(roll, Token::ALL[0].into()).ok()?);
        }
        Some(diagram.picture())
    }
}

/// `in_force` comes first.
pub(super) fn for_rules(rules: Rules, in_force: Vec<Rule>, language: Language) -> Guide {
    let about = message!(
        "A race for two to four, with one die. Bring your tokens round the board and home, and \
         send back any that you land on."
    );
    let typing = message!("Type the number of a token.");
    let mut guide = Guide::new(say(language, about), say(language, typing));

    for rule in in_force {
        guide
            .pages
            .push(Page::new(rule.name, rule.explanation, None));
    }
    let tips = match rules.variant() {
        Variant::CaNgua => ca_ngua_tips(rules),
        Variant::Maedn => maedn_tips(rules),
        _ => ludo_tips(rules),
    };
    for tip in tips {
        let picture = tip.picture(rules);
        guide.pages.push(Page::new(
            say(language, tip.title),
            say(language, tip.text),
            picture,
        ));
    }
    guide
}

fn the_race(rules: Rules, start: &'static str) -> Tip {
    let text = if rules.has(HouseRule::Teams) {
        message!("Four play, with four tokens each. The first team to bring all eight home wins.")
    } else {
        message!(
            "Two to four play, with four tokens each; two sit opposite each other. The first to \
             bring all four home wins."
        )
    };
    Tip {
        title: message!("The race"),
        text,
        tokens: [start; 2],
        pips: 0,
    }
}

fn leaving_the_yard(rules: Rules) -> Message {
    if rules.has(HouseRule::OneOrSix) {
        message!("A 1 or a 6 brings a token to its start square, and after a 6 you roll again.")
    } else {
        message!("A 6 brings a token to its start square, and you roll again.")
    }
}

fn ludo_tips(rules: Rules) -> Vec<Tip> {
    let third_six = if rules.has(HouseRule::TakeBack) {
        message!("A third 6 in a row puts every token back where it was when the turn began.")
    } else {
        message!(
            "A third 6 in a row is not played. Players differ on that: here, the first two moves stand."
        )
    };
    let stacks = if rules.protects_pairs() {
        message!("Two or more of one colour cannot be captured.")
    } else {
        message!("Here that holds for a whole stack too.")
    };

    let mut tips = vec![
        the_race(rules, "yard,yard,yard,yard"),
        Tip {
            title: message!("Leaving the yard"),
            text: leaving_the_yard(rules).then(third_six),
            tokens: ["yard,yard,yard,yard", "yard,yard,yard,5"],
            pips: 6,
        },
        Tip {
            title: message!("Round the board"),
            text: message!("Tokens go clockwise, by exactly the roll. If you can move, you must."),
            tokens: ["2,yard,yard,yard", "yard,yard,yard,5"],
            pips: 5,
        },
        Tip {
            title: message!("Capturing"),
            text: message!("Land on an enemy and it goes back to its yard.").then(stacks),
            tokens: ["14,yard,yard,yard", "yard,yard,yard,44"],
            pips: 4,
        },
    ];
    if !rules.has(HouseRule::NoSafeSquares) {
        tips.push(Tip {
            title: message!("Safe squares"),
            text: message!(
                "Nobody is captured on a star, and any colours may share one. Look for the stars \
                 before you take a risk."
            ),
            tokens: ["18,21,yard,yard", "yard,yard,yard,47"],
            pips: 3,
        });
    }
    tips.extend([
        Tip {
            title: message!("The home stretch"),
            text: message!(
                "After a lap, a token turns into the stretch of its own colour, where no enemy can \
                 follow."
            ),
            tokens: ["48,yard,yard,yard", "yard,yard,yard,5"],
            pips: 5,
        },
        Tip {
            title: message!("Reaching home"),
            text: message!(
                "Home takes the exact roll. A token that would overshoot stays where it is."
            ),
            tokens: ["53,56,yard,yard", "yard,yard,yard,5"],
            pips: 3,
        },
        Tip {
            title: message!("Bring several out"),
            text: message!(
                "With more tokens on the board early on, one bad roll does not leave you stuck."
            ),
            tokens: ["yard,8,21,yard", "yard,yard,yard,5"],
            pips: 6,
        },
        Tip {
            title: message!("But not always"),
            text: message!(
                "While enemies wait near your start, a token may be better off in the yard."
            ),
            tokens: ["28,yard,yard,yard", "yard,yard,22,24"],
            pips: 6,
        },
    ]);
    tips
}

fn ca_ngua_tips(rules: Rules) -> Vec<Tip> {
    vec![
        the_race(rules, "yard,yard,yard,yard"),
        Tip {
            title: message!("Leaving the yard"),
            text: message!(
                "A 1 or a 6 brings a token to its start square. After either you roll again, \
                 however often it comes."
            ),
            tokens: ["yard,yard,yard,yard", "yard,yard,yard,5"],
            pips: 1,
        },
        Tip {
            title: message!("Round the board"),
            text: message!(
                "Tokens go anticlockwise, by exactly the roll. If you can move, you must."
            ),
            tokens: ["2,yard,yard,yard", "yard,yard,yard,5"],
            pips: 5,
        },
        Tip {
            title: message!("Blocking"),
            text: message!(
                "No token may pass another, not even one of its own colour. So a token that \
                 stands still holds up all behind it."
            ),
            tokens: ["14,17,yard,yard", "yard,yard,yard,39"],
            pips: 2,
        },
        Tip {
            title: message!("Capturing"),
            text: message!(
                "Land on an enemy and it goes back to its yard. No square is safe, not even a \
                 start or a door."
            ),
            tokens: ["14,yard,yard,yard", "yard,yard,yard,46"],
            pips: 4,
        },
        Tip {
            title: message!("The door"),
            text: message!(
                "A lap ends at the door of your stall, by the exact roll. From there a roll takes \
                 you to the step of that number, if the way is free."
            ),
            tokens: ["55,yard,yard,yard", "yard,yard,yard,5"],
            pips: 4,
        },
        Tip {
            title: message!("The stall"),
            text: message!(
                "Then climb one step at a time, by rolling the number of the next. You win with \
                 tokens on steps 6, 5, 4 and 3."
            ),
            tokens: ["57,59,60,61", "yard,yard,yard,5"],
            pips: 3,
        },
        Tip {
            title: message!("Mind the starts"),
            text: message!(
                "Do not stop on an enemy's start square while it has tokens in the yard."
            ),
            tokens: ["26,yard,yard,yard", "yard,yard,yard,5"],
            pips: 4,
        },
    ]
}

fn maedn_tips(rules: Rules) -> Vec<Tip> {
    let duty = message!(
        "While any wait in the yard, you must bring one out if you can, and move it off \
                 the start as soon as you can."
    );
    vec![
        the_race(rules, "0,yard,yard,yard"),
        Tip {
            title: message!("Leaving the yard"),
            text: leaving_the_yard(rules).then(duty),
            tokens: ["yard,7,yard,yard", "yard,yard,yard,5"],
            pips: 6,
        },
        Tip {
            title: message!("Round the board"),
            text: message!("Tokens go clockwise, by exactly the roll. If you can move, you must.")
                .then(message!(
                    "They may jump any token, but not land on their own colour."
                )),
            tokens: ["2,4,yard,yard", "yard,yard,yard,5"],
            pips: 5,
        },
        Tip {
            title: message!("Capturing"),
            text: message!("Land on an enemy and it goes back to its yard. No square is safe."),
            tokens: ["12,yard,yard,yard", "yard,yard,yard,36"],
            pips: 4,
        },
        Tip {
            title: message!("Reaching home"),
            text: message!(
                "After a lap, a token turns into the four squares of its colour, where no enemy \
                 can follow. It may not overshoot them. Fill all four to win."
            ),
            tokens: ["38,43,yard,yard", "yard,yard,yard,5"],
            pips: 4,
        },
        Tip {
            title: message!("Mind the starts"),
            text: message!(
                "Do not stop on an enemy's start square while it has tokens in the yard."
            ),
            tokens: ["18,yard,yard,yard", "yard,yard,yard,5"],
            pips: 4,
        },
    ]
}
