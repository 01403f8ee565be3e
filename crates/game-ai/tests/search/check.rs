//! `Check` names each fault that is planted in a small game.

use game_ai::{Chances, Check, DiceGame, Game, GeneralGame, Outcome, Score};
use std::ops::RangeInclusive;

/// Nim, with the fault that it is named for.
#[derive(Clone, Copy)]
struct Nim {
    sticks: u8,
    turn: usize,
    fault: &'static str,
}

impl Nim {
    fn with(fault: &'static str) -> Self {
        Self {
            sticks: 20,
            turn: 0,
            fault,
        }
    }

    fn has(&self, fault: &str) -> bool {
        self.fault == fault
    }
}

impl Game for Nim {
    type Move = u8;

    fn turn(&self) -> usize {
        self.turn + usize::from(self.has("turn"))
    }

    fn moves(&self, add: impl FnMut(u8)) {
        let again = self.has("twice").then_some(1);
        (1..=self.sticks.min(3)).chain(again).for_each(add);
    }

    fn play(&self, take: u8) -> Self {
        let sticks = self.sticks - take * u8::from(!self.has("endless"));
        Self {
            sticks,
            turn: 1 - self.turn,
            ..*self
        }
    }

    fn advance(&mut self, take: u8) {
        *self = self.play(if self.has("advance") { 1 } else { take });
    }

    fn outcome(&self) -> Option<Outcome> {
        let winner = if self.has("winner") { 9 } else { 1 - self.turn };
        (self.sticks == 0).then_some(Outcome::Winner(winner))
    }

    fn key(&self) -> u64 {
        let turn = if self.has("no turn") { 0 } else { self.turn };
        let sticks = self.sticks >> u8::from(self.has("coarse"));
        2 * u64::from(sticks) + turn as u64
    }

    fn move_id(take: u8) -> u16 {
        take.into()
    }

    fn legal_move(&self, id: u16) -> Option<u8> {
        (id <= self.sticks.into() || self.has("legal")).then_some(id as u8)
    }

    fn possible_scores(&self) -> RangeInclusive<Score> {
        let soonest = if self.has("scores") { 3 } else { 1 };
        if self.has("never loses") {
            return Score::default()..=Score::win_in(1);
        }
        if self.has("reversed") {
            return Score::win_in(1)..=-Score::win_in(1);
        }
        -Score::win_in(1)..=Score::win_in(soonest)
    }

    fn tactical_moves(&self, add: impl FnMut(u8)) {
        self.has("tactical").then_some(1).into_iter().for_each(add);
    }
}

/// A coin says how many sticks may be taken.
#[derive(Clone)]
struct Tossed(Nim);

impl DiceGame for Tossed {
    type Roll = u8;
    type Move = u8;

    fn sides(&self) -> usize {
        if self.0.has("sides") { 1 } else { 2 }
    }

    fn turn(&self) -> usize {
        self.0.turn
    }

    fn rolls(&self, mut add: impl FnMut(u8, u32)) {
        if !self.0.has("no roll") {
            add(u8::from(!self.0.has("no answer")), 1);
            add(2, u32::from(!self.0.has("zero")));
        }
    }

    fn moves(&self, most: u8, add: impl FnMut(u8)) {
        (1..=self.0.sticks.min(most)).for_each(add);
    }

    fn play(&self, _: u8, take: u8) -> Self {
        Self(self.0.play(take))
    }

    fn advance(&mut self, _: u8, take: u8) {
        self.0.advance(take);
    }

    fn outcome(&self) -> Option<Chances> {
        (self.0.sticks == 0).then(|| Chances::winner(self.0.turn))
    }

    fn key(&self) -> u64 {
        self.0.key()
    }
}

/// Chance takes the sticks while there are many.
#[derive(Clone)]
struct Mixed(Nim);

impl GeneralGame for Mixed {
    type Move = u8;

    fn sides(&self) -> usize {
        2
    }

    fn turn(&self) -> usize {
        self.0.turn()
    }

    fn moves(&self, add: impl FnMut(u8)) {
        self.0.moves(add);
    }

    fn rolls(&self, add: impl FnMut(u8, u32)) {
        if self.0.sticks > 10 {
            Tossed(self.0).rolls(add);
        }
    }

    fn advance(&mut self, take: u8) {
        self.0.advance(take);
    }

    fn outcome(&self) -> Option<Chances> {
        Tossed(self.0).outcome()
    }

    fn key(&self) -> u64 {
        self.0.key()
    }
}

#[test]
fn a_sound_game_of_each_kind_passes() {
    Check::new().run(&Nim::with("")).unwrap();
    Check::new().run(&Tossed(Nim::with(""))).unwrap();
    Check::new().run(&Mixed(Nim::with(""))).unwrap();
}

#[test]
fn each_fault_is_named() {
    let check = Check::new().with_max_plies(100);
    let plain = |fault| check.run(&Nim::with(fault)).unwrap_err().reason;
    let dice = |fault| check.run(&Tossed(Nim::with(fault))).unwrap_err().reason;
    let general = |fault| check.run(&Mixed(Nim::with(fault))).unwrap_err().reason;

    for (reason, expected) in [
        (plain("no turn"), "`key` ignores the turn"),
        (plain("coarse"), "`key` leaves something out"),
        (plain("advance"), "`play` and `advance`"),
        (plain("scores"), "`possible_scores`"),
        (
            plain("never loses"),
            "gave draw to win in 1, but the moves give loss in",
        ),
        (plain("reversed"), "the worst and then the best"),
        (plain("endless"), "has not ended after 100 plies"),
        (plain("turn"), "`turn` gave 2"),
        (plain("winner"), "a side that does not play"),
        (plain("twice"), "listed twice"),
        (plain("legal"), "`legal_move`"),
        (plain("tactical"), "`tactical_moves`"),
        (dice("no turn"), "`key` ignores the turn"),
        (dice("advance"), "`play` and `advance`"),
        (dice("zero"), "a weight of zero"),
        (dice("no roll"), "no roll"),
        (dice("no answer"), "passing must be a move"),
        (dice("sides"), "`sides` gave 1"),
        (general("zero"), "a weight of zero"),
        (general("turn"), "`turn` gave 2"),
        (general("twice"), "listed twice"),
    ] {
        assert!(reason.contains(expected), "{reason}, for {expected}");
    }
}
