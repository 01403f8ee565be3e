//! What a session needs to know of a game, beyond its rules.

use crate::picture::{Colour, Picture, Role, Shape, Spot};
use crate::{Guide, Language};
use alloc::string::String;
use alloc::vec::Vec;
use game_ai::{Entrant, Game, Limits, MonteCarlo};

/// How well the computer plays a game of your own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// A beginner can win.
    Easy,
    /// It sees simple threats.
    Medium,
    /// As well as it can in about a second. It also makes the suggestions and the reviews.
    Hard,
}

/// How a [`Game`] looks, and how its moves are written and tapped. The [module](super) has an
/// example.
pub trait BoardGame: Game + 'static {
    /// The name under which its session saves itself, such as `connect-four.json`.
    const SAVE_NAME: &str;

    /// The colours of the sides 0 and 1, which must differ.
    const COLOURS: [Colour; 2] = [Colour::White, Colour::Black];

    /// The position that every game starts from.
    fn start() -> Self;

    /// The game's name.
    fn title(language: Language) -> String;

    /// The board. The session adds marks for the last move, a selection and a suggestion.
    fn picture(&self) -> Picture;

    /// How a legal move is written and typed. No two moves of a position may be written alike,
    /// whatever their letter case. Saves hold moves in this form, so keep it as it is.
    fn notation(&self, mv: Self::Move) -> String;

    /// Where a tap means a legal move. The first spot is where its piece lands, and is marked. Any
    /// others stand for it too, such as the rest of a column.
    fn spots(&self, mv: Self::Move) -> Vec<Spot>;

    /// Where the piece stands that a move takes up, if it is on the board. Such a move takes two
    /// taps: that spot, and then one of its [`spots`](Self::spots).
    fn origin(&self, _mv: Self::Move) -> Option<Spot> {
        None
    }

    /// Every move that the rules allow, in the order in which to list them. Write this if
    /// [`Game::moves`] leaves out those that cannot be best.
    fn legal_moves(&self) -> Vec<Self::Move> {
        let mut moves = Vec::new();
        self.moves(|mv| moves.push(mv));
        moves
    }

    /// One of a side's pieces, for the list of players. By default it is a disc, and `X` or `O`.
    fn piece(side: usize, centre: Spot) -> Shape {
        Shape::circle(Role::Piece, centre, 0.4)
            .with_colour(Self::COLOURS[side])
            .with_glyph(["X", "O"][side])
    }

    /// How to play. By default there is nothing.
    fn guide(_language: Language) -> Guide {
        Guide::default()
    }

    /// The computer at a level. By default it is Monte Carlo tree search, which needs no evaluation
    /// and tells the chances. A searcher with an evaluation tells them only once it sees the
    /// result.
    fn computer(level: Level) -> Entrant<'static, Self> {
        let player = Entrant::new(MonteCarlo::new(0));
        match level {
            Level::Easy => player.with_limits(Limits::nodes(20)),
            Level::Medium => player.with_limits(Limits::nodes(1000)),
            Level::Hard => player,
        }
    }
}
