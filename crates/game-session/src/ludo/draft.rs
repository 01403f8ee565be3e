//! Setting up a position on the board: a token is taken up, and then put down.

use super::Diagram;
use super::diagram::{RING_RADIUS, token_name};
use super::layout::{self, Placed, spot_of};
use super::wording::{name_of, token_called};
use crate::custom::{Draft, Tap};
use crate::picture::{Role, Shape};
use crate::{Message, message};
use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;
use ludo_rules::{Player, Position, Progress, Setup, Token};

const TURN: &str = "turn";
const CLEAR: &str = "clear";

/// Only what leaves a position that the rules allow can be chosen.
struct Editor {
    position: Position,
    held: Option<(Player, Token)>,
}

pub(super) fn draft<G: From<Position>>(start: &Position, taps: &[String]) -> Draft<G> {
    let mut editor = Editor::new(start);
    for tap in taps {
        editor.choose(tap);
    }

    let position = editor.position;
    let picture = Diagram::new(&position).picture();
    let mut draft = Draft::new(picture, position.turn().index(), Ok(position.into()));
    draft.taps = editor.destinations();
    for tap in &draft.taps {
        draft
            .picture
            .add(Shape::circle(Role::Target, tap.spots[0], 0.12));
    }

    // A tap on a place that the held token can go to means that place, whatever stands there.
    let places = draft.taps.len();
    for placed in layout::tokens(&position) {
        let is_held = editor.held == Some((placed.player, placed.token));
        let is_on = |tap: &Tap| tap.spots[0].distance(placed.centre) < 0.5;
        if is_held {
            draft
                .picture
                .add(Shape::circle(Role::Selected, placed.centre, RING_RADIUS));
        }
        if is_held || !draft.taps[..places].iter().any(is_on) {
            draft.taps.push(token_tap(&placed));
        }
    }

    let name = name_of(position.turn());
    draft.taps.extend([
        Tap::new(TURN, message!("Turn: {name}", name), Vec::new()),
        Tap::new(CLEAR, message!("All back to the start"), Vec::new()),
    ]);
    draft.instruction = match editor.held {
        Some(_) => message!("Choose where it goes."),
        None => message!("Choose a token, and then where it goes."),
    };
    draft
}

fn token_tap(placed: &Placed) -> Tap {
    let label = Message::list([name_of(placed.player), token_called(placed.token.into())]);
    let name = token_name(placed.player, placed.token);
    Tap::new(name, label, vec![placed.centre])
}

impl Editor {
    /// It keeps the tokens and the turn of a game that nobody has finished, and else begins afresh.
    fn new(start: &Position) -> Self {
        let mut editor = Self {
            position: *start,
            held: None,
        };
        let has_finisher = start.outcome().is_some() || start.finishers().next().is_some();
        let mut setup = editor.fresh();
        if !has_finisher {
            setup.tokens = Player::ALL.map(|player| start.tokens(player));
            setup.turn = start.turn();
        }
        editor.adopt(setup);
        editor
    }

    fn fresh(&self) -> Setup {
        Setup::new(self.position.rules(), self.position.players())
    }

    fn adopt(&mut self, setup: Setup) {
        self.position = setup.try_into().unwrap_or(self.position);
    }

    fn choose(&mut self, name: &str) {
        let held = self.held.take();
        let mut tokens = layout::tokens(&self.position).into_iter();

        if name == CLEAR {
            self.adopt(self.fresh());
        } else if name == TURN {
            self.pass_turn();
        } else if let Some(placed) = tokens.find(|it| token_name(it.player, it.token) == name) {
            self.held = Some((placed.player, placed.token)).filter(|&token| Some(token) != held);
        } else if let Some((player, token)) = held
            && let Ok(to) = name.parse()
        {
            self.position = self.moved(player, token, to).unwrap_or(self.position);
        }
    }

    fn pass_turn(&mut self) {
        let mut setup = Setup::from(self.position);
        let mut later = Player::ALL
            .into_iter()
            .cycle()
            .skip(setup.turn.index() + 1)
            .take(4);
        let next = later.find(|&player| self.position.playing().contains(player));
        setup.turn = next.unwrap_or(setup.turn);
        self.adopt(setup);
    }

    fn moved(&self, player: Player, token: Token, to: Progress) -> Option<Position> {
        let mut setup = self.fresh();
        setup.tokens = Player::ALL.map(|player| self.position.tokens(player));
        setup.tokens[player.index()][token.index()] = to;
        setup.turn = self.position.turn();
        let position = Position::try_from(setup).ok()?;
        position.outcome().is_none().then_some(position)
    }

    /// Where the held token can be put.
    fn destinations(&self) -> Vec<Tap> {
        let Some((player, token)) = self.held else {
            return Vec::new();
        };
        let board = self.position.rules().board();
        let from = self.position.tokens(player)[token.index()];
        let way = (0..)
            .map_while(Progress::new)
            .take_while(|&it| it <= board.end());

        let mut taps = Vec::new();
        for to in [Progress::YARD].into_iter().chain(way) {
            if to == from || self.moved(player, token, to).is_none() {
                continue;
            }
            let label = match to.steps() {
                Some(steps) => message!("{steps} from the start", steps),
                None => message!("the yard"),
            };
            taps.push(Tap::new(to, label, vec![spot_of(board, player, token, to)]));
        }
        taps
    }
}
