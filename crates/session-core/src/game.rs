//! The game in hand: its log, and who plays it with which clocks and dice.

mod choosing;
mod log;
mod record;
mod runs;
mod settings;
mod stored;

pub(crate) use choosing::{Chooser, Progress};
pub use log::{Departure, Event};
pub(crate) use log::{Ending, Entry, Log, State, find_written, hashed, rolls_of, shares, sides_in};
pub(crate) use runs::Runs;
pub(crate) use settings::Settings;
pub(crate) use stored::Stored;

use crate::clock::Clocks;
use crate::custom::BoardGame;
use crate::dice::Dice;
use crate::message::{MAX_NAME, shortened};
use crate::picture::Colour;
use crate::refusal::{Done, require};
use crate::{Level, Message, Refused, Seat, TimeControl, Viewer, message};
use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;
use core::time::Duration;
use game_ai::kind::Kind;
use serde::{Deserialize, Serialize};

/// No more moves than this play themselves in a row, whatever a game's rules.
const MAX_AUTOMATIC_MOVES: usize = 1000;

/// All there is to a game but its log. The names of the fields are part of the format of saves.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Details {
    /// Tells the game from the session's others.
    pub(crate) number: u64,
    /// For every side that a game may have.
    pub(crate) seats: Vec<Seat>,
    /// Likewise. A player with no name has an empty one.
    pub(crate) names: Vec<String>,
    /// Whether the names came with a record, and so belong to this game alone.
    pub(crate) has_record_names: bool,
    /// The sides that the computer plays for people who are away.
    pub(crate) replaced: Vec<usize>,
    pub(crate) clocks: Option<Clocks>,
    pub(crate) plays_forced_moves: bool,
    pub(crate) has_real_dice: bool,
    /// For each side, the rolls that were seen and then taken back, the next one last.
    pub(crate) seen_rolls: Vec<Vec<String>>,
    /// The side whose offer of a draw waits for an answer.
    pub(crate) draw_offer: Option<usize>,
    /// The text of the record that the game was loaded from, if it has more than the game.
    pub(crate) loaded: Option<String>,
    /// Whether the game has had its say in a run of wins, or is to have none.
    pub(crate) counted: bool,
    /// The run as it was before an ending that can be taken back.
    pub(crate) run_before: Option<runs::Run>,
}

impl Details {
    /// The sides whose seats are taken.
    pub(crate) fn sides(&self) -> Vec<usize> {
        settings::taken(&self.seats)
    }

    /// The name that a player has been given, made safe and short enough for a sentence.
    pub(crate) fn given_name(&self, side: usize) -> Option<String> {
        Some(shortened(self.names.get(side)?)).filter(|name| !name.is_empty())
    }
}

#[derive(Clone)]
pub(crate) struct Game<G: BoardGame<K>, K: Kind> {
    pub(crate) log: Log<G, K>,
    pub(crate) details: Details,
}

impl<G: BoardGame<K>, K: Kind> Game<G, K> {
    /// Whether a game is one of two sides and no dice. Only such a one has draws by agreement,
    /// losses on time, and runs of wins.
    pub(crate) fn is_duel(&self) -> bool {
        !G::HAS_DICE && self.log.start().sides() == 2
    }

    /// How many seats a game may have.
    pub(crate) fn seat_count() -> usize {
        *G::player_counts().end()
    }

    /// A game in which nothing has happened. The first side is a person's, and Hard has the others.
    pub(crate) fn new(start: G, number: u64) -> Self {
        let count = Self::seat_count().max(start.sides());
        let mut seats = vec![Seat::Nobody; count];
        for (nth, side) in sides_in(&start).into_iter().enumerate() {
            seats[side] = if nth == 0 {
                Seat::Person
            } else {
                Seat::Computer(Level::Hard)
            };
        }
        Self {
            log: Log::new(start, number),
            details: Details {
                number,
                seats,
                names: vec![String::new(); count],
                seen_rolls: vec![Vec::new(); count],
                ..Details::default()
            },
        }
    }

    pub(crate) fn present(&self) -> &State<G, K> {
        self.log.present()
    }

    pub(crate) fn is_over(&self) -> bool {
        self.present().ending.is_some()
    }

    /// Whether leaving it would leave something unfinished.
    pub(crate) fn is_under_way(&self) -> bool {
        !self.is_over() && self.log.now() > 0
    }

