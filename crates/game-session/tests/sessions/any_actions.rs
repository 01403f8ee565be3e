//! Whatever a front end sends, every session stays sound.

use crate::helpers::{Driven, ludo_from, morris_with, seeded};
use game_session::Language::{English, Vietnamese};
use game_session::picture::Spot;
use game_session::view::Mode;
use game_session::{Action, MemoryStorage, View, ludo, morris};
use proptest::prelude::*;
use proptest::sample::Index;
use std::time::Duration;

/// Mostly what the view offers, and now and then something that it does not.
fn action(view: &View, kind: u8, index: Index) -> Action {
    let open: Vec<_> = view.targets.iter().filter(|it| it.is_open).collect();
    let number = index.index(7);
    match kind {
        0..=3 => index.get(&view.buttons).action.clone(),
        4 => Action::Elapse(Duration::from_secs(number as u64)),
        5 => Action::Tap(Spot::new(number as f32, index.index(15) as f32)),
        6 => [Action::Resign, Action::OfferDraw, Action::Show][number % 3](index.index(5)),
        7 if number == 0 => Action::Puzzle(Some(1 + index.index(300))),
        7 => Action::Evaluate(number > 3),
        _ if view.is_step_due => Action::Proceed,
        _ if view.shown < view.steps.len() => Action::PlayOn,
        _ if open.is_empty() => Action::Roll,
        _ => index.get(&open).action(),
    }
}

fn check<S: Driven>(mut session: S, resume: impl Fn(&S) -> S, choices: &[(u8, Index)]) {
    for &(kind, index) in choices {
        let before = session.look();
        let action = action(&before, kind, index);
        let is_offered = before.offers(&action)
            || before
                .targets
                .iter()
                .any(|it| it.is_open && it.action() == action);

        let done = session.act(action.clone());
        // Only trying a move tells whether it solves a puzzle.
        let is_offered = is_offered && before.mode != Mode::Puzzle;
        assert!(done.is_ok() || !is_offered, "{action:?}: {done:?}");
        if let Err(refused) = done {
            assert_ne!(refused.text(English), refused.text(Vietnamese));
            assert_eq!(session.look().steps, before.steps);
        }
        if action != Action::Review && kind % 3 != 0 {
            session.think();
        }
        session.act(Action::CancelJob).unwrap();

        let view = session.look();
        let resumed = resume(&session).look();
        assert_eq!((&resumed.steps, resumed.shown), (&view.steps, view.shown));
        assert_eq!(
            (&resumed.targets, &resumed.result, resumed.mode),
            (&view.targets, &view.result, view.mode)
        );
    }

    let view = session.view_in(Vietnamese);
    let json = serde_json::to_string(&view).unwrap();
    assert_eq!(serde_json::from_str::<View>(&json).unwrap(), view);
}

fn choices() -> impl Strategy<Value = Vec<(u8, Index)>> {
    prop::collection::vec((0..24u8, any::<Index>()), 80)
}

proptest! {
    #![proptest_config(seeded(8))]

    #[test]
    fn in_morris(choices in choices(), black in "person|easy", variant in "lasker|three-mens") {
        let session = morris_with(&format!("black={black} variant={variant} clock=10s"));
        check(session, |it| morris::Session::open(it.storage().clone(), 0), &choices);
    }

    #[test]
    fn in_ludo(choices in choices(), rules in "places|teams|take-back") {
        let tokens = "red=1,50,56,56 green=yard,3,56,56 yellow=54,56,56,56 blue=9,9,56,56";
        let mut session = ludo_from(&format!("rules={rules} {tokens}"));
        session.obey("set green=easy forced-moves clock=10s");
        check(session, |it| ludo::Session::open(it.storage().clone(), 0), &choices);
    }

    #[test]
    fn in_a_game_of_ones_own(choices in choices()) {
        let mut race = crate::custom::race();
        race.obey("new black=person red=easy clock=10s");
        check(race, |it| crate::custom::open_race(it.storage().clone()), &choices);

        let mut session = crate::custom::open(MemoryStorage::default());
        session.obey("new black=easy clock=10s");
        check(session, |it| crate::custom::open(it.storage().clone()), &choices);
    }
}
