//! All that has happened in a game, and where each event has led.

use crate::custom::BoardGame;
use crate::picture::Role;
use crate::refusal::Done;
use crate::viewer::Mark;
use crate::{Choices, Message, Refused, message};
use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;
use game_ai::kind::{Kind, Playable};
use game_ai::{Chances, Rng};
use serde::{Deserialize, Serialize};

/// One thing that happens in a game. By default its rolls and moves are as they are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
// The names are part of the format of saves.
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Event<R = String, M = String> {
    /// The side on turn rolls. Where only one roll is possible, there is no such event.
    Roll(R),
    /// It moves.
    Move(M),
    /// Its time has run out, and this move is made for it.
    LateMove(M),
    /// A side leaves the game.
    Leave(usize, Departure),
    /// The players agree a draw.
    AgreeDraw,
    /// The game is given to a side, or as a draw, for a reason that is not known.
    Adjudicate(Option<usize>),
    /// The last person has resigned, and the computer does not play on alone.
    Abandon,
}

/// Why a side leaves a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Departure {
    /// By its own choice.
    Resigns,
    /// It has given no legal move, or has gone away.
    Forfeits,
    /// Its time has run out.
    OutOfTime,
}

impl Departure {
    /// Why a player has lost, to follow a result's headline: "White resigned".
    pub fn cause(self, name: Message) -> Message {
        match self {
            Self::Resigns => message!("{name} resigned", name),
            Self::Forfeits => message!("{name} forfeited", name),
            Self::OutOfTime => message!("{name} ran out of time", name),
        }
    }
}

/// An event with a game's own rolls and moves.
type Typed<G, K> = Event<<G as Playable<K>>::Roll, <G as Playable<K>>::Move>;

/// How a game has ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Ending {
    Rules(Chances),
    Repetition,
    Departure(usize, Departure),
    Agreement,
    Adjudication(Option<usize>),
    Abandonment,
}

/// A game at the start, or after an event.
#[derive(Clone)]
pub(crate) struct State<G: BoardGame<K>, K: Kind> {
    pub(crate) position: G,
    /// The roll in hand, unless one is still to be made or the game is over.
    pub(crate) roll: Option<G::Roll>,
    pub(crate) ending: Option<Ending>,
    /// The result of a game that goes on for places.
    first_outcome: Option<Chances>,
    /// A bit for each side that has left.
    left: u8,
    /// How many lines the list of moves has.
    pub(crate) steps: usize,
    /// Of the start, and of every event since.
    pub(crate) hash: u64,
}

impl<G: BoardGame<K>, K: Kind> State<G, K> {
    /// Whose turn it is, unless the game is over.
    pub(crate) fn turn(&self) -> Option<usize> {
        self.ending.is_none().then(|| self.position.turn())
    }

    pub(crate) fn awaits_roll(&self) -> bool {
        self.ending.is_none() && self.roll.is_none()
    }

    pub(crate) fn has_left(&self, side: usize) -> bool {
        self.left & (1 << side) != 0
    }

    /// The sides that still take turns, or would if the game were not over.
    pub(crate) fn remaining(&self) -> Vec<usize> {
        let plays_on = |side: &usize| {
            let standing = self.position.standing(*side);
            standing.is_some_and(|it| it.place.is_none() && !it.is_out) && !self.has_left(*side)
        };
        (0..self.position.sides()).filter(plays_on).collect()
    }

    pub(crate) fn legal_moves(&self) -> Vec<G::Move> {
        self.roll
            .map_or(Vec::new(), |roll| self.position.legal_answers(roll))
    }

    /// Whether the roll in hand has answers that differ.
    pub(crate) fn has_choice(&self) -> bool {
        let mut count = 0;
        if let Some(roll) = self.roll {
            self.position.moves(roll, |_| count += 1);
        }
        count > 1
    }

    /// The move that plays itself: a pass, or one that chance makes.
    pub(crate) fn automatic_move(&self) -> Option<G::Move> {
        G::chance_move(self.roll?).or_else(|| match self.legal_moves()[..] {
            [only] => self.position.is_pass(only).then_some(only),
            _ => None,
        })
    }

    /// Each roll that can be made now, and how it is written.
    pub(crate) fn rolls(&self) -> Vec<(G::Roll, String)> {
        let rolls = rolls_of(&self.position).into_iter().enumerate();
        let written = |(index, (roll, _))| (roll, self.position.roll_notation(roll, index));
        rolls.map(written).collect()
    }

    pub(crate) fn move_called(&self, text: &str) -> Option<G::Move> {
        let moves = self.legal_moves().into_iter();
        find_written(
            moves.map(|mv| (mv, self.position.notation(mv))).collect(),
            text,
        )
    }

