use crate::helpers::seeded;
use game_session::Language::{English, Vietnamese};
use game_session::morris::{Direction, Level, Refusal, Seat, Session, Settings, Stage, guide};
use game_session::{Answer, Job, Label, MemoryStorage};
use morris_rules::{Game, Player, Point, PointSet, Position, Rules, Variant};
use proptest::prelude::*;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

pub const PEOPLE: [Seat; 2] = [Seat::Person; 2];
const AGAINST_EASY: [Seat; 2] = [Seat::Person, Seat::Computer(Level::Easy)];

pub fn session(seats: [Seat; 2]) -> Session<MemoryStorage> {
    let mut session = Session::open(MemoryStorage::default(), 1);
    session.new_game(Settings::new(seats));
    session
}

pub fn choose(session: &mut Session<impl game_session::Storage>, points: &str) {
    points
        .split(' ')
        .for_each(|point| session.choose(point.parse().unwrap()).unwrap());
}

fn reply(session: &mut Session<MemoryStorage>) {
    let answer = session.next_job().unwrap().run();
    assert!(session.accept(answer));
}

#[test]
fn one_action_selects_reselects_moves_and_captures() {
    let mut session = session(PEOPLE);
    session.load(
        Game::from(
            "white=a7,d7,g4,a4 black=b4,a1,d1,g1"
                .parse::<Position>()
                .unwrap(),
        )
        .into(),
    );
    assert_eq!(
        (
            session.targets().to_string(),
            session.counter(Player::White)
        ),
        ("d7,g4".into(), (4, Label::OnBoard))
    );
    assert_eq!(session.choose(Point::A7), Err(Refusal::HemmedIn(Point::A7)));
    choose(&mut session, "d7 d7 d7 g4");
    assert_eq!(
        (session.stage(), session.targets().to_string()),
        (Stage::Move(Point::G4), "g7,f4".into())
    );
    choose(&mut session, "g7");
    assert_eq!(
        (
            session.closed_mill().to_string(),
            session.targets().to_string()
        ),
        ("a7,d7,g7".into(), "b4".into())
    );
    assert!(session.choose(Point::A1).is_err());
    assert_eq!(
        session.hint(English),
        "That man is safe in its mill. White: A mill! Capture an enemy man."
    );
    choose(&mut session, "b4");
    assert_eq!(
        session.announcement(Vietnamese),
        "Trắng đi quân từ g4 tới g7 và bắt quân b4."
    );
    assert_eq!(session.hint(English), "Black: Choose a man to fly.");
}

#[test]
fn the_arrow_keys_reach_every_point_of_every_board() {
    for &variant in Variant::ALL {
        let mut settings = Settings::new(PEOPLE);
        settings.rules = Rules::new(variant);
        let mut start = session(PEOPLE);
        start.new_game(settings);
        let (mut reached, mut open) = (PointSet::EMPTY, vec![start]);
        while let Some(session) = open.pop() {
            reached.insert(session.cursor());
            for direction in [
                Direction::Up,
                Direction::Down,
                Direction::Left,
                Direction::Right,
            ] {
                let mut next = session.clone();
                next.move_cursor(direction);
                open.extend((!reached.contains(next.cursor())).then_some(next));
            }
        }
        assert_eq!(reached, settings.rules.board().points());
    }
}

#[test]
fn undo_takes_back_a_capture_in_hand_and_then_one_move_between_people() {
    let mut session = session(PEOPLE);
    choose(&mut session, "a7 b6 d7 d2 g7");
    assert_eq!(session.counter(Player::White), (6, Label::InHand));
    assert!(session.undo() && session.game().moves().len() == 4 && session.stage() == Stage::Place);
    assert!(session.undo() && session.game().moves().len() == 3);
}

#[test]
fn undo_takes_back_the_reply_too_and_drops_a_late_answer() {
    let mut session = session([Seat::Computer(Level::Easy), Seat::Person]);
    reply(&mut session);
    assert!(!session.undo());
    let point = session.targets().iter().next().unwrap();
    session.choose(point).unwrap();
    let job = session.next_job().unwrap();
    assert!(session.next_job().is_none() && session.undo() && job.stop_handle().is_stopped());
    session.choose(point).unwrap();
    let current = session.next_job().unwrap();
    assert!(!session.accept(job.run()) && session.accept(current.run()));
    assert!(session.undo() && session.game().moves().len() == 1);
}

