//! New games: from the menu, and from files.

use super::rules::{Switch, limit_explanation, variant_explanation};
use super::settings::seat_of;
use super::state::State;
use super::{record, variant_name};
use crate::host::{Arrival, Starting};
use crate::job::Library;
use crate::records::first_game;
use crate::seat::Sitter;
use crate::voice::Voice;
use crate::{Choices, Export, Field, Input, Label, Language, Offer, Refused, Section};
use alloc::string::{String, ToString};
use alloc::vec;
use alloc::vec::Vec;
use morris_rules::{Game, RecordReader, Rules, Variant};

const VARIANT: &str = "variant";
const LIMIT: &str = "limit";
const USUAL_LIMITS: [Option<u16>; 4] = [Some(30), Some(50), Some(100), None];

impl Starting for State {
    fn sitters(library: &Library) -> Vec<Sitter> {
        let perfect = library.has_tables().then_some(Sitter::Perfect);
        let levels = Sitter::USUAL.into_iter().chain(perfect);
        levels.chain(Sitter::strengths()).collect()
    }

    fn fields(&self, language: Language) -> Vec<Field> {
        let rules = self.game.rules();
        let mut fields = vec![variant_field(rules, language)];
        for switch in Switch::ALL {
            let rule = switch.rule(language);
            let field = Field::switch(switch.key(), &rule.name, switch.is_on(rules));
            fields.push(field.explained(rule.explanation));
        }
        fields.push(limit_field(rules, language));

        let fields = fields.into_iter();
        fields
            .map(|field| field.in_section(Section::Rules))
            .collect()
    }

    fn start(&self, sitters: &[Sitter], choices: &Choices) -> Result<Self, Refused> {
        let limit = choices.parse_optional(LIMIT)?;
        let mut rules = Rules::new(choices.parse(VARIANT)?).with_move_limit(limit);
        if rules.move_limit() != limit {
            return Err(choices.refusal(LIMIT));
        }
        for switch in Switch::ALL {
            rules = switch.set(rules, choices.is_on(switch.key())?);
        }

        let seats = [sitters[0], sitters[1]].map(seat_of);
        Ok(self.next(seats, Game::new(rules)))
    }

    fn export(&self, voice: Voice<'_>) -> Option<Export> {
        let remark = self.capturing.map(|mv| {
            words!(
                voice.language,
                "{mv} has not captured yet, so the record has it in the tag Unfinished, \
                 which other programs pass over.",
                "Nước {mv} chưa bắt quân nên được ghi trong thẻ Unfinished; \
                 các chương trình khác sẽ bỏ qua thẻ này.",
            )
        });
        Some(Export {
            file_name: "morris.pgn".into(),
            text: record::write(self, voice.names).to_string(),
            remark,
        })
    }

    fn read(&self, file: &[u8]) -> Result<Arrival<Self>, Refused> {
        let record = first_game(RecordReader::new(file))?;
        Ok(record::take(self, record))
    }

    fn inherit(&mut self, last: &Self) {
        self.runs = last.runs.clone();
        self.runs.leave_game_out();
    }
}

fn variant_field(rules: Rules, language: Language) -> Field {
    let offer = |&variant: &Variant| Offer {
        value: variant.to_string(),
        label: variant_name(variant, language).into(),
        explanation: variant_explanation(variant, language).into(),
    };
    let offers = Input::List(Variant::ALL.iter().map(offer).collect());
    Field::new(
        VARIANT,
        Label::Variant.text(language),
        offers,
        rules.variant(),
    )
}

fn limit_field(rules: Rules, language: Language) -> Field {
    let mut limits = USUAL_LIMITS.to_vec();
    if !limits.contains(&rules.move_limit()) {
        limits.push(rules.move_limit());
    }

    let value = |limit: Option<u16>| limit.map_or(String::from("none"), |moves| moves.to_string());
    let offer = |limit: Option<u16>| Offer {
        value: value(limit),
        label: limit.map_or(Label::NoLimit.text(language).into(), |moves| {
            moves.to_string()
        }),
        explanation: limit_explanation(limit, language),
    };
    let offers = Input::List(limits.into_iter().map(offer).collect());
    Field::new(
        LIMIT,
        Label::MoveLimit.text(language),
        offers,
        value(rules.move_limit()),
    )
}
