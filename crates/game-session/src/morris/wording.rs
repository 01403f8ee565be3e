//! What Morris says to its players.

use super::settings::sitter_of;
use super::state::State;
use super::{COLOURS, Refusal, Seat, Stage};
use crate::host::{Departure, Seating};
use crate::voice::{Voice, addressed, departure_text, headline};
use crate::{Language, Refused};
use alloc::format;
use alloc::string::String;
use morris_ai::Level;
use morris_rules::{Move, Outcome, Phase, PlayError, Player, Position, Reason, Variant};

/// A colour's name.
pub fn player_name(player: Player, language: Language) -> &'static str {
    COLOURS[player.index()].name(language)
}

/// A level's name.
pub fn level_name(level: Level, language: Language) -> &'static str {
    seat_name(Seat::Computer(level), language)
}

/// Who has a seat: a person, a level or a strength.
pub fn seat_name(seat: Seat, language: Language) -> &'static str {
    sitter_of(seat).name(language)
}

/// A move from a position as a sentence, to show or to read aloud.
pub fn announcement(before: &Position, mv: Move, language: Language) -> String {
    announce(before, mv, Voice::plain(language, &COLOURS))
}

pub(super) fn announce(before: &Position, mv: Move, voice: Voice<'_>) -> String {
    let language = voice.language;
    let name = voice.name(before.turn().index());
    let to = mv.to();
    let movement = match mv.from() {
        None => words!(language, "{name} places on {to}", "{name} đặt quân ở {to}"),
        Some(from) => words!(
            language,
            "{name} moves {from} to {to}",
            "{name} đi quân từ {from} tới {to}",
        ),
    };

    match mv.capture() {
        None => format!("{movement}."),
        Some(victim) => words!(
            language,
            "{movement} and captures {victim}.",
            "{movement} và bắt quân {victim}.",
        ),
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
    let voice = Voice::plain(language, &COLOURS);
    result_for(None, outcome, Departure::Forfeits, voice)
}

/// `forfeit` is what a forfeit in this game was.
fn result_for(
    lone_person: Option<usize>,
    outcome: Outcome,
    forfeit: Departure,
    voice: Voice<'_>,
) -> String {
    let language = voice.language;
    let winner = outcome.winner().map(Player::index);
    let cause = match (outcome.reason(), winner) {
        (Reason::Resignation, Some(side)) => departure_text(1 - side, Departure::Resigns, voice),
        (Reason::Forfeit, Some(side)) => departure_text(1 - side, forfeit, voice),
        (Reason::TooFewMen, Some(side)) => {
            let name = voice.name(1 - side);
            words!(
                language,
                "{name} has only two men",
                "{name} chỉ còn hai quân"
            )
        }
        (Reason::Blockade, Some(side)) => {
            let name = voice.name(1 - side);
            words!(
                language,
                "{name} has no move",
                "{name} bị vây quân, hết nước đi"
            )
        }
        (reason, _) => cause_text(reason, language).into(),
    };
    format!("{}: {cause}.", headline(winner, lone_person, voice))
}

fn cause_text(reason: Reason, language: Language) -> &'static str {
    let (english, vietnamese) = match reason {
        Reason::FirstMill => ("the first mill decides", "ai tạo cối xay trước thì thắng"),
        Reason::MoveLimit => (
            "too many moves without a mill",
            "quá nhiều nước không có cối xay",
        ),
        Reason::FullBoard => ("the board is full", "bàn cờ đã kín"),
        Reason::Repetition => ("the same position three times", "lặp thế cờ ba lần"),
        Reason::Agreement => ("by agreement", "hai bên thỏa thuận"),
        _ => ("as the record says", "theo biên bản"),
    };
    language.pick(english, vietnamese)
}

