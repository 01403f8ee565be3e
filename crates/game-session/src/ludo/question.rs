//! The thinking behind Ludo's jobs.

use super::Seat;
use super::history::is_step;
use super::settings::seat_of;
use super::state::State;
use crate::host::{Order, Thinking, own_player_name};
use crate::job::{self, Analysis, Errand, Fortune, Library, OwnTurn, Slice, Slip, Task, Thought};
use crate::seat::Sitter;
use alloc::format;
use alloc::string::ToString;
use alloc::vec::Vec;
use core::time::Duration;
use game_ai::kind::Dice;
use ludo_ai::{Computer, Grade, Level, Network, Review, SearchPosition, WinChances};
use ludo_rules::{Event, Game, Move, Player, Position, Roll};
use serde::{Deserialize, Serialize};

/// The plies that a review takes in one slice. Each slice begins by searching all six rolls.
const PLIES_A_SLICE: usize = 24;
/// How many of each player's mistakes a review names.
const WORST: usize = 5;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Question {
    game: Game,
    task: Task,
    seed: u32,
    /// For a move, what is left of its time. For a review, the time for each search.
    time: Option<Duration>,
    #[serde(skip)]
    reviewed: Option<Reviewed>,
}

/// The review of the first part of a game.
#[derive(Clone, Debug)]
struct Reviewed {
    review: Review,
    events: usize,
    position: Position,
}

impl Thinking for State {
    fn question(&self, order: Order) -> job::Question {
        let game = self.game();
        let seed = order.seed.wrapping_add(game.events().len() as u32);
        let usual_time = match (order.task, game.pending_roll()) {
            (Task::Move(Sitter::Own), Some(roll)) => {
                return job::Question::Errand(own_errand(game, roll, seed, order.time(None)));
            }
            (Task::Move(_) | Task::Suggest, _) => level_for(order.task).limits().time_limit(),
            (Task::Evaluate | Task::Review, _) => None,
        };

        job::Question::Ludo(Question {
            game: if order.task == Task::Review {
                game.clone()
            } else {
                without_past(game)
            },
            task: order.task,
            seed,
            time: order.time(usual_time),
            reviewed: None,
        })
    }
}

fn without_past(game: &Game) -> Game {
    let mut present = Game::from(*game.position());
    if let Some(roll) = game.pending_roll() {
        _ = present.roll(roll);
    }
    present
}

fn level_for(task: Task) -> Level {
    if let Task::Move(sitter) = task
        && let Some(Seat::Computer(level)) = seat_of(sitter)
    {
        return level;
    }
    Level::Hard
}

fn own_errand(game: &Game, roll: Roll, seed: u32, time: Option<Duration>) -> Errand {
    let position = *game.position();
    let legal_moves = position.legal_moves(roll).to_vec();
    let turn: OwnTurn<SearchPosition, Dice> = OwnTurn {
        game: position.into(),
        roll,
        notations: legal_moves.iter().map(Move::to_string).collect(),
        legal_moves,
        history: game.plies().map(|ply| (*ply.before()).into()).collect(),
        played: game.plies().map(|ply| ply.answer()).collect(),
        seed: seed.into(),
        time,
    };

    let name = own_player_name(position.turn().index());
    Errand::new(move |thinker, limits| {
        let Some(player) = thinker.find(&name) else {
            return Thought::default();
        };
        let mut thought = turn.ask(player, limits);

        // A search numbers only the sides that are playing, and a session every colour.
        if !thought.chances.is_empty() {
            let chance = |player| {
                turn.game
                    .side_of(player)
                    .map_or(0.0, |side| thought.chances[side])
            };
            thought.chances = Player::ALL.map(chance).into();
        }
        thought
    })
}

impl Question {
    pub(crate) fn think(&mut self, slice: Slice<'_>) -> Thought {
        match (self.task, self.game.pending_roll()) {
            (Task::Review, _) => self.review_next_part(slice),
            (Task::Move(_) | Task::Suggest, Some(roll)) => self.choose(roll, slice),
            _ => Thought::chances(chances_in(self.game.position(), slice.library)),
        }
    }

    /// Each slice starts again at depth 1, and the table carries it quickly to where the last one
    /// stopped.
    fn choose(&mut self, roll: Roll, slice: Slice<'_>) -> Thought {
        let position = self.game.position();
        let level = level_for(self.task);
        let has_choice = position.distinct_moves(roll).len() > 1;
        let depth = level
            .limits()
            .depth_limit()
            .filter(|_| has_choice)
            .unwrap_or(1);

        let time = self.time.map_or(slice.time, |left| left.min(slice.time));
        self.time = self.time.map(|left| left - time);
        let limits = slice.limits.clone().with_time(time).with_depth(depth);

        let library = slice.library;
        let computer = computer_in(slice, level);
        computer.reseed(self.seed.into());
        let Some(&best) = computer.advise(position, roll, &limits).first() else {
            return Thought::default();
        };

        let is_spent = self.time.is_some_and(|left| left.is_zero()) || time == Duration::MAX;
        Thought {
            choice: best.ply.answer().to_string(),
            chances: chances_in(best.ply.after(), library),
            depth: best.depth,
            wants_more: level == Level::Hard && best.depth < depth && !best.exact && !is_spent,
            ..Thought::default()
        }
    }

