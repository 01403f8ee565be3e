//! The empty boards, each as its players know it.

use super::COLOURS;
use super::layout::{centre_of_yard, spot_of};
use crate::picture::{Colour, Picture, Role, Shape, Spot};
use alloc::string::ToString;
use alloc::vec::Vec;
use ludo_rules::{Board, Player, Progress, Rules, Square, Token, Variant};

/// The radius of a round square.
const FIELD_RADIUS: f32 = 0.44;
/// How far a die lies from the centre, across and down, towards its player's yard.
const DIE_OFFSET: f32 = 2.5;

// These point to the right.
const HOME: [(f32, f32); 3] = [(-0.5, -1.5), (1.0, 0.0), (-0.5, 1.5)];
const HEADING: [(f32, f32); 3] = [(-0.13, -0.2), (0.19, 0.0), (-0.13, 0.2)];

#[rustfmt::skip]
const STAR: [(f32, f32); 10] = [
    (0.0, -0.38), (0.09, -0.12), (0.36, -0.12), (0.14, 0.05), (0.22, 0.31),
    (0.0, 0.15), (-0.22, 0.31), (-0.14, 0.05), (-0.36, -0.12), (-0.09, -0.12),
];

pub(super) fn empty_board(rules: Rules) -> Picture {
    let board = rules.board();
    let mut picture = Picture::of_cells(board.size(), board.size());
    match rules.variant() {
        Variant::CaNgua => draw_ca_ngua(&mut picture, board),
        Variant::Maedn => draw_maedn(&mut picture, board),
        _ => draw_ludo(&mut picture, rules),
    }
    picture
}

/// The centre and the size of a player's die. It lies between their yard and the centre.
pub(super) fn die(board: &Board, player: Player) -> (Spot, f32) {
    let middle = f32::from(board.size() / 2);
    let yard = centre_of_yard(board, player);
    let [x, y] = [yard.x, yard.y].map(|line| middle + DIE_OFFSET.copysign(line - middle));
    let size = if *board == Board::MAEDN { 1.4 } else { 1.8 };
    (Spot::new(x, y), size)
}

/// A cross of squares, with stars, and a stretch to each colour's triangle in the centre.
fn draw_ludo(picture: &mut Picture, rules: Rules) {
    let board = rules.board();
    picture.add_board(Some(Colour::White));
    for square in board.squares() {
        let centre = spot_of_square(board, square);
        let mut shape = Shape::square(Role::Square, centre, 1.0).with_glyph("·");
        shape.colour = starter_on(board, square);
        picture.add(shape);
        if rules.is_safe(square) {
            picture.add(Shape::polygon(Role::Star, centre, STAR).with_glyph("*"));
        }
    }

    for player in Player::ALL {
        let way = Way::of(board, player);
        way.add_large_yard(picture);

        let inwards = way.heading_at(way.turning);
        let (&home, stretch) = way.stretch().split_last().expect("a stretch ends at home");
        for &spot in stretch {
            let square = Shape::square(Role::Square, spot, 1.0);
            picture.add(square.with_colour(way.colour()).with_glyph(inwards.glyph()));
        }
        let home = Shape::polygon(Role::Area, home, inwards.turn(HOME));
        picture.add(home.with_colour(way.colour()).with_glyph(inwards.glyph()));

        way.add_headings(picture, [1, way.turning]);
    }
}

/// A cross of rings in the colour of their corner, and a stall of numbered steps on each arm.
fn draw_ca_ngua(picture: &mut Picture, board: &Board) {
    picture.add_board(Some(Colour::White));
    let quarter = usize::from(board.lap()) / Player::ALL.len();

    for player in Player::ALL {
        let way = Way::of(board, player);
        way.add_large_yard(picture);

        // A colour's rings begin at its door, which is just behind its start.
        let door = way.spots[way.turning];
        for &spot in way.spots[..quarter - 1].iter().chain([&door]) {
            picture.add(field(spot).with_colour(way.colour()));
        }
        for (number, &spot) in (1..).zip(way.stretch()) {
            let number = u8::to_string(&number);
            let step = Shape::square(Role::Square, spot, 1.0).with_glyph(&number);
            picture.add(step.with_colour(way.colour()));
            picture.add(Shape::text(Role::Coordinate, spot, &number, 0.42).with_glyph(""));
        }
        way.mark_start(picture);
        way.add_headings(picture, [0, way.turning]);
    }
}

