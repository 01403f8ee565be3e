//! Games that the crate does not know: one of each kind.

use crate::helpers::Driven;
use game_ai::kind::{Dice, General};
use game_ai::{Chances, DiceGame, Game, GeneralGame, Limits, Outcome, Searcher, Turn};
use game_session::Language::English;
use game_session::custom::{BoardGame, Choice, Comparison, Computer, Level, Session, Tap};
use game_session::picture::{Picture, Spot};
use game_session::{
    Action, Choices, Field, GameSession, Input, Job, Language, MemoryStorage, Refused, Thinker,
};
use std::ops::RangeInclusive;
use std::time::Duration;

/// Each side has one runner on a track of eight, which goes one or two cells towards the other and
/// may not pass it. Who cannot move loses.
#[derive(Clone)]
pub struct Runners {
    cells: [u8; 2],
    turn: usize,
}

impl Runners {
    fn gap(&self) -> u8 {
        self.cells[1] - self.cells[0] - 1
    }
}

impl Game for Runners {
    type Move = u8;

    fn turn(&self) -> usize {
        self.turn
    }

    fn moves(&self, add: impl FnMut(u8)) {
        (1..=self.gap().min(2)).for_each(add);
    }

    fn play(&self, steps: u8) -> Self {
        let [left, right] = self.cells;
        Self {
            cells: [[left + steps, right], [left, right - steps]][self.turn],
            turn: 1 - self.turn,
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.gap() == 0).then_some(Outcome::Winner(1 - self.turn))
    }

    fn key(&self) -> u64 {
        u64::from_le_bytes([self.cells[0], self.cells[1], self.turn as u8, 0, 0, 0, 0, 0])
    }

    fn move_id(steps: u8) -> u16 {
        steps.into()
    }
}

impl BoardGame for Runners {
    const SAVE_NAME: &str = "runners.json";

    fn start() -> Self {
        Self {
            cells: [0, 8],
            turn: 0,
        }
    }

    fn title(_: Language) -> String {
        "Runners".into()
    }

    fn picture(&self) -> Picture {
        let mut picture = Picture::of_cells(1, 9);
        for (side, cell) in self.cells.into_iter().enumerate() {
            picture.add(Self::piece(side, Spot::cell(0, cell)));
        }
        picture
    }

    fn notation(&self, steps: u8) -> String {
        ["Walk", "Run"][usize::from(steps) - 1].into()
    }

    fn spots(&self, steps: u8) -> Vec<Spot> {
        vec![Spot::cell(0, self.play(steps).cells[self.turn])]
    }

    fn origin(&self, _: u8) -> Option<Spot> {
        Some(Spot::cell(0, self.cells[self.turn]))
    }
}

pub fn open(storage: MemoryStorage) -> Session<Runners, MemoryStorage> {
    let mut session = Session::open(storage, 1);
    session.set_thinking_time(Duration::from_millis(50));
    session
}

#[test]
fn a_move_takes_two_taps_and_the_game_resumes_between_them() {
    let mut session = open(MemoryStorage::default());
    session.act(Action::Tap(Spot::cell(0, 0))).unwrap();

    let mut session = open(session.storage().clone());
    session.act(Action::Tap(Spot::cell(0, 2))).unwrap();
    assert_eq!(session.refusal("walk"), "It is not your turn.");
    assert_eq!(session.think().notations(), "Run Run");
    assert_eq!(
        session.refusal("fly"),
        "“fly” cannot be played now. You can play: Walk, Run."
    );
}

#[test]
fn a_searcher_of_ones_own_plays_every_level() {
    for (level, reply) in [("easy", "Run"), ("hard", "Walk")] {
        let mut session = open(MemoryStorage::default());
        // It likes to leave a small gap, and only a deep search finds the gap of six that wins.
        session.set_searcher(Searcher::new(|game: &Runners| i32::from(game.gap())));
        session
            .act(Action::NewGame(
                [("white", level), ("black", "person")].into(),
            ))
            .unwrap();
        assert_eq!(session.think().notations(), reply, "{level}");
    }
}

/// Runners whose two moves are both tapped on the runner itself.
#[derive(Clone)]
struct Tapped(Runners);

#[rustfmt::skip]
impl Game for Tapped {
    type Move = u8;

