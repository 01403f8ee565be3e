//! A position as a picture.

use super::COLOURS;
use super::empty_board::empty_board;
use super::layout::{self, Placed};
use crate::picture::{Picture, Role, Shape, Spot};
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use ludo_rules::{Player, Ply, Position, Roll, Token};

// Each colour's tokens have a shape of their own, for those who do not see the colours apart.
const RED_RADIUS: f32 = 0.43;
const SQUARE: &[(f32, f32)] = &[(-0.38, -0.38), (0.38, -0.38), (0.38, 0.38), (-0.38, 0.38)];
const DIAMOND: &[(f32, f32)] = &[(0.0, -0.5), (0.5, 0.0), (0.0, 0.5), (-0.5, 0.0)];
#[rustfmt::skip]
const HEXAGON: &[(f32, f32)] = &[
    (-0.24, -0.41), (0.24, -0.41), (0.47, 0.0), (0.24, 0.41), (-0.24, 0.41), (-0.47, 0.0),
];

/// A ring round a token.
pub(super) const RING_RADIUS: f32 = 0.66;

/// Draws a position, with no need for a session.
///
/// ```
/// use game_session::ludo::Diagram;
/// use ludo_rules::Position;
///
/// let position: Position = "red=0,0,yard,yard yellow=yard,yard,yard,5".parse()?;
/// let picture = Diagram::new(&position).with_roll("3".parse()?).picture();
///
/// // Two red tokens stand on their start square, and either can go three squares on.
/// assert!(picture.to_text().to_string().contains(" · Rx2 ·  · (1) · "));
/// assert!(picture.to_svg().contains(r#"class="arrow""#));
/// # Ok::<(), ludo_rules::ParseError>(())
/// ```
#[derive(Clone, Debug)]
#[doc(alias = "svg", alias = "render", alias = "board")]
pub struct Diagram {
    position: Position,
    last_ply: Option<Ply>,
    options: Vec<Ply>,
    pub(super) arrows: Vec<(Ply, Role)>,
}

impl Diagram {
    /// The position with no marks.
    pub fn new(position: &Position) -> Self {
        Self {
            position: *position,
            last_ply: None,
            options: Vec::new(),
            arrows: Vec::new(),
        }
    }

    /// Marks the move that has led to the position, and any capture that it made.
    #[must_use]
    pub fn with_last_move(self, ply: Ply) -> Self {
        Self {
            last_ply: Some(ply),
            ..self
        }
    }

    /// Marks each token that can answer a roll, with an arrow to where it would go.
    #[must_use]
    pub fn with_roll(mut self, roll: Roll) -> Self {
        let moves = self.position.distinct_moves(roll).into_iter();
        let plies = moves.filter_map(|mv| self.position.ply(roll, mv).ok());
        self.options = plies.collect();
        self
    }

    /// Marks a move to be made from the position.
    #[must_use]
    pub fn with_suggestion(mut self, ply: Ply) -> Self {
        self.arrows.push((ply, Role::Suggestion));
        self
    }

    /// The picture. A square has its column as `x` and its row as `y`, from (0, 0) at the top left
    /// to (14, 14), or in Mensch ärgere dich nicht to (10, 10).
    pub fn picture(&self) -> Picture {
        let mut picture = empty_board(self.position.rules());
        let tokens = layout::tokens(&self.position);

        if let Some(ply) = &self.last_ply {
            add_last_move(&mut picture, ply);
        }
        for placed in &tokens {
            add_token(&mut picture, placed);
        }

        for ply in &self.options {
            add_targets(&mut picture, ply, &tokens);
            add_arrow(&mut picture, ply, Role::Arrow);
        }
        for (ply, role) in &self.arrows {
            add_arrow(&mut picture, ply, *role);
        }
        picture
    }
}

/// A token's name in pictures and motions.
pub(super) fn token_name(player: Player, token: Token) -> String {
    format!("{}-{token}", COLOURS[player.index()])
}

/// The body of a token. Its size is 1 if it has a square to itself.
pub(super) fn piece(player: Player, centre: Spot, size: f32) -> Shape {
    let polygon = |corners: &[(f32, f32)]| {
        let corners = corners.iter().map(|(x, y)| (size * x, size * y));
        Shape::polygon(Role::Piece, centre, corners)
    };
    let (shape, letter) = match player {
        Player::Red => (Shape::circle(Role::Piece, centre, size * RED_RADIUS), "R"),
        Player::Green => (polygon(SQUARE), "G"),
        Player::Yellow => (polygon(DIAMOND), "Y"),
        Player::Blue => (polygon(HEXAGON), "B"),
    };
    shape
        .with_colour(COLOURS[player.index()])
        .with_glyph(letter)
}

fn add_token(picture: &mut Picture, placed: &Placed) {
    let name = token_name(placed.player, placed.token);
    let mut body = piece(placed.player, placed.centre, placed.size);
    if placed.is_home {
        // On the pile at home, a token's number would be read as a count.
        picture.add(body.with_piece(name));
        return;
    }

    let number = placed.token.to_string();
    body.glyph += &number;
    picture.add(body.with_piece(&name));

    let inscription = Shape::text(Role::Inscription, placed.centre, &number, 0.5 * placed.size)
        .with_colour(COLOURS[placed.player.index()])
        .with_glyph("");
    picture.add(inscription.with_piece(name));
}

fn add_last_move(picture: &mut Picture, ply: &Ply) {
    let [start, .., end] = layout::route(ply)[..] else {
        return;
    };
    picture.add(Shape::circle(Role::LastMove, start, 0.25));
    picture.add(Shape::circle(Role::LastMove, end, RING_RADIUS));
}

/// Rings the token that would move and any that it would capture, and numbers its destination.
fn add_targets(picture: &mut Picture, ply: &Ply, tokens: &[Placed]) {
    let is_mover = |placed: &&Placed| {
        placed.player == ply.player() && Some(placed.token) == ply.answer().token()
    };
    let (Some(mover), Some(&end)) = (tokens.iter().find(is_mover), layout::route(ply).last())
    else {
        return;
    };
    // Any token of a pile can make the move, and one ring goes round them all.
    let pile = tokens
        .iter()
        .filter(|it| it.player == mover.player && it.pile == mover.pile);
    let spread = pile
        .map(|it| it.centre.distance(mover.pile))
        .fold(0.0, f32::max);
    let radius = RING_RADIUS * mover.size + spread;
    picture.add(Shape::circle(Role::Target, mover.pile, radius));

    if ply.captures().next().is_some() {
        picture.add(Shape::circle(Role::Victim, end, RING_RADIUS));
    } else if layout::arrow_tip(ply) == Some(end) {
        let destination = Shape::circle(Role::Target, end, 0.36);
        picture.add(destination.with_glyph(format!("({})", mover.token)));
    }
}

fn add_arrow(picture: &mut Picture, ply: &Ply, role: Role) {
    let mut route = layout::route(ply);
    if let (Some(end), Some(tip)) = (route.last_mut(), layout::arrow_tip(ply)) {
        *end = tip;
    }
    picture.add_arrow(role, &route);
}