/// White fields joined by a line, and four coloured ones for each yard and each goal.
fn draw_maedn(picture: &mut Picture, board: &Board) {
    picture.add_board(None);
    let track = Vec::from_iter(board.squares().map(|square| spot_of_square(board, square)));
    picture.add(Shape::path(
        Role::Line,
        track.iter().chain(&track[..1]).copied(),
    ));
    for (square, spot) in board.squares().zip(track) {
        let mut field = field(spot);
        field.colour = starter_on(board, square);
        picture.add(field);
    }

    for player in Player::ALL {
        let way = Way::of(board, player);
        let yard = Shape::square(Role::Area, centre_of_yard(board, player), 2.0);
        picture.add(yard.with_colour(way.colour()));
        way.add_places_in_yard(picture, FIELD_RADIUS);

        let inwards = way.heading_at(way.turning);
        for &spot in way.stretch() {
            picture.add(Shape::circle(Role::Area, spot, 0.49).with_colour(way.colour()));
            let field = Shape::circle(Role::Hollow, spot, 0.38).with_glyph(inwards.glyph());
            picture.add(field.with_colour(way.colour()));
        }
        way.mark_start(picture);
        way.add_headings(picture, [0, way.turning]);
    }
}

fn field(centre: Spot) -> Shape {
    Shape::circle(Role::Square, centre, FIELD_RADIUS).with_glyph("·")
}

fn spot_of_square(board: &Board, square: Square) -> Spot {
    let (row, column) = board.coordinates_of(square);
    Spot::cell(row, column)
}

/// The colour that starts on a square, if any does.
fn starter_on(board: &Board, square: Square) -> Option<Colour> {
    let mut players = Player::ALL.into_iter();
    let starter = players.find(|&player| board.start(player) == square)?;
    Some(COLOURS[starter.index()])
}

/// Where one player's tokens go.
struct Way<'a> {
    board: &'a Board,
    player: Player,
    /// The place at each number of steps from the start.
    spots: Vec<Spot>,
    /// The steps to the last square of the track.
    turning: usize,
}

impl<'a> Way<'a> {
    fn of(board: &'a Board, player: Player) -> Self {
        let all = (0..)
            .map_while(Progress::new)
            .filter(|&progress| progress <= board.end());
        let spots = all.map(|progress| spot_of(board, player, Token::ALL[0], progress));
        Self {
            board,
            player,
            spots: spots.collect(),
            turning: board.last_on_track().steps().unwrap_or(0).into(),
        }
    }

    fn colour(&self) -> Colour {
        COLOURS[self.player.index()]
    }

    fn stretch(&self) -> &[Spot] {
        &self.spots[self.turning + 1..]
    }

    fn heading_at(&self, steps: usize) -> Heading {
        let here = self.spots[steps];
        let next = self.spots[steps + 1];
        Heading {
            right: next.x - here.x,
            down: next.y - here.y,
        }
    }

    /// Marks that show the way on from some of its places.
    fn add_headings(&self, picture: &mut Picture, places: [usize; 2]) {
        for steps in places {
            let corners = self.heading_at(steps).turn(HEADING);
            let mark = Shape::polygon(Role::Heading, self.spots[steps], corners);
            picture.add(mark.with_colour(self.colour()));
        }
    }

    /// Gives the start a thick rim, and as text an arrow.
    fn mark_start(&self, picture: &mut Picture) {
        let start = self.spots[0];
        picture.add(Shape::circle(Role::Area, start, 0.49).with_colour(self.colour()));
        let inside = Shape::circle(Role::Hollow, start, 0.36).with_colour(self.colour());
        picture.add(inside.with_glyph(self.heading_at(0).glyph()));
    }

    fn add_large_yard(&self, picture: &mut Picture) {
        let centre = centre_of_yard(self.board, self.player);
        picture.add(Shape::square(Role::Area, centre, 6.0).with_colour(self.colour()));
        picture.add(Shape::circle(Role::Hollow, centre, 1.85));
        self.add_places_in_yard(picture, 0.6);
    }

    fn add_places_in_yard(&self, picture: &mut Picture, radius: f32) {
        for token in Token::ALL {
            let centre = spot_of(self.board, self.player, token, Progress::YARD);
            let place = Shape::circle(Role::Hollow, centre, radius);
            picture.add(place.with_colour(self.colour()).with_glyph("o"));
        }
    }
}

/// A step of one cell along a row or a column.
#[derive(Clone, Copy)]
struct Heading {
    right: f32,
    down: f32,
}

impl Heading {
    /// Turns a triangle that points to the right so that it points this way.
    fn turn(self, corners: [(f32, f32); 3]) -> [(f32, f32); 3] {
        let Self { right, down } = self;
        corners.map(|(x, y)| (x * right - y * down, x * down + y * right))
    }

    fn glyph(self) -> &'static str {
        match (self.right as i8, self.down as i8) {
            (1, _) => ">",
            (-1, _) => "<",
            (_, 1) => "v",
            _ => "^",
        }
    }
}
