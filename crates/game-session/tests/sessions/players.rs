//! Seats, names, the menu, and who may end a game.

use crate::helpers::{Driven, ludo_from, morris_with};
use game_ai::{Agent, Limits, Turn};
use game_session::Language::{English, Vietnamese};
use game_session::{Action, Choices, GameSession, Input, MemoryStorage, Thinker, ludo, morris};
use morris_ai::SearchPosition;
use morris_rules::{Move, Player};

#[test]
fn a_record_brings_its_seats_and_names_with_it() {
    let mut session = morris_with("white=strength-3 black=person black-name=Hard");
    let record = session.think().export(English).unwrap().text;

    let mut other = morris_with("white=person black=hard");
    other.import(record.as_bytes()).unwrap();
    assert_eq!(other.titles(), ["White (Strength 3)", "Hard (Black)"]);
    assert!(other.next_job().is_none());

    other.obey("set black=easy");
    assert_eq!(other.titles(), ["White (Strength 3)", "Black (Easy)"]);
    assert!(other.record().contains("[Black \"Easy\"]"));
}

#[test]
fn a_match_names_its_levels_and_a_nameless_colour_keeps_its_seat() {
    let mut session = morris_with("black=medium");
    session
        .import(b"[White \"easy:depth=3\"]\n[Black \"?\"]\na7")
        .unwrap();
    assert_eq!(session.titles(), ["easy:depth=3 (Easy)", "Black (Medium)"]);
}

#[test]
fn names_are_in_the_sentences_and_outlast_a_rematch() {
    let mut session = morris_with("black=person white-name=Lê An");
    assert_eq!(session.obey("d6").look().news, ["Lê An places on d6."]);
    session.obey("resign lê an");
    assert_eq!(
        session.view_in(Vietnamese).hint,
        "Đen thắng: Lê An xin thua."
    );
    assert_eq!(session.obey("rematch").titles(), ["Lê An (White)", "Black"]);

    for name in ["a".repeat(41), "a\u{1b}[2J".into()] {
        assert!(session.act(Action::Rename { side: 0, name }).is_err());
    }
}

#[test]
fn the_one_who_has_resigned_is_named() {
    let mut session = morris_with("black=easy");
    session.obey("d6,resign");
    assert_eq!(
        session.view_in(Vietnamese).hint,
        "Bạn thua: Trắng xin thua."
    );

    let mut session = ludo_from("red=1,2,3,4 green=1,2,3,4 yellow=1,2,3,4");
    let buttons = session.obey("set yellow=easy").look().buttons;
    let resigning = buttons.iter().filter(|button| button.key == "resign");
    let labels: Vec<&str> = resigning.map(|button| &*button.label).collect();
    assert_eq!(labels, ["Red: Resign", "Green: Resign"]);
    assert!(
        session
            .refusal("resign yellow")
            .starts_with("Only a person")
    );

    let view = session.obey("resign green").look();
    assert_eq!(view.news, ["Green resigns."]);
    assert_eq!(view.players[1].status, "has left");
}

#[test]
fn a_draw_needs_the_consent_of_the_other_side() {
    let mut session = morris_with("black=person");
    assert_eq!(session.obey("draw").look().hint, "White offers a draw.");
    assert_eq!(
        session.obey("d6").refusal("accept"),
        "No draw has been offered."
    );
    assert!(session.obey("draw,decline").look().result.is_none());
    assert!(session.obey("draw,accept").look().result.is_some());

    for (position, hint) in [
        ("hand=9,9", "The computer declines"),
        (
            "white=a7,d6,e3,g1 black=a1,d1,b2,f2,c4,e4,f6,b6",
            "The computer declines",
        ),
        (
            "black=a7,d6,e3,g1 white=a1,d1,b2,f2,c4,e4,f6,b6",
            "A draw: by agreement.",
        ),
    ] {
        let mut session = morris_with("black=easy");
        session
            .import(format!("[Position \"{position}\"]").as_bytes())
            .unwrap();
        let view = session.obey("draw").think().look();
        assert!(view.hint.starts_with(hint), "{position}: {}", view.hint);
    }
}

