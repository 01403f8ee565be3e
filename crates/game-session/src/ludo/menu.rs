//! New games: from the menu, and from files.

use super::rules::{house_rule, short_game};
use super::settings::seat_of;
use super::state::State;
use super::{Settings, player_name, record};
use crate::host::{Arrival, Starting};
use crate::job::Library;
use crate::records::first_game;
use crate::seat::Sitter;
use crate::voice::Voice;
use crate::{Choices, Export, Field, Input, Label, Language, Offer, Preset, Refused, Section};
use alloc::string::ToString;
use alloc::vec;
use alloc::vec::Vec;
use ludo_rules::{HouseRule, Player, PlayerSet, RecordReader};

const SHORT: &str = "short";
const FORCED_MOVES: &str = "forced-moves";
const FIRST: &str = "first";

impl Starting for State {
    fn sitters(_: &Library) -> Vec<Sitter> {
        Sitter::USUAL.into_iter().chain([Sitter::Nobody]).collect()
    }

    fn fields(&self, language: Language) -> Vec<Field> {
        let settings = self.view.settings();
        let short = short_game(language);
        let forced_moves = Label::ForcedMoves.text(language);
        let offer = |player| Offer::new(player, player_name(player, language));
        let colours = Input::List(Player::ALL.map(offer).into());
        let first = Field::new(
            FIRST,
            Label::WhoStarts.text(language),
            colours,
            settings.first,
        );

        let mut fields = vec![
            Field::switch(SHORT, &short.name, settings.short).explained(short.explanation),
            Field::switch(FORCED_MOVES, forced_moves, settings.plays_forced_moves),
            first.in_section(Section::Rules),
        ];
        for &rule in HouseRule::ALL {
            let words = house_rule(rule, language);
            let field = Field::switch(rule, &words.name, settings.rules.has(rule));
            fields.push(
                field
                    .explained(words.explanation)
                    .in_section(Section::Rules),
            );
        }
        fields
    }

    fn presets(language: Language) -> Vec<Preset> {
        (2..=4).map(|players| preset(players, language)).collect()
    }

    fn start(&self, sitters: &[Sitter], choices: &Choices) -> Result<Self, Refused> {
        let mut settings =
            Settings::new(Player::ALL.map(|player| seat_of(sitters[player.index()])));
        settings.short = choices.is_on(SHORT)?;
        settings.plays_forced_moves = choices.is_on(FORCED_MOVES)?;
        settings.first = choices.parse(FIRST)?;
        for &rule in HouseRule::ALL {
            settings.rules = settings.rules.with(rule, choices.is_on(&rule.to_string())?);
        }

        let problem = |language| settings.problem(language).unwrap_or_default();
        let start = settings.start().map_err(|_| Refused::worded(problem))?;
        Ok(self.next(settings, start.into()))
    }

    fn adjust(&mut self, choices: &Choices) -> Result<(), Refused> {
        self.view.plays_forced_moves = choices.is_on(FORCED_MOVES)?;
        Ok(())
    }

    fn export(&self, voice: Voice<'_>) -> Option<Export> {
        Some(Export {
            file_name: "ludo.pgn".into(),
            text: record::write(self, voice.names).to_string(),
            remark: None,
        })
    }

    fn read(&self, file: &[u8]) -> Result<Arrival<Self>, Refused> {
        let record = first_game(RecordReader::new(file))?;
        Ok(record::take(self, record))
    }

    /// Whoever wrote the other save could know its dice.
    fn inherit(&mut self, last: &Self) {
        self.dice = last.dice.clone();
    }
}

/// A person as Red, against Easy.
fn preset(players: usize, language: Language) -> Preset {
    let colours = PlayerSet::usual(players).unwrap_or(PlayerSet::ALL);
    let mut choices = Choices::from([(FORCED_MOVES, "yes")]);
    for &player in &Player::ALL[1..] {
        let sitter = if colours.contains(player) {
            Sitter::Easy
        } else {
            Sitter::Nobody
        };
        choices.set(&player.to_string(), sitter);
    }

    Preset {
        label: words!(language, "{players} players", "{players} bên"),
        choices,
    }
}
