//! Taking a turn in Morris, and its jobs.

use crate::helpers::{Driven, morris_with, seeded};
use game_session::Language::Vietnamese;
use game_session::morris::Session;
use game_session::view::Direction::{Down, Left, Right, Up};
use game_session::{Action, Answer, GameSession, Job, Thinker};
use morris_rules::{Point, Variant};
use proptest::prelude::*;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

fn refusal_of(session: &mut impl Driven, point: &str) -> String {
    session
        .act(Action::Choose(point.into()))
        .unwrap_err()
        .to_string()
}

#[test]
fn one_action_selects_reselects_moves_and_captures() {
    let mut session = morris_with("black=person");
    session.load("white=a7,d7,g4,a4 black=b4,a1,d1,g1");
    assert_eq!(session.open_targets(), "d7 g4");
    assert_eq!(session.look().players[0].status, "4 on the board");
    assert_eq!(refusal_of(&mut session, "a7"), "That man is hemmed in.");
    assert_eq!(refusal_of(&mut session, "b4"), "You have no man there.");
    assert_eq!(session.refusal("d7"), "You have no men left to place.");

    assert_eq!(session.choose("d7 d7 d7 G4").open_targets(), "d7 g7 f4 g4");
    assert_eq!(
        refusal_of(&mut session, "c3"),
        "A man moves one step along a line."
    );
    assert_eq!(session.choose("g7").open_targets(), "b4");
    refusal_of(&mut session, "a1");
    assert_eq!(
        session.look().hint,
        "That man is safe in its mill. White: A mill! Capture an enemy man."
    );

    let view = session.choose("b4").view_in(Vietnamese);
    assert_eq!(view.news, ["Trắng đi quân từ g4 tới g7 và bắt quân b4."]);
    assert_eq!(session.look().hint, "Black: Choose a man to fly.");
}

#[test]
fn the_arrow_keys_reach_every_point_of_every_board() {
    for variant in Variant::ALL {
        let view = morris_with(&format!("variant={variant}")).look();
        let mut reached = vec![&view.targets[0]];
        for index in 0..view.targets.len() {
            for direction in [Up, Down, Left, Right] {
                let next = view.target_towards(reached[index].spots[0], direction);
                reached.extend(next.filter(|target| !reached.contains(target)));
            }
        }
        assert_eq!(reached.len(), view.targets.len());
    }
}

#[test]
fn undo_takes_back_a_capture_in_hand_and_then_one_move_between_people() {
    let mut session = morris_with("black=person");
    assert_eq!(
        session.choose("a7 b6 d7 d2 g7").look().players[0].status,
        "6 in hand"
    );
    assert_eq!(session.obey("undo").notations(), "a7 b6 d7 d2");
    assert_eq!(session.look().players[0].status, "7 in hand");
    assert_eq!(session.obey("undo").notations(), "a7 b6 d7");
}

#[test]
fn undo_takes_back_the_reply_too_and_drops_a_late_answer() {
    let mut session = morris_with("white=easy black=person");
    assert_eq!(session.think().refusal("undo"), "There is nothing to undo.");
    session.step();
    let job = session.next_job().unwrap();
    assert!(session.next_job().is_none());
    assert!(session.obey("undo").step() && job.stop_handle().is_stopped());

    let current = session.next_job().unwrap();
    assert!(!session.accept(job.run()) && session.accept(current.run()));
    assert_eq!(session.obey("undo").look().steps.len(), 1);
}

#[test]
fn a_repetition_draws_under_that_rule_and_can_be_undone() {
    let mut session = morris_with("black=person");
    session.load("white=a7,b6,c5,a1 black=g1,f2,e3,g7 rules=repetition");
    let shuffle = "a7-d7,g1-d1,d7-a7,d1-g1";
    let result = session
        .obey(shuffle)
        .obey("undo,d1-g1")
        .obey(shuffle)
        .look()
        .result;
    assert_eq!(result.unwrap(), "A draw: the same position three times.");
    assert!(session.game().outcome().is_some());
    assert!(!session.obey("undo,d1-d2").look().is_over);
}

#[test]
fn a_job_goes_in_slices_or_to_a_worker_and_can_be_cancelled() {
    let mut session = morris_with("black=person");
    session.load("white=a7,d6,e3,g1,b4 black=a1,d2,f4,c5,g7");
    session.set_thinking_time(Duration::from_millis(40));
    let mut job = session.suggest().unwrap();
    assert!(job.advance(Duration::from_millis(10)).is_none());
    let answer = (0..3).find_map(|_| job.advance(Duration::from_millis(10)));
    assert!(session.accept(answer.unwrap()));
    let mv = session.suggestion().unwrap();

    let job = serde_json::to_string(&session.obey(&mv.to_string()).suggest()).unwrap();
    let answer = Thinker::new().run(serde_json::from_str::<Job>(&job).unwrap());
    let answer: Answer = serde_json::from_str(&serde_json::to_string(&answer).unwrap()).unwrap();
    assert!(session.accept(answer) && session.suggestion().is_some());

    session.set_thinking_time(Duration::MAX);
    let job = session.obey("undo").suggest().unwrap();
    let thinking = std::thread::spawn(move || job.run());
    session.act(Action::CancelJob).unwrap();
    assert!(!session.accept(thinking.join().unwrap()) && session.next_job().is_none());
}

#[test]
fn a_job_keeps_time_by_the_clock_that_it_is_given() {
    static READINGS: AtomicU64 = AtomicU64::new(0);
    let tenth_a_reading = || Duration::from_millis(100 * READINGS.fetch_add(1, Relaxed));

    let mut session = Session::open((), 1);
    let job = session.obey("new white=hard").next_job().unwrap();
    let job = job.with_clock(tenth_a_reading);
    assert!(session.accept(job.run()));
    // One reading starts the job's second, ten more see it out, and the last is for the report.
    assert_eq!(READINGS.load(Relaxed), 12);
}

/// A click past the last point is an undo.
fn check_clicks(variant: Variant, clicks: &[usize]) {
    let mut session = morris_with(&format!("black=person variant={variant}"));
    for &click in clicks {
        let view = session.look();
        let (action, is_offered) = match Point::from_index(click).map(|point| point.to_string()) {
            None => (Action::Undo, view.offers(&Action::Undo)),
            Some(name) => {
                let is_open = view.targets.iter().any(|it| it.is_open && it.name == name);
                (Action::Choose(name), is_open)
            }
        };
        assert_eq!(session.act(action).is_ok(), is_offered);

        if is_offered && click % 4 == 0 {
            let resumed = Session::open(session.storage().clone(), 2).look();
            assert_eq!(resumed.picture, session.look().picture);
        }
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    #[ignore = "slow"]
    fn exactly_the_open_targets_are_accepted_and_every_step_resumes(
        variant in prop::sample::select(Variant::ALL),
        clicks in prop::collection::vec(0..26usize, 300),
    ) {
        check_clicks(variant, &clicks);
    }
}
