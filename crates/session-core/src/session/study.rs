//! What is on the board while the game waits: a second try, an analysis, a position that is being
//! set up, or a puzzle. Each has a game of its own, which the rest of the session plays as any other.

use super::{Place, Session};
use crate::custom::{BoardGame, Draft};
use crate::game::{Game, Stored, find_written};
use crate::job::Fault;
use crate::refusal::{Done, require};
use crate::view::Mode;
use crate::viewer::Mark;
use crate::{Action, Message, Refused, Seat, Storage, Viewer, message};
use alloc::string::String;
use alloc::vec::Vec;
use core::mem;
use game_ai::kind::Kind;
use serde::{Deserialize, Serialize};

/// Each view replays the taps of a draft.
const MOST_TAPS: usize = 2000;
/// A second try that is within this share of the mistake's cost from one of the two moves counts
/// as equal to it.
const AS_GOOD: f32 = 0.2;

#[derive(Clone)]
pub(super) struct Study<G: BoardGame<K>, K: Kind> {
    pub(super) activity: Activity,
    /// The game that waits.
    pub(super) game: Game<G, K>,
    /// Where the player was in that.
    pub(super) place: Place,
}

/// The names are part of the format of saves.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Activity {
    Retry(Retry),
    Analysis,
    /// With the names of the taps so far.
    SetUp(Vec<String>),
    Puzzle(super::puzzles::Attempt),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Retry {
    pub(super) fault: Fault,
    /// Where the mistake was made.
    pub(super) choice: Mark,
    /// The hash of the game after the move that was last judged, and the mover's chance then.
    pub(super) judged: Option<(u64, Option<f32>)>,
}

/// What a save has of a study. The game that waits has its usual place there, so that whatever
/// imports the save gets that one.
#[derive(Serialize, Deserialize)]
pub(super) struct StoredStudy {
    pub(super) activity: Activity,
    pub(super) game: Stored,
    pub(super) place: Place,
}

impl<G: BoardGame<K>, S: Storage, K: Kind> Session<G, S, K> {
    pub(super) fn activity(&self) -> Option<&Activity> {
        self.study.as_ref().map(|study| &study.activity)
    }

    pub(super) fn activity_mut(&mut self) -> Option<&mut Activity> {
        self.study.as_mut().map(|study| &mut study.activity)
    }

    pub(super) fn mode(&self) -> Mode {
        match self.activity() {
            None => Mode::Game,
            Some(Activity::Retry(_)) => Mode::Retry,
            Some(Activity::Analysis) => Mode::Analysis,
            Some(Activity::SetUp(_)) => Mode::SetUp,
            Some(Activity::Puzzle(_)) => Mode::Puzzle,
        }
    }

    /// The game itself, whether it is on the board or waits.
    pub(super) fn main_game(&self) -> &Game<G, K> {
        self.study.as_ref().map_or(&self.game, |study| &study.game)
    }

    /// Refuses what the mode has no use for, and a change of mode that cannot be made.
    pub(super) fn check_mode(&self, viewer: &Viewer, action: &Action) -> Done {
        let mode = self.mode();
        let is_possible = match action {
            _ if mode != Mode::Game && !viewer.is_host => action.is_harmless(),
            Action::Return => mode != Mode::Game,
            Action::Retry => {
                let is_at_mistake = mode == Mode::Game && self.mistake_shown(viewer).is_some();
                return require(
                    is_at_mistake,
                    message!("Go to the next mistake of the review first."),
                );
            }
            Action::SetUp => {
                mode != Mode::SetUp && self.shown_position(viewer).draft(&[]).is_some()
            }
            Action::Analyse | Action::PlayOn if mode == Mode::SetUp => {
                return self.drafted().map(drop);
            }
            Action::Analyse => mode != Mode::Analysis,
            Action::Resign(_) | Action::OfferDraw(_) => mode == Mode::Game,
            Action::Review => !matches!(mode, Mode::Puzzle | Mode::SetUp),
            Action::Drag { .. }
            | Action::Roll
            | Action::EnterRoll(_)
            | Action::Redo
            | Action::Suggest => mode != Mode::SetUp,
            _ => true,
        };
        if is_possible {
            Ok(())
        } else {
            Err(Refused::unavailable())
        }
    }