    pub(crate) fn is_person(&self, side: usize) -> bool {
        self.details.seats.get(side) == Some(&Seat::Person)
    }

    pub(crate) fn people(&self) -> Vec<usize> {
        let mut people = self.details.sides();
        people.retain(|&side| self.is_person(side));
        people
    }

    /// The sides that a viewer acts for.
    pub(crate) fn sides_of(&self, viewer: &Viewer) -> Vec<usize> {
        let mut sides = self.people();
        sides.retain(|&side| viewer.holds(side));
        sides
    }

    /// Whether the computer's opinion is kept from a viewer, because people are playing each other.
    /// That goes for spectators too, as any player can also watch. One who has been replaced still
    /// counts, because they may come back.
    pub(crate) fn withholds_advice(&self, viewer: &Viewer) -> bool {
        let mut people = self.people();
        people.extend(&self.details.replaced);
        people.len() > 1 && !self.is_over() && !people.iter().all(|&side| viewer.holds(side))
    }

    /// The side on turn, and who moves for it.
    pub(crate) fn mover(&self) -> Option<(usize, Seat)> {
        let side = self.present().turn()?;
        if self.present().has_left(side) {
            return Some((side, Seat::Computer(Level::Easy)));
        }
        Some((side, self.details.seats[side]))
    }

    /// Whether it is the turn of a person whom the viewer acts for.
    pub(crate) fn is_turn_of(&self, viewer: &Viewer) -> bool {
        matches!(self.mover(), Some((side, Seat::Person)) if viewer.holds(side))
    }

    /// The colour of each player who has a name, and that name.
    pub(crate) fn names(&self) -> Vec<(Colour, String)> {
        let named = |side| Some((G::colour(side), self.details.given_name(side)?));
        (0..self.details.names.len()).filter_map(named).collect()
    }

    /// What a sentence calls a side's player.
    pub(crate) fn name(side: usize) -> Message {
        Message::player(G::colour(side))
    }

    /// Gives a side to another player, who has no name yet.
    pub(crate) fn reseat(&mut self, side: usize, seat: Seat) {
        if seat != self.details.seats[side] {
            self.details.seats[side] = seat;
            self.details.names[side].clear();
            self.details.draw_offer = None;
            self.leave_out_of_runs();
        }
        if seat == Seat::Person {
            self.details.replaced.retain(|&replaced| replaced != side);
        }
    }

    /// Has the computer play for a person, or hands the seat back. The name stays.
    pub(crate) fn set_replaced(&mut self, side: usize, is_replaced: bool) {
        let name = self.details.names[side].clone();
        if is_replaced {
            self.reseat(side, Seat::Computer(Level::Medium));
            self.details.replaced.push(side);
        } else {
            self.reseat(side, Seat::Person);
        }
        self.details.names[side] = name;
    }

    pub(crate) fn rename(&mut self, side: usize, name: &str) -> Done {
        let name = name.trim();
        let is_plain = name.chars().count() <= MAX_NAME && !name.contains(char::is_control);
        require(
            is_plain,
            message!(
                "A name is one line of at most {most} characters.",
                most = MAX_NAME
            ),
        )?;
        let kept = self.details.names.get_mut(side);
        *kept.ok_or(message!("There is no such player."))? = name.into();
        Ok(())
    }

    pub(crate) fn time_control(&self) -> Option<TimeControl> {
        self.details.clocks.as_ref().map(|clocks| clocks.control)
    }

    pub(crate) fn set_clock(&mut self, control: Option<TimeControl>) {
        let sides = self.details.seats.len();
        self.details.clocks = control.map(|control| Clocks::new(control, sides));
    }

    /// Stops the clocks until the next move.
    pub(crate) fn hold_clocks(&mut self) {
        if let Some(clocks) = &mut self.details.clocks {
            clocks.is_waiting = true;
        }
    }

    pub(crate) fn leave_out_of_runs(&mut self) {
        self.details.counted = true;
        self.details.run_before = None;
    }

    /// Lets something happen, and then all that follows by itself.
    pub(crate) fn play(&mut self, event: &Event) -> Done {
        self.push(event)?;
        self.settle();
        Ok(())
    }

    pub(crate) fn play_move(&mut self, mv: G::Move) -> Done {
        self.play(&Event::Move(self.present().position.notation(mv)))
    }

