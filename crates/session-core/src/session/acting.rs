//! What each action does.

use super::rights::{Request, permit};
use super::{Session, catch_up};
use crate::custom::BoardGame;
use crate::game::{Chooser, Departure, Event, Progress};
use crate::picture::Spot;
use crate::refusal::{Done, require};
use crate::view::{Mode, target_near};
use crate::{Action, Choices, Refused, Seat, Storage, Viewer, message, saves};
use alloc::vec::Vec;
use core::ops::RangeInclusive;
use core::time::Duration;
use game_ai::kind::Kind;

/// How far from its place a piece may be taken up or let go.
const REACH: f32 = 0.7;
/// So many ticks of the clock are saved whatever the storage, for a session that is opened afresh
/// for each request.
const TICKS_ALWAYS_SAVED: u32 = 8;

impl<G: BoardGame<K>, S: Storage, K: Kind> Session<G, S, K> {
    pub(super) fn take_action(&mut self, viewer: &mut Viewer, action: Action) -> Done {
        catch_up(&self.game, viewer);
        let place = |it: &Viewer| (it.chosen.clone(), it.shown, it.wants_review);
        let before = place(viewer);
        // Some actions come from the front end itself, and should not wipe what a player is
        // reading.
        let is_players = !matches!(
            action,
            Action::Elapse(_)
                | Action::Away(_)
                | Action::Evaluate(_)
                | Action::CancelJob
                | Action::Reload
        );

        let done = self.attempt(viewer, action);
        let done = done.map_err(|refused| refused.with_catalogues(G::catalogues()));
        catch_up(&self.game, viewer);
        if is_players || done.is_err() {
            viewer.refusal = done.clone().err().map(|refused| (self.version, refused));
            self.is_changed |= viewer.is_host && before != place(viewer);
            self.keep_suggesting(viewer);
        }
        self.note_wishes(viewer);
        done
    }

    fn attempt(&mut self, viewer: &mut Viewer, mut action: Action) -> Done {
        while let Action::At {
            version,
            action: meant,
        } = action
        {
            if !self.versions_for(&meant).contains(&version) {
                return Err(Refused::late());
            }
            action = *meant;
        }
        // Half a move is the viewer's own affair.
        if action == Action::Undo && self.settled_taps(viewer) > 0 {
            viewer.chosen.clear();
            viewer.seen.taps = 0;
            return Ok(());
        }

        let awaited = self.check(viewer, &action)?;
        if awaited.is_empty() {
            return self.perform(viewer, action);
        }
        let step = self.step_shown(viewer).filter(|_| action == Action::PlayOn);
        let is_asked = |request: &Request| {
            let is_awaited = request.awaited.iter().any(|&side| viewer.holds(side));
            // Each player's undo is another one.
            is_awaited && request.action == action && request.step == step && action != Action::Undo
        };
        if self.request.as_ref().is_some_and(is_asked) {
            return self.answer_request(viewer, true);
        }

        self.next_version();
        self.request = Some(Request {
            action,
            from: self.game.sides_of(viewer),
            step,
            since: self.version,
            awaited,
        });
        Ok(())
    }

    /// The versions in which an action meant what it means now. A name, an offer or a request must
    /// not spoil another player's move, nor one answer the next.
    fn versions_for(&self, action: &Action) -> RangeInclusive<u64> {
        match (action, &self.request) {
            (Action::Consent(_), Some(request)) => {
                request.since.max(self.still_since)..=self.version
            }
            _ => self.still_since..=self.version,
        }
    }