    /// The state after a move as it is written, if that is legal.
    pub(crate) fn after_move(&self, text: &str) -> Option<Self> {
        let (after, ..) = self.after(&Event::Move(text.into())).ok()?;
        Some(after)
    }

    /// How some moves from here are written, as far as they are legal.
    pub(crate) fn write_line(&self, moves: &[G::Move]) -> Vec<String> {
        let mut written = Vec::new();
        let mut state = Some(self.clone());
        for mv in moves {
            let Some(before) = state.filter(|it| it.legal_moves().contains(mv)) else {
                break;
            };
            let text = before.position.notation(*mv);
            state = before.after_move(&text);
            written.push(text);
        }
        written
    }

    /// What the game says of a legal move, with the moves that are expected after it.
    pub(crate) fn consequence(
        &self,
        mv: G::Move,
        sequel: &[String],
        role: Role,
    ) -> Option<Message> {
        let mut moves = Vec::new();
        let mut state = self.after_move(&self.position.notation(mv))?;
        for text in sequel {
            moves.push(state.move_called(text)?);
            state = state.after_move(text)?;
        }
        self.position.consequence(self.roll?, mv, &moves, role)
    }

    /// Each side's share of the result, once there is one.
    pub(crate) fn result(&self) -> Option<Vec<f32>> {
        let outcome = match self.ending? {
            Ending::Rules(outcome) => Some(outcome),
            Ending::Departure(..) => self.remaining().first().map(|&side| Chances::winner(side)),
            Ending::Adjudication(winner) => winner.map(Chances::winner),
            Ending::Repetition | Ending::Agreement => None,
            Ending::Abandonment => return None,
        };
        let draw = Chances::equal(self.position.sides());
        Some(shares(
            &self.position,
            self.first_outcome.or(outcome).unwrap_or(draw),
        ))
    }

    /// The sides with the greatest share of the result. A draw has none.
    pub(crate) fn winners(&self) -> Vec<usize> {
        let result = self.result().unwrap_or_default();
        let greatest = result.iter().copied().fold(0.0, f32::max);
        let mut sides = sides_in(&self.position);
        let players = sides.len();
        sides.retain(|&side| result.get(side) == Some(&greatest));
        if sides.len() == players {
            Vec::new()
        } else {
            sides
        }
    }

    /// Finds out what a new position means: whether the game is over, and if a roll is needed.
    fn settle(&mut self) {
        while let Some(outcome) = self.position.outcome() {
            let Some(next) = self.position.play_on() else {
                return self.end(Ending::Rules(outcome));
            };
            self.first_outcome.get_or_insert(outcome);
            self.position = next;
        }
        if let [(only, _)] = rolls_of(&self.position)[..] {
            self.roll = Some(only);
        }
    }

    fn end(&mut self, ending: Ending) {
        self.ending = Some(ending);
        self.roll = None;
    }

    /// The state after an event, and the event as the game writes it.
    fn after(&self, event: &Event) -> Result<(Self, Typed<G, K>, Event), Refused> {
        if self.ending.is_some() {
            return Err(Refused::game_over());
        }
        let mut next = self.clone();
        let sides = self.position.sides();

        let (event, written) = match *event {
            Event::Roll(ref text) if self.roll.is_none() => {
                let rolls = self.rolls().into_iter().map(|it| (it.clone(), it.1));
                let (roll, text) =
                    find_written(rolls.collect(), text).ok_or_else(|| no_such_roll(text))?;
                next.roll = Some(roll);
                (Event::Roll(roll), Event::Roll(text))
            }
            Event::Move(ref text) | Event::LateMove(ref text) => {
                let found = next.roll.take().zip(self.move_called(text));
                let (roll, mv) = found.ok_or_else(|| Refused::illegal(text))?;
                next.position.advance(roll, mv);
                next.steps += 1;
                next.settle();

                let text = self.position.notation(mv);
                match event {
                    Event::Move(_) => (Event::Move(mv), Event::Move(text)),
                    _ => (Event::LateMove(mv), Event::LateMove(text)),
                }
            }
            Event::Leave(side, departure) if self.remaining().contains(&side) => {
                next.remove(side, departure);
                (Event::Leave(side, departure), event.clone())
            }
            Event::AgreeDraw => {
                next.end(Ending::Agreement);
                (Event::AgreeDraw, Event::AgreeDraw)
            }
            Event::Adjudicate(winner) if winner.is_none_or(|side| side < sides) => {
                next.end(Ending::Adjudication(winner));
                (Event::Adjudicate(winner), Event::Adjudicate(winner))
            }
            Event::Abandon => {
                next.end(Ending::Abandonment);
                (Event::Abandon, Event::Abandon)
            }
            _ => return Err(Refused::unavailable()),
        };
        next.hash = hashed(self.hash, &written);
        Ok((next, event, written))
    }