#[test]
fn a_strength_plays_as_it_does_outside_a_session_and_tells_the_chances() {
    let mut session = morris_with("black=strength-9");
    session
        .import(b"[Position \"white=a7,d6,e3 black=a1,d1,g4,b2 turn=black\"]")
        .unwrap();

    let answer = session.next_job().unwrap().run();
    assert!(answer.choice().starts_with("g4-g1x"));
    assert_eq!(answer.chances(), [0.0, 1.0]);
}

/// Plays the first legal move on its first turn, the second on its second, and so on.
#[derive(Clone)]
struct Counter(usize);

impl Agent<SearchPosition> for Counter {
    fn choose_move(&mut self, turn: Turn<'_, SearchPosition>, _: &Limits) -> Option<Move> {
        self.0 += 1;
        turn.legal_moves.get(self.0 - 1).copied()
    }
}

#[test]
fn a_player_of_ones_own_remembers_from_move_to_move_and_forfeits_without_one() {
    let mut session = morris_with("black=person");
    session.set_player(Player::White, Counter(0));
    let job = session.next_job().unwrap();
    assert!(serde_json::to_string(&job).is_err());
    session.accept(Thinker::new().run(job));

    let second = session.obey("d2").game().legal_moves()[1];
    assert_eq!(session.think().game().moves()[2], second);

    session.set_player(Player::Black, Counter(99));
    assert_eq!(
        session.think().look().result.unwrap(),
        "player wins: player forfeited."
    );
}

#[test]
fn every_offer_of_both_menus_can_be_chosen_and_shows_in_the_next_menu() {
    let sessions: [&mut dyn GameSession; 2] =
        [&mut morris_with(""), &mut ludo::Session::open((), 1)];
    for session in sessions {
        let first = session.menu(English);
        for field in &first.fields {
            let values = match &field.input {
                Input::List(offers) => offers.iter().map(|offer| &*offer.value).collect(),
                Input::Switch => vec!["yes", "no"],
                Input::Text => vec!["An"],
            };
            for value in values {
                let mut choices = first.choices();
                choices.set(&field.key, value);
                session.act(Action::NewGame(choices.clone())).unwrap();
                assert_eq!(
                    session.menu(Vietnamese).choices().get(&field.key),
                    Some(value)
                );
            }
        }
        for preset in first.presets {
            session.act(Action::NewGame(preset.choices)).unwrap();
            assert_eq!(session.view_in(English).rules, []);
        }
    }
}

#[test]
fn a_wrong_choice_is_named_in_both_languages_and_changes_nothing() {
    let mut session = morris_with("black=person");
    session.obey("d6");
    for (key, value, vietnamese) in [
        (
            "black",
            "perfect",
            "Không chọn được “perfect” cho mục black.",
        ),
        ("limit", "0", "Không chọn được “0” cho mục limit."),
        ("clock", "0s", "Không chọn được “0s” cho mục clock."),
        ("teams", "yes", "Không có mục “teams”."),
    ] {
        let refused = session.act(Action::NewGame(Choices::from([(key, value)])));
        assert_eq!(refused.unwrap_err().text(Vietnamese), vietnamese);
    }
    assert_eq!(session.notations(), "d6");
}

#[test]
fn the_view_has_the_rules_the_partners_and_the_places() {
    let view = morris_with("variant=six-mens limit=none repetition").look();
    let names: Vec<&str> = view.rules.iter().map(|rule| &*rule.name).collect();
    assert_eq!(view.title, "Six Men's Morris");
    assert_eq!(
        names,
        [
            "Six Men's Morris",
            "Threefold repetition draws",
            "No limit on moves"
        ]
    );

    let others = "green=55,56,56,56 yellow=1,2,3,4 blue=1,2,3,4";
    let view = ludo_from(&format!("rules=teams red=1,2,3,4 {others}")).look();
    assert_eq!(view.players[1].partner, Some(3));
    assert_eq!(view.players[0].status, "home 0/4, with Yellow");

    let view = ludo_from(&format!("rules=places red=55,56,56,56 {others}\n1:1 1:1")).look();
    let places: Vec<_> = view.players.iter().map(|player| player.place).collect();
    assert_eq!(places, [Some(1), Some(2), None, None]);
}

