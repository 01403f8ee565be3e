//! Setting up a position on the board.

use super::COLOURS;
use super::diagram::{add_man, empty_board};
use super::men::{Men, Place, ROWS_BESIDE, spot_of};
use crate::custom::{Draft, Tap};
use crate::picture::{Picture, Role, Shape, Spot};
use crate::{Message, Refused, message};
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use alloc::{format, vec};
use morris_rules::{Player, Point, PointSet, Position, Setup, SetupError};

const TURN: &str = "turn";
const CLEAR: &str = "clear";
const EMPTY_HANDS: &str = "empty-hands";
/// The sign of each change to a hand, and its column in that hand's row.
const HAND_SIGNS: [(char, f32); 2] = [('-', 4.6), ('+', 6.0)];
const HAND_COUNT_COLUMN: f32 = 5.3;

/// A hand here is what the player wants in it. It holds no more men than the board leaves over, so
/// a man that is put on the board comes from a full hand, and goes back there.
struct Editor(Setup);

pub(super) fn draft<G: From<Position>>(start: &Position, taps: &[String]) -> Draft<G> {
    let mut editor = Editor(Setup::from(*start));
    for tap in taps {
        editor.choose(tap);
    }

    let setup = editor.setup();
    let position = Position::try_from(setup).map(G::from).map_err(refusal);
    let mut draft = Draft::new(picture(&setup), setup.turn.index(), position);
    draft.taps = offered_taps(&setup);
    draft.instruction = message!("Choose a point to turn it white, black or empty.");
    draft
}

impl Editor {
    /// How many of a player's men are not on the board.
    fn spare(&self, player: Player) -> u8 {
        self.0.rules.men() - self.0.men[player.index()].len() as u8
    }

    fn hand(&self, player: Player) -> u8 {
        self.0.hands[player.index()].min(self.spare(player))
    }

    fn setup(&self) -> Setup {
        let mut setup = Setup::new(self.0.rules);
        setup.men = self.0.men;
        setup.hands = Player::ALL.map(|player| self.hand(player));
        setup.turn = self.0.turn;
        setup
    }

    fn choose(&mut self, name: &str) {
        match name {
            TURN => self.0.turn = self.0.turn.opponent(),
            CLEAR => self.0.men = [PointSet::EMPTY; 2],
            EMPTY_HANDS => self.0.hands = [0; 2],
            _ => match name.parse() {
                Ok(point) => self.cycle(point),
                Err(_) => self.change_hand(name),
            },
        }
    }

    /// Gives a point to the next colour that has a man to spare, or else empties it.
    fn cycle(&mut self, point: Point) {
        let owner = self.0.men.iter().position(|men| men.contains(point));
        let mut later = Player::ALL
            .into_iter()
            .skip(owner.map_or(0, |index| index + 1));
        let next = later.find(|&player| self.spare(player) > 0);

        self.0.men = self.0.men.map(|men| men - PointSet::from(point));
        if let Some(player) = next {
            self.0.men[player.index()] |= PointSet::from(point);
        }
    }

    fn change_hand(&mut self, name: &str) {
        for player in Player::ALL {
            let hand = self.hand(player);
            if name == hand_tap(player, '-') {
                self.0.hands[player.index()] = hand.saturating_sub(1);
            } else if name == hand_tap(player, '+') {
                self.0.hands[player.index()] = self.spare(player).min(hand + 1);
            }
        }
    }
}

fn hand_tap(player: Player, sign: char) -> String {
    format!("{}{sign}", COLOURS[player.index()])
}

fn in_hand_row(player: Player, column: f32) -> Spot {
    Spot::new(column, ROWS_BESIDE[player.index()])
}

fn offered_taps(setup: &Setup) -> Vec<Tap> {
    let mut points: Vec<Point> = setup.rules.board().points().iter().collect();
    points.sort_unstable();

    let mut taps = Vec::new();
    for point in points {
        let owner = setup.men.iter().position(|men| men.contains(point));
        let content = owner.map_or(message!("empty"), |index| COLOURS[index].message());
        let label = Message::list([point.into(), content]);
        taps.push(Tap::new(point, label, vec![spot_of(point)]));
    }

    for player in Player::ALL {
        let name = COLOURS[player.index()].message();
        let men = setup.hands[player.index()];
        let labels = [
            message!("{name}: fewer than {men} in hand", name = name.clone(), men),
            message!("{name}: more than {men} in hand", name, men),
        ];
        for ((sign, column), label) in HAND_SIGNS.into_iter().zip(labels) {
            let spots = vec![in_hand_row(player, column)];
            taps.push(Tap::new(hand_tap(player, sign), label, spots));
        }
    }

    let name = COLOURS[setup.turn.index()].message();
    taps.extend([
        Tap::new(TURN, message!("Turn: {name}", name), Vec::new()),
        Tap::new(CLEAR, message!("Clear the board"), Vec::new()),
        Tap::new(EMPTY_HANDS, message!("Empty both hands"), Vec::new()),
    ]);
    taps
}

/// The controls of the hands lie where captured men would.
fn picture(setup: &Setup) -> Picture {
    let mut picture = empty_board(setup.rules.board());
    for man in &Men::of(setup).0 {
        if !matches!(man.place, Place::Captured(_)) {
            add_man(&mut picture, man);
        }
    }

    for player in Player::ALL {
        let count = setup.hands[player.index()].to_string();
        let centre = in_hand_row(player, HAND_COUNT_COLUMN);
        picture.add(Shape::text(Role::Coordinate, centre, &count, 0.4));
        for (sign, column) in HAND_SIGNS {
            let centre = in_hand_row(player, column);
            picture.add(Shape::circle(Role::Target, centre, 0.27));
            picture.add(Shape::text(
                Role::Coordinate,
                centre,
                &sign.to_string(),
                0.45,
            ));
        }
    }
    picture
}

fn refusal(error: SetupError) -> Refused {
    match error {
        SetupError::BothLost => message!("Each side needs at least three men.").into(),
        _ => message!("In this position the game is already over.").into(),
    }
}