    /// Leaving is a step of its own, unless it simply ends a game of two.
    fn remove(&mut self, side: usize, departure: Departure) {
        self.left |= 1 << side;
        if let Some(position) = self.position.without(side) {
            // A roll stands only while the side that has made it plays on.
            self.roll.take_if(|_| self.position.turn() == side);
            self.position = position;
            self.steps += 1;
            self.settle();
            return;
        }
        self.steps += usize::from(self.position.sides() > 2);
        if self.remaining().len() < 2 {
            self.end(Ending::Departure(side, departure));
        }
    }
}

/// An event, with the states on both sides of it.
pub(crate) struct Entry<'a, G: BoardGame<K>, K: Kind> {
    pub(crate) before: &'a State<G, K>,
    pub(crate) event: Typed<G, K>,
    pub(crate) written: &'a Event,
    pub(crate) after: &'a State<G, K>,
}

impl<G: BoardGame<K>, K: Kind> Entry<'_, G, K> {
    /// The roll and its answer, if the event is a move.
    pub(crate) fn ply(&self) -> Option<(G::Roll, G::Move)> {
        match self.event {
            Event::Move(mv) | Event::LateMove(mv) => Some((self.before.roll?, mv)),
            _ => None,
        }
    }

    pub(crate) fn is_step(&self) -> bool {
        self.after.steps > self.before.steps
    }

    /// The side whose doing it is.
    pub(crate) fn side(&self) -> usize {
        match self.event {
            Event::Leave(side, _) => side,
            _ => self.before.position.turn(),
        }
    }
}

/// The events of a game. Those after the present have been undone, and can be brought back.
#[derive(Clone)]
pub(crate) struct Log<G: BoardGame<K>, K: Kind> {
    /// One more than there are events.
    states: Vec<State<G, K>>,
    events: Vec<Typed<G, K>>,
    written: Vec<Event>,
    /// How many events have led to the present.
    now: usize,
    /// How often each key has come up, in a game that repetition can draw.
    occurrences: BTreeMap<u64, u32>,
}

impl<G: BoardGame<K>, K: Kind> Log<G, K> {
    /// `number` tells this game from others with the same start.
    pub(crate) fn new(position: G, number: u64) -> Self {
        let mut start = State {
            hash: hashed(number ^ position.key(), &position.to_choices()),
            position,
            roll: None,
            ending: None,
            first_outcome: None,
            left: 0,
            steps: 0,
        };
        start.settle();
        let mut occurrences = BTreeMap::new();
        occurrences.insert(start.position.key(), 1);
        Self {
            occurrences,
            states: vec![start],
            events: Vec::new(),
            written: Vec::new(),
            now: 0,
        }
    }

    /// Plays a game again from what a save or a job holds.
    pub(crate) fn replay(
        start: &Choices,
        sides: &[usize],
        number: u64,
        events: &[Event],
    ) -> Result<Self, Refused> {
        // A later release of a game may have more fields.
        let choices = Choices::of(&G::start().fields(Default::default())).with(start);
        let mut log = Self::new(G::from_choices(&choices, sides)?, number);
        events.iter().try_for_each(|event| log.push(event))?;
        Ok(log)
    }

    pub(crate) fn start(&self) -> &G {
        &self.states[0].position
    }

    pub(crate) fn now(&self) -> usize {
        self.now
    }

    pub(crate) fn present(&self) -> &State<G, K> {
        &self.states[self.now]
    }

    /// The state after so many events.
    pub(crate) fn state(&self, events: usize) -> &State<G, K> {
        &self.states[events]
    }

    /// The events that have led to the present, and those that have been undone.
    pub(crate) fn written(&self) -> (&[Event], &[Event]) {
        self.written.split_at(self.now)
    }

