//! What can be done besides choosing on the board.

use super::{Host, Hosted};
use crate::seat::Sitter;
use crate::view::Button;
use crate::voice::Voice;
use crate::{Action, Choices, Label, Language};
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

/// A list of buttons in one language.
struct Buttons {
    list: Vec<Button>,
    language: Language,
}

impl Buttons {
    fn add(&mut self, key: &str, label: Label, action: Action, is_enabled: bool) -> &mut Button {
        let mut button = Button::new(key, label.text(self.language), action);
        button.is_enabled = is_enabled;
        self.list.push(button);
        self.list.last_mut().expect("one has just been added")
    }
}

impl<G: Hosted, S> Host<G, S> {
    pub(super) fn buttons(&self, voice: Voice<'_>) -> Vec<Button> {
        let game = self.game();
        let is_present = self.saved.shown.is_none();
        let mut buttons = Buttons {
            list: Vec::new(),
            language: voice.language,
        };

        if G::HAS_DICE {
            let can_roll = is_present && self.is_person_to_roll();
            buttons.add("roll", Label::Roll, Action::Roll, can_roll);
        }
        buttons.add("undo", Label::Undo, Action::Undo, game.can_undo());
        buttons.add("redo", Label::Redo, Action::Redo, game.can_redo());
        let can_suggest = is_present && self.can_suggest();
        buttons.add("suggest", Label::Suggest, Action::Suggest, can_suggest);

        self.add_stepping(&mut buttons);
        buttons.add("review", Label::Review, Action::Review, self.can_review());
        self.add_endings(&mut buttons, voice);

        let rematch = Action::NewGame(Choices::default());
        buttons
            .add("rematch", Label::Rematch, rematch, true)
            .question = self.question_before_leaving(voice.language);
        if self.saves.is_in_conflict() {
            buttons.add("reload", Label::Reload, Action::Reload, true);
            buttons.add("overwrite", Label::Overwrite, Action::Overwrite, true);
        }
        buttons.list
    }

    fn add_stepping(&self, buttons: &mut Buttons) {
        let shown = self.shown();
        let all = self.game().step_count();
        let back = Action::Show(shown.saturating_sub(1));

        buttons.add("first", Label::First, Action::Show(0), shown > 0);
        buttons.add("back", Label::StepBack, back, shown > 0);
        buttons.add(
            "forward",
            Label::StepForward,
            Action::Show(shown + 1),
            shown < all,
        );
        buttons.add("last", Label::Last, Action::Show(all), shown < all);

        let question = words!(
            buttons.language,
            "Play on from here, and drop the later moves?",
            "Chơi tiếp từ đây và bỏ các nước đi sau đó?",
        );
        let play_on = buttons.add("play-on", Label::PlayOn, Action::PlayOn, shown < all);
        play_on.question = Some(question);
    }

    /// Resigning and drawing, for each person by name if there are several.
    fn add_endings(&self, buttons: &mut Buttons, voice: Voice<'_>) {
        let people = self.people_in_play();
        let is_alone = self.game().lone_person().is_some();
        let name_in = |button: &mut Button, side| {
            if !is_alone {
                button.label = format!("{}: {}", voice.name(side), button.label);
            }
        };

        for &side in &people {
            let resign = buttons.add("resign", Label::Resign, Action::Resign(side), true);
            resign.question = Some(resignation_question(side, is_alone, voice));
            name_in(resign, side);
        }
        for &side in people.iter().filter(|_| G::HAS_DRAWS) {
            let can_offer = self.can_offer_draw(side);
            let offer = buttons.add("draw", Label::OfferDraw, Action::OfferDraw(side), can_offer);
            name_in(offer, side);
        }

        if self.is_draw_offered_to(|sitter| sitter == Sitter::Person) {
            buttons.add("accept", Label::AcceptDraw, Action::AcceptDraw, true);
            buttons.add("decline", Label::DeclineDraw, Action::DeclineDraw, true);
        }
    }

    /// The people who still take turns, with the one on turn first.
    fn people_in_play(&self) -> Vec<usize> {
        let game = self.game();
        let mut people = game.sides();
        people.retain(|&side| game.is_person(side) && game.is_playing(side));
        people.sort_by_key(|&side| Some(side) != game.turn());
        people
    }

    pub(super) fn is_person_to_roll(&self) -> bool {
        let game = self.game();
        game.awaits_roll() && game.turn().is_some_and(|side| game.is_person(side))
    }

    pub(super) fn can_review(&self) -> bool {
        let game = self.game();
        game.step_count() > 0 && game.turn().is_none_or(|side| game.is_person(side))
    }

    /// The computer's move would end an offer, so it is offered a draw only between its moves.
    pub(super) fn can_offer_draw(&self, side: usize) -> bool {
        let game = self.game();
        self.saved.draw_offer.is_none() && (game.is_person(1 - side) || game.turn() == Some(side))
    }

    pub(super) fn question_before_leaving(&self, language: Language) -> Option<String> {
        let is_under_way = self.game().turn().is_some() && self.game().beat_count() > 0;
        is_under_way.then(|| {
            words!(
                language,
                "Leave the game that is under way?",
                "Bỏ ván đang chơi dở?",
            )
        })
    }
}

fn resignation_question(side: usize, is_alone: bool, voice: Voice<'_>) -> String {
    if is_alone {
        return words!(
            voice.language,
            "Resign this game?",
            "Bạn muốn xin thua ván này?"
        );
    }
    let name = voice.name(side);
    words!(voice.language, "Resign as {name}?", "{name} muốn xin thua?")
}
