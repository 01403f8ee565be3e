//! Which key does what.

use game_session::View;
use game_session::view::{Direction, Target};
use ratatui::crossterm::event::{Event, KeyCode, KeyEventKind, KeyModifiers, MouseEventKind};

/// The key of each of a view's buttons.
pub(crate) const BUTTON_KEYS: [(char, &str); 19] = [
    ('y', "accept"),
    ('o', "decline"),
    ('t', "reload"),
    ('k', "overwrite"),
    ('b', "return"),
    ('f', "puzzle"),
    ('j', "edit"),
    ('m', "next-mistake"),
    ('a', "retry"),
    ('u', "undo"),
    ('r', "redo"),
    ('s', "suggest"),
    (',', "back"),
    ('.', "forward"),
    ('p', "play-on"),
    ('v', "review"),
    ('x', "resign"),
    ('d', "draw"),
    ('g', "earlier"),
];

/// What the player has done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Input {
    Key(KeyCode),
    /// A key with Ctrl, which is a command even while text is being typed.
    Shortcut(char),
    Click {
        row: u16,
        column: u16,
    },
}

impl Input {
    pub(crate) fn of(event: &Event) -> Option<Self> {
        match *event {
            Event::Key(key) if key.kind == KeyEventKind::Release => None,
            // On Windows, AltGr is Ctrl and Alt, and types a character.
            Event::Key(key) if key.modifiers - KeyModifiers::SHIFT == KeyModifiers::CONTROL => {
                match key.code {
                    KeyCode::Char('z') => Some(Self::Shortcut('u')),
                    KeyCode::Char('y' | 'Z') => Some(Self::Shortcut('r')),
                    KeyCode::Char('c' | 'd') => Some(Self::Shortcut('q')),
                    _ => None,
                }
            }
            Event::Key(key) => Some(Self::Key(key.code)),
            Event::Mouse(mouse) => match mouse.kind {
                MouseEventKind::Down(_) => Some(Self::Click {
                    row: mouse.row,
                    column: mouse.column,
                }),
                MouseEventKind::ScrollDown => Some(Self::Key(KeyCode::PageDown)),
                MouseEventKind::ScrollUp => Some(Self::Key(KeyCode::PageUp)),
                _ => None,
            },
            _ => None,
        }
    }
}

pub(crate) fn direction_of(key: KeyCode) -> Option<Direction> {
    match key {
        KeyCode::Up => Some(Direction::Up),
        KeyCode::Down => Some(Direction::Down),
        KeyCode::Left => Some(Direction::Left),
        KeyCode::Right => Some(Direction::Right),
        _ => None,
    }
}

/// Whether the targets are a list: each has a number as its name, or has no place on the board. The
/// arrow keys then go through them in order, and a digit chooses one.
pub(crate) fn is_listed(view: &View) -> bool {
    let is_entry = |target: &Target| target.name.parse::<u8>().is_ok() || target.spots.is_empty();
    view.targets.iter().all(is_entry)
}

/// The targets to list beside the board: those that the board does not tell all about.
pub(crate) fn listed(view: &View) -> impl Iterator<Item = &Target> {
    let is_listed = is_listed(view);
    let says_more = move |it: &&Target| it.spots.is_empty() || (is_listed && it.label != it.name);
    view.targets
        .iter()
        .filter(|it| it.is_open)
        .filter(says_more)
}
