//! Plain play: a printed board, and typed moves.

use super::Table;
use crate::say;
use game_session::Language;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

pub(super) fn run<T: Table>(table: &mut T, language: Language, mut notice: Option<String>) {
    let mut lines = game_text::Lines::new(std::io::stdin().lock());
    let mut shown = String::new();
    say!("{}", T::TYPING_HELP.text(language));
    notice.iter().for_each(|notice| say!("{notice}"));
    loop {
        if table.notice(language) != notice {
            notice = table.notice(language);
            notice.iter().for_each(|notice| say!("{notice}"));
        }
        let (plies, _) = table.news(language);
        if let Some(job) = table.next_job() {
            table.accept(job.run());
        } else if !table.step_by_itself(true) {
            let board = picture(table, language);
            if board != shown {
                say!("\n{board}");
            }
            shown = board;
            say!("{}", table.hint(language));
            match if table.is_over() { None } else { lines.next() } {
                None => return,
                Some(Ok(line)) if line.eq_ignore_ascii_case("quit") => return,
                Some(line) => line
                    .map_err(|error| error.to_string())
                    .and_then(|line| obey(table, &line))
                    .unwrap_or_else(|error| say!("{error}")),
            }
        }
        let (now, news) = table.news(language);
        if now > plies {
            say!("{news}");
        }
    }
}

fn obey(table: &mut impl Table, line: &str) -> Result<(), String> {
    match line.to_lowercase().as_str() {
        "undo" => table.undo(),
        "resign" => table.resign(),
        "record" => say!("{}", table.record()),
        "suggest" | "hint" => table
            .suggest()
            .into_iter()
            .for_each(|job| table.accept(job.run())),
        line => return table.typed(line).map_err(|error| error.to_string()),
    }
    Ok(())
}

/// The same drawing as the full screen's, as text.
fn picture(table: &impl Table, language: Language) -> String {
    let mut buffer = Buffer::empty(Rect::new(0, 0, 80, 19));
    table.draw(buffer.area, &mut buffer, language, false);
    let rows = buffer.content.chunks(80).map(|row| {
        row.iter()
            .map(|cell| cell.symbol())
            .collect::<String>()
            .trim_end()
            .to_owned()
    });
    rows.collect::<Vec<_>>()
        .join("\n")
        .trim_matches('\n')
        .into()
}
