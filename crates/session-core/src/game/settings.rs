//! The menu's fields, and what their values do to a game.

use super::{Game, sides_in};
use crate::custom::BoardGame;
use crate::refusal::{Done, require};
use crate::{
    Choices, Field, Input, Language, Level, Message, Offer, Refused, Seat, Section, TimeControl,
    message,
};
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use alloc::{format, vec};
use game_ai::kind::Kind;

const CLOCK: &str = "clock";
const FORCED_MOVES: &str = "forced-moves";
const REAL_DICE: &str = "real-dice";

/// A game's settings, as a menu shows and changes them.
pub(crate) struct Settings<'a, G: BoardGame<K>, K: Kind> {
    pub(crate) game: &'a Game<G, K>,
    /// Who may have each side.
    pub(crate) seats: Vec<Vec<Seat>>,
}

impl<G: BoardGame<K>, K: Kind> Settings<'_, G, K> {
    pub(crate) fn fields(&self, language: Language) -> Vec<Field> {
        let mut fields = self.seat_fields(language);
        fields.push(self.clock_field(language));
        fields.extend(self.name_fields(language));
        fields.extend(self.game.log.start().fields(language));
        if G::HAS_DICE {
            fields.extend(self.dice_fields(language));
        }

        let in_section = |section| fields.iter().filter(move |field| field.section == section);
        let sections = [Section::Main, Section::Names, Section::Rules].into_iter();
        sections.flat_map(in_section).cloned().collect()
    }

    /// The value of every field but the names and the clock, which a preset leaves as they are.
    pub(crate) fn preset_choices(&self) -> Choices {
        let mut fields = self.fields(Language::English);
        fields.retain(|field| field.section != Section::Names && field.key != CLOCK);
        Choices::of(&fields)
    }

    fn seat_fields(&self, language: Language) -> Vec<Field> {
        let mut fields = Vec::new();
        for (side, seats) in self.seats.iter().enumerate() {
            let colour = G::colour(side);
            let seat = self.game.details.seats[side];
            let input = Input::List(seat_offers(seats, seat, language));
            fields.push(Field::new(colour, colour.name(language), input, seat));
        }
        fields
    }

    fn name_fields(&self, language: Language) -> Vec<Field> {
        let field = |side| {
            let label = message!("{colour}'s name", colour = G::colour(side).message());
            let name = self.game.details.given_name(side).unwrap_or_default();
            Field::new(
                Self::name_key(side),
                &label.text(language),
                Input::Text,
                name,
            )
            .in_section(Section::Names)
        };
        (0..self.seats.len()).map(field).collect()
    }

    fn name_key(side: usize) -> String {
        format!("{}-name", G::colour(side))
    }

    fn clock_field(&self, language: Language) -> Field {
        let chosen = self.game.time_control();
        let unusual = chosen.filter(|control| !TimeControl::USUAL.contains(control));
        let mut offers = vec![Offer::new("none", message!("No clock").text(language))];
        for control in TimeControl::USUAL.into_iter().chain(unusual) {
            offers.push(Offer::new(control, control.name(language)));
        }

        let explanation = if self.game.is_duel() {
            message!("Whoever runs out of time loses.")
        } else {
            message!("When your time runs out, a move is made for you.")
        };
        let value = chosen.map_or("none".into(), |control| control.to_string());
        Field::new(
            CLOCK,
            &message!("Clock").text(language),
            Input::List(offers),
            value,
        )
        .with_explanation(explanation.text(language))
    }

    fn dice_fields(&self, language: Language) -> [Field; 2] {
        let details = &self.game.details;
        let forced_moves = message!("Play forced moves for me").text(language);
        let real_dice = message!("Real dice").text(language);
        let explanation = message!("You roll dice of your own, and enter every roll.");
        [
            Field::switch(FORCED_MOVES, &forced_moves, details.plays_forced_moves),
            Field::switch(REAL_DICE, &real_dice, details.has_real_dice)
                .with_explanation(explanation.text(language))
                .in_section(Section::Rules),
        ]
    }

    /// The fields that some choices would change, with their new values.
    pub(crate) fn changed_by(&self, chosen: &Choices, language: Language) -> Vec<Field> {
        let mut fields = self.fields(language);
        fields.retain_mut(|field| match chosen.get(&field.key) {
            Some(value) if value != field.value => {
                field.set(value);
                true
            }
            _ => false,
        });
        fields
    }

    /// The choices, with the present value for each field that they leave out.
    fn completed(&self, chosen: &Choices) -> Result<Choices, Refused> {
        let present = Choices::of(&self.fields(Language::English));
        match chosen.iter().find(|(key, _)| present.get(key).is_none()) {
            Some((key, _)) => {
                Err(message!("There is no setting {key}.", key = Message::quoted(key)).into())
            }
            None => Ok(present.with(chosen)),
        }
    }

    fn seats_in(&self, choices: &Choices) -> Result<Vec<Seat>, Refused> {
        let seat = |(side, offered): (usize, &Vec<Seat>)| {
            let key = G::colour(side).to_string();
            let seat = choices.parse(&key)?;
            offered
                .contains(&seat)
                .then_some(seat)
                .ok_or_else(|| choices.refusal(&key))
        };
        self.seats.iter().enumerate().map(seat).collect()
    }

    /// The next game, which is to have this number.
    pub(crate) fn new_game(&self, chosen: &Choices, number: u64) -> Result<Game<G, K>, Refused> {
        let choices = self.completed(chosen)?;
        let seats = self.seats_in(&choices)?;
        let sides = taken(&seats);
        let count = *G::player_counts().start();
        let too_few = match count {
            2 => message!("At least two must play."),
            count => message!("At least {count} must play.", count),
        };
        require(sides.len() >= count, too_few)?;

        let start = G::from_choices(&choices, &sides)?;
        require(
            sides_in(&start) == sides,
            message!("Fill the seats in order, from the first."),
        )?;
        let mut game = Game::new(start, number);

        // A name stays with its seat as long as the same kind of player has it.
        let last = &self.game.details;
        for (side, name) in game.details.names.iter_mut().enumerate() {
            let is_same = seats.get(side) == last.seats.get(side) && !last.replaced.contains(&side);
            if is_same && !last.has_record_names {
                name.clone_from(&last.names[side]);
            }
        }
        game.details.seats = seats;
        Self::set_up(&mut game, chosen, &choices)?;
        game.settle();
        Ok(game)
    }

    /// The game in hand with other players, clocks or dice.
    pub(crate) fn adjusted(&self, chosen: &Choices) -> Result<Game<G, K>, Refused> {
        let choices = self.completed(chosen)?;
        let seats = self.seats_in(&choices)?;
        let sides = taken(&seats);
        require(
            sides == self.game.details.sides(),
            message!("Only a new game can add or drop a colour."),
        )?;
        self.check_same_rules(&choices, &sides)?;

        let mut game = self.game.clone();
        for side in sides {
            game.reseat(side, seats[side]);
        }
        Self::set_up(&mut game, chosen, &choices)?;
        Ok(game)
    }

    fn check_same_rules(&self, choices: &Choices, sides: &[usize]) -> Done {
        let in_force = self.game.log.start().fields(Language::English);
        let is_changed =
            |choices: &Choices, field: &&Field| choices.get(&field.key) != Some(&field.value);
        if !in_force.iter().any(|field| is_changed(choices, &field)) {
            return Ok(());
        }

        // A value may only be spelt in another way.
        let meant = Choices::of(&G::from_choices(choices, sides)?.fields(Language::English));
        match in_force.iter().find(|field| is_changed(&meant, field)) {
            Some(field) => Err(message!(
                "Only a new game can change the rules ({key}).",
                key = &field.key
            )
            .into()),
            None => Ok(()),
        }
    }

    /// Sets the names that have been `chosen`, and the clock and the dice.
    fn set_up(game: &mut Game<G, K>, chosen: &Choices, choices: &Choices) -> Done {
        for side in 0..game.details.names.len() {
            // A menu shows only the start of a long name from a record, and the rest should stay.
            let name = chosen.get(&Self::name_key(side));
            if let Some(name) =
                name.filter(|&name| Some(name) != game.details.given_name(side).as_deref())
            {
                game.rename(side, name)?;
            }
        }
        let control = choices.parse_optional(CLOCK)?;
        if control != game.time_control() {
            game.set_clock(control);
        }
        if G::HAS_DICE {
            game.details.plays_forced_moves = choices.is_on(FORCED_MOVES)?;
            game.details.has_real_dice = choices.is_on(REAL_DICE)?;
        }
        Ok(())
    }
}

