//! Pictures, and what a tap on them means.

use crate::helpers::{Driven, ludo_from, morris_with};
use game_session::picture::{Form, Picture, Role, Shape, Spot};
use game_session::{Action, GameSession, View};

fn chosen(view: &View, spot: Spot) -> String {
    match view.tap(spot) {
        Some(Action::Choose(name)) => name,
        other => panic!("{other:?}"),
    }
}

fn centre_of(view: &View, piece: &str) -> Spot {
    let mut shapes = view.picture.shapes.iter();
    shapes
        .find(|it| it.piece.as_deref() == Some(piece))
        .unwrap()
        .at
}

/// In the order of their tokens.
fn arrow_tips(view: &View) -> Vec<Spot> {
    let is_head = |it: &&Shape| it.role == Role::Arrow && matches!(it.form, Form::Polygon { .. });
    view.picture
        .shapes
        .iter()
        .filter(is_head)
        .map(|it| it.at)
        .collect()
}

#[test]
fn a_tap_on_a_token_means_that_token_even_in_a_pile() {
    let view = ludo_from("red=0,0,1,56 yellow=4,9,56,56\n3").look();
    for token in ["1", "2", "3"] {
        assert_eq!(
            chosen(&view, centre_of(&view, &format!("red-{token}"))),
            token
        );
    }
}

#[test]
fn a_tap_on_an_arrows_tip_means_its_move_whatever_stands_there() {
    for roll in 1..=6 {
        // Token 1 lands on token 2, which lands on an enemy, and token 3 on an empty square.
        let (own, enemy) = (27 + roll, 27 + 2 * roll - 26);
        let position = format!("rules=no-safe-squares red=27,{own},10,56 yellow={enemy},56,56,56");
        let view = ludo_from(&format!("{position}\n{roll}")).look();

        let meanings: Vec<String> = arrow_tips(&view)
            .into_iter()
            .map(|tip| chosen(&view, tip))
            .collect();
        assert_eq!(meanings, ["1", "2", "3"], "{roll}");
        assert_eq!(chosen(&view, centre_of(&view, "red-2")), "2");
        assert_eq!(chosen(&view, centre_of(&view, "yellow-1")), "2");
    }
}

#[test]
fn a_tap_means_the_nearest_open_point_unless_it_is_right_on_another() {
    let mut session = morris_with("black=person");
    let view = session.obey("a7").look();
    assert_eq!(chosen(&view, Spot::new(0.55, 0.5)), "b6");
    assert_eq!(view.tap(Spot::new(f32::NAN, 0.0)), None);

    let refused = session.act(Action::Tap(Spot::new(0.1, 0.1))).unwrap_err();
    assert_eq!(refused.to_string(), "That point is taken.");
}

#[test]
fn a_tap_rolls_for_a_person_and_not_for_the_computer() {
    let mut session = ludo_from("red=3,9,56,56 yellow=4,9,56,56");
    assert_eq!(session.look().tap(Spot::default()), Some(Action::Roll));
    assert_eq!(
        session.obey("set red=easy").look().tap(Spot::default()),
        None
    );
}

#[test]
fn in_lasker_morris_a_selected_man_does_not_stand_in_the_way_of_placing() {
    let mut session = morris_with("black=person variant=lasker");
    session.obey("a7,b6");
    for point in ["a7", "g1", "d2", "a7", "d7"] {
        session.act(Action::Choose(point.into())).unwrap();
    }
    assert_eq!(session.notations(), "a7 b6 g1 d2 a7-d7");
}

#[test]
fn a_suggested_capture_is_marked_until_it_is_made() {
    let mut session = morris_with("black=person");
    session.obey("a7,b6,d7,d2,suggest").think();
    let victim = session.suggestion().unwrap().capture().unwrap();
    let reason = format!("Suggestion: g7x{victim}. It closes a mill, and captures {victim}.");
    assert_eq!(session.look().suggestion, Some(reason));

    let text = session.obey("g7").look().picture.to_text().to_string();
    assert!(text.contains("{O}") && text.contains("!O!"), "{text}");
}

