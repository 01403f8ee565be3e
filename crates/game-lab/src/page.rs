//! Results gathered into one HTML page.

use crate::table::{Column, printable};
use crate::{Measurement, Table, plot};
use std::env;
use std::fmt::{self, Display, Write};
use sysinfo::{CpuRefreshKind, MemoryRefreshKind, RefreshKind, System};

const STYLE: &str = include_str!("page.css");

/// One HTML page with the plots, the figures and the settings of each result, and a description of
/// this machine. It has no scripts and needs no other file. The [crate's front page](crate) has an
/// example.
#[doc(alias = "report")]
pub fn html_page(title: &str, results: &[&dyn Measurement]) -> String {
    let mut page = String::new();
    write_page(&mut page, title, results).expect("writing to memory cannot fail");
    page
}

fn write_page(page: &mut String, title: &str, results: &[&dyn Measurement]) -> fmt::Result {
    let title = escaped(title);
    writeln!(page, "<!doctype html>\n<html lang=\"en\">\n<head>")?;
    writeln!(page, r#"<meta charset="utf-8">"#)?;
    writeln!(
        page,
        r#"<meta name="viewport" content="width=device-width">"#
    )?;
    writeln!(page, "<title>{title}</title>\n<style>\n{STYLE}</style>")?;
    writeln!(page, "</head>\n<body>\n<h1>{title}</h1>")?;
    write_list(page, machine())?;

    for result in results {
        writeln!(page, "<h2>{}</h2>", escaped(result.title()))?;
        write_list(page, result.settings())?;
        for plot in result.plots() {
            page.push_str(&plot::svg(&[plot]));
        }
        write_table(page, &result.table())?;
    }
    writeln!(page, "</body>\n</html>")
}

fn write_list(
    page: &mut String,
    entries: impl IntoIterator<Item = (impl Display, impl Display)>,
) -> fmt::Result {
    writeln!(page, "<dl>")?;
    for (name, value) in entries {
        writeln!(
            page,
            "<dt>{}</dt><dd>{}</dd>",
            escaped(name),
            escaped(value)
        )?;
    }
    writeln!(page, "</dl>")
}

fn write_table(page: &mut String, table: &Table) -> fmt::Result {
    let columns = table.filled_columns();
    let class = |column: &Column| if column.is_text() { "text" } else { "number" };

    write!(page, "<div class=\"figures\"><table>\n<tr>")?;
    for column in &columns {
        let name = escaped(&column.name);
        write!(page, r#"<th class="{}">{name}</th>"#, class(column))?;
    }
    for row in 0..table.row_count() {
        write!(page, "</tr>\n<tr>")?;
        for column in &columns {
            let figure = escaped(column.cell(row));
            write!(page, r#"<td class="{}">{figure}</td>"#, class(column))?;
        }
    }
    writeln!(page, "</tr>\n</table></div>")?;

    let meanings = columns.iter().map(|column| (&column.name, &column.meaning));
    writeln!(page, "<details><summary>What the columns mean</summary>")?;
    write_list(page, meanings)?;
    writeln!(page, "</details>")
}

fn escaped(text: impl Display) -> String {
    html_escape::encode_text(&printable(&text.to_string())).into_owned()
}

/// What timings depend on.
fn machine() -> [(&'static str, String); 4] {
    let wanted = RefreshKind::nothing()
        .with_cpu(CpuRefreshKind::nothing())
        .with_memory(MemoryRefreshKind::nothing().with_ram());
    let system = System::new_with_specifics(wanted);
    let processor = system.cpus().first().map_or("unknown", |cpu| cpu.brand());
    let cores = game_ai::threads::cores();
    let memory = system.total_memory() as f64 / f64::from(1 << 30);

    let profile = if cfg!(debug_assertions) {
        "debug, so timings are far too slow"
    } else {
        "release"
    };
    let version = env!("CARGO_PKG_VERSION");
    [
        ("Processor", format!("{processor}, {cores} cores in use")),
        ("Memory", format!("{memory:.1} GiB")),
        (
            "System",
            format!("{} on {}", env::consts::OS, env::consts::ARCH),
        ),
        ("Build", format!("game-lab {version}, {profile}")),
    ]
}
