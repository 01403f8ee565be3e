//! Typed commands.

use super::{Button, View};
use crate::{Action, Choices};
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

/// No earlier game has this id, so the session says that there is none.
const NO_SUCH_GAME: Action = Action::GoBack(0);

impl View {
    /// What a typed line means, for a chat bot or a plain terminal. Letter case and spacing do not
    /// matter.
    ///
    /// | Line | Action |
    /// |---|---|
    /// | The [key](Button::key) or the label of a button, such as `undo` | The button's |
    /// | `resign` or `draw`, and a player's colour or name | For that player, and not the one on turn |
    /// | `hint` | As `suggest` |
    /// | `roll 4` | Enters the roll of a real die. While there is no move to choose, so does `4` |
    /// | `earlier 2` | Goes back to the last unfinished game but one |
    /// | `show 12` | Shows the game after so many steps |
    /// | `puzzle`, or `puzzle 57` | Starts the next unsolved puzzle, or that one |
    /// | `new`, and any choices of the [menu](crate::Menu), such as `new black=easy clock=5+3` | Starts a game |
    /// | `set`, and any such choices | Adjusts the game in hand |
    /// | Anything else | Plays it as a move |
    ///
    /// ```
    /// use session_core::{Action, View};
    ///
    /// assert_eq!(View::default().command("Show  12"), Action::Show(12));
    /// assert_eq!(View::default().command("d6"), Action::Play("d6".into()));
    /// ```
    #[doc(alias = "parse")]
    pub fn command(&self, line: &str) -> Action {
        let Ok(clean) = game_text::clean(line) else {
            return Action::Play(line.into());
        };
        let (word, rest) = clean.split_once(' ').unwrap_or((&clean, ""));

        let action = match word {
            "new" => Some(Action::NewGame(read_choices(line))),
            "set" if rest == "up" => Some(Action::SetUp),
            "set" => Some(Action::Adjust(read_choices(line))),
            "show" => rest.parse().ok().map(Action::Show),
            "puzzle" if !rest.is_empty() => Some(Action::Puzzle(Some(rest.parse().unwrap_or(0)))),
            "roll" if !rest.is_empty() => Some(Action::EnterRoll(rest.into())),
            "earlier" if !rest.is_empty() => Some(self.earlier_game(rest).unwrap_or(NO_SUCH_GAME)),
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
        // A roll's label is a number, which may also be a move.
        let can_move = self.targets.iter().any(|target| target.is_open);
        let mut buttons = self
            .buttons
            .iter()
            .filter(|it| it.key != "enter-roll" || !can_move);
        if let Some(button) = buttons.find(is_it) {
            return Some(button.action.clone());
        }

        let own = self.players.iter().find(|player| player.is_viewers);
        let side = own.or(self.players.first()).map(|player| player.side);
        match &*key {
            "earlier" => Some(NO_SUCH_GAME),
            "hint" => Some(Action::Suggest),
            "puzzle" => Some(Action::Puzzle(None)),
            "analyse" | "analyze" => Some(Action::Analyse),
            "retry" => Some(Action::Retry),
            "return" => Some(Action::Return),
            "accept" => Some(Action::AcceptDraw),
            "decline" => Some(Action::DeclineDraw),
            "resign" => side.map(Action::Resign),
            "draw" => side.map(Action::OfferDraw),
            _ => None,
        }
    }

    fn earlier_game(&self, number: &str) -> Option<Action> {
        let index = number.parse::<usize>().ok()?.checked_sub(1)?;
        Some(self.earlier.get(index)?.action.clone())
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
