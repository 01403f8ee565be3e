//! Ludo for the page.

use crate::storage::LocalStorage;
use crate::{Table, field, options};
use game_session::ludo::{
    Level, Seat, Session, Settings, Stage, guide, house_rule_name, player_name, progress_name,
    seat_name,
};
use game_session::{Job, Label, Language};
use ludo_rules::{
    HouseRule, Player, Ply, Position, Progress, RecordError, RecordReader, Square, Token,
};
use serde_json::{Value, json};
use wasm_bindgen::JsError;

const SEATS: [(&str, Option<Seat>); 5] = [
    ("person", Some(Seat::Person)),
    ("easy", Some(Seat::Computer(Level::Easy))),
    ("medium", Some(Seat::Computer(Level::Medium))),
    ("hard", Some(Seat::Computer(Level::Hard))),
    ("none", None),
];

/// The cells that a token goes through, the one that it leaves first.
fn route(ply: &Ply) -> Option<Value> {
    let token = ply.answer().token()?;
    let cells: Vec<_> = ply
        .from()
        .into_iter()
        .chain(ply.path())
        .map(|step| step.coordinates(ply.player(), token))
        .collect();
    Some(json!({ "player": ply.player(), "token": token, "cells": cells }))
}

fn picture(position: &Position, arrows: &[Ply], language: Language) -> Value {
    let square = |square: Square| {
        let start = Player::ALL
            .into_iter()
            .find(|&player| Square::start(player) == square);
        json!({ "cell": square.coordinates(), "safe": position.rules().is_safe(square), "start": start })
    };
    let corner = |player| {
        let stretch: Vec<_> = (51..56)
            .filter_map(Progress::new)
            .map(|step| step.coordinates(player, Token::ALL[0]))
            .collect();
        json!({ "player": player, "stretch": stretch, "yard": Token::ALL.map(|token| Progress::YARD.coordinates(player, token)) })
    };
    let token = |player: Player, token: Token| {
        let progress = position.tokens(player)[token.index()];
        let label = format!(
            "{}, {} {token}, {}",
            player_name(player, language),
            Label::Token.text(language),
            progress_name(progress, language)
        );
        json!({ "player": player, "token": token, "cell": progress.coordinates(player, token), "label": label })
    };
    json!({
        "squares": Square::all().map(square).collect::<Value>(),
        "corners": Player::ALL.map(corner),
        "tokens": (position.players() - position.left()).iter().flat_map(|player| Token::ALL.map(|own| token(player, own))).collect::<Value>(),
        "arrows": arrows.iter().filter_map(route).collect::<Value>(),
    })
}

impl Table for Session<LocalStorage> {
    fn act(&mut self, command: &str, argument: &str) -> Result<(), JsError> {
        let position = *self.game().position();
        let mut people = position
            .playing()
            .iter()
            .filter(|&player| self.settings().seat(player) == Some(Seat::Person));
        let resigning = people
            .clone()
            .find(|&player| player == position.turn())
            .or(people.next());
        match command {
            "roll" => _ = self.roll(),
            "choose" => _ = self.play(argument.parse()?),
            "undo" => _ = self.undo(),
            "cancel" => self.cancel_job(),
            "resign" => _ = resigning.map(|player| self.resign(player)),
            _ => _ = self.accept(serde_json::from_str(argument)?),
        }
        Ok(())
    }

    fn start(&mut self, choices: &Value, language: Language) -> Result<(), JsError> {
        let seat = |player: Player| {
            SEATS
                .into_iter()
                .find(|(name, _)| choices[player.to_string()] == *name)?
                .1
        };
        let mut settings = Settings::new(Player::ALL.map(seat));
        settings.short = choices["short"].is_string();
        settings.first = choices["first"].as_str().unwrap_or_default().parse()?;
        settings.rules = HouseRule::ALL.iter().fold(settings.rules, |rules, &rule| {
            rules.with(rule, choices[rule.to_string()].is_string())
        });
        self.new_game(settings)
            .map_err(|_| JsError::new(settings.problem(language).unwrap_or_default()))
    }

    fn job(&mut self, suggestion: bool) -> Option<Job> {
        if suggestion {
            self.suggest()
        } else {
            self.next_job()
        }
    }

    fn view(&self, language: Language) -> Value {
        let (view, position) = (Session::view(self), self.game().position());
        let (stage, last) = (view.stage(), view.last_ply());
        let counter = |player| {
            let title = format!(
                "{} ({})",
                player_name(player, language),
                seat_name(self.settings().seat(player), language)
            );
            let home = position
                .tokens(player)
                .into_iter()
                .filter(|&progress| progress == Progress::HOME)
                .count();
            let active = position.playing().contains(player) && position.turn() == player;
            json!({ "player": player, "title": title, "text": format!("{} {home}/4", Label::Home.text(language)), "active": active })
        };
        json!({
            "picture": picture(position, &if stage == Stage::Choose { view.options() } else { Vec::new() }, language),
            "last": last.as_ref().and_then(route),
            "suggestion": self.suggestion(),
            "die": self.game().pending_roll().or(last.map(|ply| ply.roll())).map(|roll| roll.pips()),
            "roller": if self.game().pending_roll().is_some() { Some(position.turn()) } else { last.map(|ply| ply.player()) },
            "canRoll": stage == Stage::Roll,
            "computerRolls": stage == Stage::ComputerRolls,
            "counters": (position.players() - position.left()).iter().map(counter).collect::<Value>(),
            "plies": self.game().plies().count(),
            "hint": self.hint(language),
            "news": self.announcement(language),
            "notice": self.notice().map(|notice| notice.text(language)),
            "canUndo": self.can_undo(),
            "canSuggest": stage == Stage::Choose && !self.is_waiting(),
            "waiting": self.is_waiting(),
            "over": matches!(stage, Stage::Over(_)),
        })
    }

    fn menu(&self, language: Language) -> Vec<Value> {
        let (settings, name) = (self.settings(), |player| player_name(player, language));
        let seats: Vec<(String, String)> = SEATS
            .map(|(key, seat)| (key.into(), seat_name(seat, language).into()))
            .into();
        let current = |player| {
            SEATS
                .into_iter()
                .find(|&(_, seat)| seat == settings.seat(player))
                .map_or("none", |(key, _)| key)
        };
        let colours = Player::ALL
            .map(|player| field(player, name(player), current(player), seats.clone(), false));
        let first = field(
            "first",
            Label::WhoStarts.text(language),
            settings.first,
            options(&Player::ALL, name),
            true,
        );
        let rules = HouseRule::ALL.iter().map(|&rule| {
            field(
                rule,
                house_rule_name(rule, language),
                settings.rules.has(rule),
                Vec::new(),
                true,
            )
        });
        let short_game = Label::ShortGame.text(language);
        let short = field("short", short_game, settings.short, Vec::new(), false);
        colours
            .into_iter()
            .chain([short, first])
            .chain(rules)
            .collect()
    }

    fn guide(&self, language: Language) -> Vec<Value> {
        let tips = guide(language).into_iter();
        tips.map(|tip| json!({ "title": tip.title, "text": tip.text, "picture": picture(&tip.position, tip.arrow.as_slice(), language) })).collect()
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
