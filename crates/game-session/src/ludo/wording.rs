//! What Ludo says to its players.

use super::COLOURS;
use super::reasons::is_safe;
use crate::shared::say;
use crate::{CATALOGUES, Language, Message, Refused, message};
use alloc::string::String;
use ludo_rules::{HouseRule, Move, Outcome, PassReason, PlayError, Player, Ply, Progress};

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
    let is_on_star = is_safe(ply.after(), ply.player(), to) && to.square(ply.player()).is_some();
    let text = match to {
        Progress::START => message!("{token} leaves the yard", token),
        Progress::HOME => message!("{token} reaches home", token),
        _ if squares == Squares::Numbered => message!("{token} goes to {to}", token, to),
        _ if ply.enters_stretch() => message!("{token} enters the stretch", token),
        _ if is_on_star => message!("{token} reaches a star", token),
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
    let one_will_do = ply.before().rules().has(HouseRule::OneOrSix);
    match reason {
        PassReason::ThirdSix if ply.takes_back() => {
            message!("a third 6 takes the turn back")
        }
        PassReason::ThirdSix => message!("a third 6 ends the turn"),
        PassReason::InYard if one_will_do => {
            message!("no 1 or 6, so it passes")
        }
        PassReason::InYard => message!("no 6, so it passes"),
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
        _ => message!("That is not allowed."),
    }
}
