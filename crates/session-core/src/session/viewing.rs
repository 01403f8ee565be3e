//! Puts a view together.

use super::{Session, catch_up};
use crate::custom::{BoardGame, Draft, Scene, Tap};
use crate::game::{Chooser, Departure, Ending, Entry, Event, Game, State};
use crate::job::{Fault, Purpose};
use crate::picture::{Colour, Motion, Picture, Role, Spot};
use crate::view::{Button, Die, Mode, Player, Step, Target};
use crate::viewer::{Listing, Seen};
use crate::{Action, Message, Seat, Storage, View, Viewer, message};
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use game_ai::kind::Kind;

/// A view that is further behind than this jumps, and animates nothing.
const MOST_EVENTS: usize = 64;
/// The most sentences of news: about three rounds of four players.
const MOST_NEWS: usize = 16;

impl<G: BoardGame<K>, S: Storage, K: Kind> Session<G, S, K> {
    pub(super) fn view(&mut self, viewer: &mut Viewer) -> View {
        catch_up(&self.game, viewer);
        self.findings.hand_to(viewer);
        self.note_wishes(viewer);
        let omitted = viewer.listing.take().map(|listing| {
            let listing = self.next_listing(listing, viewer);
            viewer.listing.insert(listing).omitted
        });
        let sight = Sight::new(self, viewer);
        let view = sight.view(omitted.unwrap_or(0));

        let seen = Seen {
            mark: self.game.log.mark(sight.events),
            taps: sight.chosen.len(),
        };
        viewer.chances = sight.chances();
        viewer.seen = seen;
        view
    }

    /// The list of moves that a client will have after this view, which leaves out what still holds.
    fn next_listing(&self, last: Listing, viewer: &Viewer) -> Listing {
        let log = &self.game.log;
        let names = self.game.names();
        let holds =
            log.passes(last.mark) && last.language == viewer.language && last.names == names;
        Listing {
            mark: log.mark(log.now()),
            language: viewer.language,
            names,
            omitted: if holds {
                log.state(last.mark.events).steps
            } else {
                0
            },
        }
    }

    /// Only those parts of a view that say what a tap means.
    pub(super) fn board_for(&self, viewer: &Viewer) -> View {
        let mut view = Sight::new(self, viewer).board();
        if self.check(viewer, &Action::Roll).is_ok() {
            view.buttons.push(Button::new("roll", "", Action::Roll));
        }
        view
    }
}

/// A line of the list of moves, before it is put into words.
struct Line<'a, G: BoardGame<K>, K: Kind> {
    entry: Entry<'a, G, K>,
    /// The roll that it answers.
    rolled: Option<&'a String>,
}

/// A session as one viewer sees it.
pub(super) struct Sight<'a, G: BoardGame<K>, S, K: Kind> {
    pub(super) session: &'a Session<G, S, K>,
    pub(super) game: &'a Game<G, K>,
    pub(super) viewer: &'a Viewer,
    /// The sides that the viewer acts for.
    pub(super) own: Vec<usize>,
    names: Vec<(Colour, String)>,
    /// How many events have led to what is shown.
    events: usize,
    pub(super) shown: &'a State<G, K>,
    /// Set while the viewer is choosing a move.
    chooser: Option<Chooser<'a, G, K>>,
    chosen: Vec<Tap>,
    /// The position to draw, which may have half of a move in it.
    position: G,
    /// Set while a position is being set up.
    pub(super) draft: Option<Draft<G>>,
}

impl<'a, G: BoardGame<K>, S: Storage, K: Kind> Sight<'a, G, S, K> {
    fn new(session: &'a Session<G, S, K>, viewer: &'a Viewer) -> Self {
        let game = &session.game;
        let log = &game.log;
        let events = match (session.mistake_shown(viewer), viewer.shown) {
            // Before a mistake, the roll that it answered is shown too.
            (Some(mistake), _) => log.choice_of_step(mistake.step),
            (None, Some(mark)) => mark.events,
            (None, None) => log.now(),
        };

        let is_choosing =
            viewer.shown.is_none() && game.is_turn_of(viewer) && log.present().roll.is_some();
        let chooser = is_choosing.then(|| Chooser::new(log.present()));
        let chosen = chooser.as_ref().and_then(|it| it.taps(&viewer.chosen));
        let shown = log.state(events);
        let half_moved = chosen.and_then(|_| shown.position.after_taps(&viewer.chosen));
        Self {
            position: half_moved.unwrap_or_else(|| shown.position.clone()),
            session,
            game,
            viewer,
            own: game.sides_of(viewer),
            names: game.names(),
            events,
            shown,
            chosen: chosen.unwrap_or_default().into(),
            chooser,
            draft: session.draft(),
        }
    }

