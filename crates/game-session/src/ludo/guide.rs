//! How to play Ludo, under the rules that are in force.

use super::Diagram;
use crate::picture::Picture;
use crate::shared::say;
use crate::view::Rule;
use crate::{Guide, Language, Message, Page, message};
use alloc::vec::Vec;
use alloc::{format, vec};
use ludo_rules::{HouseRule, Position, Roll, Rules, Token};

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
    for tip in tips(rules) {
        let picture = tip.picture(rules);
        guide.pages.push(Page::new(
            say(language, tip.title),
            say(language, tip.text),
            picture,
        ));
    }
    guide
}

fn tips(rules: Rules) -> Vec<Tip> {
    let race = if rules.has(HouseRule::Teams) {
        message!("Four play, with four tokens each. The first team to bring all eight home wins.")
    } else {
        message!(
            "Two to four play, with four tokens each; two sit opposite each other. The first to \
             bring all four home wins."
        )
    };
    let leaving = if rules.has(HouseRule::OneOrSix) {
        message!("A 1 or a 6 brings a token to its start square, and after a 6 you roll again.")
    } else {
        message!("A 6 brings a token to its start square, and you roll again.")
    };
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
        Tip {
            title: message!("The race"),
            text: race,
            tokens: ["yard,yard,yard,yard", "yard,yard,yard,yard"],
            pips: 0,
        },
        Tip {
            title: message!("Leaving the yard"),
            text: leaving.then(third_six),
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
