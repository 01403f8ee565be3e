//! Puts a review into words.

use super::{Host, Hosted};
use crate::Language;
use crate::job::{Analysis, Fortune, Slip};
use crate::view::{Mistake, Review, Step, Verdict};
use crate::voice::{Voice, percent, sentences};
use alloc::string::String;
use alloc::vec::Vec;

/// Without dice, a chance above this counts as a win, and one below `1 - WON` as a loss.
const WON: f32 = 0.75;
/// Luck within this, up or down, is about even.
const EVEN_LUCK: f32 = 0.05;

const GRADES: [[&str; 2]; 5] = [
    ["a beginner", "người mới"],
    ["a casual player", "người chơi cho vui"],
    ["a good player", "người chơi khá"],
    ["a strong player", "người chơi giỏi"],
    ["an expert", "cao thủ"],
];

impl<G: Hosted, S> Host<G, S> {
    pub(super) fn slip_at(&self, step: usize) -> Option<&Slip> {
        let analysis = self.analysis.as_ref()?;
        analysis.slips.iter().find(|slip| slip.step == step)
    }

    pub(super) fn review(&self, steps: &[Step], voice: Voice<'_>) -> Option<Review> {
        let analysis = self.analysis.as_ref()?;
        let slips = analysis.slips.iter();
        let mistakes: Vec<Mistake> = slips
            .filter_map(|slip| self.mistake(slip, steps, voice))
            .collect();

        let sides = self.game().sides().into_iter();
        let verdicts = sides.map(|side| verdict(side, analysis, &mistakes, voice));
        Some(Review {
            verdicts: verdicts.collect(),
            mistakes,
        })
    }

    pub(super) fn mistake(&self, slip: &Slip, steps: &[Step], voice: Voice<'_>) -> Option<Mistake> {
        let language = voice.language;
        let Step { side, number, .. } = *steps.get(slip.step)?;
        let name = voice.name(side);
        let played = G::move_name(&slip.played, language);
        let better = G::move_name(&slip.better, language);
        let harm = if G::HAS_DICE {
            harm_in_percent(slip, language)
        } else {
            harm_to_result(slip, language)
        };

        let fault = words!(
            language,
            "Move {number}: {name} played {played}, which {harm}. Better was {better}.",
            "Nước {number}: {name} đi {played}, {harm}. Tốt hơn là {better}.",
        );
        let reason = self
            .game()
            .before_choice(slip.step)
            .reason(&slip.better, voice);
        Some(Mistake {
            step: slip.step,
            side,
            cost: slip.cost(),
            text: sentences([Some(fault), reason]),
        })
    }
}

fn harm_in_percent(slip: &Slip, language: Language) -> String {
    let cost = percent(slip.cost(), language);
    words!(
        language,
        "gave up {cost} of a win",
        "mất {cost} cơ hội thắng"
    )
}

fn harm_to_result(slip: &Slip, language: Language) -> String {
    let was_won = slip.better_chance > WON;
    let is_lost = slip.chance < 1.0 - WON;
    let harm = match (was_won, is_lost) {
        (true, true) => language.pick("turned a win into a loss", "từ thắng thành thua"),
        (true, false) => language.pick("let a win slip", "để tuột chiến thắng"),
        (false, true) => language.pick("led to a lost game", "rơi vào thế thua"),
        (false, false) => language.pick("gave up much of the chance", "mất nhiều cơ hội"),
    };

    if slip.is_exact {
        return harm.into();
    }
    words!(language, "probably {harm}", "có lẽ đã {harm}")
}

fn verdict(side: usize, analysis: &Analysis, mistakes: &[Mistake], voice: Voice<'_>) -> Verdict {
    let name = voice.name(side);
    let fortune = analysis.fortunes.iter().find(|it| it.side == side);
    let text = match fortune {
        Some(fortune) => sentences([
            Some(luck_text(&name, fortune.luck, voice.language)),
            skill_text(fortune, voice.language),
        ]),
        None => {
            let count = mistakes.iter().filter(|it| it.side == side).count();
            count_text(&name, count, voice.language)
        }
    };

    let chances = analysis.course.iter().filter_map(|all| all.get(side));
    Verdict {
        side,
        text,
        course: chances.copied().collect(),
        luck: fortune.map(|fortune| fortune.luck),
        given_up: fortune.map(|fortune| fortune.given_up),
    }
}

fn count_text(name: &str, mistakes: usize, language: Language) -> String {
    match mistakes {
        0 => words!(
            language,
            "{name} made no mistake that the review could find.",
            "Không thấy {name} mắc sai lầm nào.",
        ),
        1 => words!(
            language,
            "{name} made one mistake.",
            "{name} mắc một sai lầm."
        ),
        _ => words!(
            language,
            "{name} made {mistakes} mistakes.",
            "{name} mắc {mistakes} sai lầm.",
        ),
    }
}

fn luck_text(name: &str, luck: f32, language: Language) -> String {
    let size = percent(luck.abs(), language);
    if luck > EVEN_LUCK {
        words!(
            language,
            "{name} was lucky: the dice added {size} of a win.",
            "{name} gặp may: xúc xắc cho thêm {size} cơ hội thắng.",
        )
    } else if luck < -EVEN_LUCK {
        words!(
            language,
            "{name} was unlucky: the dice took {size} of a win.",
            "{name} không may: xúc xắc lấy mất {size} cơ hội thắng.",
        )
    } else {
        words!(
            language,
            "{name} had about even luck.",
            "{name} không may cũng không rủi.",
        )
    }
}

fn skill_text(fortune: &Fortune, language: Language) -> Option<String> {
    let given_up = percent(fortune.given_up, language);
    let decisions = fortune.decisions;
    if decisions == 0 {
        return None;
    }

    let Some(&[english, vietnamese]) = fortune.grade.and_then(|grade| GRADES.get(grade)) else {
        return Some(words!(
            language,
            "There were few choices, and they gave up {given_up} in all.",
            "Chỉ có vài lần chọn, làm mất tổng cộng {given_up}.",
        ));
    };
    let grade = language.pick(english, vietnamese);
    Some(words!(
        language,
        "{decisions} choices gave up {given_up} in all: the level of {grade}.",
        "Qua {decisions} lần chọn đã để mất {given_up}, ngang mức {grade}.",
    ))
}
