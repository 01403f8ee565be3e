//! What Ludo says to its players.

use super::{Refusal, Seat, Session, Settings, Stage, View};
use crate::{Label, Language};
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use ludo_ai::Level;
use ludo_rules::{HouseRule, PassReason, PlayError, Player, Ply, Progress, SetupError};

/// A colour's name.
pub fn player_name(player: Player, language: Language) -> &'static str {
    language.pick(
        ["Red", "Green", "Yellow", "Blue"],
        ["Đỏ", "Xanh lá", "Vàng", "Xanh dương"],
    )[player.index()]
}

/// A level's name.
pub fn level_name(level: Level, language: Language) -> &'static str {
    let label = match level {
        Level::Easy => Label::Easy,
        Level::Medium => Label::Medium,
        _ => Label::Hard,
    };
    label.text(language)
}

/// Who has a seat: nobody, a person, or a level.
pub fn seat_name(seat: Option<Seat>, language: Language) -> &'static str {
    match seat {
        None => Label::Nobody.text(language),
        Some(Seat::Person) => Label::Person.text(language),
        Some(Seat::Computer(level)) => level_name(level, language),
    }
}

/// How far a token has come: the yard, home, or its steps.
pub fn progress_name(progress: Progress, language: Language) -> String {
    match progress {
        Progress::YARD => Label::Yard.text(language).into(),
        Progress::HOME => Label::Home.text(language).into(),
        _ => progress.to_string(),
    }
}

/// A house rule, as a menu shows it.
pub fn house_rule_name(rule: HouseRule, language: Language) -> &'static str {
    match rule {
        HouseRule::Blockades => language.pick("Pairs cannot be captured", "Không đá được ngựa đôi"),
        HouseRule::Walls => language.pick("Pairs also block the way", "Ngựa đôi chặn cả đường"),
        HouseRule::CaptureBonus => language.pick("A capture rolls again", "Đá ngựa được gieo thêm"),
        HouseRule::HomeBonus => {
            language.pick("Reaching home rolls again", "Về đích được gieo thêm")
        }
        HouseRule::OneOrSix => {
            language.pick("Leave the yard on 1 or 6", "Xuất chuồng bằng 1 hoặc 6")
        }
        HouseRule::TakeBack => {
            language.pick("A third 6 undoes the turn", "Ba lần 6 thì hủy cả lượt")
        }
        HouseRule::NoSafeSquares => language.pick("No safe squares", "Không có ô an toàn"),
        HouseRule::Teams => language.pick("Teams of two", "Chơi theo đội"),
        HouseRule::Places => language.pick("Play on for places", "Chơi tiếp để xếp hạng"),
        _ => Label::OtherRules.text(language),
    }
}

/// A roll and what came of it as a sentence, to show or to read aloud. For a pass, it says why.
pub fn announcement(ply: &Ply, language: Language) -> String {
    let (player, roll) = (player_name(ply.player(), language), ply.roll());
    let mut text = format!("{player} {} {roll}: ", language.pick("rolls", "gieo được"));
    let (Some(token), Some(to)) = (ply.answer().token(), ply.to()) else {
        let one_will_do = ply.before().rules().has(HouseRule::OneOrSix);
        return text
            + match ply.pass_reason() {
                Some(PassReason::ThirdSix) if ply.takes_back() => language.pick(
                    "a third 6 takes the turn back.",
                    "ba lần 6 nên hủy cả lượt.",
                ),
                Some(PassReason::ThirdSix) => {
                    language.pick("a third 6 ends the turn.", "ba lần 6 nên mất lượt.")
                }
                Some(PassReason::InYard) if one_will_do => {
                    language.pick("no 1 or 6, so it passes.", "không ra 1 hay 6 nên bỏ lượt.")
                }
                Some(PassReason::InYard) => {
                    language.pick("no 6, so it passes.", "không ra 6 nên bỏ lượt.")
                }
                Some(PassReason::Overshoot) => {
                    language.pick("that would overshoot home.", "đi quá đích nên bỏ lượt.")
                }
                _ => language.pick("the way is blocked.", "bị chặn đường nên bỏ lượt."),
            };
    };
    text += &format!("{} {token} ", Label::Token.text(language));
    text += &match to {
        Progress::START => language.pick("leaves the yard", "xuất chuồng").into(),
        Progress::HOME => language.pick("reaches home", "về đích").into(),
        _ => format!("{} {to}", language.pick("goes to", "tới ô")),
    };
    if let Some(capture) = ply.captures().next() {
        text += &format!(
            " {} {}",
            language.pick("and captures", "và đá ngựa"),
            player_name(capture.player, language)
        );
    }
    text + "."
}