    fn turn(&self) -> usize { self.0.turn }
    fn moves(&self, add: impl FnMut(u8)) { Game::moves(&self.0, add) }
    fn play(&self, steps: u8) -> Self { Self(self.0.play(steps)) }
    fn outcome(&self) -> Option<Outcome> { Game::outcome(&self.0) }
    fn key(&self) -> u64 { Game::key(&self.0) }
    fn move_id(steps: u8) -> u16 { steps.into() }
}

#[rustfmt::skip]
impl BoardGame for Tapped {
    const SAVE_NAME: &str = "tapped.json";

    fn start() -> Self { Self(Runners::start()) }
    fn title(language: Language) -> String { Runners::title(language) }
    fn picture(&self) -> Picture { self.0.picture() }
    fn notation(&self, steps: u8) -> String { self.0.notation(steps) }
    fn spots(&self, steps: u8) -> Vec<Spot> { self.0.origin(steps).into_iter().collect() }
}

#[test]
fn moves_that_share_a_spot_are_chosen_from_a_list() {
    let mut session = Session::<Tapped, _>::open((), 1);
    _ = session.act(Action::Tap(Spot::cell(0, 0)));
    let view = session.view_in(English);
    assert!(view.steps.is_empty());

    let listed = view.targets.iter().filter(|target| target.spots.is_empty());
    let names: Vec<&str> = listed.map(|target| &*target.name).collect();
    assert_eq!(names, ["Walk", "Run"]);
}

#[test]
fn undo_redo_and_a_resignation_outlast_a_save_and_an_export() {
    let mut session = open(MemoryStorage::default());
    session.obey(" RUN").think().obey("resign,undo,undo");

    let mut other = open(MemoryStorage::default());
    other
        .import(session.export(English).unwrap().text.as_bytes())
        .unwrap();
    assert_eq!(other.obey("redo").notations(), "Run Run");
    assert_eq!(other.obey("redo").look().hint, "You lose: White resigned.");
}

#[test]
fn it_has_suggestions_and_a_review() {
    let mut session = open(MemoryStorage::default());
    let view = session.obey("new black=person,suggest").think().look();
    assert_eq!(view.suggestion.unwrap(), "Suggestion: Walk.");

    let view = session.obey("run,run,walk,run,review").think().look();
    assert_eq!(view.result.unwrap(), "Black wins.");
    let mistakes = view.review.unwrap().mistakes;
    assert_eq!(mistakes.len(), 1);
    assert!(
        mistakes[0]
            .text
            .ends_with("turned a win into a loss. Better was Walk.")
    );
}

#[test]
fn a_player_is_seated_only_on_a_side_that_there_is() {
    let player = |turn: Turn<'_, Runners>| turn.random_move();
    let mut session = Session::<Runners>::open((), 1);
    let before = session.view_in(English).players;

    let refused = session.set_player(2, player).unwrap_err();
    assert_eq!(refused.to_string(), "There is no such player.");
    assert_eq!(session.view_in(English).players, before);

    session.set_player(1, player).unwrap();
    assert_eq!(session.view_in(English).players[1].name, "player");
}

/// Judges that each walk of White's gives up a tenth, and nothing else matters.
#[derive(Clone)]
struct Pedant;

impl Computer<Runners> for Pedant {
    fn limits(&mut self, _: Level) -> Limits {
        Limits::default()
    }

    fn choose(&mut self, _: Level, turn: Turn<'_, Runners>, _: &Limits) -> Option<Choice<u8>> {
        Some(Choice::new(turn.legal_moves[0], Vec::new()))
    }

    fn chances(&mut self, game: &Runners, _: &[Runners], _: &Limits) -> Vec<f32> {
        let white = 0.5 - 0.1 * f32::from(game.cells[0]);
        vec![white, 1.0 - white]
    }

    fn compare(
        &mut self,
        turn: Turn<'_, Runners>,
        played: u8,
        limits: &Limits,
    ) -> Option<Comparison<u8>> {
        let [best, played] =
            [turn.game.clone(), turn.game.play(played)].map(|it| self.chances(&it, &[], limits));
        Some(Comparison::new(2, best, played))
    }
}