    /// The event with this index, whether or not it has been undone.
    pub(crate) fn entry(&self, index: usize) -> Option<Entry<'_, G, K>> {
        Some(Entry {
            event: *self.events.get(index)?,
            written: &self.written[index],
            before: &self.states[index],
            after: &self.states[index + 1],
        })
    }

    /// The first so many events.
    pub(crate) fn entries(&self, count: usize) -> impl DoubleEndedIterator<Item = Entry<'_, G, K>> {
        (0..count).filter_map(|index| self.entry(index))
    }

    pub(crate) fn last(&self) -> Option<Entry<'_, G, K>> {
        self.entry(self.now.checked_sub(1)?)
    }

    pub(crate) fn mark(&self, events: usize) -> Mark {
        let hash = self.states[events].hash;
        Mark { events, hash }
    }

    /// Whether the game has come to the present by way of this mark.
    pub(crate) fn passes(&self, mark: Mark) -> bool {
        mark.events <= self.now && self.mark(mark.events) == mark
    }

    /// How many events lead to the end of so many steps.
    pub(crate) fn end_of_steps(&self, steps: usize) -> usize {
        self.states[..self.now].partition_point(|state| state.steps < steps)
    }

    /// How many events lead to the choice of a step, which is after its roll.
    pub(crate) fn choice_of_step(&self, step: usize) -> usize {
        self.end_of_steps(step.saturating_add(1)).saturating_sub(1)
    }

    /// Says why an event cannot happen now, if it cannot.
    pub(crate) fn check(&self, event: &Event) -> Done {
        self.present().after(event).map(drop)
    }

    /// Adds an event, after which nothing can be redone.
    pub(crate) fn push(&mut self, event: &Event) -> Done {
        let (mut next, event, written) = self.present().after(event)?;
        self.drop_undone();

        if let Some(limit) = next.position.repetitions_to_draw()
            && let Event::Move(_) | Event::LateMove(_) = event
        {
            let count = self.occurrences.entry(next.position.key()).or_default();
            *count += 1;
            if *count >= limit && next.ending.is_none() {
                next.end(Ending::Repetition);
            }
        }
        self.states.push(next);
        self.events.push(event);
        self.written.push(written);
        self.now += 1;
        Ok(())
    }

    /// Undoes or redoes events, until so many have led to the present.
    pub(crate) fn go_to(&mut self, events: usize) {
        self.now = events.min(self.events.len());
    }

    pub(crate) fn drop_undone(&mut self) {
        let states = self.states.drain(self.now + 1..);
        for (state, event) in states.zip(self.events.drain(self.now..)) {
            if let Event::Move(_) | Event::LateMove(_) = event
                && state.position.repetitions_to_draw().is_some()
            {
                self.occurrences
                    .entry(state.position.key())
                    .and_modify(|count| *count -= 1);
            }
        }
        self.written.truncate(self.now);
    }
}

/// Each roll that a position can have, and its weight.
pub(crate) fn rolls_of<G: BoardGame<K>, K: Kind>(position: &G) -> Vec<(G::Roll, u32)> {
    let mut rolls = Vec::new();
    position.rolls(|roll, weight| rolls.push((roll, weight)));
    rolls
}

/// The sides whose seats are taken.
pub(crate) fn sides_in<G: BoardGame<K>, K: Kind>(position: &G) -> Vec<usize> {
    let is_taken = |side: &usize| position.standing(*side).is_some();
    (0..position.sides()).filter(is_taken).collect()
}

/// An outcome by side. Partners both have their team's share.
pub(crate) fn shares<G: BoardGame<K>, K: Kind>(position: &G, outcome: Chances) -> Vec<f32> {
    let share = |side| {
        let partner = position.standing(side).and_then(|it| it.partner);
        outcome.of(side) + partner.map_or(0.0, |partner| outcome.of(partner))
    };
    (0..position.sides()).map(share).collect()
}

/// The thing that is written so, whatever the letter case and the spacing.
pub(crate) fn find_written<T>(mut things: Vec<(T, String)>, text: &str) -> Option<T> {
    if let Some(index) = things.iter().position(|(_, written)| written == text) {
        return Some(things.swap_remove(index).0);
    }
    let unspaced = |text: &str| Some(game_text::clean(text).ok()?.replace(' ', ""));
    let bare = unspaced(text)?;
    things.retain(|(_, written)| unspaced(written).is_some_and(|it| it == bare));

    // Spaces count only where they tell two things apart.
    let is_it =
        |(_, written): &(T, String)| game_text::clean(written).ok() == game_text::clean(text).ok();
    let index = things
        .iter()
        .position(is_it)
        .or((things.len() == 1).then_some(0))?;
    Some(things.swap_remove(index).0)
}

fn no_such_roll(text: &str) -> Refused {
    message!("{text} cannot be rolled.", text = Message::quoted(text)).into()
}

/// A hash that goes on with a value. It is the same on every machine.
pub(crate) fn hashed(hash: u64, value: &impl Serialize) -> u64 {
    let bytes = serde_json::to_vec(value).unwrap_or_default();
    let mix = |hash: u64, &byte: &u8| Rng::new(hash ^ u64::from(byte)).next_u64();
    bytes.iter().fold(hash, mix)
}
