//! What every session does, whatever its game.
//!
//! A [`Host`] holds a game and all that surrounds it: saves, names, clocks, jobs, and the position
//! that is being looked at. The game itself is anything that is [`Hosted`]. Each public session is
//! a host with its game's own typed methods round it.

mod acting;
mod buttons;
mod files;
mod hosted;
mod jobs;
mod menus;
mod pointing;
mod reviewing;
mod thinking;
mod viewing;

pub(crate) use hosted::{
    Arrival, Departure, History, Hosted, Order, Seating, Showing, Standing, Starting, Thinking,
    Turns,
};
pub(crate) use jobs::own_player_name;

use crate::clock::Clocks;
use crate::job::Analysis;
use crate::saves::{Save, Saves};
use crate::voice::Voice;
use crate::{Language, Notice, Refused, Storage, TimeControl};
use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;
use game_ai::Rng;
use jobs::Jobs;
use serde::{Deserialize, Serialize};

/// All that is saved. The names of the fields are part of the format.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Saved<G> {
    #[serde(flatten)]
    game: G,
    /// For the computer's play. Jobs carry it, so it is only half of a word that no dice use.
    seed: u32,
    /// By side. A player with no name has an empty one.
    #[serde(default)]
    names: Vec<String>,
    /// Whether the names came with a record, and so belong to this game alone.
    #[serde(default)]
    has_record_names: bool,
    #[serde(default)]
    clocks: Option<Clocks>,
    /// The number of steps to show, if that is not all of them.
    #[serde(default)]
    shown: Option<usize>,
    /// The side whose offer of a draw waits for an answer.
    #[serde(default)]
    draw_offer: Option<usize>,
}

impl<G: Hosted> Saved<G> {
    fn new(seed: u64) -> Self {
        Self {
            game: G::new(seed),
            seed: half_seed(seed),
            names: vec![String::new(); G::COLOURS.len()],
            has_record_names: false,
            clocks: None,
            shown: None,
            draw_offer: None,
        }
    }
}

impl<G: Hosted> Save for Saved<G> {
    fn resume(&mut self) -> bool {
        let sides = G::COLOURS.len();
        self.names.resize(sides, String::new());

        self.game.resume()
            && self.clocks.iter().all(|clocks| clocks.sides() == sides)
            && self
                .shown
                .is_none_or(|shown| shown < self.game.step_count())
            && self.draw_offer.is_none_or(|side| side < sides)
    }
}

fn half_seed(seed: u64) -> u32 {
    Rng::new(seed).next_u64() as u32
}

/// How far a game has come.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Progress {
    steps: usize,
    beats: usize,
    turn: Option<usize>,
}

impl Progress {
    fn of(game: &impl Hosted) -> Self {
        Self {
            steps: game.step_count(),
            beats: game.beat_count(),
            turn: game.turn(),
        }
    }
}

/// The chances by side.
#[derive(Clone, Debug)]
struct Outlook {
    /// After how many steps they hold, unless those have been taken back.
    steps: Option<usize>,
    chances: Vec<f32>,
}

#[derive(Clone, Debug)]
pub(crate) struct Host<G, S> {
    saved: Saved<G>,
    saves: Saves<S>,
    pub(crate) jobs: Jobs,
    pub(crate) is_resumed: bool,
    /// What was wrong with the save at the start. Views show it until a person moves.
    opening_notice: Option<Notice>,
    /// What the reader of the loaded record assumed, until a person moves.
    record_notice: Option<Notice>,

    pub(crate) refusal: Option<Refused>,
    pub(crate) suggestion: Option<String>,
    pub(crate) table_trouble: Option<String>,
    analysis: Option<Analysis>,
    outlook: Option<Outlook>,
    evaluates: bool,
    /// The beats whose motions have been in a view.
    beats_seen: usize,
}

impl<G, S> Host<G, S> {
    pub(crate) fn game(&self) -> &G {
        &self.saved.game
    }

    /// For a change that need not be saved, and leaves the position as it is.
    #[cfg(feature = "morris")]
    pub(crate) fn game_mut(&mut self) -> &mut G {
        &mut self.saved.game
    }

    pub(crate) fn storage(&self) -> &S {
        &self.saves.storage
    }

    pub(crate) fn notice(&self) -> Option<&Notice> {
        self.saves.notice.as_ref().or(self.record_notice.as_ref())
    }
}

impl<G: Hosted, S> Host<G, S> {
    pub(crate) fn voice(&self, language: Language) -> Voice<'_> {
        Voice {
            language,
            colours: G::COLOURS,
            names: &self.saved.names,
        }
    }

    /// The number of steps that lead to the position that is shown.
    fn shown(&self) -> usize {
        self.saved.shown.unwrap_or(self.game().step_count())
    }
}

