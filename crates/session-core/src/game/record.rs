//! A game as a record has it: its events, and tags for who played with which clocks.

use super::{Departure, Event, Game};
use crate::custom::{BoardGame, Transcript};
use crate::picture::Colour;
use crate::{Language, Refused, Seat, TimeControl};
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::time::Duration;
use game_ai::kind::Kind;

/// PGN's tag, and its value, for a loss on time.
const TERMINATION: &str = "Termination";
const TIME_FORFEIT: &str = "time forfeit";
const TIME_CONTROL: &str = "TimeControl";
/// The numbers of the steps, from 1, that were made for a player whose time had run out.
const LATE_MOVES: &str = "LateMoves";

impl<G> Transcript<G> {
    /// Setting a tag fails only if the record has as many as it may, and those matter more.
    fn set(&mut self, tag: &str, value: Option<String>) {
        match value {
            Some(value) => _ = self.tags.set(tag, &value),
            None => _ = self.tags.remove(tag),
        }
    }

    pub(crate) fn of<K: Kind>(game: &Game<G, K>) -> Self
    where
        G: BoardGame<K>,
    {
        let (events, _) = game.log.written();
        let mut transcript = Self::new(game.log.start().clone(), events.into());
        transcript.source.clone_from(&game.details.loaded);
        if let Some(Ok(loaded)) = game
            .details
            .loaded
            .as_ref()
            .map(|text| G::read_record(text.as_bytes()))
        {
            transcript.tags = loaded.tags;
        }

        for side in game.details.sides() {
            transcript.write_player(
                G::colour(side),
                game.details.seats[side],
                &game.details.names[side],
            );
        }
        transcript.write_clocks(game);

        let late = game
            .log
            .entries(events.len())
            .filter(|it| matches!(it.event, Event::LateMove(_)));
        let late: Vec<String> = late.map(|entry| entry.after.steps.to_string()).collect();
        transcript.set(LATE_MOVES, Some(late.join(" ")).filter(|it| !it.is_empty()));

        let is_on_time = matches!(events.last(), Some(Event::Leave(_, Departure::OutOfTime)));
        if is_on_time || transcript.is_lost_on_time() {
            transcript.set(TERMINATION, is_on_time.then(|| TIME_FORFEIT.into()));
        }
        transcript
    }

    /// The tag `White` has the name or else the seat, and `WhiteSeat` has the seat where the name
    /// does not tell it.
    fn write_player(&mut self, colour: Colour, seat: Seat, name: &str) {
        let name = match name {
            "" => seat.name().text(Language::English),
            given => given.into(),
        };
        let is_told = seat_called(&name) == Some(seat);
        self.set(&tag(colour, ""), Some(name));
        self.set(&tag(colour, "Seat"), (!is_told).then(|| seat.to_string()));
    }

    /// A player's seat, and name if any, unless the record does not say.
    fn read_player(&self, colour: Colour) -> Option<(Seat, String)> {
        let name = self.tags.get(&tag(colour, "")).unwrap_or_default().trim();
        let stated = self.tags.get(&tag(colour, "Seat")).and_then(read_seat);
        let seat = stated.or_else(|| seat_called(name))?;

        let is_seat = name.eq_ignore_ascii_case(&seat.name().text(Language::English));
        Some((seat, if is_seat { String::new() } else { name.into() }))
    }

    /// A time control that a session cannot play by is left as it was loaded.
    fn write_clocks<K: Kind>(&mut self, game: &Game<G, K>)
    where
        G: BoardGame<K>,
    {
        let clocks = game.details.clocks.as_ref();
        if clocks.is_none() && self.time_control().is_none() {
            return;
        }
        self.set(
            TIME_CONTROL,
            clocks.map(|clocks| control_text(clocks.control)),
        );
        for side in game.details.sides() {
            let left = clocks.map(|clocks| time_text(clocks.left[side]));
            self.set(&tag(G::colour(side), "Clock"), left);
        }
    }

    fn time_control(&self) -> Option<TimeControl> {
        read_control(self.tags.get(TIME_CONTROL)?.trim()).filter(|control| control.leaves_time())
    }

    fn is_lost_on_time(&self) -> bool {
        self.tags
            .get(TERMINATION)
            .is_some_and(|it| it.eq_ignore_ascii_case(TIME_FORFEIT))
    }

