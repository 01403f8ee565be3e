//! Morris as a game that a session can play.

use super::diagram::piece;
use super::men::{Men, spot_of};
use super::{COLOURS, Diagram, Refusal, SAVE_NAME, guide, reasons, record, rules, wording};
use crate::custom::{BoardGame, Scene, Standing, Tap, Transcript};
use crate::picture::{Colour, Motion, Picture, Shape, Spot};
use crate::shared::{POSITION, say};
use crate::view::Rule;
use crate::{
    CATALOGUES, Catalogue, Choices, Export, Field, Guide, Language, Level, Message, Refused,
    message,
};
use alloc::string::{String, ToString};
use alloc::vec;
use alloc::vec::Vec;
use game_ai::{Game, Outcome};
use morris_ai::SearchPosition;
use morris_rules::{Move, PlayError, Player, Point, Position, Variant};

/// A position in a [`Session`](super::Session), which also knows one man from another.
#[derive(Clone, Debug)]
pub struct Board {
    position: Position,
    men: Men,
}

impl From<Position> for Board {
    fn from(position: Position) -> Self {
        let men = Men::of(&position);
        Self { position, men }
    }
}

impl Board {
    /// The position, as the rules have it.
    pub const fn position(&self) -> &Position {
        &self.position
    }

    pub(super) fn searched(&self) -> SearchPosition {
        self.position.into()
    }

    /// The men after a move, with the motion of the man who makes it and of any that it captures.
    fn men_after(&self, mv: Move) -> (Men, [Option<Motion>; 2]) {
        let mover = self.position.turn();
        let mut men = self.men.clone();
        let movement = men.step(mover, mv.from(), mv.to());
        let capture = mv
            .capture()
            .and_then(|point| men.capture(mover.opponent(), point));
        (men, [movement, capture])
    }

    fn is_movers(&self, point: Point) -> bool {
        self.position.men(self.position.turn()).contains(point)
    }

    /// The move that some taps mean, unless they only select a man. It need not be legal.
    fn move_of(&self, points: &[Point]) -> Option<Move> {
        match *points {
            [from, to, ref victim @ ..] if self.is_movers(from) => {
                Some(Move::new(Some(from), to, victim.first().copied()))
            }
            [to, ref victim @ ..] if !self.is_movers(to) => {
                Some(Move::new(None, to, victim.first().copied()))
            }
            _ => None,
        }
    }

    /// The move of some taps, if it has closed a mill and waits for its capture.
    pub(super) fn capturing(&self, taps: &[String]) -> Option<Move> {
        let mv = self.move_of(&points_of(taps).ok()?)?;
        matches!(self.position.check(mv), Err(PlayError::MustCapture(_))).then_some(mv)
    }

    fn refusal_of(&self, points: &[Point]) -> Option<Refusal> {
        let last = *points.last()?;
        let mv = self.move_of(points);
        let is_placing = points.len() == 1 && self.position.hand(self.position.turn()) > 0;
        if !is_placing && mv.is_none_or(|mv| mv.capture().is_none()) {
            if self.is_movers(last) {
                return Some(Refusal::HemmedIn(last));
            }
            if points.len() == 1 {
                return Some(PlayError::NotOwnMan(last).into());
            }
        }
        let checked = self
            .position
            .check(mv.unwrap_or(Move::new(None, last, None)));
        checked.err().map(Refusal::from)
    }
}

fn points_of(taps: &[String]) -> Result<Vec<Point>, Refused> {
    taps.iter()
        .map(|name| name.parse().map_err(|_| Refused::not_a_move(name)))
        .collect()
}

/// The names of a move's taps.
pub(super) fn taps_of(mv: Move) -> Vec<String> {
    let points = [mv.from(), Some(mv.to()), mv.capture()]
        .into_iter()
        .flatten();
    points.map(|point| point.to_string()).collect()
}

fn names(taps: &[Tap]) -> Vec<String> {
    taps.iter().map(|tap| tap.name.clone()).collect()
}

impl Game for Board {
    type Move = Move;

    fn turn(&self) -> usize {
        self.position.turn().index()
    }

    fn moves(&self, add: impl FnMut(Move)) {
        self.position.legal_moves().into_iter().for_each(add);
    }

    fn play(&self, mv: Move) -> Self {
        let (men, _) = self.men_after(mv);
        let position = self.position.play_unchecked(mv);
        Self { position, men }
    }

    fn outcome(&self) -> Option<Outcome> {
        self.searched().outcome()
    }

    fn key(&self) -> u64 {
        self.position.key()
    }

    fn move_id(mv: Move) -> u16 {
        SearchPosition::move_id(mv)
    }

    fn repetitions_to_draw(&self) -> Option<u32> {
        self.searched().repetitions_to_draw()
    }
}

impl BoardGame for Board {
    const SAVE_NAME: &str = SAVE_NAME;
    const COLOURS: [Colour; 2] = COLOURS;

    fn start() -> Self {
        Position::default().into()
    }

    fn title(language: Language) -> String {
        say(language, rules::variant_name(Variant::NineMens))
    }

    fn picture(&self) -> Picture {
        Diagram::new(&self.position).picture()
    }

    fn notation(&self, mv: Move) -> String {
        mv.to_string()
    }

    fn taps(&self, (): (), mv: Move) -> Vec<Tap> {
        let (_, [movement, capture]) = self.men_after(mv);
        let steps = [
            (mv.from(), None),
            (Some(mv.to()), movement),
            (mv.capture(), capture),
        ];
        let tap = |(point, motion): (Option<Point>, _)| {
            point.map(|point| Tap::new(point, point, vec![spot_of(point)]).with_motions(motion))
        };
        steps.into_iter().filter_map(tap).collect()
    }