    /// Puts another game on the board. The session's own waits, if it does not already.
    pub(super) fn begin_study(
        &mut self,
        host: &mut Viewer,
        mut game: Game<G, K>,
        activity: Activity,
    ) {
        game.leave_out_of_runs();
        game.set_clock(None);
        game.details.loaded = None;
        game.details.draw_offer = None;

        let place = self.place_of(host);
        let left = mem::replace(&mut self.game, game);
        match &mut self.study {
            Some(study) => study.activity = activity,
            None => {
                self.study = Some(Study {
                    activity,
                    game: left,
                    place,
                });
            }
        }
        Place::default().put(&self.game, host);
        self.move_on();
    }

    /// Puts the game back on the board, if it waits.
    pub(super) fn end_study(&mut self, host: &mut Viewer) {
        let Some(study) = self.study.take() else {
            return;
        };
        self.game = study.game;
        self.game.hold_clocks();
        study.place.put(&self.game, host);
        self.move_on();
    }

    fn shown_position(&self, viewer: &Viewer) -> &G {
        let log = &self.game.log;
        let events = viewer.shown.map_or(log.now(), |mark| mark.events);
        &log.state(events).position
    }

    /// A copy of the game on the board, taken back to what a viewer is shown.
    fn game_shown(&self, viewer: &Viewer) -> Game<G, K> {
        let mut game = self.game.clone();
        if let Some(step) = self.step_shown(viewer) {
            game.play_on_from(step);
        }
        game
    }

    /// A new game from a position, with the players and the settings of the session's own.
    fn game_from(&self, start: G) -> Game<G, K> {
        let main = self.main_game();
        let mut game = Game::new(start, self.next_number());
        if game.details.sides() == main.details.sides() {
            game.details.seats.clone_from(&main.details.seats);
            game.details.names.clone_from(&main.details.names);
        }
        game.details.plays_forced_moves = main.details.plays_forced_moves;
        game.details.has_real_dice = main.details.has_real_dice;
        game.set_clock(main.time_control());
        game.leave_out_of_runs();
        game
    }

    // A second try.

    pub(super) fn retry(&mut self, host: &mut Viewer) -> Done {
        let fault = self.mistake_shown(host).ok_or_else(Refused::unavailable)?;
        let mut game = self.game_shown(host);
        let retry = Retry {
            fault: fault.clone(),
            choice: game.log.mark(game.log.now()),
            judged: None,
        };
        game.reseat(game.present().position.turn(), Seat::Person);
        self.begin_study(host, game, Activity::Retry(retry));
        Ok(())
    }

    /// The second try, unless the player has undone what led to it.
    pub(super) fn retry_in_hand(&self) -> Option<&Retry> {
        match self.activity()? {
            Activity::Retry(retry) if self.game.log.passes(retry.choice) => Some(retry),
            _ => None,
        }
    }

    /// Where the move has led that was made in place of the mistake, and the mover's chance there
    /// once that has been found.
    fn second_try(&self) -> Option<(Mark, Option<Option<f32>>)> {
        let log = &self.game.log;
        let Retry {
            fault,
            choice,
            judged,
        } = self.retry_in_hand()?;
        let entry = log.entries(log.now()).nth(choice.events)?;
        let (_, mv) = entry.ply()?;
        let written = entry.before.position.notation(mv);

        let chance = if written == fault.better {
            Some(Some(fault.better_chance))
        } else if written == fault.played {
            Some(Some(fault.chance))
        } else {
            let judged = judged.filter(|&(hash, _)| hash == entry.after.hash);
            judged.map(|(_, chance)| chance)
        };
        Some((log.mark(choice.events + 1), chance))
    }

    /// The end of a second try that waits for its verdict.
    pub(super) fn unjudged_try(&self) -> Option<Mark> {
        let (end, chance) = self.second_try()?;
        chance.is_none().then_some(end)
    }

