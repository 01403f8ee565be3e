//! Short ways to drive any session.

use game_session::Language::English;
use game_session::{Action, GameSession, MemoryStorage, View, ludo, morris};
use proptest::test_runner::{Config, RngSeed};
use std::time::Duration;

pub trait Driven: GameSession + Sized {
    fn look(&mut self) -> View {
        self.view_in(English)
    }

    /// Does typed commands, with commas between them.
    #[track_caller]
    fn obey(&mut self, commands: &str) -> &mut Self {
        for command in commands.split(',') {
            let action = self.look().command(command);
            self.act(action).unwrap();
        }
        self
    }

    #[track_caller]
    fn refusal(&mut self, command: &str) -> String {
        let action = self.look().command(command);
        self.act(action).unwrap_err().to_string()
    }

    /// Runs every job that is due.
    fn think(&mut self) -> &mut Self {
        while let Some(job) = self.next_job() {
            assert!(self.accept(job.run()));
        }
        self
    }

    fn elapse(&mut self, seconds: u64) -> &mut Self {
        let time = Duration::from_secs(seconds);
        self.act(Action::Elapse(time)).unwrap();
        self
    }

    /// Has the side on turn roll this.
    #[track_caller]
    fn roll(&mut self, roll: &str) -> &mut Self {
        let real_dice = |is_on| Action::Adjust([("real-dice", is_on)].into());
        for action in [
            real_dice("yes"),
            Action::EnterRoll(roll.into()),
            real_dice("no"),
        ] {
            self.act(action).unwrap();
        }
        self
    }

    /// Chooses the targets of these names, with spaces between them.
    #[track_caller]
    fn choose(&mut self, names: &str) -> &mut Self {
        for name in names.split(' ') {
            self.act(Action::Choose(name.into())).unwrap();
        }
        self
    }

    #[track_caller]
    fn load(&mut self, record: &str) -> &mut Self {
        self.import(record.as_bytes()).unwrap();
        self
    }

    fn record(&self) -> String {
        self.export(English).unwrap().text
    }

    /// The names of the targets that can be chosen.
    fn open_targets(&mut self) -> String {
        let targets = self.look().targets.into_iter().filter(|it| it.is_open);
        targets.map(|it| it.name).collect::<Vec<_>>().join(" ")
    }

    /// Does the next thing that there is to do, and says whether there was any.
    fn step(&mut self) -> bool {
        let view = self.look();
        match (self.next_job(), view.targets.iter().find(|it| it.is_open)) {
            _ if view.is_over => return false,
            (Some(job), _) => assert!(self.accept(job.run())),
            (None, Some(target)) => self.act(target.action()).unwrap(),
            (None, None) => self.act(Action::Roll).unwrap(),
        }
        true
    }

    fn titles(&mut self) -> Vec<String> {
        let players = self.look().players.into_iter();
        players.map(|player| player.title).collect()
    }

    fn notations(&mut self) -> String {
        let steps = self.look().steps.into_iter();
        steps
            .map(|step| step.notation)
            .collect::<Vec<_>>()
            .join(" ")
    }
}

impl<S: GameSession> Driven for S {}

/// A game of Morris with these choices of the menu, such as `black=easy`.
pub fn morris_with(choices: &str) -> morris::Session<MemoryStorage> {
    let mut session = morris::Session::open(MemoryStorage::default(), 1);
    session.set_thinking_time(Duration::from_millis(5));
    session.obey(&format!("new {choices}"));
    session
}

/// A game of Ludo between people, from a position and any plies.
pub fn ludo_from(record: &str) -> ludo::Session<MemoryStorage> {
    let mut session = ludo::Session::open(MemoryStorage::default(), 1);
    session.set_thinking_time(Duration::from_millis(5));
    session.obey("new green=person yellow=person blue=person");
    session.import(record.as_bytes()).unwrap();
    session
}

/// So many cases of a property test, the same in every run.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}
