//! Reviews, chances, and the reasons for moves.

use crate::helpers::{Driven, ludo_from, morris_with};
use game_session::Language::{English, Vietnamese};
use game_session::picture::Role;
use game_session::{Action, Answer, GameSession, Job, Thinker, ludo, morris};
use ludo_ai::{Computer, Level, Review};
use std::time::Duration;

#[test]
fn a_morris_review_names_the_mistake_and_shows_it_on_the_board() {
    let mut session = morris_with("black=person");
    let review = session
        .obey("b6,a7,d6,g1,resign black,review")
        .think()
        .look()
        .review
        .unwrap();
    assert_eq!(review.verdicts[0].course, [0.5, 0.5, 0.5, 0.5, 1.0]);
    let text = &review.mistakes[0].text;
    assert!(text.starts_with("Move 2: Black played g1, which led to a lost game."));
    assert!(text.contains("Better was f6. It blocks the mill on f6."));

    session.act(Action::Show(review.mistakes[0].step)).unwrap();
    let view = session.view_in(Vietnamese);
    assert!(
        view.hint
            .starts_with("Nước 2: Đen đi g1, rơi vào thế thua.")
    );
    assert!(
        view.picture
            .shapes
            .iter()
            .any(|it| it.role == Role::Mistake)
    );
    assert!(session.obey("play on").look().review.is_none());
}

#[test]
#[ignore = "slow"]
fn a_ludo_review_in_slices_through_a_worker_adds_up_as_a_whole_one() {
    let mut session = ludo_from("red=30,40,56,56 green=20,45,56,56 yellow=25,42,56,56");
    session.set_thinking_time(Duration::MAX);
    session.obey("set red=easy");
    while session.think().look().result.is_none() {
        let view = session.look();
        let action = match view.targets.iter().find(|target| target.is_open) {
            _ if view.steps.len() > 20 && view.offers(&Action::Resign(1)) => Action::Resign(1),
            Some(target) => target.action(),
            None => Action::Roll,
        };
        session.act(action).unwrap();
    }
    let steps = session.look().steps.len();
    assert!(steps > 30, "it takes more than one slice");

    let job = serde_json::to_string(&session.obey("review").next_job()).unwrap();
    let answer = Thinker::new().run(serde_json::from_str::<Job>(&job).unwrap());
    let answer: Answer = serde_json::from_str(&serde_json::to_string(&answer).unwrap()).unwrap();
    assert!(session.accept(answer));

    let whole = Computer::new(Level::Hard, 0).review(&session.game(), &Review::limits());
    for verdict in session.look().review.unwrap().verdicts {
        let expected = whole.of(ludo_rules::Player::ALL[verdict.side]);
        assert!((verdict.luck.unwrap() - expected.luck).abs() < 0.01);
        assert!((verdict.given_up.unwrap() - expected.given_up).abs() < 0.01);
        assert_eq!(verdict.course.len(), steps + 1);
        assert_eq!(verdict.course[steps], expected.end);
    }
}

#[test]
fn a_ludo_review_tells_luck_from_skill_in_words() {
    let mut session = ludo_from("red=17,30,56,56 yellow=46,56,56,56\n3:2");
    let review = session.obey("review").think().look().review.unwrap();
    assert!(review.verdicts[0].text.starts_with("Red was lucky"));
    assert!(review.verdicts[0].text.contains("One choice gave up"));
    assert!(
        review.mistakes[0]
            .text
            .ends_with("Better was token 1. It captures Yellow.")
    );
}

#[test]
fn the_chances_follow_the_position_that_is_shown() {
    let mut session = ludo_from("red=17,30,56,56 yellow=46,56,56,56\n3:1");
    let red = |session: &mut ludo::Session<_>| session.think().look().players[0].chance;
    assert_eq!(red(&mut session), None);

    session.act(Action::Evaluate(true)).unwrap();
    assert!(red(&mut session).unwrap() > 0.5);
    assert!(red(session.obey("back")).unwrap() < 0.5);
    session.obey("play on,2");
    assert!(red(&mut session).unwrap() < 0.2);
}

#[test]
fn each_kind_of_morris_move_has_its_reason() {
    for (position, mv, reason) in [
        (
            "white=a7,d7,g4 black=b4,a1,d1",
            "g4-g7xb4",
            "It wins the game.",
        ),
        (
            "white=b6,f2 black=d7,a4 hand=7,7",
            "f6",
            "It threatens two mills at once.",
        ),
        (
            "white=b6 black=d7 hand=8,8",
            "f6",
            "It threatens a mill on d6.",
        ),
        ("hand=9,9", "d6", "It takes a point where 4 lines meet."),
        ("hand=9,9", "a7-d7", "It is not allowed."),
        (
            "white=a7,d7,g7,c3 black=a1,d1,b2,f2",
            "d7-d6",
            "It opens a mill, to close it again on d7.",
        ),
    ] {
        let found = morris::reason(&position.parse().unwrap(), mv.parse().unwrap(), English);
        assert_eq!(found, reason, "{position}");
    }
}

#[test]
fn each_kind_of_ludo_move_has_its_reason() {
    for (red, roll, reason) in [
        ("yard,56", "6", "It brings a token out."),
        ("53,55", "3", "It brings a token home."),
        ("53,56", "3", "It wins the game."),
        ("31,56", "6", "It gets out of an enemy's reach."),
        ("22,56", "3", "It gets within reach of an enemy."),
        (
            "1,56",
            "3",
            "It advances without coming within any enemy's reach.",
        ),
    ] {
        let text = format!("red={red},56,56 yellow=3,56,56,56");
        let position: ludo_rules::Position = text.parse().unwrap();
        let ply = position.ply(roll.parse().unwrap(), "1".parse().unwrap());
        assert_eq!(ludo::reason(&ply.unwrap(), English), reason, "{red}");
    }
}

#[test]
fn a_review_blames_nobody_for_the_clocks_moves_even_after_an_export() {
    let position = "red=17,30,56,56 yellow=46,56,56,56";
    let mut session = ludo_from(&format!("[LateMoves \"1\"]\n{position}\n3:2"));
    let mut other = ludo_from(&session.record());
    for session in [&mut session, &mut other] {
        let view = session.obey("review").think().look();
        assert!(view.steps[0].sentence.starts_with("Time ran out."));
        let review = view.review.unwrap();
        assert_eq!(
            (review.mistakes.len(), review.verdicts[0].given_up),
            (0, Some(0.0))
        );
    }
}

#[test]
fn a_review_names_no_mistake_in_a_game_that_was_lost_already() {
    // Red passes up a capture, which would have left it far behind all the same.
    let mut session = ludo_from("red=yard,yard,17,3 yellow=46,56,56,56 blue=20,56,56,56\n3:4");
    let review = session.obey("review").think().look().review.unwrap();
    let verdict = &review.verdicts[0];
    assert!(
        verdict.given_up.unwrap() > Review::LEAST_MISTAKE,
        "{verdict:?}"
    );
    assert_eq!(review.mistakes, [], "{verdict:?}");
}
