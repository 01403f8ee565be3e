//! The session of the crate's `game`, for JavaScript. The doc comments become those of its types.

use crate::game;
use crate::json::{from_js, to_js};
use game_session::picture::Spot;
use game_session::view::{Direction, Target};
use game_session::{GameSession, Label, Language, Refused, Storage, StorageError, View};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const WEB_STORAGE: &str = "
/** A place for saves, such as `localStorage`. Either method may throw. */
export interface WebStorage {
    getItem(name: string): string | null | undefined;
    setItem(name: string, text: string): unknown;
}";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "WebStorage")]
    pub type WebStorage;
    #[wasm_bindgen(method, catch, js_name = getItem)]
    fn get_item(this: &WebStorage, name: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(method, catch, js_name = setItem)]
    fn set_item(this: &WebStorage, name: &str, text: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(js_name = String)]
    fn describe(error: JsValue) -> String;
}

impl Storage for WebStorage {
    fn load(&mut self, name: &str) -> Result<Option<Vec<u8>>, StorageError> {
        Ok(self.get_item(name).map_err(cause)?.map(String::into_bytes))
    }

    fn save(&mut self, name: &str, bytes: &[u8]) -> Result<(), StorageError> {
        self.set_item(name, &String::from_utf8_lossy(bytes))
            .map_err(cause)
    }
}

/// A browser's own words for its two errors are in English, and for programmers.
fn cause(error: JsValue) -> StorageError {
    let text = describe(error);
    if text.starts_with("QuotaExceededError") {
        StorageError::full()
    } else if text.starts_with("SecurityError") {
        StorageError::blocked()
    } else {
        StorageError::new(text)
    }
}

/// A game with all that surrounds it. Draw its view, send it actions, and let a `Computer` do its
/// jobs. It saves itself after each step.
#[wasm_bindgen]
pub struct Session {
    session: game::Session<Option<WebStorage>>,
    language: Language,
}

#[wasm_bindgen]
impl Session {
    /// `openSession` makes one.
    #[wasm_bindgen(constructor)]
    pub fn new(storage: Option<WebStorage>, seed: u64) -> Self {
        Self {
            session: game::Session::open_remote(storage, seed),
            language: Language::default(),
        }
    }

    /// The code of the language that it speaks: `en`, `vi` or `de`. It can be set to any locale.
    #[wasm_bindgen(getter)]
    pub fn language(&self) -> String {
        self.language.code().into()
    }

    #[wasm_bindgen(setter)]
    pub fn set_language(&mut self, locale: &str) {
        self.language = Language::from_locale(locale);
    }

    /// Whether there was a save.
    #[wasm_bindgen(getter, js_name = isResumed)]
    pub fn is_resumed(&self) -> bool {
        self.session.is_resumed()
    }

    /// Whether the action `proceed` is due: the computer's roll, say.
    #[wasm_bindgen(getter, js_name = isStepDue)]
    pub fn is_step_due(&mut self) -> bool {
        self.session.status().is_step_due
    }

    /// All that there is to show, with the motions since the last call.
    #[wasm_bindgen(unchecked_return_type = "View")]
    pub fn view(&mut self) -> Result<JsValue, JsError> {
        to_js(&self.session.view_in(self.language))
    }

    /// Does what a player has asked for, or returns the reason why not.
    pub fn act(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Action")] action: &JsValue,
    ) -> Result<Option<String>, JsError> {
        let done = self.session.act(from_js(action)?);
        Ok(self.reason(done))
    }

    /// The thinking that is due, for `Computer.run`, unless it has been handed out.
    #[wasm_bindgen(js_name = nextJob)]
    pub fn next_job(&mut self) -> Result<Option<String>, JsError> {
        let job = self.session.next_job();
        Ok(job.as_ref().map(serde_json::to_string).transpose()?)
    }

    /// Takes a job's answer. Returns `false` if the game has moved on meanwhile.
    pub fn accept(&mut self, answer: &str) -> Result<bool, JsError> {
        Ok(self.session.accept(serde_json::from_str(answer)?))
    }

    /// The choices for a new game.
    #[wasm_bindgen(unchecked_return_type = "Menu")]
    pub fn menu(&self) -> Result<JsValue, JsError> {
        to_js(&self.session.menu(self.language))
    }

    /// How to play.
    #[wasm_bindgen(unchecked_return_type = "Guide")]
    pub fn guide(&self) -> Result<JsValue, JsError> {
        to_js(&self.session.guide(self.language))
    }

    /// The game as a record.
    #[wasm_bindgen(js_name = exportGame, unchecked_return_type = "Export")]
    pub fn export(&self) -> Result<JsValue, JsError> {
        to_js(&self.session.export(self.language))
    }

    /// Goes on from a record, a position or a save, or returns the reason why not.
    #[wasm_bindgen(js_name = importGame)]
    pub fn import(&mut self, text: &str) -> Option<String> {
        let done = self.session.import(text.as_bytes());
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
#[wasm_bindgen(unchecked_return_type = "[string, string][]")]
pub fn labels(locale: &str) -> Result<JsValue, JsError> {
    let language = Language::from_locale(locale);
    let entry = |label: &Label| (label.key(), label.text(language));
    to_js(&Label::ALL.iter().map(entry).collect::<Vec<_>>())
}
