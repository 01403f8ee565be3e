//! A page of paragraphs, of which some can be chosen.

use super::Page;
use crate::canvas::{Canvas, Hit, emphasis, pointer, wrap};
use game_session::view::{Button, Review};
use game_session::{Action, Guide, Label, Language, View};
use ratatui::crossterm::event::KeyCode;
use ratatui::prelude::*;

/// The characters of a plot of one line, from a chance of 0 to one of 1.
const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
const PLOT_WIDTH: usize = 72;

#[derive(Clone, Debug)]
struct Item {
    heading: Option<String>,
    text: String,
    action: Option<Action>,
}

impl Item {
    fn plain(text: &str) -> Self {
        Self {
            heading: None,
            text: text.into(),
            action: None,
        }
    }

    fn headed(heading: &str, text: &str) -> Self {
        Self {
            heading: Some(heading.into()),
            ..Self::plain(text)
        }
    }

    fn choice(text: &str, action: Action) -> Self {
        Self {
            action: Some(action),
            ..Self::plain(text)
        }
    }

    fn lines(&self, width: u16) -> Vec<String> {
        let mut lines: Vec<String> = self.heading.clone().into_iter().collect();
        lines.extend(wrap(&self.text, width));
        lines.push(String::new());
        lines
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Sheet {
    items: Vec<Item>,
    pub(crate) selected: usize,
    /// The page to go back to, if nothing is chosen or the choice is refused.
    pub(crate) behind: Box<Page>,
}

impl Sheet {
    fn new(items: Vec<Item>) -> Self {
        Self {
            items,
            selected: 0,
            behind: Box::new(Page::Game),
        }
    }

    pub(crate) fn guide(guide: &Guide) -> Self {
        let pages = guide.pages.iter();
        let mut items = vec![Item::plain(&guide.about)];
        items.extend(pages.map(|page| Item::headed(&page.title, &page.text)));
        Self::new(items)
    }

    pub(crate) fn review(review: &Review, view: &View) -> Self {
        let mut items = Vec::new();
        for (verdict, player) in review.verdicts.iter().zip(&view.players) {
            let heading = format!("{} {}", player.piece.glyph, plot(&verdict.course));
            items.push(Item::headed(&heading, &verdict.text));
        }
        for mistake in &review.mistakes {
            items.push(Item::choice(&mistake.text, Action::Show(mistake.step)));
        }
        Self::new(items)
    }

    /// Asks which of some buttons is meant, if any. An Enter too many chooses none.
    pub(crate) fn question(buttons: &[Button], language: Language) -> Self {
        let mut items = Vec::new();
        if let [only] = buttons {
            items.extend(only.question.as_deref().map(|text| Item::headed(text, "")));
        }
        for button in buttons {
            items.push(Item::choice(&button.label, button.action.clone()));
        }
        items.push(Item::plain(Label::Cancel.text(language)));

        Self {
            selected: items.len() - 1,
            ..Self::new(items)
        }
    }

    pub(crate) fn action(&self) -> Option<Action> {
        self.items[self.selected].action.clone()
    }

    pub(crate) fn scroll(&mut self, key: KeyCode) {
        let last = self.items.len() - 1;
        self.selected = match key {
            KeyCode::Up | KeyCode::PageUp => self.selected.saturating_sub(1),
            KeyCode::Down | KeyCode::PageDown | KeyCode::Char(' ') => last.min(self.selected + 1),
            KeyCode::Home => 0,
            KeyCode::End => last,
            _ => self.selected,
        };
    }

    pub(crate) fn draw(&self, canvas: &mut Canvas<'_>, mut area: Rect) {
        let width = area.width.saturating_sub(2);
        let paragraphs: Vec<Vec<String>> = self.items.iter().map(|it| it.lines(width)).collect();

        // The page begins as early as leaves the selected item in view.
        let height_from = |first: &usize| paragraphs[*first..=self.selected].concat().len();
        let fits = |first: &usize| height_from(first) <= area.height.into();
        let first = (0..self.selected).find(fits).unwrap_or(self.selected);

        for (index, lines) in paragraphs.iter().enumerate().skip(first) {
            let item = &self.items[index];
            for (row, line) in lines.iter().enumerate() {
                let text = format!("{} {line}", pointer(index == self.selected && row == 0));
                let style = emphasis(row == 0 && item.heading.is_some());
                let key = if item.heading.is_some() {
                    KeyCode::Null
                } else {
                    KeyCode::Enter
                };
                canvas.clickable_line(&mut area, &text, style, Hit::Line(index, key));
            }
        }
    }
}

fn plot(course: &[f32]) -> String {
    let width = course.len().min(PLOT_WIDTH);
    let bar = |column: usize| {
        let step = column * (course.len() - 1) / (width - 1).max(1);
        let height = (course[step] * BARS.len() as f32) as usize;
        BARS[height.min(BARS.len() - 1)]
    };
    (0..width).map(bar).collect()
}
