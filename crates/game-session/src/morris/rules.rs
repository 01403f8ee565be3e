//! The relatives and the options: in words, and in the menu.

use crate::shared::say;
use crate::view::Rule;
use crate::{Choices, Field, Input, Language, Message, Offer, Refused, Section, message};
use alloc::string::{String, ToString};
use alloc::vec;
use alloc::vec::Vec;
use morris_rules::{Rules, Variant};

const VARIANT: &str = "variant";
const LIMIT: &str = "limit";
const USUAL_LIMITS: [Option<u16>; 4] = [Some(30), Some(50), Some(100), None];

pub(super) fn variant_name(variant: Variant) -> Message {
    match variant {
        Variant::ThreeMens => message!("Three Men's Morris"),
        Variant::SixMens => message!("Six Men's Morris"),
        Variant::TwelveMens => message!("Twelve Men's Morris"),
        Variant::Lasker => message!("Lasker Morris"),
        Variant::Morabaraba => message!("Morabaraba"),
        _ => message!("Nine Men's Morris"),
    }
}

/// A line to choose it by.
fn variant_summary(variant: Variant) -> Message {
    match variant {
        Variant::ThreeMens => message!("The first three in a line win. It takes a minute."),
        Variant::SixMens => message!("A smaller board, and a shorter game."),
        Variant::TwelveMens => message!("More men, and the diagonals count too."),
        Variant::Lasker => message!("Place a man or move one, as you choose."),
        Variant::Morabaraba => message!("Southern Africa's game, with twelve men each."),
        _ => message!("The standard game: nine men each, on three squares."),
    }
}

fn variant_explanation(variant: Variant) -> Message {
    match variant {
        Variant::ThreeMens => message!(
            "Each side places three men, and then moves them one step along a line. The first to \
             have three in a line wins."
        ),
        Variant::SixMens => message!(
            "Each side has six men, on two squares. Only the sides of a square make mills, and \
             nobody flies."
        ),
        Variant::TwelveMens => message!(
            "Each side has twelve men. The diagonals are lines too, for moves and for mills. A \
             full board is a draw."
        ),
        Variant::Lasker => message!(
            "Each side has ten men. While you have some in hand, you may place one or move one."
        ),
        Variant::Morabaraba => message!(
            "Southern Africa's game: twelve men each, and the diagonals are lines too. A man that \
             leaves one mill to close another may not go straight back. Once a side has three men, \
             ten moves each without a mill are a draw."
        ),
        _ => variant_summary(variant),
    }
}

/// An option that is on or off.
#[derive(Clone, Copy, Debug)]
enum Switch {
    NoFlying,
    Repetition,
    CaptureInMills,
    DoubleCapture,
}

impl Switch {
    const ALL: [Self; 4] = [
        Self::NoFlying,
        Self::Repetition,
        Self::CaptureInMills,
        Self::DoubleCapture,
    ];

