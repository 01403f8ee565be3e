//! The empty board.

use super::COLOURS;
use super::layout::{CENTRE, spot_of};
use crate::picture::{Colour, Picture, Role, Shape, Spot};
use ludo_rules::{Player, Progress, Rules, Square, Token};

/// The steps of the squares of a home stretch.
const STRETCH: core::ops::Range<u8> = 51..56;
/// The step of the last square of the track, from which a token turns into its stretch.
const TURNING: u8 = 50;

pub(super) const DIE_SIZE: f32 = 1.8;

// Each of these is drawn for Red, and turned for the others.
const YARD_CENTRE: (f32, f32) = (-4.5, -4.5);
const DIE_CENTRE: (f32, f32) = (-2.5, -2.5);
const HOME_CENTRE: (f32, f32) = (-1.0, 0.0);
const HOME: [(f32, f32); 3] = [(-0.5, -1.5), (1.0, 0.0), (-0.5, 1.5)];
const HEADING: [(f32, f32); 3] = [(-0.13, -0.2), (0.19, 0.0), (-0.13, 0.2)];

#[rustfmt::skip]
const STAR: [(f32, f32); 10] = [
    (0.0, -0.38), (0.09, -0.12), (0.36, -0.12), (0.14, 0.05), (0.22, 0.31),
    (0.0, 0.15), (-0.22, 0.31), (-0.14, 0.05), (-0.36, -0.12), (-0.09, -0.12),
];

pub(super) fn empty_board(rules: Rules) -> Picture {
    let mut picture = Picture::of_cells(15, 15);
    picture.add_board(Some(Colour::White));
    for square in Square::all() {
        add_square(&mut picture, square, rules);
    }
    for player in Player::ALL {
        add_yard(&mut picture, player);
        add_way_home(&mut picture, player);
    }
    picture
}

/// The corner of a player's yard that is nearest to home.
pub(super) fn spot_of_die(player: Player) -> Spot {
    from_centre(player, DIE_CENTRE)
}

fn add_square(picture: &mut Picture, square: Square, rules: Rules) {
    let (row, column) = square.coordinates();
    let centre = Spot::cell(row, column);
    let starts_here = |player: &Player| Square::start(*player) == square;
    let owner = Player::ALL.into_iter().find(starts_here);

    let mut shape = Shape::square(Role::Square, centre, 1.0).with_glyph("·");
    shape.colour = owner.map(|player| COLOURS[player.index()]);
    picture.add(shape);
    if rules.is_safe(square) {
        picture.add(Shape::polygon(Role::Star, centre, STAR).with_glyph("*"));
    }
}

fn add_yard(picture: &mut Picture, player: Player) {
    let colour = COLOURS[player.index()];
    let centre = from_centre(player, YARD_CENTRE);
    picture.add(Shape::square(Role::Area, centre, 6.0).with_colour(colour));
    picture.add(Shape::circle(Role::Hollow, centre, 1.85));

    for token in Token::ALL {
        let place = Shape::circle(Role::Hollow, spot_of(player, token, Progress::YARD), 0.6);
        picture.add(place.with_colour(colour).with_glyph("o"));
    }
}

/// The stretch and home, and marks that show the way from the start and into the stretch.
fn add_way_home(picture: &mut Picture, player: Player) {
    let colour = COLOURS[player.index()];
    let glyph = [">", "v", "<", "^"][player.index()];
    let at_step = |steps| {
        spot_of(
            player,
            Token::ALL[0],
            Progress::new(steps).unwrap_or_default(),
        )
    };

    for steps in STRETCH {
        let square = Shape::square(Role::Square, at_step(steps), 1.0);
        picture.add(square.with_colour(colour).with_glyph(glyph));
    }
    let corners = HOME.map(|corner| turned(player, corner));
    let home = Shape::polygon(Role::Area, from_centre(player, HOME_CENTRE), corners);
    picture.add(home.with_colour(colour).with_glyph(glyph));

    for steps in [1, TURNING] {
        let corners = HEADING.map(|corner| turned(player, corner));
        picture.add(Shape::polygon(Role::Heading, at_step(steps), corners).with_colour(colour));
    }
}

fn from_centre(player: Player, reds_offset: (f32, f32)) -> Spot {
    let (right, down) = turned(player, reds_offset);
    CENTRE.shifted(right, down)
}

/// Turns an offset of Red's clockwise, by a quarter for each colour up to the player's.
fn turned(player: Player, (right, down): (f32, f32)) -> (f32, f32) {
    match player {
        Player::Red => (right, down),
        Player::Green => (-down, right),
        Player::Yellow => (-right, -down),
        Player::Blue => (down, -right),
    }
}
