//! The house rules: in words, and in the menu.

use super::COLOURS;
use crate::shared::say;
use crate::view::Rule;
use crate::{
    Choices, Field, Input, Language, Level, Message, Offer, Preset, Refused, Seat, Section, message,
};
use alloc::string::ToString;
use alloc::vec;
use alloc::vec::Vec;
use ludo_rules::{HouseRule, Player, PlayerSet, Position, Rules, Setup, SetupError};

const SHORT: &str = "short";
const FIRST: &str = "first";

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

fn is_short(start: &Position) -> bool {
    let short = Setup::short(start.rules(), start.players());
    Player::ALL.map(|player| start.tokens(player)) == short.tokens
}

/// The name and the explanation of each house rule that is on.
pub fn rules_in_force(rules: Rules, language: Language) -> Vec<Rule> {
    let in_force = HouseRule::ALL.iter().filter(|&&rule| rules.has(rule));
    in_force.map(|&rule| house_rule(rule, language)).collect()
}

/// The choices of the menu that start a game under some house rules.
pub fn choices(rules: Rules) -> Choices {
    let choice = |&rule: &HouseRule| (rule.to_string(), rules.has(rule));
    HouseRule::ALL.iter().map(choice).collect()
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
    let mut rules = Rules::STANDARD;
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