    /// Whether a viewer can take an action now, and whose consent it needs.
    ///
    /// Which taps and moves are legal, and which names, shows only when they are tried.
    pub(super) fn check(&self, viewer: &Viewer, action: &Action) -> Result<Vec<usize>, Refused> {
        let game = &self.game;
        let awaited = permit(game, &self.away, viewer, action)?;
        if let Some(request) = self.request.as_ref().filter(|_| !awaited.is_empty()) {
            let waits = message!("Another request is waiting for an answer.");
            require(request.concerns(viewer), waits)?;
        }
        self.check_mode(viewer, action)?;
        let present = game.present();
        let has_roll = present.roll.is_some();

        match action {
            Action::Tap(_) | Action::Choose(_) | Action::Play(_) | Action::PlayOn
                if self.mode() == Mode::SetUp => {}
            Action::Undo if self.has_edits() => {}

            Action::Tap(_) | Action::Drag { .. } => self.check_is_turn_of(viewer)?,
            Action::Choose(_) | Action::Play(_) => {
                self.check_is_turn_of(viewer)?;
                require(has_roll, message!("Roll first."))?;
            }
            Action::Roll | Action::EnterRoll(_) => self.check_roll(viewer, action)?,
            Action::Proceed if !self.is_step_due() => return Err(Refused::unavailable()),

            Action::Undo if self.settled_taps(viewer) == 0 => drop(game.after_undo(viewer)?),
            Action::Redo => drop(game.after_redo(viewer)?),
            Action::PlayOn if viewer.shown.is_none() => return Err(Refused::unavailable()),

            Action::Suggest => {
                self.check_is_in_play(viewer)?;
                let can_suggest =
                    game.is_turn_of(viewer) && has_roll && self.settled_taps(viewer) == 0;
                require(can_suggest, message!("There is no move to suggest now."))?;
            }
            Action::Review => require(
                present.steps > 0 && game.mover().is_none_or(|(_, seat)| seat == Seat::Person),
                message!("A review needs some moves, and must wait for the computer's."),
            )?,

            &Action::Resign(side) => self.check_is_playing(side)?,
            &Action::OfferDraw(side) => self.check_offer(side)?,
            Action::AcceptDraw | Action::DeclineDraw => {
                let is_offered = game
                    .details
                    .draw_offer
                    .is_some_and(|side| game.is_person(1 - side));
                require(is_offered, message!("No draw has been offered."))?;
            }
            &Action::Consent(consents) => {
                let holds_one = |sides: &[usize]| sides.iter().any(|&side| viewer.holds(side));
                let may_answer =
                    |it: &Request| holds_one(&it.awaited) || (!consents && holds_one(&it.from));
                require(
                    self.request.as_ref().is_some_and(may_answer),
                    message!("Nobody is waiting for your answer."),
                )?;
            }

            &Action::Replace(side) => require(
                game.is_person(side) && self.away.contains(&side),
                message!("Only a person who has stayed away can be replaced."),
            )?,
            Action::Reclaim(side) if !game.details.replaced.contains(side) => {
                return Err(Refused::unavailable());
            }

            // Every view asks about a rematch, and what has been chosen once can be chosen again.
            Action::NewGame(choices) if *choices == Choices::default() => {}
            Action::NewGame(choices) => drop(self.settings().new_game(choices, 0)?),
            Action::Adjust(choices) => drop(self.settings().adjusted(choices)?),
            &Action::GoBack(id) => self.check_has_earlier(id)?,
            Action::SetClock(Some(control)) => {
                require(
                    control.leaves_time(),
                    message!("A clock must start with some time."),
                )?;
            }
            _ => {}
        }
        Ok(awaited)
    }

    fn check_is_in_play(&self, viewer: &Viewer) -> Done {
        let can_retry = viewer.is_host && self.check_mode(viewer, &Action::Retry).is_ok();
        require(!can_retry, message!("To move here, choose “Try again”."))?;
        require(
            viewer.shown.is_none(),
            message!("Go to the end, or play on from here."),
        )?;
        if self.game.is_over() {
            Err(Refused::game_over())
        } else {
            Ok(())
        }
    }

    fn check_is_turn_of(&self, viewer: &Viewer) -> Done {
        self.check_is_in_play(viewer)?;
        if self.game.is_turn_of(viewer) {
            Ok(())
        } else {
            Err(Refused::not_your_turn())
        }
    }

