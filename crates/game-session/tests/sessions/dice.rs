//! The session's dice, and real ones.

use crate::helpers::{Driven, ludo_from};
use game_session::Action;
use game_session::ludo::Session;

const RACE: &str = "red=3,9,20,30 yellow=4,9,21,33";

/// Each side's rolls, in order.
fn rolls<S: game_session::Storage>(session: &Session<S>) -> [Vec<u8>; 4] {
    let mut rolls = [const { Vec::new() }; 4];
    for ply in session.game().plies() {
        rolls[ply.player().index()].push(ply.roll().pips());
    }
    rolls
}

#[test]
fn a_seed_gives_the_rolls_of_the_rules_own_dice_across_saves() {
    let mut session = ludo_from(RACE);
    session.reseed(5);
    for _ in 0..60 {
        session = Session::open(session.storage().clone(), 0);
        session.step();
    }
    let mut dice = ludo_rules::Dice::new(5);
    assert!(session.game().plies().count() >= 30);
    assert!(session.game().plies().all(|ply| ply.roll() == dice.roll()));
}

#[test]
fn a_roll_that_has_been_seen_comes_again_the_same() {
    for going_back in [
        "undo,undo,undo,undo,undo,undo",
        "show 1,play on",
        "first,play on,4,undo",
    ] {
        let mut session = ludo_from(RACE);
        for _ in 0..16 {
            session.step();
        }
        let seen = rolls(&session);

        // Other tokens move this time, and the session is opened afresh on the way.
        session.obey(going_back);
        for _ in 0..24 {
            session = Session::open(session.storage().clone(), 0);
            match session.open_targets().split_whitespace().last() {
                Some(token) => session.choose(token),
                None => session.obey("roll"),
            };
        }
        for (again, seen) in rolls(&session).iter().zip(&seen) {
            assert!(
                again.starts_with(seen),
                "{going_back}: {again:?} after {seen:?}"
            );
        }
    }
}

#[test]
fn no_view_job_or_export_reveals_the_dice() {
    let mut session = ludo_from(RACE);
    session.reseed(123_456_789);
    session.obey("roll");
    let view = serde_json::to_string(&session.look()).unwrap();
    let job = serde_json::to_string(&session.suggest().unwrap()).unwrap();

    let mut own = crate::custom::race();
    own.reseed(123_456_789);
    for text in [view, job, session.record(), own.obey("roll").record()] {
        assert!(!text.contains("123456789"), "{text}");
    }
}

#[test]
fn real_dice_are_entered_and_a_slip_is_corrected() {
    let mut session = ludo_from("red=3,9,56,56 yellow=yard,yard,56,56");
    assert_eq!(
        session.refusal("roll 6"),
        "A roll can be entered only with real dice."
    );
    session.obey("set yellow=easy real-dice");
    assert_eq!(session.refusal("roll"), "Enter what your dice show.");
    assert_eq!(session.refusal("roll 7"), "“7” cannot be rolled.");

    // A roll in hand is replaced, and one that has been passed is undone.
    assert_eq!(
        session.obey("roll 5,roll 4").look().hint,
        "Red rolled 4. Choose a token."
    );
    assert_eq!(session.refusal("roll 0"), "“0” cannot be rolled.");
    let view = session.obey("1").look();
    assert_eq!(
        (&*view.hint, view.is_step_due),
        ("Enter the roll for Yellow.", false)
    );
    assert!(view.offers(&Action::EnterRoll("6".into())));
    assert_eq!(session.obey("5,undo,6").think().notations(), "4:1 6:1");
}
