//! The menu, and what its choices do.

use super::{Host, Hosted};
use crate::picture::Colour;
use crate::seat::Sitter;
use crate::voice::{MAX_NAME, quoted};
use crate::{
    Choices, Field, Input, Label, Language, Menu, Offer, Preset, Refused, Section, Storage,
    TimeControl,
};
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec;
use alloc::vec::Vec;

const CLOCK: &str = "clock";

fn name_key(colour: Colour) -> String {
    format!("{colour}-name")
}

/// The choices that every game has.
struct Company {
    sitters: Vec<Sitter>,
    /// By side. A name that was not chosen is `None`.
    names: Vec<Option<String>>,
    control: Option<TimeControl>,
}

impl<G: Hosted, S> Host<G, S> {
    pub(crate) fn menu(&self, language: Language) -> Menu {
        let mut fields = self.seat_fields(self.game(), language);
        fields.push(self.clock_field(language));
        fields.extend(self.name_fields(language));
        fields.extend(self.game().fields(language));
        fields.sort_by_key(|field| field.section as u8);

        Menu {
            fields,
            presets: self.presets(language),
            question: self.question_before_leaving(language),
        }
    }

    fn presets(&self, language: Language) -> Vec<Preset> {
        let first_game = G::new(0);
        let mut fields = self.seat_fields(&first_game, language);
        fields.extend(first_game.fields(language));

        let mut presets = G::presets(language);
        for preset in &mut presets {
            let usual = fields.iter().map(|field| (&*field.key, &*field.value));
            preset.choices = usual.chain(preset.choices.iter()).collect();
        }
        presets
    }

    /// Who may have a side.
    fn sitters(&self, side: usize) -> Vec<Sitter> {
        let mut sitters = G::sitters(self.jobs.library());
        let own = self.jobs.has_own_player(side).then_some(Sitter::Own);
        for sitter in own.into_iter().chain([self.game().sitter(side)]) {
            if !sitters.contains(&sitter) {
                sitters.push(sitter);
            }
        }
        sitters
    }

    fn seat_fields(&self, game: &G, language: Language) -> Vec<Field> {
        let mut fields = Vec::new();
        for (side, colour) in G::COLOURS.iter().enumerate() {
            let offer = |sitter: Sitter| Offer::new(sitter, sitter.name(language));
            let input = Input::List(self.sitters(side).into_iter().map(offer).collect());
            fields.push(Field::new(
                colour,
                colour.name(language),
                input,
                game.sitter(side),
            ));
        }
        fields
    }

    fn name_fields(&self, language: Language) -> Vec<Field> {
        let voice = self.voice(language);
        let mut fields = Vec::new();
        for (side, &colour) in G::COLOURS.iter().enumerate() {
            let owner = colour.name(language);
            let label = words!(language, "{owner}'s name", "Tên bên {owner}");
            let name = voice.given_name(side).unwrap_or_default();
            let field = Field::new(name_key(colour), &label, Input::Text, name);
            fields.push(field.in_section(Section::Names));
        }
        fields
    }

    fn clock_field(&self, language: Language) -> Field {
        let chosen = self.time_control();
        let unusual = chosen.filter(|control| !TimeControl::USUAL.contains(control));
        let mut offers = vec![Offer::new("none", Label::NoClock.text(language))];
        for control in TimeControl::USUAL.into_iter().chain(unusual) {
            offers.push(Offer::new(control, control.name(language)));
        }

        let explanation = if G::HAS_DICE {
            language.pick(
                "When your time runs out, a move is made for you.",
                "Hết giờ thì máy đi thay bạn một nước.",
            )
        } else {
            language.pick("Who runs out of time loses.", "Ai hết giờ thì thua.")
        };
        let value = chosen.map_or("none".into(), |control| control.to_string());
        Field::new(
            CLOCK,
            Label::Clock.text(language),
            Input::List(offers),
            value,
        )
        .explained(explanation)
    }

    fn time_control(&self) -> Option<TimeControl> {
        self.saved.clocks.as_ref().map(|clocks| clocks.control)
    }