    pub(super) fn say(&self, message: Message) -> String {
        message.text_with(self.viewer.language, G::catalogues(), &self.names)
    }

    /// The side of the viewer's only player, who can be called "you".
    pub(super) fn you(&self) -> Option<usize> {
        self.own.first().copied().filter(|_| self.own.len() == 1)
    }

    /// The view, without so many of its first steps.
    fn view(&self, omitted: usize) -> View {
        let session = self.session;
        let language = self.viewer.language;
        let start = self.game.log.start();
        let lines = self.lines();
        let is_present = self.viewer.shown.is_none() && self.draft.is_none();
        let hint = [self.refusal(), Some(self.prompt())].into_iter().flatten();
        let advice = self.suggestion().or_else(|| session.verdict());

        View {
            version: session.version,
            title: self.title(),
            mode: session.mode(),
            rules: start.rules(language),
            players: self.players(),
            motions: self.motions(),

            hint: self.say(hint.reduce(Message::then).unwrap_or_default()),
            news: self.news(&lines[..self.shown.steps]),
            suggestion: advice.map(|it| self.say(it)),
            notice: self.notice(),
            result: self.result().filter(|_| is_present).map(|it| self.say(it)),
            is_over: self.game.is_over() && self.draft.is_none(),
            streak: self.streak().map(|it| self.say(it)),

            shown: self.shown.steps,
            steps: lines[omitted..].iter().map(|it| self.step(it)).collect(),
            review: self.review(),

            buttons: self.buttons(),
            earlier: self.earlier_games(),
            is_step_due: session.is_step_due(),
            is_thinking: self.is_thinking(),
            is_clock_running: self.game.side_on_clock().is_some(),
            ..self.board()
        }
    }

    fn title(&self) -> String {
        let variant = || self.game.log.start().variant().map(|(_, name)| name);
        let puzzle = self.session.attempt_in_hand().map(|it| it.title());
        match puzzle.or_else(variant) {
            Some(name) => self.say(name),
            None => G::title(self.viewer.language),
        }
    }

    fn streak(&self) -> Option<Message> {
        match self.session.mode() {
            Mode::Game if !self.own.is_empty() => self.session.runs.describe(self.game),
            Mode::Puzzle => Some(self.session.puzzles_solved()),
            _ => None,
        }
    }

    /// The picture, the targets and the dice.
    fn board(&self) -> View {
        if let Some(draft) = &self.draft {
            let mut on_board = draft.taps.clone();
            on_board.retain(|tap| !tap.spots.is_empty());
            return View {
                picture: draft.picture.clone(),
                targets: self.targets(Vec::new(), &on_board),
                ..View::default()
            };
        }

        let position = &self.position;
        let names = &self.viewer.chosen;
        let (next, open) = match &self.chooser {
            Some(chooser) => (chooser.next(names), chooser.open(names)),
            None => Default::default(),
        };
        let last_move = |entry: Entry<'a, G, K>| {
            entry
                .ply()
                .map(|(roll, mv)| (&entry.before.position, roll, mv))
        };
        let scene = Scene {
            last_move: self.game.log.entries(self.events).rev().find_map(last_move),
            roll: self.shown.roll,
            is_choosing: self.chooser.is_some(),
            chosen: &self.chosen,
            next: &next,
            arrows: &self.arrows(),
            position: &self.shown.position,
        };

