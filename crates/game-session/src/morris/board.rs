//! Morris as a game that a session can play.

use super::diagram::piece;
use super::men::{Men, points_in, spot_of};
use super::{COLOURS, Diagram, Refusal, SAVE_NAME, draft, guide, reasons, record, rules, wording};
use crate::custom::{BoardGame, Draft, Puzzle, Scene, Standing, Tap, Transcript};
use crate::picture::{Colour, Motion, Picture, Role, Shape, Spot};
use crate::shared::{POSITION, say};
use crate::view::Rule;
use crate::{
    CATALOGUES, Catalogue, Choices, Export, Field, Guide, Language, Level, Message, Refused,
    message,
};
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use alloc::{format, vec};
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
        let men = Men::of(&position.into());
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

    /// The men after a move, with the motion of the man who makes it and of each that it captures.
    fn men_after(&self, mv: Move) -> (Men, Vec<Option<Motion>>) {
        let mover = self.position.turn();
        let mut men = self.men.clone();
        let mut motions = vec![men.step(mover, mv.from(), mv.to())];
        for victim in mv.captures() {
            motions.push(men.capture(mover.opponent(), victim));
        }
        (men, motions)
    }

    fn is_movers(&self, point: Point) -> bool {
        self.position.men(self.position.turn()).contains(point)
    }

    /// The move that some taps mean, unless they only select a man. It need not be legal.
    fn move_of(&self, points: &[Point]) -> Option<Move> {
        let (from, to, victims) = match *points {
            [from, to, ref victims @ ..] if self.is_movers(from) => (Some(from), to, victims),
            [to, ref victims @ ..] if !self.is_movers(to) => (None, to, victims),
            _ => return None,
        };
        let mut victims = victims.iter().copied();
        victims.try_fold(Move::new(from, to, None), Move::with_capture)
    }

    /// The move of some taps, if it has closed a mill and waits for a capture.
    pub(super) fn capturing(&self, taps: &[String]) -> Option<Move> {
        let mv = self.move_of(&points_of(taps).ok()?)?;
        self.position
            .check(mv)
            .is_err_and(PlayError::lacks_capture)
            .then_some(mv)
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
    points_in(mv).map(|point| point.to_string()).collect()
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
        let (_, motions) = self.men_after(mv);
        let selecting = mv.from().map(|_| None);
        let steps = points_in(mv).zip(selecting.into_iter().chain(motions));
        let tap =
            |(point, motion)| Tap::new(point, point, vec![spot_of(point)]).with_motions(motion);
        steps.map(tap).collect()
    }

    /// A person may make two captures in either order, where the rules allow both.
    fn legal_moves(&self) -> Vec<Move> {
        let swapped = |mv: &Move| {
            let first = Move::new(mv.from(), mv.to(), Some(mv.second_capture()?));
            first.with_capture(mv.capture()?)
        };
        let mut moves = self.position.legal_moves().to_vec();
        let others: Vec<Move> = moves.iter().filter_map(swapped).collect();
        moves.extend(
            others
                .into_iter()
                .filter(|&mv| self.position.check(mv).is_ok()),
        );
        moves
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
        let rest = text.trim();
        let names_victims = rest.starts_with(['x', 'X']) || rest.parse::<Point>().is_ok();
        let victims = rest.trim_start_matches(['x', 'X']);
        let completed = |begun: Move| format!("{begun}x{victims}").parse().ok();
        let begun = self.capturing(begun).filter(|_| names_victims);
        let Some(mv) = begun.and_then(completed).or(text.parse().ok()) else {
            return Some(Err(Refused::not_a_move(text)));
        };
        Some(match self.position.check(mv) {
            Err(error) if !error.lacks_capture() => Err(Refusal::from(error).into()),
            _ => Ok(taps_of(mv)),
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

    fn consequence(&self, (): (), mv: Move, sequel: &[Move], role: Role) -> Option<Message> {
        reasons::consequence(&self.position, mv, sequel, role)
    }

    fn instruction(&self, taps: &[String]) -> Message {
        match self.capturing(taps) {
            Some(mv) if mv.capture().is_some() => message!("Two mills! Capture a second man."),
            Some(mv) if self.position.check(mv) == Err(PlayError::MustCaptureTwice(mv.to())) => {
                message!("Two mills! Capture two men.")
            }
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

    fn puzzles() -> Vec<Puzzle<Self>> {
        let puzzle = |it: morris_ai::Puzzle| Puzzle::new(it.position.into(), it.solution);
        morris_ai::Puzzle::all().map(puzzle).collect()
    }

    fn draft(&self, taps: &[String]) -> Option<Draft<Self>> {
        Some(draft::draft(&self.position, taps))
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
