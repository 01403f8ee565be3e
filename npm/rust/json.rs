//! Passes plain data to JavaScript and back, as JSON.

use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = JSON)]
extern "C" {
    fn parse(text: &str) -> JsValue;
    #[wasm_bindgen(catch)]
    fn stringify(value: &JsValue) -> Result<Option<String>, JsValue>;
}

pub fn to_js(value: &impl Serialize) -> Result<JsValue, JsError> {
    Ok(parse(&serde_json::to_string(value)?))
}

pub fn from_js<T: DeserializeOwned>(value: &JsValue) -> Result<T, JsError> {
    let text = stringify(value).ok().flatten();
    Ok(serde_json::from_str(
        &text.ok_or_else(|| JsError::new("expected plain data"))?,
    )?)
}