        let mut picture = position.draw(&scene);
        let dice = self.dice(&mut picture);
        let places = if self.viewer.shown.is_none() {
            position.places(&scene)
        } else {
            Vec::new()
        };
        View {
            picture,
            dice,
            targets: self.targets(places, &open),
            ..View::default()
        }
    }

    fn targets(&self, mut places: Vec<Tap>, open: &[Tap]) -> Vec<Target> {
        // A piece that has been selected can be put down again.
        let selected = self.chosen.last().filter(|tap| tap.motions.is_empty());
        let open: Vec<&Tap> = open.iter().chain(selected).collect();
        for &tap in &open {
            if places.iter().all(|place| place.name != tap.name) {
                places.push(tap.clone());
            }
        }

        let target = |place: Tap| Target {
            is_open: open.iter().any(|tap| tap.name == place.name),
            label: self.say(place.label),
            name: place.name,
            spots: place.spots,
        };
        places.into_iter().map(target).collect()
    }

    /// Each keeps showing its side's last roll. Those that the game has no place for get a row below
    /// the picture.
    fn dice(&self, picture: &mut Picture) -> Vec<Die> {
        let mut sides = self.game.details.sides();
        sides.retain(|&side| G::HAS_DICE && !self.shown.has_left(side));
        let room = picture.width / sides.len().max(1) as f32;
        let row = picture.corner.shifted(room / 2.0, picture.height + 0.5);

        let rolls = || {
            let entries = self.game.log.entries(self.events).rev();
            entries.filter(|entry| matches!(entry.event, Event::Roll(_)))
        };
        let last_roller = rolls().next().map(|entry| entry.side());

        let mut dice = Vec::new();
        for (nth, side) in sides.into_iter().enumerate() {
            let own_place = self.shown.position.die(side);
            picture.height += f32::from(own_place.is_none() && nth == 0);
            let in_row: Spot = row.shifted(nth as f32 * room, 0.0);
            let (at, width) = own_place.unwrap_or((in_row, 0.8 * room));

            let last = rolls().find(|entry| entry.side() == side);
            let faces = last.map(|entry| faces_of(&entry)).unwrap_or_default();

            // Several dice share their side's room.
            let count = faces.len().max(1);
            let size = (width / count as f32).min(own_place.map_or(0.8, |_| width));
            for index in 0..count {
                let offset = index as f32 - (count - 1) as f32 / 2.0;
                dice.push(Die {
                    side,
                    pips: faces.get(index).copied(),
                    at: at.shifted(1.2 * size * offset, 0.0),
                    size,
                    is_latest: last_roller == Some(side),
                });
            }
        }
        dice
    }

    /// How many dice the next roll takes.
    pub(super) fn dice_count(&self) -> usize {
        let rolls = self.shown.rolls();
        rolls
            .first()
            .map_or(1, |(_, roll)| faces(roll).len().max(1))
    }

    fn motions(&self) -> Vec<Motion> {
        let seen = self.viewer.seen;
        if !(seen.mark.events..seen.mark.events + MOST_EVENTS).contains(&self.events) {
            return Vec::new();
        }

        let mut motions = Vec::new();
        let mut taps_seen = seen.taps;
        let mut add = |taps: &[Tap], motions: &mut Vec<Motion>| {
            let unseen = taps.iter().skip(core::mem::take(&mut taps_seen));
            motions.extend(unseen.flat_map(|tap| tap.motions.iter().cloned()));
        };
        for entry in (seen.mark.events..self.events).filter_map(|index| self.game.log.entry(index))
        {
            let side = entry.side();
            motions.extend(
                faces_of(&entry)
                    .into_iter()
                    .map(|pips| Motion::Roll { side, pips }),
            );
            if let Some((roll, mv)) = entry.ply() {
                add(&entry.before.position.taps(roll, mv), &mut motions);
            }
        }
        add(&self.chosen, &mut motions);
        motions
    }

    /// In a second try the mistake is marked, but not the better move.
    fn arrows(&self) -> Vec<(G::Move, Role)> {
        let mistake = self.session.mistake_shown(self.viewer);
        let played = mistake.or(self.mistake_retried());
        let played = played.and_then(|fault| self.shown.move_called(&fault.played));
        let better = match mistake {
            Some(fault) => self.shown.move_called(&fault.better),
            None => self.suggested_move(),
        };

        let played = played.map(|mv| (mv, Role::Mistake));
        let better = better.map(|mv| (mv, Role::Suggestion));
        played.into_iter().chain(better).collect()
    }

    /// The mistake in whose place the viewer is about to move.
    fn mistake_retried(&self) -> Option<&Fault> {
        let retry = self.session.retry_in_hand()?;
        let is_due = retry.choice.events == self.events && self.chosen.is_empty();
        is_due.then_some(&retry.fault)
    }

    /// A suggestion outlasts the first half of its move.
    fn suggested_move(&self) -> Option<G::Move> {
        let suggestion = self.session.findings.suggestion(self.viewer)?;
        let mv = self.shown.move_called(&suggestion.choice)?;
        self.chooser
            .as_ref()?
            .allows(&self.viewer.chosen, mv)
            .then_some(mv)
    }

    fn suggestion(&self) -> Option<Message> {
        let mv = self.suggested_move()?;
        let opening = message!(
            "Suggestion: {name}.",
            name = self.shown.position.move_name(mv)
        );
        let sequel = &self.session.findings.suggestion(self.viewer)?.sequel;
        let sentences = [
            Some(opening),
            self.shown.position.reason(self.shown.roll?, mv),
            self.shown.consequence(mv, sequel, Role::Suggestion),
        ];
        sentences.into_iter().flatten().reduce(Message::then)
    }

    /// While every step is evaluated, the last chances stand until the next arrive, so that a bar
    /// does not flicker.
    fn chances(&self) -> Vec<f32> {
        if self.game.withholds_advice(self.viewer) {
            return Vec::new();
        }
        let events = self.viewer.shown.map_or(self.events, |mark| mark.events);
        let hash = self.game.log.state(events).hash;
        let found = self
            .session
            .findings
            .chances(self.viewer, hash, self.shown.steps);
        let last = Some(&self.viewer.chances).filter(|_| self.viewer.evaluates);
        self.shown
            .result()
            .or_else(|| found.or(last).cloned())
            .unwrap_or_default()
    }

    fn players(&self) -> Vec<Player> {
        let chances = self.chances();
        let winners = self.shown.winners();
        let sides = self.game.details.sides();

        let mut players = Vec::new();
        for &side in &sides {
            let standing = self.position.standing(side).unwrap_or_default();
            let by_result = if winners.contains(&side) {
                Some(1)
            } else {
                (!winners.is_empty() && sides.len() == 2).then_some(2)
            };
            let status = if self.shown.has_left(side) && sides.len() > 2 {
                message!("has left")
            } else {
                standing.status
            };
            players.push(Player {
                side,
                piece: G::piece(side, Spot::default()),
                name: self.say(Game::<G, K>::name(side)),
                title: self.say(self.title_of(side)),
                status: self.say(status),
                is_person: self.game.is_person(side),
                is_viewers: self.own.contains(&side),
                is_on_turn: self.shown.turn() == Some(side),
                partner: standing.partner,
                place: standing.place.or(by_result),
                time_left: self
                    .game
                    .details
                    .clocks
                    .as_ref()
                    .map(|clocks| clocks.left[side]),
                chance: chances.get(side).copied(),
            });
        }

        if let Some(draft) = &self.draft {
            for player in &mut players {
                player.status.clear();
                player.is_on_turn = player.side == draft.turn;
                player.place = None;
                player.chance = None;
            }
        }

        // A first place is certain, whatever a search has said.
        if players.iter().any(|player| player.place == Some(1)) {
            for player in &mut players {
                player.chance = Some(f32::from(player.place == Some(1)));
            }
        }
        players
    }

    /// A player's name, and in brackets what the name does not tell.
    fn title_of(&self, side: usize) -> Message {
        let is_named = self.game.details.given_name(side).is_some();
        let name = Game::<G, K>::name(side);
        let remark = match self.game.details.seats[side] {
            Seat::Person if is_named => G::colour(side).message(),
            Seat::Person if self.you() == Some(side) => message!("You"),
            Seat::Person => return name,
            seat => seat.name(),
        };
        message!("{name} ({remark})", name, remark)
    }

    fn lines(&self) -> Vec<Line<'a, G, K>> {
        let log = &self.game.log;
        let mut lines = Vec::with_capacity(log.present().steps);
        let mut roll = None;
        for entry in log.entries(log.now()) {
            if let Event::Roll(written) = entry.written {
                roll = Some(written);
            }
            if entry.is_step() {
                let rolled = roll.take_if(|_| entry.after.roll.is_none() || entry.ply().is_some());
                lines.push(Line { entry, rolled });
            }
        }
        lines
    }

    fn step(&self, Line { entry, rolled }: &Line<'_, G, K>) -> Step {
        let (notation, sentence) = describe(entry, *rolled);
        Step {
            side: entry.side(),
            number: self.game.log.start().step_number(entry.before.steps),
            notation,
            sentence: self.say(sentence),
        }
    }

    /// The steps from the viewer's last one. Where several share it, that is the last one of the
    /// person on turn.
    fn news(&self, lines: &[Line<'_, G, K>]) -> Vec<String> {
        let recent = &lines[lines.len().saturating_sub(MOST_NEWS)..];
        let on_turn = self.shown.turn().filter(|side| self.own.contains(side));
        let is_viewers = |line: &Line<'_, G, K>| {
            let side = line.entry.side();
            on_turn.map_or(self.own.contains(&side), |on_turn| side == on_turn)
        };

        let first = recent.iter().rposition(is_viewers).unwrap_or(0);
        recent[first..]
            .iter()
            .map(|line| self.step(line).sentence)
            .collect()
    }

    fn is_thinking(&self) -> bool {
        self.session.jobs.awaited().is_some_and(|purpose| {
            let is_shared = self.viewer.is_host || purpose < Purpose::Suggestion;
            is_shared || self.session.wishes(self.viewer).contains(&purpose)
        })
    }

    /// Trouble with the storage is the host's to know.
    fn notice(&self) -> Option<String> {
        if !self.viewer.is_host {
            let is_unsaved = self.session.saves.is_behind();
            return is_unsaved.then(|| self.say(message!("The game is not being saved.")));
        }
        if let Some(notice) = self.session.notice() {
            return Some(notice.text(self.viewer.language));
        }
        Some(self.say(self.session.findings.trouble.clone()?))
    }

    fn refusal(&self) -> Option<Message> {
        if let Some((version, refused)) = &self.viewer.refusal
            && *version == self.session.version
        {
            return Some(refused.0.clone());
        }
        match self
            .session
            .decliner
            .filter(|side| !self.own.contains(side))?
        {
            side if self.game.is_person(side) => Some(message!(
                "{name} declines.",
                name = Game::<G, K>::name(side)
            )),
            _ => Some(message!("The computer declines the draw.")),
        }
    }

    /// What is to happen next, or the result.
    fn prompt(&self) -> Message {
        if self.session.wishes(self.viewer).contains(&Purpose::Review) {
            return message!("Reviewing the game…");
        }
        if let Some(request) = self.request() {
            return request;
        }
        if let Some(draft) = &self.draft {
            return self.draft_prompt(draft);
        }
        if self.viewer.shown.is_some() {
            let mistake = self.session.mistake_shown(self.viewer);
            let mistake = mistake.and_then(|it| self.mistake_message(it));
            return mistake.unwrap_or_else(|| match self.shown.steps.checked_sub(1) {
                None => message!("This is the start of the game."),
                Some(last) => {
                    let number = self.game.log.start().step_number(last);
                    message!("This is an earlier position, at move {number}.", number)
                }
            });
        }
        if let Some(side) = self.game.details.draw_offer {
            return message!("{name} offers a draw.", name = Game::<G, K>::name(side));
        }
        match self.game.mover() {
            Some((side, seat)) => self
                .task(side)
                .unwrap_or_else(|| self.instruction(side, seat)),
            None => self.result().unwrap_or_default(),
        }
    }

    /// With the reason, while no game could start from the draft. A refusal has given that already.
    fn draft_prompt(&self, draft: &Draft<G>) -> Message {
        let instruction = draft.instruction.clone();
        match self.session.drafted() {
            Err(refused) if self.refusal().is_none() => instruction.then(refused.0),
            _ => instruction,
        }
    }

    /// What a puzzle or a second try asks of the player, until a move is begun.
    fn task(&self, side: usize) -> Option<Message> {
        if let Some(fault) = self.mistake_retried() {
            let mv = self.shown.move_called(&fault.played)?;
            let played = self.shown.position.move_name(mv);
            let name = Game::<G, K>::name(side);
            return Some(message!(
                "{name}: find a better move than {played}.",
                name,
                played
            ));
        }
        let attempt = self.session.attempt_in_hand()?;
        let is_due = self.game.is_person(side) && self.session.settled_taps(self.viewer) == 0;
        is_due.then(|| attempt.task(Game::<G, K>::name(side), self.shown.steps))
    }

    fn instruction(&self, side: usize, seat: Seat) -> Message {
        let game = self.game;
        let name = Game::<G, K>::name(side);
        let is_own = game.is_turn_of(self.viewer);
        let last = game
            .log
            .entries(self.events)
            .rev()
            .find(|it| !matches!(it.event, Event::Leave(..)));
        let instruction = self.shown.position.instruction(&self.viewer.chosen);

        if self.shown.awaits_roll() {
            let may_enter = is_own || (seat != Seat::Person && !self.own.is_empty());
            if game.details.has_real_dice && may_enter {
                return message!("Enter the roll for {name}.", name);
            }
            if is_own && !game.is_roll_due() {
                return message!(
                    "{name}: roll the die." | "{name}: roll the dice.",
                    name,
                    count = self.dice_count()
                );
            }
            return message!("{name} is about to roll…", name);
        }
        if let Some(Event::Roll(roll)) = last.map(|entry| entry.written) {
            if !is_own {
                return message!("{name} rolled {roll} and is thinking…", name, roll);
            }
            if game.forced_move().is_some() {
                return message!("{name} rolled {roll}, and has only one move.", name, roll);
            }
            return message!("{name} rolled {roll}.", name, roll).then(instruction);
        }

        let text = match seat {
            Seat::Person if is_own => instruction,
            Seat::Person => return message!("Waiting for {name}…", name),
            _ => message!("The computer is thinking…"),
        };
        let is_plain_who = self.you().is_some() && (is_own || game.details.sides().len() == 2);
        if is_plain_who {
            text
        } else {
            message!("{name}: {text}", name, text)
        }
    }

    fn result(&self) -> Option<Message> {
        let present = self.game.present();
        if let Some(attempt) = self.session.attempt_in_hand()
            && present.ending.is_some()
        {
            return Some(attempt.result());
        }
        let winners = present.winners();
        let names = Message::list(winners.iter().map(|&side| Game::<G, K>::name(side)));
        let headline = match self.you() {
            _ if winners.is_empty() => message!("A draw"),
            Some(side) if winners.contains(&side) => message!("You win"),
            Some(_) if self.game.details.sides().len() == 2 => message!("You lose"),
            _ => message!(
                "{name} wins" | "{name} win",
                name = names,
                count = winners.len()
            ),
        };

        let cause = match present.ending? {
            Ending::Rules(_) => return Some(present.position.result(headline)),
            Ending::Abandonment => {
                return Some(message!("The game is over: the last person has resigned."));
            }
            Ending::Repetition => message!("the same position three times"),
            Ending::Agreement => message!("by agreement"),
            Ending::Adjudication(_) => message!("as the record says"),
            Ending::Departure(side, departure) => departure.cause(Game::<G, K>::name(side)),
        };
        Some(message!("{headline}: {cause}.", headline, cause))
    }
}

