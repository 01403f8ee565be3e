//! The session's methods for taking a turn, and for drawing and wording it.

use super::diagram::mills_through;
use super::men::spot_of;
use super::wording::{announce, prompt};
use super::{Direction, Refusal, Session, Stage};
use crate::view::nearest_towards;
use crate::voice::sentences;
use crate::{Label, Language, Storage};
use alloc::format;
use alloc::string::String;
use morris_rules::{Move, Player, Point, PointSet};

impl<S: Storage> Session<S> {
    /// Chooses a point: places a man, selects one, changes or drops the selection, moves, or
    /// captures.
    ///
    /// # Errors
    /// If the point cannot be chosen now. Only the hint and the cursor change.
    pub fn choose(&mut self, point: Point) -> Result<(), Refusal> {
        self.host.change(|state| state.choose(point))
    }

    /// Plays a whole move for the person whose turn it is. One that lacks only its capture leads to
    /// [`Stage::Capture`].
    ///
    /// # Errors
    /// If the move is illegal, or it is not a person's turn.
    pub fn play(&mut self, mv: Move) -> Result<(), Refusal> {
        self.host.change(|state| state.play(mv))
    }
}

impl<S> Session<S> {
    /// What the session is waiting for.
    pub fn stage(&self) -> Stage {
        self.state().stage()
    }

    /// The points that take the turn a step further: those to highlight.
    pub fn targets(&self) -> PointSet {
        self.state().next_points()
    }

    /// Every point that [`choose`](Self::choose) accepts now: the targets, and the men that the
    /// selection can change to.
    pub fn choices(&self) -> PointSet {
        self.state().open_points()
    }

    /// The point under the cursor. Enter or Space should [`choose`](Self::choose) it.
    pub fn cursor(&self) -> Point {
        self.state().cursor
    }

    /// Moves the cursor to the nearest point in a direction, if there is one. Straight ahead counts
    /// as nearer than aside.
    pub fn move_cursor(&mut self, direction: Direction) {
        let points = self.state().points().into_iter();
        let placed = points.map(|point| (point, spot_of(point)));
        if let Some(point) = nearest_towards(spot_of(self.cursor()), direction, placed) {
            self.host.game_mut().cursor = point;
        }
    }

    /// Where to draw a player's men. A man that waits to capture has already arrived.
    pub fn men(&self, player: Player) -> PointSet {
        self.state().position_on_show().men(player)
    }

    /// What a player's counter shows: the men in hand while anyone is placing, and afterwards those
    /// on the board. The label says which.
    pub fn counter(&self, player: Player) -> (usize, Label) {
        self.state().counter(player)
    }

    /// The last move, or the one that waits for its capture.
    pub fn last_move(&self) -> Option<Move> {
        self.state().last_move()
    }

    /// The points of the mill, or the mills, that the last move closed.
    pub fn closed_mill(&self) -> PointSet {
        let Some(mv) = self.last_move() else {
            return PointSet::EMPTY;
        };
        let mills = mills_through(&self.state().position_on_show(), mv.to());
        mills.into_iter().flatten().collect()
    }

    /// The hint line: why the last choice was refused, what to do next, and any suggestion.
    pub fn hint(&self, language: Language) -> String {
        let suggestion = self.suggestion();
        let trouble = self.host.table_trouble.as_ref();
        sentences([
            self.host.refusal_text(language),
            Some(prompt(self.state(), self.host.voice(language))),
            suggestion.map(|mv| words!(language, "Suggestion: {mv}.", "Gợi ý: {mv}.")),
            trouble.map(|trouble| format!("({trouble})")),
        ])
    }

    /// A player's colour or name and who has the seat, such as "Black (Hard)".
    pub fn title(&self, player: Player, language: Language) -> String {
        self.host
            .title_of(player.index(), self.host.voice(language))
    }

    /// The last complete move as a sentence, to show or to read aloud. It is empty before the
    /// first.
    pub fn announcement(&self, language: Language) -> String {
        let game = self.game();
        match game.moves().iter().zip(game.positions()).next_back() {
            Some((&mv, before)) => announce(before, mv, self.host.voice(language)),
            None => String::new(),
        }
    }
}
