//! Where the games of self-play start.
//!
//! Many start as usual. The rest are exploring starts: random positions, which cover endings that
//! games rarely reach.

use game_ai::Rng;
use ludo_ai::internals::INPUT_RULES;
use ludo_rules::{Board, Player, PlayerSet, Position, Progress, Rules, Setup};

/// One game of two in so many is between neighbours, as when the others have finished or left.
const NEIGHBOURS_ONE_IN: usize = 10;

/// A random token is in the yard so many times as often as on any one square.
const YARD_WEIGHT: usize = 6;

/// The games that a network learns from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Games {
    /// The rules that every game has.
    pub(super) rules: Rules,
    /// The most house rules that a game has besides, of those that are inputs.
    pub(super) most_other_rules: usize,
    /// The numbers of players, of which each entry is as likely as the next.
    pub(super) players: &'static [usize],
}

/// A way to set up the tokens.
#[derive(Clone, Copy)]
enum Start {
    /// As a game begins.
    Usual,
    /// As a short game does.
    Short,
    /// Up to three of each player's at home, and the rest anywhere.
    Scattered,
    /// Two of each player's at home, or sometimes three, and the rest anywhere.
    Ending,
}

/// What a game starts with. Each entry is as likely as the next.
const STARTS: [Start; 8] = [
    Start::Usual,
    Start::Usual,
    Start::Usual,
    Start::Short,
    Start::Scattered,
    Start::Scattered,
    Start::Scattered,
    Start::Ending,
];

impl Games {
    /// A position for one of the games to start from.
    pub(super) fn start(self, rng: &mut Rng) -> Position {
        let mut rules = self.rules;
        for _ in 0..rng.below(self.most_other_rules + 1) {
            let rule = pick(&INPUT_RULES, rng);
            rules = rules.with(rule, rules.variant().allows(rule));
        }
        let seated = random_seating(pick(self.players, rng), rng);
        set_up(rules, seated, pick(&STARTS, rng), rng)
    }
}

/// A position of the exact endings to start from.
pub(super) fn ending(rng: &mut Rng) -> Position {
    let seated = PlayerSet::from_iter([Player::Red, Player::Yellow]);
    let start = pick(&[Start::Short, Start::Ending], rng);
    set_up(Rules::STANDARD, seated, start, rng)
}

fn pick<T: Copy>(items: &[T], rng: &mut Rng) -> T {
    items[rng.below(items.len())]
}

/// Where tokens may not share a square, it takes some tries to scatter them.
fn set_up(rules: Rules, seated: PlayerSet, start: Start, rng: &mut Rng) -> Position {
    loop {
        let mut setup = match start {
            Start::Short => Setup::short(rules, seated),
            _ => Setup::new(rules, seated),
        };
        for player in seated.iter() {
            let at_home = match start {
                Start::Usual | Start::Short => break,
                Start::Scattered => rng.below(4),
                Start::Ending => pick(&[2, 2, 2, 2, 3], rng),
            };
            setup.tokens[player.index()] = random_tokens(rules.board(), at_home, rng);
        }
        if let Ok(position) = setup.try_into() {
            return position;
        }
    }
}

fn random_seating(players: usize, rng: &mut Rng) -> PlayerSet {
    if players == 2 && rng.below(NEIGHBOURS_ONE_IN) == 0 {
        return PlayerSet::from_iter([Player::Red, Player::Green]);
    }
    PlayerSet::usual(players).expect("a recipe has two to four players")
}

/// One player's tokens: so many on the last cells, and the rest anywhere but home.
fn random_tokens(board: &Board, at_home: usize, rng: &mut Rng) -> [Progress; 4] {
    let steps_to = |progress: Progress| usize::from(progress.steps().unwrap_or(0));
    let first_home = steps_to(board.first_home());
    let end = steps_to(board.end());

    std::array::from_fn(|token| {
        if token < at_home {
            return Progress::new((end - token).max(first_home) as u8).unwrap_or_default();
        }
        let steps = rng.below(first_home + YARD_WEIGHT);
        let under_way = Progress::new(steps as u8).filter(|_| steps < first_home);
        under_way.unwrap_or(Progress::YARD)
    })
}
