//! Where the games of self-play start.
//!
//! Many start as usual. The rest are exploring starts: random positions, which cover endings that
//! games rarely reach.

use game_ai::Rng;
use ludo_rules::{Player, PlayerSet, Position, Progress, Rules, Setup};

/// One game of two in so many is between neighbours, as when the others have finished or left.
const NEIGHBOURS_ONE_IN: usize = 6;

/// A random token's steps are drawn from below this. The six draws from home on stand for the yard.
const STEP_DRAWS: usize = 62;

/// A way to set up the tokens.
#[derive(Clone, Copy)]
enum Start {
    /// All in the yard.
    Usual,
    /// Up to three of each player's at home, and the rest anywhere.
    Scattered,
    /// Two of each player's at home, or sometimes three, and the rest anywhere.
    Ending,
}

/// What a game of two starts with. Each entry is as likely as the next.
const STARTS_FOR_TWO: &[Start] = &[
    Start::Usual,
    Start::Usual,
    Start::Scattered,
    Start::Ending,
    Start::Ending,
];
/// The same for three or four players.
const STARTS_FOR_MORE: &[Start] = &[Start::Usual, Start::Usual, Start::Scattered];

/// A position for a game to start from. The rules must allow the number of players.
pub(super) fn random(rules: Rules, players: usize, rng: &mut Rng) -> Position {
    let seated = random_seating(players, rng);
    let starts = if players == 2 {
        STARTS_FOR_TWO
    } else {
        STARTS_FOR_MORE
    };
    let start = starts[rng.below(starts.len())];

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
        Start::Scattered => rng.below(4),
        Start::Ending => {
            let counts = [2, 2, 2, 2, 3];
            counts[rng.below(counts.len())]
        }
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
