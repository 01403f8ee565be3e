//! A room's game while it is in memory: its session, the keys to its seats, and its clock.

use crate::database::{self, Record};
use crate::error::Refusal;
use crate::games::Session;
use crate::secrets::{self, KeyHash};
use crate::storage::MAX_SAVE_BYTES;
use crate::{Games, RoomStorage, Settings};
use axum::http::StatusCode;
use serde::Deserialize;
use session_core::{Action, Choices, Language, Viewer};
use std::collections::BTreeMap;
use std::mem;
use std::time::{Duration, Instant};

/// A room in which no seat is taken is kept for this part of the usual time.
const UNUSED_PART: u32 = 30;

/// An action, and the version of the view in which it was chosen.
#[derive(Deserialize)]
pub(crate) struct Choice {
    version: u64,
    action: Action,
}

pub(crate) struct Table {
    pub(crate) session: Session,
    game: String,
    storage: RoomStorage,
    keys: BTreeMap<usize, KeyHash>,
    /// Those of them that the database does not have yet.
    new_keys: BTreeMap<usize, KeyHash>,
    stored_version: u64,
    expires: Duration,

    changed_at: Instant,
    clock_read_at: Instant,
    /// What the session has last been told.
    away: Vec<usize>,
    /// For players who make plain calls, and so have no connection to keep a half-chosen move.
    viewers: BTreeMap<usize, Viewer>,
}

impl Table {
    /// The record of a new room.
    pub(crate) fn create(
        games: &Games,
        game: &str,
        choices: Choices,
        language: Language,
        settings: &Settings,
    ) -> Result<Record, Refusal> {
        let storage = RoomStorage::new(BTreeMap::new());
        let mut session = games.start(game, storage.clone())?;
        let refusal = |error| Refusal::new(StatusCode::UNPROCESSABLE_ENTITY, error);
        session
            .act(Action::NewGame(choices))
            .map_err(|refused| refusal(refused.text(language)))?;
        if session.status().people.is_empty() {
            return Err(refusal(
                "A room needs a seat for at least one person.".into(),
            ));
        }

        let saves = storage.take_changed();
        if saves.is_empty() || storage.has_failed() {
            let cause =
                format!("the session of {game} does not save in the storage that it is given");
            return Err(Refusal::internal(cause));
        }
        Ok(Record {
            game: game.into(),
            expires: database::expiry(settings.room_lifetime / UNUSED_PART),
            keys: BTreeMap::new(),
            saves,
        })
    }

    pub(crate) fn open(games: &Games, record: Record) -> Result<Self, Refusal> {
        let storage = RoomStorage::new(record.saves);
        let mut session = games.open(&record.game, storage.clone())?;
        if storage.has_failed() {
            let cause = "a room's save is damaged, or from a later release";
            return Err(Refusal::internal(cause));
        }
        Ok(Self {
            stored_version: session.status().version,
            session,
            game: record.game,
            storage,
            keys: record.keys,
            new_keys: BTreeMap::new(),
            expires: record.expires,
            changed_at: Instant::now(),
            clock_read_at: Instant::now(),
            away: Vec::new(),
            viewers: BTreeMap::new(),
        })
    }

    pub(crate) fn game(&self) -> &str {
        &self.game
    }

    pub(crate) fn has_expired(&self) -> bool {
        database::now() >= self.expires
    }

    /// What must be stored before anyone hears of it, if there is something.
    pub(crate) fn take_changes(&mut self, lifetime: Duration) -> Result<Option<Record>, Refusal> {
        if self.storage.has_failed() {
            let error = format!("The game is too long: its save may have {MAX_SAVE_BYTES} bytes.");
            return Err(Refusal::new(StatusCode::PAYLOAD_TOO_LARGE, error));
        }
        let version = self.session.status().version;
        if version == self.stored_version && self.new_keys.is_empty() {
            return Ok(None);
        }

        self.stored_version = version;
        self.changed_at = Instant::now();
        if !self.keys.is_empty() {
            self.expires = database::expiry(lifetime);
        }
        Ok(Some(Record {
            game: self.game.clone(),
            expires: self.expires,
            keys: mem::take(&mut self.new_keys),
            saves: self.storage.take_changed(),
        }))
    }

    pub(crate) fn is_taken(&self, side: usize) -> bool {
        self.keys.contains_key(&side)
    }

