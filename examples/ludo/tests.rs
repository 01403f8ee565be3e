use crate::table::Ludo;
use example_kit::terminal::{App, click, press};
use game_session::Language;
use game_session::ludo::{Session, Stage};
use ratatui::crossterm::event::KeyCode::{Char, Down, Enter, Right, Up};
use std::time::{Duration, Instant};

fn open(language: Language) -> App<Ludo<()>> {
    let mut session = Session::open((), 1);
    session.set_thinking_time(Duration::ZERO);
    App::new(Ludo(session, 0), language, true, None)
}

#[test]
fn a_whole_game_is_played_with_the_enter_key() {
    let (mut app, mut now) = (open(Language::English), Instant::now());
    while !matches!(app.table.0.view().stage(), Stage::Over(_)) {
        press(&mut app, &[Enter]);
        now += Duration::from_secs(1);
        app.tick(now);
    }
    assert!(app.screenshot().contains(" wins!"));
}

#[test]
fn a_token_is_chosen_by_a_click_and_taken_back() {
    let mut app = open(Language::Vietnamese);
    press(&mut app, &[Enter]);
    app.table.0.supply_roll(ludo_rules::Roll::SIX).unwrap();
    assert!(app.screenshot().contains("> ngựa 1: chuồng → 0"));
    click(&mut app, 10, 5);
    assert!(
        app.screenshot()
            .contains("Đỏ gieo được 6: ngựa 4 xuất chuồng."),
        "{}",
        app.screenshot()
    );
    press(&mut app, &[Char('u')]);
    assert_eq!(app.table.0.view().stage(), Stage::Choose);
}

#[test]
fn the_menu_shows_every_house_rule_and_refuses_a_game_for_one() {
    let mut app = open(Language::English);
    press(
        &mut app,
        &[
            Down, Down, Right, Down, Right, Down, Right, Down, Down, Down, Enter,
        ],
    );
    assert!(app.screenshot().contains("Play on for places"));
    press(&mut app, &[Up, Up, Up, Up, Up, Up, Up, Enter]);
    assert!(app.screenshot().contains("At least two must play."));
}
