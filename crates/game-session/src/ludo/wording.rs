//! What Ludo says to its players.

use super::COLOURS;
use crate::shared::say;
use crate::{CATALOGUES, Language, Message, Refused, message};
use alloc::string::String;
use ludo_rules::{HouseRule, Move, Outcome, PassReason, Place, PlayError, Player, Ply, Variant};

pub(super) fn name_of(player: Player) -> Message {
    Message::player(COLOURS[player.index()])
}

pub(super) fn token_called(mv: Move) -> Message {
    message!("token {number}", number = mv)
}

/// Whether a sentence gives the number of the square that a token goes to. A picture shows no such
/// numbers, so a view's sentences do without them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Squares {
    Numbered,
    Unnamed,
}

/// A roll and what came of it as a sentence, to show or to read aloud. For a pass, it says why.
pub fn announcement(ply: &Ply, language: Language) -> String {
    say(language, announce(ply, Squares::Numbered))
}

pub(super) fn announce(ply: &Ply, squares: Squares) -> Message {
    let sequel = match ply.pass_reason() {
        Some(reason) => why_it_passes(ply, reason),
        None => movement(ply, squares),
    };
    message!(
        "{name} rolls {roll}: {sequel}.",
        name = name_of(ply.player()),
        roll = ply.roll(),
        sequel
    )
}

/// What a token does, such as "token 2 leaves the yard".
pub(super) fn movement(ply: &Ply, squares: Squares) -> Message {
    let token = token_called(ply.answer());
    let to = ply.to().unwrap_or_default();
    let rules = ply.before().rules();
    let is_ca_ngua = rules.variant() == Variant::CaNgua;
    let is_at_door = is_ca_ngua && to == rules.board().last_on_track();

    let text = match rules.board().place(to, ply.player()) {
        _ if ply.leaves_yard() => message!("{token} leaves the yard", token),
        Place::Stretch(step) if is_ca_ngua => {
            message!("{token} climbs to step {number}", token, number = step + 1)
        }
        _ if is_at_door => message!("{token} reaches its door", token),
        _ if ply.reaches_home() => message!("{token} reaches home", token),
        _ if squares == Squares::Numbered => message!("{token} goes to {to}", token, to),
        _ if ply.enters_stretch() => message!("{token} enters the stretch", token),
        Place::Track(square) if rules.is_safe(square) => message!("{token} reaches a star", token),
        _ => message!(
            "{token} moves {count} square" | "{token} moves {count} squares",
            token,
            count = ply.roll()
        ),
    };
    match ply.captures().next() {
        Some(capture) => message!(
            "{text} and captures {victim}",
            text,
            victim = name_of(capture.player)
        ),
        None => text,
    }
}

fn why_it_passes(ply: &Ply, reason: PassReason) -> Message {
    let rules = ply.before().rules();
    let is_ca_ngua = rules.variant() == Variant::CaNgua;
    let one_will_do = is_ca_ngua || rules.has(HouseRule::OneOrSix);
    match reason {
        PassReason::ThirdSix if ply.takes_back() => {
            message!("a third 6 takes the turn back")
        }
        PassReason::ThirdSix => message!("a third 6 ends the turn"),
        PassReason::InYard if one_will_do => {
            message!("no 1 or 6, so it passes")
        }
        PassReason::InYard => message!("no 6, so it passes"),
        PassReason::Overshoot if is_ca_ngua => message!("no token can use that number"),
        PassReason::Overshoot => message!("that would overshoot home"),
        _ => message!("the way is blocked"),
    }
}

/// Who has won, and any further places, as a sentence or two.
#[doc(alias = "outcome")]
pub fn result(outcome: Outcome, language: Language) -> String {
    say(language, places(outcome))
}

pub(super) fn places(outcome: Outcome) -> Message {
    let mut winners = outcome.winners().iter().map(name_of);
    let first = winners.next().unwrap_or_default();
    let headline = match winners.next() {
        Some(second) => message!("{first} and {second} win!", first, second),
        None => message!("{name} wins!", name = first),
    };

    let mut others = outcome.places().skip(outcome.winners().len()).peekable();
    if others.peek().is_none() {
        return headline;
    }
    headline.then(message!(
        "Then: {others}.",
        others = Message::list(others.map(name_of))
    ))
}

/// Why a move was refused. [`text`](Self::text) words it for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct Refusal(#[from] PlayError);

impl Refusal {
    /// Why, as a sentence for the player. A `PlayError` becomes a refusal by `into`.
    pub fn text(self, language: Language) -> &'static str {
        illegality(self.0)
            .with_catalogues(CATALOGUES)
            .pattern(language)
    }
}

impl From<Refusal> for Refused {
    fn from(refusal: Refusal) -> Self {
        illegality(refusal.0).with_catalogues(CATALOGUES).into()
    }
}

fn illegality(error: PlayError) -> Message {
    match error {
        PlayError::GameOver(_) => message!("The game is over."),
        PlayError::AlreadyRolled(_) | PlayError::MustMove(_) => {
            message!("You have to move first.")
        }
        PlayError::NotRolled => message!("Roll first."),
        PlayError::ThirdSix => message!("A third 6 is not played."),
        PlayError::InYard(..) => message!("That roll does not leave the yard."),
        PlayError::AlreadyHome(_) => message!("That token is home."),
        PlayError::Overshoot(..) => message!("That token would overshoot home."),
        PlayError::Blocked(_) => message!("A pair blocks that token."),
        PlayError::CannotPass(_) => message!("No token may pass another."),
        PlayError::Occupied(_) => message!("One of your own stands there."),
        PlayError::PastDoor(..) => message!("That token would pass its door."),
        PlayError::WrongStep(..) => message!("That token needs the number of its next step."),
        PlayError::MustClearStart(_) => message!("Clear your start square first."),
        PlayError::MustLeaveYard(_) => message!("That roll must bring a token out."),
        _ => message!("That is not allowed."),
    }
}
