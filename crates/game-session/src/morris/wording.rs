//! What Morris says to its players.

use super::COLOURS;
use crate::custom::Departure;
use crate::shared::say;
use crate::{CATALOGUES, Language, Message, Refused, message};
use alloc::string::String;
use morris_rules::{Move, Outcome, Phase, PlayError, Player, Point, Position, Reason};

fn name_of(player: Player) -> Message {
    Message::player(COLOURS[player.index()])
}

/// A move from a position as a sentence, to show or to read aloud.
pub fn announcement(before: &Position, mv: Move, language: Language) -> String {
    say(language, announce(before, mv))
}

pub(super) fn announce(before: &Position, mv: Move) -> Message {
    let name = name_of(before.turn());
    let to = mv.to();
    let movement = match mv.from() {
        None => message!("{name} places on {to}", name, to),
        Some(from) => message!("{name} moves {from} to {to}", name, from, to),
    };
    match (mv.capture(), mv.second_capture()) {
        (None, _) => message!("{text}.", text = movement),
        (Some(victim), None) => message!("{movement} and captures {victim}.", movement, victim),
        (Some(first), Some(second)) => {
            message!(
                "{movement} and captures {first} and {second}.",
                movement,
                first,
                second
            )
        }
    }
}

/// Who has won, and why, as a sentence.
///
/// ```
/// use game_session::{Language, morris};
/// use morris_rules::{Game, Player};
///
/// let mut game = Game::default();
/// game.resign(Player::White)?;
/// let text = morris::result(game.outcome().unwrap(), Language::Vietnamese);
/// assert_eq!(text, "Đen thắng: Trắng xin thua.");
/// # Ok::<(), morris_rules::PlayError>(())
/// ```
#[doc(alias = "outcome")]
pub fn result(outcome: Outcome, language: Language) -> String {
    let headline = match outcome.winner() {
        Some(winner) => message!(
            "{name} wins" | "{name} win",
            name = name_of(winner),
            count = 1
        ),
        None => message!("A draw"),
    };
    say(language, with_cause(headline, outcome))
}

pub(super) fn with_cause(headline: Message, outcome: Outcome) -> Message {
    let name = outcome
        .winner()
        .map(|winner| name_of(winner.opponent()))
        .unwrap_or_default();
    let cause = match outcome.reason() {
        Reason::Resignation => Departure::Resigns.cause(name),
        Reason::Forfeit => Departure::Forfeits.cause(name),
        Reason::TooFewMen => message!("{name} has only two men", name),
        Reason::Blockade => message!("{name} has no move", name),
        Reason::FirstMill => message!("the first mill decides"),
        Reason::MoveLimit => message!("too many moves without a mill"),
        Reason::FullBoard => message!("the board is full"),
        Reason::Repetition => message!("the same position three times"),
        Reason::Agreement => message!("by agreement"),
        _ => message!("as the record says"),
    };
    message!("{headline}: {cause}.", headline, cause)
}

/// What to do next, unless that is to capture.
pub(super) fn instruction(position: &Position, has_selected: bool) -> Message {
    let mover = position.turn();
    let can_slide = position.legal_moves().iter().any(|mv| mv.from().is_some());
    match (position.phase(mover), has_selected) {
        (Phase::Placing, false) if can_slide => message!("Place a man, or choose one to move."),
        (Phase::Placing, false) => message!("Place a man on an empty point."),
        (Phase::Placing, true) => {
            message!("Move it one step, or choose it again to place a man instead.")
        }
        (Phase::Flying, false) => message!("Choose a man to fly."),
        (Phase::Flying, true) => message!("Fly it to any empty point."),
        (_, false) => message!("Choose a man to move."),
        (_, true) => message!("Move it to an empty point next to it."),
    }
}

/// Why a choice was refused. [`text`](Self::text) words it for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// It breaks a rule.
    #[error(transparent)]
    Illegal(#[from] PlayError),
    /// The man on this point has nowhere to go.
    #[error("the man on {0} has nowhere to go")]
    HemmedIn(Point),
}

impl Refusal {
    /// Why, as a sentence for the player. A `PlayError` becomes a refusal by `into`.
    pub fn text(self, language: Language) -> &'static str {
        self.message().pattern(language)
    }

    fn message(self) -> Message {
        let message = match self {
            Self::HemmedIn(_) => message!("That man is hemmed in."),
            Self::Illegal(error) => illegality(error),
        };
        message.with_catalogues(CATALOGUES)
    }
}

impl From<Refusal> for Refused {
    fn from(refusal: Refusal) -> Self {
        refusal.message().into()
    }
}

fn illegality(error: PlayError) -> Message {
    match error {
        PlayError::GameOver(_) => message!("The game is over."),
        PlayError::OffBoard(_) => message!("This board has no such point."),
        PlayError::Occupied(_) => message!("That point is taken."),
        PlayError::EmptyHand => message!("You have no men left to place."),
        PlayError::MustPlace => message!("Place all your men first."),
        PlayError::NotOwnMan(_) => message!("You have no man there."),
        PlayError::NotAdjacent(..) => message!("A man moves one step along a line."),
        PlayError::MustCapture(_) => message!("A mill must capture a man."),
        PlayError::NoMill(_) => message!("Only a mill captures."),
        PlayError::NotEnemyMan(_) => message!("No enemy man stands there."),
        PlayError::InMill(..) => message!("That man is safe in its mill."),
        PlayError::MustCaptureTwice(_) => message!("Two mills must capture two men."),
        PlayError::OnlyOneCapture(_) => message!("That move may capture only one man."),
        PlayError::Banned(..) => message!("That man may not go straight back into its mill."),
        _ => message!("That move is not allowed."),
    }
}