/// Plays the suggested moves to the end.
fn win(session: &mut Session<MemoryStorage>) {
    session.new_game(Settings::new(AGAINST_EASY));
    while session.game().outcome().is_none() {
        match session.stage() {
            Stage::Computer => reply(session),
            _ => session
                .play(morris_ai::choose_move(session.game().position(), Level::Medium, 1).unwrap())
                .unwrap(),
        }
    }
    assert_eq!(
        session.game().outcome().unwrap().winner(),
        Some(Player::White)
    );
}

#[test]
fn a_game_counts_once_and_only_a_loss_or_a_draw_ends_the_run() {
    let mut session = session(AGAINST_EASY);
    win(&mut session);
    assert!(session.undo() && session.game().outcome().is_none());
    session.resign(Player::White).unwrap();
    session.new_game(Settings::new(AGAINST_EASY));
    choose(&mut session, "a7");
    win(&mut session);
    let mut session = Session::open(session.storage().clone(), 0);
    assert_eq!(
        [Level::Easy, Level::Hard].map(|level| session.streak(level)),
        [2, 0]
    );
    session.new_game(Settings::new(AGAINST_EASY));
    session.agree_draw().unwrap();
    assert_eq!(session.streak(Level::Easy), 0);
}

#[test]
fn a_job_can_go_to_a_worker_in_slices_and_be_cancelled() {
    let mut session = session(PEOPLE);
    choose(&mut session, "b6 d2 d6");
    session.set_thinking_time(Duration::from_millis(40));
    let mut job: Job =
        serde_json::from_str(&serde_json::to_string(&session.suggest()).unwrap()).unwrap();
    let answer = (0..4)
        .find_map(|_| job.advance(Duration::from_millis(10)))
        .unwrap();
    assert!(
        session.accept(
            serde_json::from_str::<Answer>(&serde_json::to_string(&answer).unwrap()).unwrap()
        )
    );
    assert!(
        session
            .game()
            .legal_moves()
            .contains(&session.suggestion().unwrap())
            && session.game().moves().len() == 3
    );

    session.set_thinking_time(Duration::MAX);
    let job = session.suggest().unwrap();
    let thinking = std::thread::spawn(move || job.run());
    session.cancel_job();
    assert!(!session.accept(thinking.join().unwrap()));
}

#[test]
fn a_job_keeps_time_by_the_clock_that_it_is_given() {
    static READINGS: AtomicU64 = AtomicU64::new(0);
    let tenth_a_reading = || Duration::from_millis(100 * READINGS.fetch_add(1, Relaxed));

    let mut session = session(PEOPLE);
    let job = session.suggest().unwrap().with_clock(tenth_a_reading);
    assert!(session.accept(job.run()));
    // One reading starts the job's second, ten more see it out, and the last is for the report.
    assert_eq!(READINGS.load(Relaxed), 12);
}

#[test]
fn every_tip_but_the_last_shows_a_legal_move() {
    for language in [English, Vietnamese] {
        let tips = guide(language);
        assert_eq!(tips.len(), 9);

        // The last tip is about history, and shows the empty board.
        for tip in &tips[..8] {
            let checked = tip.arrow.map(|mv| tip.position.check(mv));
            assert_eq!(checked, Some(Ok(())), "{}", tip.title);
        }
        assert_eq!(tips[8].arrow, None);
    }
}

#[test]
fn a_result_names_the_side_that_has_run_out_of_men() {
    let mut session = session(AGAINST_EASY);
    let position: Position = "white=a7,d7 black=b6,d6,f4".parse().unwrap();
    session.load(Game::from(position).into());
    assert!(session.hint(English).ends_with(": White has only two men."));
}

/// A click past the last point is an undo.
fn check_clicks(variant: Variant, clicks: &[usize]) {
    let mut session = session(PEOPLE);
    session.load(Game::new(Rules::new(variant)).into());
    for &click in clicks {
        let Some(point) = Point::from_index(click) else {
            assert_eq!(session.can_undo(), session.undo());
            continue;
        };
        let offered = session.choices().contains(point);
        assert_eq!(session.choose(point).is_ok(), offered);

        let resumed = Session::open(session.storage().clone(), 2);
        assert_eq!(resumed.game(), session.game());
        assert_eq!(resumed.stage(), session.stage());
        assert_eq!(resumed.last_move(), session.last_move());
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn exactly_the_choices_are_accepted_and_every_step_resumes(
        variant in prop::sample::select(Variant::ALL),
        clicks in prop::collection::vec(0..26usize, 400),
    ) {
        check_clicks(variant, &clicks);
    }
}
