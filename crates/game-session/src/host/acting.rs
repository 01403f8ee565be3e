//! What each action does.

use super::jobs::Purpose;
use super::{Departure, Host, Hosted};
use crate::seat::Sitter;
use crate::{Action, Refused, Storage, TimeControl};
use core::time::Duration;

type Done = Result<(), Refused>;

impl<G: Hosted, S: Storage> Host<G, S> {
    pub(crate) fn act(&mut self, action: Action) -> Done {
        // Some actions come from the front end itself, and should not wipe what a player is
        // reading.
        let is_players = !matches!(
            action,
            Action::Elapse(_) | Action::Evaluate(_) | Action::CancelJob | Action::Reload
        );
        let done = self.dispatch(action);
        if is_players {
            self.refusal = done.clone().err();
        }
        done
    }

    pub(super) fn dispatch(&mut self, action: Action) -> Done {
        match action {
            Action::Tap(spot) => self.tap(spot)?,
            Action::Drag { from, to } => self.drag(from, to)?,
            Action::Choose(name) => self.play(|game| game.choose_target(&name))?,
            Action::Play(text) => self.play(|game| game.play_typed(&text))?,
            Action::Roll => self.play(G::roll_die)?,
            Action::Proceed => self.change(G::take_due_step)?,

            Action::Undo if self.undo() => {}
            Action::Undo => return Err(nothing_to_undo()),
            Action::Redo if self.redo() => {}
            Action::Redo => return Err(nothing_to_redo()),
            Action::Show(steps) => self.show(steps),
            Action::PlayOn => self.play_on(),

            Action::Suggest => self.ask_for_suggestion()?,
            Action::Review => self.ask_for_review()?,
            Action::Evaluate(is_on) => self.evaluates = is_on,
            Action::CancelJob => self.jobs.cancel(),

            Action::Resign(side) => self.resign(side)?,
            Action::OfferDraw(side) => self.offer_draw(side)?,
            Action::AcceptDraw => self.answer_offer(true)?,
            Action::DeclineDraw => self.answer_offer(false)?,

            Action::NewGame(choices) => self.new_game(&choices)?,
            Action::Adjust(choices) => self.adjust(&choices)?,
            Action::Rename { side, name } => self.rename(side, &name)?,
            Action::SetClock(control) => self.restart_clock(control)?,
            Action::Elapse(time) => self.elapse(time),

            Action::Reload => self.reload(),
            Action::Overwrite => self.overwrite(),
        }
        Ok(())
    }

    /// Does something on the board.
    pub(super) fn play(&mut self, play: impl FnOnce(&mut G) -> Done) -> Done {
        self.check_is_present()?;
        self.change(play)
    }

    pub(super) fn check_is_present(&self) -> Done {
        if self.saved.shown.is_some() {
            return Err(refused!(
                "Go to the end, or play on from here.",
                "Hãy tới cuối ván, hoặc chơi tiếp từ đây.",
            ));
        }
        Ok(())
    }

    pub(crate) fn undo(&mut self) -> bool {
        let can_undo = self.game().can_undo();
        if can_undo {
            self.saved.shown = None;
            self.update(G::undo);
            self.beats_seen = self.game().beat_count();
        }
        can_undo
    }

    pub(crate) fn redo(&mut self) -> bool {
        let can_redo = self.game().can_redo();
        if can_redo {
            self.show_present();
            self.update(G::redo);
        }
        can_redo
    }

    fn show(&mut self, steps: usize) {
        let before = self.shown();
        let steps = steps.min(self.game().step_count());
        self.saved.shown = Some(steps).filter(|&steps| steps < self.game().step_count());

        // One step forward is animated, and any other change is a jump.
        let seen = if steps == before + 1 { before } else { steps };
        self.beats_seen = if seen < self.game().step_count() {
            self.game().rewound(seen).beat_count()
        } else {
            self.game().beat_count()
        };
        self.save();
    }

