//! Morris for the page.

use crate::storage::LocalStorage;
use crate::{Table, field, options};
use game_session::morris::{
    Direction, Seat, Session, Settings, Stage, guide, level_name, player_name, variant_name,
};
use game_session::{Job, Label, Language};
use morris_rules::{
    Board, Move, Player, Point, PointSet, RecordError, RecordReader, Rules, Variant,
};
use serde_json::{Value, json};
use wasm_bindgen::JsError;

fn arrow(mv: Option<Move>) -> Value {
    mv.map(|mv| json!({ "from": mv.from(), "to": mv.to(), "capture": mv.capture() }))
        .into()
}

fn picture(
    board: Board,
    men: impl Fn(Player) -> PointSet,
    suggestion: Option<Move>,
    language: Language,
) -> Value {
    let point = |point: Point| {
        let man = Player::ALL
            .into_iter()
            .find(|&player| men(player).contains(point));
        let state = man.map_or(Label::Empty.text(language), |player| {
            player_name(player, language)
        });
        json!({ "name": point, "cell": point.coordinates(), "man": man, "label": format!("{point}, {state}") })
    };
    let lines: Vec<_> = board
        .lines()
        .map(|(from, to)| [from.coordinates(), to.coordinates()])
        .collect();
    let mut points: Vec<Point> = board.points().iter().collect();
    points.sort_unstable();
    json!({ "lines": lines, "points": points.into_iter().map(point).collect::<Value>(), "arrow": arrow(suggestion) })
}

impl Table for Session<LocalStorage> {
    fn act(&mut self, command: &str, argument: &str) -> Result<(), JsError> {
        let directions = [
            ("Up", Direction::Up),
            ("Down", Direction::Down),
            ("Left", Direction::Left),
            ("Right", Direction::Right),
        ];
        match command {
            "choose" => _ = self.choose(argument.parse()?),
            "cursor" => directions
                .into_iter()
                .filter(|(name, _)| argument.ends_with(name))
                .for_each(|(_, direction)| self.move_cursor(direction)),
            "undo" => _ = self.undo(),
            "cancel" => self.cancel_job(),
            "resign" => {
                _ = self.resign(
                    self.settings()
                        .duel()
                        .map_or(self.game().position().turn(), |(person, _)| person),
                )
            }
            "draw" => _ = self.agree_draw(),
            _ => _ = self.accept(serde_json::from_str(argument)?),
        }
        Ok(())
    }

    fn start(&mut self, choices: &Value, _: Language) -> Result<(), JsError> {
        let value = |name: &str| choices[name].as_str().unwrap_or_default();
        let mut settings = Settings::new([
            Seat::Person,
            value("opponent")
                .parse()
                .map_or(Seat::Person, Seat::Computer),
        ]);
        settings
            .seats
            .rotate_left(usize::from(value("first") == "computer"));
        let rules = Rules::new(value("variant").parse()?)
            .with_flying(value("no-flying").is_empty())
            .with_move_limit(value("limit").parse().ok());
        settings.rules = rules
            .with_repetition(!value("repetition").is_empty())
            .with_capture_in_mills(!value("mills").is_empty());
        self.new_game(settings);
        Ok(())
    }

    fn job(&mut self, suggestion: bool) -> Option<Job> {
        if suggestion {
            self.suggest()
        } else {
            self.next_job()
        }
    }

    fn view(&self, language: Language) -> Value {
        let (stage, over, names) = (
            self.stage(),
            self.game().outcome().is_some(),
            |set: PointSet| set.iter().collect::<Vec<_>>(),
        );
        let counter = |player| {
            let (count, unit) = self.counter(player);
            let active = !over && self.game().position().turn() == player;
            json!({ "player": player, "title": self.title(player, language), "text": format!("{count} {}", unit.text(language)), "active": active })
        };
        let streak = |(_, level)| {
            format!(
                "{} ({}): {}",
                Label::WinsInARow.text(language),
                level_name(level, language),
                self.streak(level)
            )
        };
        json!({
            "picture": picture(self.game().rules().board(), |player| self.men(player), self.suggestion(), language),
            "targets": names(self.targets()),
            "mill": names(self.closed_mill()),
            "selected": if let Stage::Move(man) = stage { Some(man) } else { None },
            "capturing": stage == Stage::Capture,
            "cursor": self.cursor(),
            "last": arrow(self.last_move()),
            "counters": Player::ALL.map(counter),
            "plies": self.game().moves().len(),
            "hint": self.hint(language),
            "news": self.announcement(language),
            "streak": self.settings().duel().map(streak),
            "notice": self.notice().map(|notice| notice.text(language)),
            "canUndo": self.can_undo(),
            "canSuggest": matches!(stage, Stage::Place | Stage::Select | Stage::Move(_)) && !self.is_waiting(),
            "canDraw": !over && self.settings().duel().is_none(),
            "waiting": self.is_waiting(),
            "over": over,
        })
    }

    fn menu(&self, language: Language) -> Vec<Value> {
        let (settings, text) = (self.settings(), |label: Label| label.text(language));
        let (rules, switch) = (settings.rules, |name, label, on: bool| {
            field(name, text(label), on, Vec::new(), true)
        });
        let levels = self.levels().iter().map(|&level| {
            (
                level.to_string(),
                format!("{}: {}", text(Label::Computer), level_name(level, language)),
            )
        });
        let opponents = levels
            .chain([("person".into(), text(Label::TwoPlayers).into())])
            .collect();
        let starters = options(&["you", "computer"], |who| {
            text(if who == "you" {
                Label::You
            } else {
                Label::Computer
            })
        });
        let limits = options(&["30", "50", "100", "none"], |limit| {
            if limit == "none" {
                text(Label::NoLimit)
            } else {
                limit
            }
        });
        vec![
            field(
                "opponent",
                text(Label::Opponent),
                settings
                    .duel()
                    .map_or("person".into(), |(_, level)| level.to_string()),
                opponents,
                false,
            ),
            field(
                "first",
                text(Label::WhoStarts),
                if settings.seats[0] == Seat::Person {
                    "you"
                } else {
                    "computer"
                },
                starters,
                false,
            ),
            field(
                "variant",
                text(Label::Variant),
                rules.variant(),
                options(Variant::ALL, |variant| variant_name(variant, language)),
                true,
            ),
            field(
                "limit",
                text(Label::MoveLimit),
                rules
                    .move_limit()
                    .map_or("none".into(), |moves| moves.to_string()),
                limits,
                true,
            ),
            switch(
                "no-flying",
                Label::NoFlying,
                rules.flying() != Rules::new(rules.variant()).flying(),
            ),
            switch("repetition", Label::Repetition, rules.repetition()),
            switch("mills", Label::CaptureInMills, rules.capture_in_mills()),
        ]
    }

    fn guide(&self, language: Language) -> Vec<Value> {
        let tips = guide(language).into_iter();
        tips.map(|tip| json!({ "title": tip.title, "text": tip.text, "picture": picture(Board::STANDARD, |player| tip.position.men(player), tip.arrow, language) })).collect()
    }

    fn record(&self) -> String {
        Session::record(self).to_string()
    }

    fn load(&mut self, file: &[u8]) -> Result<(), RecordError> {
        if let Some(first) = RecordReader::new(file).next() {
            Session::load(self, first?);
        }
        Ok(())
    }
}
