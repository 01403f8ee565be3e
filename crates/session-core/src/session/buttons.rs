//! What a viewer can do besides choosing on the board.

use super::earlier::EarlierGame;
use super::viewing::Sight;
use crate::custom::BoardGame;
use crate::game::Game;
use crate::view::{Button, Mode};
use crate::{Action, Choices, Field, Message, Seat, Storage, TimeControl, message};
use alloc::vec;
use alloc::vec::Vec;
use game_ai::kind::Kind;

impl<G: BoardGame<K>, S: Storage, K: Kind> Sight<'_, G, S, K> {
    /// A button that is enabled if the viewer can take its action.
    fn button(&self, key: &str, label: Message, action: Action) -> Button {
        let is_enabled = self.session.check(self.viewer, &action).is_ok();
        Button {
            is_enabled,
            ..Button::new(key, &self.say(label), action)
        }
    }

    fn asking(&self, question: Option<Message>, mut button: Button) -> Button {
        button.question = question.map(|question| self.say(question));
        button
    }

    pub(super) fn buttons(&self) -> Vec<Button> {
        let mut buttons = self.rolling();
        buttons.extend([
            self.button("undo", message!("Undo"), Action::Undo),
            self.button("redo", message!("Redo"), Action::Redo),
            self.button("suggest", message!("Suggest a move"), Action::Suggest),
        ]);
        buttons.extend(self.stepping());
        buttons.push(self.button("review", message!("Review"), Action::Review));
        buttons.extend(self.reviewing());
        buttons.extend(self.modes());
        buttons.extend(self.endings());
        buttons.extend(self.answers());
        buttons.extend(self.replacements());

        let question = self.session.question_before_leaving();
        let rematch = self.button(
            "rematch",
            message!("Play again"),
            Action::NewGame(Choices::default()),
        );
        buttons.push(self.asking(question.clone(), rematch));
        if let Some(latest) = self.session.earlier.games.first() {
            let earlier = self.button(
                "earlier",
                message!("Earlier game"),
                Action::GoBack(latest.id),
            );
            buttons.push(self.asking(question, earlier));
        }
        if self.viewer.is_host && self.session.saves.is_in_conflict() {
            buttons.push(self.button("reload", message!("Take the other game"), Action::Reload));
            buttons.push(self.button("overwrite", message!("Keep this game"), Action::Overwrite));
        }
        buttons
    }

    /// The session takes a roll for the computer too, but that is no button's job.
    fn rolling(&self) -> Vec<Button> {
        let game = self.game;
        if !G::HAS_DICE {
            return Vec::new();
        }
        let label = message!("Roll the die" | "Roll the dice", count = self.dice_count());
        let mut roll = self.button("roll", label, Action::Roll);
        roll.is_enabled &= game.is_turn_of(self.viewer) && !game.is_roll_due();

        let mut buttons = vec![roll];
        if let Some(events) = game
            .before_entered_roll()
            .filter(|_| game.details.has_real_dice)
        {
            for (_, roll) in game.log.state(events).rolls() {
                buttons.push(self.button("enter-roll", (&roll).into(), Action::EnterRoll(roll)));
            }
        }
        buttons
    }

    fn stepping(&self) -> [Button; 5] {
        let shown = self.shown.steps;
        let all = self.game.present().steps;
        let step = |key, label, steps, is_enabled| Button {
            is_enabled,
            ..self.button(key, label, Action::Show(steps))
        };
        let question = match self.session.mode() {
            Mode::Game => Some(message!("Play on from here, and drop the later moves?")),
            Mode::SetUp => self.session.question_before_leaving(),
            _ => None,
        };
        [
            step("first", message!("To the start"), 0, shown > 0),
            step(
                "back",
                message!("Step back"),
                shown.saturating_sub(1),
                shown > 0,
            ),
            step("forward", message!("Step forward"), shown + 1, shown < all),
            step("last", message!("To the end"), all, shown < all),
            self.asking(
                question,
                self.button("play-on", message!("Play on from here"), Action::PlayOn),
            ),
        ]
    }

    /// People come to see their own mistakes, so these stop at the computer's only if there are no
    /// others. From the end of the game, the next is the first.
    fn reviewing(&self) -> Vec<Button> {
        let Some(analysis) = self.session.findings.analysis(self.viewer) else {
            return Vec::new();
        };
        let mut mistakes = Vec::from_iter(&analysis.mistakes);
        if mistakes.iter().any(|it| self.game.is_person(it.side)) {
            mistakes.retain(|it| self.game.is_person(it.side));
        }
        let steps = || mistakes.iter().map(|it| it.step);
        let shown = self.session.step_shown(self.viewer);
        let previous = steps().rfind(|&step| step < self.shown.steps);
        let next = steps().find(|&step| shown.is_none_or(|shown| step > shown));

        let jump = |key, label, step: Option<usize>| Button {
            is_enabled: step.is_some(),
            ..self.button(key, label, Action::Show(step.unwrap_or(self.shown.steps)))
        };
        vec![
            jump("previous-mistake", message!("Previous mistake"), previous),
            jump("next-mistake", message!("Next mistake"), next),
            self.button("retry", message!("Try again"), Action::Retry),
            self.button(
                "close-review",
                message!("Close the review"),
                Action::CloseReview,
            ),
        ]
    }

    /// The ways from one mode to another, and a draft's own buttons.
    fn modes(&self) -> Vec<Button> {
        if !self.viewer.is_host {
            return Vec::new();
        }
        let mut buttons = vec![
            self.button("analyse", message!("Analyse"), Action::Analyse),
            self.button("set-up", message!("Set up a position"), Action::SetUp),
        ];
        if self.session.mode() == Mode::Puzzle {
            buttons.push(self.button("puzzle", message!("Next puzzle"), Action::Puzzle(None)));
        }
        if let Some(study) = &self.session.study {
            let label = match study.place.review {
                Some(_) => message!("Back to the review"),
                None => message!("Back to the game"),
            };
            buttons.push(self.button("return", label, Action::Return));
        }

        let taps = self.draft.iter().flat_map(|draft| &draft.taps);
        for tap in taps.filter(|tap| tap.spots.is_empty()) {
            buttons.push(self.button("edit", tap.label.clone(), Action::Choose(tap.name.clone())));
        }
        buttons
    }

    /// Resigning and drawing, for each person by name if the viewer has several. The one on turn is
    /// first.
    fn endings(&self) -> Vec<Button> {
        let present = self.game.present();
        let mut sides = present.remaining();
        sides.retain(|side| self.own.contains(side) && !self.game.is_over());
        let on_turn = sides.iter().position(|&side| Some(side) == present.turn());
        sides.rotate_left(on_turn.unwrap_or(0));
        let for_side = |side, text| match self.you() {
            Some(_) => text,
            None => message!("{name}: {text}", name = Game::<G, K>::name(side), text),
        };

        let mut buttons = Vec::new();
        for &side in &sides {
            let question = match self.you() {
                Some(_) => message!("Resign this game?"),
                None => message!("Resign as {name}?", name = Game::<G, K>::name(side)),
            };
            let resign = self.button(
                "resign",
                for_side(side, message!("Resign")),
                Action::Resign(side),
            );
            buttons.push(self.asking(Some(question), resign));
        }
        for &side in sides.iter().filter(|_| self.game.is_duel()) {
            let mut offer = self.button(
                "draw",
                for_side(side, message!("Offer a draw")),
                Action::OfferDraw(side),
            );
            offer.is_enabled &= self.game.details.draw_offer.is_none();
            buttons.push(offer);
        }
        buttons
    }

    /// To a request, or else to an offer of a draw. Consent holds only for what has been read.
    fn answers(&self) -> Vec<Button> {
        let mut buttons = match &self.session.request {
            Some(request) if request.from.iter().any(|side| self.own.contains(side)) => {
                vec![self.button("decline", message!("Withdraw"), Action::Consent(false))]
            }
            Some(_) => vec![
                self.button("accept", message!("Agree"), Action::Consent(true)),
                self.button("decline", message!("Decline"), Action::Consent(false)),
            ],
            None => vec![
                self.button("accept", message!("Accept the draw"), Action::AcceptDraw),
                self.button("decline", message!("Decline the draw"), Action::DeclineDraw),
            ],
        };
        buttons.retain(|button| button.is_enabled);
        for button in &mut buttons {
            if let Action::Consent(_) = button.action {
                button.action = button.action.clone().at(self.session.version);
            }
        }
        buttons
    }

    /// One for each other person who is away, and one for a viewer who has come back.
    fn replacements(&self) -> Vec<Button> {
        let button = |&side: &usize| {
            let name = Game::<G, K>::name(side);
            let label = message!("Let the computer play for {name}", name);
            self.button("replace", label, Action::Replace(side))
        };
        let others = self.session.away.iter().filter(|it| !self.own.contains(it));
        let reclaim = |&side| {
            self.button(
                "reclaim",
                message!("Take my seat back"),
                Action::Reclaim(side),
            )
        };
        let replaced = self.game.details.replaced.iter();
        let buttons = others.map(button).chain(replaced.map(reclaim));
        buttons.filter(|it| it.is_enabled).collect()
    }

    pub(super) fn earlier_games(&self) -> Vec<Button> {
        let button = |earlier: &EarlierGame| {
            let button = self.button(
                "earlier",
                Self::summary(earlier),
                Action::GoBack(earlier.id),
            );
            self.asking(self.session.question_before_leaving(), button)
        };
        self.session.earlier.games.iter().map(button).collect()
    }

    /// Such as "An, Black (Hard): 12 moves".
    fn summary(earlier: &EarlierGame) -> Message {
        let details = &earlier.game.details;
        let player = |side| {
            let name = details
                .given_name(side)
                .map_or(G::colour(side).message(), Message::from);
            match details.seats[side] {
                Seat::Person => name,
                seat => message!("{name} ({remark})", name, remark = seat.name()),
            }
        };
        let name = Message::list(
            details
                .sides()
                .into_iter()
                .take(Game::<G, K>::seat_count())
                .map(player),
        );
        let text = message!("{count} move" | "{count} moves", count = earlier.steps);
        message!("{name}: {text}", name, text)
    }

    /// What waits for consent, in words that say all that it would change.
    pub(super) fn request(&self) -> Option<Message> {
        let request = self.session.request.as_ref()?;
        let language = self.viewer.language;
        let name = Game::<G, K>::name(*request.from.first()?);
        let setting = |field: Field| {
            message!(
                "{name}: {text}",
                name = &field.label,
                text = field.value_name(language)
            )
        };
        let changes = |choices| self.session.settings().changed_by(choices, language);
        let list = |choices| Message::list(changes(choices).into_iter().map(setting));

        let asked = match &request.action {
            Action::Undo => message!("{name} asks to take a move back.", name),
            Action::Redo => message!("{name} asks to bring back what was undone.", name),
            Action::PlayOn => {
                let number = self.game.log.start().step_number(request.step?);
                message!("{name} asks to play on from move {number}.", name, number)
            }
            Action::NewGame(choices) if changes(choices).is_empty() => {
                message!("{name} asks for a new game.", name)
            }
            Action::NewGame(choices) => message!(
                "{name} asks for a new game ({changes}).",
                name,
                changes = list(choices)
            ),
            Action::Adjust(choices) => message!(
                "{name} asks to change this game ({changes}).",
                name,
                changes = list(choices)
            ),
            Action::SetClock(control) => {
                let clock = control.map(|control: TimeControl| control.name(language));
                let changes = clock.map_or(message!("No clock"), Message::from);
                message!(
                    "{name} asks to change this game ({changes}).",
                    name,
                    changes
                )
            }
            &Action::Replace(side) => message!(
                "{name} asks to let the computer play for {other}.",
                name,
                other = Game::<G, K>::name(side)
            ),
            Action::GoBack(id) => {
                let earlier = self.session.earlier.games.iter().find(|it| it.id == *id)?;
                message!(
                    "{name} asks to go back to an earlier game ({game}).",
                    name,
                    game = Self::summary(earlier)
                )
            }
            _ => return None,
        };
        if request.awaited.iter().any(|side| self.own.contains(side)) {
            return Some(asked);
        }
        let name = Message::list(request.awaited.iter().map(|&side| Game::<G, K>::name(side)));
        Some(asked.then(message!("Waiting for {name}…", name)))
    }
}
