//! Saves in the browser's `localStorage`.

use game_session::{Storage, StorageError};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = localStorage, js_name = getItem)]
    fn get_item(name: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(catch, js_namespace = localStorage, js_name = setItem)]
    fn set_item(name: &str, text: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(js_name = String)]
    fn describe(error: JsValue) -> String;
}

pub struct LocalStorage;

impl Storage for LocalStorage {
    fn load(&mut self, name: &str) -> Result<Option<Vec<u8>>, StorageError> {
        Ok(get_item(name).map_err(cause)?.map(String::into_bytes))
    }

    fn save(&mut self, name: &str, bytes: &[u8]) -> Result<(), StorageError> {
        set_item(name, &String::from_utf8_lossy(bytes)).map_err(cause)
    }
}

/// A browser's own words for it are in English, and for programmers.
fn cause(error: JsValue) -> StorageError {
    if describe(error).starts_with("QuotaExceededError") {
        StorageError::full()
    } else {
        StorageError::blocked()
    }
}