    /// Plays the moves that play themselves, and ends a game that the last person has left.
    pub(crate) fn settle(&mut self) {
        let has_resigned = |last: Entry<'_, G, K>| matches!(last.event, Event::Leave(side, Departure::Resigns) if self.is_person(side));
        let has_people = || {
            self.present()
                .remaining()
                .iter()
                .any(|&side| self.is_person(side))
        };
        if self.log.last().is_some_and(has_resigned) && !has_people() {
            _ = self.push(&Event::Abandon);
        }

        for _ in 0..MAX_AUTOMATIC_MOVES {
            let Some(mv) = self.present().automatic_move() else {
                return;
            };
            _ = self.push(&Event::Move(self.present().position.notation(mv)));
        }
    }

    fn push(&mut self, event: &Event) -> Done {
        self.log.check(event)?;
        self.drop_undone();
        let before = self.log.now();
        self.log.push(event)?;
        self.follow(before);
        Ok(())
    }

    /// Forgets what could be redone, but not the rolls that were seen in it.
    fn drop_undone(&mut self) {
        let (past, undone) = self.log.written();
        for index in (past.len()..past.len() + undone.len()).rev() {
            if let Some(entry) = self.log.entry(index)
                && let Event::Roll(roll) = entry.written
                && !self.details.has_real_dice
            {
                self.details.seen_rolls[entry.side()].push(roll.clone());
            }
        }
        self.log.drop_undone();
    }

    /// Undoes or redoes events, until so many have led to the present.
    pub(crate) fn go_to(&mut self, events: usize) {
        let before = self.log.now();
        self.log.go_to(events);
        self.follow(before);
    }

    /// Takes back a step and all after it, but for its roll.
    pub(crate) fn play_on_from(&mut self, step: usize) {
        self.go_to(self.log.choice_of_step(step));
        self.settle();
    }

    /// Brings the offer and the clocks up to date with the present, which was after so many events.
    fn follow(&mut self, before: usize) {
        self.details.draw_offer = None;
        let Some(clocks) = &mut self.details.clocks else {
            return;
        };

        let now = self.log.now();
        let passed = (before.min(now)..before.max(now)).filter_map(|index| self.log.entry(index));
        for entry in passed.filter(|entry| entry.ply().is_some()) {
            if now > before {
                clocks.is_waiting = false;
                clocks.add_increment(entry.side());
            } else {
                clocks.take_back_increment(entry.side());
            }
        }

        let last = self.log.state(before);
        let present = self.log.present();
        if let Some(side) = present.turn()
            && (present.steps != last.steps || last.turn() != Some(side))
        {
            clocks.begin_turn(side);
        }
    }

    /// The side whose clock is running.
    pub(crate) fn side_on_clock(&self) -> Option<usize> {
        let is_started = !self.details.clocks.as_ref()?.is_waiting && self.present().steps > 0;
        self.present().turn().filter(|_| is_started)
    }

    /// Runs the clock of the side on turn, and does what follows if that was the last of its time.
    pub(crate) fn elapse(&mut self, time: Duration, dice: &mut Dice) -> Done {
        let (Some(side), Some(clocks)) = (self.side_on_clock(), &mut self.details.clocks) else {
            return Ok(());
        };
        if !clocks.run(side, time) {
            return Ok(());
        }
        if self.is_duel() {
            return self.play(&Event::Leave(side, Departure::OutOfTime));
        }

        if self.present().awaits_roll() {
            let roll = self.next_roll(dice)?;
            self.push(&Event::Roll(roll))?;
        }
        let present = self.present();
        let chosen = || present.position.late_move(present.roll?);
        let mv = present
            .automatic_move()
            .or_else(chosen)
            .ok_or_else(Refused::unavailable)?;
        self.play(&Event::LateMove(present.position.notation(mv)))
    }

    /// Rolls for the side on turn, which must be due to.
    pub(crate) fn roll(&mut self, dice: &mut Dice) -> Done {
        let roll = self.next_roll(dice)?;
        self.play(&Event::Roll(roll))
    }

