//! A full-screen game: its pages, and what keys and clicks do on each.

use super::Table;
use super::menu::{Entry, Menu};
use crate::Outcome;
use game_session::{Answer, Job, Label, Language, Notice};
use ratatui::crossterm::event::{
    Event, KeyCode, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use ratatui::prelude::*;
use ratatui::widgets::{Paragraph, Wrap};
use std::io::Write;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::{Duration, Instant};

/// How long a move stays in view before the computer rolls.
const PAUSE: Duration = Duration::from_millis(800);

#[derive(Debug)]
enum Page {
    Game,
    Menu(Menu),
    /// From the tip with this index on.
    Help(usize),
}

/// A full-screen game.
#[derive(Debug)]
pub struct App<T> {
    /// The game.
    pub table: T,
    language: Language,
    page: Page,
    /// Shown until the next key or click.
    message: Option<String>,
    answers: (Sender<Answer>, Receiver<Answer>),
    /// When the game last moved on, or `None` if it just has.
    still_since: Option<Instant>,
    quit: bool,
}

impl<T: Table> App<T> {
    /// Opens on the menu or on the game, with any notice from resuming.
    pub fn new(table: T, language: Language, menu: bool, notice: Option<Notice>) -> Self {
        let message = notice.map(|notice| notice.text(language));
        let mut app = Self {
            table,
            language,
            page: Page::Game,
            message,
            answers: channel(),
            still_since: None,
            quit: false,
        };
        if menu {
            app.command('n');
        }
        app
    }

    /// Whether the player has asked to leave.
    pub fn has_quit(&self) -> bool {
        self.quit
    }

    /// Lets the computer get on with its turn. It never waits.
    pub fn tick(&mut self, now: Instant) {
        while let Ok(answer) = self.answers.1.try_recv() {
            self.table.accept(answer);
            self.still_since = None;
        }
        if let Page::Game = self.page {
            if now >= *self.still_since.get_or_insert(now) + PAUSE
                && self.table.step_by_itself(false)
            {
                self.still_since = None;
            }
            let job = self.table.next_job();
            self.think(job);
        }
    }

    fn think(&self, job: Option<Job>) {
        if let Some((job, answers)) = job.map(|job| (job, self.answers.0.clone())) {
            std::thread::spawn(move || answers.send(job.run()));
        }
    }

    /// The buttons of the last line, each with its key.
    fn buttons(&self) -> Vec<(char, String)> {
        let buttons: &[(char, Label)] = match self.page {
            Page::Game => &[
                ('u', Label::Undo),
                ('s', Label::Suggest),
                ('n', Label::NewGame),
                ('e', Label::Export),
                ('?', Label::HowToPlay),
                ('q', Label::Quit),
            ],
            _ => &[
                ('b', Label::Back),
                ('?', Label::HowToPlay),
                ('q', Label::Quit),
            ],
        };
        buttons
            .iter()
            .map(|&(key, label)| {
                (
                    key,
                    format!(
                        "{}:{}  ",
                        key.to_ascii_uppercase(),
                        label.text(self.language)
                    ),
                )
            })
            .collect()
    }

    /// Draws the page in the top left 80 × 24 cells.
    pub fn draw(&self, frame: &mut Frame<'_>) {
        if frame.area().width < 80 || frame.area().height < 24 {
            return frame.render_widget(
                Paragraph::new(Label::TooSmall.text(self.language)).wrap(Wrap { trim: true }),
                frame.area(),
            );
        }
        let (body, language) = (Rect::new(0, 1, 80, 19), self.language);
        frame.render_widget(
            Line::from(T::NAME.text(language)).bold(),
            Rect::new(0, 0, 80, 1),
        );
        let mut status = self
            .message
            .clone()
            .or(self.table.notice(language))
            .map(Line::from)
            .into_iter()
            .collect::<Vec<_>>();
        match &self.page {
            Page::Game => {
                self.table.draw(body, frame.buffer_mut(), language, true);
                status.push(Line::from(self.table.hint(language)).bold());
            }
            Page::Menu(menu) => frame.render_widget(
                Paragraph::new(menu.lines(language)),
                Rect {
                    y: 2,
                    height: 18,
                    ..body
                },
            ),
            Page::Help(first) => {
                let tips = self
                    .table
                    .guide(language)
                    .into_iter()
                    .skip(*first)
                    .flat_map(|[title, text]| {
                        [Line::default(), Line::from(title).bold(), text.into()]
                    });
                frame.render_widget(
                    Paragraph::new(tips.collect::<Vec<_>>()).wrap(Wrap { trim: true }),
                    body,
                );
                status.push("↑ ↓".into());
            }
        }
        frame.render_widget(
            Paragraph::new(status).wrap(Wrap { trim: true }),
            Rect::new(0, 20, 80, 3),
        );
        frame.render_widget(
            Line::from(
                self.buttons()
                    .into_iter()
                    .map(|(_, text)| text)
                    .collect::<String>(),
            ),
            Rect::new(0, 23, 80, 1),
        );
    }

    /// Takes a key or a click.
    pub fn handle(&mut self, event: &Event) {
        let key = match *event {
            Event::Key(key) if key.kind == KeyEventKind::Release => return,
            Event::Key(key) if key.modifiers.contains(KeyModifiers::CONTROL) => match key.code {
                KeyCode::Char('z') => KeyCode::Char('u'),
                KeyCode::Char('c' | 'd') => KeyCode::Char('q'),
                _ => return,
            },
            Event::Key(key) => key.code,
            Event::Mouse(mouse) => match mouse.kind {
                MouseEventKind::Down(MouseButton::Left) => self.click(mouse.column, mouse.row),
                MouseEventKind::ScrollDown => KeyCode::PageDown,
                MouseEventKind::ScrollUp => KeyCode::PageUp,
                _ => return,
            },
            _ => return,
        };
        (self.message, self.still_since) = (None, None);
        match (key, &mut self.page) {
            (KeyCode::Esc, _) => self.command('b'),
            (KeyCode::Char(letter), _) if letter.is_alphabetic() || letter == '?' => {
                self.command(letter.to_ascii_lowercase())
            }
            (_, Page::Game) => self.table.key(key),
            (_, Page::Menu(_)) => self.menu_key(key),
            (KeyCode::Down | KeyCode::PageDown | KeyCode::Char(' '), Page::Help(first)) => {
                *first = (*first + 1).min(self.table.guide(self.language).len().saturating_sub(3))
            }
            (KeyCode::Up | KeyCode::PageUp, Page::Help(first)) => *first = first.saturating_sub(1),
            _ => {}
        }
    }

    /// Acts on a click, or returns the key that it stands for.
    fn click(&mut self, column: u16, row: u16) -> KeyCode {
        let mut cells = self
            .buttons()
            .into_iter()
            .flat_map(|(key, text)| std::iter::repeat_n(key, text.chars().count()));
        match (row, &mut self.page) {
            (23, _) => {
                return cells
                    .nth(column.into())
                    .map_or(KeyCode::Null, KeyCode::Char);
            }
            (1..20, Page::Game) => self.table.click(column, row - 1),
            (2.., Page::Menu(menu)) if usize::from(row - 2) < menu.entries().len() => {
                menu.line = usize::from(row - 2);
                return if column == Menu::VALUE_COLUMN {
                    KeyCode::Left
                } else {
                    KeyCode::Enter
                };
            }
            _ => {}
        }
        KeyCode::Null
    }

    fn command(&mut self, key: char) {
        match (key, &self.page) {
            ('q', _) => self.quit = true,
            ('b', _) => self.page = Page::Game,
            ('?', _) => self.page = Page::Help(0),
            ('n', _) => {
                self.page = Page::Menu(Menu {
                    rows: self.table.menu(self.language),
                    ..Menu::default()
                })
            }
            ('u', Page::Game) => self.table.undo(),
            ('e', Page::Game) => {
                self.message = Some(self.export().unwrap_or_else(|error| error.to_string()))
            }
            ('s', Page::Game) => {
                let job = self.table.suggest();
                self.think(job);
            }
            _ => {}
        }
    }

    fn menu_key(&mut self, key: KeyCode) {
        let Page::Menu(menu) = &mut self.page else {
            return;
        };
        let entries = menu.entries();
        match (key, entries[menu.line]) {
            (KeyCode::Up, _) => menu.line = (menu.line + entries.len() - 1) % entries.len(),
            (KeyCode::Down | KeyCode::Tab, _) => menu.line = (menu.line + 1) % entries.len(),
            (KeyCode::Enter | KeyCode::Char(' '), Entry::Start) => {
                match self.table.start(&menu.choices(), self.language) {
                    Ok(()) => self.page = Page::Game,
                    Err(problem) => self.message = Some(problem.into()),
                }
            }
            (KeyCode::Left | KeyCode::Right | KeyCode::Enter | KeyCode::Char(' '), entry) => {
                match entry {
                    Entry::Start => {}
                    Entry::Game(index) => menu.turn(index, key != KeyCode::Left),
                    Entry::OtherRules => menu.unfolded = !menu.unfolded,
                    Entry::Language => {
                        self.language = if self.language == Language::English {
                            Language::Vietnamese
                        } else {
                            Language::English
                        };
                        menu.reword(self.table.menu(self.language));
                    }
                }
            }
            _ => {}
        }
    }

    /// Writes the record to a new file in the working folder.
    fn export(&self) -> Outcome<String> {
        let mut names =
            (1..).map(|number| format!("{}-{number}.pgn", T::NAME.key().to_lowercase()));
        let name = names
            .find(|name| std::fs::symlink_metadata(name).is_err())
            .unwrap_or_default();
        let written = std::fs::File::create_new(&name)
            .and_then(|mut file| file.write_all(self.table.record().as_bytes()));
        written.map_err(|error| format!("{name}: {error}"))?;
        Ok(format!("{} {name}.", Label::Exported.text(self.language)))
    }
}