    /// The board's points, in reading order.
    fn places(&self, scene: &Scene<'_, Self>) -> Vec<Tap> {
        let selected = scene.chosen.last().filter(|tap| tap.motions.is_empty());
        let place = |point: Point| {
            let owner = Player::ALL
                .into_iter()
                .find(|&it| self.position.men(it).contains(point));
            let content = owner.map_or(message!("empty"), |owner| COLOURS[owner.index()].message());
            let is_selected = selected.is_some_and(|tap| tap.name == point.to_string());
            let parts = [point.into(), content]
                .into_iter()
                .chain(is_selected.then(|| message!("selected")));
            Tap::new(point, Message::list(parts), vec![spot_of(point)])
        };
        let mut points: Vec<Point> = self.position.rules().board().points().iter().collect();
        points.sort_unstable();
        points.into_iter().map(place).collect()
    }

    fn refusal(&self, (): (), taps: &[String]) -> Option<Refused> {
        match points_of(taps) {
            Ok(points) => self.refusal_of(&points).map(Refused::from),
            Err(refused) => Some(refused),
        }
    }

    /// A move may be typed without its capture, and then that alone.
    fn read_move(
        &self,
        (): (),
        text: &str,
        begun: &[String],
    ) -> Option<Result<Vec<String>, Refused>> {
        let victim = text.trim().trim_start_matches(['x', 'X']).parse().ok();
        let mv = match (self.capturing(begun), victim, text.parse()) {
            (Some(mv), Some(victim), _) => Move::new(mv.from(), mv.to(), Some(victim)),
            (_, _, Ok(mv)) => mv,
            _ => return Some(Err(Refused::not_a_move(text))),
        };
        Some(match self.position.check(mv) {
            Ok(()) | Err(PlayError::MustCapture(_)) => Ok(taps_of(mv)),
            Err(error) => Err(Refusal::from(error).into()),
        })
    }

    fn piece(side: usize, centre: Spot) -> Shape {
        piece(Player::ALL[side], centre)
    }

    /// A man that waits to capture has already arrived.
    fn after_taps(&self, taps: &[String]) -> Option<Self> {
        Some(self.play(self.capturing(taps)?))
    }

    fn draw(&self, scene: &Scene<'_, Self>) -> Picture {
        let chosen = names(scene.chosen);
        let capturing = scene.position.capturing(&chosen);
        let next = points_of(&names(scene.next))
            .into_iter()
            .flatten()
            .collect();

        let mut diagram = Diagram::new(&self.position);
        diagram.men = self.men.clone();
        diagram.last_move = capturing.or(scene.last_move.map(|(_, (), mv)| mv));
        diagram.arrows = scene.arrows.into();
        if capturing.is_some() {
            diagram.victims = next;
        } else {
            diagram.targets = next;
            diagram.selected = chosen.first().and_then(|name| name.parse().ok());
        }
        diagram.picture()
    }

    fn catalogues() -> &'static [Catalogue] {
        CATALOGUES
    }

    /// The men in hand while anyone is placing, and afterwards those on the board.
    fn standing(&self, side: usize) -> Option<Standing> {
        let player = Player::ALL[side];
        Some(Standing::new(
            match Player::ALL.map(|player| self.position.hand(player)) {
                [0, 0] => message!("{men} on the board", men = self.position.men(player).len()),
                _ => message!("{men} in hand", men = self.position.hand(player)),
            },
        ))
    }

    fn announcement(&self, (): (), mv: Move) -> Option<Message> {
        Some(wording::announce(&self.position, mv))
    }

    fn reason(&self, (): (), mv: Move) -> Option<Message> {
        Some(reasons::merit(&self.position, mv))
    }

    fn instruction(&self, taps: &[String]) -> Message {
        match self.capturing(taps) {
            Some(_) => message!("A mill! Capture an enemy man."),
            None => wording::instruction(&self.position, !taps.is_empty()),
        }
    }

    fn result(&self, headline: Message) -> Message {
        let outcome = self.position.outcome();
        outcome
            .map(|outcome| wording::with_cause(headline, outcome))
            .unwrap_or_default()
    }

    /// White's move and Black's reply share one.
    fn step_number(&self, step: usize) -> usize {
        step.saturating_add(self.turn()) / 2 + 1
    }

    fn guide_for(&self, language: Language) -> Guide {
        guide::for_rules(self.position.rules(), language)
    }

    fn fields(&self, language: Language) -> Vec<Field> {
        rules::fields(self.position.rules(), language)
    }

    fn from_choices(choices: &Choices, _: &[usize]) -> Result<Self, Refused> {
        Ok(Self::from(match choices.get(POSITION) {
            Some(_) => choices.parse(POSITION)?,
            None => Position::new(rules::chosen(choices)?),
        }))
    }

    fn to_choices(&self) -> Choices {
        Choices::from_iter([(POSITION, self.position)])
    }

    fn rules(&self, language: Language) -> Vec<Rule> {
        rules::rules_in_force(self.position.rules(), language)
    }

    fn variant(&self) -> Option<(String, Message)> {
        let variant = self.position.rules().variant();
        Some((variant.to_string(), rules::variant_name(variant)))
    }

    fn levels() -> Vec<Level> {
        let named = [Level::Easy, Level::Medium, Level::Hard, Level::Perfect];
        named.into_iter().chain(Level::strengths()).collect()
    }

    fn read_record(file: &[u8]) -> Result<Transcript<Self>, Refused> {
        record::read(file)
    }

    fn write_record(transcript: Transcript<Self>, language: Language) -> Option<Export> {
        Some(record::write(transcript, language))
    }

    fn upgrade_save(save: &str) -> Option<String> {
        record::upgrade_save(save)
    }
}