#[test]
fn a_review_names_a_move_in_a_game_that_is_lost_little_by_little() {
    let mut session = open(MemoryStorage::default());
    session.set_computer(Pedant);
    let mistakes = |session: &mut Session<_, _>| {
        session
            .obey("review")
            .think()
            .look()
            .review
            .unwrap()
            .mistakes
    };
    assert_eq!(mistakes(session.obey("walk").think()), []);

    let found = mistakes(session.obey("walk").think().obey("walk").think());
    assert_eq!(found.len(), 1);
    assert!(
        found[0]
            .text
            .ends_with("probably gave up 10.0% of a win. Better was Run.")
    );
}

/// Each side has two counters, and adds its roll to one. The first to bring both to the goal wins.
#[derive(Clone)]
pub struct Race {
    counters: Vec<[u8; 2]>,
    goal: u8,
    turn: usize,
}

impl DiceGame for Race {
    type Roll = u8;
    type Move = usize;

    fn sides(&self) -> usize {
        self.counters.len()
    }

    fn turn(&self) -> usize {
        self.turn
    }

    fn rolls(&self, mut add: impl FnMut(u8, u32)) {
        (1..=3).for_each(|pips| add(pips, 1));
    }

    fn moves(&self, _: u8, add: impl FnMut(usize)) {
        (0..2)
            .filter(|&it| self.counters[self.turn][it] < self.goal)
            .for_each(add);
    }

    fn play(&self, pips: u8, counter: usize) -> Self {
        let mut next = self.clone();
        next.counters[self.turn][counter] += pips;
        next.turn = (self.turn + 1) % self.sides();
        next
    }

    fn outcome(&self) -> Option<Chances> {
        let is_done = |counters: &[u8; 2]| counters.iter().all(|&it| it >= self.goal);
        self.counters.iter().position(is_done).map(Chances::winner)
    }

    fn key(&self) -> u64 {
        let counters = self.counters.iter().flatten();
        counters.fold(self.turn as u64, |key, &it| {
            key.wrapping_mul(13) + u64::from(it)
        })
    }
}

impl BoardGame<Dice> for Race {
    const SAVE_NAME: &str = "race.json";

    fn start() -> Self {
        Self::from_choices(&[("goal", "4")].into(), &[0, 1]).unwrap()
    }

    fn title(_: Language) -> String {
        "Race".into()
    }

    fn picture(&self) -> Picture {
        Picture::of_cells(1, 8)
    }

    fn notation(&self, counter: usize) -> String {
        ["a", "b"][counter].into()
    }

    /// A race to 12 is run with two dice.
    fn roll_notation(&self, pips: u8, _: usize) -> String {
        match self.goal {
            12 => format!("1+{}", pips - 1),
            _ => pips.to_string(),
        }
    }

    fn player_counts() -> RangeInclusive<usize> {
        2..=8
    }

    fn fields(&self, _: Language) -> Vec<Field> {
        vec![Field::new("goal", "Goal", Input::Text, self.goal)]
    }

    fn from_choices(choices: &Choices, sides: &[usize]) -> Result<Self, Refused> {
        Ok(Self {
            counters: vec![[0; 2]; sides.len()],
            goal: choices.parse("goal")?,
            turn: 0,
        })
    }
}

pub fn open_race(storage: MemoryStorage) -> Session<Race, MemoryStorage, Dice> {
    let mut session = Session::open(storage, 1);
    session.set_thinking_time(Duration::from_millis(1));
    session
}

pub fn race() -> Session<Race, MemoryStorage, Dice> {
    open_race(MemoryStorage::default())
}

#[test]
fn eight_play_a_dice_game_by_its_own_rules_with_jobs_that_go_to_a_worker() {
    let others =
        ["red", "green", "yellow", "blue", "orange", "purple"].map(|it| format!("{it}=easy"));
    let mut session = race();
    assert_eq!(
        session.refusal("new purple=easy"),
        "Fill the seats in order, from the first."
    );
    session.obey(&format!("new goal=3 {}", others.join(" ")));

    let mut thinker = Thinker::new().with_game::<Race, _>();
    let mut think = |session: &mut Session<Race, _, _>| {
        while let Some(job) = session.next_job() {
            let job: Job = serde_json::from_str(&serde_json::to_string(&job).unwrap()).unwrap();
            assert!(session.accept(thinker.run(job)));
        }
    };
    while !session.look().is_over {
        session = open_race(session.storage().clone());
        think(&mut session);
        session.step();
    }
    think(session.obey("review"));

    let view = session.look();
    assert_eq!((view.players.len(), view.dice.len()), (8, 8));
    assert_eq!(view.rules[0].name, "Goal: 3");
    assert!(view.steps[0].sentence.starts_with("White rolls "));
    let total: f32 = view
        .review
        .unwrap()
        .verdicts
        .iter()
        .map(|it| it.course[0])
        .sum();
    assert!((total - 1.0).abs() < 1e-3);
}

