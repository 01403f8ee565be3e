//! The variants and the house rules: in words, and in the menu.

use super::COLOURS;
use crate::shared::say;
use crate::view::Rule;
use crate::{
    Choices, Field, Input, Language, Level, Message, Offer, Preset, Refused, Seat, Section, message,
};
use alloc::string::ToString;
use alloc::vec;
use alloc::vec::Vec;
use ludo_rules::{HouseRule, Player, PlayerSet, Position, Rules, Setup, SetupError, Variant};

const SHORT: &str = "short";
const FIRST: &str = "first";
const VARIANT: &str = "variant";

pub(super) fn variant_name(variant: Variant) -> Message {
    match variant {
        Variant::CaNgua => message!("Traditional cá ngựa"),
        Variant::Maedn => message!("Mensch ärgere dich nicht"),
        _ => message!("Ludo"),
    }
}

/// A line to choose it by.
fn variant_summary(variant: Variant) -> Message {
    match variant {
        Variant::CaNgua => message!("Vietnam's own game: no horse may pass another."),
        Variant::Maedn => message!("The German game, in which no square is safe."),
        _ => message!("The international game, on 52 squares with safe stars."),
    }
}

fn variant_rule(variant: Variant, language: Language) -> Rule {
    let explanation = match variant {
        Variant::CaNgua => message!(
            "Vietnam's own game, on 56 squares. No horse may pass another, and each climbs its \
             stall step by step."
        ),
        Variant::Maedn => message!(
            "The German game, on 40 squares. No square is safe, and a 6 must bring a token out."
        ),
        _ => variant_summary(variant),
    };
    Rule::new(
        say(language, variant_name(variant)),
        say(language, explanation),
    )
}

fn name(rule: HouseRule) -> Message {
    match rule {
        HouseRule::Blockades => message!("Pairs cannot be captured"),
        HouseRule::Walls => message!("Pairs also block the way"),
        HouseRule::CaptureBonus => message!("A capture rolls again"),
        HouseRule::HomeBonus => message!("Reaching home rolls again"),
        HouseRule::OneOrSix => message!("Leave the yard on 1 or 6"),
        HouseRule::TakeBack => message!("A third 6 undoes the turn"),
        HouseRule::NoSafeSquares => message!("No safe squares"),
        HouseRule::Teams => message!("Teams of two"),
        HouseRule::Places => message!("Play on for places"),
        _ => rule.into(),
    }
}

fn explanation(rule: HouseRule) -> Message {
    match rule {
        HouseRule::Blockades => {
            message!("No enemy may land on two or more tokens of one colour, except on a star.")
        }
        HouseRule::Walls => message!(
            "No enemy may pass two or more tokens of one colour, nor land on them off a star."
        ),
        HouseRule::CaptureBonus => message!("After capturing a token you roll once more."),
        HouseRule::HomeBonus => message!("After bringing a token home you roll once more."),
        HouseRule::OneOrSix => message!("A 1 also brings a token out, but earns no other roll."),
        HouseRule::TakeBack => {
            message!("A third 6 in a row puts every token back where it was when the turn began.")
        }
        HouseRule::NoSafeSquares => {
            message!("A token can be captured on every square of the track.")
        }
        HouseRule::Teams => message!(
            "Red and Yellow play Green and Blue. Partners neither capture nor block each other, \
             and win when both are home."
        ),
        HouseRule::Places => {
            message!("The game goes on after the winner is home, until one player is left.")
        }
        _ => Message::default(),
    }
}

fn house_rule(rule: HouseRule, language: Language) -> Rule {
    Rule::new(say(language, name(rule)), say(language, explanation(rule)))
}

/// The rule of the short game, if a game from this start is one.
pub(super) fn short_game(start: &Position, language: Language) -> Option<Rule> {
    is_short(start).then(|| short_rule(language))
}

fn short_rule(language: Language) -> Rule {
    let name = message!("Short game: two tokens each");
    let explanation = message!("Each player starts with two tokens already home.");
    Rule::new(say(language, name), say(language, explanation))
}