impl<G: Hosted, S: Storage> Host<G, S> {
    /// Resumes the saved game, or else starts one.
    pub(crate) fn open(storage: S, seed: u64) -> Self {
        let mut saves = Saves::new(storage, G::SAVE_NAME);
        let saved: Option<Saved<G>> = saves.open();
        let is_resumed = saved.is_some();
        let saved = saved.unwrap_or_else(|| Saved::new(seed));

        Self {
            jobs: Jobs::new(seed),
            is_resumed,
            opening_notice: saves.notice.clone(),
            record_notice: None,
            refusal: None,
            suggestion: None,
            table_trouble: None,
            analysis: None,
            outlook: None,
            evaluates: false,
            beats_seen: saved.game.beat_count(),
            saved,
            saves,
        }
    }

    /// Takes new choices for the computer from a seed. It is saved with the next change.
    pub(crate) fn reseed(&mut self, seed: u64) {
        self.saved.seed = half_seed(seed);
    }

    /// Lets the computer choose otherwise than in the last game.
    pub(crate) fn advance_seed(&mut self) {
        self.reseed(self.saved.seed.into());
    }

    /// Changes the game, and saves. An error is kept for the hint.
    pub(crate) fn change<T, E: Clone + Into<Refused>>(
        &mut self,
        change: impl FnOnce(&mut G) -> Result<T, E>,
    ) -> Result<T, E> {
        let before = Progress::of(self.game());
        let result = change(&mut self.saved.game);
        match &result {
            Ok(_) => self.settle(before),
            Err(error) => self.refusal = Some(error.clone().into()),
        }
        result
    }

    /// As [`change`](Self::change), for what cannot fail.
    pub(crate) fn update(&mut self, update: impl FnOnce(&mut G)) {
        let before = Progress::of(self.game());
        update(&mut self.saved.game);
        self.settle(before);
    }

    fn settle(&mut self, before: Progress) {
        self.saved.game.settle();
        let now = Progress::of(self.game());
        if now != before {
            self.move_on(before, now);
        }
        self.save();
    }

    fn move_on(&mut self, before: Progress, now: Progress) {
        let has_advanced = now.beats > before.beats;
        let suggestion = self.suggestion.take();
        self.forget_position();

        // A suggestion outlasts the first half of its move.
        if has_advanced && now.steps == before.steps {
            self.suggestion = suggestion.filter(|mv| self.game().is_open(mv));
        }
        if has_advanced && before.turn.is_some_and(|side| self.game().is_person(side)) {
            self.opening_notice = None;
            self.record_notice = None;
        }
        if now.steps < before.steps {
            self.saved.shown = None;
            if let Some(outlook) = &mut self.outlook {
                outlook.steps = None;
            }
        }
        if now.turn.is_none() {
            self.jobs.forget_tables();
        }
        self.beats_seen = self.beats_seen.min(now.beats);
        self.switch_clocks(before, now);
    }

    fn switch_clocks(&mut self, before: Progress, now: Progress) {
        let Some(clocks) = &mut self.saved.clocks else {
            return;
        };
        if let Some(mover) = before.turn
            && now.steps > before.steps
        {
            clocks.add_increment(mover);
        }
        if let Some(mover) = now.turn
            && now.steps < before.steps
        {
            clocks.take_back_increment(mover);
        }
        if let Some(next) = now.turn
            && (now.steps != before.steps || now.turn != before.turn)
        {
            clocks.begin_turn(next);
        }
    }

    /// Drops all that belonged to the last position.
    fn forget_position(&mut self) {
        self.jobs.cancel();
        self.saved.draw_offer = None;
        self.suggestion = None;
        self.analysis = None;
    }

    /// Drops all that belonged to the last game.
    fn forget_game(&mut self) {
        self.jobs.cancel();
        self.jobs.forget_tables();
        self.record_notice = None;
        self.refusal = None;
        self.suggestion = None;
        self.analysis = None;
        self.outlook = None;
        self.beats_seen = self.game().beat_count();
    }

    /// Replaces the game, without saving. A name stays with its seat as long as the same kind of
    /// player has it.
    fn replace_game(&mut self, mut game: G) {
        game.settle();
        for (side, name) in self.saved.names.iter_mut().enumerate() {
            if self.saved.has_record_names || game.sitter(side) != self.saved.game.sitter(side) {
                name.clear();
            }
        }
        self.saved.game = game;
        self.saved.has_record_names = false;
        self.saved.shown = None;
        self.saved.draw_offer = None;

        self.set_clock(self.saved.clocks.as_ref().map(|clocks| clocks.control));
        self.forget_game();
    }

    /// Leaves the game in hand for another.
    #[cfg(any(feature = "morris", feature = "ludo"))]
    pub(crate) fn begin(&mut self, game: G) {
        self.replace_game(game);
        self.save();
    }

    fn set_clock(&mut self, control: Option<TimeControl>) {
        self.saved.clocks = control.map(|control| Clocks::new(control, G::COLOURS.len()));
    }

    pub(crate) fn save(&mut self) {
        self.refusal = None;
        self.saves.write(&self.saved);
    }
}
