//! The menu for a new game: rows of choices, with the rarer ones folded away.

use game_session::{Label, Language};
use ratatui::prelude::*;

/// One choice of a menu.
#[derive(Clone, Debug)]
pub struct Row {
    name: &'static str,
    values: Vec<String>,
    chosen: usize,
    folded: bool,
}

impl Row {
    /// A choice among named values, with `current` chosen.
    pub fn new<T: Copy + PartialEq, N: ToString>(
        name: &'static str,
        values: &[T],
        current: T,
        describe: impl Fn(T) -> N,
    ) -> Self {
        let chosen = values
            .iter()
            .position(|&value| value == current)
            .unwrap_or(0);
        Self {
            name,
            values: values
                .iter()
                .map(|&value| describe(value).to_string())
                .collect(),
            chosen,
            folded: false,
        }
    }

    /// A choice between no and yes.
    pub fn switch(name: &'static str, on: bool, language: Language) -> Self {
        Self::new(name, &[false, true], on, |on| {
            if on { Label::Yes } else { Label::No }.text(language)
        })
    }

    /// Shows the row only under "Other rules".
    #[must_use]
    pub fn folded(self) -> Self {
        Self {
            folded: true,
            ..self
        }
    }
}

/// What a line of the menu does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Entry {
    Start,
    /// The game's row with this index.
    Game(usize),
    Language,
    OtherRules,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Menu {
    pub(super) rows: Vec<Row>,
    pub(super) line: usize,
    pub(super) unfolded: bool,
}

impl Menu {
    /// The column at which a row's value starts.
    pub(super) const VALUE_COLUMN: u16 = 36;

    pub(super) fn entries(&self) -> Vec<Entry> {
        let rows = |folded: bool| {
            (0..self.rows.len())
                .filter(move |&index| self.rows[index].folded == folded)
                .map(Entry::Game)
        };
        let usual = [Entry::Start]
            .into_iter()
            .chain(rows(false))
            .chain([Entry::Language, Entry::OtherRules]);
        usual.chain(rows(true).filter(|_| self.unfolded)).collect()
    }

    /// The index of each row's value.
    pub(super) fn choices(&self) -> Vec<usize> {
        self.rows.iter().map(|row| row.chosen).collect()
    }

    pub(super) fn turn(&mut self, index: usize, forwards: bool) {
        let row = &mut self.rows[index];
        row.chosen =
            (row.chosen + if forwards { 1 } else { row.values.len() - 1 }) % row.values.len();
    }

    /// Takes the wording of other rows, and keeps what is chosen.
    pub(super) fn reword(&mut self, rows: Vec<Row>) {
        self.rows = rows
            .into_iter()
            .zip(self.choices())
            .map(|(row, chosen)| Row { chosen, ..row })
            .collect();
    }

    pub(super) fn lines(&self, language: Language) -> Vec<Line<'static>> {
        let line = |(number, entry)| {
            let pair = |name: &str, value: &str| {
                format!(
                    "{name:width$}< {value} >",
                    width = usize::from(Self::VALUE_COLUMN) - 2
                )
            };
            let text = match entry {
                Entry::Start => format!("[ {} ]", Label::Start.text(language)),
                Entry::Game(index) => pair(
                    self.rows[index].name,
                    &self.rows[index].values[self.rows[index].chosen],
                ),
                Entry::Language => pair(Label::Language.text(language), language.name()),
                Entry::OtherRules => format!(
                    "{} {}",
                    if self.unfolded { '-' } else { '+' },
                    Label::OtherRules.text(language)
                ),
            };
            if number == self.line {
                Line::from(format!("> {text}")).bold()
            } else {
                Line::from(format!("  {text}"))
            }
        };
        self.entries().into_iter().enumerate().map(line).collect()
    }
}