    /// The choices, with the present value for each field that they leave out.
    fn completed(&self, chosen: &Choices) -> Result<Choices, Refused> {
        let mut choices = self.menu(Language::default()).choices();
        for (key, value) in chosen.iter() {
            if choices.get(key).is_none() {
                let key = quoted(key);
                return Err(refused!(
                    "There is no setting {key}.",
                    "Không có mục {key}."
                ));
            }
            choices.set(key, value);
        }
        Ok(choices)
    }

    fn company(&self, chosen: &Choices, all: &Choices) -> Result<Company, Refused> {
        let mut company = Company {
            sitters: Vec::new(),
            names: Vec::new(),
            control: all.parse_optional(CLOCK)?,
        };
        for (side, &colour) in G::COLOURS.iter().enumerate() {
            let key = colour.to_string();
            let sitter = all.parse(&key)?;
            if !self.sitters(side).contains(&sitter) {
                return Err(all.refusal(&key));
            }
            company.sitters.push(sitter);

            let name = chosen.get(&name_key(colour)).map(checked_name);
            company.names.push(name.transpose()?);
        }
        Ok(company)
    }
}

impl<G: Hosted, S: Storage> Host<G, S> {
    pub(super) fn new_game(&mut self, chosen: &Choices) -> Result<(), Refused> {
        let all = self.completed(chosen)?;
        let company = self.company(chosen, &all)?;
        let game = self.game().start(&company.sitters, &all)?;

        self.advance_seed();
        self.replace_game(game);
        self.set_names(company.names);
        self.set_clock(company.control);
        self.save();
        Ok(())
    }

    pub(super) fn adjust(&mut self, chosen: &Choices) -> Result<(), Refused> {
        let all = self.completed(chosen)?;
        let company = self.company(chosen, &all)?;
        let is_taken = |side: &usize| company.sitters[*side] != Sitter::Nobody;
        let sides: Vec<usize> = (0..G::COLOURS.len()).filter(is_taken).collect();
        if sides != self.game().sides() {
            return Err(refused!(
                "Only a new game can add or drop a colour.",
                "Phải chơi ván mới thì mới thêm hay bớt được một bên.",
            ));
        }
        self.saved.game.adjust(&all)?;

        for side in sides {
            self.reseat(side, company.sitters[side]);
        }
        self.set_names(company.names);
        if company.control != self.time_control() {
            self.set_clock(company.control);
        }
        self.save();
        Ok(())
    }

    /// Gives a side of the game in hand to another player, who has no name yet.
    pub(crate) fn reseat(&mut self, side: usize, sitter: Sitter) {
        if sitter != self.game().sitter(side) {
            self.saved.game.seat(side, sitter);
            self.saved.names[side].clear();
            self.saved.draw_offer = None;
            self.suggestion = None;
            self.jobs.cancel();
        }
    }

    fn set_names(&mut self, names: Vec<Option<String>>) {
        for (side, name) in names.into_iter().enumerate() {
            // A menu shows only the start of a long name from a record, and the rest should stay.
            let shown = self.voice(Language::default()).given_name(side);
            if let Some(name) = name.filter(|name| Some(name) != shown.as_ref()) {
                self.saved.names[side] = name;
            }
        }
    }

    pub(super) fn rename(&mut self, side: usize, name: &str) -> Result<(), Refused> {
        let Some(kept) = self.saved.names.get_mut(side) else {
            return Err(refused!(
                "There is no such player.",
                "Không có người chơi đó."
            ));
        };
        *kept = checked_name(name)?;
        self.save();
        Ok(())
    }
}

fn checked_name(name: &str) -> Result<String, Refused> {
    let name = name.trim();
    if name.chars().count() > MAX_NAME || name.contains(char::is_control) {
        return Err(refused!(
            "A name is one line of at most {MAX_NAME} characters.",
            "Tên chỉ gồm một dòng, dài tối đa {MAX_NAME} ký tự.",
        ));
    }
    Ok(name.into())
}