    fn free_seats(&mut self) -> Vec<usize> {
        let mut people = self.session.status().people;
        people.retain(|&side| !self.is_taken(side));
        people
    }

    /// Gives out the key to a free seat.
    pub(crate) fn take_seat(&mut self, side: usize) -> Result<String, Refusal> {
        if !self.session.status().people.contains(&side) {
            let error = "This game has no such seat for a person.";
            return Err(Refusal::new(StatusCode::NOT_FOUND, error));
        }
        if self.is_taken(side) {
            return Err(Refusal::new(StatusCode::CONFLICT, "That seat is taken."));
        }

        let key = secrets::token()?;
        self.keys.insert(side, secrets::hash(&key));
        self.new_keys.insert(side, secrets::hash(&key));
        Ok(key)
    }

    /// The side that a key is for. Only hashes are compared, so the time that it takes tells nothing.
    pub(crate) fn side_of(&self, key: &str) -> Result<usize, Refusal> {
        let hash = secrets::hash(key);
        let seat = self.keys.iter().find(|&(_, own)| *own == hash);
        let error = "That is not the key to a seat in this room.";
        seat.map(|(&side, _)| side)
            .ok_or_else(|| Refusal::new(StatusCode::UNAUTHORIZED, error))
    }

    /// Does something with the viewer that is kept for a side, or with a new spectator.
    pub(crate) fn with_viewer<T>(
        &mut self,
        side: Option<usize>,
        language: Language,
        work: impl FnOnce(&mut Self, &mut Viewer) -> T,
    ) -> T {
        let kept = side.and_then(|side| self.viewers.remove(&side));
        let mut viewer = kept.unwrap_or_else(|| Viewer::players(side));
        viewer.set_language(language);

        let result = work(self, &mut viewer);
        self.viewers.extend(side.map(|side| (side, viewer)));
        result
    }

    pub(crate) fn act(&mut self, viewer: &mut Viewer, choice: Choice) -> Result<(), Refusal> {
        let mut action = choice.action;
        if !action.is_harmless() {
            action = action.at(choice.version);
        }

        self.session.act_for(viewer, action).map_err(|refused| {
            let status = if viewer.sides().is_empty() {
                StatusCode::FORBIDDEN
            } else if refused.is_late() {
                StatusCode::CONFLICT
            } else {
                StatusCode::UNPROCESSABLE_ENTITY
            };
            Refusal::new(status, refused.text(viewer.language()))
        })?;

        // Nobody is waited for at a free seat.
        let free = self.free_seats();
        if !free.is_empty() {
            let mut nobody = Viewer::players(free);
            _ = self.session.act_for(&mut nobody, Action::Consent(true));
        }
        Ok(())
    }

    /// Runs the clock up to now, and takes any step whose pause is over.
    pub(crate) fn pass_time(&mut self, pause: Duration) {
        let now = Instant::now();
        let passed = now - mem::replace(&mut self.clock_read_at, now);
        if self.time_left().is_some() {
            _ = self.session.act(Action::Elapse(passed));
        }

        let status = self.session.status();
        let is_unchanged = status.version == self.stored_version;
        if status.is_step_due && is_unchanged && now >= self.changed_at + pause {
            _ = self.session.act(Action::Proceed);
        }
    }

    /// When [`pass_time`](Self::pass_time) will next change the game.
    pub(crate) fn next_change(&mut self, pause: Duration) -> Option<Instant> {
        let flag_falls = self.time_left().map(|left| self.clock_read_at + left);
        let is_step_due = self.session.status().is_step_due;
        let step = is_step_due.then_some(self.changed_at + pause);
        flag_falls.into_iter().chain(step).min()
    }

    /// On the clock that is running. None runs while a seat is free.
    fn time_left(&mut self) -> Option<Duration> {
        let time_left = self.session.status().time_left?;
        self.free_seats().is_empty().then_some(time_left)
    }

    pub(crate) fn is_away(&self, side: usize) -> bool {
        self.away.contains(&side)
    }

    /// Returns whether that is news.
    pub(crate) fn set_away(&mut self, sides: Vec<usize>) -> bool {
        if sides == self.away {
            return false;
        }
        self.away.clone_from(&sides);
        _ = self.session.act(Action::Away(sides));
        true
    }
}