    fn review_next_part(&mut self, slice: Slice<'_>) -> Thought {
        let part = self.next_part();
        let mut limits = slice
            .limits
            .clone()
            .with_time(self.time.unwrap_or(Duration::MAX));
        if let Some(depth) = Review::limits().depth_limit() {
            limits = limits.with_depth(depth);
        }
        let review = computer_in(slice, Level::Hard).review(&part, &limits);

        let reviewed = match self.reviewed.take() {
            Some(earlier) => earlier.joined(review, &part),
            None => Reviewed {
                review,
                events: part.events().len(),
                position: *part.position(),
            },
        };
        if reviewed.events < self.game.events().len() && !part.events().is_empty() {
            self.reviewed = Some(reviewed);
            return Thought::review(None);
        }
        Thought::review(Some(analysis(&self.game, &reviewed.review)))
    }

    /// The next few plies, as a game of their own.
    fn next_part(&self) -> Game {
        let (done, start) = match &self.reviewed {
            Some(reviewed) => (reviewed.events, reviewed.position),
            None => (0, *self.game.start()),
        };

        let mut part = Game::from(start);
        let mut plies = 0;
        for &event in &self.game.events()[done..] {
            if plies == PLIES_A_SLICE || part.apply(event).is_err() {
                break;
            }
            plies += usize::from(matches!(event, Event::Move(_)));
        }
        part
    }
}

impl Reviewed {
    /// Goes on with the review of the next part, so that the two add up as one would.
    fn joined(mut self, mut next: Review, part: &Game) -> Self {
        if let Some(first) = next.plies.first_mut()
            && first.ply.before() == part.start()
        {
            first.before = self.review.end;
        }
        for mut ply in next.plies {
            ply.index = self.review.plies.len();
            ply.event += self.events;
            self.review.plies.push(ply);
        }

        self.review.end = next.end;
        self.events += part.events().len();
        self.position = *part.position();
        self
    }
}

fn computer_in(slice: Slice<'_>, level: Level) -> &mut Computer {
    let endings = &slice.library.endings;
    let name = format!("ludo {level} {}", endings.is_some());
    slice.thinker.player(&name, || {
        let mut computer = Computer::new(level, 0);
        computer.set_endings(endings.clone());
        computer
    })
}

/// Every colour's chance before a roll.
fn chances_in(position: &Position, library: &Library) -> Vec<f32> {
    let chance = |player| {
        let endings = library.endings.as_ref();
        let exact = endings.and_then(|endings| endings.chance(position, player));
        exact.unwrap_or_else(|| Network::new().chance(position, player))
    };
    Player::ALL.map(chance).into()
}

fn analysis(game: &Game, review: &Review) -> Analysis {
    let by_side = |chances: WinChances| Player::ALL.map(|player| chances.of(player)).into();
    let mut analysis = Analysis::default();
    analysis.course.push(by_side(review.start));

    let mut worst: Vec<usize> = Vec::new();
    for player in review.players.iter() {
        let mistakes = review.mistakes(player).into_iter().take(WORST);
        worst.extend(mistakes.map(|ply| ply.index));
        analysis.fortunes.push(fortune(review, player));
    }

    let mut plies = review.plies.iter().peekable();
    for (step, event) in game
        .events()
        .iter()
        .filter(|event| is_step(event))
        .enumerate()
    {
        // After somebody leaves, the chances are those before the next roll.
        let Some(ply) = plies.next_if(|_| matches!(event, Event::Move(_))) else {
            let chances = plies.peek().map_or(review.end, |next| next.before);
            analysis.course.push(by_side(chances));
            continue;
        };

        analysis.course.push(by_side(ply.after));
        if worst.contains(&ply.index) {
            let mover = ply.ply.player();
            analysis.slips.push(Slip {
                step,
                played: ply.ply.answer().to_string(),
                better: ply.best.to_string(),
                chance: ply.after.of(mover),
                better_chance: ply.after_roll.of(mover),
                is_exact: ply.exact,
            });
        }
    }
    analysis
}

fn fortune(review: &Review, player: Player) -> Fortune {
    let own = review.of(player);
    Fortune {
        side: player.index(),
        luck: own.luck,
        given_up: own.given_up,
        decisions: own.decisions,
        grade: Grade::ALL
            .iter()
            .position(|&grade| Some(grade) == own.grade),
    }
}
