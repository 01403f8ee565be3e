//! Drives the full screen without a terminal.

use crate::app::App;
use game_session::Language::{English, Vietnamese};
use game_session::{Action, GameSession, ludo, morris};
use ratatui::crossterm::event::KeyCode::{self, Char, Down, End, Enter, Esc, Right, Up};
use ratatui::crossterm::event::{
    Event, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::prelude::{Buffer, Rect};
use std::time::{Duration, Instant};

impl App<'_> {
    fn screen(&mut self) -> String {
        let mut buffer = Buffer::empty(Rect::new(0, 0, 80, 24));
        self.draw(&mut buffer);
        let rows = buffer.content.chunks(80);
        let rows: Vec<String> = rows
            .map(|row| row.iter().map(|cell| cell.symbol()).collect())
            .collect();
        rows.join("\n")
    }

    #[track_caller]
    fn shows(&mut self, text: &str) {
        let screen = self.screen();
        assert!(screen.contains(text), "no {text:?} in\n{screen}");
    }

    fn press_all(&mut self, keys: &[KeyCode]) {
        for &key in keys {
            self.handle(&Event::Key(key.into()));
        }
    }

    fn type_text(&mut self, text: &str) {
        self.press_all(&text.chars().map(Char).collect::<Vec<_>>());
    }

    fn click_at(&mut self, column: u16, row: u16) {
        self.screen();
        self.handle(&Event::Mouse(MouseEvent {
            kind: MouseEventKind::Down(MouseButton::Left),
            column,
            row,
            modifiers: KeyModifiers::NONE,
        }));
    }

    #[track_caller]
    fn click_on(&mut self, text: &str) {
        self.shows(text);
        for (row, line) in (0..).zip(self.screen().lines()) {
            if let Some((before, _)) = line.split_once(text) {
                return self.click_at(before.chars().count() as u16, row);
            }
        }
    }

    fn finish_thinking(&mut self) {
        self.tick(Instant::now());
        while self.view.is_thinking {
            std::thread::yield_now();
            self.tick(Instant::now());
        }
    }
}

fn two_people(moves: &str) -> morris::Session {
    let mut session = morris::Session::open((), 1);
    session.set_thinking_time(Duration::from_millis(5));
    session
        .act(Action::NewGame([("black", "person")].into()))
        .unwrap();
    for mv in moves.split_whitespace() {
        session.act(Action::Play(mv.into())).unwrap();
    }
    session
}

#[test]
fn two_people_play_by_keyboard_and_mouse_and_undo_and_redo() {
    let mut session = two_people("");
    let mut app = App::new(&mut session, English);
    app.press_all(&[Enter, Down, Char(' ')]);
    app.click_at(22, 1);
    app.click_at(5, 13);
    app.click_at(40, 1);
    app.shows("7  *X*───────────────*X*───────────────[X]");
    app.shows("!O!");
    app.shows("A mill!");

    let undo = Event::Key(KeyEvent::new(Char('z'), KeyModifiers::CONTROL));
    app.handle(&undo);
    app.handle(&undo);
    assert_eq!(app.view.steps.len(), 3);
    app.click_on("R:Redo");
    app.shows("2. O a1");
}

#[test]
fn the_menu_starts_a_game_with_names_and_the_computer_answers_on_a_thread() {
    let mut session = morris::Session::open((), 1);
    let mut app = App::new(&mut session, English);
    app.open_menu();
    app.press_all(&[Down, Right, Right, Down, Right]);
    app.click_on("+ Names");
    app.press_all(&[Down, Down]);
    app.type_text("Quân");
    app.click_on("[ Start ]");
    app.shows("White (Easy)");
    app.shows("Quân (Black)");

    app.finish_thinking();
    app.shows("White places on");
}

#[test]
fn a_game_is_stepped_through_and_played_on_from_an_earlier_move() {
    let mut session = two_people("a7 b6 d7 d2");
    let mut app = App::new(&mut session, English);
    app.type_text(",,,.");
    app.shows(">  1. O b6");

    app.press_all(&[Char('p'), Enter]);
    assert_eq!(app.view.steps.len(), 4, "an Enter too many cancels");
    app.press_all(&[Char('p'), Up, Enter]);
    assert_eq!(app.view.steps.len(), 2);
}

#[test]
fn resigning_asks_who_and_the_review_leads_to_the_mistake() {
    let mut session = two_people("b6 a7 d6 g1");
    let mut app = App::new(&mut session, English);
    app.type_text("x");
    app.click_on("Black: Resign");
    app.shows("White wins: Black resigned.");

    app.type_text("v");
    app.finish_thinking();
    app.shows("Black made one mistake.");
    app.click_on("Move 2: Black played g1");
    app.shows("{·}");
    app.shows("?·?");
    app.shows("Better was f6.");
}

#[test]
fn a_draw_is_offered_and_accepted() {
    let mut session = two_people("a7");
    let mut app = App::new(&mut session, Vietnamese);
    app.type_text("d");
    app.click_on("Đen: Xin hòa");
    app.click_on("Y:Đồng ý hòa");
    app.shows("Hòa: hai bên thỏa thuận.");
}

#[test]
fn a_file_is_loaded_by_its_name_and_a_missing_one_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.pgn");
    let mut session = two_people("");
    let mut app = App::new(&mut session, Vietnamese);
    app.type_text(&format!("l{}", path.display()));
    app.press_all(&[Enter]);
    app.shows("không có tệp");

    std::fs::write(&path, "[White \"An\"]\n1. d6 d2").unwrap();
    app.press_all(&[Enter]);
    app.shows("An (Trắng)");
}