    fn check_roll(&self, viewer: &Viewer, action: &Action) -> Done {
        let game = &self.game;
        require(G::HAS_DICE, message!("This game has no dice."))?;
        self.check_is_in_play(viewer)?;

        let can_roll = if *action == Action::Roll {
            require(
                !game.details.has_real_dice,
                message!("Enter what your dice show."),
            )?;
            game.present().awaits_roll()
        } else {
            require(
                game.details.has_real_dice,
                message!("A roll can be entered only with real dice."),
            )?;
            game.before_entered_roll().is_some()
        };
        if !can_roll {
            self.check_is_turn_of(viewer)?;
        }
        require(can_roll, message!("You have to move first."))
    }

    fn check_is_playing(&self, side: usize) -> Done {
        if self.game.is_over() {
            return Err(Refused::game_over());
        }
        let is_playing =
            self.game.is_person(side) && self.game.present().remaining().contains(&side);
        require(
            is_playing,
            message!("Only a person who is still playing can do that."),
        )
    }

    /// The computer's move would end an offer, so it is offered a draw only between its moves.
    fn check_offer(&self, side: usize) -> Done {
        let game = &self.game;
        require(game.is_duel(), message!("This game has no draws."))?;
        self.check_is_playing(side)?;
        let is_heard = game.is_person(1 - side) || game.present().turn() == Some(side);
        if is_heard && game.details.draw_offer != Some(side) {
            Ok(())
        } else {
            Err(Refused::unavailable())
        }
    }

    pub(super) fn is_step_due(&self) -> bool {
        let is_due = self.game.is_roll_due() || self.unasked_move().is_some();
        is_due && self.mode() != Mode::SetUp
    }

    /// The move that `Proceed` plays.
    fn unasked_move(&self) -> Option<G::Move> {
        self.game.forced_move().or_else(|| self.defence())
    }

    /// How many of a viewer's taps have happened on the board.
    pub(super) fn settled_taps(&self, viewer: &Viewer) -> usize {
        if viewer.chosen.is_empty() {
            return 0;
        }
        Chooser::new(self.game.present()).settled(&viewer.chosen)
    }

    pub(super) fn step_shown(&self, viewer: &Viewer) -> Option<usize> {
        viewer
            .shown
            .map(|mark| self.game.log.state(mark.events).steps)
    }

    /// Does an action that has been checked, and that needs no more consent.
    fn perform(&mut self, viewer: &mut Viewer, action: Action) -> Done {
        if matches!(action, Action::Adjust(_) | Action::SetClock(_)) {
            self.end_study(viewer);
        }
        if self.mode() == Mode::SetUp {
            return self.perform_on_draft(viewer, action);
        }

        let unasked = self.unasked_move();
        let game = &mut self.game;
        let chooser = || Chooser::new(game.present());
        match action {
            Action::Tap(spot) => return self.tap(viewer, spot),
            Action::Drag { from, to } => return self.drag(viewer, from, to),
            Action::Choose(name) => {
                let progress = chooser().choose(&viewer.chosen, &name)?;
                return self.go_on(viewer, progress);
            }
            Action::Play(text) => {
                let progress = chooser().read(&viewer.chosen, &text)?;
                return self.go_on(viewer, progress);
            }
            Action::Roll => game.roll(&mut self.dice)?,
            Action::EnterRoll(roll) => game.enter_roll(roll)?,
            Action::Proceed => match unasked {
                Some(mv) => game.play_move(mv)?,
                None => game.roll(&mut self.dice)?,
            },

            Action::Undo => game.go_to(game.after_undo(viewer)?),
            Action::Redo => game.go_to(game.after_redo(viewer)?),
            Action::PlayOn => {
                let step = self.step_shown(viewer).ok_or_else(Refused::unavailable)?;
                self.game.play_on_from(step);
                viewer.shown = None;
            }

            Action::Resign(side) => game.play(&Event::Leave(side, Departure::Resigns))?,
            Action::OfferDraw(_) if game.details.draw_offer.is_some() => {
                game.play(&Event::AgreeDraw)?
            }
            Action::AcceptDraw => game.play(&Event::AgreeDraw)?,
            Action::Adjust(choices) => self.game = self.settings().adjusted(&choices)?,
            Action::SetClock(control) => game.set_clock(control),
            Action::Replace(side) => game.set_replaced(side, true),
            Action::Reclaim(side) => game.set_replaced(side, false),

            action => return self.perform_beside_the_board(viewer, action),
        }
        self.move_on();
        Ok(())
    }