fn refusal_text(refusal: Refusal, language: Language) -> &'static str {
    let Refusal::Illegal(error) = refusal else {
        return language.pick("It is not your turn.", "Chưa tới lượt bạn.");
    };
    match error {
        PlayError::GameOver(_) => language.pick("The game is over.", "Ván cờ đã kết thúc."),
        PlayError::AlreadyRolled(_) | PlayError::MustMove(_) => {
            language.pick("You have to move first.", "Bạn phải đi ngựa trước đã.")
        }
        PlayError::NotRolled => language.pick("Roll first.", "Hãy gieo xúc xắc trước."),
        PlayError::InYard(..) => language.pick(
            "That roll does not leave the yard.",
            "Số này không xuất chuồng được.",
        ),
        PlayError::AlreadyHome(_) => language.pick("That token is home.", "Ngựa đó đã về đích."),
        PlayError::Overshoot(..) => language.pick(
            "That token would overshoot home.",
            "Ngựa đó sẽ đi quá đích.",
        ),
        PlayError::Blocked(_) => {
            language.pick("A pair blocks that token.", "Ngựa đó bị ngựa đôi chặn.")
        }
        _ => language.pick("That is not allowed.", "Không được làm vậy."),
    }
}

impl Settings {
    /// Why a game cannot start with these settings, if it cannot.
    pub fn problem(&self, language: Language) -> Option<&'static str> {
        Some(match self.start().err()? {
            SetupError::TeamsNeedFour => {
                language.pick("Teams need four players.", "Chơi theo đội cần đủ bốn bên.")
            }
            _ => language.pick("At least two must play.", "Cần ít nhất hai bên chơi."),
        })
    }
}

impl View {
    /// What is to happen next, or the result.
    pub fn hint(&self, language: Language) -> String {
        let player = player_name(self.game.position().turn(), language);
        let roll = self.game.pending_roll().map_or(0, |roll| roll.pips());
        let names = |players: &mut dyn Iterator<Item = Player>, between| {
            players
                .map(|player| player_name(player, language))
                .collect::<Vec<_>>()
                .join(between)
        };
        match self.stage() {
            Stage::Roll => language.pick(
                format!("{player}: roll the die."),
                format!("{player}: hãy gieo xúc xắc."),
            ),
            Stage::Choose => language.pick(
                format!("{player} rolled {roll}. Choose a token."),
                format!("{player} gieo được {roll}. Hãy chọn ngựa."),
            ),
            Stage::ComputerRolls => language.pick(
                format!("{player} is about to roll…"),
                format!("{player} sắp gieo xúc xắc…"),
            ),
            Stage::Computer => language.pick(
                format!("{player} rolled {roll} and is thinking…"),
                format!("{player} gieo được {roll} và đang nghĩ…"),
            ),
            Stage::Over(outcome) => {
                let (count, winners) = (
                    outcome.winners().len(),
                    names(
                        &mut outcome.winners().iter(),
                        language.pick(" and ", " và "),
                    ),
                );
                let headline = format!(
                    "{winners} {}!",
                    language.pick(if count > 1 { "win" } else { "wins" }, "thắng")
                );
                match names(&mut outcome.places().skip(count), ", ") {
                    others if others.is_empty() => headline,
                    others => {
                        format!(
                            "{headline} {}: {others}.",
                            language.pick("Then", "Tiếp theo")
                        )
                    }
                }
            }
        }
    }
}

impl<S> Session<S> {
    /// The hint line: why the last choice was refused, what to do next, and any suggestion.
    pub fn hint(&self, language: Language) -> String {
        let refusal = self
            .refusal
            .map(|refusal| refusal_text(refusal, language).into());
        let suggestion = self.suggestion().map(|mv| {
            format!(
                "{} {mv}.",
                language.pick("Suggestion: token", "Gợi ý: ngựa")
            )
        });
        [refusal, Some(self.view().hint(language)), suggestion]
            .into_iter()
            .flatten()
            .collect::<Vec<String>>()
            .join(" ")
    }

    /// The [`announcement`] of the last roll that was answered. It is empty before the first.
    pub fn announcement(&self, language: Language) -> String {
        self.view()
            .last_ply()
            .map(|ply| announcement(&ply, language))
            .unwrap_or_default()
    }
}
