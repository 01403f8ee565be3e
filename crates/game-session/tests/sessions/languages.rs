//! Translations: ours, and an application's own.

use crate::helpers::{Driven, morris_with};
use game_session::Language::{English, German, Vietnamese};
use game_session::{Action, CATALOGUES, Catalogue, GameSession, Label, Language};
use session_po::{check, messages_in};
use std::path::Path;

#[test]
fn each_catalogue_has_exactly_the_messages_of_its_crate() {
    let games = Path::new(env!("CARGO_MANIFEST_DIR"));
    let core = games.join("../session-core");
    let of_core = messages_in(core.join("src")).unwrap();
    let of_games = &messages_in(games.join("src")).unwrap() - &of_core;

    // Reading a file checks its placeholders.
    assert_eq!(check(&of_core, core.join("po")).unwrap(), [""; 0]);
    assert_eq!(check(&of_games, games.join("po")).unwrap(), [""; 0]);
    assert_eq!(CATALOGUES.len() + 1, Language::ALL.len());
}

#[test]
fn a_view_is_in_the_language_that_is_asked_for() {
    let mut session = morris_with("black=person");
    session.obey("d6").refusal("d6");
    let hints = [English, Vietnamese, German].map(|language| session.view_in(language).hint);
    assert_eq!(
        hints,
        [
            "That point is taken. Black: Place a man on an empty point.",
            "Điểm đó đã có quân. Đen: Hãy đặt quân vào một điểm trống.",
            "Dieser Punkt ist besetzt. Schwarz: Setze einen Stein auf einen freien Punkt.",
        ]
    );
    assert_eq!(Language::from_locale("de_AT.UTF-8").name(), "Deutsch");
}

#[test]
fn an_application_fills_in_the_template_and_has_its_own_language() {
    let mut file = Catalogue::template(CATALOGUES)
        .replace("Language: ", "Language: pl")
        .replace(
            "nplurals=2; plural=n != 1",
            "nplurals=3; plural=n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2",
        );
    for (english, polish) in [
        ("English", "Polski"),
        ("New game", "Nowa gra"),
        ("White", "Białe"),
        ("{name} places on {to}", "Na {to} stawiają {name}"),
    ] {
        let entry = |text| format!("msgid \"{english}\"\nmsgstr \"{text}\"");
        file = file.replace(&entry(""), &entry(polish));
    }
    let moves = "\"{count} moves\"\nmsgstr[0] \"\"\nmsgstr[1] \"\"";
    let forms = "\"{count} moves\"\nmsgstr[0] \"jeden ruch\"\nmsgstr[1] \"{count} ruchy\"\nmsgstr[2] \"{count} ruchów\"";
    let polish = Language::from_po(&file.replace(moves, forms)).unwrap();

    assert_eq!(
        (polish.name(), Label::NewGame.text(polish)),
        ("Polski", "Nowa gra")
    );
    let mut session = morris_with("black=person");
    let view = session
        .obey("a7,b6,g1,f2,d1,new,a7,b6,new,d6")
        .view_in(polish);
    assert_eq!(view.news, ["Na d6 stawiają Białe."]);
    let labels: Vec<&str> = view.earlier.iter().map(|it| &*it.label).collect();
    assert_eq!(labels, ["Białe, Black: 2 ruchy", "Białe, Black: 5 ruchów"]);
}

#[test]
fn an_application_rewords_one_of_our_languages() {
    let file = "msgid \"\"\nmsgstr \"Language: de_CH\"\nmsgid \"White\"\nmsgstr \"Weiss\"";
    let mut session = morris_with("black=person");
    let view = session.obey("d6").view_in(Language::from_po(file).unwrap());
    assert_eq!(view.news, ["Weiss setzt auf d6."]);
}

#[test]
fn a_name_that_looks_like_a_placeholder_stays_text() {
    let mut session = morris_with("black=person");
    session
        .act(Action::Rename {
            side: 0,
            name: "{to} {".into(),
        })
        .unwrap();
    assert_eq!(session.obey("d6").look().news, ["{to} { places on d6."]);
}
