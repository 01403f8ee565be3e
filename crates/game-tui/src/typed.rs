//! Plain play: a printed board, and typed moves.

use crate::canvas::player_lines;
use crate::console::{printable, warn};
use crate::keys::listed;
use crate::say;
use game_session::view::Mode;
use game_session::{Action, GameSession, Label, Language, View};
use std::time::Instant;

/// The column at which the players stand beside the board.
const PANEL_COLUMN: usize = 47;

/// Runs until `quit` or the end of the input, even past the end of the game.
pub(crate) fn run(session: &mut dyn GameSession, language: Language) {
    print_help(session, language);

    let mut lines = game_text::Lines::new(std::io::stdin().lock());
    let mut printer = Printer::new(&session.view_in(language));
    loop {
        let view = catch_up(session, language, &mut printer);
        printer.print_position(&view);

        let asked = Instant::now();
        let line = match lines.next() {
            None => return,
            Some(Ok(line)) if line.eq_ignore_ascii_case("quit") => return,
            Some(Ok(line)) => line,
            Some(Err(error)) => {
                say!("{error}");
                continue;
            }
        };

        // The hint says why an action is refused.
        _ = session.act(Action::Elapse(asked.elapsed()));
        let is_late = session.view_in(language).steps.len() != view.steps.len();
        if line.eq_ignore_ascii_case("record") {
            print_record(session, language);
        } else if line.eq_ignore_ascii_case("help") {
            print_help(session, language);
        } else if !is_late {
            _ = session.act(view.command(&line));
        }
    }
}

/// Runs the jobs and rolls the dice, until a person has something to choose.
fn catch_up(session: &mut dyn GameSession, language: Language, printer: &mut Printer) -> View {
    loop {
        let view = session.view_in(language);
        printer.print_news(&view);

        let begun = Instant::now();
        if let Some(job) = session.next_job() {
            let answer = job.run();
            if view.players.iter().any(|it| it.is_on_turn && !it.is_person) {
                _ = session.act(Action::Elapse(begun.elapsed()));
            }
            session.accept(answer);
        } else if view.is_step_due {
            _ = session.act(Action::Proceed);
        } else if view.offers(&Action::Roll) {
            _ = session.act(Action::Roll);
        } else {
            return view;
        }
    }
}

fn print_help(session: &dyn GameSession, language: Language) {
    let typing = session.guide(language).typing;
    let help = format!("{typing} {}", Label::Commands.text(language));
    say!("{}", help.trim());
}

fn print_record(session: &dyn GameSession, language: Language) {
    if let Some(export) = session.export(language) {
        say!("{}", export.text);
        if let Some(remark) = export.remark {
            warn(&remark);
        }
    }
}

/// What has been printed, so that nothing is printed twice.
struct Printer {
    mode: Mode,
    steps: usize,
    notice: Option<String>,
    board: String,
    has_review: bool,
}

impl Printer {
    fn new(view: &View) -> Self {
        Self {
            mode: view.mode,
            steps: view.steps.len(),
            notice: None,
            board: String::new(),
            has_review: false,
        }
    }

    fn print_news(&mut self, view: &View) {
        if let Some(notice) = &view.notice
            && view.notice != self.notice
        {
            say!("{}", printable(notice));
        }
        self.notice.clone_from(&view.notice);

        // The moves of a game that has come back on the board are no news.
        if std::mem::replace(&mut self.mode, view.mode) != view.mode {
            self.steps = view.steps.len();
        }
        for step in view.steps.iter().skip(self.steps) {
            say!("{}", step.sentence);
        }
        self.steps = view.steps.len();

        if let Some(review) = view.review.as_ref().filter(|_| !self.has_review) {
            for verdict in &review.verdicts {
                say!("{}", verdict.text);
            }
            for mistake in &review.mistakes {
                say!("{}", mistake.text);
            }
        }
        self.has_review = view.review.is_some();
    }

    fn print_position(&mut self, view: &View) {
        let board = board_and_panel(view);
        if board != self.board {
            say!("\n{board}");
        }
        self.board = board;

        match &view.suggestion {
            Some(suggestion) => say!("{} {suggestion}", view.hint),
            None => say!("{}", view.hint),
        }
    }
}

fn board_and_panel(view: &View) -> String {
    let mut panel = Vec::new();
    for player in &view.players {
        panel.extend(player_lines(player));
    }
    panel.push(String::new());
    panel.extend(view.streak.clone());
    panel.extend(view.rules.iter().map(|rule| rule.name.clone()));
    panel.extend(listed(view).map(|target| target.label.clone()));
    for button in view.buttons.iter().filter(|button| button.key == "edit") {
        if let Action::Choose(name) = &button.action {
            panel.push(format!("{name} ({})", button.label));
        }
    }

    let board = view.picture.to_text().to_string();
    let board: Vec<&str> = board.lines().collect();
    let mut rows = Vec::new();
    for row in 0..board.len().max(panel.len()) {
        let left = board.get(row).copied().unwrap_or_default();
        let right = panel.get(row).map_or("", String::as_str);
        rows.push(format!("{left:PANEL_COLUMN$}{right}").trim_end().to_owned());
    }
    rows.join("\n").trim_end().into()
}