/// What the dice show after an event, if that is a roll.
fn faces_of<G: BoardGame<K>, K: Kind>(entry: &Entry<'_, G, K>) -> Vec<u8> {
    match entry.written {
        Event::Roll(roll) => faces(roll),
        _ => Vec::new(),
    }
}

/// The numbers of a roll that is written such as `4` or `3+5`.
fn faces(roll: &str) -> Vec<u8> {
    let numbers = roll.split(['+', '-', ',', '/', ' ']).map(str::parse);
    numbers.collect::<Result<_, _>>().unwrap_or_default()
}

/// The notation and the sentence of a step, with the roll that it answers.
fn describe<G: BoardGame<K>, K: Kind>(
    entry: &Entry<'_, G, K>,
    rolled: Option<&String>,
) -> (String, Message) {
    let name = Game::<G, K>::name(entry.side());
    let Some((roll, mv)) = entry.ply() else {
        let colour = G::colour(entry.side());
        return match entry.event {
            Event::Leave(_, Departure::Resigns) => (
                format!("{colour}:resigns"),
                message!("{name} resigns.", name),
            ),
            _ => (
                format!("{colour}:forfeits"),
                message!("{name} forfeits.", name),
            ),
        };
    };

    let position = &entry.before.position;
    let written = position.notation(mv);
    let choice = position.move_name(mv);
    let (notation, usual) = match rolled {
        _ if G::chance_move(roll).is_some() => {
            (written, message!("{name} rolls {choice}.", name, choice))
        }
        Some(roll) if position.is_pass(mv) => (
            format!("{roll}:{written}"),
            message!("{name} rolls {roll}, and cannot move.", name, roll),
        ),
        Some(roll) => (
            format!("{roll}:{written}"),
            message!(
                "{name} rolls {roll}, and plays {choice}.",
                name,
                roll,
                choice
            ),
        ),
        None => (written, message!("{name} plays {choice}.", name, choice)),
    };
    let sentence = position.announcement(roll, mv).unwrap_or(usual);
    match entry.event {
        Event::LateMove(_) => (notation, message!("Time ran out.").then(sentence)),
        _ => (notation, sentence),
    }
}
