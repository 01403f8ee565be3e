//! What Ludo says to its players.

use super::reasons::is_safe;
use super::settings::sitter_of;
use super::{COLOURS, Refusal, Seat, Stage, View};
use crate::voice::Voice;
use crate::{Label, Language, Refused};
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use ludo_ai::Level;
use ludo_rules::{HouseRule, Outcome, PassReason, PlayError, Player, Ply, Progress};

/// A colour's name.
pub fn player_name(player: Player, language: Language) -> &'static str {
    COLOURS[player.index()].name(language)
}

/// A level's name.
pub fn level_name(level: Level, language: Language) -> &'static str {
    seat_name(Some(Seat::Computer(level)), language)
}

/// Who has a seat: nobody, a person, or a level.
pub fn seat_name(seat: Option<Seat>, language: Language) -> &'static str {
    sitter_of(seat).name(language)
}

/// How far a token has come: the yard, home, or its steps.
pub fn progress_name(progress: Progress, language: Language) -> String {
    match progress {
        Progress::YARD => Label::Yard.text(language).into(),
        Progress::HOME => Label::Home.text(language).into(),
        _ => progress.to_string(),
    }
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
    announce(ply, Squares::Numbered, Voice::plain(language, &COLOURS))
}

pub(super) fn announce(ply: &Ply, squares: Squares, voice: Voice<'_>) -> String {
    let name = voice.name(ply.player().index());
    let roll = ply.roll();
    let sequel = match ply.pass_reason() {
        Some(reason) => pass_text(ply, reason, voice.language).into(),
        None => movement(ply, squares, voice),
    };
    words!(
        voice.language,
        "{name} rolls {roll}: {sequel}.",
        "{name} gieo được {roll}: {sequel}.",
    )
}

/// What a token does, such as "token 2 leaves the yard".
pub(super) fn movement(ply: &Ply, squares: Squares, voice: Voice<'_>) -> String {
    let language = voice.language;
    let to = ply.to().unwrap_or_default();
    let pips = ply.roll().pips();
    let deed = match to {
        Progress::START => words!(language, "leaves the yard", "xuất chuồng"),
        Progress::HOME => words!(language, "reaches home", "về đích"),
        _ if squares == Squares::Numbered => words!(language, "goes to {to}", "tới ô {to}"),
        _ if ply.enters_stretch() => words!(language, "enters the stretch", "vào đường về đích"),
        _ if is_safe(ply.after(), ply.player(), to) && to.square(ply.player()).is_some() => {
            words!(language, "reaches a star", "tới ô an toàn")
        }
        _ if pips == 1 => words!(language, "moves 1 square", "tiến 1 ô"),
        _ => words!(language, "moves {pips} squares", "tiến {pips} ô"),
    };

    let text = format!("{} {} {deed}", Label::Token.text(language), ply.answer());
    let Some(capture) = ply.captures().next() else {
        return text;
    };
    let victim = voice.name(capture.player.index());
    words!(
        language,
        "{text} and captures {victim}",
        "{text} và đá ngựa {victim}"
    )
}

fn pass_text(ply: &Ply, reason: PassReason, language: Language) -> &'static str {
    let one_will_do = ply.before().rules().has(HouseRule::OneOrSix);
    let (english, vietnamese) = match reason {
        PassReason::ThirdSix if ply.takes_back() => {
            ("a third 6 takes the turn back", "ba lần 6 nên hủy cả lượt")
        }
        PassReason::ThirdSix => ("a third 6 ends the turn", "ba lần 6 nên mất lượt"),
        PassReason::InYard if one_will_do => {
            ("no 1 or 6, so it passes", "không ra 1 hay 6 nên bỏ lượt")
        }
        PassReason::InYard => ("no 6, so it passes", "không ra 6 nên bỏ lượt"),
        PassReason::Overshoot => ("that would overshoot home", "đi quá đích nên bỏ lượt"),
        _ => ("the way is blocked", "bị chặn đường nên bỏ lượt"),
    };
    language.pick(english, vietnamese)
}

/// Who has won, and any further places, as a sentence or two.
#[doc(alias = "outcome")]
pub fn result(outcome: Outcome, language: Language) -> String {
    result_in(outcome, Voice::plain(language, &COLOURS))
}

fn result_in(outcome: Outcome, voice: Voice<'_>) -> String {
    let language = voice.language;
    let name = |player: Player| voice.name(player.index());
    let winners: Vec<String> = outcome.winners().iter().map(name).collect();
    let others: Vec<String> = outcome.places().skip(winners.len()).map(name).collect();

    let headline = match &winners[..] {
        [first, second] => words!(
            language,
            "{first} and {second} win!",
            "{first} và {second} thắng!",
        ),
        _ => format!("{} {}!", winners.concat(), language.pick("wins", "thắng")),
    };
    if others.is_empty() {
        return headline;
    }
    let others = others.join(", ");
    words!(
        language,
        "{headline} Then: {others}.",
        "{headline} Tiếp theo: {others}."
    )
}

/// What is to happen next, or the result.
pub(super) fn prompt(view: &View, voice: Voice<'_>) -> String {
    let language = voice.language;
    let name = voice.name(view.game.position().turn().index());
    let roll = view.game.pending_roll().map_or(0, |roll| roll.pips());
    match view.stage() {
        Stage::Roll => words!(
            language,
            "{name}: roll the die.",
            "{name}: hãy gieo xúc xắc."
        ),
        Stage::Choose if view.plays_forced_moves && !view.has_choice() => words!(
            language,
            "{name} rolled {roll}, and has only one move.",
            "{name} gieo được {roll} và chỉ có một nước đi.",
        ),
        Stage::Choose => words!(
            language,
            "{name} rolled {roll}. Choose a token.",
            "{name} gieo được {roll}. Hãy chọn ngựa.",
        ),
        Stage::ComputerRolls => words!(
            language,
            "{name} is about to roll…",
            "{name} sắp gieo xúc xắc…",
        ),
        Stage::Computer => words!(
            language,
            "{name} rolled {roll} and is thinking…",
            "{name} gieo được {roll} và đang nghĩ…",
        ),
        Stage::Over(outcome) => result_in(outcome, voice),
    }
}

impl View {
    /// What is to happen next, or the result.
    pub fn hint(&self, language: Language) -> String {
        prompt(self, Voice::plain(language, &COLOURS))
    }
}

impl Refusal {
    /// Why, as a sentence for the player. A `PlayError` becomes a refusal by `into`.
    pub fn text(self, language: Language) -> &'static str {
        let (english, vietnamese) = match self {
            Self::ComputersTurn => ("It is not your turn.", "Chưa tới lượt bạn."),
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
        PlayError::AlreadyRolled(_) | PlayError::MustMove(_) => {
            ("You have to move first.", "Bạn phải đi ngựa trước đã.")
        }
        PlayError::NotRolled => ("Roll first.", "Hãy gieo xúc xắc trước."),
        PlayError::ThirdSix => ("A third 6 is not played.", "Lần 6 thứ ba không được đi."),
        PlayError::InYard(..) => (
            "That roll does not leave the yard.",
            "Số này không xuất chuồng được.",
        ),
        PlayError::AlreadyHome(_) => ("That token is home.", "Ngựa đó đã về đích."),
        PlayError::Overshoot(..) => (
            "That token would overshoot home.",
            "Ngựa đó sẽ đi quá đích.",
        ),
        PlayError::Blocked(_) => ("A pair blocks that token.", "Ngựa đó bị ngựa đôi chặn."),
        _ => ("That is not allowed.", "Không được làm vậy."),
    }
}
