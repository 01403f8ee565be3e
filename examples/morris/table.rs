//! Connects the session to the terminal program.

use crate::board;
use example_kit::Outcome;
use example_kit::terminal::{Row, Table};
use game_session::morris::{
    Direction, Seat, Session, Settings, Stage, guide, level_name, variant_name,
};
use game_session::{Answer, Job, Label, Language, Storage};
use morris_rules::{Move, Rules, Variant};
use ratatui::crossterm::event::KeyCode;
use ratatui::prelude::{Buffer, Rect};

const LIMITS: [Option<u16>; 4] = [Some(50), Some(100), None, Some(30)];

pub struct Morris<S>(pub Session<S>);

impl<S: Storage> Table for Morris<S> {
    const NAME: Label = Label::Morris;
    const TYPING_HELP: Label = Label::TypeMorris;

    fn draw(&self, area: Rect, buffer: &mut Buffer, language: Language, with_cursor: bool) {
        board::draw(&self.0, area, buffer, language, with_cursor);
    }

    fn key(&mut self, key: KeyCode) {
        match key {
            KeyCode::Up => self.0.move_cursor(Direction::Up),
            KeyCode::Down => self.0.move_cursor(Direction::Down),
            KeyCode::Left => self.0.move_cursor(Direction::Left),
            KeyCode::Right => self.0.move_cursor(Direction::Right),
            KeyCode::Enter | KeyCode::Char(' ') => _ = self.0.choose(self.0.cursor()),
            _ => {}
        }
    }

    fn click(&mut self, column: u16, row: u16) {
        let near =
            |&point: &_| board::cell(point).0.abs_diff(column) <= 2 && board::cell(point).1 == row;
        if let Some(point) = self.0.game().rules().board().points().iter().find(near) {
            _ = self.0.choose(point);
        }
    }

    fn typed(&mut self, line: &str) -> Outcome {
        _ = match self.0.stage() {
            Stage::Capture if line.len() <= 3 => {
                self.0.choose(line.trim_start_matches('x').parse()?)
            }
            _ => self.0.play(line.parse::<Move>()?),
        };
        Ok(())
    }

    fn menu(&self, language: Language) -> Vec<Row> {
        let (settings, text) = (self.0.settings(), |label: Label| label.text(language));
        let (rules, duel) = (settings.rules, settings.duel());
        let limit = |limit: Option<u16>| {
            limit.map_or(text(Label::NoLimit).into(), |moves| moves.to_string())
        };
        vec![
            Row::new(
                text(Label::Opponent),
                &[Label::PlayComputer, Label::TwoPlayers],
                duel.map_or(Label::TwoPlayers, |_| Label::PlayComputer),
                text,
            ),
            Row::new(
                text(Label::Level),
                self.0.levels(),
                duel.map(|(_, level)| level).unwrap_or_default(),
                |level| level_name(level, language),
            ),
            Row::new(
                text(Label::WhoStarts),
                &[Label::You, Label::Computer],
                if settings.seats[0] == Seat::Person {
                    Label::You
                } else {
                    Label::Computer
                },
                text,
            ),
            Row::new(
                text(Label::Variant),
                Variant::ALL,
                rules.variant(),
                |variant| variant_name(variant, language),
            )
            .folded(),
            Row::switch(
                text(Label::NoFlying),
                rules.flying() != Rules::new(rules.variant()).flying(),
                language,
            )
            .folded(),
            Row::switch(text(Label::Repetition), rules.repetition(), language).folded(),
            Row::switch(
                text(Label::CaptureInMills),
                rules.capture_in_mills(),
                language,
            )
            .folded(),
            Row::new(text(Label::MoveLimit), &LIMITS, rules.move_limit(), limit).folded(),
        ]
    }

    fn start(&mut self, choices: &[usize], _: Language) -> Result<(), &'static str> {
        let [
            people,
            level,
            second,
            variant,
            no_flying,
            repetition,
            mills,
            limit,
        ] = std::array::from_fn(|row| choices[row]);
        let mut settings = Settings::new([
            Seat::Person,
            if people == 1 {
                Seat::Person
            } else {
                Seat::Computer(self.0.levels()[level])
            },
        ]);
        settings.seats.rotate_left(second);
        let rules = Rules::new(Variant::ALL[variant])
            .with_flying(no_flying == 0)
            .with_repetition(repetition == 1);
        settings.rules = rules
            .with_capture_in_mills(mills == 1)
            .with_move_limit(LIMITS[limit]);
        self.0.new_game(settings);
        Ok(())
    }

    fn news(&self, language: Language) -> (usize, String) {
        (self.0.game().moves().len(), self.0.announcement(language))
    }

    fn resign(&mut self) {
        _ = self.0.resign(
            self.0
                .settings()
                .duel()
                .map_or(self.0.game().position().turn(), |(person, _)| person),
        );
    }

    example_kit::session_methods!();
}
