//! Puts a view together.

use super::jobs::Purpose;
use super::{Host, Hosted};
use crate::picture::{Motion, Role};
use crate::seat::Sitter;
use crate::view::{Player, Step};
use crate::voice::{Voice, sentences};
use crate::{Label, Language, View};
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

/// A view that is further behind than this jumps, and animates nothing.
const MOST_BEATS: usize = 64;
/// The most sentences of news: about three rounds of four players.
const MOST_NEWS: usize = 16;

impl<G: Hosted, S> Host<G, S> {
    pub(crate) fn view(&mut self, language: Language) -> View {
        let earlier = self.saved.shown.map(|steps| self.earlier_game(steps));
        let motions = self.take_motions(earlier.as_ref());

        let voice = self.voice(language);
        let game = self.game();
        let on_show = earlier.as_ref().unwrap_or(game);
        let is_present = earlier.is_none();
        let steps = game.steps(voice);
        let shown = self.shown();

        View {
            title: game.title(language),
            rules: game.rules(language),
            players: self.players(on_show, voice),

            picture: on_show.picture(&self.arrows(), is_present),
            motions,
            targets: if is_present {
                game.targets(voice)
            } else {
                Vec::new()
            },
            dice: on_show.dice(),

            hint: sentences([
                self.refusal_text(language),
                Some(self.prompt(&steps, voice)),
            ]),
            news: news(on_show, &steps[..shown]),
            suggestion: self.suggestion_text(voice).filter(|_| is_present),
            notice: self.notice_text(language),
            result: game.turn().is_none().then(|| game.prompt(voice)),
            streak: game.streak(language),

            review: self.review(&steps, voice),
            steps,
            shown,

            buttons: self.buttons(voice),
            is_step_due: game.is_step_due(),
            is_thinking: self.jobs.is_waiting(),
            is_clock_running: self.saved.clocks.is_some() && game.turn().is_some(),
        }
    }

    /// Before a mistake, the roll that it answered is shown too.
    fn earlier_game(&self, steps: usize) -> G {
        match self.slip_at(steps) {
            Some(_) => self.game().before_choice(steps),
            None => self.game().rewound(steps),
        }
    }

    fn take_motions(&mut self, earlier: Option<&G>) -> Vec<Motion> {
        let game = earlier.unwrap_or(&self.saved.game);
        let beats = game.beat_count();
        let seen = core::mem::replace(&mut self.beats_seen, beats);

        if seen >= beats || beats - seen > MOST_BEATS {
            return Vec::new();
        }
        game.motions(seen)
    }

    fn arrows(&self) -> Vec<(&str, Role)> {
        let mut arrows = Vec::new();
        match (self.saved.shown, &self.suggestion) {
            (None, Some(mv)) => arrows.push((&**mv, Role::Suggestion)),
            (None, None) => {}
            (Some(step), _) => {
                if let Some(slip) = self.slip_at(step) {
                    arrows.push((&*slip.played, Role::Mistake));
                    arrows.push((&*slip.better, Role::Suggestion));
                }
            }
        }
        arrows
    }

    fn players(&self, on_show: &G, voice: Voice<'_>) -> Vec<Player> {
        let mut players = Vec::new();
        for side in on_show.sides() {
            let standing = on_show.standing(side, voice);
            players.push(Player {
                side,
                piece: standing.piece,
                name: voice.name(side),
                title: self.title_of(side, voice),
                status: standing.status,
                is_person: on_show.is_person(side),
                is_on_turn: on_show.turn() == Some(side),
                partner: standing.partner,
                place: standing.place,
                time_left: self.saved.clocks.as_ref().map(|clocks| clocks.left(side)),
                chance: self.chance_of(side),
            });
        }

        // A result is certain, whatever a search has said.
        let has_winner = players.iter().any(|player| player.place == Some(1));
        for player in &mut players {
            if has_winner {
                player.chance = Some(f32::from(player.place == Some(1)));
            } else if on_show.turn().is_none() {
                player.chance = Some(0.5);
            }
        }
        players
    }

