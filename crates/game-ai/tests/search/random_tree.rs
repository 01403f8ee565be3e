//! Small finite games of each kind, whose every detail follows from a seed, and their true values.

use game_ai::kind::Playable;
use game_ai::{Chances, DiceGame, Game, GeneralGame, Outcome};

/// What a node can be asked. Each question has an answer of its own, drawn from the seed.
const ENDS_EARLY: u64 = 1;
const WINNER: u64 = 2;
const BRANCHES: u64 = 3;
const TURN: u64 = 4;
const IS_CHANCE: u64 = 5;
/// These are followed by one question for each side or branch.
const SHARE: u64 = 10;
const WEIGHT: u64 = 20;
const CHILD: u64 = 30;

/// A tree as a [`GeneralGame`].
#[derive(Clone, Copy, Debug)]
pub struct Tree {
    node: u64,
    plies_left: u32,
    is_root: bool,
    pub sides: usize,
    /// Whether one node in three is a roll.
    pub has_chance: bool,
    /// Whether leaves hold uneven shares of a win, which cannot be proven, or else wins and draws.
    pub has_shares: bool,
    /// Whether one node in twelve is a leaf, however many plies are left.
    pub ends_early: bool,
}

impl Tree {
    pub fn new(seed: u64, plies: u32) -> Self {
        Self {
            node: seed,
            plies_left: plies,
            is_root: true,
            sides: 2,
            has_chance: false,
            has_shares: false,
            ends_early: true,
        }
    }

    pub fn with_sides(self, sides: usize) -> Self {
        Self { sides, ..self }
    }

    pub fn with_chance(self, has_chance: bool) -> Self {
        Self { has_chance, ..self }
    }

    pub fn with_shares(self, has_shares: bool) -> Self {
        Self { has_shares, ..self }
    }

    pub fn with_early_ends(self, ends_early: bool) -> Self {
        Self { ends_early, ..self }
    }

    fn answer(&self, question: u64, choices: u64) -> u64 {
        let mixed = (self.node.rotate_left(8) ^ question).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let mixed = (mixed ^ mixed >> 32).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        (mixed ^ mixed >> 32) % choices
    }

    fn branches(&self, mut add: impl FnMut(u8, u32)) {
        let fewest = if self.is_root { 2 } else { 1 };
        for branch in 0..fewest + self.answer(BRANCHES, 3) {
            add(branch as u8, 1 + self.answer(WEIGHT + branch, 5) as u32);
        }
    }

    fn child(&self, branch: u8) -> Self {
        Self {
            node: self.answer(CHILD + u64::from(branch), u64::MAX),
            plies_left: self.plies_left - 1,
            is_root: false,
            ..*self
        }
    }

    fn side(&self) -> usize {
        self.answer(TURN, self.sides as u64) as usize
    }

    fn result(&self) -> Option<Chances> {
        let ends_here = self.ends_early && !self.is_root && self.answer(ENDS_EARLY, 12) == 0;
        if self.plies_left > 0 && !ends_here {
            return None;
        }
        if self.has_shares {
            let share = |side| 1.0 + self.answer(SHARE + side, 100_000) as f32;
            let shares: Vec<f32> = (0..self.sides as u64).map(share).collect();
            return Some(Chances::from_weights(&shares));
        }
        let winner = self.answer(WINNER, self.sides as u64 + 1) as usize;
        if winner == self.sides {
            Some(Chances::equal(self.sides))
        } else {
            Some(Chances::winner(winner))
        }
    }
}

impl GeneralGame for Tree {
    type Move = u8;

    fn sides(&self) -> usize {
        self.sides
    }

    fn turn(&self) -> usize {
        self.side()
    }

    fn moves(&self, mut add: impl FnMut(u8)) {
        self.branches(|branch, _| add(branch));
    }

    fn rolls(&self, add: impl FnMut(u8, u32)) {
        if self.has_chance && !self.is_root && self.answer(IS_CHANCE, 3) == 0 {
            self.branches(add);
        }
    }

    fn advance(&mut self, branch: u8) {
        *self = self.child(branch);
    }

    fn outcome(&self) -> Option<Chances> {
        self.result()
    }

    fn key(&self) -> u64 {
        self.node
    }
}

