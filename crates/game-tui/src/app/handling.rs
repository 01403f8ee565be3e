//! What keys and clicks do.

use super::App;
use crate::canvas::Hit;
use crate::flags::{import, unopened};
use crate::keys::{BUTTON_KEYS, Input, direction_of, is_listed};
use crate::pages::menu::Row;
use crate::pages::sheet::Sheet;
use crate::pages::{Page, edit};
use game_session::view::{Button, Direction, Target};
use game_session::{Action, Export, Label};
use ratatui::crossterm::event::{Event, KeyCode};
use ratatui::layout::Position;
use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

impl App<'_> {
    pub(crate) fn handle(&mut self, event: &Event) {
        let Some(input) = Input::of(event) else {
            return;
        };
        self.message = None;
        self.still_since = None;

        match input {
            Input::Shortcut(key) => self.command(key),
            Input::Click { row, column } => self.click(Position::new(column, row)),
            Input::Key(KeyCode::Esc) => self.command('b'),
            Input::Key(KeyCode::Char(key)) if is_command(key) && !self.takes_text() => {
                self.command(key.to_ascii_lowercase());
            }
            Input::Key(key) => self.press(key),
        }
    }

    pub(super) fn takes_text(&self) -> bool {
        match &self.page {
            Page::Menu(menu) => menu.takes_text(),
            Page::Load(_) => true,
            Page::Game | Page::Sheet(_) => false,
        }
    }

    fn click(&mut self, place: Position) {
        let Some((area, hit)) = self.hits.iter().rfind(|(area, _)| area.contains(place)) else {
            return;
        };
        let row = place.y - area.y;
        let column = place.x - area.x;

        match (hit.clone(), &mut self.page) {
            (Hit::Command(key), _) => self.command(key),
            (Hit::Act(action), _) => self.choose(action),
            (Hit::Board, _) => {
                let spot = self.view.picture.to_text().spot_at(row, column);
                self.choose(self.view.tap(spot).unwrap_or(Action::Tap(spot)));
            }
            (Hit::Line(line, key), Page::Menu(menu)) => {
                menu.selected = line;
                self.press(key);
            }
            (Hit::Line(line, key), Page::Sheet(sheet)) => {
                sheet.selected = line;
                self.press(key);
            }
            (Hit::Line(..), _) => {}
        }
    }

    /// Acts, and puts the cursor on what has been chosen.
    fn choose(&mut self, action: Action) {
        if let Action::Choose(name) = &action {
            self.cursor.clone_from(name);
        }
        self.act(action);
    }

    fn command(&mut self, key: char) {
        match (key, &self.page) {
            ('q', _) => self.has_quit = true,
            ('b', Page::Sheet(sheet)) => self.page = (*sheet.behind).clone(),
            ('b', Page::Menu(_) | Page::Load(_)) => self.page = Page::Game,
            ('?', _) => self.open_sheet(Sheet::guide(&self.session.guide(self.language))),
            ('n', _) => self.open_menu(),
            ('z', Page::Game | Page::Menu(_)) => self.offer_practice(),
            ('e', Page::Game) => self.export(),
            ('l', Page::Game) => self.page = Page::Load(String::new()),
            ('c', Page::Game) => {
                self.shows_chances = !self.shows_chances;
                self.act(Action::Evaluate(self.shows_chances));
            }
            (_, Page::Game) => {
                if let Some((_, name)) = BUTTON_KEYS.iter().find(|(own, _)| *own == key) {
                    self.push_button(name);
                }
            }
            _ => {}
        }
    }

    fn open_sheet(&mut self, mut sheet: Sheet) {
        if let Page::Menu(_) = self.page {
            *sheet.behind = self.page.clone();
        }
        self.page = Page::Sheet(sheet);
    }

    /// The puzzles of each length, an analysis, and setting up a position.
    fn offer_practice(&mut self) {
        let mut buttons = Vec::new();
        for set in self.session.menu(self.language).puzzles {
            let label = format!("{} ({}/{})", set.label, set.solved, set.count);
            buttons.push(Button::new(
                "puzzle",
                &label,
                Action::Puzzle(Some(set.next)),
            ));
        }
        let is_mode = |it: &&Button| it.is_enabled && ["analyse", "set-up"].contains(&&*it.key);
        buttons.extend(self.view.buttons.iter().filter(is_mode).cloned());
        self.open_sheet(Sheet::question(&buttons, self.language));
    }

    /// A button that is not enabled is tried even so, for the reason that the session gives.
    fn push_button(&mut self, name: &str) {
        let mut buttons = self.view.buttons.clone();
        buttons.retain(|button| button.key == name);
        if name == "earlier" {
            buttons.clone_from(&self.view.earlier);
        }
        self.push_one_of(&buttons);
    }

    fn push_one_of(&mut self, buttons: &[Button]) {
        match buttons {
            [] => {}
            [only] if only.question.is_none() || !only.is_enabled => {
                self.confirm(only.action.clone())
            }
            _ => self.open_sheet(Sheet::question(buttons, self.language)),
        }
    }

    /// Acts, and goes to the board. If the action is refused, a menu stays open.
    fn confirm(&mut self, action: Action) {
        let page = std::mem::replace(&mut self.page, Page::Game);
        self.awaits_review = action == Action::Review;
        let refusal = self.act(action);

        if refusal.is_some() {
            self.awaits_review = false;
            if let Page::Menu(_) = page {
                self.page = page;
                self.message = refusal;
            }
        }
    }

    fn press(&mut self, key: KeyCode) {
        // The page may change, so a click must not find what was drawn for this one.
        self.hits.clear();
        match &mut self.page {
            Page::Game => self.press_in_game(key),
            Page::Menu(_) => self.press_in_menu(key),
            Page::Sheet(sheet) if key == KeyCode::Enter => {
                let action = sheet.action();
                self.page = (*sheet.behind).clone();
                if let Some(action) = action {
                    self.confirm(action);
                }
            }
            Page::Sheet(sheet) => sheet.scroll(key),
            Page::Load(name) if key == KeyCode::Enter => {
                let path = PathBuf::from(name.trim().trim_matches(['"', '\'']));
                self.load(&path);
            }
            Page::Load(name) => edit(name, key),
        }
    }

    fn press_in_game(&mut self, key: KeyCode) {
        match key {
            KeyCode::Enter | KeyCode::Char(' ') => {
                let action = match self.target_at_cursor() {
                    _ if self.view.is_step_due => Action::Proceed,
                    Some(target) => target.action(),
                    None if !self.view.dice.is_empty() => Action::Roll,
                    None => return,
                };
                self.choose(action);
            }
            KeyCode::Char(digit @ '0'..='9') if is_listed(&self.view) => {
                let action = match self.view.command(&digit.to_string()) {
                    Action::Play(name) => Action::Choose(name),
                    roll => roll,
                };
                self.choose(action);
            }
            KeyCode::Home => self.push_button("first"),
            KeyCode::PageUp => self.push_button("back"),
            KeyCode::PageDown => self.push_button("forward"),
            KeyCode::End => self.push_button("last"),
            _ => {
                let target = direction_of(key).and_then(|to| self.target_towards(to));
                if let Some(name) = target.map(|target| target.name.clone()) {
                    self.cursor = name;
                }
            }
        }
    }

    fn target_towards(&self, direction: Direction) -> Option<&Target> {
        let here = self.target_at_cursor()?;
        if !is_listed(&self.view) {
            return self.view.target_towards(*here.spots.first()?, direction);
        }

        let stops = self.stops();
        let index = stops.iter().position(|&target| target == here)?;
        let step = match direction {
            Direction::Up | Direction::Left => stops.len() - 1,
            Direction::Down | Direction::Right => 1,
        };
        Some(stops[(index + step) % stops.len()])
    }

    fn press_in_menu(&mut self, key: KeyCode) {
        let Page::Menu(page) = &mut self.page else {
            return;
        };
        match page.press(key) {
            Some(Row::Start) => {
                let label = Label::NewGame.text(self.language);
                let mut start = Button::new("new", label, Action::NewGame(page.menu.choices()));
                start.question = page.menu.question.clone();
                self.push_one_of(&[start]);
            }
            Some(Row::Adjust) => {
                let choices = page.menu.choices();
                self.confirm(Action::Adjust(choices));
            }
            Some(Row::Language) => {
                let count = self.languages.len();
                let now = self.languages.iter().position(|&it| it == self.language);
                let step = if key == KeyCode::Left { count - 1 } else { 1 };
                self.language = self.languages[(now.unwrap_or(0) + step) % count];
                page.reword(self.session.menu(self.language));
                self.refresh();
            }
            _ => {}
        }
    }

    fn load(&mut self, path: &Path) {
        match import(self.session, path, self.language) {
            Ok(()) => self.page = Page::Game,
            Err(message) => self.message = Some(message),
        }
        self.refresh();
    }

    /// Writes the game to a new file in the working folder.
    fn export(&mut self) {
        let Some(export) = self.session.export(self.language) else {
            return;
        };
        let path = unused_path(&export);
        let written =
            File::create_new(&path).and_then(|mut file| file.write_all(export.text.as_bytes()));

        self.message = Some(match written {
            Ok(()) => {
                let opening = Label::Exported.text(self.language);
                let remark = export.remark.unwrap_or_default();
                format!("{opening} {}. {remark}", path.display())
            }
            Err(error) => unopened(&path, &error, self.language),
        });
    }
}

fn is_command(key: char) -> bool {
    key.is_alphabetic() || "?,.".contains(key)
}

/// The export's name with the first number that is free, such as `morris-2.pgn`.
fn unused_path(export: &Export) -> PathBuf {
    let (stem, extension) = export
        .file_name
        .rsplit_once('.')
        .unwrap_or((&export.file_name, "txt"));
    let mut paths = (1..).map(|number| PathBuf::from(format!("{stem}-{number}.{extension}")));
    paths
        .find(|path| path.symlink_metadata().is_err())
        .unwrap_or_default()
}