#[test]
fn a_character_of_the_text_leads_back_to_its_point() {
    let view = morris_with("variant=twelve-mens").look();
    let text = view.picture.to_text();
    assert!(text.to_string().contains(['╲']) && text.to_string().contains(['╱']));

    for target in &view.targets {
        let (row, column) = text.place_of(target.spots[0]).unwrap();
        assert_eq!(
            text.rows()[usize::from(row)][usize::from(column)].symbol,
            '·'
        );
        assert_eq!(chosen(&view, text.spot_at(row, column + 1)), target.name);
    }
}

#[test]
fn text_in_a_picture_stays_text_and_any_size_can_be_drawn() {
    let mut picture = Picture::of_cells(0, 0);
    picture.add(Shape::text(
        Role::Coordinate,
        Spot::default(),
        "<a>&\u{1b}",
        1.0,
    ));
    picture.add(Shape::path(
        Role::Line,
        [Spot::new(f32::NAN, -1e30), Spot::new(1e30, 1e30)],
    ));
    assert!(picture.to_svg().contains(">&lt;a&gt;&amp;</text>"));
    assert!(picture.to_text().rows().len() <= 1001);
}

#[test]
fn a_drag_moves_a_piece_only_to_where_it_can_go() {
    let mut session = morris_with("black=person variant=lasker");
    let view = session.obey("a7,b6").look();
    let in_hand = centre_of(&view, "white-1");
    let centre = Spot::cell(3, 3);
    for (from, to) in [
        (in_hand, centre),
        (in_hand, Spot::new(5.8, 6.1)),
        (Spot::cell(1, 1), centre),
        (Spot::cell(1, 1), Spot::cell(1, 3)),
    ] {
        session.act(Action::Drag { from, to }).unwrap();
    }
    assert_eq!(session.notations(), "a7 b6 g1 b6-d6");

    // A man from the hand could be placed there, but that is not the man who was dragged.
    let from = Spot::cell(0, 0);
    let to = Spot::cell(4, 4);
    assert!(session.act(Action::Drag { from, to }).is_err());

    let mut session = ludo_from("red=0,20,56,56 yellow=4,9,56,56\n4");
    let from = centre_of(&session.look(), "red-1");
    for (to, played) in [(Spot::cell(9, 1), ""), (Spot::new(5.2, 6.3), "4:1")] {
        session.act(Action::Drag { from, to }).unwrap();
        assert_eq!(session.notations(), played);
    }
}

#[test]
fn a_tap_far_from_every_target_only_deselects() {
    let mut session = morris_with("black=person variant=lasker");
    let pile = centre_of(&session.look(), "white-1");
    for spot in [pile, Spot::cell(3, 3), Spot::new(1e9, 1e9)] {
        session.act(Action::Tap(spot)).unwrap();
    }
    assert_eq!(session.notations(), "");

    assert!(
        session
            .obey("a7,b6")
            .choose("a7")
            .look()
            .hint
            .contains("Move it")
    );
    session.act(Action::Tap(pile)).unwrap();
    assert!(session.look().hint.contains("Place a man"));
}

#[test]
fn a_second_tap_on_the_die_moves_no_token() {
    let mut session = ludo_from("red=yard,4,5,56 yellow=4,9,56,56");
    let die = session.roll("6").look().dice[0];
    for (right, down) in [(0.0, 0.0), (-0.85, -0.85), (0.0, 0.85), (0.85, 0.85)] {
        session
            .act(Action::Tap(die.at.shifted(right, down)))
            .unwrap();
    }
    assert_eq!(session.notations(), "");
}

#[test]
fn a_picture_and_its_cells_both_take_the_rows_first() {
    let picture = Picture::of_cells(2, 5);
    let last = Spot::cell(1, 4).shifted(0.5, 0.5);
    assert_eq!(picture.corner.shifted(picture.width, picture.height), last);
}