    /// A player's name, and in brackets what the name does not tell.
    pub(crate) fn title_of(&self, side: usize, voice: Voice<'_>) -> String {
        let game = self.game();
        let remark = match game.sitter(side) {
            Sitter::Person if voice.given_name(side).is_some() => voice.colour(side),
            Sitter::Person if game.lone_person().is_some() => Label::You.text(voice.language),
            Sitter::Person => return voice.name(side),
            sitter => sitter.name(voice.language),
        };
        format!("{} ({remark})", voice.name(side))
    }

    /// While every step is evaluated, the last chances stand until the next arrive, so that a bar
    /// does not flicker.
    fn chance_of(&self, side: usize) -> Option<f32> {
        let shown = self.shown();
        if let Some(analysis) = &self.analysis {
            return analysis.course.get(shown)?.get(side).copied();
        }
        let outlook = self.outlook.as_ref()?;
        if outlook.steps != Some(shown) && !self.evaluates {
            return None;
        }
        outlook.chances.get(side).copied()
    }

    pub(crate) fn refusal_text(&self, language: Language) -> Option<String> {
        let refusal = self.refusal.as_ref()?;
        Some(refusal.text(language).into())
    }

    fn prompt(&self, steps: &[Step], voice: Voice<'_>) -> String {
        let language = voice.language;
        if self.jobs.wanted == Some(Purpose::Review) {
            return words!(language, "Reviewing the game…", "Đang phân tích ván cờ…");
        }
        if let Some(shown) = self.saved.shown {
            let slip = self.slip_at(shown);
            let fault = slip.and_then(|slip| self.mistake(slip, steps, voice));
            return fault.map_or_else(|| earlier_prompt(&steps[..shown], language), |it| it.text);
        }
        if let Some(side) = self.saved.draw_offer {
            let name = voice.name(side);
            return words!(language, "{name} offers a draw.", "{name} xin hòa.");
        }
        self.game().prompt(voice)
    }

    fn suggestion_text(&self, voice: Voice<'_>) -> Option<String> {
        let mv = self.suggestion.as_ref()?;
        let name = G::move_name(mv, voice.language);
        let opening = words!(voice.language, "Suggestion: {name}.", "Gợi ý: {name}.");
        Some(sentences([Some(opening), self.game().reason(mv, voice)]))
    }

    fn notice_text(&self, language: Language) -> Option<String> {
        if let Some(notice) = self.notice().or(self.opening_notice.as_ref()) {
            return Some(notice.text(language));
        }
        let trouble = self.table_trouble.as_ref()?;
        Some(words!(
            language,
            "The computer plays on without one of its tables ({trouble}).",
            "Máy chơi tiếp mà không dùng được một bảng tàn cuộc ({trouble}).",
        ))
    }
}

fn earlier_prompt(steps: &[Step], language: Language) -> String {
    match steps.last() {
        None => words!(
            language,
            "This is the start of the game.",
            "Đây là đầu ván cờ."
        ),
        Some(Step { number, .. }) => words!(
            language,
            "This is an earlier position, at move {number}.",
            "Đây là thế cờ trước đó, ở nước {number}.",
        ),
    }
}

/// The steps from the last one of the person who is watching: the one on turn, or else the one who
/// has moved last.
fn news(game: &impl Hosted, steps: &[Step]) -> Vec<String> {
    let recent = &steps[steps.len().saturating_sub(MOST_NEWS)..];
    let on_turn = game.turn().filter(|&side| game.is_person(side));
    let is_watchers = |step: &Step| match on_turn {
        Some(side) => step.side == side,
        None => game.is_person(step.side),
    };

    let first = recent.iter().rposition(is_watchers).unwrap_or(0);
    let sentences = recent[first..].iter().map(|step| step.sentence.clone());
    sentences.collect()
}
