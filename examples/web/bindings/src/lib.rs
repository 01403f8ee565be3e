//! `GameSession`, for JavaScript. Each method is the trait's, with its data as JSON.

mod storage;

use game_session::picture::Spot;
use game_session::view::{Direction, Target};
use game_session::{GameSession, Label, Language, Refused, View};
use serde::Serialize;
use storage::LocalStorage;
use wasm_bindgen::prelude::*;

/// One game, saved in the browser's storage.
#[wasm_bindgen]
pub struct Session {
    session: Box<dyn GameSession>,
    language: Language,
    /// Whether there was a save.
    #[wasm_bindgen(readonly, js_name = isResumed)]
    pub is_resumed: bool,
}

#[wasm_bindgen]
impl Session {
    /// Opens `morris` or `ludo`, if the module has that game.
    #[wasm_bindgen(constructor)]
    pub fn new(game: &str, seed: u64) -> Result<Self, JsError> {
        let (is_resumed, session): (bool, Box<dyn GameSession>) = match game {
            #[cfg(feature = "morris")]
            "morris" => {
                let session = game_session::morris::Session::open_remote(LocalStorage, seed);
                (session.is_resumed(), Box::new(session))
            }
            #[cfg(feature = "ludo")]
            "ludo" => {
                let session = game_session::ludo::Session::open_remote(LocalStorage, seed);
                (session.is_resumed(), Box::new(session))
            }
            _ => return Err(JsError::new("the module has no such game")),
        };
        Ok(Self {
            session,
            language: Language::default(),
            is_resumed,
        })
    }

    #[wasm_bindgen(js_name = setLanguage)]
    pub fn set_language(&mut self, locale: &str) {
        self.language = Language::from_locale(locale);
    }

    pub fn view(&mut self) -> Result<String, JsError> {
        json(&self.session.view_in(self.language))
    }

    /// Returns the reason, if the action is refused.
    pub fn act(&mut self, action: &str) -> Result<Option<String>, JsError> {
        let done = self.session.act(serde_json::from_str(action)?);
        Ok(self.reason(done))
    }

    #[wasm_bindgen(js_name = nextJob)]
    pub fn next_job(&mut self) -> Result<Option<String>, JsError> {
        self.session.next_job().as_ref().map(json).transpose()
    }

    pub fn accept(&mut self, answer: &str) -> Result<bool, JsError> {
        Ok(self.session.accept(serde_json::from_str(answer)?))
    }

    pub fn menu(&self) -> Result<String, JsError> {
        json(&self.session.menu(self.language))
    }

    pub fn guide(&self) -> Result<String, JsError> {
        json(&self.session.guide(self.language))
    }

    #[wasm_bindgen(js_name = exportGame)]
    pub fn export(&self) -> Result<String, JsError> {
        json(&self.session.export(self.language))
    }

    /// Returns the reason, if the file is refused.
    #[wasm_bindgen(js_name = importGame)]
    pub fn import(&mut self, file: &str) -> Option<String> {
        let done = self.session.import(file.as_bytes());
        self.reason(done)
    }

    fn reason(&self, done: Result<(), Refused>) -> Option<String> {
        done.err().map(|refused| refused.text(self.language))
    }
}

/// The index of the spot that an arrow key leads to from another. The spots are given as x, y, x, y
/// and so on.
#[wasm_bindgen(js_name = spotTowards)]
pub fn spot_towards(spots: &[f32], from: usize, direction: &str) -> Option<usize> {
    let direction = match direction {
        "up" => Direction::Up,
        "down" => Direction::Down,
        "left" => Direction::Left,
        _ => Direction::Right,
    };
    let target = |xy: &[f32]| Target::new("", "", vec![Spot::new(xy[0], xy[1])]);
    let mut view = View::default();
    view.targets = spots.chunks_exact(2).map(target).collect();

    let found = view.target_towards(view.targets.get(from)?.spots[0], direction)?;
    view.targets.iter().position(|target| target == found)
}

/// Each label's key, and its wording.
#[wasm_bindgen]
pub fn labels(locale: &str) -> Result<String, JsError> {
    let language = Language::from_locale(locale);
    let entry = |label: &Label| (label.key(), label.text(language));
    json(&Label::ALL.iter().map(entry).collect::<Vec<_>>())
}

fn json(value: &impl Serialize) -> Result<String, JsError> {
    Ok(serde_json::to_string(value)?)
}