    /// Its name in a list of rules, and in the menu.
    fn key(self) -> &'static str {
        match self {
            Self::NoFlying => "no-flying",
            Self::Repetition => "repetition",
            Self::CaptureInMills => "capture-in-mills",
            Self::DoubleCapture => "double-capture",
        }
    }

    fn is_on(self, rules: Rules) -> bool {
        match self {
            Self::NoFlying => rules.flying() != Rules::new(rules.variant()).flying(),
            Self::Repetition => rules.repetition(),
            Self::CaptureInMills => rules.capture_in_mills(),
            Self::DoubleCapture => rules.double_capture(),
        }
    }

    fn set(self, rules: Rules, is_on: bool) -> Rules {
        match self {
            Self::NoFlying => rules.with_flying(!is_on),
            Self::Repetition => rules.with_repetition(is_on),
            Self::CaptureInMills => rules.with_capture_in_mills(is_on),
            Self::DoubleCapture => rules.with_double_capture(is_on),
        }
    }

    fn rule(self, language: Language) -> Rule {
        let (name, explanation) = match self {
            Self::NoFlying => (
                message!("No flying"),
                message!("A player's last three men still move one step along a line."),
            ),
            Self::Repetition => (
                message!("Threefold repetition draws"),
                message!("The game is a draw when the same position comes up for the third time."),
            ),
            Self::CaptureInMills => (
                message!("Capture men in mills"),
                message!("A mill may capture any enemy man, even one that stands in a mill."),
            ),
            Self::DoubleCapture => (
                message!("Two mills capture two men"),
                message!("A move that closes two mills captures two men, one after the other."),
            ),
        };
        Rule::new(say(language, name), say(language, explanation))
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
        let name = say(language, variant_name(variant));
        in_force.push(Rule::new(name, say(language, variant_explanation(variant))));
    }

    let switches = Switch::ALL.into_iter().filter(|switch| switch.is_on(rules));
    in_force.extend(switches.map(|switch| switch.rule(language)));

    if rules.move_limit() != Rules::new(variant).move_limit() {
        let name = match rules.move_limit() {
            Some(moves) => message!("A draw after {moves} moves", moves),
            None => message!("No limit on moves"),
        };
        let explanation = limit_explanation(rules.move_limit());
        in_force.push(Rule::new(say(language, name), say(language, explanation)));
    }
    in_force
}

pub(super) fn limit_explanation(limit: Option<u16>) -> Message {
    match limit {
        Some(moves) => message!("{moves} moves each without a mill are a draw.", moves),
        None => message!("No number of moves without a mill is a draw."),
    }
}

/// The choices of the menu that start a game under some rules.
pub fn choices(rules: Rules) -> Choices {
    let fields = fields(rules, Language::English).into_iter();
    fields.map(|field| (field.key, field.value)).collect()
}

pub(super) fn fields(rules: Rules, language: Language) -> Vec<Field> {
    let mut fields = vec![variant_field(rules, language)];
    for switch in Switch::ALL {
        let rule = switch.rule(language);
        let field = Field::switch(switch.key(), &rule.name, switch.is_on(rules));
        fields.push(
            field
                .with_explanation(rule.explanation)
                .in_section(Section::Rules),
        );
    }
    fields.push(limit_field(rules, language).in_section(Section::Rules));
    fields
}

pub(super) fn chosen(choices: &Choices) -> Result<Rules, Refused> {
    let limit = choices.parse_optional(LIMIT)?;
    let mut rules = Rules::new(choices.parse(VARIANT)?).with_move_limit(limit);
    if rules.move_limit() != limit {
        return Err(choices.refusal(LIMIT));
    }
    for switch in Switch::ALL {
        rules = switch.set(rules, choices.is_on(switch.key())?);
    }
    Ok(rules)
}

fn variant_field(rules: Rules, language: Language) -> Field {
    let offer = |&variant: &Variant| {
        Offer::new(variant, say(language, variant_name(variant)))
            .with_explanation(say(language, variant_summary(variant)))
    };
    let offers = Input::List(Variant::ALL.iter().map(offer).collect());
    Field::new(
        VARIANT,
        &say(language, message!("Game")),
        offers,
        rules.variant(),
    )
}

fn limit_field(rules: Rules, language: Language) -> Field {
    let mut limits = USUAL_LIMITS.to_vec();
    if !limits.contains(&rules.move_limit()) {
        limits.push(rules.move_limit());
    }

    let value = |limit: Option<u16>| limit.map_or(String::from("none"), |moves| moves.to_string());
    let offer = |limit: Option<u16>| {
        let label = limit.map_or(message!("No limit"), Message::from);
        Offer::new(value(limit), say(language, label))
            .with_explanation(say(language, limit_explanation(limit)))
    };
    let offers = Input::List(limits.into_iter().map(offer).collect());
    let label = say(language, message!("Moves until a draw"));
    Field::new(LIMIT, &label, offers, value(rules.move_limit()))
}