    pub(super) fn take_verdict(&mut self, chances: &[f32]) {
        if let Some(end) = self.unjudged_try()
            && let Some(Activity::Retry(retry)) = self.activity_mut()
        {
            retry.judged = Some((end.hash, chances.get(retry.fault.side).copied()));
        }
        self.is_changed = true;
    }

    /// How good the second try was.
    pub(super) fn verdict(&self) -> Option<Message> {
        let fault = &self.retry_in_hand()?.fault;
        let (_, chance) = self.second_try()?;
        let regained = (chance?? - fault.chance) / fault.cost();
        Some(if regained >= 1.0 - AS_GOOD {
            message!("Well done: with best play from here, that is as good as the review's move.")
        } else if regained > AS_GOOD {
            message!("That is better than in the game, but not yet the best.")
        } else {
            message!("That is no better than in the game. Undo, and try another move.")
        })
    }

    // An analysis.

    pub(super) fn analyse(&mut self, host: &mut Viewer) -> Done {
        let mut game = match self.mode() {
            Mode::SetUp => self.game_from(self.drafted()?),
            _ => self.game_shown(host),
        };
        for side in game.details.sides() {
            game.reseat(side, Seat::Person);
        }
        // The player says what is rolled, to see what is best with it.
        game.details.has_real_dice = G::HAS_DICE;
        game.details.plays_forced_moves = false;
        self.begin_study(host, game, Activity::Analysis);
        Ok(())
    }

    /// In an analysis, a suggestion comes unasked.
    pub(super) fn keep_suggesting(&self, viewer: &mut Viewer) {
        if self.mode() == Mode::Analysis && self.check(viewer, &Action::Suggest).is_ok() {
            viewer.wants_suggestion = true;
        }
    }

    // Setting up a position.

    pub(super) fn set_up(&mut self, host: &mut Viewer) {
        let game = self.game_from(self.shown_position(host).clone());
        self.begin_study(host, game, Activity::SetUp(Vec::new()));
    }

    pub(super) fn draft(&self) -> Option<Draft<G>> {
        match self.activity()? {
            Activity::SetUp(taps) => self.game.log.start().draft(taps),
            _ => None,
        }
    }

    /// The position that has been set up, if a game can start from it.
    pub(super) fn drafted(&self) -> Result<G, Refused> {
        let position = self.draft().ok_or_else(Refused::unavailable)?.position?;
        let is_open = position.outcome().is_none();
        require(
            is_open,
            message!("In this position the game is already over."),
        )?;
        Ok(position)
    }

    /// Adds the taps that some text names: all of them, or none.
    pub(super) fn edit(&mut self, names: &str) -> Done {
        let start = self.game.log.start().clone();
        let Some(Activity::SetUp(kept)) = self.activity_mut() else {
            return Err(Refused::unavailable());
        };

        let mut taps = kept.clone();
        for name in names.split_whitespace() {
            let draft = start.draft(&taps).filter(|_| taps.len() < MOST_TAPS);
            let offered = draft.ok_or_else(Refused::unavailable)?.taps.into_iter();
            let found = find_written(offered.map(|it| (it.name.clone(), it.name)).collect(), name);
            let text = Message::quoted(name);
            taps.push(found.ok_or(message!("{text} cannot be chosen now.", text))?);
        }
        *kept = taps;
        self.move_on();
        Ok(())
    }

    /// Whether a position is being set up, with a tap to take back.
    pub(super) fn has_edits(&self) -> bool {
        matches!(self.activity(), Some(Activity::SetUp(taps)) if !taps.is_empty())
    }

    pub(super) fn undo_edit(&mut self) {
        if let Some(Activity::SetUp(taps)) = self.activity_mut() {
            taps.pop();
        }
        self.move_on();
    }

    pub(super) fn play_draft(&mut self) -> Done {
        let mut game = self.game_from(self.drafted()?);
        game.settle();
        self.begin(game, None);
        Ok(())
    }
}
