//! Where the games of self-play start.
//!
//! Many start as usual. The rest are exploring starts: random positions, which cover endings that
//! games rarely reach.

use game_ai::Rng;
use ludo_ai::internals::INPUT_RULES;
use ludo_rules::{Player, PlayerSet, Position, Progress, Rules, Setup};

/// One game of two in so many is between neighbours, as when the others have finished or left.
const NEIGHBOURS_ONE_IN: usize = 10;

/// A random token's steps are drawn from below this. The six draws from home on stand for the yard.
const STEP_DRAWS: usize = 62;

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
    /// All in the yard.
    Usual,
    /// Two in the yard, and two at home.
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
            rules = rules.with(pick(&INPUT_RULES, rng), true);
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

fn set_up(rules: Rules, seated: PlayerSet, start: Start, rng: &mut Rng) -> Position {
    let mut setup = Setup::new(rules, seated);
    for player in seated.iter() {
        setup.tokens[player.index()] = random_tokens(start, rng);
    }
    setup
        .try_into()
        .expect("nobody has finished, so the position is valid")
}

fn random_seating(players: usize, rng: &mut Rng) -> PlayerSet {
    if players == 2 && rng.below(NEIGHBOURS_ONE_IN) == 0 {
        return PlayerSet::from_iter([Player::Red, Player::Green]);
    }
    PlayerSet::usual(players).expect("a recipe has two to four players")
}

/// One player's tokens, of which at least one is not home.
fn random_tokens(start: Start, rng: &mut Rng) -> [Progress; 4] {
    let at_home = match start {
        Start::Usual => return [Progress::YARD; 4],
        Start::Short => {
            return [
                Progress::YARD,
                Progress::YARD,
                Progress::HOME,
                Progress::HOME,
            ];
        }
        Start::Scattered => rng.below(4),
        Start::Ending => pick(&[2, 2, 2, 2, 3], rng),
    };

    let mut tokens = [Progress::HOME; 4];
    for token in &mut tokens[at_home..] {
        *token = anywhere_but_home(rng);
    }
    tokens
}

fn anywhere_but_home(rng: &mut Rng) -> Progress {
    match Progress::new(rng.below(STEP_DRAWS) as u8) {
        Some(Progress::HOME) | None => Progress::YARD,
        Some(progress) => progress,
    }
}
