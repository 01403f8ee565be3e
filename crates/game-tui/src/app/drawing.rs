//! What every page has: a title, some lines of status, and the keys.

use super::App;
use crate::canvas::{Canvas, Hit, take_bottom, wrap};
use crate::keys::BUTTON_KEYS;
use crate::pages::{Page, game};
use game_session::Label;
use ratatui::prelude::*;

const LEAST_WIDTH: u16 = 80;
const LEAST_HEIGHT: u16 = 24;
/// The keys and the status each take at least this much, so that the rest stays in place.
const USUAL_LINES: usize = 2;

impl App<'_> {
    pub(crate) fn draw(&mut self, buffer: &mut Buffer) {
        let mut area = buffer.area;
        let mut canvas = Canvas {
            buffer,
            hits: Vec::new(),
        };

        if area.width < LEAST_WIDTH || area.height < LEAST_HEIGHT {
            for line in wrap(Label::TooSmall.text(self.language), area.width) {
                canvas.line(&mut area, &line, Style::new());
            }
        } else {
            canvas.line(&mut area, &self.title(), Style::new().bold());
            self.draw_keys(&mut canvas, &mut area);
            self.draw_status(&mut canvas, &mut area);
            self.draw_page(&mut canvas, area);
        }
        self.hits = canvas.hits;
    }

    fn title(&self) -> String {
        let rules = self.view.rules.iter().map(|rule| &*rule.name);
        let mut parts = vec![&*self.view.title];
        parts.extend(rules.filter(|&name| name != self.view.title));
        parts.join(" · ")
    }

    fn draw_page(&self, canvas: &mut Canvas<'_>, mut area: Rect) {
        if !matches!(self.page, Page::Game) {
            canvas.line(&mut area, "", Style::new());
        }
        match &self.page {
            Page::Game => game::draw(canvas, area, &self.view, self.target_at_cursor()),
            Page::Menu(menu) => menu.draw(canvas, area, self.language),
            Page::Sheet(sheet) => sheet.draw(canvas, area),
            Page::Load(name) => {
                let label = Label::FileName.text(self.language);
                let warning = self.session.menu(self.language).question;
                for text in warning.into_iter().chain([format!("{label}: {name}_")]) {
                    for line in wrap(&text, area.width) {
                        canvas.line(&mut area, &line, Style::new());
                    }
                }
            }
        }
    }

    fn draw_status(&self, canvas: &mut Canvas<'_>, area: &mut Rect) {
        let trouble = self.message.as_deref().or(self.view.notice.as_deref());
        let mut texts = vec![(trouble.unwrap_or_default(), Style::new())];
        match &self.page {
            Page::Game => {
                texts.push((&self.view.hint, Style::new().bold()));
                texts.push((
                    self.view.suggestion.as_deref().unwrap_or_default(),
                    Style::new(),
                ));
            }
            Page::Menu(menu) => texts.push((menu.explanation(), Style::new())),
            Page::Sheet(_) | Page::Load(_) => {}
        }

        let mut lines = Vec::new();
        for (text, style) in texts {
            lines.extend(wrap(text, area.width).into_iter().map(|line| (line, style)));
        }
        let mut status = take_bottom(area, lines.len().max(USUAL_LINES));
        for (line, style) in lines {
            canvas.line(&mut status, &line, style);
        }
    }

    /// The keys that are of use now, with what they do.
    fn keys(&self) -> Vec<(char, &str)> {
        let mut keys = Vec::new();
        let mut own_keys = vec![('b', Label::Back)];
        if let Page::Menu(_) = self.page {
            own_keys.push(('z', Label::Practice));
        }

        if let Page::Game = self.page {
            for (key, name) in BUTTON_KEYS {
                let buttons = self.view.buttons.iter();
                let mut enabled = buttons.filter(|button| button.key == name && button.is_enabled);
                // With several people, a label begins with a name, and the key asks whose.
                let label = enabled.next().and_then(|it| it.label.rsplit(": ").next());
                let edit = || Label::Edit.text(self.language);
                keys.extend(label.map(|label| (key, if name == "edit" { edit() } else { label })));
            }
            own_keys = vec![
                ('c', Label::Chances),
                ('n', Label::NewGame),
                ('z', Label::Practice),
                ('e', Label::Export),
                ('l', Label::Load),
            ];
        }

        own_keys.extend([('?', Label::HowToPlay), ('q', Label::Quit)]);
        keys.extend(
            own_keys
                .into_iter()
                .map(|(key, label)| (key, label.text(self.language))),
        );
        keys
    }

    fn draw_keys(&self, canvas: &mut Canvas<'_>, area: &mut Rect) {
        let mut keys = self.keys();
        if self.takes_text() {
            keys.truncate(1);
        }

        let mut placed = Vec::new();
        let mut next = Position::ORIGIN;
        for (key, label) in keys {
            let text = match key {
                'b' => format!("Esc:{label}"),
                _ => format!("{}:{label}", key.to_ascii_uppercase()),
            };
            let width = text.chars().count() as u16;
            if next.x + width > area.width {
                next = Position::new(0, next.y + 1);
            }
            placed.push((key, text, Rect::new(next.x, next.y, width, 1)));
            next.x += width + 2;
        }

        let lines = take_bottom(area, usize::from(next.y + 1).max(USUAL_LINES));
        for (key, text, mut place) in placed {
            place.y += lines.y;
            canvas.clickable_line(&mut place, &text, Style::new(), Hit::Command(key));
        }
    }
}
