use game_session::Language::{English, Vietnamese};
use game_session::MemoryStorage;
use game_session::ludo::{Level, Seat, Session, Settings, Stage, View, announcement, guide};
use ludo_rules::{Game, Player, Position, Roll, Token};

fn at(position: &str) -> Session<MemoryStorage> {
    let mut session = Session::open(MemoryStorage::default(), 123_456_789);
    session
        .new_game(Settings::new([
            Some(Seat::Person),
            None,
            Some(Seat::Computer(Level::Medium)),
            None,
        ]))
        .unwrap();
    session.load(Game::from(position.parse::<Position>().unwrap()).into());
    session
}

fn step(session: &mut Session<MemoryStorage>) {
    match session.view().stage() {
        Stage::Choose => drop(session.play(session.view().options()[0].answer()).unwrap()),
        Stage::Computer => assert!(
            session
                .next_job()
                .is_some_and(|job| session.accept(job.run()))
        ),
        _ => drop(session.roll().unwrap()),
    }
}

#[test]
fn a_turn_that_passes_says_why() {
    for (red, roll, reason) in [
        ("yard", 3, "no 6, so it passes."),
        ("55", 3, "that would overshoot home."),
        ("1 sixes=2", 6, "a third 6 ends the turn."),
    ] {
        let mut session = at(&format!("yellow=1,1,1,1 red=56,56,56,{red}"));
        session.supply_roll(Roll::new(roll).unwrap()).unwrap();
        assert_eq!(
            announcement(&session.view().last_ply().unwrap(), English),
            format!("Red rolls {roll}: {reason}")
        );
        assert_eq!(session.view().stage(), Stage::ComputerRolls);
    }
}

#[test]
fn a_choice_can_be_taken_back_until_the_next_roll() {
    let mut session = at("red=3,9,yard,56 yellow=1,1,1,1");
    session.supply_roll(Roll::ALL[1]).unwrap();
    assert_eq!(
        session
            .view()
            .options()
            .iter()
            .map(|ply| ply.to().unwrap().to_string())
            .collect::<Vec<_>>(),
        ["5", "11"]
    );
    assert!(session.play(Token::ALL[2].into()).is_err() && !session.undo());
    assert_eq!(
        session.hint(Vietnamese),
        "Số này không xuất chuồng được. Đỏ gieo được 2. Hãy chọn ngựa."
    );
    let suggestion = session.suggest().unwrap();
    session.play(Token::ALL[0].into()).unwrap();
    assert!(
        session.undo()
            && session.game().pending_roll() == Some(Roll::ALL[1])
            && !session.accept(suggestion.run())
    );
    session.play(Token::ALL[1].into()).unwrap();
    session.roll().unwrap();
    assert!(!session.undo());
}

#[test]
fn a_game_resumed_after_every_step_has_the_same_dice() {
    let (mut straight, mut resumed) = (
        at("red=30,40,56,56 yellow=yard,40,56,56"),
        at("red=30,40,56,56 yellow=yard,40,56,56"),
    );
    while straight.game().outcome().is_none() {
        resumed = Session::open(resumed.storage().clone(), 0);
        assert!(resumed.game().pending_roll().is_none() || resumed.roll().is_err());
        step(&mut straight);
        step(&mut resumed);
    }
    assert_eq!(resumed.record().to_string(), straight.record().to_string());
}

#[test]
fn reseeding_gives_the_dice_of_that_seed() {
    let mut session = at("red=3,9,yard,56 yellow=1,1,1,1");
    session.reseed(5);
    assert_eq!(
        Session::open(session.storage().clone(), 0).roll(),
        Ok(ludo_rules::Dice::new(5).roll())
    );
}

#[test]
fn neither_a_view_nor_a_job_reveals_the_dice() {
    let mut session = at("red=3,9,yard,56 yellow=1,1,1,1");
    session.roll().unwrap();
    let (view, job) = (
        serde_json::to_string(session.view()).unwrap(),
        serde_json::to_string(&session.suggest().unwrap()).unwrap(),
    );
    assert!(
        ![&view, &job]
            .iter()
            .any(|text| text.contains("123456789") || text.contains("dice"))
    );
    assert_eq!(
        serde_json::from_str::<View>(&view).unwrap().options(),
        session.view().options()
    );
}

#[test]
fn settings_choose_the_colours_and_who_is_first() {
    let mut settings = Settings::new([None, Some(Seat::Person), None, Some(Seat::Person)]);
    settings.first = Player::Yellow;
    assert_eq!(
        (settings.start().unwrap().turn(), settings.problem(English)),
        (Player::Blue, None)
    );
    settings.rules = "teams".parse().unwrap();
    assert_eq!(settings.problem(English), Some("Teams need four players."));
}

#[test]
fn every_tip_but_the_first_shows_a_move() {
    assert_eq!(guide(English).len(), 9);
    assert_eq!(guide(English)[0].arrow, None);
    assert_eq!(
        guide(Vietnamese)
            .iter()
            .filter(|tip| tip.arrow.is_some())
            .count(),
        8
    );
    assert_eq!(guide(English)[3].arrow.unwrap().captures().count(), 1);
}

#[test]
fn a_short_game_starts_with_two_tokens_home_and_is_resumed_as_one() {
    let mut settings = Settings::default();
    settings.short = true;
    let mut session = Session::open(MemoryStorage::default(), 1);
    session.new_game(settings).unwrap();
    let start = Position::short(settings.rules, 4).unwrap();
    assert_eq!(*session.game().position(), start);

    step(&mut session);
    let mut resumed = Session::open(session.storage().clone(), 2);
    assert_eq!(resumed.settings(), settings);

    resumed.new_game(Settings::default()).unwrap();
    assert!(!resumed.settings().short);
}

#[test]
#[ignore = "slow"]
fn a_suggestion_is_what_hard_chooses_anywhere() {
    let mut session = at("red=1,9,28,31 yellow=yard,17,23,40");
    session.set_thinking_time(std::time::Duration::from_secs(60));
    let limits = ludo_ai::Limits::depth(Level::Hard.limits().depth_limit().unwrap());

    for _ in 0..60 {
        if let Some(job) = session.suggest() {
            let game = session.game();
            let mut hard = ludo_ai::Computer::new(Level::Hard, 0);
            let choice = hard.choose_within(game.position(), game.pending_roll().unwrap(), &limits);
            assert!(session.accept(job.run()));
            assert_eq!(session.suggestion(), choice);
        }
        step(&mut session);
    }
}