    /// The roll that the side on turn has already seen, or else a new one.
    fn next_roll(&mut self, dice: &mut Dice) -> Result<String, Refused> {
        self.drop_undone();
        let present = self.log.present();
        let rolls = present.rolls().into_iter().map(|(_, written)| written);
        let mut rolls: Vec<String> = rolls.collect();

        let seen = &mut self.details.seen_rolls[present.position.turn()];
        if let Some(index) = seen.iter().rposition(|roll| rolls.contains(roll)) {
            return Ok(seen.remove(index));
        }
        let weights = rolls_of(&present.position)
            .into_iter()
            .map(|(_, weight)| weight);
        let numbered: Vec<(usize, u32)> = weights.enumerate().collect();
        let index = dice.roll(&numbered).ok_or_else(Refused::unavailable)?;
        Ok(rolls.swap_remove(index))
    }

    /// How many events would stand before a roll that is entered now: it replaces one in hand.
    pub(crate) fn before_entered_roll(&self) -> Option<usize> {
        match self.log.last().map(|last| last.event) {
            Some(Event::Roll(_)) => Some(self.log.now() - 1),
            _ => self.present().awaits_roll().then_some(self.log.now()),
        }
    }

    pub(crate) fn enter_roll(&mut self, roll: String) -> Done {
        let now = self.log.now();
        self.log.go_to(self.before_entered_roll().unwrap_or(now));
        let played = self.play(&Event::Roll(roll));
        if played.is_err() {
            self.log.go_to(now);
        }
        played
    }

    /// Whether the next roll is nobody's to ask for: it is the computer's, or it is what its side has
    /// just chosen to do.
    pub(crate) fn is_roll_due(&self) -> bool {
        let Some((side, seat)) = self.mover().filter(|_| self.present().awaits_roll()) else {
            return false;
        };
        let is_chosen =
            |last: Entry<'_, G, K>| last.side() == side && last.before.automatic_move().is_none();
        let is_move = |&(roll, _): &(G::Roll, u32)| G::chance_move(roll).is_some();
        let follows_choice = self.log.last().is_some_and(is_chosen)
            && rolls_of(&self.present().position)
                .first()
                .is_some_and(is_move);
        !self.details.has_real_dice && (seat != Seat::Person || follows_choice)
    }

    /// A person's only move, if it is to be played unasked.
    pub(crate) fn forced_move(&self) -> Option<G::Move> {
        let is_persons = matches!(self.mover(), Some((_, Seat::Person)));
        let is_forced =
            self.details.plays_forced_moves && is_persons && !self.present().has_choice();
        self.present()
            .legal_moves()
            .first()
            .copied()
            .filter(|_| is_forced)
    }

    /// Whether an event was the viewer's own doing. A move that plays itself would only be played
    /// again.
    fn is_choice_of(&self, viewer: &Viewer, entry: &Entry<'_, G, K>) -> bool {
        let is_own = self.is_person(entry.side()) && viewer.holds(entry.side());
        match entry.event {
            Event::Roll(_) => {
                self.details.has_real_dice && (is_own || !self.is_person(entry.side()))
            }
            Event::Move(_) => {
                let is_forced = self.details.plays_forced_moves && !entry.before.has_choice();
                is_own && !is_forced && entry.before.automatic_move().is_none()
            }
            Event::LateMove(_) => is_own && entry.before.has_choice(),
            Event::Leave(..) => is_own,
            Event::AgreeDraw | Event::Adjudicate(_) => true,
            Event::Abandon => false,
        }
    }

    /// How many events would stand after a viewer's undo.
    pub(crate) fn after_undo(&self, viewer: &Viewer) -> Result<usize, Refused> {
        let is_choice = |&index: &usize| {
            self.log
                .entry(index)
                .is_some_and(|it| self.is_choice_of(viewer, &it))
        };
        let found = (0..self.log.now()).rfind(is_choice);
        found.ok_or_else(|| message!("There is nothing to undo.").into())
    }

    /// How many would stand after its redo, which brings back what one undo took.
    pub(crate) fn after_redo(&self, viewer: &Viewer) -> Result<usize, Refused> {
        let (past, undone) = self.log.written();
        require(!undone.is_empty(), message!("There is nothing to redo."))?;

        let all = past.len() + undone.len();
        let is_choice = |&index: &usize| {
            self.log
                .entry(index)
                .is_some_and(|it| self.is_choice_of(viewer, &it))
        };
        Ok((past.len() + 1..all).find(is_choice).unwrap_or(all))
    }
}