    /// The game, to follow `last` with this number. A colour that the record does not name keeps
    /// its seat.
    pub(crate) fn to_game<K: Kind>(
        &self,
        last: &Game<G, K>,
        number: u64,
    ) -> Result<Game<G, K>, Refused>
    where
        G: BoardGame<K>,
    {
        let mut game = Game::new(self.start.clone(), number);
        let late = self
            .tags
            .get(LATE_MOVES)
            .unwrap_or_default()
            .split_whitespace();
        let mut late = late.filter_map(|it| it.parse::<usize>().ok()).peekable();
        for event in &self.events {
            let event: Event = match event.clone() {
                Event::Move(mv) if late.next_if_eq(&(game.present().steps + 1)).is_some() => {
                    Event::LateMove(mv)
                }
                Event::Leave(side, Departure::Forfeits)
                    if self.is_lost_on_time() && game.is_duel() =>
                {
                    Event::Leave(side, Departure::OutOfTime)
                }
                event => event,
            };
            game.log.push(&event)?;
        }

        game.set_clock(self.time_control());
        for side in game.details.sides() {
            let kept = last
                .details
                .seats
                .get(side)
                .filter(|&&seat| seat != Seat::Nobody);
            let unnamed = (kept.copied().unwrap_or(Seat::Person), String::new());
            let (seat, name) = self.read_player(G::colour(side)).unwrap_or(unnamed);
            game.details.seats[side] = match seat {
                Seat::Computer(level) => Seat::Computer(level.among(&G::levels())),
                seat => seat,
            };
            game.details.names[side] = name;

            let left = self
                .tags
                .get(&tag(G::colour(side), "Clock"))
                .and_then(read_time);
            if let (Some(clocks), Some(left)) = (&mut game.details.clocks, left) {
                clocks.left[side] = left;
            }
        }

        game.details.has_record_names = true;
        game.details.plays_forced_moves = last.details.plays_forced_moves;
        game.details.has_real_dice = last.details.has_real_dice;
        game.details.loaded.clone_from(&self.source);
        game.settle();
        Ok(game)
    }
}

fn tag(colour: Colour, ending: &str) -> String {
    format!("{}{ending}", colour.name(Language::English))
}

fn read_seat(text: &str) -> Option<Seat> {
    text.parse().ok().filter(|&seat| seat != Seat::Nobody)
}

/// Any name but a level's is a person's, and PGN's `?` is nobody's. In a match's records, settings
/// follow a colon, as in `hard:depth=3`.
fn seat_called(name: &str) -> Option<Seat> {
    if name.is_empty() || name == "?" {
        return None;
    }
    let (level, _settings) = name.split_once(':').unwrap_or((name, ""));
    Some(read_seat(level).unwrap_or(Seat::Person))
}

/// As PGN has it: `300+3` in seconds, or `1/30` for one move in thirty.
fn control_text(control: TimeControl) -> String {
    match control {
        TimeControl::PerMove { seconds } => format!("1/{seconds}"),
        TimeControl::PerGame { minutes, increment } => {
            format!("{}+{increment}", 60 * u32::from(minutes))
        }
    }
}

fn read_control(text: &str) -> Option<TimeControl> {
    if let Some(seconds) = text.strip_prefix("1/") {
        let seconds = seconds.parse().ok()?;
        return Some(TimeControl::PerMove { seconds });
    }
    let (seconds, increment) = text.split_once('+').unwrap_or((text, "0"));
    let seconds = seconds
        .parse::<u32>()
        .ok()
        .filter(|it| it.is_multiple_of(60))?;
    Some(TimeControl::PerGame {
        minutes: (seconds / 60).try_into().ok()?,
        increment: increment.parse().ok()?,
    })
}

/// Such as `0:04:59.250`.
fn time_text(time: Duration) -> String {
    let seconds = time.as_secs();
    let [hours, minutes] = [seconds / 3600, seconds / 60 % 60];
    format!(
        "{hours}:{minutes:02}:{:02}.{:03}",
        seconds % 60,
        time.subsec_millis()
    )
}

fn read_time(text: &str) -> Option<Duration> {
    let (whole, fraction) = text.trim().split_once('.').unwrap_or((text.trim(), ""));
    let mut seconds: u32 = 0;
    for part in whole.split(':') {
        seconds = seconds.checked_mul(60)?.checked_add(part.parse().ok()?)?;
    }
    let millis = format!("{fraction:0<3.3}").parse().ok()?;
    Some(Duration::from_secs(seconds.into()) + Duration::from_millis(millis))
}
