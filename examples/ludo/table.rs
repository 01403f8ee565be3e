//! Connects the session to the terminal program.

use crate::board::{self, OPTIONS_ROW, PANEL_COLUMN};
use example_kit::Outcome;
use example_kit::terminal::{Row, Table};
use game_session::ludo::{
    Level, Seat, Session, Settings, Stage, announcement, guide, house_rule_name, player_name,
    seat_name,
};
use game_session::{Answer, Job, Label, Language, Storage};
use ludo_rules::{HouseRule, Player, Ply};
use ratatui::crossterm::event::KeyCode;
use ratatui::prelude::{Buffer, Rect};

const SEATS: [Option<Seat>; 5] = [
    Some(Seat::Person),
    Some(Seat::Computer(Level::Easy)),
    Some(Seat::Computer(Level::Medium)),
    Some(Seat::Computer(Level::Hard)),
    None,
];

/// The session, and how far the arrow keys have moved through the options.
pub struct Ludo<S>(pub Session<S>, pub isize);

impl<S> Ludo<S> {
    fn chosen(&self) -> usize {
        self.1
            .rem_euclid(self.0.view().options().len().max(1) as isize) as usize
    }
}

impl<S: Storage> Table for Ludo<S> {
    const NAME: Label = Label::Ludo;
    const TYPING_HELP: Label = Label::TypeLudo;

    fn draw(&self, area: Rect, buffer: &mut Buffer, language: Language, with_cursor: bool) {
        board::draw(
            self.0.view(),
            with_cursor.then(|| self.chosen()),
            area,
            buffer,
            language,
        );
    }

    fn key(&mut self, key: KeyCode) {
        match (key, self.0.view().stage()) {
            (KeyCode::Up | KeyCode::Left, _) => self.1 -= 1,
            (KeyCode::Down | KeyCode::Right, _) => self.1 += 1,
            (KeyCode::Enter | KeyCode::Char(' '), Stage::Roll | Stage::ComputerRolls) => {
                (_, self.1) = (self.0.roll(), 0)
            }
            (KeyCode::Enter | KeyCode::Char(' '), Stage::Choose) => {
                _ = self.0.play(self.0.view().options()[self.chosen()].answer())
            }
            (KeyCode::Char(digit), _) => _ = self.typed(&digit.to_string()),
            _ => {}
        }
    }

    /// A click rolls, or chooses a token by its cell, by its destination or by its line in the
    /// panel.
    fn click(&mut self, column: u16, row: u16) {
        let options = self.0.view().options();
        let here = |ply: &Ply, place: Option<ludo_rules::Progress>| {
            let cell = place
                .zip(ply.answer().token())
                .map(|(place, token)| place.coordinates(ply.player(), token));
            cell.is_some_and(|(y, x)| (u16::from(x), u16::from(y) + 1) == (column / 3, row))
        };
        let listed = row
            .checked_sub(OPTIONS_ROW)
            .filter(|_| column >= PANEL_COLUMN)
            .and_then(|nth| options.get(usize::from(nth)));
        match listed
            .or(options.iter().find(|ply| here(ply, ply.from())))
            .or(options.iter().find(|ply| here(ply, ply.to())))
        {
            Some(ply) => _ = self.0.play(ply.answer()),
            None if options.is_empty() => self.key(KeyCode::Enter),
            None => {}
        }
    }

    fn typed(&mut self, line: &str) -> Outcome {
        _ = self.0.play(line.parse()?);
        Ok(())
    }

    fn step_by_itself(&mut self, hurried: bool) -> bool {
        let stage = self.0.view().stage();
        (stage == Stage::ComputerRolls || (hurried && stage == Stage::Roll))
            && self.0.roll().is_ok()
    }

    fn menu(&self, language: Language) -> Vec<Row> {
        let (settings, name) = (self.0.settings(), |player| player_name(player, language));
        let seats = Player::ALL.map(|player| {
            Row::new(name(player), &SEATS, settings.seat(player), |seat| {
                seat_name(seat, language)
            })
        });
        let rules = HouseRule::ALL.iter().map(|&rule| {
            Row::switch(
                house_rule_name(rule, language),
                settings.rules.has(rule),
                language,
            )
            .folded()
        });
        let short = Row::switch(Label::ShortGame.text(language), settings.short, language);
        let who_starts = Label::WhoStarts.text(language);
        let first = Row::new(who_starts, &Player::ALL, settings.first, name).folded();
        seats
            .into_iter()
            .chain([short, first])
            .chain(rules)
            .collect()
    }

    fn start(&mut self, choices: &[usize], language: Language) -> Result<(), &'static str> {
        let mut settings = Settings::new(std::array::from_fn(|seat| SEATS[choices[seat]]));
        settings.short = choices[4] == 1;
        settings.first = Player::ALL[choices[5]];
        for (&rule, &choice) in HouseRule::ALL.iter().zip(&choices[6..]) {
            settings.rules = settings.rules.with(rule, choice == 1);
        }
        self.0
            .new_game(settings)
            .map_err(|_| settings.problem(language).unwrap_or_default())
    }

    fn news(&self, language: Language) -> (usize, String) {
        self.0
            .game()
            .plies()
            .enumerate()
            .last()
            .map(|(index, ply)| (index + 1, announcement(&ply, language)))
            .unwrap_or_default()
    }

    fn resign(&mut self) {
        _ = self.0.resign(self.0.game().position().turn());
    }

    example_kit::session_methods!();
}
