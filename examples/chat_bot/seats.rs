//! Which sender has which seat. Each has at most one, and takes it by playing.

use game_session::{Action, FileStorage, GameSession, Language, Storage, View, Viewer};
use game_tui::console::Outcome;
use std::collections::BTreeMap;

/// Someone who has sent a message to a game.
pub struct Sender<'a> {
    pub session: &'a mut dyn GameSession,
    name: String,
    /// It has no side until the sender takes a seat.
    viewer: Viewer,
    /// Set if it has tried a free seat, and been refused. The seat then stays free.
    is_on_trial: bool,
    /// The other senders who have seats.
    others: BTreeMap<String, Viewer>,
    storage: FileStorage,
    file: String,
}

impl<'a> Sender<'a> {
    pub fn find(
        name: &str,
        session: &'a mut dyn GameSession,
        mut storage: FileStorage,
        game: &str,
    ) -> Outcome<Self> {
        let file = format!("{game}-seats.json");
        let mut others: BTreeMap<String, Viewer> = load(&mut storage, &file)?;
        let people = session.status().people;
        others.retain(|_, viewer| viewer.sides().iter().any(|side| people.contains(side)));

        Ok(Self {
            session,
            name: name.into(),
            viewer: others.remove(name).unwrap_or_default(),
            is_on_trial: false,
            others,
            storage,
            file,
        })
    }

    fn is_seated(&self) -> bool {
        !self.viewer.sides().is_empty()
    }

    /// Where no sender has given a name, all the seats are at one keyboard.
    fn has_every_seat(&self) -> bool {
        self.name.is_empty() && !self.is_seated() && self.others.is_empty()
    }

    /// Any that is on turn comes first.
    fn free_seats(&mut self) -> Vec<usize> {
        let seated = || self.others.values().chain([&self.viewer]);
        let mut players = self.session.view_for(&mut Viewer::spectator()).players;
        players.retain(|it| it.is_person && !seated().any(|by| by.sides().contains(&it.side)));
        players.sort_by_key(|player| !player.is_on_turn);
        players.iter().map(|player| player.side).collect()
    }

    pub fn view(&mut self, language: Language) -> View {
        if self.has_every_seat() {
            return self.session.view_in(language);
        }
        self.viewer.set_language(language);
        self.session.view_for(&mut self.viewer)
    }

    pub fn join(&mut self) {
        if !self.is_seated() {
            self.viewer = Viewer::players(self.free_seats().first().copied());
        }
    }

    /// If the command is refused, the next view's hint says why.
    pub fn obey(&mut self, command: &str, language: Language) {
        let action = self.view(language).command(command);
        if self.has_every_seat() {
            _ = self.session.act(action);
            return;
        }

        // A game that is over, or that nobody has joined, makes way for anyone's next.
        let is_open = self.session.status().is_over || self.others.is_empty();
        let is_newcomers = !self.is_seated() && matches!(action, Action::NewGame(_));
        if is_open && is_newcomers && self.session.act(action.clone()).is_ok() {
            self.others.clear();
            return self.join();
        }

        let was_seated = self.is_seated();
        if !action.is_harmless() {
            self.join();
        }
        let action = self.view(language).command(command);
        if self.session.act_for(&mut self.viewer, action).is_err() {
            self.is_on_trial = !was_seated;
        }

        // Nobody is waited for at a free seat.
        let mut nobody = Viewer::players(self.free_seats());
        _ = self.session.act_for(&mut nobody, Action::Consent(true));
    }

    pub fn save(&mut self) -> Outcome {
        let mut seats = self.others.clone();
        if self.is_seated() && !self.is_on_trial {
            seats.insert(self.name.clone(), self.viewer.clone());
        } else if seats.is_empty() && self.storage.load(&self.file)?.is_none() {
            return Ok(());
        }
        Ok(self
            .storage
            .save(&self.file, &serde_json::to_vec(&seats)?)?)
    }
}

/// Reads a file with something for each sender. It is empty if there is no such file.
pub fn load<T>(storage: &mut FileStorage, file: &str) -> Outcome<BTreeMap<String, T>>
where
    T: serde::de::DeserializeOwned,
{
    let Some(bytes) = storage.load(file)? else {
        return Ok(BTreeMap::new());
    };
    let read = serde_json::from_str(&game_text::decode(&bytes));
    Ok(read.map_err(|error| format!("{file}: {error}"))?)
}