    fn perform_on_draft(&mut self, viewer: &mut Viewer, action: Action) -> Done {
        match action {
            Action::Tap(spot) => self.tap(viewer, spot),
            Action::Choose(names) | Action::Play(names) => self.edit(&names),
            Action::PlayOn => self.play_draft(),
            Action::Undo => {
                self.undo_edit();
                Ok(())
            }
            action => self.perform_beside_the_board(viewer, action),
        }
    }

    /// Does an action that leaves the game as it is, or replaces it.
    fn perform_beside_the_board(&mut self, viewer: &mut Viewer, action: Action) -> Done {
        match action {
            Action::Deselect => viewer.chosen.truncate(self.settled_taps(viewer)),
            Action::Show(steps) => self.show(viewer, steps),
            Action::Suggest => {
                viewer.wants_suggestion = true;
                self.give_hint();
            }
            Action::Review => viewer.wants_review = true,
            Action::CloseReview => viewer.wants_review = false,
            Action::Evaluate(is_on) => viewer.evaluates = is_on,
            Action::CancelJob => self.cancel_job(viewer),

            Action::Retry => self.retry(viewer)?,
            Action::Analyse => self.analyse(viewer)?,
            Action::SetUp => self.set_up(viewer),
            Action::Puzzle(number) => self.begin_puzzle(viewer, number)?,
            Action::Return => self.end_study(viewer),

            Action::OfferDraw(side) => {
                viewer.shown = None;
                self.game.details.draw_offer = Some(side);
                self.next_version();
            }
            Action::DeclineDraw => self.decline_draw(),
            Action::Consent(consents) => self.answer_request(viewer, consents)?,
            Action::Away(sides) => self.set_away(sides),

            Action::NewGame(choices) => {
                let game = self.settings().new_game(&choices, self.next_number())?;
                self.begin(game, None);
            }
            Action::GoBack(id) => self.go_back(id)?,
            Action::Rename { side, name } => {
                self.game.rename(side, &name)?;
                self.next_version();
            }
            Action::Elapse(time) => self.elapse(time)?,

            Action::Reload => self.reload(viewer),
            Action::Overwrite if self.saves.is_in_conflict() => {
                self.saves.overwrite(&saves::write(&self.to_save(viewer)));
            }
            _ => {}
        }
        Ok(())
    }

    fn go_on(&mut self, viewer: &mut Viewer, progress: Progress<G::Move>) -> Done {
        match progress {
            Progress::Begun(names) => {
                let shared = names.iter().zip(&viewer.chosen).take_while(|(a, b)| a == b);
                viewer.seen.taps = viewer.seen.taps.min(shared.count());
                viewer.chosen = names;
            }
            Progress::Complete(mv) => {
                if let Err(refused) = self.check_solves(mv) {
                    viewer.chosen.clear();
                    viewer.seen.taps = 0;
                    return Err(refused);
                }
                self.game.play_move(mv)?;
                self.count_if_solved();
                self.arrival = None;
                self.move_on();
            }
        }
        Ok(())
    }

    fn tap(&mut self, viewer: &mut Viewer, spot: Spot) -> Done {
        match self.board_for(viewer).tap(spot) {
            Some(action) => self.attempt(viewer, action),
            None => Err(Refused::unavailable()),
        }
    }

