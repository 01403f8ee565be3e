//! Drawing text, and remembering what a click on it does.

use crate::console::printable;
use game_session::Action;
use game_session::picture::Colour;
use game_session::view::Player;
use ratatui::crossterm::event::KeyCode;
use ratatui::prelude::*;

/// What a click on some part of the screen does.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Hit {
    /// As this key does on the game's page.
    Command(char),
    Act(Action),
    /// A tap on the picture, which fills the area.
    Board,
    /// Selects a line of the page, and presses a key there.
    Line(usize, KeyCode),
}

pub(crate) struct Canvas<'a> {
    pub(crate) buffer: &'a mut Buffer,
    /// The later one is on top.
    pub(crate) hits: Vec<(Rect, Hit)>,
}

impl Canvas<'_> {
    /// Writes on the first line of an area, and takes that line from it. Returns the line, which is
    /// empty if there was no room.
    pub(crate) fn line(&mut self, area: &mut Rect, text: &str, style: Style) -> Rect {
        let line = Rect {
            height: area.height.min(1),
            ..*area
        };
        Line::styled(printable(text), style).render(line, self.buffer);
        area.y += line.height;
        area.height -= line.height;
        line
    }

    pub(crate) fn clickable_line(&mut self, area: &mut Rect, text: &str, style: Style, hit: Hit) {
        let line = self.line(area, text, style);
        self.hits.push((line, hit));
    }
}

/// Takes up to so many lines from the bottom of an area.
pub(crate) fn take_bottom(area: &mut Rect, lines: usize) -> Rect {
    let height = lines.min(area.height.into()) as u16;
    area.height -= height;
    Rect::new(area.x, area.bottom(), area.width, height)
}

/// Breaks text into lines at its spaces. A word that is longer than a line is cut.
pub(crate) fn wrap(text: &str, width: u16) -> Vec<String> {
    let width = usize::from(width.max(1));
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        let letters: Vec<char> = word.chars().collect();
        match lines.last_mut() {
            Some(line) if line.chars().count() + 1 + letters.len() <= width => {
                line.push(' ');
                line.push_str(word);
            }
            _ => lines.extend(letters.chunks(width).map(String::from_iter)),
        }
    }
    lines
}

/// The mark of the line that is selected.
pub(crate) fn pointer(is_selected: bool) -> char {
    if is_selected { '>' } else { ' ' }
}

pub(crate) fn emphasis(is_selected: bool) -> Style {
    if is_selected {
        Style::new().bold()
    } else {
        Style::new()
    }
}

/// Black and white must show on a terminal of either colour.
pub(crate) fn style_of(colour: Option<Colour>) -> Style {
    Style::new().fg(match colour {
        Some(Colour::White | Colour::Yellow) => Color::LightYellow,
        Some(Colour::Black) => Color::LightCyan,
        Some(Colour::Red) => Color::LightRed,
        Some(Colour::Green) => Color::LightGreen,
        Some(Colour::Blue) => Color::LightBlue,
        Some(Colour::Orange) => Color::Yellow,
        Some(Colour::Purple) => Color::LightMagenta,
        _ => Color::Reset,
    })
}

/// Who a player is, and how things stand.
pub(crate) fn player_lines(player: &Player) -> [String; 2] {
    let pointer = pointer(player.is_on_turn);
    let title = format!("{pointer} {} {}", player.piece.glyph, player.title);

    let chance = player
        .chance
        .map(|chance| format!("{:.0}%", 100.0 * chance));
    let mut facts: Vec<String> = [player.clock(), Some(player.status.clone()), chance]
        .into_iter()
        .flatten()
        .collect();
    facts.retain(|fact| !fact.is_empty());
    [title, format!("    {}", facts.join("  "))]
}
