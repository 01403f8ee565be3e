use crate::table::Morris;
use example_kit::terminal::{App, click, press};
use game_session::Language;
use game_session::morris::{Session, Stage};
use ratatui::crossterm::event::KeyCode::{Char, Down, Enter, Left, Right};
use ratatui::crossterm::event::{Event, KeyEvent, KeyModifiers};

fn open(language: Language) -> App<Morris<()>> {
    App::new(Morris(Session::open((), 1)), language, true, None)
}

#[test]
fn two_people_play_by_keyboard_and_mouse_and_undo() {
    let mut app = open(Language::English);
    press(&mut app, &[Down, Right]);
    assert!(app.screenshot().contains("< Two players >"));
    click(&mut app, 3, 2);
    press(&mut app, &[Enter, Down, Char(' ')]);
    [(4, 3), (4, 9), (40, 3)]
        .into_iter()
        .for_each(|(column, row)| click(&mut app, column, row));
    let screen = app.screenshot();
    assert!(
        screen.contains("7  *X*───────────────*X*───────────────[X]")
            && screen.contains("!O!")
            && screen.contains("A mill!"),
        "{screen}"
    );
    app.handle(&Event::Key(KeyEvent::new(Char('z'), KeyModifiers::CONTROL)));
    assert_eq!(
        (app.table.0.stage(), app.table.0.game().moves().len()),
        (Stage::Place, 4)
    );
}

#[test]
fn the_computer_answers_on_another_thread() {
    let mut app = open(Language::English);
    press(&mut app, &[Down, Down, Left, Down, Right]);
    click(&mut app, 3, 2);
    assert!(app.screenshot().contains("White (Medium)") && app.screenshot().contains("thinking"));
    while app.table.0.stage() == Stage::Computer {
        app.tick(std::time::Instant::now());
    }
    assert!(app.screenshot().contains("White places on"));
}

#[test]
fn every_page_fits_in_both_languages() {
    for (language, last_row, last_tip, quit) in [
        (
            Language::English,
            "Moves until a draw",
            "decides most",
            "Q:Quit",
        ),
        (
            Language::Vietnamese,
            "Số nước để xử hòa",
            "đặt quân.",
            "Q:Thoát",
        ),
    ] {
        let mut app = open(language);
        click(&mut app, 3, 7);
        assert!(app.screenshot().contains(last_row));
        press(&mut app, &[Char('?')]);
        press(&mut app, &[Down; 20]);
        assert!(app.screenshot().contains(last_tip), "{}", app.screenshot());
        press(&mut app, &[Char('b')]);
        assert!(app.screenshot().contains(quit));
    }
}
