//! What Morris says to its players.

use super::{Refusal, Seat, Session, Stage};
use crate::{Label, Language};
use alloc::format;
use alloc::string::String;
use morris_ai::Level;
use morris_rules::{Move, Outcome, Phase, PlayError, Player, Reason, Variant};

/// A colour's name.
pub fn player_name(player: Player, language: Language) -> &'static str {
    language.pick(["White", "Black"], ["Trắng", "Đen"])[player.index()]
}

/// A level's name.
pub fn level_name(level: Level, language: Language) -> &'static str {
    let label = match level {
        Level::Easy => Label::Easy,
        Level::Medium => Label::Medium,
        Level::Perfect => Label::Perfect,
        _ => Label::Hard,
    };
    label.text(language)
}

/// A variant's name.
pub fn variant_name(variant: Variant, language: Language) -> &'static str {
    match variant {
        Variant::ThreeMens => language.pick("Three Men's Morris", "Cờ cối xay 3 quân"),
        Variant::SixMens => language.pick("Six Men's Morris", "Cờ cối xay 6 quân"),
        Variant::TwelveMens => language.pick("Twelve Men's Morris", "Cờ cối xay 12 quân"),
        Variant::Lasker => language.pick("Lasker Morris", "Cờ cối xay Lasker"),
        _ => Label::Morris.text(language),
    }
}

/// Who has a seat: a person, or a level.
pub fn seat_name(seat: Seat, language: Language) -> &'static str {
    match seat {
        Seat::Person => Label::Person.text(language),
        Seat::Computer(level) => level_name(level, language),
    }
}

fn refusal_text(refusal: Refusal, language: Language) -> &'static str {
    let (english, vietnamese) = match refusal {
        Refusal::ComputersTurn => ("It is not your turn.", "Chưa tới lượt bạn."),
        Refusal::HemmedIn(_) => ("That man is hemmed in.", "Quân đó đang bị vây."),
        Refusal::Illegal(error) => match error {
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
        },
    };
    language.pick(english, vietnamese)
}

fn reason_text(reason: Reason, language: Language) -> &'static str {
    match reason {
        Reason::TooFewMen => {
            language.pick("the loser has only two men", "bên thua chỉ còn hai quân")
        }
        Reason::Blockade => {
            language.pick("the loser has no move", "bên thua bị vây quân, hết nước đi")
        }
        Reason::FirstMill => language.pick("the first mill decides", "cối xay đầu tiên quyết định"),
        Reason::MoveLimit => language.pick(
            "too many moves without a mill",
            "quá nhiều nước không có cối xay",
        ),
        Reason::FullBoard => language.pick("the board is full", "bàn cờ đã kín"),
        Reason::Repetition => language.pick("the same position three times", "lặp thế cờ ba lần"),
        Reason::Resignation => language.pick("by resignation", "bên kia xin thua"),
        Reason::Forfeit => language.pick("by forfeit", "bên kia bị xử thua"),
        Reason::Agreement => language.pick("by agreement", "hai bên thỏa thuận"),
        _ => language.pick("as the record says", "theo biên bản"),
    }
}

impl<S> Session<S> {
    /// The hint line: why the last choice was refused, what to do next, and any suggestion.
    pub fn hint(&self, language: Language) -> String {
        let mut hint = self.refusal.map_or(String::new(), |refusal| {
            format!("{} ", refusal_text(refusal, language))
        });
        hint += &self.instruction(language);
        if let Some(mv) = self.suggestion {
            hint += &format!(" {}: {mv}.", language.pick("Suggestion", "Gợi ý"));
        }
        if let Some(trouble) = &self.table_trouble {
            hint += &format!(" ({trouble})");
        }
        hint
    }

    fn instruction(&self, language: Language) -> String {
        let position = self.game().position();
        let flying = position.phase(position.turn()) == Phase::Flying;
        let (english, vietnamese) = match self.stage() {
            Stage::Over(outcome) => return self.result(outcome, language),
            Stage::Computer => ("The computer is thinking…", "Máy đang nghĩ…"),
            Stage::Place if position.rules().variant() == Variant::Lasker => (
                "Place a man, or choose one to move.",
                "Hãy đặt quân, hoặc chọn một quân để đi.",
            ),
            Stage::Place => (
                "Place a man on an empty point.",
                "Hãy đặt quân vào một điểm trống.",
            ),
            Stage::Select if flying => ("Choose a man to fly.", "Hãy chọn một quân để nhảy."),
            Stage::Select => ("Choose a man to move.", "Hãy chọn một quân để đi."),
            Stage::Move(_) if flying => (
                "Fly it to any empty point.",
                "Hãy nhảy quân tới điểm trống bất kỳ.",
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
        match self.settings().duel() {
            Some(_) => language.pick(english, vietnamese).into(),
            None => format!(
                "{}: {}",
                player_name(position.turn(), language),
                language.pick(english, vietnamese)
            ),
        }
    }

    fn result(&self, outcome: Outcome, language: Language) -> String {
        let headline: String = match (outcome.winner(), self.settings().duel()) {
            (None, _) => language.pick("A draw", "Hòa").into(),
            (Some(winner), Some((person, _))) if winner == person => {
                language.pick("You win", "Bạn thắng").into()
            }
            (Some(_), Some(_)) => language.pick("You lose", "Bạn thua").into(),
            (Some(winner), None) => {
                format!(
                    "{} {}",
                    player_name(winner, language),
                    language.pick("wins", "thắng")
                )
            }
        };
        format!("{headline}: {}.", reason_text(outcome.reason(), language))
    }

    /// A player's colour and who has it, such as "Black (Hard)".
    pub fn title(&self, player: Player, language: Language) -> String {
        let colour = player_name(player, language);
        match (self.settings().seat(player), self.settings().duel()) {
            (Seat::Person, None) => colour.into(),
            (Seat::Person, Some(_)) => format!("{colour} ({})", Label::You.text(language)),
            (seat, _) => format!("{colour} ({})", seat_name(seat, language)),
        }
    }

    /// The last complete move as a sentence, to show or to read aloud. It is empty before the
    /// first.
    pub fn announcement(&self, language: Language) -> String {
        let mover = player_name(self.game().position().turn().opponent(), language);
        let sentence = |mv: &Move| {
            let (to, captures) = (mv.to(), language.pick("and captures", "và bắt quân"));
            let step = match mv.from() {
                None => language.pick(format!("places on {to}"), format!("đặt quân ở {to}")),
                Some(from) => language.pick(
                    format!("moves {from} to {to}"),
                    format!("đi quân từ {from} tới {to}"),
                ),
            };
            format!(
                "{mover} {step}{}.",
                mv.capture()
                    .map_or(String::new(), |victim| format!(" {captures} {victim}"))
            )
        };
        self.game().moves().last().map(sentence).unwrap_or_default()
    }
}
