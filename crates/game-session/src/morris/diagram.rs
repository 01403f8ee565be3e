//! A position as a picture.

use super::COLOURS;
use super::men::{Man, Men, Place, points_in, spot_of};
use crate::picture::{Form, Picture, Role, Shape, Spot};
use alloc::string::ToString;
use alloc::vec::Vec;
use morris_rules::{Board, Move, Player, Point, PointSet, Position};

const MAN_RADIUS: f32 = 0.34;
/// Men in hand and captured men are drawn smaller.
const RADIUS_BESIDE: f32 = 0.2;
/// A ring round a man.
const RING_RADIUS: f32 = 0.42;
/// A ring round an empty point.
const SMALL_RING_RADIUS: f32 = 0.2;

/// Draws a position, with no need for a session.
///
/// ```
/// use game_session::morris::Diagram;
/// use morris_rules::Record;
///
/// let game = "a7 b6 d7 d2 g7xb6".parse::<Record>()?.game;
/// let picture = Diagram::new(game.position()).with_last_move(game.moves()[4]).picture();
///
/// let text = picture.to_text().to_string();
/// assert!(text.starts_with("7  *X*───────────────*X*───────────────*X*"));
/// assert!(picture.to_svg().contains(r#"class="mill""#));
/// # Ok::<(), morris_rules::RecordError>(())
/// ```
#[derive(Clone, Debug)]
#[doc(alias = "svg", alias = "render", alias = "board")]
pub struct Diagram {
    position: Position,
    pub(super) men: Men,
    pub(super) last_move: Option<Move>,
    pub(super) arrows: Vec<(Move, Role)>,
    /// The points that take the turn a step further.
    pub(super) targets: PointSet,
    pub(super) victims: PointSet,
    pub(super) selected: Option<Point>,
}

impl Diagram {
    /// The position with no marks.
    pub fn new(position: &Position) -> Self {
        Self {
            position: *position,
            men: Men::of(&(*position).into()),
            last_move: None,
            arrows: Vec::new(),
            targets: PointSet::EMPTY,
            victims: PointSet::EMPTY,
            selected: None,
        }
    }

    /// Marks the move that has led to the position, and any mill that it closed.
    #[must_use]
    pub fn with_last_move(self, mv: Move) -> Self {
        Self {
            last_move: Some(mv),
            ..self
        }
    }

    /// Marks a move to be made from the position, and the man that it would capture.
    #[must_use]
    pub fn with_suggestion(mut self, mv: Move) -> Self {
        self.arrows.push((mv, Role::Suggestion));
        self
    }

    /// The picture. A point has its column as `x` and its row as `y`: a7 is at (0, 0), and g1 at
    /// (6, 6).
    pub fn picture(&self) -> Picture {
        let board = self.position.rules().board();
        let mut picture = empty_board(board);

        if let Some(mv) = self.last_move {
            for mill in mills_through(&self.position, mv.to()) {
                picture.add(Shape::path(Role::Mill, mill.map(spot_of)));
            }
        }
        for man in &self.men.0 {
            add_man(&mut picture, man);
        }

        self.add_marks(&mut picture);
        for &(mv, role) in &self.arrows {
            self.add_move(&mut picture, mv, role);
        }
        picture
    }

    fn add_marks(&self, picture: &mut Picture) {
        if let Some(mv) = self.last_move {
            for point in points_in(mv) {
                picture.add(self.ring(Role::LastMove, point));
            }
        }

        for point in self.targets {
            let is_destination = self.selected.is_some();
            let glyph = if is_destination { "+" } else { "" };
            picture.add(self.ring(Role::Target, point).with_glyph(glyph));
        }
        for point in self.victims {
            picture.add(self.ring(Role::Victim, point));
        }
        if let Some(point) = self.selected {
            picture.add(self.ring(Role::Selected, point));
        }
    }

    fn add_move(&self, picture: &mut Picture, mv: Move, role: Role) {
        // A move that waits for its capture has arrived already.
        let has_arrived = !self.position.empty_points().contains(mv.to());
        match mv.from() {
            _ if has_arrived => {}
            Some(from) => picture.add_arrow(role, &[spot_of(from), spot_of(mv.to())]),
            None => picture.add(Shape::circle(role, spot_of(mv.to()), 0.27)),
        }

        for victim in mv.captures() {
            let centre = spot_of(victim);
            picture.add(self.ring(role, victim));
            for slope in [-0.16, 0.16] {
                let ends = [centre.shifted(-0.16, -slope), centre.shifted(0.16, slope)];
                picture.add(Shape::path(role, ends));
            }
        }
    }

    fn ring(&self, role: Role, point: Point) -> Shape {
        let radius = if self.position.empty_points().contains(point) {
            SMALL_RING_RADIUS
        } else {
            RING_RADIUS
        };
        Shape::circle(role, spot_of(point), radius)
    }
}

/// The closed mills that the man on a point is in.
fn mills_through(position: &Position, point: Point) -> Vec<[Point; 3]> {
    let is_closed = |mill: &[Point; 3]| {
        let owns_it = |player| position.men(player).is_superset((*mill).into());
        Player::ALL.into_iter().any(owns_it)
    };
    let mills = position.rules().board().mills();
    mills
        .filter(|mill| mill.contains(&point) && is_closed(mill))
        .collect()
}

pub(super) fn empty_board(board: Board) -> Picture {
    let mut picture = Picture::default();
    picture.corner = Spot::new(-0.9, -1.12);
    (picture.width, picture.height) = (7.5, 8.58);
    (picture.text_columns, picture.text_rows) = (6, 2);
    picture.add_board(None);

    for (from, to) in board.lines() {
        picture.add(Shape::path(Role::Line, [spot_of(from), spot_of(to)]));
    }
    for point in board.points() {
        picture.add(Shape::circle(Role::Point, spot_of(point), 0.1).with_glyph("·"));
    }

    for (line, file) in (0..7).zip('a'..) {
        let left_of_row = Spot::cell(line, 0).shifted(-0.65, 0.0);
        let below_column = Spot::cell(6, line).shifted(0.0, 0.62);
        let rank = (7 - line).to_string();
        picture.add(Shape::text(Role::Coordinate, left_of_row, &rank, 0.26));
        picture.add(Shape::text(
            Role::Coordinate,
            below_column,
            &file.to_string(),
            0.26,
        ));
    }
    picture
}

pub(super) fn add_man(picture: &mut Picture, man: &Man) {
    let mut body = piece(man.player, man.spot()).with_piece(man.name());
    let mut radius = MAN_RADIUS;
    if !matches!(man.place, Place::On(_)) {
        radius = RADIUS_BESIDE;
        body.form = Form::Circle { radius };
        body.glyph.clear();
    }
    picture.add(body);

    let groove = Shape::circle(Role::Inscription, man.spot(), 0.65 * radius);
    picture.add(groove.with_piece(man.name()));
}

/// A man of the size that it has on the board.
pub(super) fn piece(player: Player, centre: Spot) -> Shape {
    Shape::circle(Role::Piece, centre, MAN_RADIUS)
        .with_colour(COLOURS[player.index()])
        .with_glyph(["X", "O"][player.index()])
}
