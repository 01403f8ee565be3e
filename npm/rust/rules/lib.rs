//! The positions of both games and their pictures, for JavaScript. The doc comments become those of
//! its types.

#[path = "../json.rs"]
mod json;

use game_session::picture::Picture;
use game_session::{ludo, morris};
use json::{from_js, to_js};
use wasm_bindgen::prelude::*;

/// A position of Morris or of a relative. It never changes. What the rules refuse is thrown, with
/// the reason.
#[wasm_bindgen]
pub struct MorrisPosition(morris_rules::Position);

#[wasm_bindgen]
impl MorrisPosition {
    /// The empty board, under rules such as `lasker,no-flying`, or else the standard ones.
    pub fn start(rules: Option<String>) -> Result<Self, JsError> {
        let rules = rules.as_deref().unwrap_or("standard").parse()?;
        Ok(Self(morris_rules::Position::new(rules)))
    }

    /// Reads a position such as `white=a7,d7 black=b6 hand=7,8 turn=black`.
    pub fn parse(text: &str) -> Result<Self, JsError> {
        Ok(Self(text.parse()?))
    }

    /// Who is to move.
    #[wasm_bindgen(getter, unchecked_return_type = "Colour")]
    pub fn turn(&self) -> String {
        self.0.turn().to_string()
    }

    /// Who has won: nobody after a draw, and `undefined` while the game goes on.
    #[wasm_bindgen(getter, unchecked_return_type = "Colour[] | undefined")]
    pub fn winners(&self) -> Option<Vec<String>> {
        Some(texts(self.0.outcome()?.winner()))
    }

    /// Each has its captures, as in `d6-d5xb4`.
    #[wasm_bindgen(js_name = legalMoves)]
    pub fn legal_moves(&self) -> Vec<String> {
        texts(self.0.legal_moves())
    }

    /// The position after a move.
    pub fn play(&self, mv: &str) -> Result<Self, JsError> {
        Ok(Self(self.0.play(mv.parse()?)?))
    }

    /// The board, for `toSvg` or `toText`.
    #[wasm_bindgen(unchecked_return_type = "Picture")]
    pub fn picture(&self) -> Result<JsValue, JsError> {
        to_js(&morris::Diagram::new(&self.0).picture())
    }

    /// The text that `parse` reads.
    #[wasm_bindgen(js_name = toString)]
    pub fn text(&self) -> String {
        self.0.to_string()
    }
}

/// A position of Ludo or of a traditional race, before the roll. It never changes. What the rules
/// refuse is thrown, with the reason.
#[wasm_bindgen]
pub struct LudoPosition(ludo_rules::Position);

#[wasm_bindgen]
impl LudoPosition {
    /// The start for two to four players, under rules such as `ca-ngua,teams`, or else the standard
    /// ones.
    pub fn start(players: usize, rules: Option<String>) -> Result<Self, JsError> {
        let rules = rules.as_deref().unwrap_or("standard").parse()?;
        Ok(Self(ludo_rules::Position::new(rules, players)?))
    }

    /// Reads a position such as `red=yard,yard,0,14 yellow=yard,3,52,56`.
    pub fn parse(text: &str) -> Result<Self, JsError> {
        Ok(Self(text.parse()?))
    }

    /// Who is to roll.
    #[wasm_bindgen(getter, unchecked_return_type = "Colour")]
    pub fn turn(&self) -> String {
        self.0.turn().to_string()
    }

    /// Who has won, or `undefined` while the game goes on.
    #[wasm_bindgen(getter, unchecked_return_type = "Colour[] | undefined")]
    pub fn winners(&self) -> Option<Vec<String>> {
        Some(texts(self.0.outcome()?.winners().iter()))
    }

    /// The answers to a roll: tokens from `1` to `4`, or else `pass`.
    #[wasm_bindgen(js_name = legalMoves)]
    pub fn legal_moves(&self, roll: f64) -> Result<Vec<String>, JsError> {
        Ok(texts(self.0.legal_moves(roll.to_string().parse()?)))
    }

    /// The position after a roll and its answer.
    pub fn play(&self, roll: f64, mv: &str) -> Result<Self, JsError> {
        Ok(Self(self.0.play(roll.to_string().parse()?, mv.parse()?)?))
    }

    /// The board, for `toSvg` or `toText`.
    #[wasm_bindgen(unchecked_return_type = "Picture")]
    pub fn picture(&self) -> Result<JsValue, JsError> {
        to_js(&ludo::Diagram::new(&self.0).picture())
    }

    /// The text that `parse` reads.
    #[wasm_bindgen(js_name = toString)]
    pub fn text(&self) -> String {
        self.0.to_string()
    }
}

/// A picture as a whole SVG image. Each element has its role and its colour as classes.
#[wasm_bindgen(js_name = toSvg)]
pub fn to_svg(
    #[wasm_bindgen(unchecked_param_type = "Picture")] picture: &JsValue,
) -> Result<String, JsError> {
    Ok(from_js::<Picture>(picture)?.to_svg())
}

/// A picture as lines of text.
#[wasm_bindgen(js_name = toText)]
pub fn to_text(
    #[wasm_bindgen(unchecked_param_type = "Picture")] picture: &JsValue,
) -> Result<String, JsError> {
    Ok(from_js::<Picture>(picture)?.to_text().to_string())
}

fn texts(items: impl IntoIterator<Item: ToString>) -> Vec<String> {
    items.into_iter().map(|item| item.to_string()).collect()
}