/// The seats with their levels on one scale, the weakest first. Of two levels at one place it has
/// the one that is seated, or else the one with a name.
fn seat_offers(seats: &[Seat], seated: Seat, language: Language) -> Vec<Offer> {
    let is_graded = seats.contains(&Seat::Computer(Level::Strength(1)));
    let plain = |seat: Seat| Offer::new(seat, seat.name().text(language));

    let mut offers = vec![plain(Seat::Person)];
    for rank in 1..=Level::Perfect.rank() {
        let is_here = |seat: &&Seat| matches!(seat, Seat::Computer(level) if level.rank() == rank);
        let Some(&seat @ Seat::Computer(level)) = [seated].iter().chain(seats).find(is_here) else {
            continue;
        };
        let (mut name, words) = level.description();
        if is_graded && level != Level::Perfect {
            name = message!("{rank} · {name}", rank, name);
        }
        offers.push(Offer::new(seat, name.text(language)).with_explanation(words.text(language)));
    }

    let others = seats
        .iter()
        .filter(|it| matches!(it, Seat::Nobody | Seat::Own));
    offers.extend(others.copied().map(plain));
    offers
}

/// The sides whose seats are taken.
pub(super) fn taken(seats: &[Seat]) -> Vec<usize> {
    (0..seats.len())
        .filter(|&side| seats[side] != Seat::Nobody)
        .collect()
}
