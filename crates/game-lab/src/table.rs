//! Figures in columns, for people, spreadsheets and programs.

mod cell;

pub use cell::Cell;

use cell::JsonCell;
use serde::{Serialize, Serializer};

/// How a result is written out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// Aligned columns for people, without those that are empty, and then what each one means. Its
    /// name is `table`.
    #[default]
    Text,
    /// A header and rows for spreadsheets. Text that one would run as a formula gets a `'` before
    /// it.
    Csv,
    /// An array with an object for each row, on one line.
    Json,
}

game_text::names!(Format, "a format", {
    Text => "table",
    Csv => "csv",
    Json => "json",
});

/// Figures in named columns.
///
/// ```
/// use game_lab::{Cell, Format, Table};
///
/// let table = Table::new()
///     .with_column("player", "Who played", ["quick", "deep"])
///     .with_column("ms", "Time a move", [0.25, 31.0].map(|ms| Cell::Decimal(ms, 2)));
/// assert_eq!(table.render(Format::Csv), "player,ms\nquick,0.25\ndeep,31.00");
/// assert_eq!(table.column("player").unwrap()[1], Cell::from("deep"));
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Table {
    columns: Vec<Column>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Column {
    pub(crate) name: String,
    pub(crate) meaning: String,
    cells: Vec<Cell>,
}

impl Column {
    pub(crate) fn cell(&self, row: usize) -> &Cell {
        self.cells.get(row).unwrap_or(&Cell::Empty)
    }

    /// Text is aligned to the left, and numbers to the right.
    pub(crate) fn is_text(&self) -> bool {
        self.cells.iter().any(|cell| matches!(cell, Cell::Text(_)))
    }

    /// The heading and the first `rows` cells, all of one width.
    fn aligned(&self, rows: usize) -> Vec<String> {
        let mut texts = vec![printable(&self.name)];
        texts.extend((0..rows).map(|row| printable(&self.cell(row).to_string())));

        let lengths = texts.iter().map(|text| text.chars().count());
        let width = lengths.max().unwrap_or(0);
        let is_text = self.is_text();
        for text in &mut texts {
            let padding = " ".repeat(width - text.chars().count());
            text.insert_str(if is_text { text.len() } else { 0 }, &padding);
        }
        texts
    }
}

impl Table {
    /// A table with no columns.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a column, with a line that says what it means. One that is short of the others is
    /// empty below.
    #[must_use]
    pub fn with_column(
        mut self,
        name: impl Into<String>,
        meaning: impl Into<String>,
        cells: impl IntoIterator<Item = impl Into<Cell>>,
    ) -> Self {
        self.columns.push(Column {
            name: name.into(),
            meaning: meaning.into(),
            cells: cells.into_iter().map(Into::into).collect(),
        });
        self
    }

    /// The cells of the column with this name.
    pub fn column(&self, name: &str) -> Option<&[Cell]> {
        let column = self.columns.iter().find(|column| column.name == name)?;
        Some(&column.cells)
    }

    /// The table in a format, with no line break at the end.
    pub fn render(&self, format: Format) -> String {
        match format {
            Format::Text => format!("{}\n\n{}", self.text(), self.legend()),
            Format::Csv => self.csv().expect("writing to memory cannot fail"),
            Format::Json => {
                let rows: Vec<_> = (0..self.row_count())
                    .map(|row| self.json_row(row))
                    .collect();
                to_json(&rows)
            }
        }
    }

    /// What each column that has figures means, a line for each.
    pub fn legend(&self) -> String {
        let columns = self.filled_columns();
        let lengths = columns.iter().map(|column| column.name.chars().count());
        let width = lengths.max().unwrap_or(0);

        let explain = |column: &&Column| {
            let padding = " ".repeat(width - column.name.chars().count());
            printable(&format!("{}{padding}  {}", column.name, column.meaning))
        };
        columns.iter().map(explain).collect::<Vec<_>>().join("\n")
    }

    pub(crate) fn row_count(&self) -> usize {
        let lengths = self.columns.iter().map(|column| column.cells.len());
        lengths.max().unwrap_or(0)
    }

    /// The columns that have a figure, or all of them if there are no rows.
    pub(crate) fn filled_columns(&self) -> Vec<&Column> {
        let is_shown = |column: &&Column| {
            self.row_count() == 0 || column.cells.iter().any(|cell| *cell != Cell::Empty)
        };
        self.columns.iter().filter(is_shown).collect()
    }

    /// A row as a JSON object, with its keys in the order of the columns.
    pub(crate) fn json_row(&self, row: usize) -> impl Serialize {
        JsonRow { table: self, row }
    }

    fn text(&self) -> String {
        let rows = self.row_count();
        let mut lines = vec![String::new(); rows + 1];
        for column in self.filled_columns() {
            for (line, cell) in lines.iter_mut().zip(column.aligned(rows)) {
                line.push_str(&cell);
                line.push_str("  ");
            }
        }
        let lines: Vec<&str> = lines.iter().map(|line| line.trim_end()).collect();
        lines.join("\n")
    }

    fn csv(&self) -> csv::Result<String> {
        let mut writer = csv::Writer::from_writer(Vec::new());
        writer.write_record(self.columns.iter().map(|column| defused(&column.name)))?;
        for row in 0..self.row_count() {
            writer.write_record(self.columns.iter().map(|column| match column.cell(row) {
                Cell::Text(text) => defused(text),
                number => number.to_string(),
            }))?;
        }
        writer.flush()?;
        let text = String::from_utf8_lossy(writer.get_ref());
        Ok(text.trim_end_matches('\n').into())
    }
}

/// Makes a table with a row for each item of a list.
pub(crate) struct Rows<'a, T> {
    items: &'a [T],
    table: Table,
}

impl<'a, T> Rows<'a, T> {
    pub(crate) fn new(items: &'a [T]) -> Self {
        let table = Table::new();
        Self { items, table }
    }

    pub(crate) fn column<C: Into<Cell>>(
        mut self,
        name: &str,
        meaning: &str,
        cell: impl Fn(&'a T) -> C,
    ) -> Self {
        let cells = self.items.iter().map(cell);
        self.table = self.table.with_column(name, meaning, cells);
        self
    }

    pub(crate) fn into_table(self) -> Table {
        self.table
    }
}

struct JsonRow<'a> {
    table: &'a Table,
    row: usize,
}

impl Serialize for JsonRow<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let columns = self.table.columns.iter();
        serializer
            .collect_map(columns.map(|column| (&column.name, JsonCell(column.cell(self.row)))))
    }
}

pub(crate) fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("every key is text")
}

/// Text with its control characters replaced, so that it can neither drive a terminal nor break
/// XML.
pub(crate) fn printable(text: &str) -> String {
    let is_unprintable = |c: char| c.is_control() || matches!(c, '\u{FFFE}' | '\u{FFFF}');
    text.replace(is_unprintable, "\u{FFFD}")
}

/// Text that a spreadsheet will not take for a formula.
fn defused(text: &str) -> String {
    if text.starts_with(['=', '+', '-', '@', '\t', '\r']) {
        format!("'{text}")
    } else {
        text.into()
    }
}
