//! What Morris and Ludo have in common beyond the session.

use crate::custom::Event;
use crate::{CATALOGUES, Choices, Language, Message, Refused};
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use game_ai::kind::Playable;
use game_ai::{Agent, Assessment, Entrant, Identity, Limits, OnDepth, Report, Turn};
use game_text::RecordError;
use serde_json::{Map, Value, json};

/// The choice that holds a start from anywhere. No menu has it.
pub(crate) const POSITION: &str = "position";

/// One of this crate's messages in a language.
pub(crate) fn say(language: Language, message: Message) -> String {
    message.with_catalogues(CATALOGUES).text(language)
}

/// The first game that a reader has found in a file.
pub(crate) fn first_game<R>(
    mut games: impl Iterator<Item = Result<R, RecordError>>,
) -> Result<R, Refused> {
    Ok(games.next().ok_or_else(Refused::unavailable)??)
}

/// A player of search positions `P`, seated in a session whose positions are `G`.
pub(crate) struct Seated<G, P: Playable<K>, K> {
    pub(crate) player: Entrant<'static, P, K>,
    pub(crate) convert: fn(&G) -> P,
}

impl<G, P: Playable<K>, K> Clone for Seated<G, P, K> {
    fn clone(&self) -> Self {
        Self {
            player: self.player.clone(),
            convert: self.convert,
        }
    }
}

/// Calls `ask` with a turn in other positions.
pub(crate) fn converted<G, P, K, T>(
    turn: Turn<'_, G, K>,
    convert: fn(&G) -> P,
    ask: impl FnOnce(Turn<'_, P, K>) -> T,
) -> T
where
    G: Playable<K>,
    P: Playable<K, Move = G::Move, Roll = G::Roll>,
{
    let game = convert(turn.game);
    let history: Vec<P> = turn.history.iter().map(convert).collect();
    let mut own = Turn::new(&game, turn.roll, turn.legal_moves);
    own.history = &history;
    own.played = turn.played;
    own.clocks = turn.clocks;
    own.seed = turn.seed;
    ask(own)
}

impl<G: Playable<K>, P: Playable<K, Move = G::Move, Roll = G::Roll>, K> Agent<G, K>
    for Seated<G, P, K>
{
    fn choose_move(&mut self, turn: Turn<'_, G, K>, limits: &Limits) -> Option<G::Move> {
        self.think(turn, limits, &mut |_| {}).best_move()
    }

    fn think(
        &mut self,
        turn: Turn<'_, G, K>,
        limits: &Limits,
        on_depth: OnDepth<'_, G::Move>,
    ) -> Report<G::Move, Assessment> {
        converted(turn, self.convert, |turn| {
            self.player.think(turn, limits, on_depth)
        })
    }

    fn name(&self) -> String {
        self.player.name()
    }

    fn limits(&self) -> Limits {
        self.player.limits()
    }

    fn new_game(&mut self, seed: u64) {
        self.player.new_game(seed);
    }

    fn identity(&self) -> Identity {
        self.player.identity()
    }

    fn check_game(&self, game: &G) -> Result<(), String> {
        self.player.check_game(&(self.convert)(game))
    }

    fn failure(&self) -> Option<String> {
        self.player.failure()
    }
}

/// The fields of a save of version 1 or 2, in which each game had a form of its own.
pub(crate) struct OldSave(pub(crate) Map<String, Value>);

impl OldSave {
    pub(crate) fn read(text: &str) -> Option<Self> {
        let mut save: Map<String, Value> = serde_json::from_str(text).ok()?;
        serde_json::from_value(save.remove("session")?)
            .ok()
            .map(Self)
    }

    /// Takes a field out. One that is missing is read as `null`.
    pub(crate) fn take<T: serde::de::DeserializeOwned>(&mut self, key: &str) -> Option<T> {
        serde_json::from_value(self.0.remove(key).unwrap_or_default()).ok()
    }

    pub(crate) fn set(&mut self, key: &str, value: Value) {
        self.0.insert(key.into(), value);
    }

    /// A seat as text, from `"person"`, `{"computer":"hard"}` or `{"strength":"4"}`.
    pub(crate) fn seat(old: &Value) -> Option<String> {
        match old.get("strength") {
            Some(number) => Some(format!("strength-{}", number.as_str()?)),
            None => Some(old.get("computer").unwrap_or(old).as_str()?.into()),
        }
    }

    /// The save in today's form, with a game whose last events may have been undone.
    pub(crate) fn with_game(
        mut self,
        start: Choices,
        mut events: Vec<Event>,
        done: usize,
    ) -> String {
        let mut undone = events.split_off(done);
        undone.reverse();
        self.set("start", json!(start));
        self.set("events", json!(events));
        self.set("undone", json!(undone));
        format!("{}", json!({ "version": 3, "session": self.0 }))
    }
}