#[test]
fn a_roll_of_two_numbers_is_shown_as_two_dice() {
    let mut session = race();
    assert_eq!(
        session.obey("new goal=12").look().hint,
        "White: roll the dice."
    );

    let view = session.obey("set real-dice,roll 1 + 2").look();
    let dice = Vec::from_iter(view.dice.iter().map(|die| (die.side, die.pips)));
    assert_eq!(dice, [(0, Some(1)), (0, Some(2)), (1, None)]);
    assert!(view.dice[0].at.distance(view.dice[1].at) > view.dice[0].size);
}

#[test]
fn a_worker_that_lacks_the_game_is_reported() {
    let mut session = race();
    session.obey("new white=easy").act(Action::Proceed).unwrap();
    let job = session.next_job().unwrap();
    let job = serde_json::from_str(&serde_json::to_string(&job).unwrap()).unwrap();
    assert!(!session.accept(Thinker::new().run(job)));
    assert!(
        session
            .look()
            .notice
            .unwrap()
            .starts_with("The computer cannot play (")
    );
}

#[test]
fn the_computer_plays_on_for_one_who_has_left_a_game_of_three() {
    let mut session = race();
    session
        .obey("new black=person red=person,resign white,roll")
        .think();
    assert_eq!(session.look().players[0].status, "has left");
    assert_eq!(
        session.obey("resign red").look().hint,
        "Black wins: Red resigned."
    );
}

/// Three sides in turn take three stones of a row, in any order. Whoever takes stone 0 wins.
#[derive(Clone)]
struct Row {
    taken: u8,
    turn: usize,
    winner: Option<usize>,
}

impl GeneralGame for Row {
    type Move = [u8; 3];

    fn sides(&self) -> usize {
        3
    }

    fn turn(&self) -> usize {
        self.turn
    }

    fn moves(&self, mut add: impl FnMut([u8; 3])) {
        let free = || (0..6).filter(|stone| self.taken & (1 << stone) == 0);
        for (a, b) in free().flat_map(|a| free().map(move |b| (a, b))) {
            free()
                .filter(|&c| a != b && a != c && b != c)
                .for_each(|c| add([a, b, c]));
        }
    }

    fn advance(&mut self, stones: [u8; 3]) {
        stones.iter().for_each(|stone| self.taken |= 1 << stone);
        self.winner = stones.contains(&0).then_some(self.turn);
        self.turn = (self.turn + 1) % 3;
    }

    fn outcome(&self) -> Option<Chances> {
        self.winner.map(Chances::winner)
    }

    fn key(&self) -> u64 {
        u64::from(self.taken) * 3 + self.turn as u64
    }
}

impl BoardGame<General> for Row {
    const SAVE_NAME: &str = "row.json";
    const HAS_DICE: bool = false;

    fn start() -> Self {
        Self {
            taken: 0,
            turn: 0,
            winner: None,
        }
    }

    fn title(_: Language) -> String {
        "Row".into()
    }

    fn picture(&self) -> Picture {
        Picture::of_cells(1, 6)
    }

    fn notation(&self, [a, b, c]: [u8; 3]) -> String {
        format!("{a}{b}{c}")
    }

    fn taps(&self, _: Option<[u8; 3]>, stones: [u8; 3]) -> Vec<Tap> {
        stones
            .map(|stone| Tap::new(stone, stone, vec![Spot::cell(0, stone)]))
            .into()
    }
}

#[test]
fn a_move_takes_three_taps_of_which_any_can_be_changed() {
    let mut session = Session::<Row, _, _>::open((), 1);
    session.set_thinking_time(Duration::from_millis(5));
    for stone in [1, 2, 2, 3, 1, 5, 4, 3] {
        assert_eq!(session.notations(), "");
        session.act(Action::Tap(Spot::cell(0, stone))).unwrap();
    }
    let view = session.think().look();
    assert_eq!(
        (&*view.steps[0].notation, &*view.hint),
        ("543", "Black wins.")
    );
    assert!(view.dice.is_empty() && session.refusal("roll").contains("is over"));
}
