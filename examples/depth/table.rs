//! Rows of figures, for people, spreadsheets or programs.

use clap::ValueEnum;
use serde_json::Value;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Format {
    Table,
    Csv,
    Json,
}

pub struct Table {
    pub columns: &'static [&'static str],
    pub rows: Vec<Vec<Value>>,
}

/// A number with two decimals.
pub fn rounded(number: f64) -> Value {
    ((number * 100.0).round() / 100.0).into()
}

impl Table {
    pub fn render(&self, format: Format) -> String {
        let text = |value: &Value| match value {
            Value::String(text) if format == Format::Csv && text.contains([',', '"']) => {
                format!("\"{}\"", text.replace('"', "\"\""))
            }
            Value::String(text) => text.clone(),
            Value::Null => String::new(),
            _ => value.as_u64().map_or_else(
                || format!("{:.2}", value.as_f64().unwrap_or_default()),
                |whole| whole.to_string(),
            ),
        };
        let header = self.columns.iter().map(|&name| name.to_owned()).collect();
        let cells: Vec<Vec<String>> = [header]
            .into_iter()
            .chain(self.rows.iter().map(|row| row.iter().map(text).collect()))
            .collect();
        let width = |column: usize| cells.iter().map(|row| row[column].len()).max().unwrap_or(0);
        let padded = |(column, cell): (usize, &String)| match (column, width(column)) {
            (0, width) => format!("{cell:width$}"),
            (_, width) => format!("  {cell:>width$}"),
        };
        let object = |row: &Vec<Value>| {
            Value::Object(
                self.columns
                    .iter()
                    .map(|&name| name.to_owned())
                    .zip(row.clone())
                    .collect(),
            )
        };
        match format {
            Format::Table => cells
                .iter()
                .map(|row| row.iter().enumerate().map(padded).collect())
                .collect::<Vec<String>>()
                .join("\n"),
            Format::Csv => cells
                .iter()
                .map(|row| row.join(","))
                .collect::<Vec<_>>()
                .join("\n"),
            Format::Json => Value::Array(self.rows.iter().map(object).collect()).to_string(),
        }
    }
}

#[test]
fn a_table_renders_in_each_format() {
    let table = Table {
        columns: &["position", "ms"],
        rows: vec![vec!["white=a7,d7".into(), rounded(1.234)]],
    };
    assert_eq!(
        table.render(Format::Table),
        "position       ms\nwhite=a7,d7  1.23"
    );
    assert_eq!(
        table.render(Format::Csv),
        "position,ms\n\"white=a7,d7\",1.23"
    );
    assert_eq!(
        table.render(Format::Json),
        r#"[{"ms":1.23,"position":"white=a7,d7"}]"#
    );
}
