//! The sessions, for JavaScript. Commands go in as short strings, and all there is to draw comes
//! out as JSON.

mod ludo;
mod morris;
mod storage;

use game_session::{Job, Label, Language};
use morris_rules::RecordError;
use serde_json::{Map, Value, json};
use wasm_bindgen::prelude::*;

/// What the page needs from either game.
trait Table {
    /// Carries out a command. A refused one shows in the hint, so it is no error here.
    fn act(&mut self, command: &str, argument: &str) -> Result<(), JsError>;
    fn start(&mut self, choices: &Value, language: Language) -> Result<(), JsError>;
    fn job(&mut self, suggestion: bool) -> Option<Job>;
    fn view(&self, language: Language) -> Value;
    fn menu(&self, language: Language) -> Vec<Value>;
    fn guide(&self, language: Language) -> Vec<Value>;
    fn record(&self) -> String;
    fn load(&mut self, file: &[u8]) -> Result<(), RecordError>;
}

/// One game, saved in the browser's storage.
#[wasm_bindgen]
pub struct Game(Box<dyn Table>);

#[wasm_bindgen]
impl Game {
    /// Opens `morris` or `ludo`.
    #[wasm_bindgen(constructor)]
    pub fn new(name: &str, seed: u64) -> Self {
        let storage = storage::LocalStorage;
        Self(match name {
            "ludo" => Box::new(game_session::ludo::Session::open(storage, seed)),
            _ => Box::new(game_session::morris::Session::open(storage, seed)),
        })
    }

    /// Carries out a command.
    pub fn act(&mut self, command: &str, argument: &str) -> Result<(), JsError> {
        self.0.act(command, argument)
    }

    /// Starts a game from a JSON object with the value of each field of the menu.
    pub fn start(&mut self, choices: &str, language: &str) -> Result<(), JsError> {
        self.0.start(
            &serde_json::from_str(choices)?,
            Language::from_locale(language),
        )
    }

    /// The computer's job or a suggestion's, as JSON for [`think`].
    pub fn job(&mut self, suggestion: bool) -> Option<String> {
        serde_json::to_string(&self.0.job(suggestion)?).ok()
    }

    /// All there is to draw.
    pub fn view(&self, language: &str) -> String {
        self.0.view(Language::from_locale(language)).to_string()
    }

    /// The fields of the menu for a new game.
    pub fn menu(&self, language: &str) -> String {
        Value::from(self.0.menu(Language::from_locale(language))).to_string()
    }

    /// The tips of the how-to-play page, each with a picture.
    pub fn guide(&self, language: &str) -> String {
        Value::from(self.0.guide(Language::from_locale(language))).to_string()
    }

    /// The game as a record.
    pub fn record(&self) -> String {
        self.0.record()
    }

    /// Goes on from the first game in a file.
    pub fn load(&mut self, file: &[u8], language: &str) -> Result<(), JsError> {
        let in_words = |error| Language::from_locale(language).record_error(&error);
        self.0
            .load(file)
            .map_err(|error| JsError::new(&in_words(error)))
    }
}

/// Runs a job, in a worker.
#[wasm_bindgen]
pub fn think(job: &str) -> Result<String, JsError> {
    Ok(serde_json::to_string(
        &serde_json::from_str::<Job>(job)?.run(),
    )?)
}

/// Every label, by its key.
#[wasm_bindgen]
pub fn labels(language: &str) -> String {
    let entry = |label: &Label| {
        (
            label.key().into(),
            label.text(Language::from_locale(language)).into(),
        )
    };
    Value::Object(Label::ALL.iter().map(entry).collect::<Map<_, _>>()).to_string()
}

/// A field of the menu. With no options it is a checkbox. A `rare` one is folded away.
fn field(
    name: impl ToString,
    label: &str,
    value: impl ToString,
    options: Vec<(String, String)>,
    rare: bool,
) -> Value {
    json!({ "name": name.to_string(), "label": label, "value": value.to_string(), "options": options, "rare": rare })
}

fn options<T: ToString + Copy>(
    values: &[T],
    label: impl Fn(T) -> &'static str,
) -> Vec<(String, String)> {
    values
        .iter()
        .map(|&value| (value.to_string(), label(value).into()))
        .collect()
}