pub(super) fn is_short(start: &Position) -> bool {
    let short = Setup::short(start.rules(), start.players());
    Player::ALL.map(|player| start.tokens(player)) == short.tokens
}

/// The name and the explanation of each thing in which some rules differ from the standard game.
pub fn rules_in_force(rules: Rules, language: Language) -> Vec<Rule> {
    let variant =
        (rules.variant() != Variant::Ludo).then(|| variant_rule(rules.variant(), language));
    let in_force = HouseRule::ALL.iter().filter(|&&rule| rules.has(rule));
    let house_rules = in_force.map(|&rule| house_rule(rule, language));
    variant.into_iter().chain(house_rules).collect()
}

/// The choices of the menu that start a game under some rules.
pub fn choices(rules: Rules) -> Choices {
    let choice = |&rule: &HouseRule| (rule.to_string(), rules.has(rule));
    let mut choices: Choices = HouseRule::ALL.iter().map(choice).collect();
    choices.set(VARIANT, rules.variant());
    choices
}

fn variant_field(chosen: Variant, language: Language) -> Field {
    let offer = |&variant: &Variant| {
        Offer::new(variant, say(language, variant_name(variant)))
            .with_explanation(say(language, variant_summary(variant)))
    };
    let offers = Input::List(Variant::ALL.iter().map(offer).collect());
    Field::new(VARIANT, &say(language, message!("Game")), offers, chosen)
}

pub(super) fn fields(start: &Position, language: Language) -> Vec<Field> {
    let switch = |key: &str, rule: Rule, is_on| {
        Field::switch(key, &rule.name, is_on).with_explanation(rule.explanation)
    };
    let offer = |player: Player| Offer::new(player, COLOURS[player.index()].name(language));
    let colours = Input::List(Player::ALL.map(offer).into());
    let first = Field::new(
        FIRST,
        &say(language, message!("Who starts")),
        colours,
        start.turn(),
    );

    let mut fields = vec![
        variant_field(start.rules().variant(), language),
        switch(SHORT, short_rule(language), is_short(start)),
        first.in_section(Section::Rules),
    ];
    for &rule in HouseRule::ALL {
        let field = switch(
            &rule.to_string(),
            house_rule(rule, language),
            start.rules().has(rule),
        );
        fields.push(field.in_section(Section::Rules));
    }
    fields
}

pub(super) fn chosen(choices: &Choices, players: PlayerSet) -> Result<Position, Refused> {
    let mut rules = Rules::new(choices.parse(VARIANT)?);
    for &rule in HouseRule::ALL {
        rules = rules.with(rule, choices.is_on(&rule.to_string())?);
    }
    let mut setup = if choices.is_on(SHORT)? {
        Setup::short(rules, players)
    } else {
        Setup::new(rules, players)
    };

    let first: Player = choices.parse(FIRST)?;
    let mut in_turn = Player::ALL.into_iter().cycle().skip(first.index()).take(4);
    setup.turn = in_turn
        .find(|&player| players.contains(player))
        .unwrap_or(first);

    setup.try_into().map_err(|error| match error {
        SetupError::TeamsNeedFour => message!("Teams need four players.").into(),
        SetupError::HouseRule(rule, variant) => message!(
            "The rule “{rule}” does not go with {game}.",
            rule = name(rule),
            game = variant_name(variant)
        )
        .into(),
        _ => Refused::unavailable(),
    })
}

/// A person as Red, against Easy.
pub(super) fn preset(count: usize, language: Language) -> Preset {
    let players = PlayerSet::usual(count).unwrap_or(PlayerSet::ALL);
    let mut choices = Choices::from([("forced-moves", "yes")]);
    for &player in &Player::ALL[1..] {
        let seat = if players.contains(player) {
            Seat::Computer(Level::Easy)
        } else {
            Seat::Nobody
        };
        choices.set(&player.to_string(), seat);
    }
    Preset::new(
        say(
            language,
            message!("{count} player" | "{count} players", count),
        ),
        choices,
    )
}