#[test]
fn a_record_of_four_people_loads_with_no_computer() {
    let four = "red=1,2,3,4 green=1,2,3,4 yellow=1,2,3,4 blue=1,2,3,4\n3:1";
    let mut session = ludo::Session::open((), 1);
    session.load(&ludo_from(four).record());
    assert_eq!(session.titles(), ["Red", "Green", "Yellow", "Blue"]);
}

#[test]
fn a_person_of_any_name_keeps_the_seat_on_loading() {
    for name in ["?", "Hard", "none", "easy:depth=3"] {
        let mut session = morris_with("black=person");
        session
            .act(Action::Rename {
                side: 1,
                name: name.into(),
            })
            .unwrap();
        let mut other = morris_with("black=hard");
        assert_eq!(
            other.load(&session.record()).titles()[1],
            format!("{name} (Black)")
        );
    }
}

#[test]
fn a_change_of_rules_in_the_game_in_hand_is_refused() {
    let mut session = morris_with("black=person");
    let refusal = session.obey("d6").refusal("set black=easy variant=lasker");
    assert_eq!(refusal, "Only a new game can change the rules (variant).");
    assert_eq!(session.titles(), ["White", "Black"]);
    session.obey("set variant=Nine-Mens no-flying=off");

    let mut session = ludo_from("red=1,2,3,4 yellow=1,2,3,4");
    assert!(session.refusal("set blockades").contains("(blockades)"));
}

#[test]
fn when_the_last_person_resigns_the_game_ends() {
    let mut session = ludo::Session::open((), 1);
    let view = session.obey("resign").look();
    assert_eq!(
        view.result.unwrap(),
        "The game is over: the last person has resigned."
    );
    assert!(!view.is_step_due && session.next_job().is_none());

    assert!(
        ludo::Session::open((), 1)
            .load(&session.record())
            .look()
            .is_over
    );
    assert_eq!(session.obey("undo").look().hint, "Red: roll the die.");
}

#[test]
fn an_answer_for_another_position_is_dropped_whatever_the_seed() {
    let [mut one, mut other] = [(); 2].map(|()| morris_with("black=easy"));
    let answer = one.obey("a7").next_job().unwrap().run();
    let awaited = other.obey("g1").next_job().unwrap();
    assert!(!other.accept(answer) && other.accept(awaited.run()));
}

/// Plays Medium's moves to the end.
fn win(session: &mut morris::Session<MemoryStorage>) {
    while let Some(mv) =
        morris_ai::choose_move(session.game().position(), morris_ai::Level::Medium, 1)
    {
        session.obey(&mv.to_string()).think();
    }
    assert!(session.look().hint.starts_with("You win"));
}

#[test]
fn a_game_counts_once_in_the_run_of_its_relative_and_its_level() {
    let streak = |session: &mut morris::Session<_>| session.look().streak.unwrap();
    let mut session = morris_with("black=easy");
    win(&mut session);
    win(session.obey("undo,resign,new,a7,new"));
    assert_eq!(streak(&mut session), "Wins in a row (Easy): 2");
    assert_eq!(
        streak(session.obey("new variant=lasker")),
        "Wins in a row (Easy): 0"
    );

    session.obey("new variant=nine-mens,resign");
    let mut session = morris::Session::open(session.storage().clone(), 0);
    assert_eq!(streak(&mut session), "Wins in a row (Easy): 0, best 2");
    assert!(streak(session.obey("undo")).ends_with(": 2"));
    assert!(streak(session.obey("set black=person,set black=easy,resign")).ends_with(": 2"));
}

#[test]
fn the_menu_has_the_levels_on_one_scale_with_words_for_each() {
    let offers = |choices| match morris_with(choices).menu(English).fields.remove(1).input {
        Input::List(offers) => offers,
        other => panic!("{other:?}"),
    };
    let values = |choices| Vec::from_iter(offers(choices).into_iter().map(|it| it.value)).join(" ");
    let scale = "person strength-1 easy strength-3 strength-4 strength-5 medium strength-7 strength-8 strength-9 hard";
    assert_eq!(values("black=easy"), scale);
    assert_eq!(
        values("black=strength-6"),
        scale.replace("medium", "strength-6")
    );

    let easy = &offers("black=hard")[2];
    assert_eq!(
        [&easy.label, &easy.explanation],
        ["2 · Easy", "A newcomer can win."]
    );
}
