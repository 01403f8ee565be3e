//! Typed commands.

use super::{Button, View};
use crate::{Action, Choices};
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

impl View {
    /// What a typed line means, for a chat bot or a plain terminal. Letter case and spacing do not
    /// matter.
    ///
    /// | Line | Action |
    /// |---|---|
    /// | The [key](Button::key) or the label of a button, such as `undo` or `đi lại` | The button's |
    /// | `resign` or `draw`, and a player's colour or name | For that player, and not the one on turn |
    /// | `hint` | As `suggest` |
    /// | `show 12` | Shows the game after so many steps |
    /// | `new`, and any choices of the [menu](crate::Menu), such as `new black=easy clock=5+3` | Starts a game |
    /// | `set`, and any such choices | Adjusts the game in hand |
    /// | Anything else | Plays it as a move |
    ///
    /// ```
    /// # #[cfg(feature = "morris")] {
    /// use game_session::{Action, GameSession, Language};
    ///
    /// let view = game_session::morris::Session::open((), 1).view_in(Language::Vietnamese);
    /// assert_eq!(view.command("Xin  thua"), Action::Resign(0));
    /// assert_eq!(view.command("d6"), Action::Play("d6".into()));
    /// # }
    /// ```
    #[doc(alias = "parse")]
    pub fn command(&self, line: &str) -> Action {
        let Ok(clean) = game_text::clean(line) else {
            return Action::Play(line.into());
        };
        let (word, rest) = clean.split_once(' ').unwrap_or((&clean, ""));

        let action = match word {
            "new" => Some(Action::NewGame(read_choices(line))),
            "set" => Some(Action::Adjust(read_choices(line))),
            "show" => rest.parse().ok().map(Action::Show),
            "resign" if !rest.is_empty() => self.side_called(rest).map(Action::Resign),
            "draw" if !rest.is_empty() => self.side_called(rest).map(Action::OfferDraw),
            _ => self.action_called(&clean),
        };
        action.unwrap_or_else(|| Action::Play(clean.to_string()))
    }

    /// The action of a button. Those that are not always there are known by their keys even so, so
    /// that the session can say why it refuses them.
    fn action_called(&self, name: &str) -> Option<Action> {
        let key = name.replace(' ', "-");
        let label = name.to_lowercase();
        let is_it = |button: &&Button| button.key == key || button.label.to_lowercase() == label;
        if let Some(button) = self.buttons.iter().find(is_it) {
            return Some(button.action.clone());
        }

        match &*key {
            "hint" => Some(Action::Suggest),
            "accept" => Some(Action::AcceptDraw),
            "decline" => Some(Action::DeclineDraw),
            "resign" => Some(Action::Resign(self.players.first()?.side)),
            "draw" => Some(Action::OfferDraw(self.players.first()?.side)),
            _ => None,
        }
    }

    fn side_called(&self, name: &str) -> Option<usize> {
        let player = self.players.iter().find(|player| {
            let has_colour = name
                .parse()
                .ok()
                .is_some_and(|colour| player.piece.colour == Some(colour));
            has_colour || player.name.to_lowercase() == name.to_lowercase()
        });
        Some(player?.side)
    }
}

/// Reads what follows the first word. Each choice is `key=value`, or a key alone to turn a switch
/// on. A name runs up to the next `key=`, so it may have spaces.
fn read_choices(line: &str) -> Choices {
    let parts = line.split('=').map(str::trim);
    let line = parts.collect::<Vec<_>>().join("=");

    let mut pairs: Vec<(&str, String)> = Vec::new();
    for word in line.split_whitespace().skip(1) {
        match (word.split_once('='), pairs.last_mut()) {
            (Some((key, value)), _) => pairs.push((key, value.into())),
            (None, Some((key, name))) if key.to_lowercase().ends_with("-name") => {
                *name = format!("{name} {word}");
            }
            (None, _) => pairs.push((word, "yes".into())),
        }
    }
    pairs.into_iter().collect()
}
