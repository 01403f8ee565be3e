//! Runs the sessions' jobs, for JavaScript. All the networks and the opening book are in here.

use wasm_bindgen::prelude::*;

/// Runs jobs, and keeps the search tables from one to the next.
#[wasm_bindgen]
#[derive(Default)]
pub struct Thinker(game_session::Thinker);

#[wasm_bindgen]
impl Thinker {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes a job as JSON, and gives its answer as JSON.
    pub fn run(&mut self, job: &str) -> Result<String, JsError> {
        let answer = self.0.run(serde_json::from_str(job)?);
        Ok(serde_json::to_string(&answer)?)
    }
}