    fn drag(&mut self, viewer: &mut Viewer, from: Spot, to: Spot) -> Done {
        viewer.chosen.truncate(self.settled_taps(viewer));
        let targets = self.board_for(viewer).targets;
        let Some(held) = target_near(from, REACH, &targets) else {
            // A piece from beside the board is no target, and only its destination is chosen.
            return self.drop_at(viewer, to);
        };

        // A piece that knows where it goes has that among its spots, and choosing it is the move.
        if let [_, destinations @ ..] = &held.spots[..]
            && !destinations.is_empty()
        {
            let has_arrived = destinations
                .iter()
                .any(|spot| spot.distance(to) < 2.0 * REACH);
            return if has_arrived {
                self.attempt(viewer, held.action())
            } else {
                Ok(())
            };
        }

        let before = (self.version, self.settled_taps(viewer));
        self.attempt(viewer, held.action())?;
        let has_moved = before != (self.version, self.settled_taps(viewer));
        if has_moved || from.distance(to) < REACH {
            return Ok(());
        }
        self.drop_at(viewer, to)
    }

    /// Chooses the target on which a piece was let go. No other piece may go there in its place.
    fn drop_at(&mut self, viewer: &mut Viewer, spot: Spot) -> Done {
        let targets = self.board_for(viewer).targets;
        let Some(destination) = target_near(spot, REACH, &targets) else {
            return Ok(());
        };
        let progress =
            Chooser::new(self.game.present()).go_on(&viewer.chosen, &destination.name)?;
        self.go_on(viewer, progress)
    }

    /// One step forward is animated, and any other change is a jump.
    fn show(&self, viewer: &mut Viewer, steps: usize) {
        let log = &self.game.log;
        let all = log.present().steps;
        let before = self.step_shown(viewer).unwrap_or(all);
        viewer.shown = (steps < all).then(|| log.mark(log.end_of_steps(steps)));

        let shown = viewer.shown.unwrap_or(log.mark(log.now()));
        let is_next = before < all && steps == before + 1;
        viewer.seen.mark = if is_next {
            log.mark(log.end_of_steps(before))
        } else {
            shown
        };
        viewer.seen.taps = if shown.events == log.now() && !is_next {
            viewer.chosen.len()
        } else {
            0
        };
    }

    pub(super) fn decline_draw(&mut self) {
        let offering = self.game.details.draw_offer.take();
        self.next_version();
        self.decliner = offering.map(|side| 1 - side);
    }

    fn answer_request(&mut self, viewer: &Viewer, consents: bool) -> Done {
        let mut request = self.request.take().ok_or_else(Refused::unavailable)?;
        self.next_version();
        if !consents {
            self.decliner = request.awaited.into_iter().find(|&side| viewer.holds(side));
            return Ok(());
        }
        request.awaited.retain(|&side| !viewer.holds(side));
        if !request.awaited.is_empty() {
            self.request = Some(request);
            return Ok(());
        }

        let log = &self.game.log;
        let mut asker = Viewer::players(request.from);
        asker.shown = request.step.map(|step| log.mark(log.end_of_steps(step)));
        self.check(&asker, &request.action)?;
        self.perform(&mut asker, request.action)
    }

    /// One who has come back is no longer to be replaced.
    fn set_away(&mut self, sides: Vec<usize>) {
        let is_overtaken = |request: &mut Request| matches!(request.action, Action::Replace(side) if !sides.contains(&side));
        if self.request.take_if(is_overtaken).is_some() {
            self.next_version();
        }
        self.away = sides;
    }

    fn elapse(&mut self, time: Duration) -> Done {
        let Some(side) = self.game.side_on_clock() else {
            return Ok(());
        };
        let seconds = |session: &Self| {
            session
                .game
                .details
                .clocks
                .as_ref()
                .map(|it| it.left[side].as_secs())
        };
        let before = (self.game.log.now(), seconds(self));
        self.game.elapse(time, &mut self.dice)?;

        self.ticks = self.ticks.saturating_add(1);
        if self.game.log.now() != before.0 {
            self.move_on();
        }
        let is_worth_saving = self.ticks <= TICKS_ALWAYS_SAVED || seconds(self) != before.1;
        self.is_changed |= is_worth_saving || !self.saves.storage.is_slow();
        Ok(())
    }
}