/// What is to happen next, or the result.
pub(super) fn prompt(state: &State, voice: Voice<'_>) -> String {
    let position = state.game.position();
    let mover = position.turn();
    let is_flying = position.phase(mover) == Phase::Flying;
    let may_slide_or_place =
        position.rules().variant() == Variant::Lasker && position.hand(mover) > 0;

    let (english, vietnamese) = match state.stage() {
        Stage::Over(outcome) => {
            let forfeit = if state.is_out_of_time {
                Departure::OutOfTime
            } else {
                Departure::Forfeits
            };
            return result_for(state.lone_person(), outcome, forfeit, voice);
        }
        Stage::Computer => ("The computer is thinking…", "Máy đang nghĩ…"),
        Stage::Place if may_slide_or_place => (
            "Place a man, or choose one to move.",
            "Hãy đặt quân, hoặc chọn một quân để đi.",
        ),
        Stage::Place => (
            "Place a man on an empty point.",
            "Hãy đặt quân vào một điểm trống.",
        ),
        Stage::Select if is_flying => ("Choose a man to fly.", "Hãy chọn một quân để nhảy."),
        Stage::Select => ("Choose a man to move.", "Hãy chọn một quân để đi."),
        Stage::Move(_) if is_flying => (
            "Fly it to any empty point.",
            "Hãy nhảy quân tới điểm trống bất kỳ.",
        ),
        Stage::Move(_) if may_slide_or_place => (
            "Move it one step, or choose it again to place a man instead.",
            "Hãy đi quân một bước, hoặc chọn lại quân đó để đặt quân mới.",
        ),
        Stage::Move(_) => (
            "Move it to an empty point next to it.",
            "Hãy đi quân sang điểm trống bên cạnh.",
        ),
        Stage::Capture => (
            "A mill! Capture an enemy man.",
            "Cối xay! Hãy bắt một quân đối phương.",
        ),
    };
    let instruction = voice.language.pick(english, vietnamese);
    addressed(
        instruction,
        mover.index(),
        state.lone_person().is_some(),
        voice,
    )
}

impl Refusal {
    /// Why, as a sentence for the player. A `PlayError` becomes a refusal by `into`.
    pub fn text(self, language: Language) -> &'static str {
        let (english, vietnamese) = match self {
            Self::ComputersTurn => ("It is not your turn.", "Chưa tới lượt bạn."),
            Self::HemmedIn(_) => ("That man is hemmed in.", "Quân đó đang bị vây."),
            Self::Illegal(error) => illegality_text(error),
        };
        language.pick(english, vietnamese)
    }
}

impl From<Refusal> for Refused {
    fn from(refusal: Refusal) -> Self {
        Self::worded(|language| refusal.text(language))
    }
}

/// In English and in Vietnamese.
fn illegality_text(error: PlayError) -> (&'static str, &'static str) {
    match error {
        PlayError::GameOver(_) => ("The game is over.", "Ván cờ đã kết thúc."),
        PlayError::OffBoard(_) => (
            "This board has no such point.",
            "Bàn cờ này không có điểm đó.",
        ),
        PlayError::Occupied(_) => ("That point is taken.", "Điểm đó đã có quân."),
        PlayError::EmptyHand => (
            "You have no men left to place.",
            "Bạn không còn quân để đặt.",
        ),
        PlayError::MustPlace => ("Place all your men first.", "Phải đặt hết quân trước đã."),
        PlayError::NotOwnMan(_) => ("You have no man there.", "Bạn không có quân ở đó."),
        PlayError::NotAdjacent(..) => (
            "A man moves one step along a line.",
            "Quân chỉ đi một bước theo đường kẻ.",
        ),
        PlayError::MustCapture(_) => (
            "A mill must capture a man.",
            "Có cối xay thì phải bắt quân.",
        ),
        PlayError::NoMill(_) => ("Only a mill captures.", "Có cối xay mới được bắt quân."),
        PlayError::NotEnemyMan(_) => (
            "No enemy man stands there.",
            "Ở đó không có quân đối phương.",
        ),
        PlayError::InMill(..) => (
            "That man is safe in its mill.",
            "Quân đó nằm trong cối xay nên không bắt được.",
        ),
        _ => ("That move is not allowed.", "Nước đó không hợp lệ."),
    }
}