#[test]
fn the_clock_runs_only_while_the_board_is_in_view() {
    let mut session = two_people("");
    session.act(Action::SetClock("10s".parse().ok())).unwrap();
    session.act(Action::Play("d6".into())).unwrap();
    let mut app = App::new(&mut session, English);
    let start = Instant::now();
    let after = |seconds| start + Duration::from_secs(seconds);

    app.tick(start);
    app.tick(after(3));
    app.type_text("?");
    app.tick(after(60));
    app.press_all(&[Esc]);
    app.shows("0:07");
    app.tick(after(67));
    app.shows("White wins: Black ran out of time.");
}

#[test]
fn every_page_can_be_read_to_its_end_in_both_languages() {
    for (language, fold, last_row, last_tip) in [
        (
            English,
            "+ Other rules",
            "Play on for places",
            "better off in the yard",
        ),
        (
            Vietnamese,
            "+ Luật khác",
            "Chơi tiếp để xếp hạng",
            "tốt hơn.",
        ),
    ] {
        let mut session = ludo::Session::open((), 1);
        let mut app = App::new(&mut session, language);
        app.open_menu();
        app.click_on(fold);
        app.press_all(&[Down; 10]);
        app.shows(last_row);
        app.press_all(&[Char('?'), End]);
        app.shows(last_tip);
    }
}

#[test]
fn the_menu_refuses_a_game_for_one_and_stays_open() {
    let mut session = ludo::Session::open((), 1);
    let mut app = App::new(&mut session, English);
    app.open_menu();
    // Nobody comes after Hard.
    app.press_all(&[Down]);
    for _ in 0..3 {
        app.press_all(&[Down, Right]);
    }
    app.click_on("[ Start ]");
    app.shows("At least two must play.");
    app.shows("< Nobody >");
}

#[test]
fn a_token_is_chosen_by_a_click_and_taken_back() {
    let mut session = ludo::Session::open((), 1);
    session
        .act(Action::Adjust([("real-dice", "yes")].into()))
        .unwrap();
    let mut app = App::new(&mut session, Vietnamese);
    app.type_text("6");
    app.shows("> ngựa 1 xuất chuồng");
    app.click_on("R4");
    app.shows("Đỏ gieo được 6: ngựa 4 xuất chuồng.");
    app.type_text("u");
    app.shows("Hãy chọn ngựa.");
}

#[test]
fn a_whole_game_of_ludo_is_played_with_the_enter_key() {
    let mut session = ludo::Session::open((), 1);
    let choices = [
        ("green", "none"),
        ("yellow", "easy"),
        ("blue", "none"),
        ("short", "yes"),
    ];
    session.act(Action::NewGame(choices.into())).unwrap();
    let mut app = App::new(&mut session, English);
    while app.view.result.is_none() {
        app.press_all(&[Enter]);
        app.finish_thinking();
    }
    app.shows(" wins!");
}

#[test]
fn an_unfinished_game_is_taken_up_again() {
    let mut session = morris::Session::open((), 1);
    for line in ["new black=person", "d6", "f4", "new"] {
        let action = session.view_in(English).command(line);
        session.act(action).unwrap();
    }
    let mut app = App::new(&mut session, English);
    app.shows("G:Earlier game");
    app.type_text("g");
    app.shows("Black places on f4.");
}

#[test]
fn a_puzzle_is_chosen_solved_and_left() {
    let mut session = morris::Session::open((), 1);
    let mut app = App::new(&mut session, English);
    app.open_menu();
    app.type_text("z");
    app.click_on("Win in one move (0/50)");
    app.shows("White wins in one move.");

    // The first is e3-d3xd7.
    for point in ["e3", "d3", "d7"] {
        let target = app.view.targets.iter().find(|it| it.name == point).unwrap();
        let (row, column) = app
            .view
            .picture
            .to_text()
            .place_of(target.spots[0])
            .unwrap();
        app.click_at(column, row + 1);
    }
    app.shows("Puzzles solved: 1");
    app.type_text("f");
    app.shows("Puzzle 2");
    app.press_all(&[Esc]);
    app.shows("Place a man on an empty point.");
}

#[test]
fn a_position_is_set_up_with_the_keys() {
    let mut session = morris::Session::open((), 1);
    let mut app = App::new(&mut session, English);
    app.type_text("z");
    app.click_on("Set up a position");
    app.press_all(&[Enter, Right, Enter, Enter]);
    app.shows("-   8   +");
    app.type_text("j");
    app.click_on("Turn: White");
    app.type_text("p");
    let position = "white=a7 black=d7 hand=8,8 turn=black".parse().unwrap();
    assert_eq!(*session.game().position(), position);
}

#[test]
fn a_translation_that_is_not_unicode_is_refused() {
    let file = tempfile::Builder::new().suffix(".po").tempfile().unwrap();
    let latin_1 =
        b"msgid \"\"\nmsgstr \"Language: fr\"\n\nmsgid \"Draw\"\nmsgstr \"\xC9galit\xE9\"\n";
    std::fs::write(&file, latin_1).unwrap();
    let error = crate::read_language(file.path().to_str().unwrap()).unwrap_err();
    assert_eq!(error.to_string(), "it is not Unicode: save it as UTF-8");
}
