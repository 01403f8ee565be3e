//! The menu for a new game: rows of choices, with the rarer ones folded away.

use super::edit;
use crate::canvas::{Canvas, Hit, emphasis, pointer};
use game_session::{Field, Input, Label, Language, Menu, Section};
use ratatui::crossterm::event::KeyCode;
use ratatui::prelude::*;

/// The column at which a row's value starts.
const VALUE_COLUMN: u16 = 36;
const FOLDS: [(Section, Label); 2] = [
    (Section::Names, Label::Names),
    (Section::Rules, Label::OtherRules),
];

/// A line of the menu.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Row {
    Start,
    /// Gives the game in hand to the chosen players.
    Adjust,
    /// The field with this index.
    Field(usize),
    Language,
    Fold(Section, Label),
}

#[derive(Clone, Debug)]
pub(crate) struct MenuPage {
    pub(crate) menu: Menu,
    pub(crate) selected: usize,
    unfolded: Option<Section>,
}

impl MenuPage {
    pub(crate) fn new(menu: Menu) -> Self {
        Self {
            menu,
            selected: 0,
            unfolded: None,
        }
    }

    /// Takes the wording of another menu, and keeps what is chosen.
    pub(crate) fn reword(&mut self, mut menu: Menu) {
        for (field, old) in menu.fields.iter_mut().zip(&self.menu.fields) {
            field.value.clone_from(&old.value);
        }
        self.menu = menu;
    }

    fn rows(&self) -> Vec<Row> {
        let mut rows = vec![Row::Start];
        rows.extend(self.rows_in(Section::Main));
        rows.push(Row::Language);

        for (section, label) in FOLDS {
            let fields = self.rows_in(section);
            if !fields.is_empty() {
                rows.push(Row::Fold(section, label));
            }
            if self.unfolded == Some(section) {
                rows.extend(fields);
            }
        }

        let is_under_way = self.menu.question.is_some();
        rows.extend(is_under_way.then_some(Row::Adjust));
        rows
    }

    fn rows_in(&self, section: Section) -> Vec<Row> {
        let indices = 0..self.menu.fields.len();
        let in_section = indices.filter(|&index| self.menu.fields[index].section == section);
        in_section.map(Row::Field).collect()
    }

    pub(crate) fn row(&self) -> Row {
        self.rows()[self.selected]
    }

    fn field(&self) -> Option<&Field> {
        match self.row() {
            Row::Field(index) => Some(&self.menu.fields[index]),
            _ => None,
        }
    }

    /// Whether letters go into a field, and are no commands.
    pub(crate) fn takes_text(&self) -> bool {
        self.field().is_some_and(|field| field.input == Input::Text)
    }

    /// What the selected value means.
    pub(crate) fn explanation(&self) -> &str {
        let Some(field) = self.field() else {
            return "";
        };
        if let Input::List(offers) = &field.input
            && let Some(offer) = offers.iter().find(|offer| offer.value == field.value)
            && !offer.explanation.is_empty()
        {
            return &offer.explanation;
        }
        &field.explanation
    }

    /// Takes a key. Returns the row that it has pressed, if that is not the menu's own business.
    pub(crate) fn press(&mut self, key: KeyCode) -> Option<Row> {
        let count = self.rows().len();
        let is_enter = matches!(key, KeyCode::Enter | KeyCode::Char(' '));
        let is_turn = is_enter || matches!(key, KeyCode::Left | KeyCode::Right);

        match (key, self.row()) {
            (KeyCode::Up | KeyCode::BackTab, _) => {
                self.selected = (self.selected + count - 1) % count
            }
            (KeyCode::Down | KeyCode::Tab, _) => self.selected = (self.selected + 1) % count,
            (_, Row::Field(index)) if self.takes_text() => {
                edit(&mut self.menu.fields[index].value, key)
            }
            (KeyCode::Left, Row::Field(index)) => self.menu.fields[index].turn(-1),
            (_, Row::Field(index)) if is_turn => self.menu.fields[index].turn(1),
            (_, fold @ Row::Fold(section, _)) if is_turn => {
                self.unfolded = Some(section).filter(|_| self.unfolded != Some(section));
                self.selected = self.rows().iter().position(|&row| row == fold).unwrap_or(0);
            }
            (_, Row::Language) if is_turn => return Some(Row::Language),
            (_, row @ (Row::Start | Row::Adjust)) if is_enter => return Some(row),
            _ => {}
        }
        None
    }

    pub(crate) fn draw(&self, canvas: &mut Canvas<'_>, mut area: Rect, language: Language) {
        // The line after the selected one stays in view, to show that there is more.
        let rows = self.rows();
        let end = (self.selected + 2).min(rows.len());
        let first = end.saturating_sub(area.height.into());

        for (index, &row) in rows.iter().enumerate().skip(first) {
            let is_selected = index == self.selected;
            let text = format!("{} {}", pointer(is_selected), self.text(row, language));
            let line = canvas.line(&mut area, &text, emphasis(is_selected));

            let left_arrow = Rect::new(line.x + VALUE_COLUMN, line.y, 1, line.height);
            canvas.hits.push((line, Hit::Line(index, KeyCode::Enter)));
            canvas
                .hits
                .push((left_arrow, Hit::Line(index, KeyCode::Left)));
        }
    }

    fn text(&self, row: Row, language: Language) -> String {
        let width = usize::from(VALUE_COLUMN) - 2;
        match row {
            Row::Start => format!("[ {} ]", Label::Start.text(language)),
            Row::Adjust => format!("[ {} ]", Label::Adjust.text(language)),
            Row::Language => {
                let label = Label::Language.text(language);
                format!("{label:width$}< {} >", language.name())
            }
            Row::Fold(section, label) => {
                let sign = if self.unfolded == Some(section) {
                    '-'
                } else {
                    '+'
                };
                format!("{sign} {}", label.text(language))
            }
            Row::Field(index) => {
                let field = &self.menu.fields[index];
                let value = field.value_name(language);
                match field.input {
                    Input::Text => format!("{:width$}  {value}_", field.label),
                    _ => format!("{:width$}< {value} >", field.label),
                }
            }
        }
    }
}