    fn show_present(&mut self) {
        if self.saved.shown.take().is_some() {
            self.beats_seen = self.game().beat_count();
        }
    }

    fn play_on(&mut self) {
        if let Some(step) = self.saved.shown.take() {
            // A pass may at once bring the game back to as many steps as it had.
            self.forget_position();
            self.update(|game| *game = game.before_choice(step));
        }
    }

    fn ask_for_suggestion(&mut self) -> Done {
        self.check_is_present()?;
        if self.jobs.awaited() == Some(Purpose::Suggestion) {
            return Ok(());
        }
        if !self.can_suggest() {
            return Err(refused!(
                "There is no move to suggest now.",
                "Lúc này không có nước nào để gợi ý.",
            ));
        }
        self.jobs.wanted = Some(Purpose::Suggestion);
        Ok(())
    }

    fn ask_for_review(&mut self) -> Done {
        if !self.can_review() {
            return Err(refused!(
                "A review needs some moves, and must wait for the computer's.",
                "Phải có nước đi, và chờ máy đi xong, mới phân tích được.",
            ));
        }
        if self.analysis.is_none() {
            self.jobs.wanted = Some(Purpose::Review);
        }
        Ok(())
    }

    fn resign(&mut self, side: usize) -> Done {
        self.check_is_person_in_play(side)?;
        self.show_present();
        self.change(|game| game.leave(side, Departure::Resigns))
    }

    fn offer_draw(&mut self, side: usize) -> Done {
        if !G::HAS_DRAWS {
            return Err(refused!("This game has no draws.", "Trò này không có hòa."));
        }
        self.check_is_person_in_play(side)?;
        if self.saved.draw_offer == Some(1 - side) {
            return self.change(G::agree_draw);
        }
        if !self.can_offer_draw(side) {
            return Err(Refused::unavailable());
        }

        self.show_present();
        self.saved.draw_offer = Some(side);
        self.save();
        Ok(())
    }

    fn answer_offer(&mut self, accepts: bool) -> Done {
        if !self.is_draw_offered_to(|sitter| sitter == Sitter::Person) {
            return Err(refused!("No draw has been offered.", "Chưa có ai xin hòa."));
        }
        if accepts {
            return self.change(G::agree_draw);
        }
        self.saved.draw_offer = None;
        self.save();
        Ok(())
    }

    fn check_is_person_in_play(&self, side: usize) -> Done {
        let game = self.game();
        if game.turn().is_none() {
            return Err(Refused::game_over());
        }
        if !game.sides().contains(&side) || !game.is_person(side) || !game.is_playing(side) {
            return Err(refused!(
                "Only a person who is still playing can do that.",
                "Chỉ người còn đang chơi mới làm vậy được.",
            ));
        }
        Ok(())
    }

    fn restart_clock(&mut self, control: Option<TimeControl>) -> Done {
        if control.is_some_and(|control| !control.leaves_time()) {
            return Err(refused!(
                "A clock must start with some time.",
                "Đồng hồ phải có thời gian lúc bắt đầu.",
            ));
        }
        self.set_clock(control);
        self.save();
        Ok(())
    }

    /// The time is saved once a second, and not at each tick.
    fn elapse(&mut self, time: Duration) {
        let (Some(side), Some(clocks)) = (self.saved.game.turn(), &mut self.saved.clocks) else {
            return;
        };
        let seconds_before = clocks.left(side).as_secs();
        if clocks.run(side, time) {
            _ = self.change(|game| game.leave(side, Departure::OutOfTime));
        } else if clocks.left(side).as_secs() != seconds_before {
            self.saves.write(&self.saved);
        }
    }
}

fn nothing_to_undo() -> Refused {
    refused!("There is nothing to undo.", "Không có nước nào để đi lại.")
}

fn nothing_to_redo() -> Refused {
    refused!(
        "There is nothing to redo.",
        "Không có nước nào để khôi phục."
    )
}