/// A tree of two sides with wins and draws, as a [`Game`].
#[derive(Clone, Copy, Debug)]
pub struct PlainTree(pub Tree);

impl Game for PlainTree {
    type Move = u8;

    fn turn(&self) -> usize {
        self.0.side()
    }

    fn moves(&self, mut add: impl FnMut(u8)) {
        self.0.branches(|branch, _| add(branch));
    }

    fn play(&self, branch: u8) -> Self {
        Self(self.0.child(branch))
    }

    fn outcome(&self) -> Option<Outcome> {
        let result = self.0.result()?;
        let winner = (0..2).find(|&side| result.of(side) == 1.0);
        Some(winner.map_or(Outcome::Draw, Outcome::Winner))
    }

    fn key(&self) -> u64 {
        self.0.node
    }

    fn move_id(branch: u8) -> u16 {
        branch.into()
    }
}

/// A tree with a loaded coin before each move, as a [`DiceGame`]. Both rolls have the same answers.
#[derive(Clone, Copy, Debug)]
pub struct DiceTree(pub Tree);

impl DiceGame for DiceTree {
    type Roll = u8;
    type Move = u8;

    fn sides(&self) -> usize {
        self.0.sides
    }

    fn turn(&self) -> usize {
        self.0.side()
    }

    fn rolls(&self, mut add: impl FnMut(u8, u32)) {
        add(0, 1);
        add(1, 3);
    }

    fn moves(&self, _: u8, mut add: impl FnMut(u8)) {
        self.0.branches(|branch, _| add(branch));
    }

    fn play(&self, roll: u8, branch: u8) -> Self {
        Self(self.0.child(4 * roll + branch))
    }

    fn outcome(&self) -> Option<Chances> {
        self.0.result()
    }

    fn key(&self) -> u64 {
        self.0.node
    }
}

/// Each side's chance before the roll, by expectimax and max^n to the end of the game.
pub fn true_chances<G: Playable<K>, K>(game: &G) -> Vec<f64> {
    if let Some(result) = game.outcome() {
        return (0..game.sides())
            .map(|side| result.of(side).into())
            .collect();
    }
    let mut sums = vec![0.0; game.sides()];
    let mut total = 0.0;
    game.rolls(|roll, weight| {
        let answers = answers(game, roll).into_iter().map(|(_, chances)| chances);
        let best = answers.max_by(|a, b| a[game.turn()].total_cmp(&b[game.turn()]));
        for (sum, chance) in sums.iter_mut().zip(best.unwrap()) {
            *sum += f64::from(weight) * chance;
        }
        total += f64::from(weight);
    });
    sums.into_iter().map(|sum| sum / total).collect()
}

fn answers<G: Playable<K>, K>(game: &G, roll: G::Roll) -> Vec<(G::Move, Vec<f64>)> {
    let mut answers = Vec::new();
    game.moves(roll, |mv| {
        let mut next = game.clone();
        next.advance(roll, mv);
        answers.push((mv, true_chances(&next)));
    });
    answers
}

/// The mover's true chance after a move, and after the best one.
pub fn true_and_best<G: Playable<K>, K>(game: &G, roll: G::Roll, mv: G::Move) -> (f64, f64) {
    let answers = answers(game, roll);
    let chance = |(_, chances): &(G::Move, Vec<f64>)| chances[game.turn()];
    let chosen = answers.iter().find(|(answer, _)| *answer == mv).unwrap();
    (
        chance(chosen),
        answers.iter().map(chance).fold(0.0, f64::max),
    )
}

/// The least by which a side's best move beats its second best, anywhere in the game.
pub fn closest_call<G: Playable<K>, K>(game: &G) -> f64 {
    let mut closest = f64::INFINITY;
    if game.outcome().is_some() {
        return closest;
    }
    game.rolls(|roll, _| {
        let mut own_chances = Vec::new();
        for (mv, chances) in answers(game, roll) {
            own_chances.push(chances[game.turn()]);
            let mut next = game.clone();
            next.advance(roll, mv);
            closest = closest.min(closest_call(&next));
        }
        own_chances.sort_by(f64::total_cmp);
        if let [.., second, best] = own_chances[..] {
            closest = closest.min(best - second);
        }
    });
    closest
}
